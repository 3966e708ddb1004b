import Sectional
import Testing

@testable import Examples

/// The examples, measured with the terminal's metrics on a screen 390 points wide.
@MainActor @Suite struct ExampleTests {
  private func run(_ name: String) throws -> Screen {
    let screen = Screen(metrics: MonospaceMetrics.terminal)
    try #require(Example.all.first { $0.name == name }).run(screen.collection)
    return screen
  }

  private func frames(_ name: String, _ role: ElementRole = .cell) throws -> [[Double]] {
    try run(name).report(includingHidden: true).elements.filter { $0.role == role }.map {
      [$0.frame.x, $0.frame.y, $0.frame.width, $0.frame.height]
    }
  }

  @Test func colorGrid() throws {
    #expect(try frames("color-grid").suffix(2) == [[195, 195, 195, 195], [0, 390, 195, 195]])
  }
  @Test func dynamicText() throws {
    #expect(try frames("dynamic-text").prefix(3) == [[0, 0, 390, 48], [0, 48, 390, 80], [0, 128, 195, 195]])
  }
  @Test func photos() throws { #expect(try frames("photos")[1] == [200, 16, 174, 154.5]) }
  @Test func palettes() throws {
    #expect(try frames("palettes").prefix(2) == [[16, 32, 358, 48], [16, 80, 358, 48]])
  }
  @Test func tags() throws {
    #expect(
      try frames("tags").prefix(4).map { Array($0.prefix(3)) } == [
        [16, 16, 72], [104, 16, 120], [240, 16, 64], [16, 76, 184],
      ])
  }

  @Test func pinnedGrid() throws {
    #expect(try frames("pinned-grid")[3] == [203, 259, 187, 195])
    #expect(try frames("pinned-grid", .footer) == [[0, 665, 390, 48]])
  }

  @Test func tasksAreTickedOffByATap() throws {
    #expect(try frames("tasks", .header).map { $0[1] } == [22, 174])
    let screen = try run("tasks")
    screen.tap("Oil the bike")
    #expect(screen.collection.snapshot.item("Oil the bike", as: Chore.self)?.isDone == true)
  }

  @Test func staticTable() throws {
    #expect(try frames("static-table").map { $0[3] } == [48, 48, 44, 48])
    #expect(try run("static-table").report().elements.map(\.text) == ["Inbox 12", "Drafts", nil, "Archive"])
  }

  @Test func fittingHeight() throws {
    let collection = try run("fitting-height").collection
    #expect(
      collection.environment.size.height == 196 && collection.offsetRange == 0...0
        && collection.visibleElements.count == 6)
  }

  @Test func circleMakesRoomForTheNewItem() throws {
    #expect(try frames("circle").map { Array($0.prefix(2)) } == [[163, 16], [310, 163], [163, 310], [16, 163]])
    let collection = CollectionView()
    collection.onTransition = { _ in }
    showCircle(in: collection)
    let steps = try #require(collection.transition).steps
    #expect(
      steps.map { $0.startFrame != $0.end.frame } == [false, true, true, false]
        && steps.map(\.startOpacity) == [1, 1, 1, 0])
  }
}
