/// Tabs, each with a screen that keeps its stack and its place. Write it as the only content of a screen.
///
/// ```swift
/// Screen {
///   TabBar(selection: $model.tab) {
///     TabPage("Shop", id: Place.shop, icon: "house") { shopScreen() }
///     TabPage("Basket", id: Place.basket, icon: "cart") { basketScreen() }.badge(model.cart.count)
///   }
/// }
/// ```
///
/// They are a bar at the bottom, and in a wide window with the desktop's look a sidebar.
@MainActor
public struct TabBar {
  let definition: TabsDefinition

  /// Creates tabs that keep their own selection, which starts at the first.
  public init(@ArrayBuilder<TabPage> tabs: () -> [TabPage]) {
    definition = TabsDefinition(tabs().map(\.tab), selection: nil)
  }

  /// Creates tabs whose selection follows a model's value, which is the id of one of them.
  public init<ID: Hashable & Sendable>(selection: Binding<ID>, @ArrayBuilder<TabPage> tabs: () -> [TabPage]) {
    let link = TabsDefinition.Selection(id: ItemID(selection.wrappedValue)) { id, owner in
      guard let value: ID = id.value() else {
        return owner.warn("the tab '\(id)' cannot be selected, since its id is no \(ID.self)")
      }
      selection.wrappedValue = value
      owner.models.follow()
    }
    definition = TabsDefinition(tabs().map(\.tab), selection: link)
  }
}

/// One tab of a ``TabBar``.
public struct TabPage: Sendable {
  private let id: ItemID
  private let title: String
  private let icon: String?
  private var badge: String?
  private let screen: @MainActor () throws -> Screen

  /// Creates a tab. Its screen is made when it is first selected.
  public init(
    _ title: String, id: some Hashable & Sendable, icon: String? = nil, screen: @escaping @MainActor () throws -> Screen
  ) {
    self.id = ItemID(id)
    self.title = title
    self.icon = icon
    self.screen = screen
  }

  /// Sets a short text that stands out on the tab.
  public func badge(_ text: String?) -> TabPage {
    var page = self
    page.badge = text
    return page
  }

  /// Sets a count that stands out on the tab, unless it is zero.
  public func badge(_ count: Int) -> TabPage { badge(String(count)) }

  fileprivate var tab: TabsDefinition.Tab {
    TabsDefinition.Tab(TabsDefinition.Label(id: id, title: title, icon: icon, badge: badge), source: nil) {
      (_, below, navigator) throws(ScreenError) in
      do { return try screen().page(toOpenOver: below, on: navigator) } catch {
        throw error as? ScreenError ?? ScreenError("the tab '\(id)' cannot open: \(error)")
      }
    }
  }
}

extension SectionBuilder {
  /// Takes tabs.
  @MainActor public static func buildExpression(_ bar: TabBar) -> [AnySection] {
    var section = AnySection(ListSection(id: TabBarContent.id, items: [Int]()) { _ in Box() })
    section.parts.links = SectionLinks(tabs: bar.definition)
    return [section]
  }
}
