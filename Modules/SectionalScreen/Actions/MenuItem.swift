/// One entry of a menu, or one button of a ``Toolbar``.
public struct MenuItem: Sendable {
  /// What an entry does, where that changes its look.
  public enum Role: Sendable {
    /// It destroys something, and is drawn in red.
    case destructive
  }

  package private(set) var action: RowAction
  package private(set) var shortcut: KeyPress?
  package private(set) var isDisabled: Bool = false

  /// Creates an entry.
  public init(_ title: String, icon: String? = nil, role: Role? = nil, handler: @escaping @MainActor () -> Void) {
    action = RowAction(title, icon: icon, isDestructive: role == .destructive, handler: handler)
  }

  /// In a toolbar or one of its menus, has a key run it too.
  public func shortcut(_ key: KeyPress.Key, modifiers: KeyPress.Modifiers = .control) -> MenuItem {
    var item = self
    item.shortcut = KeyPress(key, modifiers: modifiers)
    return item
  }

  /// In a toolbar or one of its menus, has a letter run it too.
  public func shortcut(_ letter: Character, modifiers: KeyPress.Modifiers = .control) -> MenuItem {
    shortcut(.character(letter), modifiers: modifiers)
  }

  /// Keeps it from running. A toolbar dims it, and a drawn menu leaves it out.
  public func disabled(_ isDisabled: Bool = true) -> MenuItem {
    var item = self
    item.isDisabled = isDisabled
    return item
  }

  /// Asks a question first. The button that goes ahead has the entry's title.
  public func confirming(_ question: String, message: String? = nil) -> MenuItem {
    var item = self
    item.action = action.confirming(question, message: message)
    return item
  }
}

/// Builds the entries of a menu from statements, conditions and loops.
public typealias MenuBuilder = ArrayBuilder<MenuItem>

extension ListSection {
  /// Sets the menu that a right click, a long press or the Menu key opens on an item.
  public func contextMenu(@MenuBuilder _ items: @escaping @MainActor (Item) -> [MenuItem]) -> ListSection {
    menuActions { items($0).filter { !$0.isDisabled }.map(\.action) }
  }
}

extension CellContent {
  /// Opens a menu when the content is tapped.
  public func menu(@MenuBuilder _ items: () -> [MenuItem]) -> StyledContent {
    let entries = items().filter { !$0.isDisabled }.map(\.action)
    return described { $0.action = MenuAction(entries) }
  }
}

extension MenuAction {
  /// Creates a menu whose summary has each entry, with what that does.
  package init(_ entries: [RowAction]) {
    let summaries = entries.map { "\($0.title.printable): \($0.pageAction?.summary ?? ClosureAction {}.summary)" }
    self.init(entries, summary: "open the menu (" + summaries.joined(separator: "; ") + ")")
  }
}
