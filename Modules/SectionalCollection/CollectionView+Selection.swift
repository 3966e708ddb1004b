import SectionalCore

extension CollectionView {
  /// The selected items, in order.
  ///
  /// - Complexity: O(*k* log *k*) in the number of selected items.
  public var selection: [ItemKey] { states.selection(in: updates.latestItems) }

  /// The ids of the selected items that have ids of a type, in order.
  public func selectedIDs<ID: Hashable>(as type: ID.Type = ID.self) -> [ID] { selection.compactMap { $0.id.value() } }

  /// Where those of them are that show, in order.
  package var selectedPaths: [ItemPath] { states.selected.keys.sorted() }

  package var selectedKeys: [ItemPath: ItemKey] { states.selected }

  /// Makes some items the whole selection of some sections, in one step.
  package func replaceSelection(inSections isIncluded: (Int) -> Bool, with paths: [ItemPath]) {
    var change = SelectionChange()
    let wanted = Set(paths)
    for path in selectedPaths where isIncluded(path.section) && !wanted.contains(path) {
      change.deselected += states.deselect(path).deselected
    }
    for path in paths where states.selected[path] == nil {
      guard let key = shownItems.key(at: path) else { continue }
      change.selected += states.select(path, key: key, replacing: nil).selected
    }
    announce(change)
  }

  /// Selects an item, if ``CollectionSettings/selection`` allows it. Unlike a tap, this runs no `onSelect`.
  ///
  /// It takes an id, an ``ItemKey`` or the item itself, and warns if it selects nothing.
  public func select(_ item: some Hashable & Sendable) {
    guard let (path, key) = shownItems.locate(item) else {
      return warnAtOnce("cannot select: \(SnapshotError.unknownItem(ItemKey(item))) that shows")
    }
    if selectionMode(ofSection: path.section) == .none {
      warnAtOnce("cannot select '\(key.id)': neither the collection nor its section allows a selection")
    }
    select(path, key: key)
  }

  package func warnAtOnce(_ message: String) {
    if onWarning == nil { tellObserver { $0.collection($1, didWarn: message) } } else { warn(message) }
    deliverEvents()
  }

  /// Takes an item out of the selection.
  public func deselect(_ item: some Hashable & Sendable) {
    if let path = shownItems.path(of: item) { return announce(states.deselect(path)) }
    let wanted = updates.latestItems.locate(item)?.key ?? ItemKey(item)
    announce(states.deselectHidden { $0 == wanted || (wanted.section == nil && $0.id == wanted.id) })
  }

  /// Takes some of the items that do not show out of the selection.
  package func deselectHidden(where isDropped: (ItemKey) -> Bool) { announce(states.deselectHidden(where: isDropped)) }

  /// Whether an item is there, even if it is collapsed or a filter hides it.
  package func holds(_ key: ItemKey) -> Bool {
    updates.latestItems.path(of: key) != nil || (!key.id.isAnonymous && observer?.collection(self, hides: key) == true)
  }

  /// Empties the selection.
  public func deselectAll() { announce(states.deselect { _ in true }) }

  /// Does what a tap on an item does: selects it or, among several, deselects it; opens or closes it in an outline;
  /// and runs its `onSelect`. Returns false if there is no such item.
  @discardableResult
  public func tap(_ item: some Hashable & Sendable) -> Bool {
    shownItems.path(of: item).map(tap(at:)) ?? false
  }

  @discardableResult
  package func tap(at path: ItemPath) -> Bool {
    guard let key = shownItems.key(at: path) else { return false }
    let (section, isExpanded) = (shownSnapshot.sections[path.section], state(at: ElementPath(path)).isExpanded)
    hideRowActions()
    if selectionMode(ofSection: path.section) == .multiple, states.selected[path] != nil {
      announce(states.deselect(path))
    } else {
      select(path, key: key)
      activate(path.item, of: section)
    }
    if let isExpanded { setExpanded(!isExpanded, for: key) }
    return true
  }

  /// Does what a tap does, but leaves the selection alone.
  package func activate(at path: ItemPath) {
    let (key, isExpanded) = (shownItems.key(at: path), state(at: ElementPath(path)).isExpanded)
    activate(path.item, of: shownSnapshot.sections[path.section])
    if let key, let isExpanded { setExpanded(!isExpanded, for: key) }
  }

  private func activate(_ index: Int, of section: AnySection) {
    section.items.send(.select, at: index)
    guard section.parts.links != nil else { return }
    observer?.collection(self, didActivate: ItemKey(section.items.id(at: index), in: section.id))
  }

  private func select(_ path: ItemPath, key: ItemKey) {
    let mode = selectionMode(ofSection: path.section)
    guard mode != .none else { return }
    // A section with a mode of its own has a selection of its own.
    guard mode == .single else { return announce(states.select(path, key: key, replacing: nil)) }
    let own = sectionsWithOwnSelection
    let isRival = { (other: ItemKey) in
      own.contains(key.section) ? other.section == key.section : !own.contains(other.section)
    }
    announce(states.select(path, key: key, replacing: isRival))
  }

