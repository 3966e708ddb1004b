#if Graphics
  import CPangoCairo
  import SectionalCore
  import SectionalRender

  /// Paints scenes on a Cairo context whose unit is the point.
  public struct CairoPainter: Painter {
    private let cairo: OpaquePointer?
    private let graphics: CairoGraphics
    /// If set, receives each image that is not loaded or decoded yet, and a stand-in is painted instead of waiting for it.
    package var onMissingImage: ((MissingImage) -> Void)?

    /// Creates a painter.
    ///
    /// - Parameters:
    ///   - context: A `cairo_t`.
    ///   - graphics: What the scenes were measured with.
    public init(context: OpaquePointer?, graphics: CairoGraphics) {
      self.cairo = context
      self.graphics = graphics
    }

    /// Paints a scene at the context's origin.
    public func paint(_ scene: ScreenScene) {
      let bounds = Rect(size: scene.size)
      // The last row of pixels may lie partly outside the scene.
      let canvas = bounds.inset(by: Insets(bottom: -1 / scene.scale, trailing: -1 / scene.scale))
      paint(DisplayList([.fill(canvas, .zero, scene.background)]), at: .zero, within: bounds, scale: scene.scale)
      for (index, layer) in scene.layers.enumerated() {
        if let (frame, corners) = layer.roundedClip {
          cairo_save(cairo)
          trace(frame, corners, within: bounds)
          cairo_clip(cairo)
        }
        defer { if layer.roundedClip != nil { cairo_restore(cairo) } }
        if layer.blursBackdrop { paintBackdrop(ofLayer: index, in: scene) }
        paint(layer, within: bounds, scale: scene.scale)
      }
    }

    private func paint(_ layer: ScreenScene.Layer, within bounds: Rect, scale: Double) {
      guard layer.opacity > 0, layer.clip?.intersects(bounds) != false else { return }
      cairo_save(cairo)
      defer { cairo_restore(cairo) }
      if let clip = layer.clip {
        trace(clip, .zero, within: bounds)
        cairo_clip(cairo)
      }
      if layer.opacity < 1 { cairo_push_group(cairo) }
      paint(layer.list, at: layer.frame.origin, within: bounds, scale: scale)
      guard layer.opacity < 1 else { return }
      cairo_pop_group_to_source(cairo)
      cairo_paint_with_alpha(cairo, layer.opacity)
    }

    /// Paints what lies under a layer again, blurred, over that layer's frame.
    package func paintBackdrop(ofLayer index: Int, in scene: ScreenScene) {
      let (bounds, layer) = (Rect(size: scene.size), scene.layers[index])
      let area = layer.frame.intersection(layer.clip ?? bounds).intersection(bounds)
      guard !area.isEmpty else { return }
      let backdrop = BlurredBackdrop(of: area, in: bounds) { small, frame in
        var painter = CairoPainter(context: small, graphics: graphics)
        // Whatever size of an image is at hand will do.
        if onMissingImage != nil { painter.onMissingImage = { _ in } }
        painter.setSource(scene.background)
        cairo_paint(small)
        for under in scene.layers[..<index] where under.frame.intersects(frame) {
          painter.paint(under, within: frame, scale: 1 / BlurredBackdrop.step)
        }
      }
      trace(area, .zero, within: bounds)
      fill(with: backdrop.surface, of: backdrop.pixelSize, stretchedOver: backdrop.frame)
    }

    /// Paints the part of a display list that falls within some bounds.
    public func paint(_ list: DisplayList, at origin: Point, within bounds: Rect, scale: Double) {
      // For each open clip nil, and for each open group its opacity.
      var open: [Double?] = []
      func close() {
        guard let last = open.popLast() else { return }
        guard let opacity = last else { return cairo_restore(cairo) }
        cairo_pop_group_to_source(cairo)
        cairo_paint_with_alpha(cairo, opacity)
        cairo_restore(cairo)
      }
      defer { while !open.isEmpty { close() } }
      func placed(_ rect: Rect) -> Rect { rect.offsetBy(dx: origin.x, dy: origin.y) }
      for (index, command) in list.commands.enumerated() {
        switch command {
        case .fill(let rect, let corners, let color):
          trace(placed(rect), corners, within: bounds)
          setSource(color)
          cairo_fill(cairo)
        case .gradient(let rect, let corners, let gradient):
          trace(placed(rect), corners, within: bounds)
          fill(with: gradient, from: origin)
        case .shadow(let rect, let corners, let shadow):
          paint(shadow, of: placed(rect), corners, within: bounds, scale: scale)
        case .beginGroup(let opacity):
          cairo_save(cairo)
          open.append(opacity)
          // A group's surface is as large as the clip, which would otherwise be the whole picture.
          trace(placed(list.extent(ofGroupAt: index)).inset(by: Insets(-1)).integral, .zero, within: bounds)
          cairo_clip(cairo)
          cairo_push_group(cairo)
        case .border(let rect, let corners, let color, let width):
          let width = min(width, rect.width / 2, rect.height / 2)
          trace(placed(rect).inset(by: Insets(width / 2)), corners, less: width / 2, within: bounds)
          stroke(color, width: width)
        case .polyline(let points, let color, let width):
          trace(points, from: origin)
          stroke(color, width: width, isRound: true)
        case .polygon(let points, let color):
          trace(points, from: origin)
          setSource(color)
          cairo_fill(cairo)
        case .text(let run): paint(run, in: placed(run.frame), within: bounds)
        case .icon(let name, let rect, let color):
          guard placed(rect).intersects(bounds),
            graphics.paintDesktopIcon?(name, placed(rect), color, scale, cairo) != true
          else { break }
          paintIcon(name, in: placed(rect), color)
        case .image(let source, let rect, let mode):
          paintImage(source, in: placed(rect), mode: mode, within: bounds, scale: scale)
        case .clip(let rect, let corners):
          cairo_save(cairo)
          open.append(nil)
          trace(placed(rect), corners, within: bounds)
          cairo_clip(cairo)
        case .endClip, .endGroup: close()
        }
      }
    }

    private func fill(with gradient: ResolvedGradient, from origin: Point) {
      let (start, end) = (gradient.start, gradient.end)
      let pattern = cairo_pattern_create_linear(
        start.x + origin.x, start.y + origin.y, end.x + origin.x, end.y + origin.y)
      defer { cairo_pattern_destroy(pattern) }
      for stop in gradient.stops {
        let color = stop.color
        cairo_pattern_add_color_stop_rgba(pattern, stop.location, color.red, color.green, color.blue, color.alpha)
      }
      cairo_set_source(cairo, pattern)
      cairo_fill(cairo)
    }

    private func paint(
      _ shadow: ResolvedShadow, of box: Rect, _ corners: CornerRadii, within bounds: Rect, scale: Double
    ) {
      let area = shadow.extent(around: box).intersection(bounds)
      guard !area.isEmpty, !box.isEmpty else { return }
      let shape = box.offsetBy(dx: shadow.offset.x, dy: shadow.offset.y)
      cairo_save(cairo)
      defer { cairo_restore(cairo) }
      // The box is cut out by winding the other way around it, since Cairo's SVG drops the even-odd rule of a clip.
      let outer = area.inset(by: Insets(-1)).integral
      trace(outer, .zero, within: bounds)
      cairo_clip(cairo)
      cairo_rectangle(cairo, outer.maxX, outer.y, -outer.width, outer.height)
      trace(box, corners, within: bounds)
      cairo_clip(cairo)
      setSource(shadow.color)
      guard shadow.blur > 0 else {
        trace(shape, corners, within: bounds)
        return cairo_fill(cairo)
      }
      let mask = ShadowMask(of: shape, corners.fitted(to: box.size), blur: shadow.blur, covering: area, scale: scale)
      cairo_translate(cairo, mask.frame.x, mask.frame.y)
      cairo_scale(cairo, mask.step, mask.step)
      cairo_mask_surface(cairo, mask.surface, 0, 0)
    }

    private func setSource(_ color: RGBA) {
      cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
    }

    private func stroke(_ color: RGBA, width: Double, isRound: Bool = false) {
      setSource(color)
      cairo_set_line_width(cairo, width.asLength)
      cairo_set_line_cap(cairo, isRound ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT)
      cairo_set_line_join(cairo, isRound ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER)
      cairo_stroke(cairo)
    }

    private func trace(_ points: [Point], from origin: Point) {
      func held(_ value: Double) -> Double { value.asDistance.clamped(to: -1e5...1e6) }
      for point in points { cairo_line_to(cairo, held(point.x + origin.x), held(point.y + origin.y)) }
    }

    private func trace(_ whole: Rect, _ corners: CornerRadii, less inset: Double = 0, within bounds: Rect) {
      // Cairo's coordinates give out at a few million, so edges far outside are drawn nearer.
      let rect = whole.intersection(bounds.inset(by: Insets(-5000)))
      guard !rect.isEmpty else { return }
      guard corners != .zero else { return cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height) }
      let fitted = corners.fitted(to: rect.inset(by: Insets(-inset)).size)
      cairo_new_sub_path(cairo)
      for (quarter, outer) in [fitted.bottomRight, fitted.bottomLeft, fitted.topLeft, fitted.topRight].enumerated() {
        let radius = max(0, outer - inset)
        let center = Point(
          x: quarter == 0 || quarter == 3 ? rect.maxX - radius : rect.x + radius,
          y: quarter < 2 ? rect.maxY - radius : rect.y + radius)
        cairo_arc(cairo, center.x, center.y, radius, Double(quarter) * .pi / 2, Double(quarter + 1) * .pi / 2)
      }
      cairo_close_path(cairo)
    }

    private func paint(_ run: TextRun, in frame: Rect, within bounds: Rect) {
      let font = run.paragraph.font
      // Tall scripts reach a little past their line.
      let near = bounds.inset(by: Insets(-font.leading))
      guard frame.intersects(near) || (frame.width == 0 && near.contains(frame.origin)) else { return }
      setSource(run.color)
      let shaped = graphics.typesetter.shape(run.paragraph)
      if graphics.reportsMissingFonts, shaped.lacksGlyphs { graphics.noteMissingGlyphs(in: run.paragraph) }
      for (index, line) in shaped.lines.enumerated() {
        let top = frame.y + Double(index) * font.leading
        guard top + font.leading > near.y, top < near.maxY else { continue }
        cairo_move_to(cairo, frame.x + run.alignment * (frame.width - line.width), top + font.ascent)
        pango_cairo_show_layout_line(cairo, line.line)
      }
      cairo_new_path(cairo)
    }

    private func paintIcon(_ name: String, in rect: Rect, _ color: RGBA) {
      let known = IconCatalog.isMaterialName(name) ? name : "help_outline"
      guard let glyph = graphics.typesetter.icon(known, size: rect.height)?.lines.first else {
        // Without the icon font, the character that a terminal shows is still some help.
        let font = TextFont(size: rect.height * 0.8).resolved(for: .l)
        let run = TextRun(
          paragraph: Paragraph(String(IconCatalog.terminalGlyph(for: known)), font: font), frame: rect, alignment: 0.5,
          color: color)
        return paint(run, in: rect, within: rect)
      }
      setSource(color)
      // The icon font's glyphs stand on the baseline and fill the em.
      cairo_move_to(cairo, rect.x, rect.maxY)
      guard cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF else {
        pango_cairo_show_layout_line(cairo, glyph.line)
        return cairo_new_path(cairo)
      }
      // As a glyph, it would put its name into the text that a reader can select.
      pango_cairo_layout_line_path(cairo, glyph.line)
      cairo_fill(cairo)
    }

    private func paintImage(_ source: String, in rect: Rect, mode: ImageMode, within bounds: Rect, scale: Double) {
      guard !rect.isEmpty, rect.intersects(bounds) else { return }
      guard !graphics.images.bytes.isPending(source) else {
        onMissingImage?(.loading(source))
        return paintPlaceholder(in: rect, within: bounds, isBroken: false)
      }
      guard let natural = graphics.images.size(of: source) else { return paintPlaceholder(in: rect, within: bounds) }
      let target = mode.frame(forImageOf: natural, in: rect)
      let request = ImageRequest(source: source, longSide: max(target.width, target.height) * scale)
      let isAwaited = onMissingImage != nil && !graphics.images.holds(request)
      if isAwaited { onMissingImage?(.undecoded(request)) }
      guard let bitmap = isAwaited ? graphics.images.fallbackBitmap(for: source) : graphics.images.bitmap(for: request)
      else {
        return paintPlaceholder(in: rect, within: bounds, isBroken: !isAwaited)
      }
      // Cairo fails for good on a matrix that it cannot invert.
      guard (1e-3...1e6).contains(target.width), (1e-3...1e6).contains(target.height) else {
        return paintPlaceholder(in: rect, within: bounds)
      }
      trace(mode == .fill ? rect : target, .zero, within: bounds)
      fill(with: bitmap.surface, of: bitmap.size, stretchedOver: target)
    }

    private func fill(with surface: OpaquePointer?, of size: Size, stretchedOver target: Rect) {
      cairo_save(cairo)
      defer { cairo_restore(cairo) }
      cairo_translate(cairo, target.x, target.y)
      cairo_scale(cairo, target.width / size.width, target.height / size.height)
      cairo_set_source_surface(cairo, surface, 0, 0)
      cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
      cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR)
      cairo_fill(cairo)
    }

    private func paintPlaceholder(in rect: Rect, within bounds: Rect, isBroken: Bool = true) {
      trace(rect, .zero, within: bounds)
      setSource(RGBA(0x8E8E93, alpha: 0.2))
      cairo_fill(cairo)
      let side = min(40, rect.width / 2, rect.height / 2).rounded()
      if isBroken, side >= 4, bounds.contains(rect.center) {
        paintIcon("broken_image", in: Rect(center: rect.center, size: Size(width: side, height: side)), RGBA(0x8E8E93))
      }
    }
  }
#endif
