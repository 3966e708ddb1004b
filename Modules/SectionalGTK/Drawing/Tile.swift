#if Window
  import SectionalCairo

  /// Part of a display list, painted once into a texture.
  final class Tile {
    /// Its frame in pixels, from the list's origin.
    let frame: Rect
    /// The images that were not decoded yet when it was painted.
    private(set) var awaitedImages: [ImageRequest] = []
    private(set) var texture: OpaquePointer?

    init(_ list: DisplayList, frame: Rect, scale: Double, graphics: CairoGraphics) {
      self.frame = frame
      let (width, height) = (frame.width.pixels, frame.height.pixels)
      let surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height)
      let cairo = cairo_create(surface)
      cairo_scale(cairo, scale, scale)
      var painter = CairoPainter(context: cairo, graphics: graphics)
      painter.onUndecodedImage = { self.awaitedImages.append($0) }
      painter.paint(
        list, at: Point(x: -frame.x / scale, y: -frame.y / scale), within: Rect(size: frame.size).scaled(by: 1 / scale),
        scale: scale)
      cairo_destroy(cairo)
      cairo_surface_flush(surface)

      let stride = gsize(cairo_image_surface_get_stride(surface))
      let bytes = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(surface), stride * gsize(height), { cairo_surface_destroy(OpaquePointer($0)) },
        UnsafeMutableRawPointer(surface))
      defer { g_bytes_unref(bytes) }
      texture = gdk_memory_texture_new(width, height, GDK_MEMORY_B8G8R8A8_PREMULTIPLIED, bytes, stride)
    }

    deinit { g_object_unref(UnsafeMutableRawPointer(texture)) }
  }
#endif
