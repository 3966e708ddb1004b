import Sectional

/// A plain model, with no id and no `Equatable`, that carries its own response to a tap.
struct Tile: SelectableItem {
  let color: ThemeColor
  var onSelect: (@MainActor () -> Void)?
}

struct TileCell: DrawnCell {
  let model: Tile
  var body: some CellContent { Box(model.color) }
}

let tiles: [Tile] = [.blue, .red, .yellow, .green, .blue].enumerated().map { index, color in
  Tile(color: color) { print("Tile \(index)") }
}

@MainActor func showColorGrid(in collection: CollectionView) {
  collection.apply {
    ListSection(id: "tiles", items: tiles, cell: TileCell.self).layout(.grid(columns: 2, aspectRatio: 1, spacing: 0))
  }
}
