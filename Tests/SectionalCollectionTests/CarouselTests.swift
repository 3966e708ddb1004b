import SectionalCompositional
import SectionalTesting
import Testing

@MainActor @Suite struct CarouselTests {
  /// Cards that are 120 wide and estimated at 50.
  private func chips(_ range: Range<Int>) -> Section {
    let group = LayoutItem.horizontal(width: .estimated(50), height: .absolute(40), .slot(width: .estimated(50)))
    return section("S", range.map { SampleItem("c\($0)", width: 120) }).layout(
      .compositional(group, scrolling: .continuous))
  }

  @Test(arguments: [(ScrollAlignment.start, 0.0), (.center, 90), (.end, 180)])
  func scrollingToAnItemIsExactInSpiteOfEstimates(alignment: ScrollAlignment, x: Double) {
    let collection = CollectionView { chips(0..<30) }
    collection.scroll(toItem: "c20", at: alignment)
    #expect(collection.shown("c20")?.x == x)
  }

  @Test func stepsAndUpdatesKeepThePlace() {
    let collection = CollectionView { chips(0..<30) }
    collection.scroll(toItem: "c20")
    collection.scrollCarousel(ofSection: "S", to: (collection.carouselOffset(ofSection: "S") ?? 0) - 10)
    #expect(collection.shown("c20")?.x == 10)
    collection.apply { chips(3..<30) }
    #expect(collection.shown("c20")?.x == 10)
  }

  @Test(arguments: 0..<20) func randomStepsAndUpdatesMoveTheCardsExactly(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    var range = 100..<300
    let collection = CollectionView { chips(range) }
    collection.scroll(toItem: "c200")
    for _ in 0..<20 {
      let ids = collection.ids().split(separator: " ").map(String.init)
      let before = try #require(collection.shown(ids[1]))
      let step = Bool.random(using: &random) ? Double(Int.random(in: -50...50, using: &random)) : 0
      if step == 0 {
        range = Int.random(in: 0...150, using: &random)..<Int.random(in: 250...300, using: &random)
        collection.apply { chips(range) }
      } else {
        collection.scrollCarousel(ofSection: "S", to: (collection.carouselOffset(ofSection: "S") ?? 0) + step)
      }
      #expect(collection.shown(ids[1])?.x == before.x - step)
    }
  }

  @Test func aPageStaysInPlaceThroughAResize() {
    let pages = CompositionalLayout(group: .horizontal(height: .absolute(40), .slot()), scrolling: .groupPaging)
    let collection = CollectionView { section("S", rows(0..<9)).layout(pages) }
    collection.scroll(toItem: "r3")
    collection.environment.size.width = 400
    #expect(collection.ids() == "r3" && collection.shown("r3")?.x == 0)
  }

  @Test func theTallestMeasuredCardCountsUntilItChangesOrGoes() {
    func cards(_ heights: [Double]) -> Section {
      let group = LayoutItem.horizontal(height: .estimated(10), .slot(height: .estimated(10)))
      return section("S", heights.enumerated().map { SampleItem("c\($0)", height: $1) }).layout(
        .compositional(group, scrolling: .continuous))
    }
    let collection = CollectionView { cards([30, 30, 30, 90]) }
    collection.sizeThatFits()
    let heights = [[31, 30, 30, 90], [31, 30, 30]].map { heights in
      collection.apply { cards(heights) }
      return collection.contentSize.height
    }
    #expect(heights == [90, 31])
  }
}
