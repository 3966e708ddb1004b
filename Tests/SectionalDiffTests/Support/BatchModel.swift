import SectionalDiff

/// A strict model of a UIKit collection view under `performBatchUpdates`.
///
/// Like the real view, it keeps what it shows and reads the data source only for what is inserted or reloaded.
struct BatchModel {
  enum Rejection: Error {
    case outOfRange, usedTwice, wrongCount, itemEditInEditedSection, reloadBesideOtherEdits
  }

  struct Edits {
    var sections: Changeset = Changeset()
    var reloadedSections: [Int] = []
    var items: SectionedChangeset = SectionedChangeset()
    var reloadedItems: [ItemPath] = []
  }

  var shown: [Section]

  mutating func perform<Element>(_ batch: BatchUpdate<Element>, data: [Section]) throws {
    let edits = Edits(
      sections: .init(deletes: batch.deletedSections, inserts: batch.insertedSections, moves: batch.movedSections),
      reloadedSections: batch.reloadedSections,
      items: .init(deletes: batch.deletedItems, inserts: batch.insertedItems, moves: batch.movedItems),
      reloadedItems: batch.reloadedItems)
    try perform(edits, data: data)
  }

  mutating func perform(_ edits: Edits, data: [Section]) throws {
    let (sections, items) = (edits.sections, edits.items)
    let leavingSections = sections.deletes + sections.moves.map(\.from)
    let arrivingSections = sections.inserts + sections.moves.map(\.to)
    let leaving = items.deletes + items.moves.map(\.from)
    let arriving = items.inserts + items.moves.map(\.to)
    try check(leavingSections + edits.reloadedSections, among: Array(shown.indices))
    try check(arrivingSections, among: Array(data.indices))
    try check(leaving + edits.reloadedItems, among: shown.paths)
    try check(arriving, among: data.paths)
    guard
      Set(leavingSections + edits.reloadedSections).isDisjoint(with: (leaving + edits.reloadedItems).map(\.section)),
      Set(arrivingSections).isDisjoint(with: arriving.map(\.section))
    else { throw Rejection.itemEditInEditedSection }
    // UIKit makes a reload a delete and an insert at one index, which goes wrong once that index shifts.
    guard (edits.reloadedSections.isEmpty && edits.reloadedItems.isEmpty) || (sections.isEmpty && items.isEmpty)
    else { throw Rejection.reloadBesideOtherEdits }

    // Removals count in the old data and go from the back; insertions count in the new and go from the front.
    var next = shown
    for path in leaving.sorted(by: >) { next[path.section].items.remove(at: path.item) }
    for section in leavingSections.sorted(by: >) { next.remove(at: section) }
    guard next.count + arrivingSections.count == data.count else { throw Rejection.wrongCount }
    for section in arrivingSections.sorted() {
      next.insert(sections.moves.first { $0.to == section }.map { shown[$0.from] } ?? data[section], at: section)
    }
    for section in edits.reloadedSections { next[section] = data[section] }
    for path in arriving.sorted() {
      guard path.item <= next[path.section].items.count else { throw Rejection.wrongCount }
      let item = items.moves.first { $0.to == path }.map { shown[$0.from] } ?? data[path]
      next[path.section].items.insert(item, at: path.item)
    }
    guard next.paths == data.paths else { throw Rejection.wrongCount }
    for path in edits.reloadedItems { next[path.section].items[path.item] = data[path] }
    shown = next
  }

  private func check<Position: Hashable>(_ positions: [Position], among valid: [Position]) throws {
    guard Set(positions).isSubset(of: valid) else { throw Rejection.outOfRange }
    guard Set(positions).count == positions.count else { throw Rejection.usedTwice }
  }
}
