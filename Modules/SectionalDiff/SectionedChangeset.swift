/// The edits that turn one list of sections into another.
///
/// As in ``Changeset``, the edits happen at once. An item that only travels with its section has no edit of its own.
public struct SectionedChangeset: Sendable, Equatable {
  /// An item's path in the old data and in the new.
  public typealias Pair = PositionPair<ItemPath>

  /// The edits to the sections themselves.
  public let sections: Changeset
  /// The old paths of the items that are gone, ascending, including those of deleted sections.
  public let deletes: [ItemPath]
  /// The new paths of the items that are new, ascending, including those of inserted sections.
  public let inserts: [ItemPath]
  /// The items that changed their order or their section, ascending by new path.
  public let moves: [Pair]
  /// The items whose content changed, ascending by new path. An item may also be in ``moves``.
  public let updates: [Pair]

  /// Whether there is no edit at all.
  public var isEmpty: Bool {
    sections.isEmpty && deletes.isEmpty && inserts.isEmpty && moves.isEmpty && updates.isEmpty
  }

  /// Describes edits that are already known, given in any order.
  public init(
    sections: Changeset = Changeset(), deletes: [ItemPath] = [], inserts: [ItemPath] = [],
    moves: [Pair] = [], updates: [Pair] = []
  ) {
    self.sections = sections
    self.deletes = deletes.sorted()
    self.inserts = inserts.sorted()
    self.moves = moves.sortedByDestination()
    self.updates = updates.sortedByDestination()
  }
}
