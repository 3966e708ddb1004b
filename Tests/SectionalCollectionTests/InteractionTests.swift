import SectionalFlow
import SectionalTesting
import Testing

@MainActor @Suite struct InteractionTests {
  @Test(arguments: [
    (CollectionSettings.SelectionMode.none, "", "a b a"), (.single, "a", "a b a"), (.multiple, "b", "a b"),
  ])
  func tapsSelectByMode(mode: CollectionSettings.SelectionMode, selected: String, reported: String) {
    var tapped: [String] = []
    let collection = CollectionView(settings: CollectionSettings(selection: mode)) {
      section("A", "a b").onSelect { tapped.append($0.id) }
    }
    for y in [10.0, 60, 10] { collection.tap(collection.item(at: Point(x: 5, y: y))!) }
    #expect(
      collection.selection.map(\.id.description).joined() == selected && tapped.joined(separator: " ") == reported)
    #expect(collection.item(at: Point(x: 5, y: 150)) == nil)
  }

  @Test func copiesOfAnIDAreSelectedApart() {
    let collection = CollectionView(settings: CollectionSettings(selection: .single)) { section("A", "a a") }
    collection.tap(collection.item(at: Point(x: 5, y: 60))!)
    #expect(collection.visibleElements.map { ($0.cell as? SampleCell)?.state.isSelected } == [false, true])
  }

  @Test func focusMovesByGeometryAndScrollsIntoView() {
    let collection = CollectionView {
      [
        section("G", rows(0..<6, prefix: "g")).layout(.grid(columns: 3)),
        section("L", rows(0..<30)).headed("H", pinned: true),
      ]
    }
    let moves: [FocusMove] = [.down, .right, .down, .right, .right, .down, .up, .pageDown, .end, .down, .home]
    let visited = moves.map { move in
      let didMove = collection.moveFocus(move)
      let id = collection.focusedItem!.id.description
      #expect(
        collection.shown(id).map { $0.y >= 0 && $0.maxY <= 200 } == true
          && collection.sample(id)?.state.isFocused == true)
      return didMove ? id : "-"
    }
    #expect(visited == ["g0", "g1", "g4", "g5", "-", "r0", "g4", "r3", "r29", "-", "g0"])
  }

  @Test func aDragCrossesSectionsAndCanBeCancelled() throws {
    let sections = Snapshot { [section("A", "a b").reorderable(), section("B", "c").reorderable(), section("C", "z")] }
    let collection = CollectionView { sections }
    var copy = sections
    collection.onMove = { try? copy.apply($0) }
    #expect(!collection.beginDrag(at: Point(x: 5, y: 160)))
    for isCancelled in [true, false] {
      collection.beginDrag(at: Point(x: 5, y: 10))
      collection.continueDrag(to: Point(x: 5, y: 110))
      #expect(collection.visibleElements.first(where: \.isDragged)?.frame.y == 100)
      if isCancelled { collection.cancelDrag() } else { collection.endDrag() }
      #expect(collection.ids() == (isCancelled ? "a b c z" : "b a c z"))
    }
    #expect(
      copy.path(of: "a") == ItemPath(section: 1, item: 0) && collection.snapshot.path(of: "a") == copy.path(of: "a"))
  }

  @Test func anOutlineExpandsCollapsesAndRemembers() {
    let children = ["a": "a1 a2", "a1": "x"]
    let outline = section("A", "a b").outline(children: { rows(children[$0.id] ?? "", height: 20) })
    let collection = CollectionView { outline }
    let shown = ["a", "a1", "a", "a"].map { id in
      collection.tap(id)
      return collection.ids()
    }
    #expect(shown == ["a a1 a2 b", "a a1 x a2 b", "a b", "a a1 x a2 b"])
    collection.apply { [section("Z", ""), outline] }
    #expect(collection.sample("x")?.state.outlineLevel == 2)
    #expect(["a", "a2"].map { collection.sample($0)?.state.isExpanded } == [true, nil])
  }

  @Test func rowActionsAreRevealedUntilAScroll() {
    let collection = CollectionView {
      section("A", rows(0..<9)).rowActions { item, side in side == .trailing ? [RowAction("Delete \(item.id)") {}] : []
      }
    }
    #expect(!collection.revealRowActions(for: "r1", side: .leading))
    #expect(
      collection.revealRowActions(for: "r1", side: .trailing)
        && collection.revealedRowActions?.actions.map(\.title) == ["Delete r1"])
    collection.scroll(by: 1)
    #expect(collection.revealedRowActions == nil)
  }

  @Test func displayAndPrefetchEventsComeOnceEach() {
    var log: [String] = []
    func sections(_ items: [SampleItem]) -> Section {
      section("A", items).onDisplay { log.append("+\($0.id)") }.onEndDisplay { log.append("-\($0.id)") }.onPrefetch {
        log.append("?\($0.id)")
      }
    }
    func events(_ action: () -> Void) -> String {
      log = []
      action()
      return log.joined(separator: " ")
    }
    let collection = CollectionView(laidOut: false) { sections(rows(0..<20)) }
    #expect(events { collection.layoutIfNeeded() } == "+r0 +r1 +r2 +r3 ?r4 ?r5 ?r6 ?r7")
    collection.scroll(by: 50)
    #expect(events { collection.layoutIfNeeded() } == "-r0 +r4 ?r8")
    #expect(events { collection.apply { sections(rows(0..<2) + rows(3..<20)) } } == "-r2 +r5 ?r9")
  }

  @Test func nearingTheEndLoadsPageAfterPage() {
    var count = 10
    let collection = CollectionView { section("A", rows(0..<count)) }
    collection.onNearEnd = {
      count += 10
      collection.apply { section("A", rows(0..<count)) }
    }
    for distance in [50.0, 60, 10, 10, 500] {
      collection.scroll(by: distance)
      collection.layoutIfNeeded()
    }
    #expect(count == 30)
  }
}
