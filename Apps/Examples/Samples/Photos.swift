import Sectional

struct Photo: Identifiable, Equatable {
  let id: String
  var caption: String
}

struct PhotoCell: DrawnCell {
  let model: Photo

  var body: some CellContent {
    VerticalStack(spacing: 8) {
      Picture("Config/images/\(model.id).jpg").aspectRatio(4 / 3).cornerRadius(12)
      TextBlock(model.caption, style: .subheadline)
    }
  }
}

/// A data source is two lines: a provider, and a section that shows it.
@MainActor func showPhotos(in collection: CollectionView) {
  let photos = ArrayProvider(["dawn", "fjord", "pines"].map { Photo(id: $0, caption: "The \($0)") })
  collection.apply {
    ListSection(id: "photos", provider: photos, cell: PhotoCell.self)
      .layout(.grid(columns: .minimumWidth(150), insets: Insets(16)))
      .onSelect { photo in print(photo.caption) }
  }
}
