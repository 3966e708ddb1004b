import SectionalCore

/// Content side by side. Text wraps to make room for the rest.
public struct HorizontalStack: CellContent {
  private let children: [any CellContent]
  private let spacing: Double
  private let alignment: ContentAlignment

  /// Creates a row of content, by default centred vertically.
  public init(
    spacing: Double = 0, alignment: ContentAlignment = .center, @CellContentBuilder children: () -> [any CellContent]
  ) {
    self.children = children()
    self.spacing = spacing
    self.alignment = alignment
  }

  /// Makes the node of the stack and its children.
  public func makeNode(in context: ContentContext) -> ContentNode {
    StackNode(.horizontal, children, spacing: spacing, alignment: alignment, context: context)
  }
}

/// Content from top to bottom.
public struct VerticalStack: CellContent {
  private let children: [any CellContent]
  private let spacing: Double
  private let alignment: ContentAlignment

  /// Creates a column of content, by default each as wide as the column.
  public init(
    spacing: Double = 0, alignment: ContentAlignment = .fill, @CellContentBuilder children: () -> [any CellContent]
  ) {
    self.children = children()
    self.spacing = spacing
    self.alignment = alignment
  }

  /// Makes the node of the stack and its children.
  public func makeNode(in context: ContentContext) -> ContentNode {
    StackNode(.vertical, children, spacing: spacing, alignment: alignment, context: context)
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
