import SectionalPlugins
import SectionalRender

#if XML
  import CLibXML2

  extension TextBlock {
    /// Creates text from HTML. Its words, line breaks, inline styles and links are kept, and all else is dropped.
    public init(html: String) {
      var writer = SpanWriter()
      writer.write(html: html, as: TextSpan(""))
      self.init(spans: writer.spans)
    }
  }

  extension SpanWriter {
    private static let unread: Set<String> = [
      "script", "style", "head", "title", "template", "noscript", "iframe", "object", "svg", "select", "textarea",
    ]
    private static let blocks: Set<String> = [
      "p", "div", "li", "ul", "ol", "dt", "dd", "tr", "table", "hr", "pre", "blockquote", "figure", "figcaption",
      "section", "article", "header", "footer", "h1", "h2", "h3", "h4", "h5", "h6",
    ]
    private static let synonyms: [String: String] = [
      "strong": "b", "h1": "b", "h2": "b", "h3": "b", "h4": "b", "h5": "b", "h6": "b", "th": "b", "em": "i",
      "cite": "i",
      "ins": "u", "del": "s", "strike": "s", "tt": "code", "kbd": "code", "pre": "code",
    ]

    /// An element that has been entered.
    private struct OpenElement {
      let style: TextSpan
      var keepsLines: Bool = false
      var isBlock: Bool = false
      var nextChild: xmlNodePtr?
    }

    mutating func write(html: String, as style: TextSpan) {
      guard !html.isEmpty else { return }
      let options = [
        HTML_PARSE_RECOVER, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_NONET, HTML_PARSE_IGNORE_ENC,
      ]
      // Tags that are never closed nest deeply, and without "huge" the text after the 256th would be lost.
      let flags = options.reduce(Int32(XML_PARSE_HUGE.rawValue)) { $0 | Int32($1.rawValue) }
      let source = "<body>" + html
      let document = htmlReadMemory(source, Int32(clamping: source.utf8.count), nil, "UTF-8", flags)
      defer { xmlFreeDoc(document) }
      var open = [OpenElement(style: style, nextChild: document?.pointee.children)]
      while let parent = open.last {
        guard let node = parent.nextChild else {
          if open.removeLast().isBlock { endLine() }
          continue
        }
        open[open.count - 1].nextChild = node.pointee.next
        if node.pointee.type == XML_TEXT_NODE, let content = node.pointee.content {
          write(words: String(cString: content), as: parent.style, keepsLines: parent.keepsLines)
        } else if node.pointee.type == XML_ELEMENT_NODE, let element = enter(node, from: parent) {
          open.append(element)
        }
      }
    }

    /// Nil for an element whose content is dropped.
    private mutating func enter(_ node: xmlNodePtr, from parent: OpenElement) -> OpenElement? {
      guard let name = node.pointee.name.map({ String(cString: $0) }), !Self.unread.contains(name) else { return nil }
      if name == SpanMarkup.lineBreak.name { breakLine() }
      // A paragraph that opens a list item stays beside its bullet.
      if Self.blocks.contains(name), name == "li" || spans.last?.text.last != "•" { endLine() }
      if name == "li" { write("•", as: TextSpan("")) }
      if ["li", "td", "th"].contains(name) { writeSpace(as: TextSpan("")) }
      var style = SpanMarkup.style(inside: Self.synonyms[name] ?? name, from: parent.style) { attribute in
        guard let value = xmlGetProp(node, attribute.name) else { return nil }
        defer { free(value) }
        return String(cString: value)
      }
      if style.link?.runsCode == true { style.link = nil }
      return OpenElement(
        style: style, keepsLines: parent.keepsLines || name == "pre",
        isBlock: Self.blocks.contains(name), nextChild: node.pointee.children)
    }

    private mutating func write(words text: String, as style: TextSpan, keepsLines: Bool) {
      guard !keepsLines else { return write(text, as: style) }
      if text.utf8.first ?? .max <= 0x20 { writeSpace(as: style) }
      write(text.collapsingWhiteSpace, as: style)
      if text.utf8.last ?? .max <= 0x20 { writeSpace(as: style) }
    }
  }

  extension TextLink {
    /// Whether opening it would run a script. Browsers pass over white space in a scheme.
    fileprivate var runsCode: Bool {
      let start = String(decoding: href.utf8.lazy.filter { $0 > 0x20 }.prefix(12), as: UTF8.self).lowercased()
      return ["javascript:", "vbscript:", "data:"].contains(where: start.hasPrefix)
    }
  }
#else
  extension SpanWriter {
    /// Without libxml2 no screen is read, so there is no HTML either.
    mutating func write(html: String, as style: TextSpan) { write(html, as: style) }
  }
#endif
