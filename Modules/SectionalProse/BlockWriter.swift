import SectionalCore
import SectionalRender

/// Gathers words, images and the edges of elements into blocks.
struct BlockWriter {
  private static let tabWidth: Int = 4

  private(set) var blocks: [ProseBlock] = []
  /// The level of the heading that is being written, if one is.
  var headingLevel: Int?
  /// Whether white space is kept, and each line is code.
  private(set) var isInCode: Bool = false

  private var containers: [ProseBlock.Container] = []
  private var words: SpanWriter = SpanWriter()
  private var images: [ProseImage] = []
  /// Whether nothing with a margin has come between the last block and the next.
  private var continues: Bool = false
  /// The characters so far in the line of code.
  private var column: Int = 0

  // MARK: Content

  mutating func write(_ text: String, as style: TextSpan) {
    guard !isInCode else { return write(code: text, as: style) }
    if text.utf8.first ?? .max <= 0x20 { words.writeSpace(as: style) }
    guard case let collapsed = text.collapsingWhiteSpace, !collapsed.isEmpty else { return }
    if !images.isEmpty { endBlock() }
    words.write(collapsed, as: style)
    if text.utf8.last ?? .max <= 0x20 { words.writeSpace(as: style) }
  }

  private mutating func write(code text: String, as given: TextSpan) {
    var style = given
    style.traits.insert(.monospaced)
    for (number, line) in text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false).enumerated() {
      if number > 0 { breakLine() }
      for (count, bytes) in line.split(separator: 0x09, omittingEmptySubsequences: false).enumerated() {
        let padding = count > 0 ? Self.tabWidth - 1 - column % Self.tabWidth : 0
        let tab = count > 0 ? "\t" + String(repeating: ProseBlock.tabPadding, count: padding) : ""
        let piece = tab + String(decoding: bytes.filter { $0 != 0x0D }, as: UTF8.self)
        words.write(piece, as: style)
        column += piece.unicodeScalars.count
      }
    }
  }

  mutating func breakLine() {
    if isInCode {
      add(.code(words.spans))
      continues = true
    } else if images.isEmpty {
      words.breakLine()
    } else {
      endBlock()
    }
  }

  mutating func write(_ image: ProseImage) {
    if !words.spans.isEmpty { endBlock() }
    images.append(image)
  }

  /// Adds a rule or a table.
  mutating func write(whole content: ProseBlock.Content) {
    endBlock()
    add(content)
  }

  // MARK: Edges

  /// Ends the block that is being written, if it holds anything.
  ///
  /// - Parameter withMargin: False if what follows only begins a new line.
  mutating func endBlock(withMargin: Bool = true) {
    if isInCode {
      if !words.spans.isEmpty { breakLine() }
      return
    }
    if !images.isEmpty {
      continues = false
      add(.images(images))
    } else if !words.spans.isEmpty {
      add(headingLevel.map { .heading(level: $0, words.spans) } ?? .paragraph(words.spans))
      continues = true
    }
    words = SpanWriter()
    if withMargin { continues = false }
  }

  mutating func setCode(_ isCode: Bool) {
    endBlock()
    isInCode = isCode
    continues = false
  }

  mutating func open(_ kind: ProseBlock.Container.Kind) throws(ProseFormat.Refusal) {
    endBlock()
    guard containers.count < ProseLimits.depth else { throw .tooDeep }
    containers.append(ProseBlock.Container(kind))
  }

  mutating func closeContainer() {
    endBlock()
    // An empty item still shows its marker.
    if let last = containers.last, last.isOpening, case .item = last.kind { add(.paragraph([])) }
    _ = containers.popLast()
  }

  /// Makes a task of the list item that has just begun. Returns false if none has.
  mutating func markTask(isDone: Bool) -> Bool {
    guard let last = containers.last, last.isOpening, case .item = last.kind, words.spans.isEmpty else { return false }
    containers[containers.count - 1].kind = .item(.task(isDone: isDone))
    return true
  }

  private mutating func add(_ content: ProseBlock.Content) {
    var block = ProseBlock(content, in: containers, continues: continues)
    // What shares a quote or an item runs one way, so that its bar and its indent stay on one side.
    let shared = containers.first?.isOpening == false ? blocks.last?.direction : nil
    block.direction = shared ?? block.directionOfFirstLetter
    blocks.append(block)
    for index in containers.indices where containers[index].isOpening { containers[index].isOpening = false }
    words = SpanWriter()
    images = []
    column = 0
  }
}
