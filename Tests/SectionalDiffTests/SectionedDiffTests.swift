import SectionalDiff
import Testing

struct SectionedDiffTests {
  @Test func movesAnItemFromADeletedSectionToANewOne() {
    var new = [Section(2, [5]), Section(3, [9, 2])]
    new[0].title = 1
    new[1].items[1].content = 1
    let move = SectionedChangeset.Pair(from: path(0, 1), to: path(1, 1))
    let expected = SectionedChangeset(
      sections: Changeset(deletes: [0], inserts: [1], updates: [.init(from: 1, to: 0)]),
      deletes: [path(0, 0)], inserts: [path(1, 0)], moves: [move], updates: [move])
    #expect(diff([Section(1, [1, 2]), Section(2, [5])], new) == expected)
  }

  @Test func matchesInsideASectionFirst() {
    let changes = diff([Section(1, [7]), Section(2, [7])], [Section(1, []), Section(2, [7])])
    #expect(changes == SectionedChangeset(deletes: [path(0, 0)]))
  }

  @Test(arguments: SectionedCases.allCases)
  func agreesWithTheReferenceAndReplays(cases: SectionedCases) throws {
    for (old, new) in cases.pairs {
      let sectionSources = referenceSources(old.map(\.id), new.map(\.id))
      var sources: [ItemPath: ItemPath] = [:]
      var moveCount = 0
      for case (let section, let source?) in sectionSources.enumerated() {
        let items = referenceSources(old[source].items.map(\.id), new[section].items.map(\.id))
        for case (let to, let from?) in items.enumerated() { sources[path(section, to)] = path(source, from) }
        moveCount += referenceMoveCount(items)
      }
      var leftovers = Set(old.paths).subtracting(sources.values).sorted()
      for path in new.paths where sources[path] == nil {
        guard let index = leftovers.firstIndex(where: { old[$0].id == new[path].id }) else { continue }
        sources[path] = leftovers.remove(at: index)
        moveCount += 1
      }

      let changes = diff(old, new)
      let expected = SectionedChangeset(
        sections: changes.sections, deletes: leftovers, inserts: new.paths.filter { sources[$0] == nil },
        moves: changes.moves, updates: sources.filter { new[$0] != old[$1] }.map { .init(from: $1, to: $0) })
      let isRight =
        try changes == expected && changes.moves.count == moveCount
        && changes.moves.allSatisfy { sources[$0.to] == $0.from }
        && changes.sections.moves.count == referenceMoveCount(sectionSources)
        && changes.apply(to: old, takingContentFrom: new, items: \.items) == new && changes.isEmpty == (old == new)
      try #require(isRight, "\(old) to \(new) gave \(changes)")
    }
  }

  @Test func nilIDsNeverCrossSections() {
    let changes = SectionedChangeset(
      sections: Changeset(deletes: [0], inserts: [0]), oldCounts: [2], newCounts: [2],
      itemChanges: { _, _ in Changeset() }, oldID: { $0.item == 0 ? nil : 1 }, newID: { $0.item == 1 ? nil : 1 },
      isEqual: { _, _ in true })
    #expect(changes.moves == [.init(from: path(0, 1), to: path(0, 0))])
    #expect(changes.deletes == [path(0, 0)] && changes.inserts == [path(0, 1)])
  }

  @Test(arguments: [Changeset(deletes: [4]), Changeset(inserts: [4])])
  func asksForNoIDWhenOneSideHasNoLeftovers(itemChanges: Changeset) {
    var (visited, idCalls): ([[Int]], Int) = ([], 0)
    func id(_: ItemPath) -> Int? {
      idCalls += 1
      return 0
    }
    let changes = SectionedChangeset(
      sections: Changeset(moves: [.init(from: 1, to: 0)]), oldCounts: [0, 0], newCounts: [0, 0],
      itemChanges: {
        visited.append([$0, $1])
        return itemChanges
      }, oldID: id, newID: id, isEqual: { _, _ in true })
    #expect(visited == [[1, 0], [0, 1]] && idCalls == 0)
    #expect(changes.deletes + changes.inserts == [path(0, 4), path(1, 4)])
  }

  @Test func replacesAllSectionsWhenTheirEditsDoNotFit() {
    let changes = SectionedChangeset(
      sections: Changeset(deletes: [9]), oldCounts: [1], newCounts: [-1], itemChanges: { _, _ in Changeset() },
      oldID: { _ in 0 }, newID: { _ in 0 }, isEqual: { _, _ in true })
    #expect(changes == SectionedChangeset(sections: Changeset(deletes: [0], inserts: [0]), deletes: [path(0, 0)]))
  }
}
