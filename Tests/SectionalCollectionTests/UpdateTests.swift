import SectionalTesting
import Testing

@MainActor @Suite struct UpdateTests {
  @Test func aRepeatedIDShowsEveryCopyAndWarnsOnce() {
    let collection = CollectionView { section("A", "a b") }
    var warnings: [String] = []
    collection.onWarning = { warnings.append($0) }
    collection.apply { section("A", "a b a c") }
    let cells = collection.visibleElements.compactMap { $0.cell as? SampleCell }
    collection.apply { section("A", "a b a c") }
    #expect(collection.ids() == "a b a c")
    #expect(warnings == ["the id 'a' is repeated in section 'A', at items 0 and 2"])
    #expect(cells.map(\.configurations) == [1, 1, 1, 1])
  }

  @Test func aMovedAndUpdatedItemKeepsItsCellAndTheOthersAreLeftAlone() {
    let collection = CollectionView { section("A", "a b c") }
    let cell = collection.sample("c")
    collection.apply { section("A", "c' a b") }
    #expect(collection.ids() == "c a b" && collection.sample("c") === cell)
    #expect(["a", "b", "c"].map { collection.sample($0)?.configurations } == [1, 1, 2])
  }

  @Test func itemsKeepCellAndSelectionWhenTheirSectionGoesAndReturns() {
    let split = Snapshot { [section("A", "1 2"), section("B", "3 4")] }
    let collection = CollectionView(settings: CollectionSettings(selection: .multiple)) { split }
    collection.select("3")
    let cell = collection.sample("3")
    for (snapshot, home) in [(Snapshot { section("A", "1 2 3 4") }, "A"), (split, "B")] {
      collection.apply(snapshot)
      #expect(collection.selection == [ItemKey("3", in: home)])
      #expect(collection.sample("3") === cell && cell?.configurations == 1 && cell?.state.isSelected == true)
    }
  }

  @Test func aSectionedProviderShowsOneSectionForEachOfItsOwn() {
    let provider = SectionedProvider([[SampleItem("a"), SampleItem("b")], [SampleItem("c")]])
    let collection = CollectionView { provider.listSections(cell: SampleCell.self) }
    #expect(collection.ids() == "a b c" && collection.shownSnapshot.sections.map(\.id) == [ItemID(0), ItemID(1)])
  }

  @Test func deselectingAllEmptiesTheSelectionInOneEvent() {
    let collection = CollectionView(settings: CollectionSettings(selection: .multiple)) { section("A", "a b c") }
    for id in ["a", "c"] { collection.select(id) }
    var events: [Set<ItemKey>] = []
    collection.onSelectionChange = { events.append(Set($0.deselected)) }
    collection.deselectAll()
    #expect(events == [[ItemKey("a", in: "A"), ItemKey("c", in: "A")]])
    #expect(collection.selection.isEmpty && collection.sample("a")?.state.isSelected == false)
  }

  @Test func headersUpdateWhileAnItemMoves() {
    let collection = CollectionView { [section("A", "a b").headed("two"), section("B", "c").headed("one")] }
    let cell = collection.sample("b")
    collection.apply { [section("A", "a").headed("one"), section("B", "b c").headed("two")] }
    #expect(collection.ids(.header) == "one two" && collection.sample("b") === cell && collection.top("b") == 110)
  }

