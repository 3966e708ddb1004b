// Finding what input is aimed at.
extension CollectionView {
  /// Lends the drawn cell of an element, in view or not, as it would be at a frame.
  @discardableResult package func withDrawnCell<Value>(
    at path: ElementPath, frame: Rect? = nil, _ read: (ContentCell) -> Value
  ) -> Value? {
    layoutIfNeeded()
    guard path.role != .separator else { return nil }
    let state = state(at: path)
    return withCell(for: path) { cell in
      guard let drawn = cell as? ContentCell else { return nil }
      if let frame { drawn.place(at: frame, state: state) }
      return read(drawn)
    } ?? nil
  }

  /// An element's frame in the viewport, if it is in view.
  package func visibleFrame(at path: ElementPath?) -> Rect? {
    visibleElements.first { $0.placement.path == path }?.frame
  }

  /// A whole element, in view or not. A cell of another toolkit's has no parts.
  package func target(at path: ElementPath) -> Target? {
    guard path.itemPath.map(shownSnapshot.contains) ?? shownSnapshot.sections.indices.contains(path.section) else {
      return nil
    }
    let frame = visibleFrame(at: path) == nil ? measuredFrame(at: path) : nil
    return Target(path: path, nodePath: [withDrawnCell(at: path, frame: frame, \.semantics) ?? .empty]).unwrapped
  }

  package func target(at path: ElementPath, part: PartID) -> Target? { targets(at: path) { $0.part == part }.first }

  /// The nodes of an element that pass a test. It is measured only if there are any.
  func targets(at path: ElementPath, where isWanted: (SemanticNode) -> Bool) -> [Target] {
    // Whether a text's code scrolls is known only once it is placed.
    let mayHaveOne = withDrawnCell(at: path) {
      !$0.proseNodes.isEmpty || $0.unplacedSemantics.first(where: isWanted) != nil
    }
    guard mayHaveOne == true else { return [] }
    return target(at: path)?.nodePath[0].nodePaths(where: isWanted).map { Target(path: path, nodePath: $0) } ?? []
  }

  /// The item with an id, or else the first part with it. Those in view come first, since one may stand in every row.
  package func target(_ key: ItemKey) -> Target? {
    if let item = shownItems.path(of: key) { return target(at: ElementPath(item)) }
    guard let id = key.id.written else { return nil }
    if let bar = shownSnapshot.index(ofSection: key.id), shownSnapshot.sections[bar].parts.bar != nil {
      return target(at: ElementPath(.bar, section: bar))
    }
    let sections = shownSnapshot.sections
    let everywhere = sections.indices.lazy.flatMap {
      self.elementPaths(inSection: $0, items: 0..<(sections[$0].items.isComputed ? 0 : sections[$0].count))
    }
    func find(among paths: some Sequence<ElementPath>) -> Target? {
      for path in paths where key.section == nil || key.section == sections[path.section].id {
        if let found = targets(at: path, where: { $0.id == id }).first { return found.unwrapped }
      }
      return nil
    }
    return find(among: visibleElements.map(\.placement.path)) ?? find(among: everywhere)
  }

  /// What lies in front at a point of the viewport.
  package func target(at point: Point) -> Target? {
    func hit(_ element: VisibleElement) -> Target? {
      let local = Point(x: point.x - element.frame.x, y: point.y - element.frame.y)
      return (element.cell as? ContentCell)?.semantics.nodePath(at: local).map {
        Target(path: element.placement.path, nodePath: $0)
      }
    }
    // A badge or a clear bar takes a tap only if something in it does. Otherwise the tap goes to what lies under it.
    let isCovered = element(at: point)?.placement.path.role == .bar
    let badges = visibleElements.filter {
      !isCovered && [.badge, .bar].contains($0.placement.path.role) && $0.frame.contains(point)
    }
    let front = element(at: point)
    if let found = (badges.reversed() + (front.map { [$0] } ?? [])).lazy.compactMap(hit).first { return found }

    let whole = front.map {
      Target(path: $0.placement.path, nodePath: [($0.cell as? ContentCell)?.semantics ?? .empty])
    }
    if let front, front.placement.isPinned || whole?.isCellActive == true || respondsToTaps(at: front.placement.path) {
      return whole
    }
    // The touch area of a control reaches out of a low cell, where nothing else wants the tap.
    let near = visibleElements.filter {
      $0.placement.path.role != .decoration && $0.frame.inset(by: Insets(-22)).contains(point)
    }
    return near.lazy.compactMap(hit).first { $0.node.control != nil } ?? whole
  }

  /// Whether a tap on an item selects it, expands it or tells the app.
  package func respondsToTaps(at path: ElementPath) -> Bool {
    path.role == .cell
      && (selectionMode(ofSection: path.section) != .none || hasOwnResponse(at: path))
  }

  /// Whether a tap on an item does more than select it.
  package func hasOwnResponse(at path: ElementPath) -> Bool {
    let section = shownSnapshot.sections[path.section]
    return state(at: path).isExpanded != nil || section.items.responds(to: .select) || section.links?.destination != nil
  }

  func changeState(of part: PartID, at path: ElementPath, _ change: (inout PartState) -> Void) {
    var states = PartStates(attachment(at: path))
    let draft = states[part].draft
    change(&states[part])
    setAttachment(states.attachment, at: path)
    guard states[part].draft != draft else { return }
    // A draft may open or close a panel. The cell must have its new state before it is measured again.
    let element = track(path)
    layoutIfNeeded()
    if let path = element.path { invalidateSize(at: path) }
  }
}

/// A control or button, followed through updates.
@MainActor
struct TrackedPart {
  private let collection: CollectionView
  private let element: TrackedElement
  let id: PartID

  init?(_ target: Target, in collection: CollectionView) {
    guard let path = target.path, let id = target.node.part else { return nil }
    self.collection = collection
    self.id = id
    element = collection.track(path)
  }

  var path: ElementPath? { element.path }
  /// Nil once it is gone.
  var target: Target? { path.flatMap { collection.target(at: $0, part: id) } }

  var state: PartState { PartStates(path.flatMap(collection.attachment(at:)))[id] }

  func isSame(as target: Target?) -> Bool { path != nil && path == target?.path && id == target?.node.part }

  func changeState(_ change: (inout PartState) -> Void) {
    if let path { collection.changeState(of: id, at: path, change) }
  }

  /// A point of the viewport in the part's own coordinates.
  func local(_ point: Point) -> Point? {
    guard let corner = collection.visibleFrame(at: path)?.origin, let frame = target?.node.frame else { return nil }
    return Point(x: point.x - corner.x - frame.x, y: point.y - corner.y - frame.y)
  }
}

extension ItemID {
  /// The id as text, unless it stands for a place.
  package var written: String? { isAnonymous ? nil : description }
}
