/// Finds the elements just outside a picture whose shadows fall into it.
///
/// Looking costs a drawing of each, so it looks only as far as some shadow on the page has reached.
@MainActor
package struct EdgeShadows {
  private var reach: Double = 0

  /// Has it look at least this far from now on.
  package mutating func expect(reach: Double) { self.reach = max(self.reach, min(reach, 3 * BoxShadow.greatestLength)) }

  /// Adds them to the layers that show a rectangle of the content, each at its place in the order of drawing.
  func add(to layers: inout [ScreenScene.Layer], showing rect: Rect, of collection: CollectionView) {
    guard reach > 0 else { return }
    let shown = Set(layers.compactMap(\.path))
    for placement in collection.placements(in: rect.inset(by: Insets(-reach))) {
      let (path, frame) = (placement.path, placement.frame)
      guard !shown.contains(path), !frame.isEmpty, !frame.intersects(rect),
        let list = collection.withDrawnCell(at: path, frame: frame, \.displayList),
        frame.inset(by: Insets(-list.shadowReach(past: frame.size))).intersects(rect)
      else { continue }
      let previous = layers.lastIndex { $0.path.map { $0.drawingOrder < path.drawingOrder } ?? false }
      layers.insert(
        ScreenScene.Layer(frame: frame.offsetBy(dx: -rect.x, dy: -rect.y), list: list), at: previous.map { $0 + 1 } ?? 0
      )
    }
  }
}

extension ElementPath {
  fileprivate var drawingOrder: (Int, Int, Int) { (role.rank, section, item) }
}
