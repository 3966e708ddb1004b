import SectionalCore
import SectionalRender

/// What a list's appearance does to its cells.
enum ListLook {
  /// A row's background and corners.
  static func backdrop(in context: CellContext, size: Size) -> (color: ThemeColor?, corners: CornerRadii) {
    guard context.role == .cell || context.role == .placeholder, let appearance = context.listAppearance else {
      return (nil, .zero)
    }
    let selection: ThemeColor? = context.state.isSelected ? .selection : nil
    switch appearance {
    case .plain: return (selection, .zero)
    case .grouped: return (selection ?? .card, .zero)
    case .sidebar: return (selection, CornerRadii(selection == nil ? 0 : 14).fitted(to: size))
    case .insetGrouped:
      let (isFirst, isLast) = context.role == .cell ? (context.state.isFirst, context.state.isLast) : (true, true)
      let (top, bottom): (Double, Double) = (isFirst ? 26 : 0, isLast ? 26 : 0)
      return (
        selection ?? .card,
        CornerRadii(topLeft: top, topRight: top, bottomRight: bottom, bottomLeft: bottom).fitted(to: size)
      )
    }
  }

  /// Gives a bare control a row's margins, and bare text in a header, footer or placeholder the appearance's style.
  static func styled(_ content: any CellContent, in context: CellContext) -> any CellContent {
    guard let appearance = context.listAppearance else { return content }
    if var control = content as? StyledContent, control.semantics.origin != nil || control.semantics.binding != nil,
      control.content is any Control
    {
      if control.style.padding == .zero, control.style.margin == .zero {
        control.style.padding = Insets(
          vertical: 10, horizontal: context.role == .cell || appearance != .insetGrouped ? 16 : 0)
      }
      return control
    }
    guard [.header, .footer, .placeholder].contains(context.role), case var styled = content.styled({ _ in }),
      styled.content is TextBlock
    else { return content }
    let (font, color, padding): (TextFont, ThemeColor, Insets) =
      switch (context.role, appearance) {
      case (.placeholder, _): (TextFont(), .secondaryLabel, Insets(16))
      case (.footer, _): (TextFont(.footnote), .secondaryLabel, Insets(top: 8, leading: 16, bottom: 6, trailing: 16))
      case (_, .plain):
        (
          TextFont(.subheadline, weight: .semibold), .secondaryLabel,
          Insets(top: 12, leading: 16, bottom: 6, trailing: 16)
        )
      case (_, .sidebar):
        (TextFont(.title3, weight: .semibold), .label, Insets(top: 16, leading: 16, bottom: 8, trailing: 16))
      default: (TextFont(.headline), .secondaryLabel, Insets(top: 10, leading: 16, bottom: 6, trailing: 16))
      }
    if styled.style.padding == .zero { styled.style.padding = padding }
    return styled.textDefaults(font: font, color: color)
  }
}
