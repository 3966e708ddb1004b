import SectionalTesting
import Testing

@MainActor @Suite struct AnchorTests {
  private let chat = CollectionSettings(anchor: .end)

  @Test func prependingAndDeletingElsewhereMovesNothing() {
    let collection = CollectionView { section("A", rows(0..<20)) }
    collection.scroll(to: 120)
    collection.apply { section("A", rows(0..<3, prefix: "n") + rows(0..<17)) }
    #expect(collection.top("r2") == -20)
  }

  @Test func scrollingUpThroughWrongEstimatesIsSmooth() {
    let collection = CollectionView { section("A", rows(0..<20)) }
    collection.scroll(to: 800)
    collection.apply { section("A", rows(0..<5, prefix: "n", height: 80) + rows(0..<20)) }
    #expect(collection.top("r16") == 0)
    var steps = 0
    while collection.offset > 0, steps < 200 {
      let before = collection.ids().split(separator: " ").map { (id: String($0), top: collection.top(String($0))!) }
      collection.scroll(by: -10)
      #expect(before.allSatisfy { collection.top($0.id) ?? $0.top + 10 == $0.top + 10 })
      steps += 1
    }
    #expect(steps == 120)
  }

  @Test func growthMovesTheOffsetOnlyWhenItLiesBeforeTheAnchor() {
    func sections(a: Double, b: Double) -> Section {
      section("A", zip(["a", "b", "c", "d"], [a, b, 100, 400]).map { SampleItem($0, height: $1) })
    }
    let collection = CollectionView { sections(a: 100, b: 400) }
    collection.scroll(to: 200)
    collection.apply { sections(a: 100, b: 460) }
    #expect(collection.offset == 200)
    collection.apply { sections(a: 130, b: 460) }
    #expect(collection.offset == 230)
    collection.scroll(toItem: "c")
    collection.apply { sections(a: 130, b: 500) }
    #expect(collection.top("c") == 0)
  }

  @Test func scrollingBeforeTheFirstLayoutIsExactAndMeasuresNothingAbove() {
    let collection = CollectionView(laidOut: false) { section("A", rows(0..<500, height: 75), estimate: 35) }
    collection.scroll(toItem: "r250")
    #expect(collection.top("r250") == 0 && collection.statistics.cellsMeasured == 3 && collection.offset == 250 * 35)
  }

  @Test(arguments: [(ScrollAlignment.start, 30.0), (.center, 90), (.end, 150)], [0.0, 5000])
  func scrollingToAnItemClearsThePinnedHeader(place: (ScrollAlignment, Double), from: Double) {
    let collection = CollectionView { section("A", rows(0..<20), estimate: 20).headed("H", pinned: true) }
    collection.scroll(to: from)
    collection.scroll(toItem: "r10", at: place.0)
    #expect(collection.top("r10") == place.1)
  }

  @Test func aChatFollowsItsEndOnlyWhileItRestsThere() {
    var messages = rows(0..<10, prefix: "m")
    let collection = CollectionView(settings: chat) { section("A", messages) }
    var offsets = [collection.offset]
    let steps: [() -> Void] = [
      { messages[8].height = 74 }, { messages += rows("x") }, { collection.scroll(to: 100) }, { messages += rows("y") },
    ]
    for step in steps {
      step()
      collection.apply { section("A", messages) }
      offsets.append(collection.offset)
    }
    #expect(offsets == [300, 324, 374, 100, 100])
  }

  @Test func aShortChatRestsOnItsBottomInset() {
    let collection = CollectionView(settings: chat) { section("A", "a b") }
    let tops = [0.0, 60, 150, 0].map { inset in
      collection.settings.insets.bottom = inset
      return collection.top("b")
    }
    #expect(tops == [150, 90, 0, 150])
  }

  @Test func atTheStartAListShowsNewFirstItemsAndAChatHoldsItsItem() {
    let tops = [CollectionSettings(), chat].map { settings in
      let collection = CollectionView(settings: settings) { section("A", rows(0..<20)) }
      collection.scroll(toEdge: .start)
      collection.apply { section("A", rows("new") + rows(0..<20)) }
      return collection.top("r0")
    }
    #expect(tops == [50, 0])
  }

