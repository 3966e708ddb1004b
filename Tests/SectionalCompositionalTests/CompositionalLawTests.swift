import SectionalCompositional
import SectionalTesting
import Testing

/// Makes random group trees, from sensible numbers or from absurd ones.
private struct TreeMaker {
  var random: SeededGenerator
  var isAbsurd = false

  mutating func number(_ range: ClosedRange<Double>) -> Double {
    isAbsurd && random.oneIn(3) ? random.pick(0, -5, 1e308, .nan, .infinity, 1e-300) : random.length(range)
  }

  mutating func dimension(_ axis: ScrollAxis) -> LayoutDimension {
    let fraction = max(0.25, number(0.25...1))
    return random.pick(
      .absolute(number(20...120)), axis == .vertical ? .fractionalHeight(fraction) : .fractionalWidth(fraction),
      .estimated(number(20...80)), .uniformAcrossSiblings(estimate: 40))
  }

  mutating func spacing() -> LayoutSpacing { random.pick(.fixed(0), .fixed(number(0...8)), .flexible(number(0...8))) }

  mutating func item(depth: Int) -> LayoutItem {
    var item = LayoutItem.slot(width: dimension(.horizontal), height: dimension(.vertical))
    if random.oneIn(3) { item.insets = Insets(number(0...4)) }
    if random.oneIn(4) {
      item.edgeSpacing = EdgeSpacing(top: spacing(), leading: spacing(), bottom: spacing(), trailing: spacing())
    }
    if random.oneIn(4) {
      item.badges = [
        LayoutBadge(
          random.pick("a", "b"), width: .absolute(number(5...30)), height: .absolute(16),
          offset: LayoutOffset(points: Point(x: 4, y: -number(0...30))))
      ]
    }
    (item.x, item.y) = (.absolute(number(0...60)), .absolute(number(0...60)))
    guard depth == 0 || (depth < 2 && random.oneIn(3)) else { return item }
    item.arrangement = random.pick(.stack(.horizontal), .stack(.horizontal), .stack(.vertical), .custom)
    let count = isAbsurd ? random.pick(0, -1, .max, 3) : random.integer(1...3)
    (item.fill, item.spacing) = (random.pick(.cycle, .cycle, .count(count), .repeating(count)), spacing())
    item.children = (0..<random.integer(isAbsurd ? 0...2 : 1...2)).map { _ in self.item(depth: depth + 1) }
    return item
  }

  mutating func layout() -> CompositionalLayout {
    var group = item(depth: 0)
    if random.oneIn(2) { group.width = .fractionalWidth(1) }
    let scrolling =
      random.oneIn(3) ? CompositionalLayout.Scrolling.allCases.randomElement(using: &random) ?? .none : .none
    return CompositionalLayout(
      group: group, groupSpacing: number(0...12), insets: Insets(number(0...16)), scrolling: scrolling)
  }
}

@MainActor @Suite struct CompositionalLawTests {
  @Test(arguments: 0..<150) func randomTreesObeyTheLaws(seed: Int) {
    var maker = TreeMaker(random: SeededGenerator(seed: seed + 1000))
    #expect(LayoutLaws.violations(of: maker.layout(), seed: seed) == [])
  }

  @Test(arguments: 0..<100) func absurdTreesDoNoHarm(seed: Int) {
    var maker = TreeMaker(random: SeededGenerator(seed: seed + 1000), isAbsurd: true)
    #expect(LayoutLaws.violationsUnderExtremes(of: maker.layout(), seed: seed) == [])
  }

  @Test(arguments: ListAppearance.allCases, 0..<6) func listsObeyTheLaws(appearance: ListAppearance, seed: Int) {
    #expect(LayoutLaws.violations(of: ListLayout(appearance), seed: seed) == [])
  }

  @Test(arguments: 0..<10) func aColumnOfSelfSizingGroupsObeysTheLaws(seed: Int) {
    let group = LayoutItem.vertical(height: .estimated(44), LayoutItem.slot(height: .estimated(44)).insets(Insets(6)))
    #expect(
      LayoutLaws.violations(of: CompositionalLayout(group: group, groupSpacing: 3, insets: Insets(8)), seed: seed) == []
    )
  }
}
