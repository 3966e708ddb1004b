import SectionalScripting

/// A screen, or the steps of a script, as they are now.
@MainActor
struct Capture {
  private static var greatestPictureCount: Double { 1000 }

  private let metrics: any ContentMetrics
  private(set) var recording: Recording = Recording()
  let graphics: (any InspectableGraphics)?
  /// For each step of a whole screen, a copy that shows it.
  private var screens: [Screen] = []
  /// What each step of a script showed.
  private var scenes: [ScreenScene] = []
  let isScript: Bool

  init(_ original: Screen, playing script: ScreenScript?) throws {
    graphics = original.metrics as? any InspectableGraphics
    isScript = script != nil
    metrics = original.metrics
    var describer = ElementDescriber(graphics: graphics)
    if let script {
      try original.play(script) { step in
        guard let title = step.command.title else { return }
        recording.steps.append(Recording.Step(title: title, viewportOf: original, describer: &describer))
        // A state may hold another secret by the end.
        recording.steps[recording.steps.count - 1].hide(original.secretMask)
        scenes.append(original.scene())
      }
    } else {
      original.followModels()
      // Measuring everything would change the estimates of a screen that its owner goes on to use.
      screens = [try original.copy(environment: original.environment, metrics: metrics)]
      try screens[0].requireLoadedData()
      if original.collection.snapshot.itemCount != original.collection.shownSnapshot.itemCount {
        screens.append(try original.copy(environment: original.environment, metrics: metrics))
        _ = screens[1].collection.expandAll()
      }
      recording.steps = zip(["screen", "with every row expanded"], screens).map {
        Recording.Step(title: $0, whole: $1, describer: &describer)
      }
      for pane in original.activePanes.dropFirst() {
        screens.append(try pane.copy(environment: original.environment, metrics: metrics))
        recording.steps.append(
          Recording.Step(title: "the pane beside it", whole: screens[screens.count - 1], describer: &describer))
      }
      // A copy lacks the handlers that an app has set.
      recording.steps[0].facts += describer.behavior(of: original) + describer.unshownPlaceholders(of: screens[0])
    }
    let secrets = original.secretMask
    for index in recording.steps.indices { recording.steps[index].hide(secrets) }
  }

  /// The fonts that some steps are set in.
  func fonts(ofSteps steps: some Sequence<Recording.Step>) -> [String] {
    graphics?.fontNames(for: steps.flatMap(\.elements).compactMap(\.text).joined(separator: " ")) ?? ["monospace"]
  }

  /// The pictures that together show all of a step, each made when it is asked for.
  ///
  /// The content is cut into lengths of eight viewports, and each carousel that reaches out of it follows at full length.
  func pictures(ofStep index: Int) throws(ScreenError) -> [(origin: Point, scene: () -> ScreenScene)] {
    guard !isScript else { return [(.zero, { scenes[index] })] }
    let screen = screens[index]
    let (whole, collection) = (screen.fullBounds(), screen.collection)
    let across = collection.settings.axis.flipped
    let carousels = Dictionary(
      grouping: collection.allPlacements().filter { $0.path.itemPath != nil }, by: \.path.section
    )
    .filter { collection.greatestCarouselOffset(ofSection: collection.shownSnapshot.sections[$0.key].id) ?? 0 > 0 }
    .sorted { $0.key < $1.key }.map { $0.value.map(\.frame).bounds }
    let areas = [(whole, across.flipped)] + carousels.map { ($0, across) }
    guard
      areas.reduce(0, { $0 + $1.0.size[$1.1] / pictureLength(along: $1.1, of: screen) }) <= Self.greatestPictureCount
    else {
      throw ScreenError(
        "the screen takes more pictures than the limit of \(Self.greatestPictureCount.recorded); test it without pictures"
      )
    }
    return areas.flatMap { pieces(of: $0, along: $1, of: screen) }.map { area in
      (area.origin, { screen.scene(of: area) })
    }
  }

  private func pictureLength(along axis: ScrollAxis, of screen: Screen) -> Double {
    let environment = screen.environment.sanitized
    return max(1, min(environment.size[axis] * 8, 30_000 / environment.scale))
  }

  private func pieces(of area: Rect, along axis: ScrollAxis, of screen: Screen) -> [Rect] {
    let length = pictureLength(along: axis, of: screen)
    return stride(from: 0, to: max(area.size[axis] - 1e-3, 1e-3), by: length).map { start in
      var (origin, size) = (area.origin, area.size)
      origin[axis] += start
      size[axis] = min(length, area.size[axis] - start)
      let piece = Rect(origin: origin, size: size)
      return axis == .horizontal && screen.environment.direction == .rightToLeft ? piece.mirrored(in: area) : piece
    }
  }

  /// The picture of the part of a step around a frame, and its top left corner in the step's coordinates.
  private func scene(ofStep index: Int, showing frame: Rect?) -> (scene: ScreenScene, origin: Point) {
    guard !isScript else { return (scenes[index], .zero) }
    let screen = screens[index]
    let axis = screen.collection.settings.axis
    let all = pieces(of: screen.fullBounds(), along: axis, of: screen)
    var area = all.first { frame?.intersects($0) ?? true } ?? all[0]
    if let frame, !frame.intersects(area) { area = Rect(center: frame.center, size: screen.environment.sanitized.size) }
    return (screen.scene(of: area), area.origin)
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
        return ScreenScene.Layer(box.border(ThemeColor(0x808080), width: 0.5), in: frame, metrics)
      }
    }
    let veil = DisplayList([.fill(Rect(size: new.size), .zero, new.background.opacity(0.6))])
    marked.layers.append(ScreenScene.Layer(frame: Rect(size: new.size), list: veil))
    marked.layers += difference.oldFrames.compactMap(placed).map { ScreenScene.Layer(outlining: $0, in: .fault) }
    marked.layers += difference.newFrames.compactMap(placed).map {
      ScreenScene.Layer(outlining: $0, in: RGBA(0x009E3A))
    }
    return [before, new, marked]
  }
}

extension [Rect] {
  /// The least rectangle around them all.
  fileprivate var bounds: Rect {
    let (x, y) = (map(\.x).min() ?? 0, map(\.y).min() ?? 0)
    return Rect(x: x, y: y, width: (map(\.maxX).max() ?? 0) - x, height: (map(\.maxY).max() ?? 0) - y)
  }
}
