import SectionalCore

// Among spans, words and spaces become nodes too, so that all keep their order.
extension Compiler {
  /// Whether siblings are inside a span, or have one among them.
  func areMarkedUp(_ elements: some Sequence<MarkupElement>, in context: Context) -> Bool {
    func isSpan(_ name: String) -> Bool { context.body.locals[name].map { grammar.rules[$0].isSpan } ?? false }
    return (context.isDirect && context.body.locals[Part.onTap.rawValue] == nil)
      || elements.contains { element in
        guard element.text == nil else { return false }
        return isSpan(element.name)
          || (grammar.controls[element.name] != nil && element.descendants.contains { isSpan($0.name) })
      }
  }

  func span(_ rule: Rule, holding text: Setting? = nil, at place: SourcePlace) -> Node {
    var draft = NodeDraft(rule: rule, place: place, ordinal: -1)
    if let text { draft.content.add(text: text) }
    return draft.finished()
  }
}
