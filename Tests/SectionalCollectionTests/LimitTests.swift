import SectionalCompositional
import SectionalFlow
import SectionalTesting
import Testing

@MainActor struct LimitTests {
  private func endless(height: Double, _ layout: any SectionLayout) -> Section {
    ListSection(id: "s", provider: NumberedRows(range: 0..<Int.max, height: height), cell: SampleCell.self).layout {
      _ in layout
    }
  }

  nonisolated static let crowdedLayouts: [any SectionLayout] = [
    ColumnLayout(), ColumnLayout(length: .absolute(0)), MasonryLayout(),
    FlowLayout.flow(itemWidth: .absolute(1e-9), itemHeight: .absolute(1), spacing: 0), FlowLayout.flow(spacing: 0),
    CompositionalLayout(group: .horizontal(height: .absolute(44), .slot(width: .absolute(1e-9)))),
    CompositionalLayout(group: .horizontal(width: .absolute(0), .slot()), scrolling: .groupPagingCentered),
  ]

  @Test(arguments: crowdedLayouts.indices) func endlessTinyItemsAreRefusedOnce(index: Int) {
    let collection = CollectionView(laidOut: false) { endless(height: 0, Self.crowdedLayouts[index]) }
    var warnings: [String] = []
    collection.onWarning = { warnings.append($0) }
    #expect(collection.refusal?.description.contains("'s' brings the elements in view past the limit of 20000") == true)
    #expect(collection.visibleElements.isEmpty)
    #expect(warnings.count == 1)

    collection.apply { section("other", "a b") }
    #expect(collection.refusal == nil)
    #expect(collection.ids() == "a b")
  }

  @Test(arguments: [(20_000, 20_000), (20_001, 0)]) func theLimitIsExact(count: Int, shown: Int) {
    let collection = CollectionView {
      ListSection(id: "s", provider: NumberedRows(range: 0..<count), cell: SampleCell.self)
        .layout(.column(length: .absolute(0.005)))
    }
    #expect(collection.visibleElements.count == shown)
  }

  @Test func itemsOnTheWayToTheViewportDoNotCount() {
    let collection = CollectionView {
      ListSection(id: "s", provider: NumberedRows(range: 0..<25_000, height: 100), cell: SampleCell.self)
        .layout(.masonry(columns: 1))
    }
    collection.scroll(to: 2_200_000)
    #expect(collection.refusal == nil)
    #expect(collection.ids() == "r22000 r22001")
  }

  @Test func countsThatOverflowWhenSummedAreCut() {
    let collection = CollectionView {
      endless(height: 50, .column())
      endless(height: 50, .column())
    }
    #expect(collection.snapshot.itemCount == 2 << 40)
    #expect(collection.ids() == "r0 r1 r2 r3")
  }

  @Test func wrappingGroupsInsideOneAnotherDoNotExplode() {
    let group = (0..<40).reduce(LayoutItem.slot(width: .absolute(80))) { inner, _ in
      .horizontal(width: .absolute(100), height: .absolute(50), .horizontal(width: .estimated(44), inner))
    }
    let collection = CollectionView { section("s", rows(0..<50)).layout(.compositional(group)) }
    #expect(collection.ids() == "r0 r1 r2 r3")
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, 1e308, -1e308])
  func noNumberInAScrollOrADragSpoilsAFrame(number: Double) {
    let collection = CollectionView { section("s", rows(0..<20)).reorderable(true) }
    let point = Point(x: number, y: number)
    #expect(!collection.beginDrag(at: point))
    #expect(collection.beginDrag(at: Point(x: 10, y: 10)))
    collection.continueDrag(to: point)
    #expect(collection.visibleElements.allSatisfy { abs($0.frame.x) < 1e10 && abs($0.frame.y) < 1e10 })
    collection.endDrag()
    #expect(collection.ids() == "r0 r1 r2 r3")

    collection.scroll(to: number)
    collection.scroll(by: number)
    #expect(collection.offset == (number > 0 ? 800 : 0))
  }
}
