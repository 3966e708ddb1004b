import Observation
import SectionalScreen
import Testing

@MainActor @Observable private final class Model {
  struct Book: Identifiable { let id: Int }
  enum Place { case shop, basket }

  var book: Book?
  var failure: String?
  var place = Place.shop
  var count = 0
  var name = "Notes"
  var focused: Int?
  var numbers = Array(50..<100)
  @ObservationIgnored var log: [String] = []
}

@MainActor private func plain(_ title: String) -> Screen {
  Screen(title: title, metrics: MonospaceMetrics()) { boxes(0..<20) }
}

@MainActor @Suite struct PresentingTests {
  private let model = Model()

  @Test func aSheetFollowsItsModelBothWays() throws {
    let screen = plain("List").sheet(item: Bindable(model).book) { plain("Book \($0.id)") }
    var titles: [String?] = []
    for book in [1, 2, nil, 3] {
      model.book = book.map(Model.Book.init)
      screen.settle()
      titles.append(screen.title)
    }
    #expect(titles == ["Book 1", "Book 2", "List", "Book 3"])
    try screen.open(plain("Author"))
    screen.send(.key(KeyPress(.escape)))
    #expect(model.book?.id == 3)
    screen.send(.key(KeyPress(.escape)))
    #expect(model.book == nil)
    #expect(!screen.canGoBack)
  }

  @Test func anAlertFollowsItsModelWhileItsScreenIsCovered() throws {
    let screen = plain("List").alert("Failed", message: Bindable(model).failure)
    try screen.open(plain("Detail"))
    model.failure = "No network"
    screen.settle()
    #expect(screen.question == "Failed")
    #expect(!screen.tap("cancel"))
    screen.tap("confirm")
    #expect(model.failure == nil)

    model.failure = "Again"
    screen.settle()
    model.failure = nil
    screen.settle()
    #expect(screen.question == nil)
  }

  @Test func tabsFollowTheirModelAndMakeEachScreenOnce() throws {
    let root = plain("Sign in")
    let tabs = Screen(metrics: MonospaceMetrics()) { [model] in
      TabBar(selection: Bindable(model).place) {
        TabPage("Shop", id: Model.Place.shop) {
          model.log.append("made")
          return plain("Shop")
        }
        TabPage("Basket", id: Model.Place.basket) { plain("Basket") }.badge(model.count)
      }
    }
    try root.open(tabs, as: .root)
    root.settle()
    #expect(root.title == "Shop")
    root.tap(Model.Place.basket)
    #expect(model.place == .basket)
    #expect(root.title == "Basket")
    model.place = .shop
    model.count = 3
    root.settle()
    #expect(root.title == "Shop")
    #expect(root.report().elements.last?.text == "Shop Basket 3")
    #expect(model.log == ["made"])
  }

  @Test func aSidebarOpensTheDestinationOfItsSelection() {
    let screen = Screen(
      environment: LayoutEnvironment(size: Size(width: 800, height: 400)), metrics: MonospaceMetrics()
    ) {
      boxes(0..<3).selection(.single).destination { plain("Folder \($0)") }
    }.sidebar(width: 180)
    screen.theme = .desktop
    screen.settle()
    #expect(screen.title == "Folder 0")
    screen.tap(at: at(50, 75))
    #expect(screen.title == "Folder 1")
    screen.send(.key(KeyPress(.down)))
    #expect(screen.title == "Folder 2")
    #expect(screen.collection.environment.size.width == 619)
  }

  @Test(arguments: [400.0, 900]) func aDestinationKeepsItsOwnHandlerAtAnyWidth(width: Double) throws {
    let list = plain("List")
    let detail = Screen(metrics: MonospaceMetrics()) {
      cell("text", TextBlock(spans: [TextSpan("go", link: TextLink("here"))]))
    }
    list.environment.size.width = width
    list.splitWidth = 720
    list.onEvent = { [model] _, _ in model.log.append("list") }
    detail.onEvent = { [model] _, _ in model.log.append("detail") }
    try list.open(detail)
    detail.tap(at: at(4, 8))
    #expect(model.log == ["detail"])
  }

  @Test func aTaskRunsWhileItsScreenShows() async throws {
    let (events, report) = AsyncStream.makeStream(of: String.self)
    let list = plain("List")
    let detail = plain("Detail").task {
      report.yield("start")
      try? await Task.sleep(for: .seconds(1000))
      report.yield("end")
    }
    try list.open(detail)
    list.settle()
    var seen = events.makeAsyncIterator()
    #expect(await seen.next() == "start")
    list.goBack()
    #expect(await seen.next() == "end")
  }

  @Test func aTimerAndAnAppearanceFollowTheFront() throws {
    let screen = plain("List").onAppear { [model] in model.log.append("appear") }.every(.seconds(1)) { [model] in
      model.count += 1
    }
    screen.wait(.seconds(2))
    try screen.open(plain("Sheet"), as: .sheet)
    screen.wait(.seconds(5))
    screen.goBack()
    screen.wait(.seconds(1))
    #expect(model.count == 3)
    #expect(model.log == ["appear", "appear"])
  }

