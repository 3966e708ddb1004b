import Sectional

struct LargeTitle: DrawnCell {
  let model: String
  var body: some CellContent { TextBlock(model, style: .largeTitle, weight: .bold).padding(16) }
}

@MainActor func showPinnedGrid(in collection: CollectionView) {
  let pair = LayoutItem.horizontal(height: .fractionalWidth(0.5), fill: .count(2), spacing: .fixed(16), .slot())
  collection.apply {
    ListSection(id: "tiles", items: tiles, cell: TileCell.self)
      .layout(.compositional(pair, groupSpacing: 16))
      .header("Tiles", cell: LargeTitle.self, pinned: true)
      .footer("Five of them") { TextBlock($0, style: .footnote).padding(16) }
  }
}
