import SectionalDiff
import Testing

import struct SectionalTesting.SeededGenerator

struct StagesTests {
  @Test(arguments: SectionedCases.allCases)
  func sectionedStagesPassTheBatchRules(cases: SectionedCases) throws {
    for (old, new) in cases.pairs {
      let changes = diff(old, new)
      let stages = try changes.stages(from: old, to: new, items: \.items)
      var view = BatchModel(shown: old)
      for stage in stages {
        try view.perform(stage, data: stage.data)
        try #require(view.shown == stage.data, "\(old) to \(new)")
      }
      let keepsMoves = stages.flatMap(\.movedItems).count == changes.moves.count
      try #require(view.shown == new && keepsMoves && stages.isEmpty == changes.isEmpty, "\(old) to \(new)")
    }
  }

  @Test func flatStagesPassTheBatchRules() throws {
    func data(_ items: [Item<Int>]) -> [Section] { [Section(0, [1]), Section(id: 1, items: items)] }
    var random = SeededGenerator(seed: 1)
    for _ in 0..<300 {
      let old = (0..<random.below(30)).map { _ in Item(id: random.below(40)) }
      let new = random.edited(old, edits: random.below(8), idLimit: 40)
      var view = BatchModel(shown: data(old))
      for stage in try Changeset(from: old, to: new).stages(from: old, to: new, section: 1) {
        try view.perform(stage, data: data(stage.data))
        try #require(view.shown == data(stage.data))
      }
      try #require(view.shown == data(new))
    }
  }

  @Test func theLastStageHoldsWhatTheDiffDidNotCompare() throws {
    let (old, new) = ([Section(1, [1])], [Section(id: 1, title: 5, items: [])])
    let stages = try SectionedChangeset(from: old, to: new, items: \.items).stages(from: old, to: new, items: \.items)
    #expect(stages.map(\.data) == [new])
  }

  @Test func theModelRejectsWhatUIKitRejects() {
    func expect(_ rejection: BatchModel.Rejection, _ edits: BatchModel.Edits, _ data: [Section]) {
      var view = BatchModel(shown: [Section(0, [1, 2]), Section(1, [])])
      #expect(throws: rejection) { try view.perform(edits, data: data) }
    }
    let across = SectionedChangeset(moves: [.init(from: path(0, 0), to: path(1, 0))])
    let moved = [Section(0, [2]), Section(1, [1])]
    expect(.wrongCount, .init(), moved)
    expect(.outOfRange, .init(items: .init(deletes: [path(1, 0)])), moved)
    expect(.usedTwice, .init(items: across, reloadedItems: [path(0, 0)]), moved)
    expect(.reloadBesideOtherEdits, .init(items: across, reloadedItems: [path(0, 1)]), moved)
    expect(.itemEditInEditedSection, .init(sections: .init(deletes: [0], inserts: [0]), items: across), moved)
    expect(.itemEditInEditedSection, .init(sections: .init(deletes: [1], inserts: [1]), items: across), moved)
    expect(.itemEditInEditedSection, .init(sections: .init(moves: [.init(from: 0, to: 1)]), items: across), moved)
  }
}
