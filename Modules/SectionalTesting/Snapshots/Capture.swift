import SectionalScreen

/// A screen, or the steps of a script, as they are now.
@MainActor
struct Capture {
  private(set) var recording: Recording = Recording()
  let graphics: (any InspectableGraphics)?
  private let screen: Screen
  /// What each step of a script showed. Empty for a whole screen.
  private var scenes: [ScreenScene] = []

  init(_ original: Screen, playing script: ScreenScript?) throws {
    graphics = original.metrics as? any InspectableGraphics
    // Measuring everything would change the estimates of a screen that its owner goes on to use.
    screen = script == nil ? try original.copy(environment: original.environment, metrics: original.metrics) : original
    if let script {
      try original.play(script) { step in
        guard let title = step.command.title else { return }
        recording.steps.append(Recording.Step(title: title, viewportOf: original))
        scenes.append(original.scene())
      }
    } else {
      recording.steps = [Recording.Step(whole: screen)]
    }
    let text = recording.steps.flatMap(\.elements).compactMap(\.text).joined(separator: " ")
    recording.fonts = graphics?.fontNames(for: text) ?? ["monospace"]
  }

  var isScript: Bool { !scenes.isEmpty }

  /// The picture of a step, and its top left corner in the step's coordinates.
  ///
  /// Of a long screen it shows eight viewports: the first, unless a frame that matters lies beyond them.
  func scene(ofStep index: Int, showing frame: Rect? = nil) -> (scene: ScreenScene, origin: Point) {
    guard !isScript else { return (scenes[index], .zero) }
    let (whole, axis, environment) = (
      screen.fullBounds(), screen.collection.settings.axis, screen.environment.sanitized
    )
    var (origin, size) = (whole.origin, whole.size)
    size[axis] = min(size[axis], environment.size[axis] * 8, 30_000 / environment.scale)
    if axis == .horizontal, environment.direction == .rightToLeft { origin.x = whole.maxX - size.width }
    if let frame, !frame.intersects(Rect(origin: origin, size: size)) {
      origin[axis] = frame.origin[axis] - size[axis] / 4
    }
    return (screen.scene(of: Rect(origin: origin, size: size)), origin)
  }

  /// For a snapshot with no pictures: its frames drawn as boxes, the screen now, and the two frames of all that changed.
  func sketches(ofStep index: Int, old: Recording.Step, difference: StepDifference) -> [ScreenScene] {
    let (new, origin) = scene(ofStep: index, showing: difference.newFrames.first ?? difference.oldFrames.first)
    func placed(_ frame: Rect) -> Rect? {
      let moved = frame.offsetBy(dx: -origin.x, dy: -origin.y)
      return moved.intersects(Rect(size: new.size)) ? moved : nil
    }
    var (before, marked) = (new, new)
    before.background = RGBA(0xFFFFFF)
    before.layers = old.elements.compactMap { element in
      placed(element.frame).map { frame in
        let label = TextBlock(
          element.text ?? element.name ?? "", style: .footnote, color: .black,
          lineLimit: (frame.height / 18).asCount(in: 1...99))
        let box = label.padding(Insets(vertical: 0, horizontal: 6)).background(ThemeColor(RGBA(0x808080, alpha: 0.12)))
        return ScreenScene.Layer(box.border(ThemeColor(0x808080), width: 0.5), in: frame, screen.metrics)
      }
    }
    for index in marked.layers.indices { marked.layers[index].opacity *= 0.4 }
    marked.layers += difference.oldFrames.compactMap(placed).map { ScreenScene.Layer(outlining: $0, in: .fault) }
    marked.layers += difference.newFrames.compactMap(placed).map {
      ScreenScene.Layer(outlining: $0, in: RGBA(0x009E3A))
    }
    return [before, new, marked]
  }
}
