import SectionalCore

extension CollectionView {
  /// Shows a snapshot, changing only what differs from the last one and keeping the reader's place.
  ///
  /// It is safe to call at any time. If an update is running the snapshot waits, a later one may take its place,
  /// and every completion is called in order.
  public func apply(_ snapshot: Snapshot, animated: Bool = true, completion: (@MainActor () -> Void)? = nil) {
    var update = UpdateQueue.Update(
      snapshot: snapshot, isAnimated: animated, completions: completion.map { [$0] } ?? [])
    for skipped in queue.waiting?.snapshot.sections ?? [] where !skipped.reconfigured.isEmpty {
      guard let index = snapshot.index(ofSection: skipped.id) else { continue }
      update.snapshot.sections[index].reconfigured.formUnion(skipped.reconfigured)
    }
    queue.enqueue(update)
    self.snapshot = snapshot
    for index in snapshot.sections.indices where !snapshot.sections[index].reconfigured.isEmpty {
      self.snapshot.sections[index].reconfigured = []
    }
    startNextUpdate()
  }

  /// Shows the sections of a builder.
  public func apply(animated: Bool = true, @SectionBuilder sections: () -> [AnySection]) {
    apply(Snapshot(sections), animated: animated)
  }

  /// Adds sections after those there are.
  public func append(animated: Bool = true, @SectionBuilder sections: () -> [AnySection]) throws(SnapshotError) {
    var edited = snapshot
    try edited.append(sections: sections)
    apply(edited, animated: animated)
  }

  /// Edits the latest snapshot and shows the result, unless the edit throws.
  public func update<Failure>(animated: Bool = true, _ edit: (inout Snapshot) throws(Failure) -> Void) throws(Failure) {
    var edited = snapshot
    try edit(&edited)
    apply(edited, animated: animated)
  }

  /// Runs something as soon as the latest snapshot is the one that shows.
  package func whenUpdated(_ body: @escaping @MainActor () -> Void) {
    guard queue.waiting != nil || (queue.isRunning && transition == nil) else { return body() }
    apply(snapshot, completion: body)
  }

  func startNextUpdate() {
    while !isLayingOut, drag == nil, let update = queue.start() {
      let (old, new, warns) = (shownSnapshot, outline.shownPart(of: update.snapshot), onWarning != nil)
      let compare: @Sendable () -> (SnapshotDifference, [String]) = {
        let difference = SnapshotDifference(from: old, to: new)
        return (difference, warns ? difference.repeatedIDWarnings() : [])
      }
      let finish = { [weak self] in
        for completion in update.completions { completion() }
        self?.queue.finish()
      }
      guard onNeedsDisplay != nil, min(old.diffedCount, new.diffedCount) > backgroundDiffThreshold else {
        let (difference, warnings) = compare()
        commit(difference, warnings: warnings, animated: update.isAnimated, then: finish)
        continue
      }
      Task {
        let (difference, warnings) = await Task.detached(priority: .userInitiated, operation: compare).value
        commit(difference, warnings: warnings, animated: update.isAnimated, then: finish)
        startNextUpdate()
      }
    }
  }

  func commit(
    _ difference: SnapshotDifference, warnings: [String] = [], animated: Bool, then finish: @escaping () -> Void
  ) {
    // The anchor and the start of the animation are taken from what the reader sees.
    if hasLaidOut, needsLayout { layOut() }
    let (before, animates) = (visible, animated && hasLaidOut && onTransition != nil)
    if animates { events.departingCells = [] }
    withGeometry { adopt(difference) }
    if let onWarning {
      for warning in warnings { events.pending.append { onWarning(warning) } }
    }
    if hasLaidOut { layOut() }

    let departing = events.departingCells ?? []
    events.departingCells = nil
    let steps = animates ? transitionSteps(from: before, difference: difference) : []
    guard let onTransition,
      steps.contains(where: { $0.startFrame != $0.end.frame || $0.startOpacity != $0.end.opacity })
    else {
      for cell in departing { recycle(cell) }
      deliverEvents()
      onNeedsDisplay?()
      return finish()
    }
    let transition = Transition(steps: steps, viewportOrigin: geometry.viewport(at: currentOffset).origin) {
      [weak self] in
      self?.transition = nil
      for cell in departing { self?.recycle(cell) }
      finish()
      self?.onNeedsDisplay?()
      self?.startNextUpdate()
    }
    self.transition = transition
    deliverEvents()
    onNeedsDisplay?()
    onTransition(transition)
  }

