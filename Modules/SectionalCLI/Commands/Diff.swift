import Sectional

extension Command {
  static let diff: Command = Command(
    name: "diff", operands: "OLD NEW", operandCount: 2...2,
    summary: "Say which attributes, sections and items changed between two screens.",
    options: [.json] + Option.shared
  ) { call in
    var (documents, problems) = ([ScreenDocument](), [Diagnostic]())
    for path in call.operands {
      do { documents.append(try call.loadQuietly(path, reaching: .everything)) } catch let error as ScreenError {
        problems += error.diagnostics
      }
    }
    call.keepUntilExit(documents)
    guard problems.isEmpty else { throw ScreenError(problems) }
    call.console.report(documents.flatMap(\.warnings))
    try call.requireDeclaredData(in: documents)
    let environment = try call.arguments.environment()
    let screens = try documents.map { try $0.definition(environment: environment) }
    let report = DiffReport(from: screens[0], to: screens[1])
    if call.arguments.has(.json) { try call.printJSON(report) } else { try call.console.output(report.text) }
  }
}

private struct DiffReport: Encodable {
  /// An id, which is null where the element has none.
  struct Name: Encodable {
    let id: ItemID

    func encode(to encoder: any Encoder) throws {
      var container = encoder.singleValueContainer()
      try container.encode(id.written)
    }
  }

  struct Place: Encodable {
    var section: Name?
    var index: Int

    var text: String { section.map { "\($0.id.written ?? "section \($0.id)")[\(index)]" } ?? String(index) }
  }

  struct Change: Encodable {
    var id: Name
    var from: Place?
    var to: Place?
  }

  struct Changes: Encodable {
    var deleted: [Change]
    var inserted: [Change]
    var moved: [Change]
    var updated: [Change]

    init<Position>(
      deletes: [Position], inserts: [Position], moves: [PositionPair<Position>], updates: [PositionPair<Position>],
      old: (Position) -> (Name, Place), new: (Position) -> (Name, Place)
    ) {
      func both(_ pair: PositionPair<Position>) -> Change {
        Change(id: new(pair.to).0, from: old(pair.from).1, to: new(pair.to).1)
      }
      deleted = deletes.map { Change(id: old($0).0, from: old($0).1) }
      inserted = inserts.map { Change(id: new($0).0, to: new($0).1) }
      (moved, updated) = (moves.map(both), updates.map(both))
    }

    func lines(noun: String) -> [String] {
      [("deleted", deleted), ("inserted", inserted), ("moved", moved), ("updated", updated)].flatMap { verb, changes in
        changes.map { change in
          let place =
            verb == "moved"
            ? "from \(change.from?.text ?? "") to \(change.to?.text ?? "")"
            : "at \((change.to ?? change.from)?.text ?? "")"
          return "\(verb) \(noun) \(change.id.id.written.map { "'\($0)'" } ?? "with no id") \(place)".printable + "\n"
        }
      }
    }
  }

  /// A change to one of the screen's own attributes. Null stands for one that is not given.
  struct AttributeChange: Encodable {
    let attribute: String
    let from: DataValue
    let to: DataValue

    var line: String {
      func quoted(_ value: DataValue) -> String { value == .null ? "nothing" : "'\(value.text ?? "")'" }
      return "changed the screen's \(attribute) from \(quoted(from)) to \(quoted(to))".printable + "\n"
    }
  }

  let screen: [AttributeChange]
  let sections: Changes
  let items: Changes

  init(from old: ScreenDefinition, to new: ScreenDefinition) {
    screen = zip(old.attributes, new.attributes).filter { $0.value != $1.value }.map {
      AttributeChange(attribute: $0.key, from: $0.value, to: $1.value)
    }
    let difference = SnapshotDifference(from: old.snapshot, to: new.snapshot)
    func section(in snapshot: Snapshot) -> (Int) -> (Name, Place) {
      { (Name(id: snapshot.sections[$0].id), Place(index: $0)) }
    }
    func item(in snapshot: Snapshot) -> (ItemPath) -> (Name, Place) {
      { path in
        let section = snapshot.sections[path.section]
        return (Name(id: section.items.id(at: path.item)), Place(section: Name(id: section.id), index: path.item))
      }
    }
    let (all, outer) = (difference.changeset, difference.changeset.sections)
    sections = Changes(
      deletes: outer.deletes, inserts: outer.inserts, moves: outer.moves, updates: outer.updates,
      old: section(in: difference.old),
      new: section(in: difference.new))
    items = Changes(
      deletes: all.deletes, inserts: all.inserts, moves: all.moves, updates: all.updates, old: item(in: difference.old),
      new: item(in: difference.new))
  }

  var text: String {
    let lines = screen.map(\.line) + sections.lines(noun: "section") + items.lines(noun: "item")
    return lines.isEmpty ? "No section or item changed.\n" : lines.joined()
  }
}

extension ScreenDefinition {
  /// Its own attributes, as a screen file would spell them.
  fileprivate var attributes: KeyValuePairs<String, DataValue> {
    let insets = [settings.insets.top, settings.insets.leading, settings.insets.bottom, settings.insets.trailing]
    return [
      "title": title.map(DataValue.text) ?? .null, "axis": "\(settings.axis)",
      "section-spacing": settings.sectionSpacing.data,
      "insets": .text(insets.map(\.shortDescription).joined(separator: " ")), "anchor": .text(settings.anchor.rawValue),
      "selection": .text(settings.selection.rawValue),
      "font": fontFile?.split(separator: "/").last.map { .text(String($0)) } ?? .null,
      "background": background.map { $0.light == $0.dark ? "\($0.light.hex)" : "\($0.light.hex)/\($0.dark.hex)" }
        ?? .null,
    ]
  }
}
