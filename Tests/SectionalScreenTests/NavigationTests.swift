import SectionalTesting
import Testing

@testable import SectionalScreen

@MainActor @Suite struct NavigationTests {
  private func numbers() -> Screen {
    Screen(metrics: MonospaceMetrics()) {
      ListSection(id: "s", items: Array(0..<5)) { _ in Box().size(height: 20) }.reorderable()
    }
  }

  @Test(arguments: ReadingDirection.allCases) func aPageSlidesInAndItsBackButtonReturns(direction: ReadingDirection)
    throws
  {
    let host = TestHost(direction: direction) { boxes(0..<10) }
    _ = host.screen.scene()
    try host.screen.open(Screen(metrics: MonospaceMetrics()) { NavigationBar("Detail") })
    let positions = host.runFrames { abs(host.screen.scene().layers.last?.frame.x ?? .nan) }
    #expect(positions.first == 300)
    #expect(positions.last == 0)
    #expect(positions == positions.sorted(by: >))

    #expect(host.screen.tap("back"))
    #expect(!host.screen.canGoBack)
  }

  @Test func theAppsCallbacksGoAlongAndTheHostTakesNone() throws {
    let host = TestHost(settings: CollectionSettings(selection: .single)) { boxes(0..<3) }
    var log: [String] = []
    host.collection.onMove = { log.append("move \($0.item.id)") }
    host.screen.onNavigate = { log.append("navigate") }
    try host.screen.open(numbers())
    try host.screen.play(ScreenScript([ScreenScript.Step(.drag(ItemKey(0), onto: ItemKey(1)))]))
    host.press(.escape)
    #expect(log == ["navigate", "move 0", "navigate"])
    #expect(host.navigations == 2)
    #expect(host.collection.onNeedsDisplay == nil)
  }

  @Test func aScreenItsPagesAndItsCellsAreFreed() throws {
    weak var screen: Screen?
    weak var first: CollectionView?
    weak var cell: AnyObject?
    do {
      let host = TestHost {
        SectionalScreenTests.cell("c", PickerControl(value: "a", options: ["a"], style: .menu).id("p"))
      }
      host.screen.tap("p")
      screen = host.screen
      first = host.collection
      cell = host.collection.cell(for: "c")
      try host.screen.open(numbers())
      weak let second = host.collection
      host.screen.goBack()
      #expect(second == nil)
      host.screen.tap("p")
    }
    #expect(screen == nil)
    #expect(first == nil)
    #expect(cell == nil)
  }

  @Test func aScriptKeepsNoSnapshotOfItsSteps() throws {
    final class Token: Sendable {}
    weak var earliest: Token?
    var isFreed = false
    let screen = Screen(metrics: MonospaceMetrics())
    func show() {
      let token = Token()
      earliest = earliest ?? (isFreed ? nil : token)
      screen.collection.apply { ListSection(id: "s", items: [1]) { _ in withExtendedLifetime(token) { Box() } } }
    }
    show()
    try screen.play(ScreenScript(Array(repeating: ScreenScript.Step(.tap(ItemKey(1))), count: 5))) { _ in
      isFreed = isFreed || earliest == nil
      show()
    }
    #expect(isFreed)
  }
}