  /// Moves everything that the collection keeps over to the new snapshot.
  private func adopt(_ difference: SnapshotDifference) {
    anchor = anchor(after: difference)
    // Measuring a few changed items at once keeps the offset and the scroll bar true, even where they are out of view.
    let updates = difference.changeset.updates
    let remeasured =
      updates.count > 256
      ? []
      : updates.filter {
        geometry.verticalPlacement(of: ElementPath($0.from))?.isEstimated == false
      }
    shownSnapshot = difference.new
    events.isPrefetchWanted = shownSnapshot.sections.contains { $0.items.responds(to: .prefetch) }

    let gone = events.displayed.filter { difference.newPath(of: $0) == nil }
    post(.didEndDisplay, to: gone, in: difference.old)
    events.displayed = Set(events.displayed.compactMap(difference.newPath(of:)))
    events.prefetched = Set(events.prefetched.compactMap(difference.newPath(of:)))
    announce(states.follow(difference))
    followCells(difference)

    let old = geometry
    rebuildGeometry { index in difference.oldSections[index].map { ($0, difference.itemChanges[index]) } }
    sizeCache.remap { path in
      guard let section = difference.newSection(of: path.section), difference.itemChanges[section] != nil,
        let new = difference.newPath(of: path), !difference.isUpdated(ElementPath(new)),
        old.conventions(ofSection: path.section).listAppearance
          == geometry.conventions(ofSection: new.section).listAppearance
      else { return nil }
      return new
    }
    let sizer = makeSizer()
    for section in difference.changeset.sections.updates.map(\.to) {
      for role in [ElementRole.header, .footer, .placeholder]
      where difference.isUpdated(ElementPath(role, section: section)) {
        geometry.invalidate(role, inSection: section)
      }
    }
    // A switch follows its model again once the model has come round to the user's choice.
    for (path, isOn) in states.switches where difference.isUpdated(ElementPath(path)) {
      if withCell(for: ElementPath(path), \.modelSwitchValue) == isOn { states.switches[path] = nil }
    }
    for update in remeasured { geometry.measure(ElementPath(update.to), using: sizer) }
  }

  private func followCells(_ difference: SnapshotDifference) {
    let old = liveCells
    liveCells = [:]
    for (path, var live) in old {
      if let new = difference.newPath(of: path) {
        if difference.isUpdated(new) { live.isCurrent = false }
        liveCells[new] = live
      } else {
        retire(live.cell)
      }
    }
  }

  /// The anchor if the update leaves it in place, or else the first visible item that it neither moves nor deletes.
  private func anchor(after difference: SnapshotDifference) -> ScrollAnchor {
    guard let path = anchor.path else { return anchor }
    func kept(_ path: ElementPath) -> ElementPath? {
      path.itemPath.map(difference.isMoved) == true ? nil : difference.newPath(of: path)
    }
    if case .target(_, let alignment) = anchor {
      return difference.newPath(of: path).map { .target($0, alignment) } ?? .offset(currentOffset)
    }
    if case .element(_, let distance) = anchor, !hasLaidOut || !difference.isMoved(section: path.section),
      let new = kept(path)
    {
      return .element(new, distance: distance)
    }
    let inView = visible.map(\.placement).filter { kept($0.path) != nil }
    if !inView.contains(where: { $0.path.role == .cell }), let carried = anchorOnMovedView(difference) {
      return carried
    }
    let inPlace = inView.filter { !difference.isMoved(section: $0.path.section) }
    // If all that was in view is gone, what came before it holds still.
    let earlier = (max(0, path.item - 1000)..<path.item).reversed().lazy.map {
      ElementPath(section: path.section, item: $0)
    }
    let chosen =
      ScrollAnchor.first(of: inPlace, at: currentOffset, in: geometry)
      ?? ScrollAnchor.first(of: inView, at: currentOffset, in: geometry)
      ?? earlier.first { kept($0) != nil }.flatMap { ScrollAnchor.holding($0, at: currentOffset, in: geometry) }
    guard case .element(let old, let distance)? = chosen, let new = kept(old) else { return .offset(currentOffset) }
    return .element(new, distance: distance)
  }

