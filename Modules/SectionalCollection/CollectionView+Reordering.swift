import SectionalCore

extension CollectionView {
  /// Whether an item is being dragged. Updates wait until it is dropped.
  public var isDragging: Bool { drag != nil }

  /// Where the dragged item stands for now.
  package var draggedPath: ItemPath? { drag?.path }

  /// The part of the viewport in which a dragged item enters an empty section that has nothing to show.
  package func dropZone(ofEmptySection index: Int) -> Rect {
    afterLayout {
      viewport.geometry.dropZone(ofEmptySection: index).offsetBy(dx: -viewport.bounds.x, dy: -viewport.bounds.y)
    }
  }

  /// Picks up the item at a point of the viewport. Returns false if there is none, or its section is not reorderable.
  @discardableResult
  public func beginDrag(at point: Point) -> Bool {
    finishTransitions()
    guard drag == nil, !isLayingOut, let element = element(at: point), !updates.isRunning,
      let path = element.placement.path.itemPath, updates.shown.sections[path.section].acceptsDrags,
      let key = shownItems.key(at: path)
    else { return false }
    let grabOffset = Point(x: point.x - element.frame.x, y: point.y - element.frame.y)
    drag = DragSession(
      item: key, source: path, original: updates.shown, grabOffset: grabOffset, path: path, pointer: point)
    setNeedsLayout()
    return true
  }

  /// Carries the dragged item to a point of the viewport. The other items make room.
  public func continueDrag(to point: Point) {
    guard drag != nil, !isLayingOut, !point.x.isNaN, !point.y.isNaN else { return }
    drag?.pointer = Point(x: point.x.asDistance, y: point.y.asDistance)
    setNeedsLayout()
    layoutIfNeeded()
    if let to = drag?.destination(in: viewport, showing: updates.shown), to != drag?.path { moveDraggedItem(to: to) }
  }

  /// Returns false if the section there cannot take the item.
  @discardableResult
  package func moveDraggedItem(to path: ItemPath) -> Bool {
    var moved = updates.shown
    guard let from = drag?.path, moved.sections[path.section].acceptsDrags, (try? moved.move(from, to: path)) != nil
    else { return false }
    drag?.path = path
    commit(SnapshotDifference(from: updates.shown, to: moved), animated: true)
    return true
  }

  /// Drops the item where it is now, and reports the move unless an update has meanwhile deleted the item.
  public func endDrag() {
    guard let drag, !isLayingOut else { return }
    self.drag = nil
    setNeedsLayout()
    var latest = updates.latest
    guard let move = drag.move(in: updates.shown), latest.path(of: move.item) != nil, (try? latest.apply(move)) != nil
    else { return startNextUpdate() }
    finish([move], of: move.item, showing: latest)
  }

  private func finish(_ moves: [ItemMove], of item: ItemKey, showing moved: Snapshot) {
    apply(moved)
    observer?.collection(self, didDrop: moves)
    for move in moves { onMove?(move) }
    guard let path = moved.path(of: ItemKey(item.id, in: moves[0].section)) else { return }
    moved.sections[path.section].parts.onMove?(item.id, moved.nextSibling(of: path))
  }

  /// Moves an item one place on or back, as the keyboard does: into the next reorderable section at the end of its own,
  /// and in an outline past a sibling, with the children of both. Returns false if it cannot go there.
  package func moveItem(at path: ItemPath, isBackward: Bool) -> Bool {
    var moved = snapshot
    guard isSettled, drag == nil, let key = shownItems.key(at: path), let own = moved.path(of: key) else {
      return false
    }
    let moves = moved.moves(shifting: own, isBackward: isBackward)
    guard !moves.isEmpty, moves.allSatisfy({ (try? moved.apply($0)) != nil }) else { return false }
    finish(moves, of: key, showing: moved)
    return true
  }

  /// Puts the dragged item back where it came from.
  public func cancelDrag() {
    guard let drag, !isLayingOut else { return }
    self.drag?.path = drag.source
    commit(SnapshotDifference(from: updates.shown, to: drag.original), animated: true)
    endDrag()
  }
}
