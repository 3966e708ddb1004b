import SectionalScreen

extension ScreenItems {
  func difference(since old: ScreenItems, comparingAtMost limit: Int) -> ItemDifference {
    guard !isComputed, !old.isComputed else { return .followed(succession(from: old)) }
    guard sourceID != old.sourceID else {
      var matcher = ItemMatcher(from: old, to: self, comparisonLimit: limit)

      return matcher.difference()
    }
    // Nothing is known of another file's items but their ids and looks.
    func entries(_ items: ScreenItems) -> [(id: ItemID, index: Int)] {
      let evaluator = Evaluator(items.moment)
      return (0..<items.count).map { (items.id(at: $0, using: evaluator), $0) }
    }
    return .listed(
      Changeset(from: entries(old), to: entries(self), id: \.id) { isEqual(at: $1.index, to: old, at: $0.index) })
  }
}

/// Finds what has happened to a section's items between two moments of one program, evaluating as few as it can.
///
/// An item of a loop is the same while its record is the very same, and looks the same unless it reads something that has
/// changed. Only what is then left over is matched by id.
private struct ItemMatcher {
  /// Past this many arrivals and departures, they are not listed.
  private static let maxListedChanges: Int = 512

  private let old: ScreenItems
  private let new: ScreenItems
  private let comparisonLimit: Int
  private let changedGlobals: Set<Variable>
  /// For each old item, its new index, or -1.
  private var destinations: [Int32] = []
  /// The old items that may look different now.
  private var suspects: [Range<Int>] = []

  init(from old: ScreenItems, to new: ScreenItems, comparisonLimit: Int) {
    self.comparisonLimit = comparisonLimit
    self.old = old
    self.new = new
    changedGlobals = old.moment === new.moment ? [] : new.moment.globals.changes(since: old.moment.globals)
  }

  mutating func difference() -> ItemDifference {
    if old.segments.elementsEqual(new.segments, by: { $0.run === $1.run && $0.range == $1.range }) {
      suspects = old.segments.filter { !$0.run.reads.isDisjoint(with: changedGlobals) }.map(\.indices)
      return adding(updatesTo: Changeset()) { $0 }
    }
    destinations = Array(repeating: -1, count: old.count)
    matchRuns()
    let matched = matchLeftovers()
    guard old.count + new.count - 2 * matched <= Self.maxListedChanges else { return .traced(destinations) }
    return adding(updatesTo: listedChanges()) { [destinations] in Int(destinations[$0]) }
  }

  private func listedChanges() -> Changeset {
    var (deletes, inserts, expected) = ([Int](), [Int](), 0)
    for (from, to) in destinations.enumerated() {
      if to < 0 {
        deletes.append(from)
      } else if to >= expected {
        if to > expected { inserts += expected..<Int(to) }
        expected = Int(to) + 1
      } else {
        // The diff finds the fewest moves.
        let keys = destinations.enumerated().map { $1 < 0 ? -1 - $0 : Int($1) }
        return Changeset(from: keys, to: Array(0..<new.count), id: { $0 }, isEqual: { _, _ in true })
      }
    }
    return Changeset(deletes: deletes, inserts: inserts + (expected..<new.count))
  }

  private func adding(updatesTo changes: Changeset, destination: (Int) -> Int) -> ItemDifference {
    guard suspects.reduce(0, { $0 + $1.count }) <= comparisonLimit else { return .refreshed(changes) }
    let updates = Set(suspects.joined()).compactMap { from -> Changeset.Pair? in
      let to = destination(from)
      return to < 0 || new[to].hasSameInputs(old[from], changed: changedGlobals) || new[to].looksLike(old[from])
        ? nil : .init(from: from, to: to)
    }
    return .listed(
      Changeset(deletes: changes.deletes, inserts: changes.inserts, moves: changes.moves, updates: updates))
  }

  // MARK: By record

