extension SectionedChangeset {
  /// Finds the edits from `old` to `new`.
  ///
  /// Item ids are matched inside each surviving section first, and what is left over across sections, as moves.
  ///
  /// - Parameters:
  ///   - old: The sections before the change.
  ///   - new: The sections after the change.
  ///   - items: A section's items.
  ///   - isSectionEqual: Whether a section's own content, such as its title, is unchanged. Leave its items out.
  /// - Complexity: O(n log n) in the number of sections and items.
  @inlinable
  public init<Sections: Collection, Items: Collection>(
    from old: Sections, to new: Sections, items: (Sections.Element) -> Items,
    isSectionEqual: (Sections.Element, Sections.Element) -> Bool = { _, _ in true }
  ) where Sections.Element: Identifiable, Items.Element: Identifiable & Equatable {
    let oldItems = old.map { ContiguousArray(items($0)) }
    let newItems = new.map { ContiguousArray(items($0)) }
    self.init(
      sections: Changeset(from: old, to: new, id: { $0.id }, isEqual: isSectionEqual),
      oldCounts: oldItems.map { $0.count }, newCounts: newItems.map { $0.count },
      itemChanges: { Changeset(from: oldItems[$0], to: newItems[$1]) },
      oldID: { oldItems[$0.section][$0.item].id }, newID: { newItems[$0.section][$0.item].id },
      isEqual: { oldItems[$0.section][$0.item] == newItems[$1.section][$1.item] })
  }

  /// Joins the edits inside each section, for data whose sections differ in type or know their own edits.
  ///
  /// No id is asked for unless items are left over on both sides.
  ///
  /// - Parameters:
  ///   - sections: The edits to the sections. If they do not fit the numbers of sections, all sections are replaced.
  ///   - oldCounts: The number of items in each old section. Only those of deleted sections are read.
  ///   - newCounts: The number of items in each new section. Only those of inserted sections are read.
  ///   - itemChanges: The edits inside a surviving section. It is called once for each, in new order.
  ///   - oldID: The id of a leftover old item, or nil if it must not cross sections.
  ///   - newID: The id of a leftover new item, or nil if it must not cross sections.
  ///   - isEqual: Whether an item that crossed sections has the same content.
  @inlinable
  public init<ID: Hashable>(
    sections: Changeset, oldCounts: [Int], newCounts: [Int],
    itemChanges: (_ oldSection: Int, _ newSection: Int) -> Changeset,
    oldID: (ItemPath) -> ID?, newID: (ItemPath) -> ID?,
    isEqual: (_ old: ItemPath, _ new: ItemPath) -> Bool
  ) {
    var draft = SectionedDraft(sections: sections, oldCounts: oldCounts, newCounts: newCounts, itemChanges: itemChanges)
    draft.matchLeftovers(oldID: oldID, newID: newID, isEqual: isEqual)
    self = draft.changeset
  }
}
