#if Markdown
  import CMarkdown
  import SectionalRender

  /// Markdown that cmark-gfm has parsed.
  final class MarkdownDocument {
    /// A block at the top of the document, or an item of a list there.
    struct Unit {
      /// Counted from zero.
      let line: Int
      let isItem: Bool
      /// For an item of a numbered list, the number that it shows.
      let number: Int?
      /// For fenced code, how many lines it holds.
      let codeLineCount: Int?
      /// Whether it holds a tag, which may stay open and so bear on all that follows.
      let hasHTML: Bool
    }

    private typealias Node = OpaquePointer

    /// Registering them is not safe on several threads at once.
    private static let extensionNames: [String] = {
      cmark_gfm_core_extensions_ensure_registered()
      return ["table", "strikethrough", "autolink", "tasklist"]
    }()

    private let source: MarkdownSource
    private let parser: OpaquePointer?
    private let root: Node?

    init(_ source: MarkdownSource) {
      self.source = source
      // Raw HTML is passed on, since the reader of HTML decides what of it is safe.
      parser = cmark_parser_new(CMARK_OPT_UNSAFE)
      for name in Self.extensionNames {
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name))
      }
      source.bytes.withUnsafeBytes { [parser] in
        cmark_parser_feed(parser, $0.assumingMemoryBound(to: CChar.self).baseAddress, $0.count)
      }
      root = cmark_parser_finish(parser)
    }

    deinit {
      cmark_node_free(root)
      cmark_parser_free(parser)
    }

    var units: [Unit] {
      let mayHaveHTML = source.bytes.contains(UInt8(ascii: "<"))
      func unit(_ node: Node, number: Int? = nil) -> Unit {
        let isFenced =
          cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK && source.opensFence(atLine: Self.line(of: node))
        return Unit(
          line: Self.line(of: node), isItem: cmark_node_get_type(node) == CMARK_NODE_ITEM, number: number,
          codeLineCount: isFenced ? Self.literal(of: node).utf8.count { $0 == 0x0A } : nil,
          hasHTML: mayHaveHTML && Self.descendants(of: node).contains(where: Self.isOpenEndedHTML))
      }
      return Self.children(of: root).flatMap { node in
        guard cmark_node_get_type(node) == CMARK_NODE_LIST else { return [unit(node)] }
        let start = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? Int(cmark_node_get_list_start(node)) : nil
        return Self.children(of: node).enumerated().map { index, item in unit(item, number: start.map { $0 + index }) }
      }
    }

    /// Has the list that it begins with go on from a number.
    func renumber(from number: Int) { cmark_node_set_list_start(cmark_node_first_child(root), Int32(clamping: number)) }

    func html() throws(ProseFormat.Refusal) -> String {
      if source.bytes.contains(UInt8(ascii: "[")) {
        let nodes = Self.descendants(of: root)
        try requireShortLinks(among: nodes)
        correctTasks(among: nodes)
      }
      if source.bytes.contains(UInt8(ascii: "<")) { escapeUnclosedTags() }
      let extensions = cmark_parser_get_syntax_extensions(parser)
      guard let text = cmark_render_html(root, CMARK_OPT_UNSAFE, extensions) else { return "" }
      defer { free(text) }
      return String(cString: text)
    }

    private func requireShortLinks(among nodes: [Node]) throws(ProseFormat.Refusal) {
      var byteCount = 0
      for node in nodes {
        for text in [cmark_node_get_url(node), cmark_node_get_title(node)] {
          byteCount += text.map { String(cString: $0).utf8.count } ?? 0
        }
        guard byteCount <= ProseLimits.linkBytes else { throw .linksTooLong }
      }
    }

    /// A tag that hides its content and is never closed, as in `List<Object>`, would swallow the rest. It shows as text.
    private func escapeUnclosedTags() {
      let tags = Self.descendants(of: root).filter { cmark_node_get_type($0) == CMARK_NODE_HTML_INLINE }
      let names = tags.map {
        String(Self.literal(of: $0).lowercased().dropFirst().prefix { $0 != ">" && !$0.isWhitespace })
      }
      let present = Set(names)
      let unclosed = zip(tags, names).filter { HTMLReader.unread.contains($1) && !present.contains("/" + $1) }
      // A text that talks of such tags may also do so inside a block of HTML, which GitHub's own filter covers.
      if !unclosed.isEmpty { cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("tagfilter")) }
      for (tag, _) in unclosed {
        cmark_node_set_literal(tag, "&lt;" + Self.literal(of: tag).dropFirst().replacing("<", with: "&lt;"))
      }
    }

    /// cmark-gfm ticks a task off if "[x]" stands anywhere on its line.
    private func correctTasks(among nodes: [Node]) {
      for node in nodes
      where cmark_node_get_type(node) == CMARK_NODE_ITEM && cmark_gfm_extensions_get_tasklist_item_checked(node) {
        let box = source[line: Self.line(of: node)].drop { $0 != UInt8(ascii: "[") }.dropFirst().first
        cmark_gfm_extensions_set_tasklist_item_checked(node, box != UInt8(ascii: " "))
      }
    }

    private static func line(of node: Node) -> Int { Int(cmark_node_get_start_line(node)) - 1 }

    private static func literal(of node: Node) -> String {
      cmark_node_get_literal(node).map { String(cString: $0) } ?? ""
    }

    private static func isOpenEndedHTML(_ node: Node) -> Bool {
      let type = cmark_node_get_type(node)
      return type == CMARK_NODE_HTML_BLOCK
        || (type == CMARK_NODE_HTML_INLINE && !["<br>", "<br/>", "<br />"].contains(literal(of: node)))
    }

    private static func children(of node: Node?) -> [Node] {
      cmark_node_first_child(node).map { Array(sequence(first: $0) { cmark_node_next($0) }) } ?? []
    }

    /// With the node itself.
    private static func descendants(of node: Node?) -> [Node] {
      let iterator = cmark_iter_new(node)
      defer { cmark_iter_free(iterator) }
      var nodes: [Node] = []
      while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
        if event == CMARK_EVENT_ENTER, let found = cmark_iter_get_node(iterator) { nodes.append(found) }
      }
      return nodes
    }
  }
#endif
