/// The edits that turn one list into another.
///
/// The edits happen at once, so no index is shifted by another edit. Elements that are neither deleted nor moved keep
/// their order and fill the places that inserts and moves leave free.
public struct Changeset: Sendable, Equatable {
  /// An element's index in the old list and in the new one.
  public typealias Pair = PositionPair<Int>

  /// The old indices of the elements that are gone, ascending.
  public let deletes: [Int]
  /// The new indices of the elements that are new, ascending.
  public let inserts: [Int]
  /// The elements that changed their order, ascending by new index.
  public let moves: [Pair]
  /// The elements whose content changed, ascending by new index. An element may also be in ``moves``.
  public let updates: [Pair]

  /// Whether there is no edit at all.
  public var isEmpty: Bool { deletes.isEmpty && inserts.isEmpty && moves.isEmpty && updates.isEmpty }

  /// Describes edits that are already known, given in any order.
  public init(deletes: [Int] = [], inserts: [Int] = [], moves: [Pair] = [], updates: [Pair] = []) {
    self.init(
      sortedDeletes: deletes.sorted(), inserts: inserts.sorted(),
      moves: moves.sortedByDestination(), updates: updates.sortedByDestination())
  }

  @inlinable
  init(sortedDeletes: [Int], inserts: [Int], moves: [Pair], updates: [Pair]) {
    self.deletes = sortedDeletes
    self.inserts = inserts
    self.moves = moves
    self.updates = updates
  }
}
