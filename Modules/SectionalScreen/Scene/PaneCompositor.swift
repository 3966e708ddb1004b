/// Puts the scenes of the pages in view together: the side pane and its content, the sheets, and an open menu over all.
@MainActor
struct PaneCompositor {
  private static let grabberSize: Size = Size(width: 36, height: 5)
  /// How far a desktop's dialog sinks while it fades.
  private static let dialogTravel: Double = 40

  private let navigator: Navigator
  private let environment: LayoutEnvironment

  init(_ navigator: Navigator) {
    self.navigator = navigator
    environment = navigator.environment.sanitized
  }

  private var theme: Theme { navigator.context.theme }
  private var grid: Size? { navigator.context.metrics.grid }
  private var bounds: Rect { Rect(size: environment.size) }

  /// - Parameter progress: How far through the running transition. By default as far as the host's clock has come.
  func scene(atProgress progress: Double?) -> ScreenScene {
    // Laying a page out may run actions that change the panes.
    for pane in navigator.layout.panes { pane.page.collection.layoutIfNeeded() }
    let (layout, motion) = (navigator.layout, navigator.motion)
    var scene = ScreenScene(
      size: environment.size, scale: environment.scale, background: color(.background), layers: [])
    for (index, pane) in layout.panes.enumerated() {
      let isFront = index == layout.panes.count - 1
      var own = SceneBuilder(pane.page).viewportScene(atProgress: progress)
      for layer in own.layers.indices { own.layers[layer].pane = index }
      if isFront, let slide = motion.slide {
        own = slide.blend(own, direction: environment.direction, fixedHeight: pane.page.tabBarHeight)
      }
      if let shape = pane.sheet {
        scene.layers += sheet(own, shape: shape, offset: isFront ? motion.sheetOffset : 0)
      } else if layout.side == nil {
        scene = own
      } else {
        scene.layers += own.layers(placedAt: pane.frame)
      }
      if pane.isSide, let line = layout.divider(direction: environment.direction, thickness: 1) {
        scene.layers.append(ScreenScene.Layer(filling: line, with: color(grid == nil ? .track : .gray)))
      }
    }
    if let leaving = motion.leavingSheet {
      scene.layers += sheet(leaving.scene, shape: leaving.shape, offset: leaving.offset.value)
    }
    for pane in layout.activePanes {
      for var layer in pane.page.input.overlays.menuLayers {
        layer.frame = pane.placed(layer.frame)
        scene.layers.append(layer)
      }
    }
    return scene
  }

  private func color(_ color: ThemeColor) -> RGBA { theme[color].resolved(for: environment.appearance) }

  /// A sheet over what dims the screen.
  ///
  /// - Parameters:
  ///   - content: The scene of its page.
  ///   - shape: Where it rests.
  ///   - offset: How much of it is out of view, from 0 to 1.
  private func sheet(_ content: ScreenScene, shape: SheetShape, offset: Double) -> [ScreenScene.Layer] {
    if let grid { return terminalSheet(content, in: shape.frame, cell: grid) }
    let fades = shape.isDialog && theme.idiom == .desktop
    let frame = shape.frame.offsetBy(dx: 0, dy: offset * (fades ? Self.dialogTravel : bounds.height - shape.frame.y))
    let own = Rect(size: frame.size)
    var layers = content.layers(placedAt: frame, corners: shape.corners)
    if shape.isDialog {
      let shadow = ResolvedShadow(offset: Point(x: 0, y: 4), blur: 24, color: RGBA(0, alpha: 0.25))
      layers.insert(ScreenScene.Layer(frame: frame, list: DisplayList([.shadow(own, shape.corners, shadow)])), at: 0)
    }
    if environment.appearance == .dark {
      // Dimming does nothing for a dark sheet on a dark page.
      let edge = shape.isDialog ? own : own.inset(by: Insets(leading: -1, bottom: -1, trailing: -1))
      layers.append(
        ScreenScene.Layer(frame: frame, list: DisplayList([.border(edge, shape.corners, color(.track), width: 1)])))
    }
    if shape.hasGrabber {
      let grabber = Rect(center: Point(x: frame.center.x, y: frame.y + 8.5), size: Self.grabberSize)
      let fill = DrawCommand.fill(Rect(size: grabber.size), CornerRadii(2.5), color(.gray).opacity(0.5))
      layers.append(ScreenScene.Layer(frame: grabber, list: DisplayList([fill])))
    }
    for index in layers.indices where fades { layers[index].opacity *= 1 - offset }
    return [ScreenScene.Layer(filling: bounds, with: environment.appearance.scrim.opacity(1 - offset))] + layers
  }

  /// A terminal cannot dim, so the sheet clears a margin round itself and draws a frame there.
  private func terminalSheet(_ content: ScreenScene, in frame: Rect, cell: Size) -> [ScreenScene.Layer] {
    let outer = frame.inset(by: Insets(vertical: -cell.height, horizontal: -cell.width))
    var cleared = ScreenScene.Layer(filling: outer, with: content.background)
    cleared.blursBackdrop = true
    let edges = [
      Rect(x: frame.x, y: frame.y - 1, width: frame.width, height: 1),
      Rect(x: frame.x, y: outer.maxY - 1, width: frame.width, height: 1),
      Rect(x: outer.x, y: frame.y, width: 1, height: frame.height),
      Rect(x: frame.maxX, y: frame.y, width: 1, height: frame.height),
    ]
    return [cleared] + edges.map { ScreenScene.Layer(filling: $0, with: color(.gray)) }
      + content.layers(placedAt: frame)
  }
}

extension Appearance {
  /// What dims the screen behind a sheet or a question.
  var scrim: RGBA { RGBA(0, alpha: self == .light ? 0.2 : 0.48) }
}
