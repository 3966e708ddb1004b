import SectionalCompositional
import SectionalFlow
import SectionalTesting
import Testing

@MainActor @Suite struct GeometryTests {
  @Test func aPinnedHeaderFollowsRenamingAndDeletion() {
    let second = section("B", rows(0..<10, prefix: "b")).headed("B", pinned: true)
    let collection = CollectionView { [section("A", rows(0..<10)).headed("A", pinned: true), second] }
    collection.scroll(to: 100)
    collection.apply { [section("A", rows(0..<10)).headed("Z", pinned: true), second] }
    #expect(collection.ids(.header) == "Z" && collection.offset == 100)
    collection.apply { second }
    #expect(collection.ids(.header) == "B" && collection.element(at: Point(x: 5, y: 5))?.placement.path.role == .header)
  }

  @Test func pinnedBoundariesRespectTheSafeAreaAndTheirSectionsEnds() {
    let pinned = section("A", rows(0..<10)).headed("H", pinned: true).footer(
      SampleItem("F", height: 20), cell: SampleCell.self, pinned: true)
    let collection = CollectionView { [pinned, section("B", rows(0..<10, prefix: "b"))] }
    collection.environment.safeArea = Insets(top: 40, bottom: 10)
    func top(_ role: ElementRole) -> Double? {
      collection.visibleElements.first { $0.placement.path.role == role }?.frame.y
    }
    #expect(collection.offset == -40)
    collection.scroll(to: 100)
    #expect(top(.header) == 40 && top(.footer) == 170)
    collection.scroll(to: 500)
    #expect(top(.header) == 20 && top(.footer) == 30)
  }

  @Test func anEmptySectionShowsVanishesOrHasAPlaceholder() {
    func headerTops(_ middle: Section) -> [Double] {
      let collection = CollectionView {
        [section("A", "a b").headed("A"), middle.headed("B"), section("C", "c").headed("C")]
      }
      collection.sizeThatFits()
      return collection.allPlacements().filter { $0.path.role == .header }.map(\.frame.y)
    }
    #expect(headerTops(section("B", "")) == [0, 130, 160])
    #expect(headerTops(section("B", "").hiddenWhenEmpty()) == [0, 130])
    #expect(
      headerTops(section("B", "").placeholder(Supplement(SampleCell.self, SampleItem("none", height: 15)))) == [
        0, 130, 175,
      ])
  }

  @Test func everythingMayReachZero() {
    let collection = CollectionView {}
    collection.scroll(toEdge: .end)
    #expect(collection.contentSize.height == 0 && collection.offset == 0 && !collection.moveFocus(.down))
    collection.apply { [section("A", ""), section("B", rows(0..<2000, height: 0) + rows("real"))] }
    #expect(collection.ids() == "real" && collection.statistics.cellsCreated == 1)
    collection.environment.size.width = 0
    #expect(collection.ids() == "")
    collection.environment.size.width = 300
    #expect(collection.top("real") == 0)
  }

  @Test func carouselOffsetsBelongToSectionIDs() {
    func shelf(_ number: Int, cards: Int = 10) -> Section {
      section("s\(number)", rows(0..<cards)).layout(
        .compositional(.horizontal(width: .absolute(120), height: .absolute(50), .slot()), scrolling: .continuous))
    }
    let collection = CollectionView { (0..<20).map { shelf($0) } }
    collection.scrollCarousel(ofSection: "s0", to: 480)
    collection.scroll(toEdge: .end)
    collection.apply { (-1..<20).map { shelf($0) } }
    collection.scroll(toEdge: .start)
    #expect((-1..<20).map { collection.carouselOffset(ofSection: "s\($0)") } == [0, 480] + repeatElement(0, count: 19))
    collection.apply { (-1..<20).map { shelf($0, cards: $0 == 0 ? 5 : 10) } }
    #expect(collection.carouselOffset(ofSection: "s0") == 300)
    collection.scroll(toItem: ItemKey("r5", in: "s9"))
    #expect(collection.carouselOffset(ofSection: "s9") == 600)
  }

  @Test func aHorizontalRightToLeftScreenRunsFromTheRight() {
    let layout = FlowLayout(
      itemWidth: .absolute(100), itemHeight: .absolute(200), lineSpacing: 0, insets: Insets(leading: 16))
    let collection = CollectionView(settings: CollectionSettings(axis: .horizontal)) {
      section("A", rows(0..<20, prefix: "i")).layout(layout)
    }
    collection.environment.direction = .rightToLeft
    #expect(collection.shown("i0")?.x == 184)
    collection.scroll(toItem: "i5")
    #expect(collection.shown("i5")?.x == 200 && collection.offset == 516)
  }

  @Test func masonryColumnsStayWhenAnItemGrows() {
    func board(a: Double) -> Section {
      section("A", zip(["a", "b", "c", "d"], [a, 120, 50, 50]).map { SampleItem($0, height: $1) }).layout(
        .masonry(columns: 2))
    }
    let collection = CollectionView { board(a: 100) }
    collection.apply { board(a: 200) }
    #expect(collection.sizeThatFits().height == 250)
    #expect(["c", "d"].map { collection.frame(of: $0)?.origin } == [Point(x: 0, y: 200), Point(x: 150, y: 120)])
  }

  @Test func aStretchedHeightIsNeverTakenForAMeasuredOne() {
    func grid(second: Double) -> Section {
      section("A", [40, second, 50, 50].enumerated().map { SampleItem("i\($0)", height: $1) }).layout(.grid(columns: 2))
    }
    let collection = CollectionView { grid(second: 70) }
    #expect(collection.contentSize.height == 130)
    collection.apply { grid(second: 30) }
    #expect(collection.contentSize.height == 100)
  }

  @Test func stateStaysWithItsItemAndCellsDoNotMultiply() {
    let created = [100, 1000].map { count in
      let collection = CollectionView { section("A", rows(0..<count)) }
      collection.setAttachment(CellAttachment(true), at: ElementPath(item: 0))
      var switchedOn: Set<String> = []
      for distance in [170.0, -170] {
        for _ in 0..<count / 3 {
          collection.scroll(by: distance)
          for case let cell as SampleCell in collection.visibleElements.map(\.cell) where cell.state.attachment != nil {
            switchedOn.insert(cell.item!.id)
          }
        }
      }
      #expect(switchedOn == ["r0"])
      return collection.statistics.cellsCreated
    }
    #expect(created[0] == created[1] && created[0] <= 6)
  }

  @Test func aLayoutCanDependOnTheEnvironment() {
    let collection = CollectionView {
      section("A", "a b c").layout { FlowLayout.grid(columns: $0.size.width > 500 ? 3 : 1, spacing: 0) }
    }
    #expect(collection.top("c") == 100)
    collection.environment.size.width = 600
    #expect(collection.shown("c")?.origin == Point(x: 400, y: 0))
  }

  @Test func manySectionsAreMeasuredOnlyInView() {
    let collection = CollectionView { (0..<2000).map { section("s\($0)", rows(0..<3), estimate: 20).headed("H") } }
    collection.scroll(toItem: ItemKey("r1", in: "s1500"))
    #expect(collection.top("r1") == 0 && collection.statistics.cellsMeasured < 10)
  }
}
