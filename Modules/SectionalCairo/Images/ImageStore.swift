#if Graphics
  import SectionalCore
  import SectionalRender

  /// Images at the size that they are shown at, in a cache of bounded size.
  final class ImageStore {
    private struct Key: Hashable {
      var source: String
      var longSide: Int
    }

    var onProblem: ((String, String) -> Void)?
    private let provider: any ImageProvider
    private var sizes: RecentCache<String, Size?> = RecentCache(budget: 20_000)
    private var bitmaps: RecentCache<Key, Bitmap> = RecentCache(budget: 96 << 20)

    init(_ provider: any ImageProvider) { self.provider = provider }

    func size(of source: String) -> Size? {
      guard !source.isEmpty else { return nil }
      if let known = sizes.value(for: source) { return known }
      let size = decode(source, with: ImageDecoder.size(of:))
      sizes.insert(size, for: source, cost: 1)
      return size
    }

    /// The image, with about this many pixels along its longer side.
    func bitmap(of source: String, longSide: Double) -> Bitmap? {
      let key = Key(source: source, longSide: longSide.rounded(.up).asCount(in: 1...16_384))
      if let known = bitmaps.value(for: key) { return known }
      guard
        let bitmap = decode(
          source,
          with: { (bytes) throws(ImageDecoder.Failure) in
            try ImageDecoder.bitmap(of: bytes, longSide: Double(key.longSide))
          })
      else { return nil }
      bitmaps.insert(bitmap, for: key, cost: Int(bitmap.size.width * bitmap.size.height) * 4)
      return bitmap
    }

    private func decode<Value>(_ source: String, with read: ([UInt8]) throws(ImageDecoder.Failure) -> Value) -> Value? {
      do throws(ImageDecoder.Failure) {
        guard let bytes = provider.data(for: source) else { throw ImageDecoder.Failure(reason: "it cannot be read") }
        return try read(bytes)
      } catch {
        sizes.insert(nil, for: source, cost: 1)
        onProblem?(source, error.reason)
        return nil
      }
    }
  }
#endif
