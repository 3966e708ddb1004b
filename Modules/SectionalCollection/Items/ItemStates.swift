import SectionalCore

/// The selection, the focus and the attachments. They are stored by path and follow every update, so they stay with
/// their ids. What belongs to a hidden item, under a collapsed one or behind a filter, is kept by key until it shows again.
struct ItemStates {
  private struct HiddenState {
    var isSelected: Bool = false
    var attachment: CellAttachment?
  }

  /// How far the focus looks for a neighbour that an update has kept.
  private static var neighbourReach: Int { 1000 }

  private(set) var selected: [ItemPath: ItemKey] = [:]
  var focused: ItemPath?
  var hovered: ItemPath?
  var attachments: [ElementPath: CellAttachment] = [:]
  /// The row whose actions are uncovered.
  var revealed: (path: ItemPath, side: RowAction.Side)?
  private var hidden: [ItemKey: HiddenState] = [:]

  /// - Parameter whole: The snapshot with its collapsed items.
  func selection(in whole: ItemFinder) -> [ItemKey] {
    let shown = selected.sorted { $0.key < $1.key }.map(\.value)
    let others = hidden.filter(\.value.isSelected).keys.sorted { $0.description < $1.description }
    guard !others.isEmpty else { return shown }
    // Those behind a filter have no place, and come last.
    let last = ItemPath(section: .max, item: 0)
    return (shown + others).map { ($0, whole.path(of: $0) ?? last) }.sorted { $0.1 < $1.1 }.map(\.0)
  }

  /// - Parameter isRival: Whether a selected item must give way to this one.
  mutating func select(_ path: ItemPath, key: ItemKey, replacing isRival: ((ItemKey) -> Bool)?) -> SelectionChange {
    guard selected[path] == nil else { return SelectionChange() }
    let dropped = isRival.map { deselect(where: $0).deselected } ?? []
    selected[path] = key
    return SelectionChange(selected: [key], deselected: dropped)
  }

  mutating func deselect(_ path: ItemPath) -> SelectionChange {
    SelectionChange(deselected: selected.removeValue(forKey: path).map { [$0] } ?? [])
  }

  mutating func deselectHidden(where isDropped: (ItemKey) -> Bool) -> SelectionChange {
    let dropped = hidden.filter { $0.value.isSelected && isDropped($0.key) }.map(\.key)
    for key in dropped { hidden[key]?.isSelected = false }
    return SelectionChange(deselected: dropped)
  }

  mutating func deselect(where isDropped: (ItemKey) -> Bool) -> SelectionChange {
    let shown = selected.filter { isDropped($0.value) }.keys.sorted().flatMap { deselect($0).deselected }
    return SelectionChange(deselected: shown + deselectHidden(where: isDropped).deselected)
  }

  // MARK: Following an update

  /// - Parameters:
  ///   - difference: The update.
  ///   - shown: The items of its new snapshot.
  ///   - holds: Whether an item is still there, though it may be hidden.
  mutating func follow(_ difference: SnapshotDifference, shown: ItemFinder, holds: (ItemKey) -> Bool) -> SelectionChange
  {
    let oldItems = ItemFinder(difference.old)
    func hiddenKey(of old: ItemPath) -> ItemKey? {
      // A paged list has no filter, and looking for a key in one may read its database.
      guard !difference.old.sections[old.section].items.isComputed else { return nil }
      return oldItems.key(at: old).flatMap { holds($0) && (!$0.id.isAnonymous || isInOutline(old)) ? $0 : nil }
    }
    func isInOutline(_ old: ItemPath) -> Bool { difference.old.sections[old.section].items.isOutline }
    var deleted: [(path: ItemPath, key: ItemKey)] = []
    let (oldSelected, oldAttachments) = (selected, attachments)
    selected = [:]
    attachments = [:]
    for (old, key) in oldSelected {
      if let path = difference.searchForNewPath(of: old, key: key) {
        let keepsKey = difference.new.sections[path.section].id == key.section && !key.id.isAnonymous
        selected[path] = keepsKey ? key : shown.key(at: path)
      } else if let key = hiddenKey(of: old) {
        hidden[key, default: HiddenState()].isSelected = true
      } else {
        deleted.append((old, key))
      }
    }
    for (old, attachment) in oldAttachments {
      if let path = difference.newPath(of: old) {
        attachments[path] = attachment
      } else if old.role == .cell, let key = old.itemPath.flatMap(hiddenKey(of:)) {
        hidden[key, default: HiddenState()].attachment = attachment
      }
    }
    focused = focused.flatMap {
      difference.newPath(of: $0)
        ?? Self.neighbour(of: $0, after: difference, isCollapsed: isInOutline($0) && hiddenKey(of: $0) != nil)
    }
    hovered = hovered.flatMap(difference.newPath(of:))
    revealed = revealed.flatMap { old in difference.newPath(of: old.path).map { ($0, old.side) } }
    return SelectionChange(
      deselected: deleted.sorted { $0.path < $1.path }.map(\.key) + restoreHidden(in: shown, holds: holds))
  }

  /// Returns the selected items that were deleted while they were hidden.
  private mutating func restoreHidden(in shown: ItemFinder, holds: (ItemKey) -> Bool) -> [ItemKey] {
    var deleted: [ItemKey] = []
    for (key, state) in hidden {
      if let path = shown.path(of: key) {
        if state.isSelected { selected[path] = key }
        attachments[ElementPath(path)] = state.attachment
      } else if holds(key) {
        continue
      } else if state.isSelected {
        deleted.append(key)
      }
      hidden[key] = nil
    }
    return deleted
  }

  /// Where the focus goes when its item is gone: to its parent if it was collapsed, or else to the next item if it can.
  private static func neighbour(of old: ItemPath, after difference: SnapshotDifference, isCollapsed: Bool) -> ItemPath?
  {
    func nearestKept(step: Int) -> ItemPath? {
      sequence(first: old) { difference.old.item(beside: $0, step: step) }.prefix(neighbourReach).lazy
        .compactMap(difference.newPath(of:)).first
    }
    return nearestKept(step: isCollapsed ? -1 : 1) ?? nearestKept(step: isCollapsed ? 1 : -1)
  }
}

extension Snapshot {
  /// The item after (1) or before (-1) another, in whatever section.
  fileprivate func item(beside path: ItemPath, step: Int) -> ItemPath? {
    let next = ItemPath(section: path.section, item: path.item + step)
    guard !contains(next) else { return next }
    let others = stride(from: path.section + step, to: step > 0 ? sections.count : -1, by: step)
    return others.first { sections[$0].count > 0 }.map {
      ItemPath(section: $0, item: step > 0 ? 0 : sections[$0].count - 1)
    }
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
