import SectionalTesting
import Testing

@testable import SectionalCollection

/// The parts of a collection, each without the others.
@MainActor @Suite struct PartTests {
  private struct Source: CellSource {
    var heights: [Double]

    func recipe(for path: ElementPath) -> CellRecipe? {
      SampleCell.recipe(for: SampleItem("r\(path.item)", height: heights[path.item]))
    }
    func listAppearance(ofSection section: Int) -> ListAppearance? { nil }
    func makeCellTracker() -> (any ReadTracker)? { nil }
    func context(for path: ElementPath) -> CellContext {
      CellContext(environment: LayoutEnvironment(), role: .cell, listAppearance: nil, state: CellState(), host: nil)
    }
  }

  private let sizer = CollectionGeometry.Sizer { _, _ in CellSize(height: 50) }

  private func difference(_ old: String, _ new: String) -> SnapshotDifference {
    SnapshotDifference(from: Snapshot { section("A", old) }, to: Snapshot { section("A", new) })
  }

  private func viewport(showing snapshot: Snapshot) -> Viewport {
    let viewport = Viewport(
      environment: LayoutEnvironment(size: Size(width: 300, height: 200)), settings: CollectionSettings())
    viewport.rebuild(for: snapshot) { _ in nil }
    viewport.settle(using: sizer)
    viewport.collectPlacements()
    return viewport
  }

  @Test func theCellStoreMeasuresOnceAndReusesWhatLeaves() {
    let (store, source) = (CellStore(), Source(heights: [10, 20]))
    let sizes = [0, 1, 0].map { store.size(of: ElementPath(item: $0), fitting: SizeProposal(), from: source).height }
    #expect(sizes == [10, 20, 10])
    #expect(store.measuredCount == 2)
    let first = store.show(Placement(item: 0, frame: .zero), state: CellState(), from: source)
    store.retireAll(except: [])
    #expect(store.show(Placement(item: 1, frame: .zero), state: CellState(), from: source) === first)
    #expect(store.holdingDepartures { store.retireAll(except: []) }.count == 1)
    #expect(store.createdCount == 1)
  }

  @Test func theViewportMovesByExactlyADistanceThroughWrongEstimates() {
    let viewport = viewport(showing: Snapshot { section("A", rows(0..<100), estimate: 7) })
    viewport.hold(.end)
    viewport.settle(using: sizer)
    viewport.collectPlacements()
    viewport.hold(viewport.anchor(scrolledBy: -120))
    viewport.settle(using: sizer)
    #expect(viewport.geometry.placement(of: ElementPath(item: 96))?.frame.y == viewport.offset + 120)
  }

  @Test func itemStatesFollowAMoveAndReportADeletion() {
    var states = ItemStates()
    for (index, id) in ["a", "b"].enumerated() {
      _ = states.select(ItemPath(section: 0, item: index), key: ItemKey(id, in: "A"), replacing: nil)
    }
    states.attachments[ElementPath(item: 0)] = CellAttachment("kept")
    let change = difference("a b c", "c a")
    let items = ItemFinder(change.new)
    #expect(
      states.follow(change, shown: items, holds: { items.path(of: $0) != nil }).deselected == [ItemKey("b", in: "A")])
    #expect(states.selected == [ItemPath(section: 0, item: 1): ItemKey("a", in: "A")])
    #expect(states.attachments == [ElementPath(item: 1): CellAttachment("kept")])
  }

  @Test func trackedElementsFollowUntilTheyAreGone() {
    var tracked = TrackedElements()
    let (first, second) = (tracked.track(ElementPath(item: 0)), tracked.track(ElementPath(item: 1)))
    tracked.follow(difference("a b", "x y a"))
    #expect(first.path == ElementPath(item: 2))
    #expect(second.path == nil)
  }

  @Test func theLatestUpdateWinsAndKeepsEveryCompletion() {
    var updates = Updates()
    for ids in ["a", "a b", "a b c"] {
      updates.enqueue(
        UpdateQueue.Update(snapshot: Snapshot { section("A", ids) }, isAnimated: ids != "a b", completions: [{}]))
    }
    let update = updates.start()
    #expect(update?.snapshot.itemCount == 3)
    #expect(update?.completions.count == 3)
    #expect(update?.isAnimated == false)
    #expect(!updates.isSettled)
  }

  @Test func theDisplayTrackerAnnouncesEachItemOnce() {
    var shown: [String] = []
    let snapshot = Snapshot { section("A", rows(0..<9)).onDisplay { shown.append($0.id) } }
    let (viewport, events) = (viewport(showing: snapshot), EventQueue())
    var tracker = DisplayTracker()
    for _ in 0..<2 { tracker.follow(viewport, showing: snapshot, in: events) }
    #expect(shown.isEmpty)
    events.deliver()
    #expect(shown == ["r0", "r1", "r2", "r3"])
  }

  @Test func aDragFindsItsPlaceAndTheFocusItsNeighbour() {
    let snapshot = Snapshot { section("A", "a b c").reorderable() }
    let (viewport, first) = (viewport(showing: snapshot), ItemPath(section: 0, item: 0))
    let drag = DragSession(
      item: ItemKey("a"), source: first, original: snapshot, grabOffset: .zero, path: first,
      pointer: Point(x: 5, y: 130))
    #expect(drag.destination(in: viewport, showing: snapshot) == ItemPath(section: 0, item: 2))
    #expect(
      FocusSearch(viewport: viewport, snapshot: snapshot, sizer: sizer).target(of: .down, from: first)
        == ItemPath(section: 0, item: 1))
  }
}
