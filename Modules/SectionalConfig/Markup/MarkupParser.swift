#if XML
  import CLibXML2
  import SectionalCore

  /// Reads one file into a `Markup`, through libxml2's SAX2 interface.
  ///
  /// It is a struct that libxml2 reaches through a pointer, since a class would check every access to a property.
  struct MarkupParser {
    private var nodes: [Markup.Node] = []
    private var attributes: [Markup.Attribute] = []
    private var bytes: [UInt8] = []
    private var names: [String] = []
    private var nameIndices: [String: Int32] = [:]
    /// How many more elements the screen may write out.
    private let allowance: Int
    private let path: String
    private let purpose: MarkupPurpose
    private let file: InputFile
    /// Only data has entities beyond the five that XML predefines.
    private let entities: EntityTable?
    private var context: xmlParserCtxtPtr?
    private var open: [Int] = []
    /// libxml2 interns names, so their addresses serve as keys.
    private var namesByAddress: [UnsafePointer<xmlChar>?: Int32] = [:]
    /// Whether nothing but white space has come since the latest tag.
    private var textIsBlank: Bool = true
    /// Whether white space has been passed over since the latest node began.
    private var passedSpace: Bool = false
    /// Where the latest tag ended, and so where any text after it starts.
    private var afterTag: TextPosition = TextPosition(line: 1, column: 1)
    private var failure: Diagnostic?
    /// Whether bytes could not be decoded, which libxml2 then takes for the end of the file.
    private var isUndecodable: Bool = false

    private init(_ file: InputFile, path: String, purpose: MarkupPurpose, allowance: Int) {
      self.purpose = purpose
      self.file = file
      self.path = path
      self.allowance = allowance
      entities = purpose == .data ? EntityTable(fileSize: file.expectedSize) : nil
      // Room that stays unused is never touched, and so costs nothing.
      bytes.reserveCapacity(file.expectedSize)
      nodes.reserveCapacity(file.expectedSize / 32)
      attributes.reserveCapacity(file.expectedSize / 12)
    }

    /// Parses a file. A `charset` overrides the encoding that the file declares.
    static func parse(
      _ file: InputFile, path: String, as purpose: MarkupPurpose = .screen, charset: String? = nil,
      allowance: Int = Limits.writtenElements
    ) throws(ScreenError)
      -> Markup
    {
      var parser = MarkupParser(file, path: path, purpose: purpose, allowance: allowance)
      withUnsafeMutablePointer(to: &parser) { run($0, charset: charset) }
      if let failure = file.failure { throw failure }
      guard !file.isBlank else {
        throw ScreenError(
          "the file is empty" + parser.advice("; a screen starts as <screen version=\"1\"></screen>"),
          at: SourcePlace(path: path))
      }
      if let failure = parser.failure { throw ScreenError([failure]) }
      return Markup(
        path: path, names: parser.names, nodes: parser.nodes, attributes: parser.attributes, bytes: parser.bytes)
    }

    private static let initialization: Void = xmlInitParser()

    private static func run(_ parser: UnsafeMutablePointer<MarkupParser>, charset: String?) {
      initialization
      let read: xmlInputReadCallback = { parser, buffer, count in
        MarkupParser.from(parser)?.pointee.read(into: UnsafeMutableRawBufferPointer(start: buffer, count: Int(count)))
          ?? 0
      }
      var handler = handler
      guard
        let context = xmlCreateIOParserCtxt(
          &handler, parser, read, nil, parser, XML_CHAR_ENCODING_NONE)
      else {
        return parser.pointee.fail("there is not enough memory to read the file")
      }
      defer {
        // libxml2 makes a document of its own for the entities that a DOCTYPE declares.
        xmlFreeDoc(context.pointee.myDoc)
        xmlFreeParserCtxt(context)
      }
      parser.pointee.context = context
      // Replacing entities is safe, because libxml2 sees only those of the entity table, and none of them is external.
      var options = XML_PARSE_NOENT.rawValue | XML_PARSE_NONET.rawValue
      let decoder = charset.flatMap { xmlFindCharEncodingHandler($0) }
      if decoder != nil { options |= XML_PARSE_IGNORE_ENC.rawValue }
      xmlCtxtUseOptions(context, Int32(options))
      // Faults in decoding go to the thread's handler, and by default straight to standard error.
      let outer = (context: __xmlStructuredErrorContext().pointee, handler: __xmlStructuredError().pointee)
      xmlSetStructuredErrorFunc(parser) { parser, _ in MarkupParser.from(parser)?.pointee.isUndecodable = true }
      defer { xmlSetStructuredErrorFunc(outer.context, outer.handler) }
      if let decoder { xmlSwitchToEncoding(context, decoder) }
      xmlParseDocument(context)
      if context.pointee.wellFormed == 0 { parser.pointee.fail("the file is not well-formed XML") }
    }

    private static var handler: xmlSAXHandler {
      var handler = xmlSAXHandler()
      handler.initialized = XML_SAX2_MAGIC
      handler.startElementNs = { parser, name, prefix, uri, _, _, count, _, attributes in
        MarkupParser.from(parser)?.pointee.start(name, prefix: prefix, fields: attributes, count: Int(count))
      }
      handler.endElementNs = { parser, _, _, _ in MarkupParser.from(parser)?.pointee.end() }
      handler.characters = { parser, text, length in
        MarkupParser.from(parser)?.pointee.add(UnsafeBufferPointer(start: text, count: Int(length)))
      }
      handler.cdataBlock = handler.characters
      handler.ignorableWhitespace = handler.characters
      handler.internalSubset = { parser, name, _, _ in
        MarkupParser.from(parser)?.pointee.takeDoctype(named: name.map { String(cString: $0) } ?? "")
      }
      handler.entityDecl = { parser, name, type, _, _, text in
        MarkupParser.from(parser)?.pointee.declareEntity(name, type: xmlEntityType(UInt32(type)), text: text)
      }
      handler.getEntity = { parser, name in MarkupParser.from(parser)?.pointee.entity(named: name) }
      handler.getParameterEntity = { parser, _ in MarkupParser.from(parser)?.pointee.entities?.blankParameter }
      handler.serror = { parser, error in
        guard let error = error?.pointee, error.level != XML_ERR_WARNING else { return }
        guard let parser = MarkupParser.from(parser) else { return }
        // Names in data are read as they are written, so a prefix needs no namespace.
        if parser.pointee.purpose == .data, error.domain == XML_FROM_NAMESPACE.rawValue { return }
        let message = parser.pointee.explain(error)
        parser.pointee.fail(message, line: error.line, column: error.int2, stops: false)
      }
      return handler
    }

    private static func from(_ pointer: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<MarkupParser>? {
      pointer?.assumingMemoryBound(to: MarkupParser.self)
    }

    // MARK: Events

    private mutating func read(into buffer: UnsafeMutableRawBufferPointer) -> Int32 {
      // libxml2 compares each attribute of a tag with all before it, and shows none until the tag ends. Its table has
      // five entries for each, and doubles as it grows.
      if sectional_attribute_table_size(context) > 20 * Limits.attributes { fail(Self.attributesMessage, stops: false) }
      return failure == nil ? Int32(file.read(into: buffer)) : 0
    }

    private mutating func takeDoctype(named name: String) {
      if name.lowercased() == "html" {
        fail(htmlMessage)
      } else if purpose == .screen {
        fail("a DOCTYPE is not allowed in a screen; remove it")
      }
    }

    private mutating func declareEntity(
      _ name: UnsafePointer<xmlChar>?, type: xmlEntityType, text: UnsafePointer<xmlChar>?
    ) {
      guard entities?.declare(name, type: type, text: text) != true else { return }
      fail("entities that name a file, or hold tags or other entities, are not read; write their text in place")
    }

    private mutating func entity(named name: UnsafePointer<xmlChar>?) -> xmlEntityPtr? {
      guard let entities, let name else { return nil }
      guard let entity = entities.use(name) else {
        fail("entities expand to more text than the limit of \(entities.limit) bytes", stops: false)
        return nil
      }
      return entity
    }

    private mutating func start(
      _ name: UnsafePointer<xmlChar>?, prefix: UnsafePointer<xmlChar>?,
      fields allFields: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?,
      count: Int
    ) {
      guard failure == nil, let input = context?.pointee.input?.pointee, let end = input.cur, let base = input.base
      else { return }
      endText()
      var tag = StartTag(
        endOf: UnsafeBufferPointer(start: base, count: end - base),
        at: TextPosition(line: input.line, column: input.col), firstValue: count > 0 ? allFields?[3] : nil)
      let first = Int32(attributes.count)
      var node = Markup.Node(
        name: intern(name, prefix: prefix), line: tag.position.line, column: tag.position.column,
        firstAttribute: first, attributeEnd: first)
      if open.isEmpty, names[Int(node.name)].lowercased() == "html" {
        return fail(htmlMessage, line: node.line, column: node.column)
      }
      guard open.count < Limits.nesting else {
        return fail(
          "elements are nested more than \(Limits.nesting) deep, which is the limit", line: node.line,
          column: node.column)
      }
      guard count <= Limits.attributes, nodes.count < allowance else {
        let tooMany = "the \(purpose) writes out more elements than the limit of \(Limits.writtenElements)"
        return fail(count > Limits.attributes ? Self.attributesMessage : tooMany, line: node.line, column: node.column)
      }
      for index in 0..<count {
        guard let fields = allFields?.advanced(by: 5 * index), let value = fields[3], let valueEnd = fields[4] else {
          continue
        }
        tag.passAttribute(valueEnd: valueEnd)
        if let uri = fields[2], purpose == .screen, String(cString: uri) == "http://www.w3.org/2001/XMLSchema-instance"
        {
          continue
        }
        let name = intern(fields[0], prefix: fields[1])
        let text = UnsafeBufferPointer(start: value, count: valueEnd - value)
        // A comment in SQL ends with its line. Without the break it would swallow the rest of the query.
        if !tag.isOneLine, purpose == .screen, names[Int(name)] == "query", names[Int(node.name)] == "data" {
          bytes += tag.restoringLineBreaks(in: text)
        } else {
          bytes.append(contentsOf: text)
        }
        endAttribute(named: name, at: tag.position)
      }
      node.attributeEnd = Int32(attributes.count)
      node.followsSpace = passedSpace
      passedSpace = false
      open.append(nodes.count)
      nodes.append(node)
      afterTag = TextPosition(line: input.line, column: input.col + 1)
    }

    private mutating func end() {
      guard failure == nil else { return }
      endText()
      if let node = open.popLast() { nodes[node].end = Int32(nodes.count) }
      if let input = context?.pointee.input?.pointee { afterTag = TextPosition(line: input.line, column: input.col) }
    }

    private mutating func add(_ text: UnsafeBufferPointer<UInt8>) {
      guard failure == nil else { return }
      if purpose == .data { textIsBlank = false }
      if textIsBlank {
        let blank = text.prefix { $0 <= 0x20 }.count
        if let start = text.baseAddress { afterTag.advance(from: start, to: start + blank) }
        if blank > 0 { passedSpace = true }
        guard blank < text.count else { return }
        textIsBlank = false
      }
      bytes.append(contentsOf: text)
    }

    private mutating func endText() {
      guard !textIsBlank else { return }
      textIsBlank = true
      let (index, at) = (Int32(attributes.count), afterTag)
      endAttribute(named: Markup.none, at: at)
      nodes.append(
        Markup.Node(
          name: Markup.none, line: at.line, column: at.column, firstAttribute: index, attributeEnd: index + 1,
          end: Int32(nodes.count + 1), followsSpace: passedSpace))
      passedSpace = false
    }

    /// Makes an attribute of the bytes that were added since the last one.
    private mutating func endAttribute(named name: Int32, at position: TextPosition) {
      attributes.append(
        Markup.Attribute(name: name, end: Int32(bytes.count), line: position.line, column: position.column))
    }

    private mutating func intern(_ name: String) -> Int32 {
      if let index = nameIndices[name] { return index }
      nameIndices[name] = Int32(names.count)
      names.append(name)
      return Int32(names.count - 1)
    }

    private mutating func intern(_ name: UnsafePointer<xmlChar>?, prefix: UnsafePointer<xmlChar>?) -> Int32 {
      if prefix == nil, let known = namesByAddress[name] { return known }
      let interned = intern(Self.spelling(of: name, prefix: prefix))
      if prefix == nil { namesByAddress[name] = interned }
      return interned
    }

    private static func spelling(of name: UnsafePointer<xmlChar>?, prefix: UnsafePointer<xmlChar>?) -> String {
      [prefix, name].compactMap { $0.map { String(cString: $0) } }.joined(separator: ":")
    }

    // MARK: Failures

    private func advice(_ forScreens: String) -> String { purpose == .screen ? forScreens : "" }

    private var htmlMessage: String {
      "this is an HTML page, not \(purpose == .screen ? "a screen" : "XML data")"
        + advice("; a screen starts with <screen>")
    }

    private static var attributesMessage: String {
      "an element has more attributes than the limit of \(Limits.attributes)"
    }

    private static var encodingMessage: String {
      "the file is not in the encoding that it declares; save it as UTF-8, and declare encoding=\"UTF-8\""
    }

    /// Keeps the first fault, since those after it mostly follow from it.
    private mutating func fail(_ message: String, line: Int32? = nil, column: Int32 = 1, stops: Bool = true) {
      let place = SourcePlace(
        path: path, line: max(1, Int(line ?? context?.pointee.input?.pointee.line ?? 1)), column: max(1, Int(column)))
      if failure == nil { failure = Diagnostic(.error, isUndecodable ? Self.encodingMessage : message, at: place) }
      if stops, let context { xmlStopParser(context) }
    }

    private func explain(_ error: xmlError) -> String {
      let message = error.message.map { String(cString: $0).split(separator: "\n").first.map(String.init) ?? "" } ?? ""
      let isTranscoding = sectional_is_transcoding(error.ctxt?.assumingMemoryBound(to: xmlParserCtxt.self)) != 0
      switch xmlParserErrors(UInt32(truncatingIfNeeded: error.code)) {
      case XML_ERR_NAME_REQUIRED where message.hasPrefix("xmlParseEntityRef"), XML_ERR_ENTITYREF_SEMICOL_MISSING:
        return "a bare '&' is not allowed in XML; write '&amp;'"
      case XML_ERR_NAME_REQUIRED where message.hasPrefix("StartTag"):
        return "a bare '<' is not allowed in XML; write '&lt;'"
      case XML_ERR_ATTRIBUTE_NOT_FINISHED where message.hasSuffix("too long"):
        return "the text is longer than the limit of \(Limits.textLength) bytes"
      case XML_ERR_LT_IN_ATTRIBUTE:
        return "a bare '<' is not allowed in XML; write '&lt;', or close the value before it with a straight quote"
      case XML_ERR_SPACE_REQUIRED where message.hasPrefix("attributes"), XML_ERR_ATTRIBUTE_NOT_FINISHED:
        return "write attributes as name=\"value\", in straight quotes and with spaces between them"
      case XML_ERR_UNDECLARED_ENTITY:
        return
          "XML has no '&\(error.str1.map { String(cString: $0) } ?? "");'; type the character itself, or its number as in '&#160;'"
      case XML_ERR_ATTRIBUTE_NOT_STARTED:
        return "an attribute's value must stand in straight quotes, as in name=\"value\"; curly quotes do not count"
      case XML_ERR_RESERVED_XML_NAME:
        return
          "the <?xml … ?> declaration must be the very first thing in the file; remove the blank lines or spaces before it"
      case XML_ERR_DOCUMENT_EMPTY:
        return "this is not XML" + advice("; a screen starts with <screen>")
      case XML_ERR_INVALID_ENCODING where isTranscoding || message.hasPrefix("Document labelled"),
        XML_ERR_SPACE_REQUIRED where isTranscoding && message.hasPrefix("Blank needed"):
        return Self.encodingMessage
      case XML_ERR_UNSUPPORTED_ENCODING:
        return
          "there is no encoding '\(error.str1.map { String(cString: $0) } ?? "")'; name one such as UTF-8 or windows-1252"
      case XML_ERR_INVALID_CHAR where message.hasPrefix("Char 0x0 "):
        return "the file holds a zero byte, as UTF-16 does; save it as UTF-8"
      case XML_ERR_INVALID_CHAR where error.int1 < 0x20 && message.hasSuffix("value \(error.int1)"):
        return "XML cannot hold this control character; remove it"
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
    static func parse(
      _ file: InputFile, path: String, as purpose: MarkupPurpose = .screen, charset: String? = nil, allowance: Int = 0
    )
      throws(ScreenError) -> Markup
    {
      throw ScreenError("this build cannot read XML; build with the package trait 'XML'", at: SourcePlace(path: path))
    }
  }
#endif
