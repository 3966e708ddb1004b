import SectionalCore
import SectionalRender
import Testing

@Suite struct PaintTests {
  @Test(arguments: Appearance.allCases) func aNamedColourIsShadedAsTextAlsoInAPairAndNeverAsAFill(
    appearance: Appearance
  ) {
    let (pair, backdrop) = (ThemeColor(light: .yellow, dark: .tertiaryLabel), ThemeColor.card.resolved(for: appearance))
    #expect(pair.resolvedForText(appearance).contrast(against: backdrop) >= 4.5)
    #expect(pair.resolved(for: appearance).contrast(against: backdrop) < 3)
  }

  @Test(arguments: [(180.0, Point(x: 50, y: 0)), (90.0, Point(x: 0, y: 20)), (-45.0, Point(x: 100, y: 40))])
  func aGradientRunsFromOneCornerToTheOpposite(angle: Double, start: Point) {
    let gradient = GradientFill(angle: angle, colors: [.black, .white]).resolved(
      in: Rect(x: 0, y: 0, width: 100, height: 40), for: .light)
    let points = [start, Point(x: 50, y: 20), Point(x: 100 - start.x, y: 40 - start.y)]
    #expect(points.map { (gradient.color(at: $0).red * 100).rounded() } == [0, 50, 100])
  }

  @Test func stopsAreSpreadBetweenThoseThatHaveAPlaceAndNeverGoBack() {
    let stops = [nil, nil, 0.5, 0.2, nil].map { GradientFill.Stop(.red, at: $0) }
    #expect(GradientFill(stops: stops).resolved(in: .zero, for: .dark).stops.map(\.location) == [0, 0.25, 0.5, 0.5, 1])
  }

  @Test func aFadeToClearKeepsItsHue() {
    let gradient = GradientFill(colors: [.white, .clear]).resolved(
      in: Rect(x: 0, y: 0, width: 9, height: 8), for: .light)
    #expect(gradient.color(at: Point(x: 0, y: 4)) == RGBA(0xFFFFFF, alpha: 0.5))
  }

  @Test func aBackgroundGoesToTheShapeThatContentDraws() {
    for content in [TagChip("Tag"), ButtonLabel("Go", prominence: .filled), TextFieldControl()] as [any CellContent] {
      let context = ContentContext(
        environment: LayoutEnvironment(), state: CellState(), metrics: MonospaceMetrics(), containerWidth: 100)
      var list = DisplayList()
      content.background(ThemeColor(0xFF0000)).makeNode(in: context).drawCell(
        in: Rect(x: 0, y: 0, width: 100, height: 44), into: &list)
      let fills = list.commands.compactMap {
        if case .fill(_, let corners, let color) = $0 { (corners == .zero, color) } else { nil }
      }
      #expect(fills.map(\.0) == [false])
      #expect(fills.map(\.1) == [RGBA(0xFF0000)])
    }
  }
}
