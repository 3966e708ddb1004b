import SectionalCore

/// What has been announced about the items in and near view, and what waits until the layout pass is over.
struct DisplayEvents {
  var pending: ArraySlice<@MainActor () -> Void> = []
  var displayed: Set<ItemPath> = []
  var prefetched: Set<ItemPath> = []
  var isPrefetchWanted: Bool = false
  /// The item count when the end last came near, while it still is.
  var countNearEnd: Int?
  /// Cells that left during an animated update, which must stay as they are until its end.
  var departingCells: [any Cell]?
}

extension CollectionView {
  func deliverEvents() {
    while !isLayingOut, let event = events.pending.popFirst() { event() }
    // A slice keeps what it has dropped.
    if events.pending.isEmpty { events.pending = [] }
  }

  func post(_ event: ItemEvent, to paths: some Sequence<ItemPath>, in snapshot: Snapshot) {
    for path in paths.filter({ snapshot.sections[$0.section].items.responds(to: event) }).sorted() {
      let items = snapshot.sections[path.section].items
      events.pending.append { items.send(event, at: path.item) }
    }
  }

  func noteDisplayEvents() {
    let displayed = Self.items(among: visible.lazy.map(\.placement))
    post(.didEndDisplay, to: events.displayed.subtracting(displayed), in: shownSnapshot)
    post(.willDisplay, to: displayed.subtracting(events.displayed), in: shownSnapshot)
    events.displayed = displayed

    let (viewport, reach) = (geometry.viewport(at: currentOffset), geometry.space.viewport.height)
    if events.isPrefetchWanted {
      let around = Insets(vertical: -viewport.height, horizontal: -viewport.width)
      let near = Self.items(among: nearbyPlacements(in: viewport.inset(by: around), viewports: 3))
      post(.prefetch, to: near.subtracting(events.prefetched).subtracting(displayed), in: shownSnapshot)
      events.prefetched = near
    }

    guard let onNearEnd else { return }
    let count = currentOffset + 2 * reach >= geometry.length && !displayed.isEmpty ? shownSnapshot.itemCount : nil
    if count != nil, count != events.countNearEnd { events.pending.append { onNearEnd() } }
    events.countNearEnd = count
  }

  private static func items(among placements: some Sequence<Placement>) -> Set<ItemPath> {
    Set(placements.lazy.filter { $0.path.role == .cell }.compactMap(\.path.itemPath))
  }
}
