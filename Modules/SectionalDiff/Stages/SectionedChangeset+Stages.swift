extension SectionedChangeset {
  /// The edits as at most four batches: section inserts and moves; item edits; section deletes; reloads.
  ///
  /// In that order an item can move out of a deleted section or into a new one, which no single batch allows.
  ///
  /// - Throws: If the edits do not fit the data.
  /// - Complexity: O(n log n).
  public func stages<Section, Item>(
    from old: [Section], to new: [Section], items: WritableKeyPath<Section, [Item]>
  ) throws(ChangesetError) -> [BatchUpdate<Section>] {
    let rearranged = try sections.rearrange(old, insertingFrom: new)
      .replacing(items, with: rearrangeItems(old.items(items), insertingFrom: new.items(items)))
    let interim = try InterimSections(sections, oldCount: old.count, newCount: new.count)

    // An inserted section arrives with its inserted items, and a deleted one leaves with its deleted items.
    let insertedItems = try inserts.itemsBySection(counts: new.items(items).map(\.count))
    let deletedItems = try deletes.itemsBySection(counts: old.items(items).map(\.count))
    let beforeItemEdits = interim.origins.compactMap { origin in
      origin.old.map { old[$0] } ?? origin.new.map { new.section($0, keeping: insertedItems[$0], of: items) }
    }
    let afterItemEdits = interim.origins.compactMap { origin in
      origin.new.map { rearranged[$0] } ?? origin.old.map { old.section($0, keeping: deletedItems[$0], of: items) }
    }

    let reloaded = Set(sections.updates.map(\.to))
    let batches = [
      BatchUpdate(
        data: beforeItemEdits, insertedSections: sections.inserts.map { interim.indexOfNew[$0] },
        movedSections: sections.moves.map { .init(from: $0.from, to: interim.indexOfNew[$0.to]) }),
      BatchUpdate(
        data: afterItemEdits,
        deletedItems: deletes.map(interim.path(ofOld:)).filter { interim.origins[$0.section].new != nil }.sorted(),
        insertedItems: inserts.map(interim.path(ofNew:)).filter { interim.origins[$0.section].old != nil },
        movedItems: moves.map { .init(from: interim.path(ofOld: $0.from), to: interim.path(ofNew: $0.to)) }),
      BatchUpdate(data: rearranged, deletedSections: sections.deletes.map { interim.indexOfOld[$0] }),
      BatchUpdate(
        data: new, reloadedSections: sections.updates.map(\.to),
        reloadedItems: updates.map(\.to).filter { !reloaded.contains($0.section) }),
    ]
    return BatchUpdate.sequence(of: batches, endingWith: new)
  }
}

extension Array {
  fileprivate func section<Item>(
    _ index: Int, keeping kept: [Int], of items: WritableKeyPath<Element, [Item]>
  ) -> Element {
    var section = self[index]
    let all = section[keyPath: items]
    section[keyPath: items] = kept.map { all[$0] }
    return section
  }
}
