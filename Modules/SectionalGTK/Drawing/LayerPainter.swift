#if Window
  import SectionalCairo

  /// Turns a scene's layers into GTK's render nodes. It keeps what it painted for as long as that stays in view, so a
  /// scrolled frame paints only the cells that came in.
  @MainActor
  final class LayerPainter {
    /// A tile's greatest side in pixels. A section's background may be millions long.
    private static let tileSide: Double = 1024

    /// Runs when an image has arrived that the last frame lacked.
    var onNeedsDisplay: (() -> Void)?
    private let graphics: CairoGraphics
    private let images: ImageLoader
    private var previous: [TileKey: Tile] = [:]
    private var current: [TileKey: Tile] = [:]
    private var awaited: [ImageRequest] = []
    private var output: Tile.Output = Tile.Output()
    private var scale: Double { output.scale }
    /// The viewport, in pixels.
    private var bounds: Rect = .zero

    init(graphics: CairoGraphics) {
      self.graphics = graphics
      images = ImageLoader(graphics)
      images.onLoad = { [weak self] request in self?.discardTiles { $0.missingImages.contains(.undecoded(request)) } }
    }

    func forgetImages(where isStale: (String) -> Bool) {
      images.forget(where: isStale)
      onNeedsDisplay?()
    }

    /// Starts a frame with the scene's background.
    func begin(_ scene: ScreenScene, isAccelerated: Bool, in snapshot: OpaquePointer?) {
      let new = Tile.Output(scale: scene.scale, isAccelerated: isAccelerated, images: images.generation)
      (previous, current, awaited) = (new == output ? current : [:], [:], [])
      output = new
      // At a fractional scale the picture is moved onto whole pixels, which may uncover part of one more.
      bounds = Rect(size: scene.size).scaled(by: scene.scale).inset(by: Insets(-1))
      fill(bounds, scene.background, in: snapshot)
    }

    func paint(_ layer: ScreenScene.Layer, in snapshot: OpaquePointer?) {
      // On whole pixels text stays sharp. The margin makes layers that are half a pixel off all go the same way.
      let origin = Point(x: (layer.frame.x * scale + 1e-3).rounded(), y: (layer.frame.y * scale + 1e-3).rounded())
      guard layer.list.isPlain else { return paintTiles(of: layer.list, at: origin, in: snapshot) }
      for case .fill(let rect, _, let color) in layer.list.commands {
        fill(rect.scaled(by: scale).offsetBy(dx: origin.x, dy: origin.y), color, in: snapshot)
      }
    }

    /// Paints what lies under a layer again, blurred. That changes with every scroll, so it is not kept.
    func paintBackdrop(ofLayer index: Int, in scene: ScreenScene, to snapshot: OpaquePointer?) {
      guard let frame = scene.layers[index].frame.scaled(by: scale).integral.clipped(to: bounds) else { return }
      let tile = Tile(frame: frame, for: output, graphics: graphics) { $0.paintBackdrop(ofLayer: index, in: scene) }
      append(tile, at: frame.origin, to: snapshot)
    }

    private func append(_ tile: Tile, at pixel: Point, to snapshot: OpaquePointer?) {
      var corner = graphene_point_t(x: Float(pixel.x), y: Float(pixel.y))
      gtk_snapshot_save(snapshot)
      gtk_snapshot_scale(snapshot, Float(1 / scale), Float(1 / scale))
      gtk_snapshot_translate(snapshot, &corner)
      gtk_snapshot_append_node(snapshot, tile.node)
      gtk_snapshot_restore(snapshot)
    }

    /// Confines what follows to a rounded rectangle, until the snapshot is popped.
    func pushClip(_ frame: Rect, _ corners: CornerRadii, in snapshot: OpaquePointer?) {
      func size(_ radius: Double) -> graphene_size_t { graphene_size_t(width: Float(radius), height: Float(radius)) }
      var outline = GskRoundedRect(
        bounds: frame.graphene,
        corner: (size(corners.topLeft), size(corners.topRight), size(corners.bottomRight), size(corners.bottomLeft)))
      gtk_snapshot_push_rounded_clip(snapshot, &outline)
    }

    /// Lifts a frame off the screen.
    func paintShadow(around frame: Rect, in snapshot: OpaquePointer?) {
      var (outline, rect, color) = (GskRoundedRect(), frame.graphene, GdkRGBA(red: 0, green: 0, blue: 0, alpha: 0.3))
      gsk_rounded_rect_init_from_rect(&outline, &rect, 0)
      gtk_snapshot_append_outset_shadow(snapshot, &outline, &color, 0, 3, 0, 12)
    }

    func end() {
      previous = [:]
      images.load(awaited)
    }

    private func fill(_ pixels: Rect, _ color: RGBA, in snapshot: OpaquePointer?) {
      guard var rect = pixels.clipped(to: bounds)?.scaled(by: 1 / scale).graphene else { return }
      var color = color.gdk
      gtk_snapshot_append_color(snapshot, &color, &rect)
    }

    private func paintTiles(of list: DisplayList, at origin: Point, in snapshot: OpaquePointer?) {
      let (whole, side) = (list.extent.scaled(by: scale).integral, Self.tileSide)
      guard let shown = whole.clipped(to: bounds.offsetBy(dx: -origin.x, dy: -origin.y)) else { return }
      func starts(_ axis: ScrollAxis) -> StrideTo<Double> {
        let skipped = ((shown.origin[axis] - whole.origin[axis]) / side).rounded(.down) * side
        return stride(from: whole.origin[axis] + skipped, to: shown.origin[axis] + shown.size[axis], by: side)
      }
      for y in starts(.vertical) {
        for x in starts(.horizontal) {
          guard let frame = Rect(x: x, y: y, width: side, height: side).clipped(to: whole) else { continue }
          append(tile(of: list, frame: frame), at: Point(x: origin.x + x, y: origin.y + y), to: snapshot)
        }
      }
    }

    private func tile(of list: DisplayList, frame: Rect) -> Tile {
      let key = TileKey(list, frame: frame)
      let kept = (previous[key] ?? current[key]).flatMap { lacksArrivedImage($0) ? nil : $0 }
      let tile = kept ?? Tile(list, frame: frame, for: output, graphics: graphics)
      current[key] = tile
      for case .undecoded(let request) in tile.missingImages { awaited.append(request) }
      return tile
    }

    private func lacksArrivedImage(_ tile: Tile) -> Bool {
      tile.missingImages.contains { if case .loading(let source) = $0 { !images.isLoading(source) } else { false } }
    }

    private func discardTiles(where isStale: (Tile) -> Bool) {
      current = current.filter { !isStale($0.value) }
      onNeedsDisplay?()
    }
  }
#endif
