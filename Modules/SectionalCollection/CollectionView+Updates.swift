import SectionalCore

extension CollectionView {
  /// The latest snapshot that was applied, even if its update is still waiting.
  public var snapshot: Snapshot { updates.latest }
  /// What is shown now, without collapsed items. The paths of visible elements refer to this.
  public var shownSnapshot: Snapshot { updates.shown }
  /// Finds the items of ``shownSnapshot``.
  package var shownItems: ItemFinder { updates.shownItems }

  /// Changes whenever ``shownSnapshot`` does.
  package var revision: Int { updates.revision }
  /// The transition that the host is animating, if any.
  public var transition: Transition? { updates.transition }

  /// Shows a snapshot, changing only what differs from the last one and keeping the reader's place.
  ///
  /// It is safe to call at any time. It takes over a running animation from where that is. During a drag, or from
  /// inside another update, the snapshot waits and a later one may take its place. Every completion is called, in order.
  ///
  /// - Complexity: A diff of each section, which is O(*n* log *n*) at worst. An unchanged array of `Identifiable` and
  ///   `Equatable` items costs O(1). Only changed cells in view are configured again.
  public func apply(_ snapshot: Snapshot, animated: Bool = true, completion: (@MainActor () -> Void)? = nil) {
    let whole = snapshot.replacingAddedBars(with: addedBars)
    updates.enqueue(
      UpdateQueue.Update(snapshot: whole, isAnimated: animated, completions: completion.map { [$0] } ?? []))
    startNextUpdate()
  }

  /// Shows the sections of a builder.
  public func apply(
    animated: Bool = true, @SectionBuilder sections: () -> [AnySection], completion: (@MainActor () -> Void)? = nil
  ) {
    apply(Snapshot(sections), animated: animated, completion: completion)
  }

  /// Adds sections after those there are.
  public func append(animated: Bool = true, @SectionBuilder sections: () -> [AnySection]) throws(SnapshotError) {
    var edited = snapshot
    try edited.append(sections: sections)
    apply(edited, animated: animated)
  }

  /// Edits the latest snapshot and shows the result, unless the edit throws.
  public func update<Failure>(
    animated: Bool = true, _ edit: (inout Snapshot) throws(Failure) -> Void, completion: (@MainActor () -> Void)? = nil
  ) throws(Failure) {
    var edited = snapshot
    try edit(&edited)
    apply(edited, animated: animated, completion: completion)
  }

  /// Everything in view, part of the way (0 to 1) through the running transition.
  public func visibleElements(atProgress progress: Double) -> [VisibleElement] {
    let current = visibleElements
    guard let transition, !isLayingOut else { return current }
    transition.progress = progress >= 0 ? min(progress, 1) : 0
    return transition.blend(current, viewportOrigin: viewport.bounds.origin)
  }

  /// Whether the latest snapshot is the one that shows, with no update under way.
  package var isSettled: Bool { updates.isSettled }

  /// Runs something as soon as the latest snapshot is the one that shows.
  package func whenUpdated(_ body: @escaping @MainActor () -> Void) {
    if updates.isSettled { body() } else { apply(snapshot, completion: body) }
  }

  /// Ends the running transition, and any that its completion starts.
  package func finishTransitions() { while let transition { transition.finish() } }

  func startNextUpdate() {
    while !isLayingOut, drag == nil, let update = updates.start() {
      let (old, new, warns) = (updates.shown, update.snapshot, onWarning != nil)
      let compare: @Sendable () -> (SnapshotDifference, [String]) = {
        let difference = SnapshotDifference(from: old, to: new)
        return (difference, warns ? difference.repeatedIDWarnings() : [])
      }
      guard backgroundDiffThreshold < .max, min(old.diffedCount, new.diffedCount) > backgroundDiffThreshold else {
        finishUpdate(update, compare())
        continue
      }
      Task {
        finishUpdate(update, await Task.detached(priority: .userInitiated, operation: compare).value)
        startNextUpdate()
      }
    }
  }

  private func finishUpdate(
    _ update: UpdateQueue.Update, _ compared: (difference: SnapshotDifference, warnings: [String])
  ) {
    for warning in compared.warnings { warn(warning) }
    commit(compared.difference, animated: update.isAnimated, completions: update.completions)
    updates.finish()
  }

