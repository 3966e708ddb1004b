import SectionalScreen
import Testing

@MainActor @Suite struct PaneTests {
  private func screen(_ title: String, width: Double = 800) -> Screen {
    Screen(
      title: title, environment: LayoutEnvironment(size: Size(width: width, height: 400)), metrics: MonospaceMetrics()
    ) {
      boxes(0..<3)
    }
  }

  @Test func openedScreensMoveBetweenThePaneAndTheStackWithNoWindow() throws {
    let (list, first, second) = (screen("List"), screen("First"), screen("Second"))
    list.splitWidth = 720
    try list.open(first)
    try first.open(second)
    #expect([list.title, list.detail?.title] == ["List", "Second"])

    list.environment.size.width = 400
    #expect([list.title, list.detail?.title] == ["Second", nil])
    list.goBack()
    #expect(list.title == "First")

    list.environment.size.width = 720
    #expect([list.title, list.detail?.title] == ["List", "First"])
    #expect(first.goBack())
    #expect(list.detail == nil)
  }

  @Test func withNoSplitWidthThereIsOnePane() throws {
    let list = screen("List", width: 2000)
    try list.open(screen("First"))
    #expect([list.title, list.detail?.title] == ["First", nil])
  }

  @Test func questionsTakeTurns() {
    let (screen, titles) = (screen("List"), ["One?", "Two?"])
    var agreed: [String] = []
    for title in titles { screen.confirm(Confirmation(title)) { agreed.append(title) } }
    #expect(screen.question == "One?")
    screen.tap("cancel")
    #expect(screen.question == "Two?")
    screen.tap("confirm")
    #expect(agreed == ["Two?"])
  }
}
