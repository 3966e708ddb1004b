#if XML
  import CLibXML2
  import SectionalCore
  import SectionalPlugins

  /// A node of a document that libxml2 has parsed. It is valid only while that document is.
  struct HTMLNode {
    private let pointer: xmlNodePtr
    /// An element's name, in lower case. Nil for any other node.
    let name: String?

    private init?(_ pointer: xmlNodePtr?) {
      guard let pointer else { return nil }
      self.pointer = pointer
      name = pointer.pointee.type == XML_ELEMENT_NODE ? pointer.pointee.name.map { String(cString: $0) } : nil
    }

    /// Parses a piece of HTML, however broken, and lends its first node.
    static func parsing<Value, Failure>(_ html: String, _ read: (HTMLNode?) throws(Failure) -> Value) throws(Failure)
      -> Value
    {
      let options = [
        HTML_PARSE_RECOVER, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_NONET, HTML_PARSE_IGNORE_ENC,
      ]
      // Tags that are never closed nest deeply, and without "huge" the text after the 256th would be lost.
      let flags = options.reduce(Int32(XML_PARSE_HUGE.rawValue)) { $0 | Int32($1.rawValue) }
      let source = "<body>" + withKnownReferences(html)
      let document = htmlReadMemory(source, Int32(clamping: source.utf8.count), nil, "UTF-8", flags)
      defer { xmlFreeDoc(document) }
      return try read(HTMLNode(document?.pointee.children))
    }

    /// libxml2 knows only the named references of HTML 4, and only with their semicolons.
    private static func withKnownReferences(_ html: String) -> String {
      let pieces = html.utf8.split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)
      guard pieces.count > 1 else { return html }
      var result = Array(pieces[0])
      for piece in pieces.dropFirst() {
        let name = piece.prefix(32).prefix { ($0 | 0x20) &- 0x61 < 26 || $0 &- 0x30 < 10 }
        let (text, rest) = (String(decoding: name, as: UTF8.self), piece[name.endIndex...])
        let known = name.isEmpty ? nil : htmlEntityLookup(text)?.pointee.value
        if rest.first == UInt8(ascii: ";") {
          // The two angle brackets are other characters now.
          if known == nil || text == "lang" || text == "rang",
            let numeric = CharacterReferenceTable.numericForms[text[...]]
          {
            result += numeric.utf8
            result += rest.dropFirst()
            continue
          }
        } else if let known, known < 256, text != "apos", rest.first != UInt8(ascii: "=") {
          result += "&\(text);".utf8
          result += rest
          continue
        }
        result.append(UInt8(ascii: "&"))
        result += piece
      }
      return String(decoding: result, as: UTF8.self)
    }

    var firstChild: HTMLNode? { HTMLNode(pointer.pointee.children) }
    var next: HTMLNode? { HTMLNode(pointer.pointee.next) }
    var children: [HTMLNode] { firstChild.map { Array(sequence(first: $0, next: \.next)) } ?? [] }

    /// The text of a text node.
    var text: String? {
      guard pointer.pointee.type == XML_TEXT_NODE else { return nil }
      return pointer.pointee.content.map { String(cString: $0).readingControlsAsWindows1252 }
    }

    subscript(attribute: String) -> String? {
      guard pointer.pointee.properties != nil, xmlHasProp(pointer, attribute) != nil else { return nil }
      guard let value = xmlGetProp(pointer, attribute) else { return "" }
      defer { free(value) }
      return String(cString: value)
    }

    /// The declarations of its `style`, in lower case and with no spaces.
    var declarations: [Substring] {
      self["style"]?.lowercased().filter { !$0.isWhitespace }.replacing("!important", with: "").split(separator: ";")
        ?? []
    }

    /// Whether any element inside it has one of some names.
    func contains(anyOf names: Set<String>) -> Bool {
      var waiting = [firstChild].compactMap(\.self)
      while let node = waiting.popLast() {
        if node.name.map(names.contains) == true { return true }
        waiting += [node.next, node.name == nil ? nil : node.firstChild].compactMap(\.self)
      }
      return false
    }
  }
#endif
