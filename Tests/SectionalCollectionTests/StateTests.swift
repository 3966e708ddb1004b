import SectionalTesting
import Testing

/// What belongs to an item stays with it.
@MainActor @Suite struct StateTests {
  private func outline(_ items: [(id: String, level: Int)]) -> ListSection<Node> {
    ListSection(id: "A", provider: ArrayProvider(items.map { Node(id: $0.id, level: $0.level) })) {
      SampleCell.recipe(for: SampleItem($0.id, height: 20))
    }
    .outline { OutlinePosition(level: $0.level, startsExpanded: true) }
  }

  private struct Node: Identifiable, Equatable {
    let id: String
    let level: Int
  }

  @Test func aCollapsedItemKeepsItsSelectionAndItsAttachment() {
    let collection = CollectionView(settings: CollectionSettings(selection: .multiple)) {
      outline([("p", 0), ("c", 1), ("q", 0)])
    }
    var changes: [SelectionChange] = []
    collection.select("c")
    collection.select("q")
    collection.setAttachment(CellAttachment(7), at: ElementPath(item: 1))
    collection.onSelectionChange = { changes.append($0) }
    collection.setExpanded(false, for: "p")
    #expect(collection.selection.map(\.id.description) == ["c", "q"])
    #expect(collection.attachment(at: ElementPath(item: 1)) == nil)
    collection.setExpanded(true, for: "p")
    #expect(collection.sample("c")?.state.attachment == CellAttachment(7))
    #expect(collection.sample("c")?.state.isSelected == true)
    #expect(changes.isEmpty)
  }

  @Test func anItemThatIsDeletedWhileCollapsedLeavesTheSelection() {
    let collection = CollectionView(settings: CollectionSettings(selection: .single)) {
      outline([("p", 0), ("c", 1), ("d", 1)])
    }
    var dropped: [String] = []
    collection.select("c")
    collection.setExpanded(false, for: "p")
    collection.onSelectionChange = { dropped += $0.deselected.map(\.id.description) }
    collection.apply { outline([("p", 0), ("d", 1)]) }
    #expect(dropped == ["c"])
    #expect(collection.selection.isEmpty)
  }

  @Test func aCollapsedTwinIsNotTakenForTheOneThatShows() {
    let collection = CollectionView(settings: CollectionSettings(selection: .single)) {
      outline([("work", 0), ("inbox", 1), ("home", 0), ("inbox", 1)])
    }
    collection.setExpanded(false, for: "work")
    collection.tap(collection.item(at: Point(x: 5, y: 50))!)
    collection.setExpanded(true, for: "work")
    #expect(
      collection.visibleElements.map { ($0.cell as? SampleCell)?.state.isSelected } == [false, false, false, true])
  }

  @Test(arguments: [("a c", "c"), ("a", "a"), ("", nil)] as [(String, String?)])
  func theFocusPassesToANeighbour(rest: String, heir: String?) {
    let collection = CollectionView { section("A", "a b c") }
    collection.focusedItem = ItemKey("b")
    collection.apply { section("A", rest) }
    #expect(collection.focusedItem?.id.description == heir)
  }

  @Test func theFocusPassesToTheParentThatCollapses() {
    let collection = CollectionView { outline([("p", 0), ("c", 1), ("q", 0)]) }
    collection.focusedItem = ItemKey("c")
    collection.setExpanded(false, for: "p")
    #expect(collection.focusedItem?.id.description == "p")
  }

  @Test func aSectionWithAModeOfItsOwnHasASelectionOfItsOwn() {
    let collection = CollectionView(settings: CollectionSettings(selection: .single)) {
      [
        section("A", "a"), section("B", "b"), section("N", "n").selection(SelectionMode.none),
        section("R", "r s").selection(.single),
      ]
    }
    for id in ["a", "r", "b", "n", "s"] { collection.tap(id) }
    #expect(collection.selection.map(\.id.description) == ["b", "s"])
  }

  @Test func aReaderInsideATallCellStaysInsideItWhenItShrinks() {
    func content(_ height: Double) -> Section { section("A", [SampleItem("tall", height: height)] + rows(0..<40)) }
    let collection = CollectionView { content(3000) }
    collection.scroll(to: 2100)
    collection.layoutIfNeeded()
    collection.apply { content(1000) }
    #expect(collection.top("tall") == -700)
  }

  @Test func listeningForFramesLeavesApplySynchronous() {
    let collection = CollectionView { section("A", rows(0..<30_000)) }
    collection.onNeedsDisplay = {}
    collection.apply { section("A", rows(1..<30_000)) }
    #expect(collection.ids() == "r1 r2 r3 r4")
  }

  @Test func anUpdateTakesOverAnAnimationFromWhereItIs() {
    let collection = CollectionView { section("A", "a") }
    collection.onTransition = { _ in }
    collection.apply { section("A", "x a") }
    _ = collection.visibleElements(atProgress: 0.5)
    collection.apply { section("A", "y x a") }
    #expect(collection.visibleElements(atProgress: 0).last?.frame.y == 25)
    #expect(collection.visibleElements(atProgress: 1).last?.frame.y == 100)
  }

  @Test func overscrollMovesWhatIsInViewAndNotTheOffset() {
    let collection = CollectionView { section("A", rows(0..<9)).headed("H", pinned: true) }
    collection.overscroll = -40
    #expect(collection.top("r0") == 70)
    collection.scroll(toEdge: .end)
    collection.overscroll = 40
    #expect(collection.offset == 280)
    #expect(collection.shown("r8")?.maxY == 160)
    #expect(collection.visibleElements.first { $0.placement.isPinned }?.frame.y == 0)
  }

  @Test func aCollectionAndItsCellsAreFreed() {
    weak var collection: CollectionView?
    weak var cell: SampleCell?
    do {
      let own = CollectionView { section("A", rows(0..<20)) }
      own.onTransition = { _ in }
      own.apply { section("A", rows(1..<20)) }
      collection = own
      cell = own.sample("r1")
      #expect(cell != nil)
    }
    #expect(collection == nil)
    #expect(cell == nil)
  }
}