  @Test func millionsOfRowsScrollByOnePoint() {
    let collection = CollectionView {
      ListSection(id: "A", provider: NumberedRows(range: 0..<3_000_000), cell: SampleCell.self).layout(
        .column(length: .estimated(45)))
    }
    collection.environment.size.height = 600
    collection.scroll(toEdge: .end)
    #expect(collection.top("r2999999") == 555)
    collection.scroll(by: -1)
    #expect(collection.top("r2999999") == 556)
  }

  @Test func aMovedOrDeletedAnchorPassesToTheNextVisibleItem() {
    let collection = CollectionView { section("A", rows(0..<20)) }
    collection.scroll(to: 120)
    collection.apply { section("A", rows(0..<2) + rows(4..<20) + rows(2..<3)) }
    #expect(collection.top("r4") == 80)
  }

  @Test func whenAllInViewIsDeletedWhatCameBeforeHoldsStill() {
    let collection = CollectionView { section("A", rows(0..<30)) }
    collection.scroll(to: 500)
    collection.apply { section("A", rows(5..<10) + rows(15..<30)) }
    #expect(collection.top("r15") == 0)
  }

  @Test(arguments: ScrollAxis.allCases) func resizingAndTextSizeKeepThePlace(axis: ScrollAxis) {
    let items = (0..<60).map { SampleItem("r\($0)", width: 70, height: 20, area: 9000) }
    let collection = CollectionView(settings: CollectionSettings(axis: axis)) { section("A", items, estimate: 10) }
    collection.scroll(toItem: "r30")
    collection.scroll(by: 12)
    for change: (inout LayoutEnvironment) -> Void in [
      { $0.size = Size(width: 150, height: 330) }, { $0.textSize = .ax3 },
    ] {
      change(&collection.environment)
      #expect(collection.shown("r30")?.origin[axis] == -12)
    }
  }

  @Test(arguments: [(CollectionSettings.RestingEdge.start, 0.0), (.end, 800)])
  func contentThatEmptiesAndFillsAgainStartsAtItsRestingEdge(edge: CollectionSettings.RestingEdge, offset: Double) {
    let collection = CollectionView(settings: CollectionSettings(anchor: edge)) { section("A", rows(0..<20)) }
    collection.scroll(to: 120)
    collection.apply { section("A", "") }
    collection.scroll(toEdge: edge == .start ? .end : .start)
    collection.apply { section("A", rows(0..<20)) }
    #expect(collection.offset == offset)
  }

  @Test func afterAScrollUpTheAnchorIsTheFirstVisibleItem() {
    let collection = CollectionView { section("A", rows(0..<40)) }
    collection.scroll(to: 1000)
    collection.scroll(by: -120)
    collection.apply { section("A", rows(0..<19) + rows("new") + rows(19..<40)) }
    #expect(collection.top("r17") == -30)
  }

  @Test func aStepIsExactAcrossAnUnmeasuredGapAndAnOffsetIsExactToo() {
    let collection = CollectionView { section("A", rows(0..<40, height: 80), estimate: 44) }
    collection.scroll(toItem: "r5")
    collection.scroll(by: -100)
    #expect(collection.top("r5") == 100)
    collection.scroll(toItem: "r30")
    let target = collection.offset - 90
    collection.scroll(to: target)
    #expect(collection.offset == target)
  }

  @Test func theReaderGoesWithItemsThatAllChangeSection() {
    let collection = CollectionView { section("A", rows(0..<20), estimate: 20) }
    collection.scroll(to: 120)
    collection.apply { [section("New", "x"), section("Renamed", rows(0..<20), estimate: 20)] }
    #expect(collection.top("r2") == -20)
  }

  @Test func aSavedPositionIsRestoredByID() {
    let first = CollectionView { section("A", rows(0..<100)) }
    first.scroll(to: 1020)
    let second = CollectionView(laidOut: false) { section("A", rows(10..<100, height: 70), estimate: 30) }
    #expect(second.restorePosition(first.savePosition()))
    #expect(second.top("r20") == -20)
    #expect(!CollectionView { section("A", "a") }.restorePosition(first.savePosition()))
  }
}
