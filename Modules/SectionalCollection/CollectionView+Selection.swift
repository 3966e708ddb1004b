import SectionalCore

extension CollectionView {
  /// The selected items, in order.
  public var selection: [ItemKey] { states.selectedKeys }

  /// Selects an item, if ``CollectionSettings/selection`` allows it. Unlike a tap, this runs no `onSelect`.
  public func select(_ item: some Hashable & Sendable) {
    guard let path = shownSnapshot.path(of: item), let key = shownSnapshot.key(at: path) else { return }
    announce(states.select(path, key: key, mode: settings.selection))
  }

  /// Takes an item out of the selection.
  public func deselect(_ item: some Hashable & Sendable) {
    let path = shownSnapshot.path(of: item)
    announce(states.deselect { $0 == path })
  }

  /// Empties the selection.
  public func deselectAll() { announce(states.deselect { _ in true }) }

  /// Does what a tap on an item does: selects it or, among several, deselects it; opens or closes it in an outline;
  /// and runs its `onSelect`. Returns false if there is no such item.
  @discardableResult
  public func tap(_ item: some Hashable & Sendable) -> Bool {
    guard let path = shownSnapshot.path(of: item), let key = shownSnapshot.key(at: path) else { return false }
    let (items, isExpanded) = (shownSnapshot.sections[path.section].items, state(at: ElementPath(path)).isExpanded)
    hideRowActions()
    if settings.selection == .multiple, states.selected[path] != nil {
      deselect(key)
    } else {
      announce(states.select(path, key: key, mode: settings.selection))
      items.send(.select, at: path.item)
    }
    if let isExpanded { setExpanded(!isExpanded, for: key) }
    return true
  }

  /// Records the position that the user put an item's switch in, and runs the section's `onToggle`.
  public func setSwitch(_ isOn: Bool, for item: some Hashable & Sendable) {
    guard let path = shownSnapshot.path(of: item) else { return }
    states.switches[path] = isOn
    setNeedsLayout()
    shownSnapshot.sections[path.section].items.send(.toggle(isOn), at: path.item)
  }

  /// Shows or hides an item's children in an outline.
  public func setExpanded(_ isExpanded: Bool, for item: some Hashable & Sendable, animated: Bool = true) {
    guard let key = snapshot.path(of: item).flatMap(snapshot.key(at:)), let section = key.section else { return }
    outline.set(ItemKey(key.id, in: section), isExpanded: isExpanded)
    apply(snapshot, animated: animated)
  }

  func announce(_ change: SelectionChange) {
    guard !change.isEmpty else { return }
    if let onSelectionChange { events.pending.append { onSelectionChange(change) } }
    setNeedsLayout()
    deliverEvents()
  }

  // MARK: Row actions

  /// The actions on one side of an item's row.
  public func rowActions(for item: some Hashable & Sendable, side: RowAction.Side) -> [RowAction] {
    shownSnapshot.path(of: item).map { shownSnapshot.sections[$0.section].items.rowActions(at: $0.item, side: side) }
      ?? []
  }

  /// The row whose actions are uncovered, with those actions.
  public var revealedRowActions: (path: ItemPath, side: RowAction.Side, actions: [RowAction])? {
    states.revealed.map { ($0, $1, shownSnapshot.sections[$0.section].items.rowActions(at: $0.item, side: $1)) }
  }

  /// Uncovers the actions on one side of a row, until the next scroll or tap. Returns false if it has none there.
  @discardableResult
  public func revealRowActions(for item: some Hashable & Sendable, side: RowAction.Side) -> Bool {
    guard let path = shownSnapshot.path(of: item), !rowActions(for: item, side: side).isEmpty else { return false }
    states.revealed = (path, side)
    onNeedsDisplay?()
    return true
  }

  /// Covers any uncovered actions.
  public func hideRowActions() {
    guard states.revealed != nil else { return }
    states.revealed = nil
    onNeedsDisplay?()
  }
}