  /// Where all the items in view moved as one, as when their section is renamed, the reader goes with them.
  private func anchorOnMovedView(_ difference: SnapshotDifference) -> ScrollAnchor? {
    let old = visible.map(\.placement.path).filter { $0.role == .cell }
    let new = old.compactMap { difference.newPath(of: $0)?.itemPath }
    guard let first = old.first, new.count == old.count, zip(new, new.dropFirst()).allSatisfy({ $0 < $1 }),
      new.count > 1 || difference.newSection(of: first.section) != new[0].section,
      case .element(_, let distance)? = ScrollAnchor.holding(first, at: currentOffset, in: geometry)
    else { return nil }
    return .element(ElementPath(new[0]), distance: distance)
  }

  private func transitionSteps(from before: [VisibleElement], difference: SnapshotDifference) -> [Transition.Step] {
    let viewport = geometry.viewport(at: currentOffset)
    let inView = Set(visible.lazy.map(\.placement.path))
    var (starts, steps) = ([ElementPath: Rect](), [Transition.Step]())
    for element in before {
      let path = difference.newPath(of: element.placement.path)
      if let path, inView.contains(path) {
        starts[path] = element.frame
        continue
      }
      var end = element
      if let frame = path.flatMap(geometry.placement(of:))?.frame {
        end.frame = frame.offsetBy(dx: -viewport.x, dy: -viewport.y)
      } else {
        end.opacity = 0
      }
      steps.append(Transition.Step(end: end, startFrame: element.frame, startOpacity: 1, isLeaving: true))
    }
    let arrivals = Set(difference.changeset.moves.lazy.map(\.to))
    let inserts = difference.changeset.inserts
    var drift = Point.zero
    for element in visible {
      let path = element.placement.path
      if let start = starts[path] {
        drift = Point(x: start.x - element.frame.x, y: start.y - element.frame.y)
        steps.append(Transition.Step(end: element, startFrame: start, startOpacity: 1, isLeaving: false))
        continue
      }
      // What was only out of view slides in with its neighbour; what is new here fades in.
      let isNew =
        path.itemPath.map { item in
          arrivals.contains(item) || inserts.dropFirst(inserts.partitionPoint { $0 >= item }).first == item
        }
        ?? (difference.oldSections[path.section] == nil)
      let slides = !isNew && drift != .zero
      let start = slides ? element.frame.offsetBy(dx: drift.x, dy: drift.y) : element.frame
      steps.append(Transition.Step(end: element, startFrame: start, startOpacity: slides ? 1 : 0, isLeaving: false))
    }
    return steps
  }
}

extension Snapshot {
  fileprivate var diffedCount: Int { sections.reduce(0) { $0 + ($1.items.isComputed ? 0 : $1.count) } }
}

extension SnapshotDifference {
  /// One message for each arriving item whose id its section already has.
  fileprivate func repeatedIDWarnings() -> [String] {
    let arrivals =
      changeset.inserts + changeset.moves.filter { newSection(of: $0.from.section) != $0.to.section }.map(\.to)
    return Dictionary(grouping: arrivals, by: \.section).sorted { $0.key < $1.key }.flatMap { index, paths in
      let section = new.sections[index]
      guard !section.items.isComputed else { return [String]() }
      let ids = section.itemIDs
      let pairs = repeats(count: ids.count) { ids[$0] }
      guard !pairs.isEmpty else { return [] }
      let arrived = Set(paths.map { ids[$0.item] })
      return pairs.filter { arrived.contains(ids[$0.to]) }.map {
        "the id '\(ids[$0.to])' is repeated in section '\(section.id)', at items \($0.from) and \($0.to)"
      }
    }
  }
}
