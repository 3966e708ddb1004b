/// Selecting as on a desktop: a click or an arrow selects, Ctrl and Shift add to that, and activating is a step of its own.
@MainActor
final class DesktopSelection {
  private unowned let page: any InputDelegate
  private let collection: CollectionView
  /// Where a range that Shift extends begins.
  private var anchor: TrackedElement?

  init(_ page: any InputDelegate) {
    self.page = page
    collection = page.collection
  }

  /// Whether an element is selected in this way. An item that cannot be selected is activated by one click, as a button is.
  func appliesTo(_ path: ElementPath?) -> Bool {
    guard page.theme.idiom == .desktop, let path, path.role == .cell else { return false }
    return collection.selectionMode(ofSection: path.section) != .none
  }

  /// Follows a click on an item, or a key that has gone to it.
  func choose(_ path: ItemPath, modifiers: KeyPress.Modifiers) {
    let isMultiple = isMultiple(path.section)
    if isMultiple, modifiers.contains(.shift), let start = anchor?.path?.itemPath {
      let range = paths(from: min(start, path), through: max(start, path))
      return select(modifiers.contains(.control) ? collection.selectedPaths + range : range, likeSection: path.section)
    }
    anchor = collection.track(ElementPath(path))
    guard modifiers.contains(.control) else { return select([path], likeSection: path.section) }
    let others = isMultiple ? collection.selectedPaths.filter { $0 != path } : []
    select(collection.selectedKeys[path] == nil ? others + [path] : others, likeSection: path.section)
  }

  /// Makes sure that the item whose menu opens is among those that are selected.
  func include(_ path: ItemPath) {
    if appliesTo(ElementPath(path)), collection.selectedKeys[path] == nil { choose(path, modifiers: []) }
  }

  /// Returns false if no section lets several be selected.
  func selectAll() -> Bool {
    let sections = collection.shownSnapshot.sections
    guard page.theme.idiom == .desktop, let first = sections.indices.first(where: isMultiple) else { return false }
    let all = paths(from: ItemPath(section: 0, item: 0), through: ItemPath(section: sections.count - 1, item: .max - 1))
    select(all, likeSection: first)
    return true
  }

  /// Returns false if nothing was selected.
  func deselectAll() -> Bool {
    guard page.theme.idiom == .desktop, collection.selectedPaths.contains(where: { isMultiple($0.section) }) else {
      return false
    }
    collection.replaceSelection(inSections: isMultiple, with: [])
    return true
  }

  private func isMultiple(_ section: Int) -> Bool { collection.selectionMode(ofSection: section) == .multiple }

  /// All the sections of one mode have one selection, as if they were one list.
  private func select(_ paths: [ItemPath], likeSection section: Int) {
    let mode = collection.selectionMode(ofSection: section)
    let (count, limit) = (paths.count, LayoutLimits.selectedAtOnce)
    guard count <= limit else { return page.warn("cannot select more than the limit of \(limit) items at once") }
    collection.replaceSelection(inSections: { collection.selectionMode(ofSection: $0) == mode }, with: paths)
  }

  /// At most one more than the limit.
  private func paths(from first: ItemPath, through last: ItemPath) -> [ItemPath] {
    let sections = collection.shownSnapshot.sections
    let all = (first.section...last.section).filter(isMultiple).lazy.flatMap { section in
      let items = (section == first.section ? first.item : 0)..<(section == last.section ? last.item + 1 : .max)
      return items.clamped(to: 0..<sections[section].count).lazy.map { ItemPath(section: section, item: $0) }
    }
    return Array(all.prefix(LayoutLimits.selectedAtOnce + 1))
  }
}
