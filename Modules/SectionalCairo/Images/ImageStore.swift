#if Graphics
  import SectionalCore
  import SectionalData
  import SectionalRender

  /// An image at one size.
  package struct ImageRequest: Hashable, Sendable {
    let source: String
    /// The pixels along its longer side.
    let longSide: Int

    init(source: String, longSide: Double) {
      self.source = source
      self.longSide = longSide.rounded(.up).asCount(in: 1...16_384)
    }

    /// Reads and decodes the image, on any thread.
    func decode(from bytes: ImageBytes) -> Result<Bitmap, ImageDecoder.Failure> {
      Result { () throws(ImageDecoder.Failure) in
        try ImageDecoder.bitmap(of: bytes.read(source), longSide: Double(longSide))
      }
    }
  }

  /// An image that a painter which must not wait has drawn a stand-in for.
  package enum MissingImage: Hashable, Sendable {
    /// Its bytes are on their way from a URL.
    case loading(String)
    case undecoded(ImageRequest)
  }

  /// Images at the size that they are shown at, in a cache of bounded size.
  final class ImageStore {
    var onProblem: ((String, String) -> Void)?
    var bytes: ImageBytes
    /// Changes whenever images are forgotten, after which nothing that was painted with them holds.
    private(set) var generation: Int = 0
    /// The images whose latest failure may pass, and has been told.
    private var reportedFailures: Set<String> = []
    private var sizes: RecentCache<String, Size?> = RecentCache(budget: 20_000)
    private var bitmaps: RecentCache<ImageRequest, Bitmap> = RecentCache(budget: 96 << 20)
    private var latestRequests: RecentCache<String, ImageRequest> = RecentCache(budget: 2000)

    init(_ provider: any ImageProvider) { bytes = ImageBytes(provider: provider) }

    func size(of source: String) -> Size? {
      guard !source.isEmpty else { return nil }
      if let known = sizes.value(for: source) { return known }
      guard !bytes.isPending(source) else {
        bytes.remote?.noteMiss(of: source)
        return nil
      }
      do {
        let size = try ImageDecoder.size(of: bytes.read(source))
        sizes.insert(size, for: source, cost: 1)
        return size
      } catch {
        refuse(source, error)
        return nil
      }
    }

    func holds(_ request: ImageRequest) -> Bool { bitmaps.value(for: request) != nil }

    /// The image, decoded now if need be.
    func bitmap(for request: ImageRequest) -> Bitmap? {
      bitmaps.value(for: request) ?? keep(request.decode(from: bytes), for: request)
    }

    /// The image at whatever size it was last decoded.
    func fallbackBitmap(for source: String) -> Bitmap? {
      latestRequests.value(for: source).flatMap { bitmaps.value(for: $0) }
    }

    @discardableResult
    func keep(_ result: Result<Bitmap, ImageDecoder.Failure>, for request: ImageRequest) -> Bitmap? {
      switch result {
      case .success(let bitmap):
        bitmaps.insert(bitmap, for: request, cost: Int(bitmap.size.width * bitmap.size.height) * 4)
        latestRequests.insert(request, for: request.source, cost: 1)
        return bitmap
      case .failure(let failure):
        refuse(request.source, failure)
        return nil
      }
    }

    func forget(where isStale: (String) -> Bool) {
      generation += 1
      sizes.removeAll(where: isStale)
      bitmaps.removeAll { isStale($0.source) }
    }

    private func refuse(_ source: String, _ failure: ImageDecoder.Failure) {
      if failure.isTransient {
        // Its size is asked for again with each try.
        sizes.removeValue(for: source)
        bytes.remote?.noteMiss(of: source)
        guard !failure.reason.isEmpty, reportedFailures.count < 1000, reportedFailures.insert(source).inserted else {
          return
        }
      } else {
        sizes.insert(nil, for: source, cost: 1)
      }
      onProblem?(source, failure.reason)
    }
  }

#endif
