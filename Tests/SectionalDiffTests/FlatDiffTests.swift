import SectionalDiff
import Testing

import struct SectionalTesting.SeededGenerator

struct FlatDiffTests {
  @Test func reportsEachKindOfEdit() {
    let old = ["a", "b", "c", "d", "e"].map { Item(id: $0) }
    let new = [Item(id: "e", content: 1), Item(id: "a"), Item(id: "x"), Item(id: "c", content: 1), Item(id: "d")]
    let expected = Changeset(
      deletes: [1], inserts: [2], moves: [.init(from: 4, to: 0)],
      updates: [.init(from: 4, to: 0), .init(from: 2, to: 3)])
    #expect(Changeset(from: old, to: new) == expected)
  }

  @Test func firstToLastIsOneMove() {
    let changes = Changeset(from: 0..<1000, to: Array(1..<1000) + [0], id: { $0 }, isEqual: ==)
    #expect(changes == Changeset(moves: [.init(from: 0, to: 999)]))
  }

  @Test func everySmallPairOfListsWithRepeats() throws {
    let lists = allLists(length: 4, limit: 3).map { $0.enumerated().map { Item(id: $1, content: $0 / 2) } }
    for old in lists {
      for new in lists { try checkDiff(old, new) }
    }
  }

  @Test func everyArrangementOfSixIDs() throws {
    let old = (0..<5).map { Item(id: $0) }
    var arrangements: [[Int]] = [[]]
    for id in 0..<6 {
      arrangements += arrangements.flatMap { list in (0...list.count).map { list[..<$0] + [id] + list[$0...] } }
    }
    for ids in arrangements { try checkDiff(old, ids.map { Item(id: $0) }) }
  }

  @Test(arguments: [5, 150, 1_000_000])
  func seededEdits(idLimit: Int) throws {
    var random = SeededGenerator(seed: idLimit)
    for _ in 0..<150 {
      let old = (0..<random.below(200)).map { _ in Item(id: random.below(idLimit)) }
      try checkDiff(old, random.edited(old, edits: random.below(12), idLimit: idLimit))
    }
  }

  @Test func anArrayEqualsItselfEvenWhenItsElementsDoNot() {
    struct Reading: Identifiable, Equatable {
      let id: Int = 0
      let value: Double = .nan
    }
    let list = [Reading(), Reading()]
    #expect(Changeset(from: list, to: list).isEmpty)
    #expect(Changeset(from: list, to: list.dropLast()).deletes == [1])
    #expect(Changeset(from: list, to: list, id: \.id, isEqual: ==).updates.count == 2)
  }

  @Test func aLargeShuffleReplays() throws {
    var random = SeededGenerator(seed: 6)
    let old = (0..<70_000).map { Item(id: $0 % 60_000, content: $0) }
    let new = old.shuffled(using: &random)
    let sources = try Changeset(from: old, to: new).sources(oldCount: old.count, newCount: new.count)
    let isRight = sources == referenceSources(old.map(\.id), new.map(\.id))
    #expect(isRight)
  }

  @Test func readsCollectionsThatDoNotStartAtZero() {
    let changes = Changeset(from: [9, 9, 1, 2].dropFirst(2), to: (1...3).lazy.map { $0 }, id: { $0 }, isEqual: ==)
    #expect(changes == Changeset(inserts: [2]))
  }

  @Test func sortsAnnouncedEdits() {
    let pairs: [Changeset.Pair] = [.init(from: 0, to: 5), .init(from: 4, to: 1)]
    let changes = Changeset(deletes: [3, 1], inserts: [2, 0], moves: pairs, updates: pairs)
    #expect(changes.deletes == [1, 3] && changes.inserts == [0, 2])
    #expect(changes.moves == pairs.reversed() && changes.updates == pairs.reversed())
  }
}