  func commit(_ difference: SnapshotDifference, animated: Bool, completions: [@MainActor () -> Void] = []) {
    observer?.collection(self, willShow: difference.new)
    // The anchor and the start of the animation are taken from what the reader sees.
    catchUp()
    let before =
      transition?.blend(laidOutElements, viewportOrigin: viewport.bounds.origin, includingLeaving: false)
      ?? laidOutElements
    let isInterrupting = transition != nil
    transition?.finish()
    catchUp()

    // A reader who follows the end must see each new line at once. Sliding it in would keep a stream out of view.
    let isStreaming = viewport.anchor == .end && settings.anchor == .end && (isInterrupting || difference.onlyUpdates)
    let animates = animated && !isStreaming && hasLaidOut && (observer?.animatesUpdates == true || onTransition != nil)
    func change() {
      withGeometry { adopt(difference) }
      catchUp()
    }
    var departing: [any Cell] = []
    if animates { departing = cells.holdingDepartures(during: change) } else { change() }
    let finish = { [cells] in
      for cell in departing { cells.recycle(cell) }
      for completion in completions { completion() }
    }

    let steps =
      animates ? Transition.steps(from: before, to: laidOutElements, in: viewport, difference: difference) : []
    guard steps.contains(where: { $0.startFrame != $0.end.frame || $0.startOpacity != $0.end.opacity }) else {
      deliverEvents()
      setNeedsDisplay()
      return finish()
    }
    let transition = Transition(steps: steps, viewportOrigin: viewport.bounds.origin) { [weak self] in
      self?.updates.transition = nil
      finish()
      self?.setNeedsDisplay()
    }
    updates.transition = transition
    deliverEvents()
    setNeedsDisplay()
    onTransition?(transition)
  }

  /// Moves everything that the collection keeps over to the new snapshot.
  private func adopt(_ difference: SnapshotDifference) {
    let old = viewport.geometry
    // Measuring a few changed items at once keeps the offset and the scroll bar true, even where they are out of view.
    let changed = difference.changeset.updates
    let remeasured =
      changed.count > 256
      ? [] : changed.filter { old.verticalPlacement(of: ElementPath($0.from))?.isEstimated == false }

    updates.shown = difference.new
    viewport.follow(difference, hasBeenSeen: hasLaidOut, holding: insertionAnchor)
    display.follow(difference, in: events)
    tracked.follow(difference)
    onDifference?(difference)
    announce(states.follow(difference, shown: shownItems, holds: holds))
    cells.follow(difference) { old.conventions(ofSection: $0).listAppearance == listAppearance(ofSection: $1) }

    for section in difference.changeset.sections.updates.map(\.to) {
      for role in [ElementRole.header, .footer, .placeholder]
      where difference.isUpdated(ElementPath(role, section: section)) {
        viewport.geometry.invalidate(role, inSection: section)
      }
    }
    for (path, attachment) in states.attachments where difference.isUpdated(path) {
      states.attachments[path] = withCell(for: path) { $0.revised(attachment) } ?? nil
    }
    let sizer = sizer
    for update in remeasured { viewport.geometry.measure(ElementPath(update.to), using: sizer) }
  }
}

extension SnapshotDifference {
  /// Whether every section and item stays where it is.
  fileprivate var onlyUpdates: Bool {
    let sections = changeset.sections
    return changeset.inserts.isEmpty && changeset.deletes.isEmpty && changeset.moves.isEmpty
      && sections.inserts.isEmpty && sections.deletes.isEmpty && sections.moves.isEmpty
  }
}

extension Snapshot {
  /// The added bars are the outermost at their edges.
  fileprivate func replacingAddedBars(with bars: [AnySection]) -> Snapshot {
    guard !bars.isEmpty || sections.contains(where: { $0.parts.bar?.isAdded == true }) else { return self }
    let own = sections.filter { $0.parts.bar?.isAdded != true }
    return Snapshot(bars.filter { $0.parts.bar?.edge == .top } + own + bars.filter { $0.parts.bar?.edge != .top })
  }

  fileprivate var diffedCount: Int { sections.reduce(0) { $0 + ($1.items.isComputed ? 0 : $1.count) } }
}
