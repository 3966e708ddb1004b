extension Page: ActionResponder, InputDelegate {
  // MARK: What actions ask

  package func send(event name: String, value: DataValue) {
    context.send(event: name, value: value, handler: owner?.onEvent)
  }

  package func follow(link href: String) {
    guard let hook = definition.onLink else { return send(event: "link", value: .text(href)) }
    hook.carrying(.text(href)).perform(on: self)
  }

  package func run(_ action: RowAction) {
    collection.hideRowActions()
    action.handler()
    action.pageAction?.perform(on: self)
  }

  package func confirm(_ confirmation: Confirmation, then action: @escaping @MainActor () -> Void) {
    navigator?.questions.ask(confirmation) { if $0 { action() } }
  }

  package func turnCarousel(inSection section: Int, toPage page: Int) {
    input.scroller.turnCarousel(collection.shownSnapshot.sections[section].id, toPage: page)
  }

  package func expandText(_ part: PartID, at path: ElementPath) {
    collection.changeState(of: part, at: path) { $0.isExpanded = true }
    collection.layoutIfNeeded()
    collection.invalidateSize(at: path)
  }

  package func openMenu(of actions: [RowAction]) { input.overlays.openMenu(actions, beside: input.taps.lastFrame) }

  /// Puts the caret in a field once the latest update shows, since that may bring it.
  package func focus(_ field: ItemKey, selectsAll: Bool, warningAt place: SourcePlace?) {
    collection.whenUpdated { [weak self] in
      guard let self, isInFront else { return }
      guard let found = collection.target(field) else {
        return context.problems.warn("cannot give the focus: \(SnapshotError.unknownItem(field))", at: place)
      }
      guard let target = found.soleControl ?? (found.isTabStop ? found : nil), target.node.isEnabled else {
        return context.problems.warn(
          "cannot give the focus to '\(field.id)', which is not one enabled control", at: place)
      }
      input.focus.give(to: target, selectsAll: selectsAll)
    }
  }

  /// Scrolls to an item once the latest update shows, since that may bring it.
  package func scroll(to item: ItemKey, at alignment: ScrollAlignment, warningAt place: SourcePlace?) {
    collection.whenUpdated { [weak self] in
      guard let self, !collection.scroll(toItem: item, at: alignment) else { return }
      context.problems.warn("cannot scroll: \(SnapshotError.unknownItem(item))", at: place)
    }
  }

  /// Has the images from the network checked again, by the caching rules of their responses.
  package func reloadImages() { images.reload(in: context) }

  // MARK: What input asks

  var theme: Theme { context.theme }
  var host: (any ScreenHost)? { context.host }
  var isCollapsedSidebar: Bool { sidebar?.isAtSide == false }
  var readsModels: Bool { models.hasReads }
  var hostTakesTyping: Bool { status.hostShowsToolbar && toolbar?.content.search != nil }

  /// Whether pulling the page down does anything.
  package var isRefreshable: Bool { refreshHandler != nil || definition.onRefresh != nil }

  /// A screen that another has opened keeps its own handler, if it has one.
  private var refreshHandler: (() -> Void)? { owner?.onRefresh ?? context.onRefresh }

  func run(_ action: (any TapAction)?, of path: ElementPath?) {
    collection.resolve(action, of: path)?.perform(on: self)
  }

  /// The event may close the page, which must last until it has been handled.
  func handle(_ event: InputEvent, at time: Double) -> Bool {
    withExtendedLifetime(self) { input.handle(event, at: time) }
  }

  func runSoon(_ action: (any TapAction)?, of path: ElementPath?) {
    guard let resolved = collection.resolve(action, of: path) else { return }
    navigator?.hooks.post { resolved.perform(on: self) }
  }

  func runWaitingHooks() { if navigator?.isChanging == false { navigator?.hooks.run() } }

  func beginActivation(at path: ItemPath) -> Bool { sidebar?.beginActivation(at: path) ?? true }

  func takeKeyboard() { navigator?.input.giveKeyboard(to: self) }

  var overlayBounds: (frame: Rect, safeArea: Insets) {
    guard let layout = navigator?.layout, !layout.isWhole, let pane = layout.pane(of: self) else {
      return (Rect(size: collection.environment.sanitized.size), collection.environment.sanitized.safeArea)
    }
    return (Rect(origin: pane.local(.zero), size: layout.size), layout.safeArea)
  }

  @discardableResult func goBack() -> Bool { navigator?.goBack() ?? false }

  @discardableResult func pullToRefresh() -> Bool {
    guard isRefreshable else { return false }
    if let actions = definition.onRefresh {
      tasks.beginRefresh()
      actions.run(on: self) { [weak self] _ in
        self?.tasks.endRefresh()
        for gate in self?.gates ?? [] { gate.noteRefresh() }
      }
    }
    host?.setNeedsFrame()
    refreshHandler?()
    return true
  }

  func afterFollowingModels(_ body: @escaping @MainActor () -> Void) { models.afterFollowing(body) }

  func copy(_ text: String) { context.copy(text) }

  func warn(_ message: String) { context.problems.warn(message) }

  func menuDidClose() { navigator?.questions.showNext() }

  func overlayContext(width: Double, time: Double) -> ContentContext {
    let scope = CellScope(time: time)
    scope.theme = theme
    scope.fontFile = status.fontFile
    return ContentContext(
      environment: collection.environment.sanitized, state: CellState(), metrics: context.metrics,
      containerWidth: width, cell: scope)
  }
}