  private var sectionsWithOwnSelection: Set<ItemID?> {
    Set(shownSnapshot.sections.lazy.filter { $0.parts.selection != nil }.map(\.id))
  }

  /// Drops what the collection's mode no longer allows.
  func trimSelection() {
    guard settings.selection != .multiple, case let own = sectionsWithOwnSelection else { return }
    let kept = settings.selection == .single ? selection.first { !own.contains($0.section) } : nil
    announce(states.deselect { $0 != kept && !own.contains($0.section) })
  }

  /// How many of a section's items can be selected.
  package func selectionMode(ofSection index: Int) -> SelectionMode {
    shownSnapshot.sections[index].parts.selection ?? settings.selection
  }

  /// What was left with an element.
  public func attachment(at path: ElementPath) -> CellAttachment? { states.attachments[path] }

  /// Leaves a value with an element. It follows the element's id, and comes to whichever cell shows it, in its state.
  public func setAttachment(_ attachment: CellAttachment?, at path: ElementPath) {
    guard states.attachments[path] != attachment, shownSnapshot.sections.indices.contains(path.section),
      path.itemPath.map(shownSnapshot.contains) != false
    else { return }
    states.attachments[path] = attachment
    setNeedsLayout()
  }

  /// Takes over which items of another collection are expanded and selected, and what was left with its elements.
  package func takeItemStates(from other: CollectionView) {
    if snapshot.sections.contains(where: \.items.isOutline) {
      updates.outline = other.updates.outline
      apply(snapshot, animated: false)
    }
    replaceSelection(inSections: { _ in true }, with: other.selection.compactMap { shownItems.path(of: $0) })
    var wanted: [ElementPath: CellAttachment] = [:]
    if !other.states.attachments.isEmpty,
      case let difference = SnapshotDifference(from: other.shownSnapshot, to: shownSnapshot)
    {
      for (path, attachment) in other.states.attachments {
        if let own = difference.newPath(of: path) { wanted[own] = attachment }
      }
    }
    let changed = Set(wanted.keys).union(states.attachments.keys).filter { wanted[$0] != states.attachments[$0] }
    for path in changed { setAttachment(wanted[path], at: path) }
    guard hasLaidOut else { return }
    // The cells must have their new states before they are measured again.
    layoutIfNeeded()
    for path in changed { invalidateSize(at: path) }
  }

  /// Has an element's path kept current through updates.
  package func track(_ path: ElementPath) -> TrackedElement { tracked.track(path) }

  /// Shows or hides an item's children in an outline.
  ///
  /// - Complexity: O(*n*) over the outline's levels. No item is read or compared.
  public func setExpanded(_ isExpanded: Bool, for item: some Hashable & Sendable, animated: Bool = true) {
    guard let key = updates.latestItems.locate(item)?.key else { return }
    updates.outline.set(key, isExpanded: isExpanded)
    // During a drag, what shows is not made from the latest snapshot.
    updates.enqueue(UpdateQueue.Update(snapshot: snapshot, isAnimated: animated, hasNewItems: drag != nil))
    startNextUpdate()
  }

  /// Shows the children of every item of every outline. Returns false if none were hidden.
  package func expandAll() -> Bool {
    let count = shownSnapshot.itemCount
    updates.outline.expandsAll = true
    apply(snapshot, animated: false)
    return shownSnapshot.itemCount != count
  }

  func announce(_ change: SelectionChange) {
    guard !change.isEmpty else { return }
    tellObserver { $0.collection($1, selectionDidChange: change) }
    if let onSelectionChange { events.post { onSelectionChange(change) } }
    setNeedsLayout()
    deliverEvents()
  }

  // MARK: Row actions

  /// The actions on one side of an item's row.
  public func rowActions(for item: some Hashable & Sendable, side: RowAction.Side) -> [RowAction] {
    shownItems.path(of: item).map { shownSnapshot.sections[$0.section].items.rowActions(at: $0.item, side: side) }
      ?? []
  }

  /// The row whose actions are uncovered, with those actions.
  public var revealedRowActions: (path: ItemPath, side: RowAction.Side, actions: [RowAction])? {
    states.revealed.map { ($0, $1, shownSnapshot.sections[$0.section].items.rowActions(at: $0.item, side: $1)) }
  }

  /// Uncovers the actions on one side of a row, until the next scroll or tap. Returns false if it has none there.
  @discardableResult
  public func revealRowActions(for item: some Hashable & Sendable, side: RowAction.Side) -> Bool {
    guard let path = shownItems.path(of: item), !rowActions(for: item, side: side).isEmpty else { return false }
    states.revealed = (path, side)
    setNeedsDisplay()
    return true
  }

  /// Covers any uncovered actions.
  public func hideRowActions() {
    guard states.revealed != nil else { return }
    states.revealed = nil
    setNeedsDisplay()
  }
}
