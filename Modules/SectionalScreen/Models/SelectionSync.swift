/// A value that follows the selection of some sections: a model's property, or a state of a screen file.
package protocol SelectionLink: Sendable {
  /// The same for the sections that share one value, where that can be told.
  @MainActor var identity: AnyHashable? { get }
  /// Whether an id that no item has is taken out of the value.
  var dropsUnknownIDs: Bool { get }

  @MainActor func ids(on page: Page) -> [ItemID]
  /// - Parameter isSingle: Whether the sections let only one item be selected among them all.
  @MainActor func write(selected: [ItemID], deselected: [ItemID], isSingle: Bool, on page: Page)
}

/// Keeps a page's selection and the values that its sections bind it to in step.
///
/// What the user does is written as a difference, so that it never undoes a change to the value that has not shown yet.
@MainActor
final class SelectionSync {
  private unowned let page: Page
  /// By section id.
  private var links: [ItemID: any SelectionLink] = [:]
  /// Those of the snapshot before, since a section that goes takes its selection along.
  private var previousLinks: [ItemID: any SelectionLink] = [:]
  private var tracker: (any ReadTracker)?
  private var needsShowing: Bool = false
  private var awaitsLoads: Bool = false
  /// While it is set, the selection is being changed to match the values, and is not written back.
  private var isPaused: Bool = false

  init(for page: Page) { self.page = page }

  private var collection: CollectionView { page.collection }

  func adopt(_ snapshot: Snapshot) {
    let written = page.definition.selectionLinks
    previousLinks = links
    links = snapshot.sections.reduce(into: [:]) { links, section in
      links[section.id] = section.links?.selection ?? written[section.id] ?? written[nil] ?? links[section.id]
    }
    needsShowing = !links.isEmpty
  }

  func whilePaused(_ body: () -> Void) {
    let wasPaused = isPaused
    isPaused = true
    body()
    isPaused = wasPaused
  }

  // MARK: From the collection to the values

  func write(_ change: SelectionChange) {
    guard !isPaused, !links.isEmpty || !previousLinks.isEmpty else { return }
    let selected = Dictionary(grouping: change.selected) { group(of: $0.section) }
    let deselected = Dictionary(grouping: change.deselected) { group(of: $0.section) }
    for group in Set(selected.keys).union(deselected.keys) {
      let (added, removed) = (selected[group] ?? [], deselected[group] ?? [])
      let section = (added.first ?? removed.first)?.section
      let isSingle = section.flatMap(collection.shownSnapshot.index(ofSection:)).map(isSingle(section:))
      link(of: section)?.write(
        selected: added.map(\.id), deselected: removed.map(\.id),
        isSingle: isSingle ?? (collection.settings.selection == .single), on: page)
    }
  }

  private func link(of section: ItemID?) -> (any SelectionLink)? { section.flatMap { links[$0] ?? previousLinks[$0] } }

  /// The same for the sections that share a value.
  private func group(of section: ItemID?) -> AnyHashable { link(of: section)?.identity ?? AnyHashable(section) }

  private func isSingle(section: Int) -> Bool { collection.selectionMode(ofSection: section) == .single }

  // MARK: From the values to the collection

  func tasksDidChange() {
    guard awaitsLoads, page.isInFront, !page.tasks.isLoading else { return }
    awaitsLoads = false
    showAgain()
  }

  /// Selects what the values say, though no change to them has been seen.
  func showAgain() {
    needsShowing = true
    showIfNeeded()
  }

  /// Selects what the values say, if they or the sections have changed.
  func showIfNeeded() {
    guard needsShowing, collection.isSettled else { return }
    needsShowing = false
    let tracker = page.models.makeTracker { [weak self] _ in self?.showAgain() }
    self.tracker = tracker
    let (sections, revision) = (collection.shownSnapshot.sections, collection.revision)
    let bound = sections.indices.filter { links[sections[$0].id] != nil }
    // Writing to one value updates the page, which then shows the others itself.
    for group in Dictionary(grouping: bound, by: { group(of: sections[$0].id) }).values
    where collection.revision == revision {
      guard let link = links[sections[group[0]].id] else { continue }
      show(tracker.track { link.ids(on: page) }, of: link, inSections: group)
    }
  }

  private func show(_ ids: [ItemID], of link: any SelectionLink, inSections group: [Int]) {
    let (sections, members, wanted) = (collection.shownSnapshot.sections, Set(group), Set(ids))
    let current = collection.selectedKeys.filter { members.contains($0.key.section) }
    // A state holds each id as text, whatever type the item's own has.
    func spelling(of id: ItemID) -> ItemID { wanted.contains(id) ? id : ItemID(id.description) }
    var found = Dictionary(current.map { (spelling(of: $1.id), [$0]) }) { $0 + $1 }.filter { wanted.contains($0.key) }
    let missing = wanted.subtracting(found.keys)
    for section in group where !missing.isEmpty && collection.selectionMode(ofSection: section) != .none {
      let items = sections[section].items
      for index in items.indices(of: missing) {
        found[items.id(at: index), default: []].append(ItemPath(section: section, item: index))
      }
    }
    let isSingle = isSingle(section: group[0])
    let shown = Array(ids.filter { found[$0] != nil }.prefix(isSingle ? 1 : .max))
    let paths = shown.flatMap { found[$0]?.prefix(isSingle ? 1 : .max) ?? [] }
    let sectionIDs = Set(group.map { sections[$0].id })
    whilePaused {
      collection.replaceSelection(inSections: members.contains, with: paths)
      collection.deselectHidden { key in
        !wanted.contains(spelling(of: key.id))
          && key.section.map { sectionIDs.contains($0) || links[$0] == nil } == true
      }
    }
    guard link.dropsUnknownIDs, shown.count < wanted.count else { return }
    // An item that is on its way is not unknown yet, so the question waits until the loads have ended.
    guard !page.tasks.isLoading else { return awaitsLoads = true }
    let unknown = wanted.subtracting(shown).filter { id in
      collection.shownItems.path(of: id) != nil || !collection.holds(ItemKey(id))
    }
    if !unknown.isEmpty { link.write(selected: [], deselected: Array(unknown), isSingle: isSingle, on: page) }
  }
}