  @Test func framesEqualAFreshCollectionsAfterEveryStep() {
    let collection = CollectionView { [section("A", "a"), section("B", "b c")] }
    let emptied = [section("B", ""), section("A", "a b").headed("A")]
    for sections in [[section("B", "c' d"), section("A", "a b")], emptied]
      + (0..<10).map({ $0 % 2 == 0 ? emptied.reversed() : emptied })
    {
      collection.apply { sections }
      #expect(
        collection.visibleElements.map(\.placement) == CollectionView { sections }.visibleElements.map(\.placement))
    }
  }

  @Test func anUpdateDuringConfiguringWaitsAndOneDuringAnAnimationTakesOver() {
    let collection = CollectionView { section("A", "a") }
    var (log, transitions, isConfiguring, hasInterrupted) = ([String](), [Transition](), false, false)
    func snapshot(_ ids: String) -> Snapshot {
      Snapshot {
        ListSection(
          id: "A", provider: ArrayProvider(rows(ids)),
          recipe: { item in
            CellRecipe(SampleCell.self) { cell, context in
              #expect(!isConfiguring)
              isConfiguring = true
              defer { isConfiguring = false }
              cell.configure(with: item, in: context)
              guard item.id == "b", !hasInterrupted else { return }
              hasInterrupted = true
              collection.apply(snapshot("b c")) { log.append("second") }
              _ = (
                collection.contentSize, collection.frame(of: "b"), collection.visibleElements, collection.savePosition()
              )
            }
          })
      }
    }
    collection.onTransition = { transitions.append($0) }
    collection.apply(snapshot("a b")) { log.append("first") }
    collection.apply(snapshot("c d")) { log.append("third") }
    #expect(log == ["first", "second"] && collection.ids() == "c d")
    while !transitions.isEmpty { transitions.removeFirst().finish() }
    #expect(collection.ids() == "c d" && log == ["first", "second", "third"])
  }

  @Test(arguments: [("a b c d", "b c d a", 1), ("b c", "b c", 0)])
  func anUpdateDuringADragWaitsForTheDrop(update: String, result: String, moveCount: Int) {
    let collection = CollectionView { section("A", "a b c").reorderable() }
    var moves: [ItemMove] = []
    collection.onMove = { moves.append($0) }
    #expect(collection.beginDrag(at: Point(x: 10, y: 10)))
    collection.continueDrag(to: Point(x: 10, y: 110))
    collection.apply { section("A", "x y").reorderable() }
    collection.apply { section("A", update).reorderable() }
    #expect(collection.ids() == "b c a")
    collection.endDrag()
    #expect(collection.ids() == result && moves.count == moveCount)
    #expect(moves.allSatisfy { $0.item == ItemKey("a", in: "A") && $0.section == ItemID("A") && $0.successor == nil })
  }

  @Test func anItemWhoseSizeIsInvalidatedIsMeasuredAgain() throws {
    final class GrowingCell: Cell {
      var height = 50.0
      func configure(with item: String, in context: CellContext) {}
      func size(fitting proposal: SizeProposal) -> CellSize { CellSize(height: height) }
    }
    let collection = CollectionView { ListSection(id: "A", items: ["a", "b"], cell: GrowingCell.self) }
    try #require(collection.cell(for: "a") as? GrowingCell).height = 80
    collection.layoutIfNeeded()
    #expect(collection.visibleElements.map(\.frame.y) == [0, 50])
    collection.invalidateSize(of: "a")
    collection.layoutIfNeeded()
    #expect(collection.visibleElements.map(\.frame.y) == [0, 80])
  }

  @Test func aDeletedItemLeavesTheSelectionBeforeTheEventReportsIt() {
    let collection = CollectionView(settings: CollectionSettings(selection: .multiple)) {
      [section("A", "a b"), section("B", "c")]
    }
    collection.select("b")
    collection.select("c")
    var events: [(change: SelectionChange, selection: [ItemKey])] = []
    collection.onSelectionChange = { events.append(($0, collection.selection)) }
    collection.apply { section("A", "x b' a") }
    #expect(
      events.count == 1 && events[0].change.deselected == [ItemKey("c", in: "B")]
        && events[0].selection == [ItemKey("b", in: "A")])
  }

  @Test func aTransitionGivesEachElementsStartAndEnd() throws {
    let collection = CollectionView { section("A", "a b c") }
    collection.onTransition = { _ in }
    collection.apply { section("A", "b x c") }
    let steps = try #require(collection.transition).steps.map { step in
      "\((step.end.cell as? SampleCell)?.item?.id ?? "?") \(step.startFrame.y)>\(step.end.frame.y) \(step.startOpacity)>\(step.end.opacity)"
    }
    #expect(steps == ["a 0.0>0.0 1.0>0.0", "b 50.0>0.0 1.0>1.0", "x 50.0>50.0 0.0>1.0", "c 100.0>100.0 1.0>1.0"])
    #expect(
      collection.visibleElements(atProgress: 0.5).map { [$0.frame.y, $0.opacity] } == [
        [0, 0.5], [25, 1], [50, 0.5], [100, 1],
      ])
  }

  @Test func aLargeUpdateIsDiffedInTheBackgroundAndTheLatestWins() async {
    let collection = CollectionView { section("A", rows(0..<50)) }
    collection.backgroundDiffThreshold = 10
    var log: [Int] = []
    await withCheckedContinuation { continuation in
      for first in 1...3 {
        collection.apply(Snapshot { section("A", rows(first..<50)) }) {
          log.append(first)
          if first == 3 { continuation.resume() }
        }
      }
      #expect(collection.ids() == "r0 r1 r2 r3")
    }
    #expect(log == [1, 2, 3] && collection.ids() == "r3 r4 r5 r6")
  }

  @Test func reconfiguringHappensOnce() throws {
    let collection = CollectionView { section("A", "a b") }
    try collection.update { try $0.reconfigure(["b"]) }
    collection.apply(collection.snapshot)
    #expect(["a", "b"].map { collection.sample($0)?.configurations } == [1, 2])
  }

  @Test func aComputedProviderIsNeverVisitedAndAnnouncesItsOwnChanges() {
    var provider = NumberedRows(range: 100..<10_000_000)
    let collection = CollectionView(settings: CollectionSettings(selection: .single)) {
      ListSection(id: "A", provider: provider, cell: SampleCell.self)
    }
    collection.scroll(toItem: "r7000000")
    collection.select("r7000001")
    for change in [{ provider.range = 90..<10_000_000 }, { provider.height = 60 }] {
      change()
      collection.apply { ListSection(id: "A", provider: provider, cell: SampleCell.self) }
      #expect(collection.top("r7000000") == 0 && collection.sample("r7000001")?.state.isSelected == true)
    }
    #expect(collection.top("r7000001") == 60)
    collection.apply { section("B", "a") }
    #expect(provider.tally.visits < 1500)
  }
}
