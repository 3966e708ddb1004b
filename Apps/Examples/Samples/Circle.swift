import Sectional

/// Items on a circle. When one is added, a host that animates sees the others slide round to make room.
@MainActor func showCircle(in collection: CollectionView) {
  func show(count: Int) {
    collection.apply {
      ListSection(id: "dots", items: Array(1...count)) {
        TextBlock("\($0)", alignment: .center).background(.yellow).cornerRadius(32)
      }
      .layout(RadialLayout(insets: Insets(16)))
    }
  }
  show(count: 3)
  collection.layoutIfNeeded()
  show(count: 4)
}
