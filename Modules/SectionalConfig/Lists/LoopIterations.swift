import SectionalCore
import SectionalData

/// Some elements of a list, in some order. It keeps the whole list, so that each element still knows its own position.
struct Records: Sendable {
  var list: [DataValue]
  /// Positions in the list. Nil for all of it, as it stands.
  var positions: [Int32]?
  /// Where the list lies in the data or the state, if it does.
  var location: DataPath?
  var origin: ValueOrigin = .screen
  /// Whether they are the items of a group, which were chosen when the group was made.
  var isGroup: Bool = false

  var count: Int { positions?.count ?? list.count }

  func position(at index: Int) -> Int { positions.map { Int($0[index]) } ?? index }
  subscript(index: Int) -> DataValue { list[position(at: index)] }

  var allPositions: [Int] { (0..<count).map(position(at:)) }
  var elements: [DataValue] { positions.map { $0.map { list[Int($0)] } } ?? list }

  /// The records at some of its own indices.
  func selecting(_ indices: [Int32]) -> Records {
    var selected = self
    selected.positions = positions.map { outer in indices.map { outer[Int($0)] } } ?? indices
    return selected
  }
}

/// What one run of a loop goes through.
final class LoopIterations: Sendable {
  typealias Group = (key: DataValue, records: Records)

  let element: Variable
  let facts: Variable?
  let records: Records
  /// With `group-by`, each round is one of these.
  let groups: [Group]?
  /// The id that the loop gives each record's cell, if it gives one.
  let cellID: Expression?

  /// Whether it goes through its list from the end, and in no other order.
  let isReversed: Bool
  /// For one page of a longer list, the index of its first round there, and how many rounds that has.
  let firstIndex: Int
  private let total: Int?

  init(
    _ element: Variable, facts: Variable? = nil, over records: Records, groups: [Group]? = nil,
    cellID: Expression? = nil, isReversed: Bool = false, firstIndex: Int = 0, total: Int? = nil
  ) {
    self.firstIndex = firstIndex
    self.total = total
    self.cellID = cellID
    self.isReversed = isReversed
    self.element = element
    self.facts = facts
    self.records = records
    self.groups = groups
  }

  /// The same rounds with an identity of their own.
  func copy() -> LoopIterations {
    LoopIterations(
      element, facts: facts, over: records, groups: groups, cellID: cellID, isReversed: isReversed,
      firstIndex: firstIndex,
      total: total)
  }

  var count: Int { groups?.count ?? records.count }

  subscript(index: Int) -> DataValue {
    guard let groups else { return records[index] }
    return .object(["key": groups[index].key, "items": .list(groups[index].records.elements)])
  }

  func facts(at round: Int) -> DataValue {
    let (index, count) = (firstIndex + round, total ?? count)
    return [
      "index": .integer(index), "number": .integer(index + 1), "count": .integer(count), "first": .bool(index == 0),
      "last": .bool(index == count - 1),
    ]
  }

  /// Whether a round is surely about the same element, in the same place, as one of another run.
  func isSame(at index: Int, as other: LoopIterations, at otherIndex: Int) -> Bool {
    guard let own = groups?[index], let others = other.groups?[otherIndex] else {
      return records.position(at: index) == other.records.position(at: otherIndex)
        && records.location == other.records.location
        && self[index].isIdentical(to: other[otherIndex])
    }
    return own.key.isIdentical(to: others.key) && own.records.positions == others.records.positions
      && (own.records.list.isIdentical(to: others.records.list)
        || (own.records.count <= 256
          && (0..<own.records.count).allSatisfy { own.records[$0].isIdentical(to: others.records[$0]) }))
  }
}
