#if XML
  import CLibXML2
  import SectionalCore

  /// Appends one file to a `Markup`, through libxml2's SAX2 interface.
  final class MarkupParser {
    private var markup: Markup = Markup()
    private let path: String
    private var context: xmlParserCtxtPtr?
    private var open: [Int] = []
    /// libxml2 interns names, so their addresses serve as keys.
    private var recentNames: [(address: UnsafePointer<xmlChar>?, index: Int32)] = Array(repeating: (nil, 0), count: 256)
    /// The text being gathered, which may come in several pieces.
    private var textStart: Int?
    private var textIsBlank: Bool = true
    /// Where the latest tag ended, and so where any text after it starts.
    private var afterTag: Position = Position(line: 1, column: 1)
    private var failure: Diagnostic?

    private struct Position {
      var line: Int32
      var column: Int32

      mutating func advance(from start: UnsafePointer<UInt8>, to end: UnsafePointer<UInt8>) {
        for byte in UnsafeBufferPointer(start: start, count: end - start) {
          if byte == 0x0A { (line, column) = (line + 1, 1) } else if byte & 0xC0 != 0x80 { column += 1 }
        }
      }
    }

    private init(path: String) { self.path = path }

    /// Returns the index of the file's root element.
    static func parse(_ data: [UInt8], path: String, into markup: inout Markup) throws(ScreenError) -> Int {
      guard !data.allSatisfy({ $0 <= 0x20 || [0xEF, 0xBB, 0xBF, 0xFE, 0xFF].contains($0) }) else {
        throw ScreenError(
          "the file is empty; a screen starts as <screen version=\"1\"></screen>", at: SourcePlace(path: path))
      }
      let (parser, root) = (MarkupParser(path: path), markup.nodes.count)
      markup.files.append(Markup.File(path: path, firstNode: root, firstAttribute: markup.attributes.count))
      markup.bytes.reserveCapacity(markup.bytes.count + data.count)
      markup.nodes.reserveCapacity(root + data.count / 40)
      markup.attributes.reserveCapacity(markup.attributes.count + data.count / 16)
      swap(&parser.markup, &markup)
      parser.run(data)
      swap(&parser.markup, &markup)
      if let failure = parser.failure { throw ScreenError([failure]) }
      return root
    }

    private static let initialization: Void = xmlInitParser()

    private func run(_ data: [UInt8]) {
      Self.initialization
      data.withUnsafeBytes { buffer in
        guard
          let context = xmlCreateMemoryParserCtxt(
            buffer.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(buffer.count))
        else {
          return fail("there is not enough memory to read the file")
        }
        defer { xmlFreeParserCtxt(context) }
        self.context = context
        // With no entity callbacks, replacing entities can bring in nothing but the five that XML predefines.
        xmlCtxtUseOptions(context, Int32(XML_PARSE_NOENT.rawValue | XML_PARSE_NONET.rawValue))
        context.pointee.sax.pointee = Self.handler
        context.pointee.userData = Unmanaged.passUnretained(self).toOpaque()
        xmlParseDocument(context)
        if context.pointee.wellFormed == 0 { fail("the file is not well-formed XML") }
      }
    }

    private static var handler: xmlSAXHandler {
      var handler = xmlSAXHandler()
      handler.initialized = XML_SAX2_MAGIC
      handler.startElementNs = { parser, name, prefix, uri, _, _, count, _, attributes in
        MarkupParser.from(parser)?.start(name, prefix: prefix, attributes: attributes, count: Int(count))
      }
      handler.endElementNs = { parser, _, _, _ in MarkupParser.from(parser)?.end() }
      handler.characters = { parser, text, length in
        MarkupParser.from(parser)?.add(UnsafeBufferPointer(start: text, count: Int(length)))
      }
      handler.cdataBlock = handler.characters
      handler.ignorableWhitespace = handler.characters
      handler.internalSubset = { parser, name, _, _ in
        let isHTML = name.map { String(cString: $0).lowercased() } == "html"
        MarkupParser.from(parser)?.fail(
          isHTML ? MarkupParser.htmlMessage : "a DOCTYPE is not allowed in a screen; remove it", column: 1)
      }
      handler.serror = { parser, error in
        guard let error = error?.pointee, error.level != XML_ERR_WARNING else { return }
        MarkupParser.from(parser)?.fail(MarkupParser.explain(error), line: error.line, column: error.int2, stops: false)
      }
      return handler
    }

    private static func from(_ pointer: UnsafeMutableRawPointer?) -> MarkupParser? {
      pointer.map { Unmanaged<MarkupParser>.fromOpaque($0).takeUnretainedValue() }
    }

    // MARK: Events

    private func start(
      _ name: UnsafePointer<xmlChar>?, prefix: UnsafePointer<xmlChar>?,
      attributes: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?,
      count: Int
    ) {
      guard failure == nil, let input = context?.pointee.input?.pointee, let end = input.cur, let base = input.base
      else { return }
      endText()
      var cursor = end - 1
      while cursor > base, cursor.pointee != UInt8(ascii: "<") { cursor -= 1 }
      var position = Self.position(
        of: cursor, end: end, base: base, endPosition: Position(line: input.line, column: input.col))
      let first = Int32(markup.attributes.count)
      var node = Markup.Node(
        name: intern(name, prefix: prefix), line: position.line, column: position.column, firstAttribute: first,
        attributeEnd: first)
      if open.isEmpty, markup.names[Int(node.name)].lowercased() == "html" {
        return fail(Self.htmlMessage, line: node.line, column: node.column)
      }
      guard open.count < Limits.nesting else {
        return fail(
          "elements are nested more than \(Limits.nesting) deep, which is the limit", line: node.line,
          column: node.column)
      }
      for index in 0..<count {
        guard let fields = attributes?.advanced(by: 5 * index), let value = fields[3], let valueEnd = fields[4] else {
          continue
        }
        if let uri = fields[2], String(cString: uri) == "http://www.w3.org/2001/XMLSchema-instance" { continue }
        let name = intern(fields[0], prefix: fields[1])
        // A value that needed no decoding still lies in the input, just after its name, the equals sign and a quote.
        var own = position
        if value > cursor, value < end {
          position.advance(from: cursor, to: value)
          cursor = value
          own = Position(
            line: position.line, column: max(1, position.column - Int32(markup.names[Int(name)].utf8.count) - 2))
        }
        let length = valueEnd - value
        markup.attributes.append(
          Markup.Attribute(
            name: name, start: Int32(markup.bytes.count), length: Int32(length), line: own.line, column: own.column))
        markup.bytes.append(contentsOf: UnsafeBufferPointer(start: value, count: length))
      }
      node.attributeEnd = Int32(markup.attributes.count)
      open.append(markup.nodes.count)
      markup.nodes.append(node)
      afterTag = Position(line: input.line, column: input.col + 1)
    }

    /// libxml2 knows only where a tag ends.
    private static func position(
      of start: UnsafePointer<UInt8>, end: UnsafePointer<UInt8>, base: UnsafePointer<UInt8>, endPosition: Position
    ) -> Position {
      var (newlines, characters): (Int32, Int32) = (0, 0)
      for byte in UnsafeBufferPointer(start: start, count: end - start) {
        newlines &+= byte == 0x0A ? 1 : 0
        characters &+= byte & 0xC0 != 0x80 ? 1 : 0
      }
      guard newlines > 0 else {
        return Position(line: endPosition.line, column: max(1, endPosition.column - characters))
      }
      var (lineStart, position) = (start, Position(line: endPosition.line - newlines, column: 1))
      while lineStart > base, lineStart[-1] != 0x0A { lineStart -= 1 }
      position.advance(from: lineStart, to: start)
      return position
    }

    private func end() {
      guard failure == nil else { return }
      endText()
      if let node = open.popLast() { markup.nodes[node].end = Int32(markup.nodes.count) }
      if let input = context?.pointee.input?.pointee { afterTag = Position(line: input.line, column: input.col) }
    }

    private func add(_ text: UnsafeBufferPointer<UInt8>) {
      guard failure == nil else { return }
      if textIsBlank {
        let blank = text.prefix { $0 <= 0x20 }.count
        if let start = text.baseAddress { afterTag.advance(from: start, to: start + blank) }
        guard blank < text.count else { return }
        (textIsBlank, textStart) = (false, markup.bytes.count)
      }
      markup.bytes.append(contentsOf: text)
    }

    private func endText() {
      guard let start = textStart else { return }
      (textStart, textIsBlank) = (nil, true)
      let (index, at) = (Int32(markup.attributes.count), afterTag)
      markup.attributes.append(
        Markup.Attribute(
          name: Markup.none, start: Int32(start), length: Int32(markup.bytes.count - start), line: at.line,
          column: at.column))
      markup.nodes.append(
        Markup.Node(
          name: Markup.none, line: at.line, column: at.column, firstAttribute: index, attributeEnd: index + 1,
          end: Int32(markup.nodes.count + 1)))
    }

    private func intern(_ name: UnsafePointer<xmlChar>?, prefix: UnsafePointer<xmlChar>?) -> Int32 {
      guard let name else { return markup.intern("") }
      if let prefix { return markup.intern("\(String(cString: prefix)):\(String(cString: name))") }
      let slot = Int(UInt(bitPattern: name) & 0xFF)
      if recentNames[slot].address != name { recentNames[slot] = (name, markup.intern(String(cString: name))) }
      return recentNames[slot].index
    }

    // MARK: Failures

    private static var htmlMessage: String { "this is an HTML page, not a screen; a screen starts with <screen>" }

    /// Keeps the first fault, since those after it mostly follow from it.
    private func fail(_ message: String, line: Int32? = nil, column: Int32 = 1, stops: Bool = true) {
      let place = SourcePlace(
        path: path, line: max(1, Int(line ?? context?.pointee.input?.pointee.line ?? 1)), column: max(1, Int(column)))
      if failure == nil { failure = Diagnostic(.error, message, at: place) }
      if stops, let context { xmlStopParser(context) }
    }

    private static func explain(_ error: xmlError) -> String {
      let message = error.message.map { String(cString: $0).split(separator: "\n").first.map(String.init) ?? "" } ?? ""
      switch xmlParserErrors(UInt32(truncatingIfNeeded: error.code)) {
      case XML_ERR_NAME_REQUIRED where message.hasPrefix("xmlParseEntityRef"), XML_ERR_ENTITYREF_SEMICOL_MISSING:
        return "a bare '&' is not allowed in XML; write '&amp;'"
      case XML_ERR_NAME_REQUIRED where message.hasPrefix("StartTag"), XML_ERR_LT_IN_ATTRIBUTE:
        return "a bare '<' is not allowed in XML; write '&lt;'"
      case XML_ERR_UNDECLARED_ENTITY:
        return
          "XML has no '&\(error.str1.map { String(cString: $0) } ?? "");'; type the character itself, or its number as in '&#160;'"
      case XML_ERR_ATTRIBUTE_NOT_STARTED:
        return "an attribute's value must stand in straight quotes, as in name=\"value\"; curly quotes do not count"
      case XML_ERR_RESERVED_XML_NAME:
        return
          "the <?xml … ?> declaration must be the very first thing in the file; remove the blank lines or spaces before it"
      case XML_ERR_DOCUMENT_EMPTY:
        return "this is not XML; a screen starts with <screen>"
      case XML_ERR_INVALID_CHAR where message.hasPrefix("Input is not proper UTF-8"), XML_ERR_INVALID_ENCODING:
        return
          "the file is not UTF-8; save it as UTF-8, or begin it with <?xml version=\"1.0\" encoding=\"windows-1252\"?>"
      default:
        return "malformed XML: \(message)"
      }
    }
  }
#else
  import SectionalCore

  enum MarkupParser {
    static func parse(_ data: [UInt8], path: String, into markup: inout Markup) throws(ScreenError) -> Int {
      throw ScreenError("this build cannot read XML; build with the package trait 'XML'", at: SourcePlace(path: path))
    }
  }
#endif
