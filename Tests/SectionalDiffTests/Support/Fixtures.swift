import struct SectionalTesting.SeededGenerator

struct Item<ID: Hashable & Sendable>: Identifiable, Hashable, Sendable {
  var id: ID
  var content: Int = 0
}

struct Section: Identifiable, Equatable {
  var id: Int
  var title: Int = 0
  var items: [Item<Int>]
}

extension Section {
  init(_ id: Int, _ itemIDs: [Int]) { self.init(id: id, items: itemIDs.map { Item(id: $0) }) }
}

extension SeededGenerator {
  /// `list` after random deletes, inserts, moves, block moves and updates. New ids are below `idLimit`.
  mutating func edited(_ list: [Item<Int>], edits: Int, idLimit: Int) -> [Item<Int>] {
    var list = list
    for _ in 0..<edits {
      let kind = list.isEmpty ? 0 : below(5)
      let index = below(max(1, list.count))
      switch kind {
      case 0: list.insert(Item(id: below(idLimit)), at: below(list.count + 1))
      case 1: list.remove(at: index)
      case 2: list[index].content += 1
      default:
        let range = index..<min(list.count, index + 1 + (kind == 3 ? 0 : below(20)))
        let block = Array(list[range])
        list.removeSubrange(range)
        list.insert(contentsOf: block, at: below(list.count + 1))
      }
    }
    return list
  }
}

/// Every list of at most `length` values below `limit`, repeats included.
func allLists(length: Int, limit: Int) -> [[Int]] {
  guard length > 0 else { return [[]] }
  return [[]] + allLists(length: length - 1, limit: limit).flatMap { list in (0..<limit).map { [$0] + list } }
}
