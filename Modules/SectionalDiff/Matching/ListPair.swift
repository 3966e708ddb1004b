/// The two lists of a diff, and the steps that compare them.
///
/// The steps are inlined so that the caller's closures can be inlined into their loops.
@usableFromInline
struct ListPair<Element> {
  @usableFromInline let old: UnsafeBufferPointer<Element>
  @usableFromInline let new: UnsafeBufferPointer<Element>

  @inlinable
  init(old: UnsafeBufferPointer<Element>, new: UnsafeBufferPointer<Element>) {
    self.old = old
    self.new = new
  }

  /// Matches the common ends in place and hashes only what lies between them.
  @inlinable @inline(__always)
  func changes<ID: Hashable>(id: (Element) -> ID, isEqual: (Element, Element) -> Bool) -> Changeset {
    let hasher = IDHasher<ID>()
    let shorter = min(old.count, new.count)
    var updates: [Changeset.Pair] = []
    var prefix = 0
    while prefix < shorter, hasher.areEqual(id(old[prefix]), id(new[prefix])) {
      if !isEqual(old[prefix], new[prefix]) { updates.append(.init(from: prefix, to: prefix)) }
      prefix += 1
    }

    var suffixUpdates: [Changeset.Pair] = []
    var (oldEnd, newEnd) = (old.count, new.count)
    while min(oldEnd, newEnd) > prefix, hasher.areEqual(id(old[oldEnd - 1]), id(new[newEnd - 1])) {
      oldEnd -= 1
      newEnd -= 1
      if !isEqual(old[oldEnd], new[newEnd]) { suffixUpdates.append(.init(from: oldEnd, to: newEnd)) }
    }

    while true {
      let middle = changes(from: prefix..<oldEnd, to: prefix..<newEnd, hasher: hasher, id: id, isEqual: isEqual)
      guard repeatsLeftover(of: middle, in: oldEnd..<old.count, hasher: hasher, id: id) else {
        updates += middle.updates
        updates += suffixUpdates.reversed()
        return Changeset(sortedDeletes: middle.deletes, inserts: middle.inserts, moves: middle.moves, updates: updates)
      }
      // The suffix paired copies of an id out of order, so go round once more without it.
      (oldEnd, newEnd, suffixUpdates) = (old.count, new.count, [])
    }
  }

  @inlinable @inline(__always)
  func changes<ID: Hashable>(
    from oldRange: Range<Int>, to newRange: Range<Int>, hasher: IDHasher<ID>,
    id: (Element) -> ID, isEqual: (Element, Element) -> Bool
  ) -> Changeset {
    if oldRange.isEmpty || newRange.isEmpty {
      return Changeset(sortedDeletes: Array(oldRange), inserts: Array(newRange), moves: [], updates: [])
    }
    let start = oldRange.lowerBound
    var pool = IDPool(count: oldRange.count, hasher: hasher) { id(old[start + $0]) }
    var inserts: [Int] = []
    var updates: [Changeset.Pair] = []
    var order = MatchOrder(capacity: newRange.count)
    var expected = 0
    for to in newRange {
      guard let offset = pool.take(id(new[to]), expectedAt: expected, idAt: { id(old[start + $0]) }) else {
        inserts.append(to)
        order.appendUnmatched()
        continue
      }
      if !isEqual(old[start + offset], new[to]) { updates.append(.init(from: start + offset, to: to)) }
      order.append(source: offset)
      expected = offset + 1
    }
    return Changeset(
      sortedDeletes: pool.remaining(offsetBy: start), inserts: inserts,
      moves: order.fewestMoves(offsetBy: start), updates: updates)
  }

  /// Whether an id that `changes` deletes or inserts also occurs in `suffix`, a range of the old list.
  ///
  /// Any other id has equally many copies before the two suffixes, so its copies in them pair up in order.
  @inlinable @inline(__always)
  func repeatsLeftover<ID: Hashable>(
    of changes: Changeset, in suffix: Range<Int>, hasher: IDHasher<ID>, id: (Element) -> ID
  ) -> Bool {
    let (deletes, inserts) = (changes.deletes, changes.inserts)
    let count = deletes.count + inserts.count
    if count == 0 || suffix.isEmpty { return false }
    func leftover(_ index: Int) -> ID {
      id(index < deletes.count ? old[deletes[index]] : new[inserts[index - deletes.count]])
    }
    // For so few ids, comparing is cheaper than hashing.
    if count <= 2 {
      for index in 0..<count {
        let wanted = leftover(index)
        for position in suffix where hasher.areEqual(id(old[position]), wanted) { return true }
      }
      return false
    }
    let pool = IDPool(count: count, hasher: hasher, idAt: leftover)
    for position in suffix where pool.contains(id(old[position]), idAt: leftover) { return true }
    return false
  }
}
