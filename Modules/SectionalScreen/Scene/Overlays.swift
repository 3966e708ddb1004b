/// What lies over the cells and takes the input first: a control's menu, and the uncovered actions of a row.
@MainActor
final class Overlays {
  private unowned let screen: Screen
  private let collection: CollectionView
  private var menu: Menu? {
    didSet { screen.host?.setNeedsFrame() }
  }

  init(_ screen: Screen) {
    self.screen = screen
    collection = screen.collection
  }

  var all: [Overlay] { rowActionButtons + (menuOverlay.map { [$0] } ?? []) }

  func target(at point: Point) -> Target? { all.reversed().lazy.compactMap { $0.target(at: point) }.first }

  /// An entry of the open menu goes by its value.
  func target(_ key: ItemKey) -> Target? { menuOverlay?.targets.first { $0.id == key.id.written } }

  func close() {
    closeMenu()
    collection.hideRowActions()
  }

  /// Seconds on the host's clock, while the spinner of a refresh goes round.
  var time: Double = 0

  private func context(width: Double) -> ContentContext {
    ContentContext(
      environment: collection.environment.sanitized, state: CellState(), metrics: screen.metrics, containerWidth: width,
      cell: CellScope(time: time))
  }

  // MARK: The menu

  var isMenuOpen: Bool { menu != nil }
  var highlightedID: String? { menu.flatMap { $0.options[$0.highlighted].value.text } }

  var menuOverlay: Overlay? {
    guard let menu, case let context = context(width: collection.environment.sanitized.size.width) else { return nil }
    return menu.overlay(in: context) { [weak self] in self?.choose($0) }
  }

  func openMenu(
    _ options: [ControlOption<DataValue>], chosen: DataValue, beside target: Target,
    onChoice: @escaping (DataValue) -> Void
  ) {
    guard !options.isEmpty, case let corner = collection.visibleFrame(at: target.path)?.origin ?? .zero else { return }
    menu = Menu(
      options: options, chosen: chosen, anchor: target.node.frame.offsetBy(dx: corner.x, dy: corner.y),
      onChoice: onChoice)
  }

  func closeMenu() { if menu != nil { menu = nil } }

  /// Returns false if no menu is open. An open one takes every key.
  func handle(_ press: KeyPress) -> Bool {
    guard let open = menu else { return false }
    switch press.key {
    case .up, .down: menu?.highlight(open.highlighted + (press.key == .up ? -1 : 1))
    case .home, .pageUp: menu?.highlight(0)
    case .end, .pageDown: menu?.highlight(open.options.count - 1)
    case .character(let letter): menu?.highlightNext(startingWith: letter)
    case .enter, .space: choose(open.highlighted)
    case .escape, .tab: menu = nil
    default: break
    }
    return true
  }

  func hover(at point: Point) {
    guard let id = menuOverlay?.target(at: point)?.id, id != highlightedID else { return }
    menu?.hover(id: id)
  }

  /// Returns false if no menu is open.
  func scrollMenu(by rows: Double) -> Bool {
    guard menu != nil else { return false }
    menu?.scroll(by: rows)
    return true
  }

  private func choose(_ index: Int) {
    guard let open = menu else { return }
    menu = nil
    open.onChoice(open.options[index].value)
  }

  // MARK: Row actions

  /// How far a swipe that is still under way has gone.
  var swipeReach: Double = 0 {
    didSet { if swipeReach != oldValue { screen.host?.setNeedsFrame() } }
  }

  /// The action that ending the swipe now would run.
  private var fullSwipeAction: RowAction? {
    guard swipeReach > 0, let (path, _, actions) = collection.revealedRowActions,
      let row = collection.visibleFrame(at: ElementPath(path)),
      swipeReach > row.width * 0.6
    else { return nil }
    return actions.first(where: \.runsOnFullSwipe)
  }

  /// Returns true if the swipe went far enough to run an action.
  @discardableResult
  func endSwipe() -> Bool {
    let action = fullSwipeAction
    swipeReach = 0
    if let action { screen.run(action) }
    return action != nil
  }

  /// The uncovered actions of a row, the first outermost. In a full swipe, the one that will run fills the gap alone.
  var rowActionButtons: [Overlay] {
    guard let (path, side, actions) = collection.revealedRowActions,
      let row = collection.visibleFrame(at: ElementPath(path))
    else { return [] }
    let (context, full) = (context(width: row.width), fullSwipeAction)
    let nodes = (full.map { [$0] } ?? actions).enumerated().map {
      button(for: $1, isFirst: $0 == 0, in: row, context: context)
    }
    let widths = nodes.map {
      min(row.width * 0.75 / Double(nodes.count), max(74, $0.cellSize(fitting: SizeProposal()).width ?? 0))
    }
    let stretch =
      actions.contains(where: \.runsOnFullSwipe) ? max(1, min(swipeReach, row.width) / max(1, widths.reduce(0, +))) : 1
    var used = 0.0
    return zip(nodes, widths).map { node, width in
      let frame = Rect(x: row.x + used, y: row.y, width: width * stretch, height: row.height)
      used += frame.width
      return Overlay(node, in: (side == .leading) == context.isRightToLeft ? frame.mirrored(in: row) : frame)
    }
  }

  /// A low row has room for an icon or for a title, and not for both.
  private func button(for action: RowAction, isFirst: Bool, in row: Rect, context: ContentContext) -> ContentNode {
    let color = action.color ?? (action.isDestructive ? ThemeColor(0xD70015) : isFirst ? .accent : ThemeColor(0x6C6C70))
    let icon = context.metrics.grid == nil ? action.icon.map { Icon($0, size: 22, color: .white) } : nil
    let title = TextBlock(
      action.title, style: icon == nil ? .subheadline : .footnote, weight: .semibold, color: .white, alignment: .center,
      lineLimit: 1)
    let face: any CellContent =
      if let icon {
        VerticalStack(spacing: 1, alignment: .center) {
          Box()
          icon
          if row.height >= 32 + context.scaled(18) { title }
          Box()
        }
      } else { title }
    return face.padding(Insets(vertical: 0, horizontal: 14)).margin(Insets(4)).background(color).cornerRadius(22)
      .described { if icon != nil { $0.label = action.title } }.onTap { [weak screen] in screen?.run(action) }.makeNode(
        in: context)
  }

  // MARK: Pulling to refresh

  /// A spinner in the gap that a pull opens, which grows stronger until letting go would refresh. While that loads, it
  /// floats over the content.
  func refreshIndicator(progress: Double) -> ScreenScene.Layer? {
    let environment = collection.environment.sanitized
    if screen.page.tasks.isRefreshing {
      let disc = Spinner().padding(8).background(.card).border(.separator).cornerRadius(22).makeNode(
        in: context(width: 44))
      let center = Point(
        x: environment.size.width / 2, y: environment.safeArea.top + max(30, -collection.overscroll / 2))
      let overlay = Overlay(disc, in: Rect(center: center, size: Size(width: 44, height: 44)))
      return ScreenScene.Layer(frame: overlay.frame, list: overlay.list)
    }
    guard progress > 0, collection.overscroll < 0, screen.isRefreshable, collection.settings.axis == .vertical else {
      return nil
    }
    let center = Point(x: environment.size.width / 2, y: environment.safeArea.top - collection.overscroll / 2)
    let overlay = Overlay(
      Spinner().makeNode(in: context(width: 28)), in: Rect(center: center, size: Size(width: 28, height: 28)))
    return ScreenScene.Layer(frame: overlay.frame, opacity: progress == 1 ? 1 : progress * 0.5, list: overlay.list)
  }
}
