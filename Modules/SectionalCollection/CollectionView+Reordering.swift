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

struct Drag {
  let item: ItemKey
  let source: ItemPath
  let original: Snapshot
  /// Where the pointer took hold, from the cell's corner.
  let grip: Point
  var path: ItemPath
  var pointer: Point

  var cellOrigin: Point { Point(x: pointer.x - grip.x, y: pointer.y - grip.y) }
}

extension CollectionView {
  /// Whether an item is being dragged. Updates wait until it is dropped.
  public var isDragging: Bool { drag != nil }

  /// Picks up the item at a point of the viewport. Returns false if there is none, or its section is not reorderable.
  @discardableResult
  public func beginDrag(at point: Point) -> Bool {
    while let transition { transition.finish() }
    guard drag == nil, !isLayingOut, let element = element(at: point), !queue.isRunning,
      let path = element.placement.path.itemPath, acceptsDrags(path.section), let key = shownSnapshot.key(at: path)
    else { return false }
    let grip = Point(x: point.x - element.frame.x, y: point.y - element.frame.y)
    drag = Drag(item: key, source: path, original: shownSnapshot, grip: grip, path: path, pointer: point)
    setNeedsLayout()
    return true
  }

  /// Carries the dragged item to a point of the viewport. The other items make room.
  public func continueDrag(to point: Point) {
    guard drag != nil, !isLayingOut, !point.x.isNaN, !point.y.isNaN else { return }
    let point = Point(x: point.x.asDistance, y: point.y.asDistance)
    drag?.pointer = point
    setNeedsLayout()
    layoutIfNeeded()
    if let from = drag?.path, let to = dropPath(at: point, from: from), to != from { moveDraggedItem(to: to) }
  }

  /// Returns false if the section there cannot take the item.
  @discardableResult
  package func moveDraggedItem(to path: ItemPath) -> Bool {
    var moved = shownSnapshot
    guard let from = drag?.path, acceptsDrags(path.section), (try? moved.move(from, to: path)) != nil else {
      return false
    }
    drag?.path = path
    show(moved)
    return true
  }

  /// Drops the item where it is now, and reports the move unless an update has meanwhile deleted the item.
  public func endDrag() {
    guard let drag, !isLayingOut else { return }
    self.drag = nil
    setNeedsLayout()
    guard drag.path != drag.source else { return startNextUpdate() }
    let next = ItemPath(section: drag.path.section, item: drag.path.item + 1)
    let move = ItemMove(
      item: drag.item, section: shownSnapshot.sections[drag.path.section].id, successor: shownSnapshot.key(at: next))
    var latest = queue.waiting?.snapshot ?? snapshot
    guard latest.path(of: move.item) != nil, (try? latest.apply(move)) != nil else { return startNextUpdate() }
    onDrop?(move)
    apply(latest)
    onMove?(move)
  }

  /// Puts the dragged item back where it came from.
  public func cancelDrag() {
    guard let drag, !isLayingOut else { return }
    self.drag?.path = drag.source
    show(drag.original)
    endDrag()
  }

  private func show(_ snapshot: Snapshot) {
    transition?.finish()
    commit(SnapshotDifference(from: shownSnapshot, to: snapshot), animated: true) {}
  }

  private func acceptsDrags(_ index: Int) -> Bool {
    let section = shownSnapshot.sections[index]
    return section.parts.isReorderable && !section.items.isOutline && !section.items.isComputed
  }

  private func dropPath(at point: Point, from: ItemPath) -> ItemPath? {
    let viewport = geometry.viewport(at: currentOffset)
    let point = Point(x: point.x + viewport.x, y: point.y + viewport.y)
    let hits = visible.map(\.placement).filter {
      $0.frame.contains(point) && !$0.isPinned && acceptsDrags($0.path.section)
    }
    guard let hit = hits.first(where: { $0.path.role == .cell }) else {
      // An empty section is entered by its header, footer or placeholder.
      return hits.first { shownSnapshot.sections[$0.path.section].count == 0 }.map {
        ItemPath(section: $0.path.section, item: 0)
      }
    }
    guard let to = hit.path.itemPath, let own = geometry.placement(of: ElementPath(from))?.frame else { return nil }
    // Over a longer cell, wait until the dragged one would still lie under the pointer, or they would swap forever.
    let axis = settings.axis
    let depth = point[axis] - hit.frame.origin[axis]
    let left = own.origin[axis] < hit.frame.origin[axis] ? hit.frame.size[axis] - depth : depth
    guard own.origin[axis] == hit.frame.origin[axis] || left <= own.size[axis] else { return nil }
    return to.section > from.section && depth > hit.frame.size[axis] / 2
      ? ItemPath(section: to.section, item: to.item + 1) : to
  }
}
