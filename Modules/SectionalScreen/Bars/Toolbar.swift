/// A screen's search field, buttons, menus and shortcuts. Write it among the sections.
///
/// A window with the desktop's look shows them in its header bar. Everywhere else they are drawn as a navigation bar.
/// The closures follow the observable properties that they read, without the sections being built again.
///
/// ```swift
/// Toolbar(search: $model.query) { MenuItem("Reload", icon: "refresh") { model.reload() }.shortcut("r") }
///   .menu { MenuItem("About") { … } }
/// ```
public struct Toolbar: Sendable {
  /// All that a toolbar shows at one moment.
  @MainActor package struct Content {
    package var search: (text: Binding<String>, placeholder: String)?
    package var leading: [MenuItem] = []
    package var trailing: [MenuItem] = []
    package var menu: [MenuItem] = []

    package static var empty: Content { Content() }
  }

  private let search: (text: Binding<String>, placeholder: String)?
  private let trailing: @MainActor () -> [MenuItem]
  private var leading: @MainActor () -> [MenuItem] = { [] }
  private var menu: @MainActor () -> [MenuItem] = { [] }

  /// Creates a toolbar.
  ///
  /// - Parameters:
  ///   - search: The text of a search field, if there is to be one.
  ///   - placeholder: What that field shows while it is empty.
  ///   - buttons: What stands at the trailing end. One with an icon shows only that, and its title as a tooltip.
  public init(
    search: Binding<String>? = nil, placeholder: String = "Search",
    @MenuBuilder buttons: @escaping @MainActor () -> [MenuItem] = { [] }
  ) {
    self.search = search.map { ($0, placeholder) }
    trailing = buttons
  }

  /// Sets the buttons at the leading end.
  public func leading(@MenuBuilder buttons: @escaping @MainActor () -> [MenuItem]) -> Toolbar {
    var toolbar = self
    toolbar.leading = buttons
    return toolbar
  }

  /// Sets the entries of a menu at the very end.
  public func menu(@MenuBuilder items: @escaping @MainActor () -> [MenuItem]) -> Toolbar {
    var toolbar = self
    toolbar.menu = items
    return toolbar
  }

  @MainActor var content: Content {
    Content(search: search, leading: leading(), trailing: trailing(), menu: menu())
  }
}

extension SectionBuilder {
  /// Takes a toolbar.
  public static func buildExpression(_ toolbar: Toolbar) -> [AnySection] {
    var bar = SectionBar(Supplement(toolbar) { DrawnToolbar(content: $0.content) }, edge: .top)
    bar.backdrop = BarBackground.material
    return [AnySection(id: ItemID("toolbar"), bar: bar)]
  }
}

/// A toolbar where the host does not show it.
private struct DrawnToolbar: PageContent {
  private let makeRow: @Sendable (_ menuTitle: String) -> NavigationRow
  private let search: (any CellContent)?

  @MainActor init(content: Toolbar.Content) {
    func button(_ item: MenuItem) -> any CellContent {
      let action = item.action
      return ButtonLabel(
        action.icon == nil ? action.title : "", icon: action.icon, tint: action.isDestructive ? .red : .accent
      )
      .id(action.title).accessibilityLabel(action.title).tooltip(action.title).disabled(item.isDisabled)
      .described { $0.action = ToolbarAction(items: [item], opensMenu: false) }
    }
    let leading = content.leading.map(button)
    let trailing = content.trailing.map(button)
    let hasMenu = !content.menu.isEmpty
    let menu = ButtonLabel("", icon: "more_horiz").id("menu").described {
      $0.action = ToolbarAction(items: content.menu, opensMenu: true)
    }
    makeRow = {
      NavigationRow(
        title: nil, hasLargeTitle: false, leading: leading,
        trailing: trailing + (hasMenu ? [menu.accessibilityLabel($0)] : []))
    }
    search = content.search.map { SearchFieldControl(text: $0.text, placeholder: $0.placeholder).id("search") }
  }

  func body(on page: PageStatus, in context: ContentContext) -> any CellContent {
    VerticalStack {
      if !page.hostShowsToolbar {
        makeRow(page.menuTitle).body(on: page, in: context)
        search?.padding(NavigationBar.accessoryInsets)
      }
    }
  }
}

private struct ToolbarAction: ResolvedAction {
  let items: [MenuItem]
  let opensMenu: Bool

  var summary: String { opensMenu ? "open the menu" : "run code" }

  func perform(on responder: any ActionResponder) {
    let actions = items.filter { !$0.isDisabled }.map(\.action)
    if opensMenu {
      responder.openMenu(of: actions)
    } else {
      actions.forEach(responder.run)
    }
  }
}

extension Page {
  /// What its toolbar holds now, if it has one.
  package var toolbarContent: Toolbar.Content? { toolbar?.content }

  package func run(_ item: MenuItem) { if !item.isDisabled { run(item.action) } }

  /// Runs the toolbar's item that has a key. Returns false if there is none.
  package func runShortcut(_ press: KeyPress) -> Bool {
    guard let toolbar = toolbarContent, input.overlays.question == nil else { return false }
    // With Shift, a letter comes in upper case.
    func isSame(_ other: KeyPress?) -> Bool { other?.description.lowercased() == press.description.lowercased() }
    guard let item = (toolbar.leading + toolbar.trailing + toolbar.menu).first(where: { isSame($0.shortcut) }) else {
      return false
    }
    run(item)
    return true
  }
}
