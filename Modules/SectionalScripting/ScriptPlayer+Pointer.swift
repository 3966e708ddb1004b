// A script's swipes and drags. They go in as a finger's events, so they work only where a user's would.
extension ScriptPlayer {
  /// A movement that is surely more than a tap's.
  private static let clearDistance: Double = 16
  /// The time of each movement of a drag, in seconds after the press. By then a resting finger has picked the item up.
  private static let afterHolding: Double = 1
  /// Each movement of a drag changes the layout, so the finger aims again, as a user would. Two tries are usual.
  private static let maxAims: Int = 8

  /// Brings an item into view, and returns its frame in the viewport.
  func reveal(_ key: ItemKey) throws -> (path: ItemPath, frame: Rect) {
    collection.scroll(toItem: key, at: nil)
    guard let path = collection.shownItems.path(of: key), let frame = collection.visibleFrame(at: ElementPath(path))
    else { throw SnapshotError.unknownItem(key) }
    return (path, frame)
  }

  /// Puts a finger on an item, where nothing covers it and, if it can, beside its controls.
  private func press(_ path: ItemPath, in frame: Rect) -> Point {
    input.overlays.close()
    let seen = frame.intersection(Rect(size: screen.environment.size))
    let fractions = [0.5, 0.25, 0.75, 0.02, 0.98]
    let points = fractions.flatMap { y in
      fractions.map { Point(x: seen.x + $0 * seen.width, y: seen.y + y * seen.height) }
    }
    .filter { collection.element(at: $0)?.placement.path == ElementPath(path) }
    let point = points.first { collection.target(at: $0)?.node.control == nil } ?? points.first ?? seen.center
    screen.stopScrolling()
    screen.send(.pointerDown(point, .finger))
    return point
  }

  /// - Parameter share: How much of the row's width the finger crosses.
  func swipe(_ key: ItemKey, uncovering side: RowAction.Side, across share: Double) throws {
    let (path, frame) = try reveal(key)
    guard !collection.rowActions(for: key, side: side).isEmpty else {
      throw Failure("'\(key.id)' has no \(side.rawValue) actions")
    }
    var point = press(path, in: frame)
    let isRightward = (side == .leading) == (screen.environment.direction == .leftToRight)
    point.x += max(Self.clearDistance, frame.width * share) * (isRightward ? 1 : -1)
    screen.send(.pointerMoved(point))
    guard collection.revealedRowActions != nil else {
      screen.send(.pointerCancelled)
      throw Failure("a swipe on '\(key.id)' scrolls or moves a control, and so cannot uncover its actions")
    }
    screen.send(.pointerUp(point))
  }

  func drag(_ key: ItemKey, onto target: ItemKey) throws {
    guard let goal = dropPlace(at: target, for: key) else { throw SnapshotError.unknownItem(target) }
    let (path, frame) = try reveal(key)
    guard collection.shownSnapshot.sections[path.section].acceptsDrags else {
      throw Failure("the section of '\(key.id)' is not reorderable")
    }
    let offset = collection.offset
    var point = press(path, in: frame)
    point[collection.settings.axis] += Self.clearDistance
    screen.send(.pointerMoved(point), at: Self.afterHolding)
    var hasScrolled = false
    for _ in 0..<Self.maxAims {
      guard let current = collection.draggedPath, current != goal else { break }
      guard let element = element(standingFor: goal) else {
        point = aim(at: collection.dropZone(ofEmptySection: goal.section), isForward: current < goal)
        screen.send(.pointerMoved(point), at: Self.afterHolding)
        continue
      }
      if collection.visibleFrame(at: element).map({ Rect(size: screen.environment.size).intersection($0) == $0 })
        != true
      {
        collection.scroll(to: element, at: nil)
        hasScrolled = true
      }
      point = collection.visibleFrame(at: element).map { aim(at: $0, isForward: current < goal) } ?? point
      screen.send(.pointerMoved(point), at: Self.afterHolding)
    }
    guard collection.draggedPath == goal else {
      screen.send(.pointerCancelled)
      let advice = element(standingFor: goal) == nil ? "; give that section a header or a <when-empty> to aim at" : ""
      throw Failure("'\(key.id)' cannot be dropped in the section of '\(target.id)'\(advice)")
    }
    screen.send(.pointerUp(point), at: Self.afterHolding)
    // A step goes to its target wherever that lies, and leaves the view where it was.
    if hasScrolled { collection.scroll(to: offset) }
  }

  /// An item gives way once the finger is near its far end.
  private func aim(at frame: Rect, isForward: Bool) -> Point {
    let axis = collection.settings.axis
    let isMirrored = axis == .horizontal && screen.environment.direction == .rightToLeft
    var point = frame.center
    point[axis] += (frame.size[axis] / 2 - min(1, frame.size[axis] / 2)) * (isForward != isMirrored ? 1 : -1)
    return point
  }

  /// The element to carry an item over, to bring it to a place. An empty section is entered by one of its parts.
  private func element(standingFor place: ItemPath) -> ElementPath? {
    let count = collection.shownSnapshot.sections[place.section].count
    guard count == 0 else { return ElementPath(section: place.section, item: min(place.item, count - 1)) }
    return collection.elementPaths(inSection: place.section, items: 0..<0).first {
      collection.measuredFrame(at: $0) != nil
    }
  }

  /// An item's place; the start of the section whose header or placeholder has the id; or the end of a section.
  private func dropPlace(at target: ItemKey, for key: ItemKey) -> ItemPath? {
    let snapshot = collection.shownSnapshot
    func end(of section: Int) -> ItemPath {
      ItemPath(
        section: section, item: snapshot.sections[section].count - (snapshot.path(of: key)?.section == section ? 1 : 0))
    }
    guard let path = collection.target(target)?.path else { return snapshot.index(ofSection: target.id).map(end(of:)) }
    return path.itemPath ?? (path.role == .footer ? end(of: path.section) : ItemPath(section: path.section, item: 0))
  }
}
