/// The bar of tabs at the bottom of a page.
struct TabBarContent: PageContent, Equatable {
  static let id: String = "tab-bar"
  /// The least width of a tab. Those that do not fit go into a menu.
  private static let leastTabWidth: Double = 60

  let tabs: [TabsDefinition.Label]
  let selected: ItemID?
  weak var target: TabSet?

  static func == (a: TabBarContent, b: TabBarContent) -> Bool {
    a.tabs == b.tabs && a.selected == b.selected && a.target === b.target
  }

  func body(on page: PageStatus, in context: ContentContext) -> any CellContent {
    let room = (context.environment.size.width / Self.leastTabWidth).asCount(in: 2...8)
    let count = tabs.count <= room ? tabs.count : room - 1
    var buttons = tabs.prefix(count).map { tab in
      button(for: tab, isSelected: tab.id == selected, in: context).described {
        $0.action = TabAction(id: tab.id, target: target)
      }
    }
    if case let rest = tabs.dropFirst(count), !rest.isEmpty {
      let more = TabsDefinition.Label(id: ItemID("more-tabs"), title: page.moreTitle, icon: "more_horiz", badge: nil)
      let entries = rest.map { tab in RowAction(tab.title, icon: tab.icon) { [weak target] in target?.tap(tab.id) } }
      buttons.append(
        button(for: more, isSelected: rest.contains { $0.id == selected }, in: context).described {
          $0.action = MenuAction(entries, summary: "open the menu of tabs")
        })
    }
    // iOS too keeps the text of a tab bar small, whatever the text size.
    return HorizontalStack(spacing: context.isTerminal ? 0 : 4, alignment: .fill) { buttons }
      .padding(context.isTerminal ? .zero : Insets(vertical: 4, horizontal: 8)).textSize(upTo: .xl)
  }

  private func button(for tab: TabsDefinition.Label, isSelected: Bool, in context: ContentContext) -> StyledContent {
    let face =
      context.isTerminal
      ? terminalFace(of: tab, isSelected: isSelected) : face(of: tab, isSelected: isSelected, in: context)
    return face.size(width: 0).grow().id(tab.id.description)
      .accessibilityLabel([tab.title, tab.badge].compactMap(\.self).joined(separator: ", "))
      .described {
        $0.role = .button
        $0.isSelectedTab = isSelected
      }
  }

  private func terminalFace(of tab: TabsDefinition.Label, isSelected: Bool) -> StyledContent {
    let title = tab.title + (tab.badge.map { " (\($0))" } ?? "")
    return TextBlock(
      isSelected ? "[\(title)]" : title, color: isSelected ? .accent : .label, alignment: .center, lineLimit: 1
    )
    .styled { _ in }
  }

  private func face(of tab: TabsDefinition.Label, isSelected: Bool, in context: ContentContext) -> StyledContent {
    let isPhone = context.theme.idiom == .phone
    let color: ThemeColor = isSelected && isPhone ? .accent : .label
    let style: TextStyle = tab.icon == nil ? .subheadline : isPhone ? .caption2 : .footnote
    let label = VerticalStack(spacing: 1, alignment: .center, justification: .center) {
      if let icon = tab.icon { Icon(icon, size: isPhone ? 26 : 20, color: color) }
      TextBlock(tab.title, style: style, weight: .semibold, color: color, alignment: .center, lineLimit: 1)
    }
    return OverlayStack(alignment: .top) {
      label.padding(Insets(vertical: 4, horizontal: 2)).styled { $0.minHeight = .points(isPhone ? 50 : 44) }
      if let badge = tab.badge { Self.badge(badge, color: isPhone ? ThemeColor(0xD70015) : .accent) }
    }
    .background(isSelected ? .fill : nil).cornerRadius(isPhone ? 25 : 8)
  }

  private static func badge(_ text: String, color: ThemeColor) -> StyledContent {
    TextBlock(
      text.count > 4 ? text.prefix(3) + "…" : text, style: .caption2, weight: .semibold, color: .white,
      alignment: .center, lineLimit: 1
    )
    .padding(Insets(vertical: 1, horizontal: 5)).styled { $0.minWidth = .points(17) }
    .background(color).cornerRadius(9).margin(Insets(top: 1, leading: 30))
  }
}

private struct TabAction: ResolvedAction {
  let id: ItemID
  weak var target: TabSet?

  var summary: String { "select the tab" }

  func perform(on responder: any ActionResponder) { target?.tap(id) }
}
