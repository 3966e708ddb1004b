import SectionalDiff
import Testing

import struct SectionalTesting.SeededGenerator

struct ApplyingTests {
  @Test func takesOnlyInsertsAndUpdatesFromTheNewList() throws {
    let changes = Changeset(
      deletes: [0], inserts: [1], moves: [.init(from: 3, to: 0)], updates: [.init(from: 1, to: 2)])
    #expect(try changes.apply(to: Array("abcd"), takingContentFrom: Array("WXYZ")) == Array("dXYc"))
  }

  @Test func replaysDirectlyAndAsACollectionDifference() throws {
    var random = SeededGenerator(seed: 2)
    for _ in 0..<300 {
      let old = (0..<random.below(40)).map { _ in Item(id: random.below(60)) }
      let new = random.edited(old, edits: random.below(10), idLimit: 60)
      let changes = Changeset(from: old, to: new)
      try #require(changes.apply(to: old, takingContentFrom: new) == new)
      try #require(old.applying(changes.difference(from: old, to: new)) == new)
    }
  }

  @Test func aCollectionDifferenceAssociatesMoves() throws {
    let difference = try Changeset(moves: [.init(from: 0, to: 2)]).difference(from: [1, 2, 3], to: [2, 3, 1])
    #expect(difference.removals == [.remove(offset: 0, element: 1, associatedWith: 2)])
    #expect(difference.insertions == [.insert(offset: 2, element: 1, associatedWith: 0)])
  }

  @Test(arguments: [
    (Changeset(deletes: [2], inserts: [0]), ChangesetError.indexOutOfRange(2)),
    (Changeset(deletes: [0], inserts: [-1]), .indexOutOfRange(-1)),
    (Changeset(deletes: [0], inserts: [0], moves: [.init(from: 0, to: 1)]), .indexUsedTwice(0)),
    (Changeset(inserts: [0]), .countMismatch(expected: 3, actual: 2)),
    (Changeset(updates: [.init(from: 0, to: 1)]), .misplacedUpdate(.init(from: 0, to: 1))),
    (Changeset(updates: [.init(from: 1, to: 1), .init(from: 1, to: 1)]), .indexUsedTwice(1)),
  ])
  func flatEditsThatDoNotFitThrow(changes: Changeset, error: ChangesetError) {
    #expect(throws: error) { try changes.apply(to: [1, 2], takingContentFrom: [1, 2]) }
    #expect(throws: error) { try changes.difference(from: [1, 2], to: [1, 2]) }
    #expect(throws: error) { try changes.stages(from: [1, 2], to: [1, 2]) }
  }

  @Test(arguments: [
    (SectionedChangeset(deletes: [path(1, 0)]), ChangesetError.pathOutOfRange(path(1, 0))),
    (SectionedChangeset(inserts: [path(0, 2)]), .pathOutOfRange(path(0, 2))),
    (SectionedChangeset(deletes: [path(0, 0)]), .countMismatch(expected: 1, actual: 2)),
    (SectionedChangeset(sections: .init(deletes: [0], inserts: [0])), .countMismatch(expected: 2, actual: 0)),
    (
      SectionedChangeset(updates: [.init(from: path(5, 5), to: path(0, 0))]),
      .misplacedItemUpdate(.init(from: path(5, 5), to: path(0, 0)))
    ),
  ])
  func sectionedEditsThatDoNotFitThrow(changes: SectionedChangeset, error: ChangesetError) {
    let data = [Section(0, [1, 2])]
    #expect(throws: error) { try changes.apply(to: data, takingContentFrom: data, items: \.items) }
    #expect(throws: error) { try changes.stages(from: data, to: data, items: \.items) }
  }

  @Test func randomEditsEitherThrowOrGiveStagesThatPassTheBatchRules() throws {
    var random = SeededGenerator(seed: 3)
    func few<Value>(_ make: () -> Value) -> [Value] { (0..<random.below(5) / 3).map { _ in make() } }
    func index() -> Int { random.below(9) == 0 ? [-1, 2, .max, .min][random.below(4)] : random.below(2) }
    func place() -> ItemPath { path(index(), index()) }
    let data = [Section(0, [1, 2]), Section(1, [3, 4])]
    var fitting = 0
    for _ in 0..<5000 {
      let changes = SectionedChangeset(
        sections: .init(deletes: few(index), inserts: few(index), moves: few { .init(from: index(), to: index()) }),
        deletes: few(place), inserts: few(place), moves: few { .init(from: place(), to: place()) },
        updates: few { .init(from: place(), to: place()) })
      guard let stages = try? changes.stages(from: data, to: data, items: \.items) else { continue }
      var view = BatchModel(shown: data)
      for stage in stages { try view.perform(stage, data: stage.data) }
      if !stages.isEmpty { fitting += 1 }
    }
    #expect(fitting > 50)
  }
}
