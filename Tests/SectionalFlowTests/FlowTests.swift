import SectionalFlow
import SectionalTesting
import Testing

private func boxes(_ sizes: (Double, Double)...) -> [SampleItem] {
  sizes.enumerated().map { SampleItem("i\($0)", width: $1.0, height: $1.1) }
}
private func blanks(_ count: Int) -> [SampleItem] { (0..<count).map { SampleItem("i\($0)") } }
private let screen = LayoutEnvironment(size: Size(width: 300, height: 400), scale: 2)

@MainActor @Suite struct FlowTests {
  private func fixed(_ width: Double, alignment: FlowLayout.LineAlignment = .justify) -> FlowLayout {
    FlowLayout(itemWidth: .absolute(width), itemHeight: .absolute(40), alignment: alignment)
  }

  @Test func aLastLineOfEqualItemsLinesUpWithFullOnes() {
    #expect(fixed(80).frames(of: blanks(5), environment: screen).map(\.x) == [0, 110, 220, 0, 110])
    #expect(fixed(80).frames(of: blanks(2), environment: screen).map(\.x) == [0, 110])
  }

  @Test func aMixedLastLineTakesTheLeastGap() {
    let frames = FlowLayout().frames(of: boxes((100, 20), (150, 60), (70, 20), (70, 30)), environment: screen)
    #expect(frames.map(\.x) == [0, 150, 0, 80])
    #expect(frames.map(\.y) == [20, 0, 75, 70])
  }

  @Test func anExactFitCounts() { #expect(fixed(145).frames(of: blanks(2), environment: screen).map(\.x) == [0, 155]) }

  @Test(arguments: [(200.0, 50.0), (340, -20), (100, 0)])
  func anItemIsCentredWhenOnlyOneFits(width: Double, x: Double) {
    #expect(fixed(width).frames(of: blanks(1), environment: screen).map(\.x) == [x])
  }

  @Test func originsSnapAndSizesDoNot() {
    let frames = FlowLayout(itemWidth: .absolute(200), itemHeight: .absolute(10.25), lineSpacing: 0).frames(
      of: blanks(4), environment: screen)
    #expect(frames.map(\.y) == [0, 10.5, 20.5, 31])
    #expect(frames.allSatisfy { $0.height == 10.25 })
  }

  @Test(arguments: [(FlowLayout.LineAlignment.leading, 0.0), (.center, 65), (.trailing, 130)])
  func alignmentsKeepTheGapFixed(alignment: FlowLayout.LineAlignment, x: Double) {
    #expect(fixed(80, alignment: alignment).frames(of: blanks(2), environment: screen).map(\.x) == [x, x + 90])
  }

  @Test func horizontalScrollingSwapsTheAxes() {
    let frames = fixed(80).frames(
      of: blanks(3), environment: LayoutEnvironment(size: Size(width: 300, height: 100)), axis: .horizontal)
    #expect(frames.map(\.origin) == [Point(x: 0, y: 0), Point(x: 0, y: 60), Point(x: 90, y: 0)])
  }

  @Test func columnsAndAspectRatioDecideTheSize() {
    #expect(
      FlowLayout.grid(columns: 2, aspectRatio: 2).frames(of: blanks(2), environment: screen)[1]
        == Rect(x: 155, y: 0, width: 145, height: 72.5))
    #expect(
      FlowLayout.grid(columns: .minimumWidth(60), spacing: 20).frames(of: blanks(5), environment: screen).map(\.x) == [
        0, 80, 160, 240, 0,
      ])
  }

  @Test func stretchedRowsTakeTheTallest() {
    #expect(
      FlowLayout.grid(columns: 2).frames(of: boxes((1, 40), (1, 70), (1, 30)), environment: screen).map(\.height) == [
        70, 70, 30,
      ])
  }

  @Test func masonryFillsTheShortestColumnAndHonoursSpans() {
    let items = [
      SampleItem("a", height: 100), SampleItem("b", height: 40), SampleItem("c", height: 20),
      SampleItem("d", height: 10, span: 2),
    ]
    let frames = MasonryLayout(columns: 2, spacing: 10).frames(of: items, environment: screen)
    #expect(
      frames.map(\.origin) == [Point(x: 0, y: 0), Point(x: 155, y: 0), Point(x: 155, y: 50), Point(x: 0, y: 110)])
    #expect(frames[3].width == 300)
  }

  @Test(arguments: 0..<60) func flowObeysTheLaws(seed: Int) {
    var random = SeededGenerator(seed: seed + 1000)
    let layout = FlowLayout(
      itemWidth: random.pick(.estimated(50), .absolute(random.length(20...250)), .fractionalWidth(0.3)),
      itemHeight: random.pick(
        .estimated(50), .estimated(10), .absolute(random.length(20...90)), .fractionalHeight(0.2)),
      lineSpacing: random.length(0...12), itemSpacing: random.length(0...12), insets: Insets(random.length(0...20)),
      alignment: random.pick(.justify, .justify, .leading, .center, .trailing),
      columns: random.pick(nil, nil, 3, .minimumWidth(90)),
      aspectRatio: random.pick(nil, nil, nil, 1.5), stretches: random.oneIn(3))
    #expect(LayoutLaws.violations(of: layout, seed: seed) == [])
  }

  @Test(arguments: 0..<30) func masonryObeysTheLaws(seed: Int) {
    var random = SeededGenerator(seed: seed + 1000)
    let layout = MasonryLayout(
      columns: random.pick(1, 2, 3, .minimumWidth(80)), spacing: random.length(0...12),
      insets: Insets(random.length(0...20)))
    #expect(LayoutLaws.violations(of: layout, seed: seed, remembersPlaces: true) == [])
  }

  @Test(arguments: 0..<40) func absurdParametersDoNoHarm(seed: Int) {
    var random = SeededGenerator(seed: seed + 1000)
    func number() -> Double { random.pick(0, -5, 1e308, .nan, .infinity, 1e-300, 30) }
    let columns: ColumnCount = random.pick(0, -3, .fixed(.max), .minimumWidth(number()))
    let flow = FlowLayout(
      itemWidth: random.pick(.estimated(number()), .absolute(number()), .fractionalWidth(number())),
      itemHeight: random.pick(.estimated(number()), .absolute(number())), lineSpacing: number(), itemSpacing: number(),
      insets: Insets(number()), columns: random.pick(nil, columns), aspectRatio: random.pick(nil, number()))
    #expect(LayoutLaws.violationsUnderExtremes(of: flow, seed: seed) == [])
    #expect(
      LayoutLaws.violationsUnderExtremes(
        of: MasonryLayout(columns: columns, spacing: number(), insets: Insets(number())), seed: seed) == [])
  }
}
