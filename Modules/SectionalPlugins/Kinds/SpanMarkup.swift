import SectionalRender

/// The elements that may stand inside `<text>`, in a screen and in HTML from data.
package enum SpanMarkup {
  package enum Format: String, CaseIterable, Sendable { case plain, html, markdown }

  package static let format: Attribute<Format> = Attribute(
    "format", .keyword, default: "plain",
    help: "With html or markdown, the text is read into paragraphs, lists, code, tables and images.")
  package static let color: Attribute<ThemeColor?> = Attribute("color", .color, help: "The colour.")
  package static let weight: Attribute<TextWeight?> = Attribute("weight", .keyword, help: "The weight.")
  package static let href: Attribute<String?> = Attribute(
    "href", .text, required: true, help: "The value of the event that a tap sends.")
  package static let id: Attribute<String?> = Attribute("id", .text, help: "The name that scripts know it by.")

  package static let lineBreak: ElementDeclaration = ElementDeclaration("br", help: "A line break.")
  /// Those that hold text, and one another.
  package static let spans: [ElementDeclaration] = [
    ElementDeclaration("b", help: "Bold text.", contents: .text),
    ElementDeclaration("i", help: "Italic text.", contents: .text),
    ElementDeclaration("u", help: "Underlined text.", contents: .text),
    ElementDeclaration("s", help: "Text with a line through it.", contents: .text),
    ElementDeclaration("sup", help: "Smaller text above the line.", contents: .text),
    ElementDeclaration("sub", help: "Smaller text below the line.", contents: .text),
    ElementDeclaration("code", help: "Text in a monospaced font.", contents: .text),
    ElementDeclaration(
      "span", help: "Text of another colour or weight.", attributes: [color, weight], contents: .text),
    ElementDeclaration("a", help: "A link. A tap sends the event link.", attributes: [href, id], contents: .text),
  ]

  /// The look of the text inside an element, given that of the text around it.
  package static func style(inside name: String, from outer: TextSpan, attribute: (AnyAttribute) -> String?) -> TextSpan
  {
    func value<Value>(_ declared: Attribute<Value?>) -> Value? {
      attribute(declared.erased).flatMap { try? declared.erased.parse($0) as? Value }
    }
    var span = outer
    switch name {
    case "b": span.weight = .bold
    case "i": span.traits.insert(.italic)
    case "u": span.traits.insert(.underline)
    case "s": span.traits.insert(.strikethrough)
    case "sup": span.traits = span.traits.subtracting(.lowered).union(.raised)
    case "sub": span.traits = span.traits.subtracting(.raised).union(.lowered)
    case "code": span.traits.insert(.monospaced)
    case "span": (span.color, span.weight) = (value(color) ?? span.color, value(weight) ?? span.weight)
    case "a": span.link = value(href).map { TextLink($0, id: value(id)) }
    default: break
    }
    return span
  }
}
