#if XML
  import Observation
  import Sectional
  import Testing

  @MainActor @Observable private final class Model {
    var html = "<p>one two</p><ul><li>three</li></ul><pre>\tfour</pre><table><tr><th>a<th>b</table>"
    @ObservationIgnored var copies: [String] = []
  }

  /// In a terminal's metrics a letter is 8 by 16 points, and a blank line parts two blocks.
  @MainActor @Suite struct SelectionTests {
    private let model = Model()

    private func screen(metrics: any ContentMetrics = MonospaceMetrics.terminal, isSelectable: Bool = true) -> Screen {
      let screen = Screen(environment: LayoutEnvironment(size: Size(width: 320, height: 320)), metrics: metrics) {
        [model] in
        ListSection(id: "text", items: [0]) { _ in TextBlock(html: model.html).selectable(isSelectable) }
        ListSection(id: "rest", items: Array(0..<50)) { TextBlock("Row \($0)") }
      }
      screen.theme = .desktop
      screen.onEvent = { [model] in if $0 == "copy" { model.copies.append($1.text ?? "") } }
      return screen
    }

    private func drag(on screen: Screen, from start: Point, to end: Point) {
      screen.send(.pointerDown(start))
      screen.send(.pointerMoved(end))
      screen.send(.pointerUp(end))
    }

    private func copy(on screen: Screen) -> String? {
      model.copies = []
      screen.send(.key(KeyPress(.character("c"), modifiers: .control)))
      return model.copies.last
    }

    @Test(arguments: [true, false]) func aDragSelectsAcrossBlocksInEitherDirection(isForward: Bool) {
      let (screen, a, b) = (screen(), Point(x: 33, y: 8), Point(x: 41, y: 40))
      drag(on: screen, from: isForward ? a : b, to: isForward ? b : a)
      #expect(copy(on: screen) == "two\n\n• thr")
    }

    @Test func aSelectionTakesTheKeysFromAField() {
      let screen = Screen(metrics: MonospaceMetrics.terminal) { [model] in
        ListSection(id: "text", items: [0]) { _ in TextBlock("one two").selectable() }
        ListSection(id: "form", items: ["field"]) { _ in TextFieldControl(text: Bindable(model).html) }
      }
      screen.onEvent = { [model] in model.copies.append($1.text ?? "") }
      screen.send(.key(KeyPress(.tab)))
      #expect(screen.textEditing != nil)
      drag(on: screen, from: Point(x: 1, y: 8), to: Point(x: 25, y: 8))
      #expect(copy(on: screen) == "one")
    }

    @Test(arguments: [(1, nil), (2, "two"), (3, "one two")]) func clicksSelectAWordAndAParagraph(
      count: Int, text: String?
    ) {
      let screen = screen()
      for _ in 0..<count { screen.tap(at: Point(x: 54, y: 8)) }
      #expect(copy(on: screen) == text)
    }

    @Test func allOfItIsCopiedAsPlainText() {
      let screen = screen()
      screen.tap(at: Point(x: 4, y: 8))
      screen.send(.key(KeyPress(.character("a"), modifiers: .control)))
      #expect(copy(on: screen) == "one two\n\n• three\n\n\tfour\n\na\tb")
      screen.send(.key(KeyPress(.escape)))
      #expect(copy(on: screen) == nil)
    }

    @Test func textIsNotSelectableUnlessItSaysSo() {
      let screen = screen(isSelectable: false)
      drag(on: screen, from: Point(x: 1, y: 8), to: Point(x: 40, y: 8))
      #expect(copy(on: screen) == nil)
    }

    @Test func itOutlastsScrollingAndAppendingButNotOtherWords() {
      let screen = screen()
      drag(on: screen, from: Point(x: 1, y: 8), to: Point(x: 24, y: 8))
      screen.collection.scroll(toEdge: .end)
      model.html += "<p>five</p>"
      screen.settle()
      #expect(copy(on: screen) == "one")
      model.html = "<p>six seven</p><p>eight</p>"
      screen.settle()
      #expect(copy(on: screen) == nil)
    }

    @Test(arguments: [InputEvent.Button.secondary, .finger]) func aMenuCopiesTheWordUnderThePointer(
      button: InputEvent.Button
    ) {
      let screen = screen()
      screen.send(.pointerDown(Point(x: 4, y: 8), button))
      for time in [0.0, 1] { screen.advance(to: time) }
      screen.send(.pointerUp(Point(x: 4, y: 8)), at: 1)
      screen.tap("Copy")
      #expect(model.copies == ["one"])
    }

    @Test(arguments: [ReadingDirection.leftToRight, .rightToLeft]) func wideCodeScrollsSideways(
      direction: ReadingDirection
    ) throws {
      model.html = "<pre>\(String(repeating: "x", count: 60))</pre>"
      let screen = screen()
      screen.environment.direction = direction
      #expect(screen.shownTexts.first?.frame.x == 16)
      screen.send(.wheel(notches: Point(x: 100, y: 0), at: Point(x: 100, y: 8)))
      #expect(screen.shownTexts.first?.frame.maxX == 304)
      for key in [KeyPress.Key.tab, .left] { screen.send(.key(KeyPress(key))) }
      #expect(screen.shownTexts.first?.frame.maxX == 352)
    }

    #if Graphics
      /// The Hebrew word runs from right to left, so its first letter is at its right end.
      @Test func mixedDirectionsAreSelectedInTheOrderOfReading() throws {
        model.html = "abc אבג"
        let screen = screen(metrics: Screen.defaultMetrics())
        let run = try #require(
          screen.scene().layers.flatMap(\.list.commands).lazy.compactMap {
            if case .text(let run) = $0 { run } else { nil }
          }.first)
        let end = screen.metrics.size(of: run.paragraph).width
        drag(on: screen, from: Point(x: 0, y: 8), to: Point(x: end - 8, y: 8))
        #expect(copy(on: screen) == "abc א")
      }
    #endif
  }
#endif
