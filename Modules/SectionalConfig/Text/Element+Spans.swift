import SectionalPlugins
import SectionalProse
import SectionalRender

extension Element {
  /// How its text is read, unless that is plain.
  var proseFormat: ProseFormat? {
    guard rule.cellKind?.takesSpans == true else { return nil }
    var format: ProseFormat? =
      switch parsed(SpanMarkup.format) {
      case .html: .html
      case .markdown: .markdown
      case .plain, nil: nil
      }
    format?.base = textBase
    return format
  }

  /// Its text as spans, or nil if none of it is marked up.
  var markedUpText: SpanWriter? {
    guard rule.cellKind?.takesSpans == true, children.contains(where: \.rule.isSpan) else { return nil }
    var writer = SpanWriter()
    write(into: &writer, as: TextSpan(""), format: proseFormat)
    return writer
  }

  /// Among spans, HTML and Markdown can be only spans themselves.
  private func write(into writer: inout SpanWriter, as style: TextSpan, format: ProseFormat?) {
    if let format {
      if text.utf8.first ?? .max <= 0x20 { writer.writeSpace(as: style) }
      for span in ProseDocument(text, format: format).blocks.flattened {
        let own = TextSpan(
          "", span.traits.union(style.traits), weight: span.weight ?? style.weight, color: span.color ?? style.color,
          link: span.link ?? style.link)
        writer.write(span.text, as: own)
      }
      if text.utf8.last ?? .max <= 0x20 { writer.writeSpace(as: style) }
    } else {
      // Text that is one binding has no isolate of its own, but among spans it is only a part.
      let isBound = node.texts.contains { $0.expression != nil }
      writer.write(text, as: style, isolates: isolates[text] ?? (isBound ? [0..<text.utf8.count] : []))
    }
    for child in children where child.rule.isSpan {
      if child.rule === Rule.space { writer.writeSpace(as: style) }
      if child.rule.name == SpanMarkup.lineBreak.name { writer.breakLine() }
      let inner = SpanMarkup.style(inside: child.rule.name, from: style) { child[$0]?.text }
      child.write(into: &writer, as: inner, format: format)
    }
  }
}
