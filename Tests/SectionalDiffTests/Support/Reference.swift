import SectionalDiff
import Testing

/// For each new id, the index of the first old copy that no earlier new id has taken.
func referenceSources<ID: Hashable>(_ old: [ID], _ new: [ID]) -> [Int?] {
  var copies = Dictionary(grouping: old.indices.reversed()) { old[$0] }
  return new.map { copies[$0]?.popLast() }
}

/// The fewest moves, by the quadratic recurrence, which shares nothing with the module's patience sorting.
func referenceMoveCount(_ sources: [Int?]) -> Int {
  let order = sources.compactMap { $0 }
  var longest: [Int] = []
  for value in order {
    var best = 0
    var earlier = 0
    while earlier < longest.count {
      if order[earlier] < value, longest[earlier] > best { best = longest[earlier] }
      earlier += 1
    }
    longest.append(best + 1)
  }
  return order.count - (longest.max() ?? 0)
}

/// Checks every promise of a flat diff against the references.
func checkDiff<ID>(_ old: [Item<ID>], _ new: [Item<ID>], sourceLocation: SourceLocation = #_sourceLocation) throws {
  let changes = Changeset(from: old, to: new)
  let sources = referenceSources(old.map { $0.id }, new.map { $0.id })
  let matches = sources.enumerated().compactMap { to, from in from.map { Changeset.Pair(from: $0, to: to) } }
  let expected = Changeset(
    deletes: Array(Set(old.indices).subtracting(matches.map { $0.from })),
    inserts: new.indices.filter { sources[$0] == nil },
    moves: changes.moves, updates: matches.filter { old[$0.from] != new[$0.to] })
  let isRight =
    try changes == expected && changes.moves.count == referenceMoveCount(sources)
    && changes.sources(oldCount: old.count, newCount: new.count) == sources
  try #require(isRight, "\(old) to \(new) gave \(changes)", sourceLocation: sourceLocation)
}
