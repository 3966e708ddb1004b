import SectionalCompositional
import SectionalCore
import SectionalFlow
import SectionalPlugins

extension LayoutKind {
  static let insets: Attribute<Insets> = Attribute("insets", .insets, default: "0", help: "Room around the items.")
  private static let columns: Attribute<Int?> = Attribute("columns", .count, help: "A number of equal columns.")
  private static let columnWidth: Attribute<Double?> = Attribute(
    "min-column-width", .length, help: "As many equal columns as fit at this width.")

  private static func columnCount(_ element: KindElement) -> ColumnCount? {
    element[columns].map(ColumnCount.fixed) ?? element[columnWidth].map(ColumnCount.minimumWidth)
  }

  static let flow: LayoutKind = {
    let width = Attribute(
      "item-width", .dimension(.horizontal, estimate: 50), default: "auto", help: "Each item's width.")
    let height = Attribute(
      "item-height", .dimension(.vertical, estimate: 50), default: "auto", help: "Each item's height.")
    let lineSpacing = Attribute("line-spacing", .length, default: "10", help: "The gap between lines.")
    let itemSpacing = Attribute(
      "item-spacing", .length, default: "10", help: "The least gap between the items of a line.")
    let align = Attribute<FlowLayout.LineAlignment>(
      "align", .keyword, default: "justify", help: "Where a line's spare room goes.")
    let ratio = Attribute("aspect-ratio", .ratio, help: "Each item's width over its height.")
    let stretch = Attribute(
      "stretch", .flag, default: "false", help: "Whether the items of a line take the height of its tallest.")
    var kind = LayoutKind(
      "flow", help: "Items in lines that wrap, as UICollectionViewFlowLayout places them.",
      attributes: [width, height, lineSpacing, itemSpacing, insets, align, columns, columnWidth, ratio, stretch]
    ) {
      FlowLayout(
        itemWidth: $0[width], itemHeight: $0[height], lineSpacing: $0[lineSpacing], itemSpacing: $0[itemSpacing],
        insets: $0[insets],
        alignment: $0[align], columns: columnCount($0), aspectRatio: $0[ratio], stretches: $0[stretch])
    }
    kind.review = { element in
      let isOverdecided = element.has(ratio) && !element[width].isSelfSizing && !element[height].isSelfSizing
      let uniform =
        element[width].isUniform
        ? [element.error("a flow has no uniform 'item-width'; use 'columns', or on a horizontal screen 'stretch'")] : []
      return uniform + element.conflict(between: columns, and: columnWidth)
        + (isOverdecided
          ? [element.error("<flow> takes 'aspect-ratio' with one of 'item-width' and 'item-height', not both")] : [])
    }
    return kind
  }()

  static let masonry: LayoutKind = {
    let spacing = Attribute("spacing", .length, default: "0", help: "The gap between items, both ways.")
    var kind = LayoutKind(
      "masonry", help: "Columns (by default two) of self-sizing items, each put where it can start highest.",
      attributes: [columns, columnWidth, spacing, insets]
    ) { MasonryLayout(columns: columnCount($0) ?? 2, spacing: $0[spacing], insets: $0[insets]) }
    kind.review = {
      let limit = MasonryLayout.greatestColumnCount
      return $0.conflict(between: columns, and: columnWidth)
        + ($0[columns] ?? 0 > limit ? [$0.error("<masonry> has more columns than the limit of \(limit)")] : [])
    }
    return kind
  }()

  static let list: LayoutKind = {
    let appearance = Attribute<ListAppearance>("appearance", .keyword, default: "plain", help: "The list's look.")
    let separators = Attribute("separators", .flag, default: "true", help: "Whether a line is drawn between rows.")
    let padding = Attribute(
      "header-top-padding", .length, help: "The gap above the header. By default 22 in a plain list, and else 0.")
    return LayoutKind(
      "list", help: "Self-sizing rows with the margins of an iOS list.", attributes: [appearance, separators, padding]
    ) {
      ListLayout($0[appearance], separators: $0[separators], headerTopPadding: $0[padding])
    }
  }()
}
