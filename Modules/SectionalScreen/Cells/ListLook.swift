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

  /// Gives bare text in a header, footer or placeholder the appearance's style and margins.
  static func dressed(_ content: any CellContent, in context: CellContext) -> any CellContent {
    guard [.header, .footer, .placeholder].contains(context.role), let appearance = context.listAppearance,
      case var styled = content.styled({ _ in }), styled.content is TextBlock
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
