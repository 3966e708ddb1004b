import SectionalCore

/// Items in lines that wrap, placed as `UICollectionViewFlowLayout` places them.
public struct FlowLayout: SectionLayout {
  /// Where the spare room of a line goes.
  public enum LineAlignment: String, Sendable, CaseIterable {
    /// Into the gaps, as in UIKit.
    case justify
    case leading
    case center
    case trailing
  }

  /// Each item's width.
  public var itemWidth: LayoutDimension
  /// Each item's height.
  public var itemHeight: LayoutDimension
  /// The gap between lines.
  public var lineSpacing: Double
  /// The least gap between the items of a line.
  public var itemSpacing: Double
  /// Room around the lines.
  public var insets: Insets
  /// Where the spare room of a line goes.
  public var alignment: LineAlignment
  /// Divides each line equally, in place of the item's own length across the scroll axis.
  public var columns: ColumnCount?
  /// Width over height, which then decides the item's length along the scroll axis.
  public var aspectRatio: Double?
  /// Whether the items of a line all take the length of its tallest.
  public var stretches: Bool

  /// Creates a flow, by default of self-sizing items with UIKit's spacing.
  public init(
    itemWidth: LayoutDimension = .estimated(50), itemHeight: LayoutDimension = .estimated(50),
    lineSpacing: Double = 10, itemSpacing: Double = 10, insets: Insets = .zero, alignment: LineAlignment = .justify,
    columns: ColumnCount? = nil, aspectRatio: Double? = nil, stretches: Bool = false
  ) {
    self.itemWidth = itemWidth
    self.itemHeight = itemHeight
    self.lineSpacing = lineSpacing
    self.itemSpacing = itemSpacing
    self.insets = insets
    self.alignment = alignment
    self.columns = columns
    self.aspectRatio = aspectRatio
    self.stretches = stretches
  }

  /// Makes the state for one section.
  public func makeState(in context: LayoutContext) -> any LayoutState {
    let rules = FlowRules(self, in: context)
    return rules.measuresWidth
      ? WrappingFlowState(rules, itemCount: context.itemCount) : GridFlowState(rules, itemCount: context.itemCount)
  }
}

extension SectionLayout where Self == FlowLayout {
  /// Items in lines that wrap.
  public static func flow(
    itemWidth: LayoutDimension = .estimated(50), itemHeight: LayoutDimension = .estimated(50), spacing: Double = 10,
    insets: Insets = .zero, alignment: FlowLayout.LineAlignment = .justify
  ) -> FlowLayout {
    FlowLayout(
      itemWidth: itemWidth, itemHeight: itemHeight, lineSpacing: spacing, itemSpacing: spacing, insets: insets,
      alignment: alignment)
  }

  /// Equal columns of items that keep an aspect ratio, or else size themselves and stretch to their row.
  public static func grid(
    columns: ColumnCount, aspectRatio: Double? = nil, spacing: Double = 10, insets: Insets = .zero
  ) -> FlowLayout {
    FlowLayout(
      lineSpacing: spacing, itemSpacing: spacing, insets: insets, columns: columns, aspectRatio: aspectRatio,
      stretches: true)
  }
}
