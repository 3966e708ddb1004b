@_exported import SectionalScripting

/// A host with no display, whose clock a test turns.
@MainActor
final class TestHost: ScreenHost {
  let screen: Screen
  var animates = true
  private(set) var time = 0.0
  private(set) var navigations = 0

  /// A screen of 300 by 200 points.
  init(
    settings: CollectionSettings = CollectionSettings(), direction: ReadingDirection = .leftToRight,
    @SectionBuilder _ sections: @escaping @MainActor () -> [AnySection]
  ) {
    screen = Screen(
      settings: settings, environment: LayoutEnvironment(size: Size(width: 300, height: 200), direction: direction),
      metrics: MonospaceMetrics(), sections: sections)
    screen.host = self
  }

  var collection: CollectionView { screen.collection }

  func setNeedsFrame() {}
  func screenDidNavigate(_ screen: Screen) { navigations += 1 }

  func wait(_ seconds: Double) { time += seconds }

  @discardableResult func send(_ event: InputEvent) -> Bool { screen.send(event, at: time) }

  @discardableResult func press(_ keys: KeyPress.Key..., modifiers: KeyPress.Modifiers = []) -> Bool {
    keys.map { send(.key(KeyPress($0, modifiers: modifiers))) }.last ?? false
  }

  func type(_ text: String) { for character in text { press(character == " " ? .space : .character(character)) } }

  /// Moves the pointer in ten steps, and leaves it down.
  func drag(from start: Point, to end: Point, in seconds: Double = 0.1, button: InputEvent.Button = .primary) {
    send(.pointerDown(start, button))
    move(from: start, to: end, in: seconds)
  }

  func move(from start: Point, to end: Point, in seconds: Double = 0.1) {
    for step in 1...10 {
      time += seconds / 10
      send(
        .pointerMoved(
          Point(x: start.x + (end.x - start.x) * Double(step) / 10, y: start.y + (end.y - start.y) * Double(step) / 10))
      )
    }
  }

  /// Shows frames until nothing moves, and returns something about each.
  @discardableResult
  func runFrames<Value>(reading read: () -> Value = { 0 }) -> [Value] {
    var values: [Value] = []
    while screen.isAnimating, values.count < 1000 {
      time += 1 / 60
      screen.advance(to: time)
      values.append(read())
    }
    return values
  }

  func part(_ id: String) -> LayoutReport.Part? {
    screen.report(includingHidden: true).elements.flatMap(\.parts).first { $0.id == id }
  }

  /// Where an item's top shows in the viewport.
  func top(_ id: Int) -> Double? {
    collection.visibleElements.first {
      $0.placement.path == collection.shownSnapshot.path(of: id).map { ElementPath($0) }
    }?.frame.y
  }
}

/// Rows that are 50 high, known by their numbers.
@MainActor func boxes(_ numbers: some Sequence<Int>, id: String = "boxes") -> ListSection<Int> {
  ListSection(id: id, items: Array(numbers)) { _ in Box().size(height: 50) }.layout(.column(length: .absolute(50)))
}

/// A section of one cell.
@MainActor func cell(_ id: String = "cell", _ content: any CellContent) -> ListSection<String> {
  ListSection(id: id + "-section", items: [id]) { _ in content }
}

func at(_ x: Double, _ y: Double) -> Point { Point(x: x, y: y) }
