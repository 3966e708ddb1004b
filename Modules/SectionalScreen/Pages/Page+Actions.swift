extension Page: ActionResponder, InputDelegate {
  // MARK: What actions ask

  package func send(event name: String, value: DataValue) { context.send(event: name, value: value) }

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

  package func openMenu(of actions: [RowAction], under button: ItemKey) {
    let target = collection.target(button)
    let corner = collection.visibleFrame(at: target?.path)?.origin ?? .zero
    input.overlays.openMenu(actions, beside: target?.node.frame.offsetBy(dx: corner.x, dy: corner.y) ?? .zero)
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
  var hostTakesTyping: Bool { status.hostShowsToolbar && toolbar?.content.search != nil }

  /// Whether pulling the page down does anything.
  package var isRefreshable: Bool { context.onRefresh != nil || definition.onRefresh != nil }

  func run(_ action: (any TapAction)?, of path: ElementPath?) {
    collection.resolve(action, of: path)?.perform(on: self)
  }

  @discardableResult func goBack() -> Bool { navigator?.goBack() ?? false }

  @discardableResult func pullToRefresh() -> Bool {
    guard isRefreshable else { return false }
    if let actions = definition.onRefresh {
      tasks.beginRefresh()
      actions.run(on: self) { [weak self] _ in
        self?.tasks.endRefresh()
        self?.nearEnd.noteRefresh()
      }
    }
    host?.setNeedsFrame()
    context.onRefresh?()
    return true
  }

  func afterFollowingModels(_ body: @escaping @MainActor () -> Void) { models.afterFollowing(body) }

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
