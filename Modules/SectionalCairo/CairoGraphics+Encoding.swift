#if Graphics
  import CPangoCairo
  import SectionalCore
  import SectionalRender

  extension CairoGraphics {
    private final class Sink {
      var bytes: [UInt8] = []

      static let write: cairo_write_func_t = { sink, data, length in
        sink.map { Unmanaged<Sink>.fromOpaque($0).takeUnretainedValue() }?.bytes += UnsafeBufferPointer(
          start: data, count: Int(length))
        return CAIRO_STATUS_SUCCESS
      }
    }

    /// The bytes of a picture of one scene. They are the same on every run.
    public func encode(_ scene: ScreenScene, as format: PictureFormat, title: String? = nil) throws(ScreenError)
      -> [UInt8]
    {
      try encode(pages: CollectionOfOne(scene), as: format, title: title)
    }

    /// The bytes of a PDF with one page for each scene. A scene is asked for only when its turn comes.
    public func encodePDF(pages: some Sequence<ScreenScene>, title: String? = nil) throws(ScreenError) -> [UInt8] {
      try encode(pages: pages, as: .pdf, title: title)
    }

    private func encode(pages: some Sequence<ScreenScene>, as format: PictureFormat, title: String?) throws(ScreenError)
      -> [UInt8]
    {
      let sink = Sink()
      let closure = Unmanaged.passUnretained(sink).toOpaque()
      var surface: OpaquePointer?
      defer { withExtendedLifetime(sink) { cairo_surface_destroy(surface) } }
      for scene in pages {
        try Self.check(scene, as: format)
        surface = surface ?? Self.makeSurface(for: scene, as: format, title: title, closure: closure)
        if format == .pdf { cairo_pdf_surface_set_size(surface, scene.size.width, scene.size.height) }
        let cairo = cairo_create(surface)
        defer { cairo_destroy(cairo) }
        if format == .png { cairo_scale(cairo, scene.scale, scene.scale) }
        CairoPainter(context: cairo, graphics: self).paint(scene)
        if format == .pdf { cairo_show_page(cairo) }
        try Self.check(cairo_status(cairo))
      }
      guard surface != nil else { throw ScreenError("there is no page to draw") }
      if format == .png { return try encodePNG(consuming: surface) }
      cairo_surface_finish(surface)
      try Self.check(cairo_surface_status(surface))
      return sink.bytes
    }

    private static func makeSurface(
      for scene: ScreenScene, as format: PictureFormat, title: String?, closure: UnsafeMutableRawPointer
    ) -> OpaquePointer? {
      let size = scene.size
      switch format {
      case .png:
        func pixels(_ length: Double) -> Int32 { Int32(max(1, (length * scene.scale - 1e-3).rounded(.up))) }
        return cairo_image_surface_create(
          scene.background.alpha < 1 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, pixels(size.width), pixels(size.height)
        )
      case .svg:
        let surface = cairo_svg_surface_create_for_stream(Sink.write, closure, size.width, size.height)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
        return surface
      case .pdf:
        let surface = cairo_pdf_surface_create_for_stream(Sink.write, closure, size.width, size.height)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z")
        if let title { cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.printable) }
        return surface
      }
    }

    private static func check(_ scene: ScreenScene, as format: PictureFormat) throws(ScreenError) {
      let size = scene.size
      guard size.width > 0, size.height > 0, scene.scale > 0 else {
        throw ScreenError("a picture needs a width and a height above zero")
      }
      guard max(size.width, size.height) <= format.greatestLength(scale: scene.scale) else {
        throw format.tooLarge(scale: scene.scale)
      }
      guard format != .png || size.width * size.height * scene.scale * scene.scale <= 250e6 else {
        throw ScreenError("the picture has more pixels than the limit of 250 million; use a lower scale")
      }
    }

    private static func check(_ status: cairo_status_t) throws(ScreenError) {
      guard status != CAIRO_STATUS_SUCCESS else { return }
      throw ScreenError("Cairo could not draw the picture: \(String(cString: cairo_status_to_string(status)))")
    }
  }
#endif
