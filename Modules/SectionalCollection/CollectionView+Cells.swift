import SectionalCore

/// A cell that shows an element in view.
struct LiveCell {
  var cell: any Cell
  var listAppearance: ListAppearance?
  /// Whether it was configured since its element last changed.
  var isCurrent: Bool = true
  var placed: (frame: Rect, state: CellState)?
}

extension CollectionView {
  func supplement(for path: ElementPath) -> Supplement? {
    let section = shownSnapshot.sections[path.section]
    guard let name = badgeName(at: path) else { return section.parts.supplement(for: path.role) }
    return section.items.badge(named: name, at: path.item, standard: section.parts.badges[name])
  }

  /// The state that an element's cell is given.
  package func state(at path: ElementPath) -> CellState {
    var state = CellState()
    state.offeredWidth = geometry.section(path.section).offeredWidths[path.role]
    guard path.role == .cell, let item = path.itemPath else { return state }
    let items = shownSnapshot.sections[path.section].items
    state.isSelected = states.selected[item] != nil
    state.isFocused = states.focused == item
    state.switchValue = states.switches[item]
    (state.isFirst, state.isLast) = (path.item == 0, path.item == items.count - 1)
    if items.isOutline, let row = (items as? OutlineItems)?.rows[path.item] {
      (state.outlineLevel, state.isExpanded) = (row.level, row.isExpanded)
    }
    return state
  }

  /// Configures a cell for an element: the given one if it is of the right class, or else one from the pool.
  private func configuredCell(for path: ElementPath, reusing old: (any Cell)? = nil) -> LiveCell? {
    let recipe =
      path.role == .cell
      ? shownSnapshot.sections[path.section].items.recipe(at: path.item) : supplement(for: path)?.recipe()
    let kept = old.flatMap { type(of: $0) == recipe?.type ? $0 : nil }
    if let old, kept == nil { recycle(old) }
    guard let recipe else { return nil }
    let (cell, appearance) = (
      kept ?? pool.dequeue(recipe.type), geometry.conventions(ofSection: path.section).listAppearance
    )
    let context = CellContext(
      environment: laidOutEnvironment.sanitized, role: path.role, listAppearance: appearance, state: state(at: path),
      host: host)
    recipe.configure(cell, context)
    return LiveCell(cell: cell, listAppearance: appearance)
  }

  func recycle(_ cell: any Cell) {
    cell.prepareForReuse()
    pool.enqueue(cell)
  }

  /// Recycles a cell that has left the view, or holds it until a transition has shown it leaving.
  func retire(_ cell: any Cell) {
    if events.departingCells == nil { recycle(cell) } else { events.departingCells?.append(cell) }
  }

  /// Drops every cached size, and has the cells in view configured again.
  func forgetCellContents() {
    sizeCache = SizeCache()
    for path in liveCells.keys { liveCells[path]?.isCurrent = false }
  }

  /// The live cell of an element, configured again if it is out of date.
  private func refreshedLiveCell(at path: ElementPath) -> LiveCell? {
    guard let live = liveCells[path] else { return nil }
    if live.isCurrent, live.listAppearance == geometry.conventions(ofSection: path.section).listAppearance {
      return live
    }
    let refreshed = configuredCell(for: path, reusing: live.cell)
    liveCells[path] = refreshed
    return refreshed
  }

  /// Lends a cell that shows an element, in view or not.
  package func withCell<Value>(for path: ElementPath, _ body: (any Cell) -> Value) -> Value? {
    if let live = refreshedLiveCell(at: path) { return body(live.cell) }
    guard let cell = configuredCell(for: path)?.cell else { return nil }
    defer { recycle(cell) }
    return body(cell)
  }

  func makeSizer(onQuestion: @escaping () -> Void = {}) -> CollectionGeometry.Sizer {
    CollectionGeometry.Sizer(
      size: { [self] path, proposal in
        onQuestion()
        if let item = path.itemPath, let size = sizeCache[item, proposal] { return size }
        let size = withCell(for: path) { $0.size(fitting: proposal) } ?? CellSize()
        if let item = path.itemPath {
          sizeCache[item, proposal] = size
          measuredCount += 1
        }
        return size
      }, span: { [self] in shownSnapshot.sections[$0.section].items.span(at: $0.item) })
  }

  /// Gives a cell to every element in view, and takes them from those that left.
  func updateCells() {
    let viewport = geometry.viewport(at: currentOffset)
    let placements = placementsInView().filter { !$0.frame.isEmpty }
    let inView = Set(placements.lazy.map(\.path))
    for (path, live) in liveCells where !inView.contains(path) {
      liveCells[path] = nil
      retire(live.cell)
    }
    visible = placements.compactMap { placement in
      var element = VisibleElement(
        placement: placement, frame: placement.frame.offsetBy(dx: -viewport.x, dy: -viewport.y))
      guard placement.path.role != .separator else { return element }
      guard var live = refreshedLiveCell(at: placement.path) ?? configuredCell(for: placement.path) else { return nil }
      let state = state(at: placement.path)
      if live.placed?.frame != placement.frame || live.placed?.state != state {
        live.cell.place(at: placement.frame, state: state)
        live.placed = (placement.frame, state)
        liveCells[placement.path] = live
      }
      element.cell = live.cell
      if let drag, ElementPath(drag.path) == placement.path {
        (element.isDragged, element.frame) = (true, Rect(origin: drag.cellOrigin, size: placement.frame.size))
      }
      return element
    }
    noteDisplayEvents()
  }

  /// The topmost cell, header or footer at a point of the viewport.
  public func element(at point: Point) -> VisibleElement? {
    let hits = visibleElements.filter { $0.frame.contains(point) }
    return hits.last { $0.placement.path.role == .header || $0.placement.path.role == .footer }
      ?? hits.last { $0.placement.path.role == .cell || $0.placement.path.role == .placeholder }
  }

  /// The item at a point of the viewport, unless a header or footer covers it.
  public func item(at point: Point) -> ItemKey? {
    element(at: point)?.placement.path.itemPath.flatMap(shownSnapshot.key(at:))
  }

  /// Has an item measured again, as when its cell grew by itself.
  public func invalidateSize(of item: some Hashable & Sendable) {
    guard !isLayingOut else { return events.pending.append { [weak self] in self?.invalidateSize(of: item) } }
    guard let path = shownSnapshot.path(of: item) else { return }
    withGeometry {
      sizeCache.remap { $0 == path ? nil : $0 }
      geometry.update(section: path.section, change: ItemChange(invalidated: [path.item]))
    }
    setNeedsLayout()
  }
}
