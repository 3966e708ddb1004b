/// The edits of all sections while they are being joined. Deletes and inserts are ascending throughout.
@usableFromInline
struct SectionedDraft {
  private var sections: Changeset
  @usableFromInline var deletes: [ItemPath] = []
  @usableFromInline var inserts: [ItemPath] = []
  @usableFromInline var moves: [SectionedChangeset.Pair] = []
  @usableFromInline var updates: [SectionedChangeset.Pair] = []

  @usableFromInline
  var changeset: SectionedChangeset {
    SectionedChangeset(sections: sections, deletes: deletes, inserts: inserts, moves: moves, updates: updates)
  }

  @usableFromInline
  init(sections: Changeset, oldCounts: [Int], newCounts: [Int], itemChanges: (Int, Int) -> Changeset) {
    let sources = try? sections.sources(oldCount: oldCounts.count, newCount: newCounts.count)
    self.sections =
      sources == nil ? Changeset(deletes: Array(oldCounts.indices), inserts: Array(newCounts.indices)) : sections

    var deletedItems = [[Int]](repeating: [], count: oldCounts.count)
    for section in self.sections.deletes { deletedItems[section] = Array(0..<max(0, oldCounts[section])) }
    for section in newCounts.indices {
      guard let source = sources?[section] else {
        for item in 0..<max(0, newCounts[section]) { inserts.append(ItemPath(section: section, item: item)) }
        continue
      }
      let changes = itemChanges(source, section)
      func paths(_ pair: Changeset.Pair) -> SectionedChangeset.Pair {
        .init(from: ItemPath(section: source, item: pair.from), to: ItemPath(section: section, item: pair.to))
      }
      deletedItems[source] = changes.deletes
      for item in changes.inserts { inserts.append(ItemPath(section: section, item: item)) }
      for move in changes.moves { moves.append(paths(move)) }
      for update in changes.updates { updates.append(paths(update)) }
    }
    for (section, items) in deletedItems.enumerated() {
      for item in items { deletes.append(ItemPath(section: section, item: item)) }
    }
  }

  /// Turns each delete and insert of the same id into a move.
  @inlinable
  mutating func matchLeftovers<ID: Hashable>(
    oldID: (ItemPath) -> ID?, newID: (ItemPath) -> ID?, isEqual: (ItemPath, ItemPath) -> Bool
  ) {
    if deletes.isEmpty || inserts.isEmpty { return }
    var candidates: [(id: ID, delete: Int)] = []
    candidates.reserveCapacity(deletes.count)
    for (index, path) in deletes.enumerated() {
      if let id = oldID(path) { candidates.append((id, index)) }
    }
    var pool = IDPool(count: candidates.count, hasher: IDHasher<ID>()) { candidates[$0].id }
    var hasMoved = [Bool](repeating: false, count: deletes.count)
    var unmatched: [ItemPath] = []
    var expected = 0
    for path in inserts {
      guard let id = newID(path), let match = pool.take(id, expectedAt: expected, idAt: { candidates[$0].id }) else {
        unmatched.append(path)
        continue
      }
      let move = SectionedChangeset.Pair(from: deletes[candidates[match].delete], to: path)
      moves.append(move)
      if !isEqual(move.from, move.to) { updates.append(move) }
      hasMoved[candidates[match].delete] = true
      expected = match + 1
    }
    inserts = unmatched
    deletes = zip(deletes, hasMoved).compactMap { $1 ? nil : $0 }
  }
}