  @Test func olderItemsComeWithNoJump() async throws {
    let (loads, report) = AsyncStream.makeStream(of: Void.self)
    let host = TestHost { [model] in boxes(model.numbers) }
    host.animates = false
    host.screen.onNearStart { [model] in
      model.numbers.insert(contentsOf: 0..<50, at: 0)
      report.yield()
    }
    host.screen.settle()
    for await _ in loads { break }
    host.screen.settle()
    #expect(model.numbers.count == 100)
    #expect(host.top(50) == 0)
  }

  @Test func theFocusFollowsItsModelBothWays() {
    let host = TestHost { [model] in
      ListSection(id: "fields", items: [1, 2]) { number in
        TextFieldControl(text: Bindable(model).name).focused(Bindable(model).focused, equals: number).id("f\(number)")
      }
    }
    func frame() {
      host.screen.advance(to: 0)
      _ = host.screen.scene()
    }
    frame()
    model.focused = 2
    frame()
    host.type("x")
    #expect(model.name == "x")
    host.press(.tab, modifiers: .shift)
    #expect(model.focused == 1)
    model.focused = nil
    frame()
    #expect(host.screen.textEditing == nil)
  }

  @Test func aChangeWithoutAnimationShowsAtOnce() throws {
    let host = TestHost { [model] in boxes(model.numbers) }
    _ = host.screen.scene()
    try host.screen.withoutAnimation {
      model.numbers.removeFirst()
      try host.screen.open(plain("Sheet"), as: .sheet)
    }
    #expect(!host.screen.isAnimating)
    host.screen.goBack()
    #expect(host.screen.isAnimating)
  }

  @Test func aSheetRisesAndThenShowsWhatAFreshPictureDoes() throws {
    let host = TestHost { boxes(0..<5) }
    _ = host.screen.scene()
    try host.screen.open(plain("Sheet"), as: .sheet)
    let tops = host.runFrames { host.screen.scene().layers.first { $0.roundedClip != nil }?.frame.y ?? -1 }
    #expect(tops.first == 200)
    #expect(tops.last == 10)
    #expect(tops == tops.sorted(by: >))
  }

  @Test func aToastAndAMenuRunTheirClosures() {
    let host = TestHost { [model] in
      cell("c", ButtonLabel("More").menu { MenuItem("Count") { model.count += 1 } }.id("more"))
    }
    host.screen.tap("more")
    host.screen.tap("Count")
    host.screen.show(Toast("Counted", buttonTitle: "Undo")) { [model] in model.count -= 10 }
    // An app's own snapshot does not take the toast away.
    host.collection.apply(Snapshot())
    host.screen.tap("toast-button")
    #expect(model.count == -9)
    #expect(host.collection.snapshot.sections.isEmpty)
  }

  @Test func aScreenThatIsFreedFreesThoseThatItHasOpened() throws {
    weak var opened: Screen?
    do {
      let (list, detail) = (plain("List"), plain("Detail"))
      try list.open(detail, as: .sheet)
      opened = detail
    }
    #expect(opened == nil)
  }

  @Test func aKeyBeforeASheetsFirstFrameReachesItsField() {
    let host = TestHost { boxes(0..<3) }
    host.screen.sheet(item: Bindable(model).book) { [model] _ in
      Screen(metrics: MonospaceMetrics()) {
        cell("form", TextFieldControl(text: Bindable(model).name).focused(Bindable(model).focused, equals: 1))
      }
    }
    (model.book, model.focused) = (Model.Book(id: 1), 1)
    host.type("ab")
    #expect(model.name == "ab")
  }

  @Test(arguments: [true, false]) func aDesktopsSheetHasOneHeader(hasOwn: Bool) throws {
    let host = TestHost { boxes(0..<3) }
    host.screen.theme = .desktop
    let sheet = Screen(title: "Edit", metrics: MonospaceMetrics()) {
      if hasOwn { NavigationBar() }
      boxes(0..<3)
    }
    try host.screen.open(sheet, as: .sheet)
    host.screen.settle()
    #expect(host.collection.visibleBars.count == 1)
  }

  @Test func aTapGoesToWhatWasPressedEvenIfTheListHasMoved() throws {
    let host = TestHost { [model] in boxes(model.numbers).onSelect { model.log.append("\($0)") } }
    host.animates = false
    host.screen.settle()
    let point = at(100, try #require(host.top(51)) + 5)
    host.send(.pointerDown(point))
    model.numbers.swapAt(1, 2)
    host.screen.settle()
    host.send(.pointerUp(point))
    #expect(model.log == ["51"])
  }

  @Test func aQuestionThatNoFrameHasShownTakesNoTap() throws {
    let host = TestHost { boxes(0..<3) }
    host.screen.confirm(Confirmation("Delete?")) { [model] in model.count += 1 }
    let corner = try #require(host.screen.openMenu).frame.origin
    let button = try #require(host.screen.target(ItemKey("confirm"))).node.frame.offsetBy(dx: corner.x, dy: corner.y)
    host.screen.tap(at: button.center)
    #expect(host.screen.question != nil)
    _ = host.screen.scene()
    host.screen.tap(at: button.center)
    #expect(model.count == 1)
  }
}
