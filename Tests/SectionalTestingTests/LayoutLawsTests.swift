import SectionalTesting
import Testing

/// A column of 20-point rows with one deliberate fault.
private struct FaultyLayout: SectionLayout {
  enum Fault {
    case none, skipsFirstInRect, changesAfterUpdate, dividesByWidth, isUpsideDownWhenWide, dependsOnMeasuring
  }
  let fault: Fault

  func makeState(in context: LayoutContext) -> any LayoutState { State(fault, context) }

  final class State: LayoutState {
    let fault: Fault
    let count: Int
    let width: Double
    var gap = 0.0

    init(_ fault: Fault, _ context: LayoutContext) {
      (self.fault, count, width) = (fault, context.itemCount, context.container.width)
    }

    var length: Double { Double(count) * 30 }

    func placement(ofItem item: Int) -> Placement? {
      let x = fault == .dividesByWidth ? 0 / width : 0
      let height = fault == .isUpsideDownWhenWide && width > 1e5 ? -1 : 20 + gap
      return Placement(item: item, frame: Rect(x: x, y: Double(item) * 30, width: 50, height: height))
    }

    func collectPlacements(in rect: Rect, into placements: inout [Placement]) {
      let all = (0..<count).compactMap(placement(ofItem:))
      placements += fault == .skipsFirstInRect ? all.filter { $0.frame.y >= rect.y } : all
    }

    func measure(_ region: MeasureRegion, using sizer: ItemSizer) {
      if fault == .dependsOnMeasuring, case .forward(let rect) = region, rect.height > 1e9 { gap = 5 }
    }

    func inheritMeasurements(from old: any LayoutState, after change: ItemChange) {
      if fault == .changesAfterUpdate { gap = 5 }
    }
  }
}

@MainActor @Suite struct LayoutLawsTests {
  private func broken(by fault: FaultyLayout.Fault) -> Set<LayoutLaws.Law> {
    Set((0..<12).flatMap { LayoutLaws.violations(of: FaultyLayout(fault: fault), seed: $0) }.map(\.law))
  }

  @Test func aSoundLayoutBreaksNone() { #expect(broken(by: .none) == []) }
  @Test func findsAQueryThatMissesItems() { #expect(broken(by: .skipsFirstInRect).contains(.queriesAgree)) }
  @Test func findsStaleState() { #expect(broken(by: .changesAfterUpdate) == [.incrementalEqualsFresh]) }
  @Test func findsFramesThatAreNotNumbers() { #expect(broken(by: .dividesByWidth) == [.staysFinite]) }
  @Test func findsNegativeSizes() { #expect(broken(by: .isUpsideDownWhenWide) == [.staysFinite]) }
  @Test func findsFramesThatDependOnMeasuring() {
    #expect(broken(by: .dependsOnMeasuring).contains(.lazyEqualsMeasured))
  }
}
