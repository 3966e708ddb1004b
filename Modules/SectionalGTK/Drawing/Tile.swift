#if Window
  import SectionalCairo

  /// Part of a display list, painted once.
  final class Tile {
    /// What all the tiles of a frame are painted for.
    struct Output: Equatable {
      var scale: Double = 1
      /// Whether GTK draws with GL or Vulkan, and not with Cairo.
      var isAccelerated: Bool = false
      /// The generation of the image cache.
      var images: Int = 0
    }

    /// The images that were not there yet when it was painted.
    private(set) var missingImages: [MissingImage] = []
    /// The `GskRenderNode` of its pixels, with its corner at the origin.
    private(set) var node: OpaquePointer?

    /// - Parameter frame: The part to paint, in pixels from the list's origin.
    convenience init(_ list: DisplayList, frame: Rect, for output: Output, graphics: CairoGraphics) {
      let scale = output.scale
      // Cairo's coordinates give out at a few million, so the list is moved, and not the context.
      let area = frame.scaled(by: 1 / scale)
      self.init(frame: Rect(size: frame.size), for: output, graphics: graphics) {
        $0.paint(list, at: Point(x: -area.x, y: -area.y), within: Rect(size: area.size), scale: scale)
      }
    }

    init(frame: Rect, for output: Output, graphics: CairoGraphics, paint: (CairoPainter) -> Void) {
      let surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, frame.width.pixels, frame.height.pixels)
      let cairo = cairo_create(surface)
      cairo_translate(cairo, -frame.x, -frame.y)
      cairo_scale(cairo, output.scale, output.scale)
      var painter = CairoPainter(context: cairo, graphics: graphics)
      painter.onMissingImage = { self.missingImages.append($0) }
      paint(painter)
      cairo_destroy(cairo)

      var bounds = Rect(size: frame.size).graphene
      node =
        output.isAccelerated ? Self.textureNode(of: surface, in: &bounds) : Self.cairoNode(of: surface, in: &bounds)
      cairo_surface_destroy(surface)
    }

    /// A GPU renderer keeps a texture, and would upload a Cairo node again for every frame.
    private static func textureNode(of surface: OpaquePointer?, in bounds: inout graphene_rect_t) -> OpaquePointer? {
      cairo_surface_flush(surface)
      let (rowLength, height) = (Int(cairo_image_surface_get_stride(surface)), cairo_image_surface_get_height(surface))
      let bytes = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(surface), UInt(rowLength * Int(height)),
        { cairo_surface_destroy(OpaquePointer($0)) },
        UnsafeMutableRawPointer(cairo_surface_reference(surface)))
      defer { g_bytes_unref(bytes) }
      let texture = gdk_memory_texture_new(
        cairo_image_surface_get_width(surface), height, GDK_MEMORY_B8G8R8A8_PREMULTIPLIED, bytes, UInt(rowLength))
      defer { g_object_unref(UnsafeMutableRawPointer(texture)) }
      return gsk_texture_node_new(texture, &bounds)
    }

    /// The Cairo renderer would convert a texture's every pixel for every frame.
    private static func cairoNode(of surface: OpaquePointer?, in bounds: inout graphene_rect_t) -> OpaquePointer? {
      let node = gsk_cairo_node_new(&bounds)
      let recorder = gsk_cairo_node_get_draw_context(node)
      cairo_set_source_surface(recorder, surface, 0, 0)
      cairo_paint(recorder)
      cairo_destroy(recorder)
      return node
    }

    deinit { gsk_render_node_unref(node) }
  }
#endif
