import SectionalCore

/// A drop of an item in a new place, told by ids so that it stays true whatever else has changed.
public struct ItemMove: Hashable, Sendable {
  /// The item, in the section that it came from.
  public let item: ItemKey
  /// The section that it was dropped in.
  public let section: ItemID
  /// The item that it now stands before, or nil if it is last.
  public let successor: ItemKey?
}

extension Snapshot {
  /// Repeats a move that the user made.
  public mutating func apply(_ move: ItemMove) throws(SnapshotError) {
    if let successor = move.successor, path(of: successor) != nil {
      try self.move(move.item, before: successor)
    } else {
      try self.move(move.item, toEndOfSection: move.section)
    }
  }
}

extension AnySection {
  package var acceptsDrags: Bool { parts.isReorderable && !items.isOutline && !items.isComputed }
}

/// An item on its way from one place to another.
struct DragSession {
  let item: ItemKey
  let source: ItemPath
  /// What showed when it was picked up.
  let original: Snapshot
  /// Where the pointer took hold, from the cell's corner.
  let grabOffset: Point
  var path: ItemPath
  var pointer: Point

  var cellOrigin: Point { Point(x: pointer.x - grabOffset.x, y: pointer.y - grabOffset.y) }

  /// What dropping it now would come to, or nil if it is where it came from.
  func move(in shown: Snapshot) -> ItemMove? {
    guard path != source else { return nil }
    let next = ItemPath(section: path.section, item: path.item + 1)
    return ItemMove(item: item, section: shown.sections[path.section].id, successor: shown.key(at: next))
  }

  /// Where the item should go for the pointer as it is now, or nil to stay.
  @MainActor func destination(in viewport: Viewport, showing shown: Snapshot) -> ItemPath? {
    let point = Point(x: pointer.x + viewport.bounds.x, y: pointer.y + viewport.bounds.y)
    let hits = viewport.placements.filter {
      $0.frame.contains(point) && !$0.isPinned && shown.sections[$0.path.section].acceptsDrags
    }
    guard let hit = hits.first(where: { $0.path.role == .cell }) else {
      // An empty section is entered by its header, footer or placeholder, or by the blank space next to where it lies.
      let empty = shown.sections.indices.lazy.filter {
        shown.sections[$0].count == 0 && shown.sections[$0].acceptsDrags
      }
      let section =
        hits.map(\.path.section).first(where: empty.contains)
        ?? empty.first { viewport.geometry.dropZone(ofEmptySection: $0).contains(point) }
      return section.map { ItemPath(section: $0, item: 0) }
    }
    guard let to = hit.path.itemPath, let own = viewport.geometry.placement(of: ElementPath(path))?.frame else {
      return nil
    }
    // Over a longer cell, wait until the dragged one would still lie under the pointer, or they would swap forever.
    let axis = viewport.settings.axis
    let depth = point[axis] - hit.frame.origin[axis]
    let left = own.origin[axis] < hit.frame.origin[axis] ? hit.frame.size[axis] - depth : depth
    guard own.origin[axis] == hit.frame.origin[axis] || left <= own.size[axis] else { return nil }
    return to.section > path.section && depth > hit.frame.size[axis] / 2
      ? ItemPath(section: to.section, item: to.item + 1) : to
  }
}
