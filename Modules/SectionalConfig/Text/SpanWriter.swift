import SectionalPlugins
import SectionalRender

/// Joins marked-up text into spans. As in HTML, spaces collapse, and none is left at the end of a line.
struct SpanWriter {
  private(set) var spans: [TextSpan] = []
  /// The parts that bindings brought, in UTF-8 offsets.
  var isolates: [Range<Int>] { boundRanges == [0..<length] ? [] : boundRanges }
  private var boundRanges: [Range<Int>] = []
  private var length: Int = 0
  /// A space or line breaks, which show only if more text follows.
  private var pending: TextSpan?

  /// - Parameter style: A span whose text is ignored.
  mutating func write(_ text: String, as style: TextSpan, isolates own: [Range<Int>] = []) {
    guard !text.isEmpty else { return }
    if let pending, length > 0 { append(pending.text, as: pending) }
    pending = nil
    boundRanges += own.shifted(by: length)
    append(text, as: style)
  }

  mutating func writeSpace(as style: TextSpan) {
    guard pending == nil else { return }
    pending = style
    pending?.text = " "
  }

  mutating func breakLine() {
    if pending?.text.first != "\n" { pending = TextSpan("") }
    pending?.text += "\n"
  }

  /// Has what follows start on a line of its own.
  mutating func endLine() { if pending?.text.first != "\n" { breakLine() } }

  private mutating func append(_ text: String, as style: TextSpan) {
    length += text.utf8.count
    func look(of span: TextSpan) -> TextSpan {
      TextSpan("", span.traits, weight: span.weight, color: span.color, link: span.link)
    }
    if spans.last.map(look) != look(of: style) { spans.append(look(of: style)) }
    spans[spans.count - 1].text += text
  }
}

extension Element {
  /// Its text as spans, or nil if none of it is marked up.
  var markedUpText: SpanWriter? {
    guard rule.cellKind?.takesSpans == true else { return nil }
    let isHTML = parsed(SpanMarkup.format) == .html
    guard isHTML || children.contains(where: \.rule.isSpan) else { return nil }
    var writer = SpanWriter()
    write(into: &writer, as: TextSpan(""), isHTML: isHTML)
    return writer
  }

  private func write(into writer: inout SpanWriter, as style: TextSpan, isHTML: Bool) {
    if isHTML {
      writer.write(html: text, as: style)
    } else {
      // Text that is one binding has no isolate of its own, but among spans it is only a part.
      let isBound = node.texts.contains { $0.expression != nil }
      writer.write(text, as: style, isolates: isolates[text] ?? (isBound ? [0..<text.utf8.count] : []))
    }
    for child in children where child.rule.isSpan {
      if child.rule === Rule.space { writer.writeSpace(as: style) }
      if child.rule.name == SpanMarkup.lineBreak.name { writer.breakLine() }
      let inner = SpanMarkup.style(inside: child.rule.name, from: style) { child[$0]?.text }
      child.write(into: &writer, as: inner, isHTML: isHTML)
    }
  }
}
