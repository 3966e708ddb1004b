#if XML
  import SectionalCore
  import SectionalData
  import SectionalPlugins
  import SectionalRender

  /// Reads HTML into blocks. It keeps what a reader would see of a document with no style sheet, and drops all else.
  struct HTMLReader {
    /// An element that has been entered.
    private struct OpenElement {
      enum Ending { case nothing, line, block, heading, code, container, quotation }

      let style: TextSpan
      var ending: Ending = .nothing
      var numbering: ListNumbering?
      /// The index of the innermost open list or item, which may be this element.
      var listPart: Int?
      var isItem: Bool = false
      /// For an item, the index of its list.
      var list: Int?
      var nextChild: HTMLNode?
    }

    static let unread: Set<String> = [
      "script", "style", "head", "title", "template", "noscript", "iframe", "object", "svg", "select", "textarea",
    ]
    /// The elements that begin a line, and those that also have a margin.
    private static let lines: Set<String> = [
      "div", "section", "article", "aside", "main", "nav", "header", "footer", "address", "center", "form", "fieldset",
      "legend", "hgroup", "summary", "dt", "tr", "td", "th", "caption",
    ]
    private static let blocks: Set<String> = ["p", "ul", "menu", "dl", "figure", "figcaption", "details", "table"]
    private static let synonyms: [String: String] = [
      "strong": "b", "dt": "b", "summary": "b", "em": "i", "cite": "i", "dfn": "i", "var": "i", "address": "i",
      "ins": "u",
      "del": "s", "strike": "s", "tt": "code", "kbd": "code", "samp": "code",
    ]
    /// The declarations of a `style` attribute that mean what an element does.
    private static let styles: [Substring: String] = [
      "font-weight:bold": "b", "font-weight:600": "b", "font-weight:700": "b", "font-style:italic": "i",
      "text-decoration:underline": "u", "text-decoration:line-through": "s", "vertical-align:super": "sup",
      "vertical-align:sub": "sub",
    ]
    /// A table that holds any of these lays out a page, and its cells are read one after another.
    private static let signsOfLayout: Set<String> = [
      "table", "pre", "ul", "ol", "blockquote", "h1", "h2", "h3", "h4", "hr",
    ]

    private let base: String?
    private var writer: BlockWriter = BlockWriter()
    private var open: [OpenElement]
    private var cellCount: Int = 0

    private init(base: String?, open: [OpenElement]) {
      self.base = base
      self.open = open
    }

    /// - Parameters:
    ///   - html: The text.
    ///   - base: The URL that links and images are relative to.
    static func blocks(of html: String, base: String?) throws(ProseFormat.Refusal) -> [ProseBlock] {
      try HTMLNode.parsing(HTMLSource.cleaned(html)) { (first) throws(ProseFormat.Refusal) in
        try blocks(from: first, as: TextSpan(""), base: base)
      }
    }

    /// It keeps its own stack, since unclosed tags nest without limit.
    private static func blocks(from first: HTMLNode?, as style: TextSpan, base: String?) throws(ProseFormat.Refusal)
      -> [ProseBlock]
    {
      var reader = HTMLReader(base: base, open: [OpenElement(style: style, ending: .block, nextChild: first)])
      while let parent = reader.open.last {
        guard let node = parent.nextChild else {
          reader.leave(reader.open.removeLast())
          continue
        }
        reader.open[reader.open.count - 1].nextChild = node.next
        if let text = node.text {
          reader.writer.write(text, as: parent.style)
        } else if let name = node.name, !isHidden(node, named: name) {
          try reader.enter(node, named: name, from: parent.style)
        }
      }
      return reader.writer.blocks
    }

    private static func isHidden(_ node: HTMLNode, named name: String) -> Bool {
      unread.contains(name) || node["hidden"] != nil || (name == "dialog" && node["open"] == nil)
        || node.declarations.contains { ["display:none", "visibility:hidden", "opacity:0"].contains($0) }
    }

    // MARK: Elements

    private mutating func enter(_ node: HTMLNode, named name: String, from outer: TextSpan) throws(ProseFormat.Refusal)
    {
      var element = OpenElement(style: style(inside: node, named: name, from: outer), nextChild: node.firstChild)
      element.listPart = ["ul", "ol", "menu", "li"].contains(name) ? open.count : open.last?.listPart
      switch name {
      case "br": writer.breakLine()
      case "img": write(image: node, as: outer)
      case "input" where node["type"]?.lowercased() == "checkbox":
        let marker = ProseBlock.Marker.task(isDone: node["checked"] != nil)
        if !writer.markTask(isDone: node["checked"] != nil) { writer.write(marker.text, as: outer) }
      case "q":
        writer.write("“", as: element.style)
        element.ending = .quotation
      case _ where writer.isInCode:
        if Self.lines.contains(name) || Self.blocks.contains(name) { element.ending = .line }
      case "hr": writer.write(whole: .rule)
      case "pre":
        writer.setCode(true)
        element.ending = .code
        // A line break just after the tag is only for the source's sake.
        if let first = element.nextChild, let text = first.text, text.first?.isNewline == true {
          writer.write(String(text.dropFirst()), as: element.style)
          element.nextChild = first.next
        }
      case "h1", "h2", "h3", "h4", "h5", "h6":
        writer.endBlock()
        writer.headingLevel = Int(name.dropFirst())
        element.ending = .heading
      case "blockquote", "dd":
        try writer.open(name == "dd" ? .indent : .quote)
        element.ending = .container
        element.listPart = nil
      case "li":
        let list = endOpenItem()
        try writer.open(.item(list.flatMap { open[$0].numbering?.takeMarker(for: node) } ?? .bullet))
        element.ending = .container
        element.isItem = true
        element.list = list
      case "ol":
        element.numbering = ListNumbering(node)
        element.ending = .block
      case "table" where try write(table: node, as: outer): return
      default: element.ending = Self.lines.contains(name) ? .line : Self.blocks.contains(name) ? .block : .nothing
      }
      if element.ending == .line || element.ending == .block { writer.endBlock(withMargin: element.ending == .block) }
      open.append(element)
    }

    private mutating func leave(_ element: OpenElement) {
      switch element.ending {
      case .nothing: break
      case .line, .block: writer.endBlock(withMargin: element.ending == .block)
      case .heading:
        writer.endBlock()
        writer.headingLevel = nil
      case .code: writer.setCode(false)
      case .container: writer.closeContainer()
      case .quotation: writer.write("”", as: element.style)
      }
    }

    /// An item ends the one before it, also where an unclosed tag has made libxml2 nest them. Returns their list's index.
    private mutating func endOpenItem() -> Int? {
      guard let index = open.last?.listPart else { return nil }
      guard open[index].isItem else { return index }
      if open[index].ending == .container { writer.closeContainer() }
      open[index].ending = .nothing
      return open[index].list
    }

    private func style(inside node: HTMLNode, named name: String, from outer: TextSpan) -> TextSpan {
      var style = ([Self.synonyms[name] ?? name] + node.declarations.compactMap { Self.styles[$0] }).reduce(outer) {
        SpanMarkup.style(inside: $1, from: $0) { node[$0.name] }
      }
      guard name == "a", let href = style.link?.href else { return style }
      style.link?.href = resolved(href)
      if href.isUnsafeLink || style.link?.href.isUnsafeLink == true { style.link = nil }
      return style
    }

    private func resolved(_ reference: String) -> String {
      let own = reference.trimmed
      guard let base, !own.prefix(while: { !"/?#".contains($0) }).contains(":") else { return own }
      return own.resolved(against: base)
    }

    private mutating func write(image node: HTMLNode, as style: TextSpan) {
      func length(_ name: String) -> Double? {
        node[name].flatMap { UInt16($0.replacing("px", with: "")) }.map(Double.init)
      }
      let label = (node["alt"] ?? "").collapsingWhiteSpace
      // Sites send an emoji as a picture, and count their readers with pictures of one pixel.
      guard label.count != 1 || label.utf8.count < 3, !writer.isInCode else { return writer.write(label, as: style) }
      guard length("width") ?? 2 > 1, length("height") ?? 2 > 1 else { return }
      let url = resolved(node["src"] ?? "")
      // With nothing to show, it need not part the words around it.
      guard url.isURL || !label.isEmpty else { return }
      writer.write(
        ProseImage(url: url, label: label, width: length("width"), height: length("height"), link: style.link))
    }

    // MARK: Tables

    /// Returns false for a table that only lays out a page.
    private mutating func write(table: HTMLNode, as style: TextSpan) throws(ProseFormat.Refusal) -> Bool {
      guard !table.contains(anyOf: Self.signsOfLayout) else { return false }
      func shown(in parent: HTMLNode) -> [HTMLNode] {
        parent.children.filter { node in
          node.name.map { !Self.isHidden(node, named: $0) } ?? (node.text?.trimmed.isEmpty == false)
        }
      }
      let parts = shown(in: table).flatMap { ["thead", "tbody", "tfoot"].contains($0.name) ? shown(in: $0) : [$0] }
      let rows = parts.filter { $0.name == "tr" }.map(shown(in:))
      // Whatever stands outside the cells would be lost.
      guard parts.allSatisfy({ ["tr", "caption", "colgroup", "col"].contains($0.name) }),
        rows.joined().allSatisfy({ $0.name == "td" || $0.name == "th" }),
        table.contains(anyOf: ["th"]) || (rows.contains { $0.count > 1 } && !table.contains(anyOf: ["img"]))
      else { return false }

      var (cells, widest): ([[ProseTable.Cell]], Int) = ([], 0)
      // For each column, how many more rows a cell above reaches into.
      var reaches = [Int](repeating: 0, count: ProseLimits.columns)
      for row in rows {
        var own: [ProseTable.Cell] = []
        for node in row {
          while own.count < reaches.count, reaches[own.count] > 0 { own.append(ProseTable.Cell()) }
          let span = (node["colspan"].flatMap { Int($0) } ?? 1).clamped(to: 1...max(1, ProseLimits.columns - own.count))
          guard own.count < ProseLimits.columns else { throw .tableTooLarge }
          for column in own.count..<own.count + span {
            reaches[column] = max(1, node["rowspan"].flatMap { Int($0) } ?? 1)
          }
          own += [try cell(node, as: style)] + repeatElement(ProseTable.Cell(), count: span - 1)
        }
        reaches = reaches.map { max(0, $0 - 1) }
        widest = max(widest, own.count)
        cells.append(own)
        guard widest * cells.count <= ProseLimits.cells else { throw .tableTooLarge }
      }
      cellCount += widest * cells.count
      guard cellCount <= ProseLimits.totalCells else { throw .tooManyCells }
      for caption in parts where caption.name == "caption" {
        writer.write(whole: .paragraph(try Self.blocks(from: caption.firstChild, as: style, base: base).flattened))
      }
      writer.write(whole: .table(ProseTable(rows: cells)))
      return true
    }

    private func cell(_ node: HTMLNode, as style: TextSpan) throws(ProseFormat.Refusal) -> ProseTable.Cell {
      let blocks = try Self.blocks(
        from: node.firstChild, as: self.style(inside: node, named: "td", from: style), base: base)
      let side =
        node.declarations.first { $0.hasPrefix("text-align:") }.map { String($0.dropFirst(11)) } ?? node["align"]
      // A cell holds only text, so a picture in it is described.
      let described = blocks.map { block in
        guard case .images(let images) = block.content else { return block }
        return ProseBlock(.paragraph(images.map { TextSpan($0.label, .italic, link: $0.link) }))
      }
      return ProseTable.Cell(
        described.flattened, alignment: side == "center" ? .center : side == "right" ? .trailing : .leading,
        isHeader: node.name == "th")
    }
  }

  extension String {
    /// Whether opening it would run a script or read a local file. Browsers pass over white space in a scheme.
    fileprivate var isUnsafeLink: Bool {
      let start = String(decoding: utf8.lazy.filter { $0 > 0x20 }.prefix(12), as: UTF8.self).lowercased()
      return ["javascript:", "vbscript:", "data:", "file:"].contains { start.utf8.starts(with: $0.utf8) }
    }
  }
#endif
