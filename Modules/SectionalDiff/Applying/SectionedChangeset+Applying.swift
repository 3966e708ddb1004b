extension SectionedChangeset {
  /// The result of making the edits to `old`. Only what is inserted or updated is taken from `new`.
  ///
  /// - Throws: If the edits do not fit the data.
  /// - Complexity: O(n).
  public func apply<Section, Item>(
    to old: [Section], takingContentFrom new: [Section], items: WritableKeyPath<Section, [Item]>
  ) throws(ChangesetError) -> [Section] {
    let newItems = new.items(items)
    var resultItems = try rearrangeItems(old.items(items), insertingFrom: newItems)
    for update in updates { resultItems[update.to] = newItems[update.to] }
    return try sections.apply(to: old, takingContentFrom: new).replacing(items, with: resultItems)
  }

  /// The items of each new section after all edits but the updates.
  func rearrangeItems<Item>(_ old: [[Item]], insertingFrom new: [[Item]]) throws(ChangesetError) -> [[Item]] {
    try zip(itemSources(oldCounts: old.map(\.count), newCounts: new.map(\.count)), new).map { sources, items in
      zip(sources, items).map { source, fresh in source.map { old[$0] } ?? fresh }
    }
  }

  /// For each new path, the old path of the item that ends up there, or nil where one is inserted.
  private func itemSources(oldCounts: [Int], newCounts: [Int]) throws(ChangesetError) -> [[ItemPath?]] {
    let sectionSources = try sections.sources(oldCount: oldCounts.count, newCount: newCounts.count)
    let leaving = try (deletes + moves.map(\.from)).itemsBySection(counts: oldCounts)
    let arriving = try (inserts + moves.map(\.to)).itemsBySection(counts: newCounts)
    for section in sections.deletes {
      _ = try Changeset(deletes: leaving[section]).sources(oldCount: oldCounts[section], newCount: 0)
    }

    var sources: [[ItemPath?]] = []
    for (section, source) in sectionSources.enumerated() {
      let changes = Changeset(deletes: source.map { leaving[$0] } ?? [], inserts: arriving[section])
      let items = try changes.sources(oldCount: source.map { oldCounts[$0] } ?? 0, newCount: newCounts[section])
      sources.append(
        items.map { item in source.flatMap { source in item.map { ItemPath(section: source, item: $0) } } })
    }
    for move in moves { sources[move.to] = move.from }

    for (section, items) in try updates.map(\.to).itemsBySection(counts: newCounts).enumerated() {
      _ = try Changeset.flags(at: items, count: newCounts[section])
    }
    for update in updates where sources[update.to] != update.from { throw .misplacedItemUpdate(update) }
    return sources
  }
}
