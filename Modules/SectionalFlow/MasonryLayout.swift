import SectionalCore

/// Columns of self-sizing items, each put where it can start highest.
///
/// An item keeps its column when others grow or shrink, so that the board does not reshuffle under the reader.
public struct MasonryLayout: SectionLayout {
  /// Placing an item looks at every column.
  package static var greatestColumnCount: Int { 200 }

  /// How many columns there are, up to 200.
  public var columns: ColumnCount
  /// The gap between items, both ways.
  public var spacing: Double
  /// Room around the items.
  public var insets: Insets

  /// Creates a masonry layout.
  public init(columns: ColumnCount = 2, spacing: Double = 0, insets: Insets = .zero) {
    self.columns = columns
    self.spacing = spacing
    self.insets = insets
  }

  /// Makes the state for one section.
  public func makeState(in context: LayoutContext) -> any LayoutState { MasonryState(self, in: context) }
}

extension SectionLayout where Self == MasonryLayout {
  /// Columns of self-sizing items, each put where it can start highest.
  public static func masonry(columns: ColumnCount = 2, spacing: Double = 0, insets: Insets = .zero) -> MasonryLayout {
    MasonryLayout(columns: columns, spacing: spacing, insets: insets)
  }
}
