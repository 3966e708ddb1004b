import SectionalCore
import SectionalRender

/// Joins marked-up text into spans. As in HTML, spaces collapse, and none is left at the end of a line.
package struct SpanWriter {
  package private(set) var spans: [TextSpan] = []
  /// The parts that bindings brought, in UTF-8 offsets.
  package var isolates: [Range<Int>] { boundRanges == [0..<length] ? [] : boundRanges }
  private var boundRanges: [Range<Int>] = []
  private var length: Int = 0
  /// A space or line breaks, which show only if more text follows.
  private var pending: TextSpan?

  package init() {}

  /// - Parameter style: A span whose text is ignored.
  package mutating func write(_ text: String, as style: TextSpan, isolates own: [Range<Int>] = []) {
    guard !text.isEmpty else { return }
    if let pending, length > 0 { append(pending.text, as: pending) }
    pending = nil
    boundRanges += own.shifted(by: length)
    append(text, as: style)
  }

  package mutating func writeSpace(as style: TextSpan) {
    guard pending == nil else { return }
    pending = style
    pending?.text = " "
  }

  package mutating func breakLine() {
    if pending?.text.first != "\n" { pending = TextSpan("") }
    pending?.text += "\n"
  }

  private mutating func append(_ text: String, as style: TextSpan) {
    length += text.utf8.count
    if spans.last?.hasLook(of: style) != true {
      spans.append(style)
      spans[spans.count - 1].text = ""
    }
    spans[spans.count - 1].text += text
  }
}
