import SectionalCore

// Which node shows a text. Most texts are one short paragraph, and take the plainest.
extension TextBlock {
  /// From this many bytes, plain text is set line by line.
  private static let leastLengthToSplit: Int = 2000

  func makeWholeNode(in context: ContentContext) -> ContentNode {
    if format != nil, !isCut {
      let document = document(in: context)
      guard !isSelectable, let spans = document.soleParagraph else {
        return ProseNode(document, like: self, context: context)
      }
      return TextNode(showing(spans), context: context)
    }
    guard format != nil || isSelectable || text.utf8.count >= Self.leastLengthToSplit else {
      return TextNode(self, context: context)
    }
    let own = asParagraph(in: context)
    if text.utf8.count >= Self.leastLengthToSplit, !isCut, spans.isEmpty, context.inherited?.isolates.isEmpty != false {
      return ProseNode(document(in: context), like: self, context: context)
    }
    guard isSelectable else { return TextNode(own, context: context) }
    return ProseNode(
      ProseDocument(spans: own.spans.isEmpty ? [TextSpan(own.text)] : own.spans), like: own, context: context)
  }

  /// Itself, with any blocks as the lines of one paragraph.
  func asParagraph(in context: ContentContext) -> TextBlock {
    guard format != nil else { return self }
    // All of a paragraph is shaped, so a window leaves out what lies far past the last line that shows.
    var room = context.cell.prose?.isLazy == true ? 1000 * min(lineLimit ?? 100, 100) : DataValue.greatestTextLength
    let shown = document(in: context).blocks.prefix { block in
      defer { room -= block.texts.joined().reduce(0) { $0 + $1.text.utf8.count } }
      return room > 0
    }
    return showing(Array(shown).flattened)
  }

  private func document(in context: ContentContext) -> ProseDocument {
    let format = format ?? .plain
    let document = context.cell.prose?.document(for: text, format: format) ?? ProseDocument(text, format: format)
    if let refusal = document.refusal {
      let verb = refusal.showsSource ? "is shown as it is written" : "cannot be shown"
      context.cell.problem = Diagnostic(
        refusal.showsSource ? .warning : .error, "the \(format.name) \(verb): \(refusal.reason)")
    }
    return document
  }
}

extension ProseDocument {
  /// Its spans, if it is one paragraph that needs nothing drawn beside its letters.
  fileprivate var soleParagraph: [TextSpan]? {
    guard blocks.count == 1, blocks[0].containers.isEmpty, case .paragraph(let spans) = blocks[0].content else {
      return nil
    }
    return spans.contains { $0.traits.contains(.monospaced) } ? nil : spans
  }
}
