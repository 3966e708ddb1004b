extension Screen {
  /// Runs a script. Each step settles before the next begins.
  ///
  /// A step whose item has gone since an earlier step is skipped with a warning. One whose item was never there fails,
  /// as does one that leads to a screen with an error.
  ///
  /// - Parameters:
  ///   - script: The steps.
  ///   - didRun: Runs after each step, and carries out those that ask the host for something.
  public func play(_ script: ScreenScript, didRun: (ScreenScript.Step) throws -> Void) throws {
    let threshold = collection.backgroundDiffThreshold
    errorsOfStep = []
    defer { (collection.backgroundDiffThreshold, errorsOfStep) = (threshold, nil) }
    var (earlier, absentees) = ([Snapshot](), [(ItemKey, SourcePlace?)]())
    for step in script.steps {
      collection.backgroundDiffThreshold = .max
      if step.command.mayRemoveItems { earlier.append(collection.shownSnapshot) }
      do {
        try run(step.command)
      } catch let error as SnapshotError {
        guard case .unknownItem(let key) = error, earlier.contains(where: { $0.path(of: key) != nil }) else {
          throw ScreenError(error.description, at: step.place)
        }
        onWarning?(Diagnostic(.warning, "\(error) any more, so this step does nothing", at: step.place))
      } catch let error as StepError {
        throw ScreenError(error.message, at: step.place)
      }
      while let transition = collection.transition { transition.finish() }
      if let errors = errorsOfStep, !errors.isEmpty {
        throw ScreenError(errors + [Diagnostic(.error, "this step leads to a screen with an error", at: step.place)])
      }
      try collection.requireUncrowded()
      try didRun(step)
      if case .expect(let expectation) = step.command { absentees.append((expectation.item, step.place)) }
    }
    // An item may be expected not to show before it comes, but one that never does is misspelt.
    let all = earlier + [collection.shownSnapshot, collection.snapshot]
    for (key, place) in absentees where !all.contains(where: { $0.path(of: key) != nil }) {
      onWarning?(
        Diagnostic(
          .warning, "\(SnapshotError.unknownItem(key)) at any step of the script, so this cannot fail", at: place))
    }
  }

  private struct StepError: Error { let message: String }

  private func run(_ command: ScreenScript.Command) throws {
    switch command {
    // A screen can open at an item or an edge, and then never measures its top. Anything else is done to an open screen.
    case .scrollToItem, .scrollToEdge: break
    default: collection.layoutIfNeeded()
    }
    switch command {
    case .scrollTo(let offset): collection.scroll(to: offset)
    case .scrollBy(let distance): collection.scroll(by: distance)
    case .scrollToEdge(let edge): collection.scroll(toEdge: edge)
    case .scrollToItem(let key, let alignment):
      if !collection.scroll(toItem: key, at: alignment) { throw SnapshotError.unknownItem(key) }
    case .scrollCarousel(let section, let amount, let isRelative):
      try scrollCarousel(section, amount, isRelative: isRelative)
    case .tap(let key): if !tap(key) { throw SnapshotError.unknownItem(key) }
    case .press(let move): collection.moveFocus(move)
    case .activate: if let key = collection.focusedItem { tap(key) }
    case .swipe(let key, let side, let title): try swipe(key, side: side, action: title)
    case .drag(let key, let target): try drag(key, onto: target)
    case .back: if !goBack() { throw StepError(message: "there is no screen to go back to") }
    case .load(let path):
      guard let source else { throw StepError(message: "a screen built in Swift cannot load '\(path)'") }
      try load(source.open(path))
    case .resize(let change): change(&environment)
    case .expect(let expectation): if let message = failure(of: expectation) { throw StepError(message: message) }
    case .dump, .render: break
    }
  }

  private func scrollCarousel(_ section: ItemID, _ amount: Double, isRelative: Bool) throws {
    guard collection.shownSnapshot.index(ofSection: section) != nil else { throw SnapshotError.unknownSection(section) }
    guard let current = collection.carouselOffset(ofSection: section) else {
      throw StepError(message: "section '\(section)' is not a carousel")
    }
    let target = isRelative ? current + amount : amount
    collection.scrollCarousel(ofSection: section, to: target)
    // Self-sizing groups are measured there first, since they decide where it rests.
    let settled = isRelative ? collection.carouselOffset(ofSection: section) ?? target : target
    collection.layoutIfNeeded()
    collection.scrollCarousel(
      ofSection: section, to: collection.restingCarouselOffset(ofSection: section, near: settled) ?? settled)
  }

  /// Brings an item into view, and returns its frame in the viewport.
  private func reveal(_ key: ItemKey) throws -> Rect {
    collection.scroll(toItem: key, at: nil)
    let path = collection.shownSnapshot.path(of: key).map { ElementPath($0) }
    guard let element = collection.visibleElements.first(where: { $0.placement.path == path }) else {
      throw SnapshotError.unknownItem(key)
    }
    return element.frame
  }

  private func swipe(_ key: ItemKey, side: RowAction.Side, action title: String?) throws {
    _ = try reveal(key)
    guard collection.revealRowActions(for: key, side: side) else {
      throw StepError(message: "'\(key.id)' has no \(side.rawValue) actions")
    }
    guard let title else { return }
    guard let action = collection.rowActions(for: key, side: side).first(where: { $0.title == title }) else {
      throw StepError(message: "'\(key.id)' has no \(side.rawValue) action '\(title)'")
    }
    run(action)
  }

  private func drag(_ key: ItemKey, onto target: ItemKey) throws {
    guard let to = collection.shownSnapshot.path(of: target) else { throw SnapshotError.unknownItem(target) }
    guard collection.beginDrag(at: try reveal(key).center) else {
      throw StepError(message: "the section of '\(key.id)' is not reorderable")
    }
    defer { collection.endDrag() }
    guard collection.moveDraggedItem(to: to) else {
      throw StepError(message: "'\(key.id)' cannot be dropped in the section of '\(target.id)'")
    }
  }
}

extension ScreenScript.Command {
  fileprivate var mayRemoveItems: Bool {
    switch self {
    case .tap, .activate, .swipe, .back, .load, .resize: true
    default: false
    }
  }
}
