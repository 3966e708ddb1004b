import SectionalCore

/// The items of a loop, none of which is evaluated until it is asked for.
final class LoopRun: ItemRun {
  let node: Node
  let rounds: LoopIterations
  let scope: Scope?
  /// Where the loop stands in its section.
  let place: [Int]
  let reads: Set<Variable>
  /// Those of them that decide its ids.
  let idReads: Set<Variable>

  private let candidates: [Loop.Candidate]
  /// For each item, its round times the number of candidates, plus its candidate. Nil if every round has them all.
  private let entries: [Int32]?

  init(_ node: Node, rounds: LoopIterations, in scope: Scope?, using evaluator: Evaluator) {
    self.node = node
    self.rounds = rounds
    self.scope = scope
    place = evaluator.place
    candidates = node.loop?.candidates ?? []
    reads = scope.sources(of: node.loop?.bodyReads.all ?? []).subtracting([rounds.element])
    idReads = scope.sources(of: node.loop?.bodyReads.identity ?? []).subtracting([rounds.element])
    guard candidates.contains(where: { $0.condition != nil }), !evaluator.budget.isOverBudget else {
      entries = nil
      return
    }
    let traversal = Traversal(rounds.element, over: rounds.records, in: scope)
    let truths = candidates.map { $0.condition.map { evaluator.truths(of: $0, over: traversal) } }
    var shown: [Int32] = []
    for round in 0..<rounds.count {
      for candidate in truths.indices where truths[candidate]?[round] ?? .yes == .yes {
        shown.append(Int32(round * truths.count + candidate))
      }
    }
    entries = shown
    // A load goes through every round afterwards, and tells of these there.
    for case (let condition?, let truths?) in zip(candidates.map(\.condition), truths)
    where !evaluator.isLoading && truths.contains(.fault) {
      evaluator.reportFaults(of: condition, at: truths.indices.filter { truths[$0] == .fault }, over: traversal)
    }
  }

  var count: Int { entries?.count ?? rounds.count * candidates.count }

  private func entry(at index: Int) -> (round: Int, candidate: Int) {
    let entry = entries.map { Int($0[index]) } ?? index
    return candidates.count == 1 ? (entry, 0) : (entry / candidates.count, entry % candidates.count)
  }

  /// Whether the item at each index has the same `loop` facts in both. A hidden round counts for those too.
  func numbersRounds(like other: LoopRun) -> Bool { rounds.count == other.rounds.count && entries == other.entries }

  /// Where an item's element stands in the loop's whole list.
  func position(at index: Int) -> Int { rounds.records.position(at: entry(at: index).round) }

  func source(at index: Int, in moment: EvaluationContext) -> ItemSource { source(at: index) }

  func source(at index: Int) -> ItemSource {
    let (round, candidate) = entry(at: index)
    return ItemSource(node: candidates[candidate].node, scope: Scope(.round(rounds, round), in: scope))
  }

  func id(at index: Int, using evaluator: Evaluator) -> ItemID {
    let (round, candidate) = entry(at: index)
    let source = source(at: index)
    return evaluator.id(of: source.node, in: source.scope)
      ?? ItemID(place: place + [round] + candidates[candidate].place)
  }

  func idHashes(using evaluator: Evaluator) -> [UInt32] {
    let traversal = Traversal(rounds.element, over: rounds.records, in: scope)
    let columns = candidates.map { candidate in
      candidate.id.map { id in
        evaluator.entries(for: id, over: traversal) { evaluator.column(IDColumn(), of: id, over: $0).hashes }
      }
    }
    if entries == nil, columns.count == 1, let only = columns[0] { return only }
    return (0..<count).map { index in
      let (round, candidate) = entry(at: index)
      return columns[candidate]?[round] ?? 0
    }
  }

  // MARK: Following items

  /// For each item, the index that it has in a later run of the same loop, or -1. An item whose record has changed is
  /// left for its id to find, unless it has none; `changed` then lists it.
  func correspondence(to new: LoopRun, after edit: ListEdit) -> (indices: [Int32], changed: [Int]) {
    var indices = keys
    let (width, table) = (Int32(candidates.count), new.indexTable())
    let isAnonymous = candidates.map { $0.id == nil }
    let successors =
      isAnonymous.contains(true) ? edit.successors(from: rounds.records.list, to: new.rounds.records.list) : [:]
    // Most records lie before the first splice or after the last, where they have all moved alike.
    let first = Int32(edit.splices.first?.old.lowerBound ?? 0) * width
    let last = Int32(edit.splices.last?.old.upperBound ?? 0) * width
    let shift = Int32(new.rounds.records.list.count - rounds.records.list.count) * width
    var changed: [Int] = []
    for index in indices.indices {
      let key = indices[index]
      guard UInt32(bitPattern: key &- first) < UInt32(last - first) else {
        indices[index] = key &+ (key >= last ? shift : 0)
        continue
      }
      let (old, candidate) = (Int(key / width), key % width)
      var position = edit.newPosition(of: old)
      if position == nil, isAnonymous[Int(candidate)] {
        position = successors[old]
        changed.append(index)
      }
      indices[index] = position.map { Int32($0) * width + candidate } ?? -1
    }
    switch table {
    case .dense(let table):
      for index in indices.indices where indices[index] >= 0 { indices[index] = table[Int(indices[index])] }
    case .sparse(let table): for index in indices.indices { indices[index] = table[indices[index]] ?? -1 }
    }
    return (indices, changed)
  }

  /// For each item, its record's position in the whole list times the number of candidates, plus its candidate.
  private var keys: [Int32] {
    if entries == nil, candidates.count == 1 { return rounds.records.positions ?? Array(0..<Int32(count)) }
    return (0..<count).map { Int32(position(at: $0) * candidates.count + entry(at: $0).candidate) }
  }

  /// By key, the index of an item.
  private enum IndexTable {
    case dense([Int32])
    case sparse([Int32: Int32])
  }

  private func indexTable() -> IndexTable {
    let (keys, size) = (keys, rounds.records.list.count * candidates.count)
    guard keys.count * 256 >= size else { return .sparse(Dictionary(uniqueKeysWithValues: zip(keys, 0...))) }
    var indices = [Int32](repeating: -1, count: size)
    for (index, key) in keys.enumerated() { indices[Int(key)] = Int32(truncatingIfNeeded: index) }
    return .dense(indices)
  }
}
