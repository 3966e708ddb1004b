/// Ties something that the user does to a collection to a state, both ways.
package struct CollectionBinding: Sendable {
  package enum Subject: Sendable { case selection, page }

  fileprivate struct Key: Hashable {
    let subject: Subject
    let section: ItemID?
  }

  fileprivate let key: Key
  fileprivate let value: DataValue
  fileprivate let write: @Sendable (DataValue) -> any TapAction

  /// - Parameters:
  ///   - subject: What is tied.
  ///   - section: Nil for all the sections that have no such binding of their own.
  ///   - value: The state's value.
  ///   - write: Makes the action that gives the state another.
  package init(
    _ subject: Subject, of section: ItemID?, value: DataValue, write: @escaping @Sendable (DataValue) -> any TapAction
  ) {
    key = Key(subject: subject, section: section)
    self.value = value
    self.write = write
  }
}

/// An item whose id came from a value, and so may be a number.
package protocol ValueIdentified {
  var idValue: DataValue? { get }
}

/// Keeps a collection and the states that are bound to it in step. Whichever has changed leads.
@MainActor
final class BindingKeeper {
  private let collection: CollectionView
  private var bindings: [CollectionBinding] = []
  /// The value that each state had when both sides last agreed.
  private var agreed: [CollectionBinding.Key: DataValue] = [:]
  private var isBusy: Bool = false

  init(_ collection: CollectionView) { self.collection = collection }

  func adopt(_ new: [CollectionBinding]) {
    bindings = new
    let keys = Set(new.map(\.key))
    agreed = agreed.filter { keys.contains($0.key) }
  }

  /// Runs something whose effect on the collection is not to be written yet.
  func whilePaused(_ body: () -> Void) {
    let wasBusy = isBusy
    isBusy = true
    body()
    isBusy = wasBusy
  }

  /// - Parameters:
  ///   - subject: What may have changed.
  ///   - run: Carries out the action that writes a state.
  func reconcile(_ subject: CollectionBinding.Subject, run: (any TapAction) -> Void) {
    guard !isBusy, collection.isSettled, bindings.contains(where: { $0.key.subject == subject }) else { return }
    isBusy = true
    var writes: [any TapAction] = []
    for binding in bindings where binding.key.subject == subject {
      if agreed[binding.key] != binding.value { show(binding) }
      let shown = shownValue(of: binding)
      agreed[binding.key] = shown ?? binding.value
      if let shown { writes.append(binding.write(shown)) }
    }
    isBusy = false
    for write in writes { run(write) }
  }

  private func show(_ binding: CollectionBinding) {
    if binding.key.subject == .page, let section = binding.key.section {
      collection.scrollCarousel(ofSection: section, toPage: Int(data: binding.value) ?? 0)
      return
    }
    let (snapshot, isBound) = (collection.shownSnapshot, sections(of: binding))
    let open = snapshot.sections.indices.filter { isBound($0) && collection.selectionMode(ofSection: $0) != .none }
    let paths = Self.ids(in: binding.value).compactMap { id in
      open.lazy.compactMap { section in
        snapshot.sections[section].items.index(of: id, occurrence: 0).map { ItemPath(section: section, item: $0) }
      }.first
    }
    collection.replaceSelection(inSections: isBound, with: isSingle(binding) ? Array(paths.prefix(1)) : paths)
  }

  /// Nil if the state says just what shows.
  private func shownValue(of binding: CollectionBinding) -> DataValue? {
    if binding.key.subject == .page {
      let page = binding.key.section.flatMap { collection.carouselPage(ofSection: $0) }
      return page == Int(data: binding.value) ? nil : page.map(DataValue.integer)
    }
    let (sections, isBound) = (collection.shownSnapshot.sections, self.sections(of: binding))
    let ids = collection.selectedPaths.filter { isBound($0.section) }.map { path in
      let items = sections[path.section].items
      return (items.item(at: path.item) as? any ValueIdentified)?.idValue ?? .text(items.id(at: path.item).description)
    }
    guard Set(Self.ids(in: .list(ids))) != Set(Self.ids(in: binding.value)) else { return nil }
    if case .list = binding.value { return .list(ids) }
    return isSingle(binding) && ids.count <= 1 ? ids.first ?? .null : .list(ids)
  }

  private func sections(of binding: CollectionBinding) -> (Int) -> Bool {
    let sections = collection.shownSnapshot.sections
    if let own = binding.key.section { return { sections[$0].id == own } }
    let taken = Set(bindings.filter { $0.key.subject == .selection }.map(\.key.section))
    return { !taken.contains(sections[$0].id) }
  }

  private func isSingle(_ binding: CollectionBinding) -> Bool {
    let section = binding.key.section.flatMap { collection.shownSnapshot.index(ofSection: $0) }
    return section.map(collection.selectionMode(ofSection:)) ?? collection.settings.selection == .single
  }

  private static func ids(in value: DataValue) -> [ItemID] {
    let values = if case .list(let values) = value { values } else { [value] }
    return values.compactMap(\.text).filter { !$0.isEmpty }.map { ItemID($0) }
  }
}
