/// The reason a changeset does not fit the data it is used with.
public enum ChangesetError: Error, Sendable, Equatable {
  /// An index lies outside the data.
  case indexOutOfRange(Int)
  /// An item's path lies outside the data.
  case pathOutOfRange(ItemPath)
  /// Two edits claim the same index.
  case indexUsedTwice(Int)
  /// The edits lead to `expected` elements, but the new data has `actual`.
  case countMismatch(expected: Int, actual: Int)
  /// An update pairs an old element with a new index at which that element does not end up.
  case misplacedUpdate(Changeset.Pair)
  /// An update pairs an old item with a new path at which that item does not end up.
  case misplacedItemUpdate(SectionedChangeset.Pair)
}

extension ChangesetError: CustomStringConvertible {
  /// The reason as a sentence.
  public var description: String {
    switch self {
    case .indexOutOfRange(let index): "Index \(index) is outside the data."
    case .pathOutOfRange(let path): "Item \(path.item) of section \(path.section) is outside the data."
    case .indexUsedTwice(let index): "Two edits use index \(index)."
    case .countMismatch(let expected, let actual):
      "The edits lead to \(expected) elements, but the new data has \(actual)."
    case .misplacedUpdate(let pair): "The element updated at \(pair.from) does not end up at \(pair.to)."
    case .misplacedItemUpdate(let pair): "The item updated at \(pair.from) does not end up at \(pair.to)."
    }
  }
}
