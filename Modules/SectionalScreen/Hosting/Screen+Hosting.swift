extension Screen {
  /// Takes an event, and says whether it was the screen's to handle.
  ///
  /// - Parameters:
  ///   - event: What the user did.
  ///   - time: When, in seconds on any clock. It tells a fling from a drag, and a long press from a short one.
  /// - Returns: False for a key that means nothing here, and for a press that a cell of the toolkit's own may want.
  @discardableResult
  public func send(_ event: InputEvent, at time: Double = 0) -> Bool {
    if case .key = event {
      followModels()
      // A bound focus is given at the first layout, and the key may have come before the first frame.
      if !keyboardPage.collection.hasLaidOut { keyboardPage.collection.layoutIfNeeded() }
    }
    let isHandled = isPane ? page.handle(event, at: time) : navigator.input.handle(event, at: time)
    // The next click or key may come before the next frame, and must find what this one did.
    switch event {
    case .pointerUp, .key, .text, .editedText, .focusLeft: followModels()
    default: break
    }
    return isHandled
  }

  /// Follows what has changed in the models now, without waiting for a frame.
  package func followModels() { activeNavigator.follow() }

  /// The pages in view.
  private var shownPages: [Page] { activeNavigator.layout.panes.map(\.page) }

  /// Moves everything that is animated on to a time, in seconds on the host's frame clock.
  public func advance(to time: Double) {
    context.loader.queue.deliver()
    followModels()
    if navigator.motion.isMoving { host?.setNeedsFrame() }
    navigator.motion.advance(to: time)
    for page in shownPages { page.advance(to: time) }
  }

  /// Whether something is moving, so that ``advance(to:)`` should be called again. Ask after painting.
  public var isAnimating: Bool { navigator.motion.isMoving || shownPages.contains(where: \.isAnimating) }

  /// Follows what has changed in the models, and takes every scroll and transition to its end at once.
  public func settle() {
    followModels()
    for page in shownPages { page.settle() }
    activeNavigator.follow()
    activeNavigator.motion.finish()
  }

  /// Stops the content where it is, as when its scroll bar is taken hold of.
  public func stopScrolling() { page.input.scroller.stop() }

  /// Moves the focus to the first control or button, or the last, for a host in which Tab has nowhere else to go.
  public func tabFromEdge(isBackward: Bool) { activeNavigator.input.tabFromEdge(isBackward: isBackward) }

  /// The field that a ``TextEditingHost`` should have its editor on, if there is one.
  public var textEditing: TextEditing? { keyboardPage.input.focus.textEditing }

  /// The page that keys go to.
  package var keyboardPage: Page { isPane ? page : navigator.input.keyboardPage }

  /// Whether a press at a point would drag the divider between two panes, so that a host can change the pointer.
  package func isOnDivider(_ point: Point) -> Bool { navigator.input.isOnDivider(point) }

  /// Whether a press at a point would select text, likewise.
  package func isOnSelectableText(_ point: Point) -> Bool {
    guard let pane = navigator.input.pane(at: point), pane.page.input.overlays.all.isEmpty,
      case let local = pane.local(point)
    else { return false }
    return pane.page.input.texts.isOnText(local) && pane.page.collection.target(at: local)?.node.role != .link
  }

  /// The tooltip at a point of the viewport, with the frame that it holds for.
  public func tooltip(at point: Point) -> (text: String, frame: Rect)? {
    if !isPane, !navigator.layout.isWhole {
      guard let pane = navigator.input.pane(at: point) else { return nil }
      return Screen(pane: pane.page, of: self).tooltip(at: pane.local(point)).map { ($0.text, pane.placed($0.frame)) }
    }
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
    followModels()
    guard let page = pane(holding: ItemKey(id))?.page, let target = page.target(ItemKey(id)) else { return false }
    withExtendedLifetime(page) { $0.input.taps.tap(target) }
    page.runWaitingHooks()
    return true
  }

  /// A view of the page that has an item or a part, among those that take input. An open menu comes first.
  package func pane(holding key: ItemKey) -> Screen? {
    let panes = activePanes
    guard panes.count > 1 else { return panes.first }
    return panes.first { $0.page.input.overlays.target(key) != nil } ?? panes.first { $0.target(key) != nil }
  }

  /// The item with an id, or else a part of the open menu or of any element.
  package func target(_ key: ItemKey) -> Target? { page.target(key) }
}

extension Page {
  fileprivate func target(_ key: ItemKey) -> Target? { input.overlays.target(key) ?? collection.target(key) }

  fileprivate func advance(to time: Double) {
    input.advance(to: time)
    frameTime = time
    if tasks.isRefreshing { host?.setNeedsFrame() }
    if let transition = collection.transition {
      if transitionClock.advance(transition, to: time) { transition.finish() }
      host?.setNeedsFrame()
    }
    for case let cell as ContentCell in collection.visibleElements.lazy.map(\.cell) where cell.advance(to: time) {
      host?.setNeedsFrame()
    }
  }

  fileprivate var isAnimating: Bool {
    input.isMoving || tasks.isRefreshing || collection.transition != nil
      || collection.visibleElements.contains { ($0.cell as? ContentCell)?.isAnimated == true }
  }

  fileprivate func settle() {
    input.scroller.settle()
    collection.finishTransitions()
    // Each layout may bring more items, until the edge is no longer near. Items of no length never take it away.
    for _ in 0..<64 where gates.contains(where: { $0.hook != nil }) {
      let revision = collection.revision
      collection.layoutIfNeeded()
      collection.finishTransitions()
      if collection.revision == revision, !gates.contains(where: { $0.hook != nil && $0.isReady }) { break }
    }
  }
}
