extension Screen: CollectionObserver {
  package var animatesUpdates: Bool { host?.animates == true }

  package func collectionNeedsDisplay(_ collection: CollectionView) { host?.setNeedsFrame() }

  package func collection(_ collection: CollectionView, willShow snapshot: Snapshot) {
    subscribe(toPagesOf: snapshot)
    page.willShow(snapshot)
  }

  package func collectionDidLayOut(_ collection: CollectionView) {
    if !collection.isNearEnd { page.nearEnd.noteEndLeft() }
    loadVisibleImages()
    remeasureForLateImages()
    page.followScrolling()
    page.selection.showIfNeeded()
    page.destination?.closeIfGone()
    input.followLayout()
    reportFontProblems()
    for case let cell as ContentCell in collection.laidOutElements.lazy.compactMap(\.cell) {
      if let fault = cell.fault.take(), page.reportedFaults.insert(fault).inserted { report(ScreenError([fault])) }
    }
    reconcile(.page)
  }

  package func collectionDidNearEnd(_ collection: CollectionView) { reachEnd() }

  package func collection(_ collection: CollectionView, didWarn message: String) { warn(message) }

  package func collection(_ collection: CollectionView, didActivate item: ItemKey) {
    if let path = collection.shownItems.path(of: item) { openDestination(at: path) }
  }

  package func collection(_ collection: CollectionView, selectionDidChange change: SelectionChange) {
    followSelectionInPane(change)
    page.selection.write(change)
    pinSelectedPages()
    reconcile(.selection)
  }

  package func collection(_ collection: CollectionView, didDrop moves: [ItemMove]) {
    for move in moves where source != nil {
      guard let action = page.definition.onDrop?(move) else {
        page.userOrder.record(move)
        continue
      }
      run(action)
      // Children in a list of their parent's have come along with it.
      let paths = moves.compactMap { collection.snapshot.path(of: $0.item) }
      if zip(paths, paths.dropFirst()).allSatisfy({ $0.item + 1 == $1.item }) { break }
    }
  }
}
