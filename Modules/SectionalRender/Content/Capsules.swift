import SectionalCore

/// A short label in a capsule, large enough to tap. It fills with the accent colour while its item is selected.
public struct TagChip: CompositeContent, ShapedContent {
  /// The label.
  public var text: String
  /// The name of an icon before it.
  public var icon: String?
  /// The colour of the label and icon.
  public var color: ThemeColor?

  package var paint: BoxStyle?

  /// Creates a tag.
  public init(_ text: String, icon: String? = nil, color: ThemeColor? = nil) {
    self.text = text
    self.icon = icon
    self.color = color
  }

  /// The label on its capsule.
  public func body(in context: ContentContext) -> any CellContent {
    let isSelected = context.state.isSelected
    return CapsuleLabel(
      text: text, icon: icon, font: TextFont(.subheadline, weight: .medium),
      color: isSelected ? .white : color ?? .label
    )
    .padding(Insets(vertical: 8, horizontal: 16)).background(.fill).cornerRadius(22).styled {
      $0.minWidth = .points(context.theme.controlHeight)
      $0.minHeight = $0.minWidth
      $0.takePaint(from: paint)
      if isSelected { ($0.background, $0.gradient) = (.accent, nil) }
    }
  }
}

/// A button's look, at least 44 points each way. Give it an action with `onTap`.
public struct ButtonLabel: CompositeContent, ShapedContent {
  /// How much the button stands out.
  public enum Prominence: String, Sendable, CaseIterable {
    /// Tinted text.
    case plain
    /// Tinted text on a grey capsule.
    case gray
    /// White text on a tinted capsule.
    case filled
  }

  /// The text.
  public var title: String
  /// The name of an icon before it.
  public var icon: String?
  /// How much it stands out.
  public var prominence: Prominence
  /// The tint.
  public var tint: ThemeColor

  package var paint: BoxStyle?

  /// Creates a button's look.
  public init(_ title: String, icon: String? = nil, prominence: Prominence = .plain, tint: ThemeColor = .accent) {
    self.title = title
    self.icon = icon
    self.prominence = prominence
    self.tint = tint
  }

  /// The label on its capsule.
  public func body(in context: ContentContext) -> any CellContent {
    let font =
      prominence == .plain
      ? TextFont() : TextFont(context.theme.idiom == .phone ? .subheadline : .body, weight: .semibold)
    return CapsuleLabel(text: title, icon: icon, font: font, color: prominence == .filled ? .white : tint).styled {
      $0.minWidth = .points(context.theme.controlHeight)
      $0.minHeight = $0.minWidth
      $0.corners = CornerRadii(context.theme.buttonRadius)
      $0.padding = prominence == .plain ? .zero : Insets(vertical: 8, horizontal: 18)
      $0.background = prominence == .filled ? tint : prominence == .gray ? .fill : nil
      $0.takePaint(from: paint)
    }
    .described { $0.role = .button }
  }
}

private struct CapsuleLabel: CompositeContent {
  var text: String
  var icon: String?
  var font: TextFont
  var color: ThemeColor

  func body(in context: ContentContext) -> any CellContent {
    OverlayStack {
      HorizontalStack(spacing: 6) {
        if let icon { Icon(icon, size: context.scaled(text.isEmpty ? 24 : 18)) }
        if !text.isEmpty { TextBlock(text, alignment: .center) }
      }
    }
    .textDefaults(font: font, color: color)
  }
}
