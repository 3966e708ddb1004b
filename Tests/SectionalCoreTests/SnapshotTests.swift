import SectionalTesting
import Testing

private final class NumberCell: Cell {
  func configure(with model: Int, in context: CellContext) {}
}

private func items(_ ids: String) -> [SampleItem] { ids.map { SampleItem(String($0)) } }
private func section(_ id: String, _ ids: String) -> ListSection<SampleItem> {
  ListSection(id: id, items: items(ids), cell: SampleCell.self)
}

extension Snapshot {
  fileprivate var outline: String {
    sections.map { "\($0.id)[\($0.itemIDs.map(\.description).joined())]" }.joined(separator: " ")
  }
}

@Suite struct SnapshotTests {
  private var snapshot = Snapshot {
    section("A", "abc")
    section("B", "xa")
    ListSection(id: "N", items: [1, 2], cell: NumberCell.self)
  }

  @Test mutating func editsItems() throws {
    try snapshot.append(items("d"), toSection: "A")
    try snapshot.insert(items("12"), before: "b")
    try snapshot.insert(items("y"), after: "x")
    try snapshot.delete([ItemKey("c"), ItemKey("a", in: "B")])
    #expect(snapshot.outline == "A[a12bd] B[xy] N[12]")
    try snapshot.move("a", after: "b")
    try snapshot.move("d", before: "1")
    try snapshot.move("b", before: "y")
    try snapshot.move("x", toEndOfSection: "B")
    #expect(snapshot.outline == "A[d12a] B[byx] N[12]")
  }

  @Test mutating func editsSections() throws {
    try snapshot.append { section("Z", "z") }
    try snapshot.insert(beforeSection: "B") { section("P", "") }
    try snapshot.insert(afterSection: "B") { section("Q", "") }
    try snapshot.deleteSection("N")
    try snapshot.moveSection("A", after: "B")
    try snapshot.moveSection("Z", before: "P")
    try snapshot.replace(section("Q", "q"))
    #expect(snapshot.outline == "Z[z] P[] B[xa] A[abc] Q[q]")
  }

  @Test mutating func looksUpByID() throws {
    try snapshot.replace("b", with: SampleItem("b", height: 9))
    #expect(snapshot.item("b", as: SampleItem.self)?.height == 9)
    #expect(snapshot.item("b", as: Int.self) == nil)
    #expect(snapshot.path(of: ItemKey("a", in: "B")) == ItemPath(section: 1, item: 1))
    #expect(snapshot.path(of: 2) == ItemPath(section: 2, item: 1))
    #expect(snapshot.path(of: "2") == nil)
    #expect(
      Snapshot { section("R", "aba") }.key(at: ItemPath(section: 0, item: 2)) == ItemKey("a", in: "R", occurrence: 1))
  }

  @Test func misuseThrowsAndChangesNothing() {
    var edited = snapshot
    #expect(throws: SnapshotError.unknownSection(ItemID("?"))) { try edited.append(items("q"), toSection: "?") }
    #expect(throws: SnapshotError.unknownItem(ItemKey("?"))) { try edited.delete(["a", "?"]) }
    #expect(throws: SnapshotError.duplicateSection(ItemID("A"))) { try edited.append { section("A", "") } }
    #expect(throws: SnapshotError.wrongItemType(section: ItemID("N"), expected: "Int")) {
      try edited.move("a", before: 1)
    }
    #expect(throws: SnapshotError.movedBesideItself(ItemID("a"))) { try edited.move("a", after: "a") }
    #expect(edited.outline == snapshot.outline)
  }

  @Test func idsMatchInsideASectionFirst() {
    let changes = SnapshotDifference(from: snapshot, to: Snapshot { [section("A", "bc"), section("B", "xab")] })
      .changeset
    #expect(changes.moves.isEmpty)
    #expect(changes.deletes.first == ItemPath(section: 0, item: 0))
    #expect(changes.inserts == [ItemPath(section: 1, item: 2)])
  }

  @Test mutating func reconfiguringMarksAnEqualItem() throws {
    let old = snapshot
    try snapshot.reconfigure(["b"])
    let difference = SnapshotDifference(from: old, to: snapshot)
    #expect((0..<3).map { difference.isUpdated(ElementPath(item: $0)) } == [false, true, false])
  }
}

@Suite struct DataProviderTests {
  private struct Plain { var text: String }

  @Test func lookUpAndUpdateAreSafe() {
    var provider = SectionedProvider([[1, 2], [3]])
    let (changed, missed) = (
      provider.update(9, at: ItemPath(section: 0, item: 1)), provider.update(9, at: ItemPath(section: 2, item: 0))
    )
    #expect(changed && !missed)
    #expect(
      [(0, 1), (0, 2), (-1, 0), (1, -1)].map { provider.item(at: ItemPath(section: $0, item: $1)) } == [
        9, nil, nil, nil,
      ])
  }

  @Test func plainModelsAreKnownByPositionAndAlwaysUpdated() {
    let (old, new) = (ArrayProvider([Plain(text: "a"), Plain(text: "a")]), ArrayProvider([Plain(text: "a")]))
    #expect(new.changes(since: old) == Changeset(deletes: [1], updates: [Changeset.Pair(from: 0, to: 0)]))
    #expect(old.id(at: 1).isAnonymous)
  }

  @Test func hashableModelsAreKnownByValue() {
    #expect(ArrayProvider(["b", "a", "a"]).changes(since: ArrayProvider(["a", "a"])) == Changeset(inserts: [0]))
  }
}
