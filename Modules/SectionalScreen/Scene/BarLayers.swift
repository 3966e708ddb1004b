/// Draws bars: what lies behind each, its cell, and its cell's background over the strips of the safe area.
struct BarLayers {
  let background: RGBA
  let environment: LayoutEnvironment
  let theme: Theme
  let material: RGBA
  /// Whether some content has gone under the bars at an edge. Until then a material is not seen.
  let hasContentUnder: (SectionBar.Edge) -> Bool

  /// - Parameter bars: Each bar with its cell's layer.
  func layers(of bars: [(placed: PlacedBar, cell: ScreenScene.Layer)]) -> [ScreenScene.Layer] {
    let materials = [SectionBar.Edge.top, .bottom].flatMap { edge -> [ScreenScene.Layer] in
      let areas = bars.map(\.placed).filter { $0.bar.edge == edge && $0.background == .material }.map(\.area)
      guard let first = areas.first, let last = areas.last, hasContentUnder(edge) else { return [] }
      return glass(over: Rect(x: first.x, y: first.y, width: first.width, height: last.maxY - first.y), at: edge)
    }
    return materials + bars.flatMap(layers(of:cell:))
  }

  private func glass(over area: Rect, at edge: SectionBar.Edge) -> [ScreenScene.Layer] {
    var tint = ScreenScene.Layer(filling: area, with: material)
    tint.blursBackdrop = true
    let pixel = 1 / environment.scale
    let line = Rect(x: area.x, y: edge == .top ? area.maxY - pixel : area.y, width: area.width, height: pixel)
    let color = ThemeColor.tertiaryLabel.resolved(for: environment.appearance)
    return [tint, ScreenScene.Layer(filling: line, with: color)]
  }

  private func layers(of placed: PlacedBar, cell: ScreenScene.Layer) -> [ScreenScene.Layer] {
    var (layers, cell) = ([ScreenScene.Layer](), cell)
    let own = cell.list.backgrounds(covering: Rect(size: cell.frame.size))
    if case .color(let color) = placed.background {
      layers.append(ScreenScene.Layer(filling: placed.area, with: theme[color].resolved(for: environment.appearance)))
    } else if placed.background == nil, placed.bar.coversContent, own.isEmpty {
      layers.append(ScreenScene.Layer(filling: placed.area, with: background))
    }
    for strip in placed.area.pieces(outside: placed.frame) where !own.isEmpty {
      let local = strip.offsetBy(dx: -placed.frame.x, dy: -placed.frame.y)
      layers.append(ScreenScene.Layer(frame: placed.frame, list: DisplayList(own.map { $0.filling(local) })))
    }
    if placed.bar.collapses { cell.clip = placed.area }
    for index in layers.indices { layers[index].opacity = cell.opacity }
    return layers + [cell]
  }
}

extension PlacedBar {
  package var background: BarBackground? { bar.backdrop as? BarBackground }
}

extension ScreenScene.Layer {
  init(filling frame: Rect, with color: RGBA) {
    self.init(frame: frame, list: DisplayList([.fill(Rect(size: frame.size), .zero, color)]))
  }
}

extension DisplayList {
  /// The fills at its back that cover the whole of a rectangle.
  fileprivate func backgrounds(covering bounds: Rect) -> [DrawCommand] {
    let back = commands.lazy.filter { if case .shadow = $0 { false } else { true } }
    return Array(
      back.prefix { command in
        switch command {
        case .fill(let rect, .zero, _), .gradient(let rect, .zero, _):
          bounds.inset(by: Insets(0.5)).pieces(outside: rect).isEmpty
        default: false
        }
      })
  }
}

extension DrawCommand {
  /// The same paint over another rectangle.
  fileprivate func filling(_ rect: Rect) -> DrawCommand {
    switch self {
    case .fill(_, _, let color): .fill(rect, .zero, color)
    case .gradient(_, _, let gradient): .gradient(rect, .zero, gradient)
    default: self
    }
  }
}

extension Rect {
  package func pieces(outside cover: Rect) -> [Rect] {
    guard intersects(cover) else { return [self] }
    let (top, bottom) = (max(y, cover.y), min(maxY, cover.maxY))
    return [
      Rect(x: x, y: y, width: width, height: top - y), Rect(x: x, y: bottom, width: width, height: maxY - bottom),
      Rect(x: x, y: top, width: cover.x - x, height: bottom - top),
      Rect(x: cover.maxX, y: top, width: maxX - cover.maxX, height: bottom - top),
    ].filter { $0.width > 1e-3 && $0.height > 1e-3 }
  }
}
