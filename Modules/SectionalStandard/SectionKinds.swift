import SectionalCompositional
import SectionalCore
import SectionalFlow
import SectionalPlugins
import SectionalRender

extension SectionKind {
  private static let title: Attribute<String?> = Attribute("title", .text, help: "A heading above the cells.")

  private static func heading(_ element: KindElement, sideMargin: Double) -> (any CellContent)? {
    element[title].map {
      TextBlock($0, style: .title3, weight: .bold).padding(
        Insets(top: 20, leading: sideMargin, bottom: 4, trailing: sideMargin))
    }
  }

  static let shelf: SectionKind = {
    let width = Attribute("item-width", .dimension(.horizontal), default: "150", help: "Each cell's width.")
    let height = Attribute("item-height", .dimension(.vertical), default: "auto(180)", help: "Each cell's height.")
    return SectionKind(
      "shelf", help: "A heading over a carousel of cells.",
      attributes: [title, width, height, CommonAttributes.selection]
    ) {
      element in
      let slot = LayoutItem.slot(
        width: element[width].isSelfSizing ? element[width] : .fractionalWidth(1),
        height: element[height].isSelfSizing ? element[height] : .fractionalHeight(1))
      let layout = CompositionalLayout(
        group: .horizontal(width: element[width], height: element[height], slot), groupSpacing: 12,
        insets: Insets(vertical: 8, horizontal: 16), scrolling: .groupLeading)
      return SectionBlueprint(layout: layout, header: heading(element, sideMargin: 0))
    }
  }()

  static let tagCloud: SectionKind = {
    let tags = Attribute("tags", .text, default: "", help: "The tags, parted by commas. Each is its own id.")
    return SectionKind(
      "tag-cloud", help: "A heading over tags that wrap with fixed spacing.",
      attributes: [title, tags, CommonAttributes.selection]
    ) { element in
      let names = element[tags].split(separator: ",").map(\.trimmed).filter { !$0.isEmpty }
      return SectionBlueprint(
        layout: FlowLayout.tagCloud, header: heading(element, sideMargin: 16), cells: names.map { ($0, TagChip($0)) })
    }
  }()
}

extension FlowLayout {
  static let tagCloud: FlowLayout = .flow(spacing: 8, insets: Insets(vertical: 8, horizontal: 16), alignment: .leading)
}
