/// What lies over the cells and takes the input first: an open menu, and the uncovered actions of a row.
@MainActor
package final class Overlays {
  let rowActions: RowActionButtons

  private unowned let page: any InputDelegate
  private let collection: CollectionView
  private(set) var menu: Menu? {
    didSet {
      drawnMenu = nil
      if menu == nil { hasUnseenQuestion = false }
      page.host?.setNeedsFrame()
    }
  }
  /// A host paints a list again unless it is the very same.
  private var drawnMenu: (overlay: Overlay, environment: LayoutEnvironment)?

  /// Whether a question has opened that the host has not drawn yet. Whatever the user does then is not meant for it.
  private(set) var hasUnseenQuestion: Bool = false

  init(_ page: any InputDelegate) {
    self.page = page
    collection = page.collection
    rowActions = RowActionButtons(page)
  }

  package var all: [Overlay] { rowActions.buttons + (menuOverlay.map { [$0] } ?? []) }

  func target(at point: Point) -> Target? { all.reversed().lazy.compactMap { $0.target(at: point) }.first }

  /// An entry of the open menu.
  package func target(_ key: ItemKey) -> Target? { menuOverlay?.targets.first { $0.id == key.id.written } }

  package func close() {
    closeMenu()
    collection.hideRowActions()
  }

  var isMenuOpen: Bool { menu != nil }
  /// The title of the question that waits for an answer, if one does.
  package var question: String? { if case .alert(let title, _) = menu?.style { title } else { nil } }
  /// Whether a message with one button is open. A tap beside it does nothing, since that would close it unread.
  var isAlertOpen: Bool { menu?.isAlert == true && menu?.entries.count == 1 }

  /// Whether a menu of actions is open, and not a picker's options or a question.
  package var isButtonMenuOpen: Bool { if case .list(_, false, _) = menu?.style { true } else { false } }

  /// The ids of the open menu's entries, or of the question's buttons.
  package var menuEntryIDs: [String] { menu?.entries.compactMap(\.id) ?? [] }

  var highlightedID: String? { menu?.highlighted.flatMap { menu?.entries[$0].id } }

  package var menuOverlay: Overlay? {
    guard let menu, case let environment = collection.environment else { return nil }
    if drawnMenu?.environment != environment {
      drawnMenu = (panel(for: menu).overlay, environment)
    }
    return drawnMenu?.overlay
  }

  func panel(for menu: Menu) -> MenuPanel {
    let bounds = page.overlayBounds
    let context = page.overlayContext(width: bounds.frame.width, time: 0)
    return MenuPanel(menu: menu, context: context, bounds: bounds) { [weak self] in self?.choose($0) }
  }

  /// The open menu, over what dims the screen behind an alert.
  var menuLayers: [ScreenScene.Layer] {
    hasUnseenQuestion = false
    guard let overlay = menuOverlay else { return [] }
    guard menu?.isAlert == true else { return [overlay.layer] }
    return [
      ScreenScene.Layer(filling: page.overlayBounds.frame, with: collection.environment.appearance.scrim),
      overlay.layer,
    ]
  }

  // MARK: Opening

  func openMenu(
    _ options: [ControlOption<DataValue>], chosen: DataValue, beside target: Target,
    onChoice: @escaping @MainActor (DataValue) -> Void
  ) {
    guard question == nil, !options.isEmpty, case let corner = collection.visibleFrame(at: target.path)?.origin ?? .zero
    else { return }
    let entries = options.map { option in
      Menu.Entry(id: option.value.text, title: option.title) { onChoice(option.value) }
    }
    let anchor = target.node.frame.offsetBy(dx: corner.x, dy: corner.y)
    menu = Menu(
      entries,
      style: .list(anchor: anchor, hasCheckMarks: true, chosen: options.firstIndex { $0.value.text == chosen.text }))
  }

  /// Opens an item's context menu, at a point or else beside the item. Returns false if it has none.
  package func openContextMenu(for path: ItemPath, at point: Point? = nil, after first: [RowAction] = []) -> Bool {
    let actions = first + collection.shownSnapshot.sections[path.section].items.menuActions(at: path.item)
    guard !actions.isEmpty else { return false }
    openMenu(
      actions,
      beside: point.map { Rect(origin: $0, size: .zero) } ?? collection.visibleFrame(at: ElementPath(path)) ?? .zero)
    return true
  }

  func openMenu(_ actions: [RowAction], beside anchor: Rect) {
    guard question == nil else { return }
    collection.hideRowActions()
    menu = actions.isEmpty ? nil : makeMenu(of: actions, beside: anchor)
  }

  /// Shows the menu that another screen has open, to be looked at.
  func showMenu(of other: Overlays) { menu = other.menu }

  func makeMenu(of actions: [RowAction], beside anchor: Rect) -> Menu {
    let entries = actions.map { action in
      Menu.Entry(id: action.title, title: action.title, icon: action.icon, isDestructive: action.isDestructive) {
        [weak page] in page?.run(action)
      }
    }
    return Menu(entries, style: .list(anchor: anchor, hasCheckMarks: false, chosen: nil))
  }

  func ask(_ confirmation: Confirmation, canCancel: Bool, answer: @escaping @MainActor (_ agrees: Bool) -> Void) {
    let entries = [
      Menu.Entry(id: "cancel", title: page.translation(of: "Cancel")) { answer(false) },
      Menu.Entry(
        id: "confirm", title: confirmation.buttonTitle ?? page.translation(of: "OK"),
        isDestructive: confirmation.isDestructive
      ) { answer(true) },
    ]
    menu = Menu(
      canCancel ? entries : [entries[1]], style: .alert(title: confirmation.title, message: confirmation.message))
    menu?.onDismiss = { answer(false) }
    hasUnseenQuestion = page.host != nil
  }

  /// Closes the menu without a choice. For a question, that is Cancel.
  func closeMenu() { closeMenu { $0.onDismiss?() } }

  /// Hides the menu, and tells nobody.
  func putMenuAway() { if menu != nil { menu = nil } }

  private func closeMenu(then act: (Menu) -> Void) {
    guard let closed = menu else { return }
    // What it does may close the page, which must last until it has been told.
    let page = page
    menu = nil
    act(closed)
    page.menuDidClose()
  }

  // MARK: Input

  /// Returns false if no menu is open. An open one takes every key.
  func handle(_ press: KeyPress) -> Bool {
    guard let open = menu else { return false }
    let isMirrored = collection.environment.direction == .rightToLeft
    switch press.key {
    case .up, .down: menu?.moveHighlight(by: press.key == .up ? -1 : 1)
    case .left where open.isAlert, .right where open.isAlert:
      menu?.highlight((press.key == .left) == isMirrored ? 1 : 0)
    case .tab where open.isAlert: menu?.moveHighlight(by: press.modifiers.contains(.shift) ? -1 : 1)
    case .home, .pageUp: menu?.highlight(0)
    case .end, .pageDown: menu?.highlight(open.entries.count - 1)
    // A question may open while the user is typing, and words must not answer it.
    case .character where open.isAlert, .space where open.isAlert && open.highlighted == nil: break
    case .character(let letter): menu?.highlightNext(startingWith: letter)
    case .enter where isAlertOpen: if !hasUnseenQuestion { choose(0) }
    // A key that is held, or pressed once too often, must not run an entry that nobody has gone to.
    case .enter, .space: if let index = open.highlighted { choose(index) } else { menu?.highlight(0) }
    case .escape, .tab: closeMenu()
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

  private func choose(_ index: Int) { closeMenu { $0.entries[index].run() } }
}
