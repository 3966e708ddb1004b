import SectionalCore
import SectionalPlugins

extension DataSourceKind {
  static let xml: DataSourceKind = DataSourceKind(
    "xml", help: "XML or a feed, as its root element.", fileExtensions: ["xml", "rss", "atom", "rdf"]
  ) { input in
    let root = try XMLBytes(input.read(), contentType: input.contentType).parse(path: input.name).root
    var builder = DataBuilder()
    builder.add(root, base: XMLBase(document: input.name), isRoot: true)
    if let excess = builder.excess { throw ValueError(excess) }
    return builder.finish()
  }
}

extension DataBuilder {
  fileprivate mutating func add(_ element: MarkupElement, base outer: XMLBase, isRoot: Bool = false) {
    let base = outer.inside(element)
    var (names, children) = ([String](), [String: [MarkupElement]]())
    let isHTML = element.holdsHTML
    var hasText = isHTML
    for child in element.children {
      if let text = child.text {
        hasText = hasText || !text.isBlank
      } else {
        if children[child.name] == nil { names.append(child.name) }
        children[child.name, default: []].append(child)
      }
    }
    // With the text inside its children, so that a word in bold is not lost.
    var text: DataValue {
      let text =
        isHTML ? element.words.collapsingWhiteSpace : element.descendants.compactMap { $0.text?.value }.joined().trimmed
      return .text(base.resolving(text.readingControlsAsWindows1252, ofElement: element.name))
    }
    guard isRoot || !names.isEmpty || element.attributeCount > 0 else { return add(text) }
    beginElement()
    for attribute in element.attributes {
      add(key: "@" + attribute.name)
      add(.text(base.resolving(attribute.value.readingControlsAsWindows1252, ofAttribute: attribute.name)))
    }
    if hasText {
      add(key: DataObject.textKey)
      add(text)
    }
    if isHTML {
      add(key: DataValue.markupKey)
      add(.text(element.children.map { $0.html(base: base) }.joined()))
    }
    for name in names where excess == nil {
      let occurrences = children[name] ?? []
      add(key: name)
      if occurrences.count > 1 { beginList() }
      for child in occurrences { add(child, base: base) }
      if occurrences.count > 1 { end() }
    }
    end()
  }
}

extension MarkupElement {
  private static let blocks: Set<String> = [
    "p", "div", "br", "li", "dt", "dd", "td", "th", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6",
  ]
  private static let inlines: Set<String> = ["a", "img", "b", "i", "em", "strong", "span", "code"]

  /// Whether its children are the tags of a feed's text. Atom marks those, and RSS has them where a publisher forgot to escape.
  fileprivate var holdsHTML: Bool {
    guard children.contains(where: { $0.text == nil }) else { return self["type"]?.value == "xhtml" }
    return ["xhtml", "html", "text/html"].contains(self["type"]?.value) || name == "content:encoded"
      || (["description", "title"].contains(name)
        && children.contains { Self.blocks.contains($0.name) || Self.inlines.contains($0.name) })
  }

  /// It as HTML, with no prefixes, and with its links resolved.
  fileprivate func html(base outer: XMLBase) -> String {
    func escaped(_ text: String) -> String {
      text.replacing("&", with: "&amp;").replacing("<", with: "&lt;").replacing("\"", with: "&quot;")
    }
    if let text { return escaped(text.value) }
    let (base, tag) = (outer.inside(self), name.split(separator: ":").last ?? "")
    let written = attributes.map { " \($0.name)=\"\(escaped(base.resolving($0.value, ofAttribute: $0.name)))\"" }
    return "<\(tag)\(written.joined())>" + children.map { $0.html(base: base) }.joined()
      + (tag == "br" ? "" : "</\(tag)>")
  }

  /// Its text, with spaces around paragraphs so that their words do not run together.
  fileprivate var words: String {
    text?.value ?? children.map { Self.blocks.contains($0.name) ? " \($0.words) " : $0.words }.joined()
  }
}

extension DataValue {
  /// The key of the HTML of an element whose children are the tags of a feed's text.
  fileprivate static let markupKey: String = "#html"

  var elementMarkup: DataValue? { isElement ? self[Self.markupKey] : nil }
}
