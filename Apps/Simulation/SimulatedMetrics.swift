#if XML
  import Sectional
  import SectionalData

  /// Monospace text, and images from the network whose bytes are their height in digits.
  final class SimulatedMetrics: ContentMetrics, RemoteImageMetrics {
    let grid: Size? = nil
    var remoteImages: RemoteImages?
    private let text: MonospaceMetrics = MonospaceMetrics()

    func size(of paragraph: Paragraph) -> Size { text.size(of: paragraph) }

    func size(ofImage source: String) -> Size? {
      let size = knownSize(ofImage: source)
      if size == nil, source.isURL { remoteImages?.noteMiss(of: source) }
      return size
    }

    func forgetImages(where isStale: (String) -> Bool) {}

    fileprivate func knownSize(ofImage source: String) -> Size? {
      guard source.isURL, let bytes = try? remoteImages?.outcome(for: source)?.get() else { return nil }
      return Double(String(decoding: bytes, as: UTF8.self)).map { Size(width: 40, height: $0) }
    }
  }

  /// Measures as some other metrics do now, and leaves no trace in them.
  final class OnlookingMetrics: ContentMetrics {
    let grid: Size? = nil
    private let live: SimulatedMetrics

    init(of live: SimulatedMetrics) { self.live = live }

    func size(of paragraph: Paragraph) -> Size { live.size(of: paragraph) }

    func size(ofImage source: String) -> Size? { live.knownSize(ofImage: source) }
  }
#endif
