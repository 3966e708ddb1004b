extension Screen {
  /// Takes an event, and says whether it was the screen's to handle.
  ///
  /// - Parameters:
  ///   - event: What the user did.
  ///   - time: When, in seconds on any clock. It tells a fling from a drag, and a long press from a short one.
  /// - Returns: False for a key that means nothing here, and for a press that a cell of the toolkit's own may want.
  @discardableResult
  public func send(_ event: InputEvent, at time: Double = 0) -> Bool {
    // A press is aimed at what is seen, so that must be where it seems to be.
    if case .pointerDown = event, navigator.slide.take() != nil { host?.setNeedsFrame() }
    if case .key = event { followModels() }
    // The event may close the page, which must last until it has been handled.
    let isHandled = withExtendedLifetime(page) { $0.input.handle(event, at: time) }
    // The next click or key may come before the next frame, and must find what this one did.
    switch event {
    case .pointerUp, .key, .text, .editedText: followModels()
    default: break
    }
    return isHandled
  }

  /// Follows what has changed in the models now, without waiting for a frame.
  package func followModels() { page.models.follow() }

  /// Moves everything that is animated on to a time, in seconds on the host's frame clock.
  public func advance(to time: Double) {
    context.loader.queue.deliver()
    page.models.follow()
    page.input.advance(to: time)
    page.frameTime = time
    if page.tasks.isRefreshing || navigator.slide != nil { host?.setNeedsFrame() }
    if navigator.slide?.advance(to: time) == false { navigator.slide = nil }
    if let transition = collection.transition {
      if page.transitionClock.advance(transition, to: time) { transition.finish() }
      host?.setNeedsFrame()
    }
    for case let cell as ContentCell in collection.visibleElements.lazy.map(\.cell) where cell.advance(to: time) {
      host?.setNeedsFrame()
    }
  }

  /// Whether something is moving, so that ``advance(to:)`` should be called again. Ask after painting.
  public var isAnimating: Bool {
    page.input.isMoving || page.tasks.isRefreshing || collection.transition != nil || navigator.slide != nil
      || collection.visibleElements.contains { ($0.cell as? ContentCell)?.isAnimated == true }
  }

  /// Follows what has changed in the models, and takes every scroll and transition to its end at once.
  public func settle() {
    page.models.follow()
    page.input.scroller.settle()
    navigator.slide = nil
    collection.finishTransitions()
    // Each layout may bring more items, until the end is no longer near. Items of no length never take it away.
    for _ in 0..<64 where collection.reportsNearEnd {
      let revision = collection.revision
      collection.layoutIfNeeded()
      collection.finishTransitions()
      if collection.revision == revision, !page.nearEnd.isReady { break }
    }
  }

  /// Stops the content where it is, as when its scroll bar is taken hold of.
  public func stopScrolling() { page.input.scroller.stop() }

  /// Moves the focus to the first control or button, or the last, for a host in which Tab has nowhere else to go.
  public func tabFromEdge(isBackward: Bool) { _ = page.input.focus.tab(isBackward: isBackward, fromEdge: true) }

  /// The field that a ``TextEditingHost`` should have its editor on, if there is one.
  public var textEditing: TextEditing? { page.input.focus.textEditing }

  /// The tooltip at a point of the viewport, with the frame that it holds for.
  public func tooltip(at point: Point) -> (text: String, frame: Rect)? {
    guard page.input.overlays.all.isEmpty, let element = collection.element(at: point),
      let cell = element.cell as? ContentCell
    else { return nil }
    let local = Point(x: point.x - element.frame.x, y: point.y - element.frame.y)
    let node = cell.semantics.nodePaths { $0.attributes.tooltip != nil && $0.frame.contains(local) }.last?.last
    return node.map { ($0.attributes.tooltip ?? "", $0.frame.offsetBy(dx: element.frame.x, dy: element.frame.y)) }
  }

  /// Does what a tap at a point of the viewport does.
  public func tap(at point: Point) {
    stopScrolling()
    send(.pointerDown(point))
    send(.pointerUp(point))
  }

  /// Taps an item, or else a part with that id inside a cell, header or footer. Returns false if there is neither.
  @discardableResult
  public func tap(_ id: some Hashable & Sendable) -> Bool {
    page.models.follow()
    guard let target = target(ItemKey(id)) else { return false }
    withExtendedLifetime(page) { $0.input.taps.tap(target) }
    return true
  }

  /// The item with an id, or else a part of the open menu or of any element.
  package func target(_ key: ItemKey) -> Target? { page.input.overlays.target(key) ?? collection.target(key) }
}
