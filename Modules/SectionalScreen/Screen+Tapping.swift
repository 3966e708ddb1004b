extension Screen {
  /// Does what a tap at a point of the viewport does.
  public func tap(at point: Point) {
    if let button = rowActionButtons().first(where: { $0.frame.contains(point) }) { return run(button.action) }
    guard collection.revealedRowActions == nil else { return collection.hideRowActions() }
    // A badge takes a tap only if it has an action; otherwise the tap goes to what lies under it.
    let badges = collection.visibleElements.filter { $0.placement.path.role == .badge && $0.frame.contains(point) }
    let target = collection.element(at: point)
    for element in badges + (target.map { [$0] } ?? []) {
      guard let cell = element.cell as? ContentCell else { continue }
      let local = Point(x: point.x - element.frame.x, y: point.y - element.frame.y)
      let regions = cell.displayList.regions.filter { $0.style.action != nil }
      let isItem = element.placement.path.role == .cell
      // The last region is the cell's own, if that has an action, and a tap on an item runs it anyway.
      let inner = regions.dropLast(isItem && cell.action != nil ? 1 : 0)
      if let hit = inner.first(where: { $0.frame.contains(local) }) { return run(hit.style.action) }
    }
    if let key = collection.item(at: point) { tap(key) }
  }

  /// Taps an item, or else a button with that id inside a cell, header or footer. Returns false if there is neither.
  @discardableResult
  public func tap(_ id: some Hashable & Sendable) -> Bool {
    let (collection, key) = (collection, ItemKey(id))
    guard let path = collection.shownSnapshot.path(of: key) else {
      guard let control = control(key) else { return false }
      run(control.action)
      return true
    }
    let own = inspect(ElementPath(path)) { (action: $0.action, isOn: $0.summary.switchValue) }
    if own?.action == nil, let isOn = own?.isOn { collection.setSwitch(!isOn, for: key) }
    collection.tap(key)
    run(own?.action)
    return true
  }

  /// Covers a row's actions and runs one of them.
  public func run(_ action: RowAction) {
    collection.hideRowActions()
    action.handler()
    run(action.tapAction as? any TapAction)
  }

  private func run(_ action: (any TapAction)?) { if let action = action as? ScreenAction { perform(action) } }

  func inspect<Value>(_ path: ElementPath, _ read: (ContentCell) -> Value) -> Value? {
    collection.layoutIfNeeded()
    return collection.withCell(for: path) { ($0 as? ContentCell).map(read) } ?? nil
  }

  /// Looks in view first, since the same button may stand in every row.
  private func control(_ key: ItemKey) -> BoxStyle? {
    let sections = collection.shownSnapshot.sections
    func find(in path: ElementPath) -> BoxStyle? {
      guard key.section == nil || key.section == sections[path.section].id, path.role != .separator else { return nil }
      return inspect(path) { $0.summary.controls.first { $0.id.map { ItemID($0) } == key.id } } ?? nil
    }
    for element in collection.visibleElements { if let found = find(in: element.placement.path) { return found } }
    for (index, section) in sections.enumerated() {
      for role in [ElementRole.header, .footer] {
        if let found = find(in: ElementPath(role, section: index)) { return found }
      }
      for item in 0..<(section.items.isComputed ? 0 : section.count) {
        if let found = find(in: ElementPath(section: index, item: item)) { return found }
      }
    }
    return nil
  }
}
