import SectionalCore

/// Where a loop's record is now.
enum RecordPlace {
  case at(DataPath)
  /// It has left the state, and last had this value.
  case gone(DataValue)
}

/// Keeps the loop variables of running actions pointing at their own records, while the lists around those change.
///
/// It holds one entry for each loop that an action is inside. Every edit of the state updates the entries at once, so
/// nothing is replayed later, and an edit costs the same however many came before it. A removal only shifts positions.
/// After any other change to a list, its records are matched again by a ``RecordMatcher``.
struct RecordTracker {
  /// The lists that an edit may disturb, each with its elements before the edit.
  typealias Disturbed = [(rounds: LoopIterations, elements: [DataValue])]

  private enum Slot {
    /// The position in the list, counted as if the entry's `removed` elements were still there.
    case at(Int)
    case gone(DataValue)
  }

  /// Where a tracked list lies.
  private enum Anchor {
    case fixed(DataPath)
    /// It lies inside a record of an outer loop, and moves with that.
    case inside(LoopIterations, position: Int, keys: [String])
  }

  private struct Entry {
    let rounds: LoopIterations
    /// The scope around the loop, in which its keys are evaluated.
    let scope: Scope?
    let anchor: Anchor
    /// By position in the list as the loop saw it.
    var slots: [Int: Slot]
    /// The elements that were removed since the slots were last set, in ascending order.
    var removed: [(position: Int, element: DataValue)] = []

    func current(_ slot: Slot) -> Slot {
      guard case .at(let position) = slot else { return slot }
      let before = removed.partitionPoint { $0.position >= position }
      let isRemoved = before < removed.count && removed[before].position == position
      return isRemoved ? .gone(removed[before].element) : .at(position - before)
    }
  }

  /// An outer loop comes before the loops inside it.
  private var entries: [Entry] = []

  // MARK: Tracking

  /// Starts following some of a loop's records, given by their positions in its whole list.
  ///
  /// - Returns: The list to match again, if the loop may have seen an older version of it.
  mutating func track(_ positions: [Int], of rounds: LoopIterations, in scope: Scope?) -> Disturbed {
    guard let location = rounds.records.location, location.isInState else { return [] }
    // A group holds its records as they were when it was made, so a loop over them goes on from the group's entry.
    if let group = entries.last(where: { $0.rounds.isGrouping(rounds.records) }),
      positions.allSatisfy(group.slots.keys.contains)
    {
      let slots = positions.compactMap { position in group.slots[position].map { (position, $0) } }
      entries.append(
        Entry(
          rounds: rounds, scope: scope, anchor: group.anchor, slots: Dictionary(uniqueKeysWithValues: slots),
          removed: group.removed))
      return []
    }
    let slots = Dictionary(uniqueKeysWithValues: positions.map { ($0, Slot.at($0)) })
    entries.append(Entry(rounds: rounds, scope: scope, anchor: anchor(of: location, in: scope), slots: slots))
    return [(rounds, rounds.records.list)]
  }

  mutating func release(_ rounds: LoopIterations) { entries.removeAll { $0.rounds === rounds } }

  /// Takes back what the edits since an earlier moment did to the entries.
  mutating func restore(from earlier: RecordTracker) { entries = entries.map { earlier.entry(for: $0.rounds) ?? $0 } }

  private func anchor(of location: DataPath, in scope: Scope?) -> Anchor {
    for (rounds, index) in scope.rounds where rounds.groups == nil {
      let position = rounds.records.position(at: index)
      guard case .at(let record)? = place(at: position, in: rounds), location.starts(with: record) else { continue }
      return .inside(rounds, position: position, keys: Array(location.keys.dropFirst(record.keys.count)))
    }
    return .fixed(location)
  }

  // MARK: Finding

  /// Nil if the record is not tracked.
  func place(at position: Int, in rounds: LoopIterations) -> RecordPlace? {
    guard let entry = entry(for: rounds), let slot = entry.slots[position] else { return nil }
    switch entry.current(slot) {
    case .gone(let last): return .gone(last)
    case .at(let current): return location(of: entry).map { .at($0.appending(String(current))) } ?? .gone(.null)
    }
  }

  private func entry(for rounds: LoopIterations) -> Entry? { entries.last { $0.rounds === rounds } }

  private func location(of entry: Entry) -> DataPath? {
    switch entry.anchor {
    case .fixed(let path): return path
    case .inside(let outer, let position, let keys):
      guard case .at(let record)? = place(at: position, in: outer) else { return nil }
      return DataPath(root: record.root, keys: record.keys + keys)
    }
  }

  // MARK: Following edits

  /// The tracked lists at or inside a place, to be passed to ``rematch(_:using:)`` once that place has changed.
  func lists(inside path: DataPath, includingItself: Bool, in globals: Globals) -> Disturbed {
    entries.compactMap { entry in
      guard let own = location(of: entry), own.starts(with: path), includingItself || own != path else { return nil }
      return (entry.rounds, globals.elements(at: own))
    }
  }

  mutating func noteRemoval(of element: DataValue, at index: Int, from list: DataPath) {
    for number in entries.indices.filter({ location(of: entries[$0]) == list }) {
      let before = entries[number].removed.indices.partitionPoint { entries[number].removed[$0].position - $0 > index }
      entries[number].removed.insert((index + before, element), at: before)
    }
  }

  /// Finds the tracked records of some lists in what those are now.
  mutating func rematch(_ lists: Disturbed, using evaluator: Evaluator) {
    for (rounds, old) in lists {
      guard let number = entries.lastIndex(where: { $0.rounds === rounds }), case let entry = entries[number] else {
        continue
      }
      let new = location(of: entry).map(evaluator.globals.elements(at:)) ?? []
      guard !new.isIdentical(to: old) else { continue }
      // Keys are read without the tracker, which is in the middle of a change.
      let reader = Evaluator(evaluator.moment)
      var matcher = RecordMatcher(from: old, to: new) { reader.key(at: $1, in: $0, of: rounds, around: entry.scope) }
      entries[number].removed = []
      entries[number].slots = entry.slots.mapValues { slot in
        guard case .at(let position) = entry.current(slot) else { return entry.current(slot) }
        return matcher.newPosition(of: position).map(Slot.at) ?? .gone(old.dropFirst(position).first ?? .null)
      }
    }
  }
}

extension LoopIterations {
  /// Whether some records are those of one of its groups.
  fileprivate func isGrouping(_ others: Records) -> Bool {
    records.location == others.location && records.list.isIdentical(to: others.list)
      && groups?.isEmpty == false && others.isGroup
  }
}

extension Globals {
  fileprivate func elements(at path: DataPath) -> [DataValue] {
    if case .list(let elements)? = self[path]?.asListOfElements { elements } else { [] }
  }
}

extension Evaluator {
  /// What tells a record from the others in its list: the id that the loop gives its cell, or else its member `id`.
  fileprivate func key(at position: Int, in list: [DataValue], of rounds: LoopIterations, around scope: Scope?)
    -> DataValue?
  {
    let round = Scope(.round(LoopIterations(rounds.element, over: Records(list: list)), position), in: scope)
    let cellID = rounds.cellID.flatMap { try? value(of: $0, in: round) }
    return [cellID, list[position]["id"]].lazy.compactMap(\.self).first { !$0.isNull }
  }
}
