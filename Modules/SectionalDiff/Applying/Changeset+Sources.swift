extension Changeset {
  /// For each new index, the old index of the element that ends up there, or nil where one is inserted.
  ///
  /// - Throws: If the edits do not lead from `oldCount` elements to `newCount`.
  /// - Complexity: O(n).
  public func sources(oldCount: Int, newCount: Int) throws(ChangesetError) -> [Int?] {
    let leaves = try Self.flags(at: deletes + moves.map(\.from), count: oldCount)
    let expected = oldCount - deletes.count + inserts.count
    guard expected == newCount else { throw .countMismatch(expected: expected, actual: newCount) }
    let arrives = try Self.flags(at: inserts + moves.map(\.to), count: newCount)
    var staying = leaves.indices.lazy.filter { !leaves[$0] }.makeIterator()
    var sources = arrives.map { $0 ? nil : staying.next() }
    for move in moves { sources[move.to] = move.from }

    _ = try Self.flags(at: updates.map(\.to), count: newCount)
    for update in updates where sources[update.to] != update.from { throw .misplacedUpdate(update) }
    return sources
  }

  /// Which of `count` places `indices` name, each at most once.
  static func flags(at indices: [Int], count: Int) throws(ChangesetError) -> [Bool] {
    guard count >= 0 else { throw .indexOutOfRange(count) }
    var flags = [Bool](repeating: false, count: count)
    for index in indices {
      guard flags.indices.contains(index) else { throw .indexOutOfRange(index) }
      guard !flags[index] else { throw .indexUsedTwice(index) }
      flags[index] = true
    }
    return flags
  }
}
