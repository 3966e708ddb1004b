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

  private func context(width: Double) -> ContentContext {
    ContentContext(
      environment: collection.environment.sanitized, state: CellState(), metrics: screen.metrics, containerWidth: width)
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

  /// The uncovered actions of a row, the first outermost.
  var rowActionButtons: [Overlay] {
    guard let (path, side, actions) = collection.revealedRowActions,
      let row = collection.visibleFrame(at: ElementPath(path))
    else { return [] }
    let context = context(width: row.width)
    var used = 0.0
    return actions.enumerated().map { index, action in
      let color = action.isDestructive ? ThemeColor(0xD70015) : index == 0 ? .accent : ThemeColor(0x6C6C70)
      let node = TextBlock(
        action.title, style: .subheadline, weight: .semibold, color: .white, alignment: .center, lineLimit: 1
      )
      .padding(Insets(vertical: 0, horizontal: 14)).margin(Insets(4)).background(color).cornerRadius(22)
      .onTap { [weak screen] in screen?.run(action) }.makeNode(in: context)
      let widest = row.width * 0.75 / Double(actions.count)
      let width = min(widest, max(74, node.cellSize(fitting: SizeProposal()).width ?? 0))
      let frame = Rect(x: row.x + used, y: row.y, width: width, height: row.height)
      used += width
      return Overlay(node, in: (side == .leading) == context.isRightToLeft ? frame.mirrored(in: row) : frame)
    }
  }
}
