import SectionalCore

/// One paragraph, heading, line of code or the like, with the quotes and list items around it.
///
/// A text's tree of blocks is kept as the list of its leaves. Its end can then be replaced, and any stretch of it laid out,
/// at a cost that does not depend on the rest.
package struct ProseBlock: Equatable, Sendable {
  package enum Content: Equatable, Sendable {
    case paragraph([TextSpan])
    case heading(level: Int, [TextSpan])
    /// One line of code.
    case code([TextSpan])
    case rule
    case images([ProseImage])
    case table(ProseTable)
  }

  package enum Marker: Equatable, Sendable {
    case bullet
    /// A number, a letter or a Roman numeral.
    case ordinal(String)
    case task(isDone: Bool)

    var isOrdinal: Bool { if case .ordinal = self { true } else { false } }

    /// What stands for it in plain text.
    package var text: String {
      switch self {
      case .bullet: "•"
      case .ordinal(let text): text + "."
      case .task(let isDone): isDone ? "☑" : "☐"
      }
    }
  }

  package struct Container: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
      case quote
      case item(Marker)
      case indent
    }

    package var kind: Kind
    /// Whether the block is the first in it.
    package var isOpening: Bool = true

    package init(_ kind: Kind) { self.kind = kind }

    var marker: Marker? { if case .item(let marker) = kind { marker } else { nil } }
  }

  /// What pads a tab in code out to its stop. It is as wide as a letter there, and is left out of a copy.
  package static let tabPadding: Character = "\u{2007}"

  package var content: Content
  /// From the outside in.
  package var containers: [Container]
  /// Whether it is only the next line of the block before it.
  package var continues: Bool
  /// The way that it is laid out. Nil for the screen's.
  package var direction: ReadingDirection?

  package init(_ content: Content, in containers: [Container] = [], continues: Bool = false) {
    self.content = content
    self.containers = containers
    self.continues = continues
  }

  /// Its texts in reading order: one, or a table's cells.
  package var texts: [[TextSpan]] {
    switch content {
    case .paragraph(let spans), .heading(_, let spans), .code(let spans): [spans]
    case .table(let table): table.cells.map(\.spans)
    case .rule, .images: []
    }
  }

  package var directionOfFirstLetter: ReadingDirection? {
    guard !isCode else { return .leftToRight }
    let letter = texts.lazy.joined().flatMap(\.text.unicodeScalars).first(where: \.properties.isAlphabetic)
    return letter.map { $0.mayRunRightToLeft ? .rightToLeft : .leftToRight }
  }

  /// The markers of the list items that it begins.
  package var markers: [Marker] { containers.filter(\.isOpening).compactMap(\.marker) }

  func isNextItem(after earlier: ProseBlock) -> Bool {
    guard !markers.isEmpty, earlier.containers.contains(where: { $0.marker != nil }) else { return false }
    // Two lists that follow each other differ in whether they are numbered.
    return containers[0].marker?.isOrdinal == earlier.containers[0].marker?.isOrdinal
  }

  var isCode: Bool { if case .code = content { true } else { false } }
}

package struct ProseImage: Equatable, Sendable {
  package let url: String
  package let label: String
  /// The size in points that the text asks for.
  package let width: Double?
  package let height: Double?
  package let link: TextLink?

  package init(url: String, label: String, width: Double?, height: Double?, link: TextLink?) {
    self.url = url
    self.label = label
    self.width = width
    self.height = height
    self.link = link
  }
}

package struct ProseTable: Equatable, Sendable {
  package struct Cell: Equatable, Sendable {
    package let spans: [TextSpan]
    package let alignment: TextBlock.LineAlignment
    package let isHeader: Bool

    package init(_ spans: [TextSpan] = [], alignment: TextBlock.LineAlignment = .leading, isHeader: Bool = false) {
      self.spans = spans
      self.alignment = alignment
      self.isHeader = isHeader
    }
  }

  let columnCount: Int
  /// Row by row.
  let cells: [Cell]

  /// Short rows are filled up with empty cells.
  package init(rows: [[Cell]]) {
    let count = max(1, rows.map(\.count).max() ?? 0)
    columnCount = count
    cells = rows.flatMap { $0 + repeatElement(Cell(), count: count - $0.count) }
  }

  var rowCount: Int { cells.count / columnCount }
}

extension [ProseBlock] {
  /// The blocks as the lines of one paragraph, for a text that is cut after some lines.
  package var flattened: [TextSpan] {
    var all: [TextSpan] = []
    func add(_ span: TextSpan) {
      guard !span.text.isEmpty else { return }
      if all.last?.hasLook(of: span) == true { all[all.count - 1].text += span.text } else { all.append(span) }
    }
    for block in self where !block.texts.isEmpty {
      if !all.isEmpty { add(TextSpan("\n")) }
      for marker in block.markers { add(TextSpan(marker.text + " ")) }
      for (index, spans) in block.texts.enumerated() {
        var isBold = if case .heading = block.content { true } else { false }
        if case .table(let table) = block.content {
          if index > 0 { add(TextSpan(index.isMultiple(of: table.columnCount) ? "\n" : " ")) }
          isBold = table.cells[index].isHeader
        }
        for var span in spans {
          if isBold { span.weight = .bold }
          add(span)
        }
      }
    }
    return all
  }
}

extension TextSpan {
  package func hasLook(of other: TextSpan) -> Bool {
    traits == other.traits && weight == other.weight && color == other.color && link == other.link
  }
}

extension [TextSpan] {
  var text: String { count == 1 ? self[0].text : map(\.text).joined() }
}
