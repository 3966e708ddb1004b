import Sectional

let tags: ListSection<String> = ListSection(
  id: "tags", items: ["Bread", "Letterpress", "Maps", "Open-water swimming", "Ink", "Film photography"]
) { TagChip($0) }
.layout(.flow(spacing: 16, insets: Insets(16), alignment: .leading))

/// Self-sizing items with fixed spacing.
@MainActor func showTags(in collection: CollectionView) { collection.apply { tags } }

/// A collection that is exactly as tall as its content, to stand inside something else that scrolls.
@MainActor func showFittingHeight(in collection: CollectionView) {
  collection.apply { tags }
  collection.environment.size = collection.sizeThatFits()
}
