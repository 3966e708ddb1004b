/// Edits that are safe together in one `performBatchUpdates` of UIKit or AppKit, and the data they lead to.
///
/// Deletes, reloads and the start of a move count in the data before this batch; inserts and the end of a move count
/// in ``data``. The items of an inserted, deleted or reloaded section are not listed.
public struct BatchUpdate<Element> {
  /// What the data source must hold by the end of the batch.
  public internal(set) var data: [Element]
  /// The sections to delete.
  public internal(set) var deletedSections: [Int] = []
  /// The sections to insert.
  public internal(set) var insertedSections: [Int] = []
  /// The sections to move.
  public internal(set) var movedSections: [Changeset.Pair] = []
  /// The sections to reload.
  public internal(set) var reloadedSections: [Int] = []
  /// The items to delete.
  public internal(set) var deletedItems: [ItemPath] = []
  /// The items to insert.
  public internal(set) var insertedItems: [ItemPath] = []
  /// The items to move.
  public internal(set) var movedItems: [SectionedChangeset.Pair] = []
  /// The items to reload or reconfigure.
  public internal(set) var reloadedItems: [ItemPath] = []

  private var isEmpty: Bool {
    deletedSections.isEmpty && insertedSections.isEmpty && movedSections.isEmpty && reloadedSections.isEmpty
      && deletedItems.isEmpty && insertedItems.isEmpty && movedItems.isEmpty && reloadedItems.isEmpty
  }

  /// The batches that have edits. The last takes `new` itself, which may differ in what the diff did not compare.
  static func sequence(of batches: [Self], endingWith new: [Element]) -> [Self] {
    var batches = batches.filter { !$0.isEmpty }
    if let last = batches.indices.last { batches[last].data = new }
    return batches
  }
}

extension BatchUpdate: Sendable where Element: Sendable {}
extension BatchUpdate: Equatable where Element: Equatable {}
