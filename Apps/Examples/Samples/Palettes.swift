import Sectional

struct Swatch: Hashable {
  let name: String
  let color: ThemeColor
}

struct SwatchRow: DrawnCell {
  let model: Swatch
  var body: some CellContent { Row(model.name, swatch: model.color) }
}

@MainActor func showPalettes(in collection: CollectionView) {
  let palettes = [
    (name: "Warm", colors: [Swatch(name: "Red", color: .red), Swatch(name: "Orange", color: .orange)]),
    (name: "Cool", colors: [Swatch(name: "Teal", color: .teal), Swatch(name: "Indigo", color: .indigo)]),
  ]
  collection.apply {
    for palette in palettes {
      ListSection(id: palette.name, items: palette.colors, cell: SwatchRow.self)
        .layout(.list(.insetGrouped))
        .header(palette.name)
        .onSelect { swatch in print(swatch.name) }
    }
  }
}
