import Sectional

/// Sections of different types in one list, the first sized from its content.
@MainActor func showDynamicText(in collection: CollectionView) {
  let paragraphs = [
    "One line.", "A longer paragraph wraps onto as many lines as it needs, and its cell grows to hold them.",
  ]
  collection.apply {
    ListSection(id: "text", items: paragraphs) { TextBlock($0).padding(16) }
    ListSection(id: "tiles", items: tiles, cell: TileCell.self).layout(.grid(columns: 2, aspectRatio: 1, spacing: 0))
  }
}
