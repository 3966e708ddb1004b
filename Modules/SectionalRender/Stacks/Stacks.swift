import SectionalCore

/// Where a stack puts the room along its axis that no child takes.
public enum StackJustification: String, Sendable, CaseIterable {
  /// After the last child.
  case start
  /// Half before the first child and half after the last.
  case center
  /// Before the first child.
  case end
  /// In equal parts between the children.
  case spaceBetween = "space-between"
}

/// Content side by side. Text wraps to make room for the rest.
public struct HorizontalStack: CellContent {
  private let children: [any CellContent]
  private let spacing: Double
  private let alignment: ContentAlignment
  private let justification: StackJustification
  private var lineSpacing: Double?
  private var columnTextSize: TextSize?

  /// Creates a row of content, by default centred vertically.
  public init(
    spacing: Double = 0, alignment: ContentAlignment = .center, justification: StackJustification = .start,
    @CellContentBuilder children: () -> [any CellContent]
  ) {
    self.children = children()
    self.spacing = spacing
    self.alignment = alignment
    self.justification = justification
  }

  /// Moves the children that do not fit to further lines, which by default are as far apart as the children.
  public func wrapping(lineSpacing: Double? = nil) -> HorizontalStack {
    var stack = self
    stack.lineSpacing = lineSpacing ?? spacing
    return stack
  }

  /// Makes it a column at a text size and all larger ones. The children that grow then take the whole width.
  public func column(from textSize: TextSize = .ax1) -> HorizontalStack {
    var stack = self
    stack.columnTextSize = textSize
    return stack
  }

  /// Makes the node of the stack and its children.
  public func makeNode(in context: ContentContext) -> ContentNode {
    if let columnTextSize, context.environment.textSize >= columnTextSize {
      return ColumnNode(
        children, spacing: lineSpacing ?? spacing, alignment: .leading, justification: justification,
        replacesRow: true, context: context)
    }
    return RowNode(
      children, spacing: spacing, alignment: alignment, justification: justification, lineSpacing: lineSpacing,
      context: context)
  }
}

/// Content from top to bottom.
public struct VerticalStack: CellContent {
  private let children: [any CellContent]
  private let spacing: Double
  private let alignment: ContentAlignment
  private let justification: StackJustification

  /// Creates a column of content, by default each as wide as the column.
  public init(
    spacing: Double = 0, alignment: ContentAlignment = .fill, justification: StackJustification = .start,
    @CellContentBuilder children: () -> [any CellContent]
  ) {
    self.children = children()
    self.spacing = spacing
    self.alignment = alignment
    self.justification = justification
  }

  /// Makes the node of the stack and its children.
  public func makeNode(in context: ContentContext) -> ContentNode {
    ColumnNode(children, spacing: spacing, alignment: alignment, justification: justification, context: context)
  }
}

/// Content in layers, the first at the back. Boxes and pictures fill it; the rest is aligned.
public struct OverlayStack: CellContent {
  private let children: [any CellContent]
  private let alignment: ContentAlignment

  /// Creates layers of content, by default centred.
  public init(alignment: ContentAlignment = .center, @CellContentBuilder children: () -> [any CellContent]) {
    self.children = children()
    self.alignment = alignment
  }

  /// Makes the node of the stack and its children.
  public func makeNode(in context: ContentContext) -> ContentNode {
    OverlayNode(children, alignment: alignment, context: context)
  }
}
