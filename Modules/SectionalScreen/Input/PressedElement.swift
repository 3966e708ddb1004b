/// What the pointer went down on. Its tap goes there, whatever has moved under the pointer before it comes up.
@MainActor
struct PressedElement {
  private let collection: CollectionView
  private let element: TrackedElement
  private let part: PartID?
  /// The press in the element's own coordinates.
  private let point: Point

  init?(_ target: Target?, at point: Point, in collection: CollectionView) {
    guard let target, let path = target.path, let corner = collection.visibleFrame(at: path)?.origin else { return nil }
    self.collection = collection
    element = collection.track(path)
    part = target.node.part
    self.point = Point(x: point.x - corner.x, y: point.y - corner.y)
  }

  /// Nil once it is gone, or another part has taken its place.
  var target: Target? {
    guard let path = element.path else { return nil }
    if let part { return collection.target(at: path, part: part) }
    guard let corner = collection.visibleFrame(at: path)?.origin,
      let hit = collection.target(at: Point(x: corner.x + point.x, y: corner.y + point.y))
    else { return nil }
    return hit.path == path && hit.node.part == nil ? hit : nil
  }
}
