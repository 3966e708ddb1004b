import Observation
import Sectional
import SectionalTesting
import Testing

/// Counts the bytes of text that are measured.
private final class CountingMetrics: ContentMetrics {
  private let base = MonospaceMetrics()
  var byteCount = 0
  let grid: Size? = nil

  func size(of paragraph: Paragraph) -> Size {
    byteCount += paragraph.text.utf8.count
    return base.size(of: paragraph)
  }

  func size(ofImage source: String) -> Size? { nil }
}

@MainActor @Observable private final class Model {
  var text = (0..<600).map { "Line \($0) " + String(repeating: "word ", count: $0 * 7 % 40) }.joined(separator: "\n")
}

@MainActor @Suite struct LongTextTests {
  private let model = Model()
  private let host = TestHost()
  private let metrics = CountingMetrics()

  private func screen(anchor: CollectionSettings.RestingEdge = .start) -> Screen {
    var settings = CollectionSettings()
    settings.anchor = anchor
    let screen = Screen(
      settings: settings, environment: LayoutEnvironment(size: Size(width: 300, height: 400)), metrics: metrics
    ) { [model] in
      ListSection(id: "text", items: [0]) { _ in TextBlock(model.text) }
      ListSection(id: "rest", items: Array(0..<(anchor == .end ? 0 : 40))) { TextBlock("Row \($0)") }
    }
    screen.host = host
    return screen
  }

  @Test func onlyWhatIsNearTheViewportIsSet() {
    #expect(screen().shownTexts.first?.text == "Line 0 ")
    #expect(metrics.byteCount < model.text.utf8.count / 5)
  }

  @Test(arguments: 0..<4) func scrollingNeverJumps(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    let screen = screen()
    let isDownward = seed.isMultiple(of: 2)
    if !isDownward { screen.collection.scroll(toEdge: .end) }
    for _ in 0..<40 {
      let (before, distance) = (screen.shownTexts, Double(random.integer(20...200)) * (isDownward ? 1 : -1))
      screen.collection.scroll(by: distance)
      let after = screen.shownTexts
      let moves = before.compactMap { old in after.first { $0.text == old.text }.map { old.frame.y - $0.frame.y } }
      try #require(!moves.isEmpty && moves.allSatisfy { abs($0 - distance) < 0.7 }, "\(distance): \(moves)")
    }
  }

  @Test func aStreamKeepsItsLastLineInViewAtASteadyCost() throws {
    let screen = screen(anchor: .end)
    _ = screen.scene()
    for number in 0..<60 {
      metrics.byteCount = 0
      model.text += (number.isMultiple(of: 9) ? "\n" : " ") + "new\(number)"
      screen.advance(to: Double(number))
      let last = try #require(screen.shownTexts.last)
      #expect(last.text.hasSuffix("new\(number)") && abs(last.frame.maxY - 400) < 1)
      #expect(metrics.byteCount < model.text.utf8.count / 5)
    }
  }

  @Test func setInLinesItIsAsTallAsInOnePiece() {
    let whole = MonospaceMetrics().size(of: Paragraph(model.text, font: TextFont().resolved(for: .l), width: 300))
    let screen = screen()
    _ = screen.scene()
    _ = screen.fullBounds()
    #expect(abs((screen.collection.frame(of: 0)?.height ?? 0) - whole.height) < 0.5)
  }
}
