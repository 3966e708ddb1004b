#if Graphics
  import CPangoCairo
  import SectionalCore

  /// Pixels that Cairo can paint. They never change, so any thread may make or use them.
  final class Bitmap: @unchecked Sendable {
    let surface: OpaquePointer?
    let size: Size

    init(_ pixbuf: OpaquePointer) {
      let (width, height) = (gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf))
      let (channels, stride) = (Int(gdk_pixbuf_get_n_channels(pixbuf)), Int(gdk_pixbuf_get_rowstride(pixbuf)))
      size = Size(width: Double(width), height: Double(height))
      surface = cairo_image_surface_create(channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height)
      guard let source = gdk_pixbuf_read_pixels(pixbuf), let target = cairo_image_surface_get_data(surface) else {
        return
      }
      for y in 0..<Int(height) {
        let row = UnsafeMutableRawPointer(target + y * Int(cairo_image_surface_get_stride(surface)))
          .assumingMemoryBound(to: UInt32.self)
        for x in 0..<Int(width) {
          let pixel = source + y * stride + x * channels
          let alpha = channels == 4 ? UInt32(pixel[3]) : 255
          func premultiplied(_ index: Int) -> UInt32 { (UInt32(pixel[index]) * alpha + 127) / 255 }
          row[x] = alpha << 24 | premultiplied(0) << 16 | premultiplied(1) << 8 | premultiplied(2)
        }
      }
      cairo_surface_mark_dirty(surface)
    }

    deinit { cairo_surface_destroy(surface) }
  }

  /// Decodes one image with gdk-pixbuf, no larger than it is needed.
  final class ImageDecoder {
    struct Failure: Error {
      let reason: String
      /// Whether another try may succeed, as over the network.
      var isTransient: Bool = false
    }

    private static var greatestPixelCount: Double { 100e6 }
    private static let formats: Set<String> = ["png", "jpeg", "webp", "gif", "svg"]
    private static let unknownFormat: String = "it is not a PNG, JPEG, WebP, GIF or SVG image"

    /// The length that the longer side needs, or nil when only the size is wanted.
    private let longSide: Double?
    private var storedSize: Size?
    private var isJPEG: Bool = false
    private var refusal: String?

    private let container: ImageContainer

    private init(_ bytes: [UInt8], longSide: Double?) {
      self.longSide = longSide
      container = ImageContainer(bytes)
    }

    /// The size in pixels, with the image upright.
    static func size(of bytes: [UInt8]) throws(Failure) -> Size {
      let decoder = ImageDecoder(bytes, longSide: nil)
      let isTurned = try decoder.load(bytes) {
        gdk_pixbuf_get_option($0, "orientation").flatMap { Int(String(cString: $0)) } ?? 1 >= 5
      }
      guard let size = decoder.storedSize else { throw Failure(reason: Self.unknownFormat) }
      return isTurned == true || decoder.container.orientation ?? 1 >= 5 ? size.transposed : size
    }

    static func bitmap(of bytes: [UInt8], longSide: Double) throws(Failure) -> Bitmap {
      let bitmap = try ImageDecoder(bytes, longSide: longSide).load(bytes) { pixbuf -> Bitmap? in
        convertToSRGB(pixbuf)
        guard let upright = gdk_pixbuf_apply_embedded_orientation(pixbuf) else { return nil }
        defer { g_object_unref(UnsafeMutableRawPointer(upright)) }
        return Bitmap(upright)
      }
      guard let bitmap = bitmap ?? nil else { throw Failure(reason: "it is damaged") }
      return bitmap
    }

    private func load<Value>(_ bytes: [UInt8], read: (OpaquePointer) -> Value) throws(Failure) -> Value? {
      guard let loader = container.isXML ? gdk_pixbuf_loader_new_with_type("svg", nil) : gdk_pixbuf_loader_new() else {
        throw Failure(reason: "it is XML, and gdk-pixbuf has no loader for SVG")
      }
      defer { g_object_unref(loader) }
      sectional_on_size_prepared(
        loader,
        { loader, width, height, decoder in
          decoder.map { Unmanaged<ImageDecoder>.fromOpaque($0).takeUnretainedValue() }?.prepare(
            loader, width: width, height: height)
        }, Unmanaged.passUnretained(self).toOpaque())
      let isWritten = feed(bytes, to: loader)
      let isWhole = gdk_pixbuf_loader_close(loader, nil) != 0 && isWritten
      if let refusal { throw Failure(reason: refusal) }
      guard !container.isCutShort else { throw Failure(reason: "it is damaged: the file is cut short") }
      guard storedSize != nil else { throw Failure(reason: Self.unknownFormat) }
      guard longSide != nil || isJPEG else { return nil }
      guard isWhole || longSide == nil, let pixbuf = gdk_pixbuf_loader_get_pixbuf(loader) else {
        throw Failure(reason: "it is damaged")
      }
      if let orientation = container.orientation { gdk_pixbuf_set_option(pixbuf, "orientation", String(orientation)) }
      if let profile = container.profile, let encoded = g_base64_encode(profile, gsize(profile.count)) {
        gdk_pixbuf_set_option(pixbuf, "icc-profile", encoded)
        g_free(encoded)
      }
      return read(pixbuf)
    }

    /// Writes all the bytes, or only as far as the header when only the size is wanted.
    private func feed(_ bytes: [UInt8], to loader: UnsafeMutablePointer<GdkPixbufLoader>?) -> Bool {
      let step = longSide == nil ? 4096 : max(1, bytes.count)
      for start in stride(from: 0, to: bytes.count, by: step) where gdk_pixbuf_loader_get_pixbuf(loader) == nil {
        let isWritten = bytes[start...].prefix(step).withUnsafeBufferPointer {
          gdk_pixbuf_loader_write(loader, $0.baseAddress, gsize($0.count), nil) != 0
        }
        guard isWritten else { return false }
      }
      return true
    }

    /// Runs once the header is read. A size of zero stops the loader.
    private func prepare(_ loader: UnsafeMutablePointer<GdkPixbufLoader>?, width: Int32, height: Int32) {
      let name = gdk_pixbuf_loader_get_format(loader).flatMap(gdk_pixbuf_format_get_name)
      defer { g_free(name) }
      let (format, size) = (name.map { String(cString: $0) }, Size(width: Double(width), height: Double(height)))
      (storedSize, isJPEG) = (size, format == "jpeg")
      let isVector = format == "svg"
      if !Self.formats.contains(format ?? "") { refusal = Self.unknownFormat }
      if !isVector, size.width * size.height > Self.greatestPixelCount {
        refusal = "it has more pixels than the limit of 100 million"
      }
      // Which way up a JPEG is shows only once its pixels are allocated, so ask for the fewest.
      guard refusal == nil, let wanted = longSide ?? (isJPEG ? 1 : nil) else {
        return gdk_pixbuf_loader_set_size(loader, 0, 0)
      }
      let longest = max(size.width, size.height)
      let factor =
        longSide == nil ? 1 / 8 : isVector ? min(wanted, 4096) / longest : min(1, min(wanted, 16_384) / longest)
      if factor != 1, factor.isFinite {
        gdk_pixbuf_loader_set_size(
          loader, Int32((size.width * factor).rounded(.up)), Int32((size.height * factor).rounded(.up)))
      }
    }
  }
#endif
