import SectionalCore

/// The standard list row: an icon, swatch or picture; a title and subtitle; a value; and an accessory.
public struct Row: CellContent {
  /// What stands at the row's end.
  public enum Accessory: Hashable, Sendable {
    /// A chevron that says there is more.
    case disclosure
    /// A check mark.
    case checkmark
    /// A switch, which a tap on the row flips. At accessibility sizes it stands under the title.
    case toggle(isOn: Bool)
  }

  /// The main text.
  public var title: String
  /// Smaller text under the title.
  public var subtitle: String?
  /// Text at the row's end, or under the title at accessibility sizes.
  public var value: String?
  /// The name of an icon before the title.
  public var icon: String?
  /// The icon's colour.
  public var tint: ThemeColor?
  /// A tile behind the icon, which is then white.
  public var iconBackground: ThemeColor?
  /// A disc of colour before the title.
  public var swatch: ThemeColor?
  /// A small picture before the title.
  public var image: String?
  /// What stands at the row's end.
  public var accessory: Accessory?
  /// Other content at the row's end, such as a control. At accessibility sizes it stands under the title.
  public var trailing: (any CellContent)?
  /// The title's font.
  public var titleFont: TextFont?
  /// The title's colour.
  public var titleColor: ThemeColor?

  /// Creates a row.
  public init(
    _ title: String, subtitle: String? = nil, value: String? = nil, icon: String? = nil, swatch: ThemeColor? = nil,
    accessory: Accessory? = nil
  ) {
    self.title = title
    self.subtitle = subtitle
    self.value = value
    self.icon = icon
    self.swatch = swatch
    self.accessory = accessory
  }

  /// Creates a row with content at its end, such as a control.
  public init(
    _ title: String, subtitle: String? = nil, value: String? = nil, icon: String? = nil, trailing: () -> any CellContent
  ) {
    self.init(title, subtitle: subtitle, value: value, icon: icon)
    self.trailing = trailing()
  }

  /// Makes the node of the row's parts.
  public func makeNode(in context: ContentContext) -> ContentNode {
    let grid = context.metrics.grid
    let (lead, leadWidth) = lead(in: context)
    let stacksValue = context.environment.textSize.isAccessibilitySize
    let valueText = value.flatMap {
      $0.isEmpty ? nil : TextBlock($0, color: .secondaryLabel, alignment: stacksValue ? .leading : .trailing)
    }
    let stacksTrailing = stacksValue && grid == nil
    var stacksSwitch = false
    if case .toggle = accessory { stacksSwitch = stacksTrailing }
    var titleText = TextBlock(title, color: titleColor)
    titleText.font = titleFont
    let textMargin = Insets(vertical: grid?.height ?? rowPadding(in: context), horizontal: 0)
    let line = HorizontalStack(spacing: grid?.width ?? 12) {
      lead
      VerticalStack {
        titleText
        if let subtitle, !subtitle.isEmpty { TextBlock(subtitle, style: .subheadline, color: .secondaryLabel) }
        if stacksValue { valueText }
        if stacksTrailing, let trailing { HorizontalStack { trailing }.margin(Insets(top: 6)) }
        if stacksSwitch { VerticalStack(alignment: .leading) { trail(in: context) }.margin(Insets(top: 6)) }
      }
      .margin(textMargin).grow()
      if !stacksValue { valueText?.margin(textMargin) }
      if !stacksTrailing { trailing }
      if !stacksSwitch { trail(in: context) }
    }
    let whole: any CellContent =
      trailing == nil ? line : PanelHost(line: line, leastLineHeight: grid == nil ? context.theme.rowHeight : 0)
    let node = whole.styled {
      ($0.padding, $0.minHeight) = (
        Insets(vertical: 0, horizontal: 16), grid == nil ? .points(context.theme.rowHeight) : nil
      )
    }
    .described { if case .toggle = accessory { $0.passesTapsToSwitch = true } }
    .makeNode(in: context)
    node.ownSeparatorIndent = lead == nil ? 0 : leadWidth + (grid?.width ?? 12)
    return node
  }

  /// What brings one line of text to the theme's row height. A row of two lines is tighter on a desktop.
  private func rowPadding(in context: ContentContext) -> Double {
    let theme = context.theme
    let padding = max(0, (theme.rowHeight.asLength - 22 * theme.scale) / 2)
    return theme.idiom == .desktop ? min(padding, 9) : padding
  }

  private func lead(in context: ContentContext) -> (content: (any CellContent)?, width: Double) {
    let isTerminal = context.metrics.grid != nil
    let side =
      isTerminal
      ? 16
      : image != nil ? 44 : min(40, context.scaled(context.theme.idiom == .desktop && iconBackground == nil ? 22 : 28))
    func tile(_ content: some CellContent, radius: Double) -> (any CellContent, Double) {
      (content.size(width: side, height: side).cornerRadius(radius).margin(Insets(vertical: 8, horizontal: 0)), side)
    }
    if let image { return tile(Picture(image), radius: 8) }
    if let swatch {
      return tile(
        Box(swatch).border(ThemeColor(RGBA(0x808080, alpha: 0.25)), width: isTerminal ? 0 : 0.5), radius: side)
    }
    guard let icon, !icon.isEmpty else { return (nil, 0) }
    guard !isTerminal else { return tile(Icon(icon, color: tint ?? iconBackground), radius: 0) }
    let glyph = Icon(
      icon, size: side * (iconBackground == nil ? 0.86 : 0.68),
      color: tint ?? (iconBackground != nil ? .white : context.theme.idiom == .desktop ? .label : nil))
    return tile(glyph.background(iconBackground), radius: side / 4)
  }

  private func trail(in context: ContentContext) -> (any CellContent)? {
    let side = min(32, context.scaled(22))
    // The glyphs have room of their own around them, which would set them in from the text's margin.
    let tucked = Insets(
      leading: context.metrics.grid == nil ? -side / 3 : 0, trailing: context.metrics.grid == nil ? -side / 4 : 0)
    switch (accessory, context.state.isExpanded) {
    case (.toggle(let isOn), _): return SwitchControl(isOn: isOn)
    case (_, let isExpanded?): return Icon(isExpanded ? "expand_more" : "chevron.forward", size: side).margin(tucked)
    case (.disclosure, _):
      return Icon("chevron.forward", size: side, color: ThemeColor(0xB4B4BA, dark: 0x66666B)).margin(tucked)
    case (.checkmark, _): return Icon("check", size: side)
    case (nil, _): return nil
    }
  }
}
