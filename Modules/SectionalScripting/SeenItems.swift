/// Which of the items that a script names have been there at some step, so that one that has gone is told from a misspelt one.
@MainActor
struct SeenItems {
  /// By id, the keys that have not shown yet.
  private var unseen: [ItemID: Set<ItemKey>] = [:]
  /// Those of them that were there, but collapsed or in a menu.
  private var collapsed: Set<ItemKey> = []
  private var last: (collection: ObjectIdentifier, revision: Int)?

  init(_ script: ScreenScript) {
    for key in script.steps.flatMap(\.command.items) { unseen[key.id, default: []].insert(key) }
  }

  func hasShown(_ key: ItemKey) -> Bool { unseen[key.id]?.contains(key) != true }
  func hasExisted(_ key: ItemKey) -> Bool { hasShown(key) || collapsed.contains(key) }

  mutating func look(at screen: Screen) { for pane in screen.activePanes { look(atPane: pane) } }

  private mutating func look(atPane screen: Screen) {
    guard !unseen.isEmpty, case let collection = screen.collection else { return }
    // An entry of a menu that has closed is missed on purpose, but tapping one is a fault of the script.
    for id in screen.page.input.overlays.menuEntryIDs { collapsed.insert(ItemKey(id)) }
    if last?.collection != ObjectIdentifier(collection) || last?.revision != collection.revision {
      last = (ObjectIdentifier(collection), collection.revision)
      for key in keys(in: collection.shownSnapshot) { note(key) }
      if collection.snapshot.itemCount != collection.shownSnapshot.itemCount {
        collapsed.formUnion(keys(in: collection.snapshot))
      }
    }
    // A toast comes and goes without a step that looks at it.
    if let toast = screen.navigator.toasts.current {
      collapsed.formUnion((toast.buttonTitle == nil ? ["toast"] : ["toast", "toast-button"]).map { ItemKey($0) })
    }
    // Asking for what is in view would lay out a screen that the first step may want to open elsewhere.
    guard collection.hasLaidOut, !unseen.isEmpty else { return }
    for element in collection.visibleElements {
      let section = collection.shownSnapshot.sections[element.placement.path.section].id
      if element.placement.path.role == .bar { note(ItemKey(section)) }
      (element.cell as? ContentCell)?.unplacedSemantics.forEachNode { node in
        for key in node.id.map({ keys(for: ItemID($0), in: section) }) ?? [] { note(key) }
      }
    }
  }

  private func keys(for id: ItemID, in section: ItemID) -> [ItemKey] {
    (unseen[id] ?? []).filter { $0.section ?? section == section }
  }

  private func keys(in snapshot: Snapshot) -> [ItemKey] {
    snapshot.sections.flatMap { section in
      let ids =
        section.items.isComputed || (section.items.sourceID != nil && section.count > 16 * unseen.count)
        ? unseen.keys.filter { section.items.index(of: $0, occurrence: 0) != nil } : section.itemIDs
      return ids.flatMap { keys(for: $0, in: section.id) }
    }
  }

  private mutating func note(_ key: ItemKey) {
    unseen[key.id]?.remove(key)
    if unseen[key.id]?.isEmpty == true { unseen[key.id] = nil }
  }
}
