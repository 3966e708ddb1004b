import SectionalCore

/// The selection, focus and switches. They are stored by path and follow every update, so they stay with their ids.
struct ItemStates {
  private(set) var selected: [ItemPath: ItemKey] = [:]
  var focused: ItemPath?
  var switches: [ItemPath: Bool] = [:]
  /// The row whose actions are uncovered.
  var revealed: (path: ItemPath, side: RowAction.Side)?

  var selectedKeys: [ItemKey] { selected.sorted { $0.key < $1.key }.map(\.value) }

  mutating func select(_ path: ItemPath, key: ItemKey, mode: CollectionSettings.SelectionMode) -> SelectionChange {
    guard mode != .none, selected[path] == nil else { return SelectionChange() }
    let dropped = mode == .single ? deselect { _ in true }.deselected : []
    selected[path] = key
    return SelectionChange(selected: [key], deselected: dropped)
  }

  mutating func deselect(where isDropped: (ItemPath) -> Bool) -> SelectionChange {
    let dropped = selected.keys.filter(isDropped).sorted()
    return SelectionChange(deselected: dropped.compactMap { selected.removeValue(forKey: $0) })
  }

  mutating func follow(_ difference: SnapshotDifference) -> SelectionChange {
    let change = deselect { difference.newPath(of: $0) == nil }
    selected = selected.reduce(into: [:]) { result, entry in
      guard let path = difference.newPath(of: entry.key) else { return }
      let staysInSection = difference.new.sections[path.section].id == entry.value.section
      result[path] = staysInSection ? entry.value : difference.new.key(at: path)
    }
    switches = switches.reduce(into: [:]) { result, entry in
      guard let path = difference.newPath(of: entry.key) else { return }
      let modelHasTakenOver =
        difference.new.sections[path.section].items.responds(to: .toggle(true))
        && difference.isUpdated(ElementPath(path))
      if !modelHasTakenOver { result[path] = entry.value }
    }
    focused = focused.flatMap(difference.newPath(of:))
    revealed = revealed.flatMap { old in difference.newPath(of: old.path).map { ($0, old.side) } }
    return change
  }
}

/// The items that joined and left the selection in one step.
public struct SelectionChange: Equatable, Sendable {
  /// The items that joined.
  public var selected: [ItemKey] = []
  /// The items that left, also by being deleted.
  public var deselected: [ItemKey] = []

  var isEmpty: Bool { selected.isEmpty && deselected.isEmpty }
}

extension ElementPath {
  /// The path of an item's cell.
  public init(_ path: ItemPath) { self.init(section: path.section, item: path.item) }
}