  private mutating func matchRuns() {
    let newSegments = Dictionary(grouping: new.segments) { ObjectIdentifier($0.run) }
    let loops = Dictionary(new.segments.compactMap { $0.run as? LoopRun }.map { ($0.place, $0) }) { first, _ in first }
    for segments in Dictionary(grouping: old.segments, by: { ObjectIdentifier($0.run) }).values {
      let run = segments[0].run
      var (successor, local, changed, differing) = (run, [Int32]?.none, Set<Int>(), changedGlobals)
      if newSegments[ObjectIdentifier(run)] == nil {
        guard let before = run as? LoopRun, let after = loops[before.place], after.node === before.node,
          let outer = after.scope.changes(since: before.scope),
          after.idReads.isDisjoint(with: outer.union(changedGlobals))
        else { continue }
        let edit = new.moment.memo.edit(
          from: before.rounds.records.list, to: after.rounds.records.list, at: after.rounds.records.location)
        let found = before.correspondence(to: after, after: edit)
        (successor, local, changed) = (after, found.indices, Set(found.changed))
        differing.formUnion(outer)
        if let facts = after.rounds.facts, after.reads.contains(facts),
          !before.numbersRounds(like: after) || !found.indices.elementsEqual(0..<Int32(after.count))
        {
          differing.insert(facts)
        }
      }
      let targets = newSegments[ObjectIdentifier(successor)] ?? []
      for segment in segments {
        place(segment, at: local, among: targets)
        if !successor.reads.isDisjoint(with: differing) { suspects.append(segment.indices) }
        suspects += changed.filter(segment.range.contains).map { $0 - segment.range.lowerBound + segment.start }.map {
          $0..<$0 + 1
        }
      }
    }
  }

  /// - Parameter local: For each item of the segment's run, its index in the run that follows it. Nil for the same run.
  private mutating func place(_ segment: ScreenItems.Segment, at local: [Int32]?, among targets: [ScreenItems.Segment])
  {
    let shift = segment.start - segment.range.lowerBound
    if let local, local.count == old.count, segment.range.count == old.count, targets.count == 1,
      targets[0].range.count == new.count, targets[0].run.count == new.count
    {
      destinations = local
      return
    }
    for (range, targetShift) in targets.map({ ($0.range, $0.start - $0.range.lowerBound) }) {
      for index in local == nil ? segment.range.clamped(to: range) : segment.range {
        let next = local.map { Int($0[index]) } ?? index
        if range.contains(next) { destinations[index + shift] = Int32(truncatingIfNeeded: next + targetShift) }
      }
    }
  }

  // MARK: By id

  /// Returns how many items are matched in all.
  private mutating func matchLeftovers() -> Int {
    var matched = destinations.count { $0 >= 0 }
    guard matched < old.count, matched < new.count else { return matched }
    var isTaken = [Bool](repeating: false, count: new.count)
    for destination in destinations where destination >= 0 { isTaken[Int(destination)] = true }
    var (departed, arrived) = (
      destinations.indices.filter { destinations[$0] < 0 }, isTaken.indices.filter { !isTaken[$0] }
    )
    let (before, after) = (Evaluator(old.moment), Evaluator(new.moment))
    if departed.count + arrived.count > 64 {
      let (oldHashes, newHashes) = (old.idHashes(using: before), new.idHashes(using: after))
      departed = Self.keep(departed, hashes: oldHashes, resembling: arrived, hashes: newHashes)
      arrived = Self.keep(arrived, hashes: newHashes, resembling: departed, hashes: oldHashes)
    }
    var waiting = Dictionary(grouping: arrived.reversed()) { new.id(at: $0, using: after) }
    for from in departed {
      // An item of a loop that has no id went with its record.
      guard case let id = old.id(at: from, using: before), !id.isAnonymous || old[from].run is WrittenRun,
        let to = waiting[id]?.popLast()
      else { continue }
      destinations[from] = Int32(to)
      matched += 1
      if !new[to].hasSameInputs(old[from], changed: changedGlobals) { suspects.append(from..<from + 1) }
    }
    return matched
  }

  /// The items whose ids may be among some others', told from a bit for each hash.
  private static func keep(_ items: [Int], hashes: [UInt32], resembling others: [Int], hashes otherHashes: [UInt32])
    -> [Int]
  {
    var bits = [UInt64](repeating: 0, count: others.count / 2 + 1)
    func slot(_ hash: UInt32, among count: Int) -> Int { Int((UInt64(hash) &* UInt64(count)) >> 32) }
    for other in others { bits[slot(otherHashes[other], among: bits.count)] |= 1 << UInt64(otherHashes[other] & 63) }
    return items.filter {
      hashes[$0] != 0 && bits[slot(hashes[$0], among: bits.count)] & 1 << UInt64(hashes[$0] & 63) != 0
    }
  }
}
