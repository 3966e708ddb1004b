import SectionalCore

/// Text that is made of blocks, or is long, or can be selected.
///
/// The document keeps the sizes of its blocks from one node to the next. A node makes the nodes of only those blocks that it
/// measures or draws, so the cost of a frame does not grow with the text.
package final class ProseNode: ContentNode {
  /// Setting a text of this many bytes takes about a third of a frame.
  private static let leastLazyLength: Int = 8000
  /// How many blocks of a lazy text are described before it is drawn.
  static let handfulCount: Int = 20

  package let part: PartID
  package var isSelectable: Bool { template.isSelectable && context.inherited?.isDisabled != true }
  /// Whether it sets only what is near the viewport.
  package let isLazy: Bool

  let document: ProseDocument
  let template: TextBlock
  let style: ProseStyle
  let states: PartStates
  /// What it drew last.
  var drawn: Drawing = Drawing()
  private var blockNodes: [Int: ContentNode] = [:]
  /// The layouts whose images it has measured again.
  private var checkedWidths: Set<Double> = []

  init(_ document: ProseDocument, like template: TextBlock, context: ContentContext) {
    self.document = document
    self.template = template
    style = ProseStyle(of: template, in: context)
    states = PartStates(context.state.attachment)
    part = context.cell.nextPart(of: (context.inherited?.owner ?? "") + "#prose")
    isLazy = context.cell.prose?.isLazy == true && document.text.utf8.count >= Self.leastLazyLength
    context.cell.hasProse = true
    super.init(context: context)
  }

  override var compressibility: Compressibility { .wraps }

  override var narrowestWrappedWidth: Double {
    document.blocks.indices.prefix(Self.handfulCount).map { index in
      if case .paragraph = document.blocks[index].content { node(at: index).narrowestWidth } else { 0 }
    }.max() ?? 0
  }

  override func shiftCommands() {
    super.shiftCommands()
    for index in drawn.indices { blockNodes[index]?.shiftCommands() }
    drawn.wholeText?.shiftCommands()
  }

  // MARK: Blocks

  /// The colour of its text, which its fills and lines are shades of.
  var tint: RGBA { context.textColor(template.color ?? context.foreground ?? .label) }

  /// The fill behind code and a table's header.
  var shade: RGBA { tint.opacity(context.environment.appearance == .dark ? 0.11 : 0.06) }

  /// A name for what belongs to one block, which holds whichever other blocks show.
  func owner(ofBlock index: Int) -> String { "\(part.owner)\(part.ordinal).\(index)" }

  func direction(ofBlock index: Int) -> ReadingDirection {
    document.blocks[index].direction ?? context.environment.direction
  }

  func node(at index: Int) -> ContentNode {
    if let known = blockNodes[index] { return known }
    let block = document.blocks[index]
    var (inner, naming) = (context, SemanticAttributes())
    naming.key = owner(ofBlock: index)
    inner.inherited = InheritedAttributes(naming, inside: context.inherited)
    inner.environment.direction = direction(ofBlock: index)
    let font = style.font(of: block.content)
    let node: ContentNode
    switch block.content {
    case .paragraph(let spans), .heading(_, let spans):
      node = TextNode(text(of: spans, font: font, alignment: template.alignment), context: inner)
    case .code(let spans):
      inner.environment.direction = .leftToRight
      node = TextNode(text(of: spans, font: font), context: inner)
    case .rule: node = ContentNode(context: inner)
    case .images(let images):
      node = ProseImagesNode(images, spacing: style.length(0.4, columns: 1), context: inner) {
        let isBlue = $0.link != nil && (template.color ?? context.foreground) == nil
        let span = TextSpan(
          $0.label, $0.link == nil || isBlue ? .italic : [.italic, .underline], color: isBlue ? .blue : nil)
        return TextNode(text(of: [span], font: font), context: inner)
      }
    case .table(let table):
      let cells = table.cells.map { cell in
        var own = font
        if cell.isHeader { own.weight = .semibold }
        return TextNode(text(of: cell.spans, font: own, alignment: cell.alignment), context: inner)
      }
      node = ProseTableNode(
        table, cells: cells, padding: style.cellPadding, colors: (shade, tint.opacity(0.16)), context: inner)
    }
    blockNodes[index] = node
    return node
  }

  func text(of spans: [TextSpan], font: TextFont, alignment: TextBlock.LineAlignment = .leading) -> TextBlock {
    let isBare = spans.count == 1 && spans[0].hasLook(of: TextSpan(""))
    var text = isBare ? TextBlock(spans[0].text) : TextBlock(spans: spans)
    text.font = font
    text.color = template.color
    text.alignment = alignment
    text.lineLimit = template.lineLimit
    text.letterSpacing = template.letterSpacing
    text.hasTabularFigures = template.hasTabularFigures
    return text
  }

  /// Code and tables may be wider than the room that they have.
  private func size(ofBlock index: Int, in width: Double) -> (size: Size, hasImages: Bool) {
    let block = document.blocks[index]
    let room = width - style.indents(of: block, in: width).reduce(0, +)
    switch (block.content, node(at: index)) {
    case (.rule, _): return (Size(width: room.isFinite ? room : 0, height: context.metrics.grid?.height ?? 1), false)
    case (_, let text as TextNode): return (text.exactSize(inWidth: block.isCode ? .infinity : room), false)
    case (_, let node):
      return (node.size(fitting: SizeProposal(width: .upTo(room))).resolved(or: .zero), node is ProseImagesNode)
    }
  }

  func set(_ indices: some Sequence<Int>, in layout: ProseLayout) {
    layout.set(indices.filter { !layout.entries[$0].isSet }) { size(ofBlock: $0, in: layout.width) }
  }

  func layout(width: Double) -> ProseLayout {
    let layout = document.layout(width: width, style: style)
    guard checkedWidths.insert(width).inserted else { return layout }
    layout.set(layout.imageIndices.sorted()) { size(ofBlock: $0, in: width) }
    if !isLazy {
      set(layout.entries.indices, in: layout)
    } else if layout.followsSetEnd {
      // An estimate for the words that have just come would take a second layout to put right.
      layout.followsSetEnd = false
      set(layout.entries.indices.suffix(3), in: layout)
    }
    return layout
  }

  // MARK: Measuring

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    let limit = proposal.width.limit
    guard !document.blocks.isEmpty, !template.text.isEmpty else { return CellSize(width: 0, height: 0) }
    // Its lines are not known, and a long text fills any width.
    guard !isLazy else {
      return limit.isFinite
        ? CellSize(width: limit, height: context.roundedUp(layout(width: limit).height))
        : CellSize(width: 10_000, height: style.lineHeight)
    }
    let layout = layout(width: limit)
    var widest = proposal.width.exact ?? 0
    for (block, entry) in zip(document.blocks, layout.entries) where widest < limit {
      let around = style.indents(of: block, in: .infinity).reduce(block.isCode ? style.codePadding.horizontal : 0, +)
      widest = max(widest, entry.size.width + around)
    }
    return CellSize(width: min(context.roundedUp(widest), limit), height: context.roundedUp(layout.height))
  }

  override func findBaseline(in frame: Rect) -> Double? {
    guard let first = document.blocks.first, !first.texts.isEmpty else { return nil }
    let layout = layout(width: frame.width)
    return top(of: layout, in: frame) + layout.entries[0].top
      + context.ascent(of: context.resolve(style.font(of: first.content)))
  }

  /// Like a label, it is centred in a frame that is taller than it. A lazy text's frame may only be out of date.
  func top(of layout: ProseLayout, in frame: Rect) -> Double {
    isLazy ? frame.y : frame.y + max(0, frame.height - context.roundedUp(layout.height)) / 2
  }

  /// Sets the blocks near the viewport, once it has been drawn.
  ///
  /// - Parameters:
  ///   - near: The stretch of the cell's height to set.
  ///   - view: The stretch that is in view.
  /// - Returns: How far that has moved what is in view down its cell. Nil if nothing was left to set.
  package func set(near: ClosedRange<Double>, holding view: ClosedRange<Double>) -> Double? {
    guard isLazy else { return nil }
    let layout = layout(width: frame.width)
    let inView = layout.indices(touching: view.lowerBound - frame.y...view.upperBound - frame.y)
    // The reader goes by a block that they have seen. Failing that, they have come from above or from below.
    let held =
      inView.first { layout.entries[$0].isSet } ?? (frame.y + layout.height <= view.upperBound ? nil : inView.first)
    var position: Double { frame.y >= view.lowerBound ? 0 : held.map { layout.entries[$0].top } ?? layout.height }
    let before = position
    var shift: Double?
    while case let offset = (shift ?? 0) - frame.y,
      case let wanted = layout.indices(touching: near.lowerBound + offset...near.upperBound + offset),
      wanted.contains(where: { !layout.entries[$0].isSet })
    {
      set(wanted, in: layout)
      shift = position - before
    }
    return shift
  }

  override func draw(in frame: Rect, into list: inout DisplayList) { drawBlocks(in: frame, into: &list) }

  override func describe(into nodes: inout [SemanticNode]) { describeBlocks(into: &nodes) }
}

extension ContentNode {
  /// The texts of blocks in it, in reading order.
  package var proseNodes: [ProseNode] { (self as? ProseNode).map { [$0] } ?? children.flatMap(\.proseNodes) }
}
