import SectionalCore

/// Finds the records of one list in another that has replaced it, as after a reload.
///
/// A record that was left alone is the very same in memory. Any other is found by its key, or by its value if it has no
/// key of its own. One that cannot be told for sure counts as gone, since a guess could delete the wrong record.
struct RecordMatcher {
  /// Gives the key of the record at a position in a list, if it has one.
  typealias KeyReader = (_ list: [DataValue], _ position: Int) -> DataValue?

  private let old: [DataValue]
  private let new: [DataValue]
  private let key: KeyReader
  private let edit: ListEdit
  private lazy var oldByKey: [DataValue?: [Int]] = Dictionary(grouping: old.indices) { key(old, $0) }
  private lazy var newByKey: [DataValue?: [Int]] = Dictionary(grouping: new.indices) { key(new, $0) }
  private lazy var oldByValue: [DataValue: [Int]] = Dictionary(grouping: old.indices) { old[$0] }
  private lazy var newByValue: [DataValue: [Int]] = Dictionary(grouping: new.indices) { new[$0] }

  init(from old: [DataValue], to new: [DataValue], key: @escaping KeyReader) {
    self.old = old
    self.new = new
    self.key = key
    edit = ListEdit(from: old, to: new)
  }

  /// Where the record that was at a position is now.
  mutating func newPosition(of position: Int) -> Int? {
    guard !new.isEmpty, old.indices.contains(position) else { return nil }
    if let kept = edit.newPosition(of: position) { return kept }
    if let own = key(old, position), oldByKey[own]?.count == 1 { return newByKey[own]?.first }
    // Equal records are matched in order.
    let copiesBefore = oldByValue[old[position]]?.partitionPoint { $0 >= position } ?? 0
    return newByValue[old[position]]?.dropFirst(copiesBefore).first
  }
}

extension DataValue {
  /// The keys that lead to the same place in a value that has replaced this one. Nil if a record on the way has gone.
  ///
  /// A record with no `id` is told by all that it holds besides that place, since the user has changed what is there.
  func keys(leadingLike keys: ArraySlice<String>, in new: DataValue) -> [String]? {
    guard var key = keys.first, let inner = self[key] else { return Array(keys) }
    if case .list(let old) = self, let position = Int(key) {
      guard case .list(let elements) = new else { return nil }
      var matcher = RecordMatcher(from: old, to: elements) { list, position in
        guard case .object(var members) = list[position], let edited = keys.dropFirst().first else { return nil }
        if let id = members["id"] { return id }
        members[edited] = nil
        return .object(members)
      }
      guard let moved = matcher.newPosition(of: position) else { return nil }
      key = String(moved)
    }
    return inner.keys(leadingLike: keys.dropFirst(), in: new[key] ?? .null).map { [key] + $0 }
  }
}
