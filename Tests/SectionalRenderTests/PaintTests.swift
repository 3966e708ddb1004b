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
