extension Page: CollectionObserver {
  package var animatesUpdates: Bool { context.animates }

  package func collectionNeedsDisplay(_ collection: CollectionView) { context.host?.setNeedsFrame() }

  package func collection(_ collection: CollectionView, willShow snapshot: Snapshot) { willShow(snapshot) }

  package func collectionDidLayOut(_ collection: CollectionView) {
    guard !followLongTexts() else { return }
    images.followLayout(in: context)
    followScrolling()
    selection.showIfNeeded()
    destination?.closeIfGone()
    input.followLayout()
    context.reportFontProblems()
    for case let cell as ContentCell in collection.laidOutElements.lazy.compactMap(\.cell) {
      guard let fault = cell.fault.take(), reportedFaults.insert(fault).inserted else { continue }
      context.problems.report(ScreenError([fault]))
    }
    carousels.reconcile()
    for gate in gates where isInFront && loadsAtEdges { gate.followLayout() }
  }

  package func collection(_ collection: CollectionView, didWarn message: String) { context.problems.warn(message) }

  package func collection(_ collection: CollectionView, hides item: ItemKey) -> Bool { model?.hides(item) == true }

  package func collection(_ collection: CollectionView, didActivate item: ItemKey) {
    if let path = collection.shownItems.path(of: item) { openDestination(at: path) }
  }

  package func collection(_ collection: CollectionView, selectionDidChange change: SelectionChange) {
    followSelectionInPane(change)
    records.pinSelection()
    selection.write(change)
    // The sidebar opens its content once the click or the key has been handled.
    if sidebar != nil { navigator?.hooks.post {} }
  }

  package func collection(_ collection: CollectionView, didDrop moves: [ItemMove]) {
    for move in moves where model != nil {
      guard let action = definition.onDrop?(move) else {
        userOrder.record(move)
        continue
      }
      action.perform(on: self)
      // Children in a list of their parent's have come along with it.
      let paths = moves.compactMap { collection.snapshot.path(of: $0.item) }
      if zip(paths, paths.dropFirst()).allSatisfy({ $0.item + 1 == $1.item }) { break }
    }
  }
}
