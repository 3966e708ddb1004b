import SectionalCore

final class TextNode: ContentNode {
  private let paragraph: Paragraph
  private let block: TextBlock
  /// Each link, with the indices of its spans.
  private var links: [(link: TextLink, spans: Range<Int>, part: PartID)] = []

  init(_ block: TextBlock, lastLineInset: Double = 0, context: ContentContext) {
    var font = block.font ?? context.font
    font.weight = block.weight ?? font.weight
    font.file = block.fontFile ?? font.file ?? context.cell.fontFile
    self.block = block
    var paragraph = Paragraph(
      block.text, font: context.resolve(font),
      lineLimit: block.lineLimit.flatMap { $0 > 0 ? $0 : nil }, direction: context.environment.direction)
    paragraph.lastLineInset = lastLineInset
    paragraph.isolates = context.inherited?.isolates[block.text] ?? []
    paragraph.language = context.environment.language
    paragraph.letterSpacing = block.letterSpacing.asDistance.clamped(to: -paragraph.font.size / 5...1000)
    paragraph.hasTabularFigures = block.hasTabularFigures
    if !block.spans.isEmpty { paragraph.spans = Self.resolvedSpans(of: block, in: context) }
    self.paragraph = paragraph
    super.init(context: context)
    for (index, span) in block.spans.enumerated() {
      guard let link = span.link else { continue }
      if let last = links.last, last.link == link, last.spans.upperBound == index {
        links[links.count - 1].spans = last.spans.lowerBound..<index + 1
      } else {
        links.append((link, index..<index + 1, context.nextPart()))
      }
    }
  }

  /// Whether some lines are left out at a width.
  func isCut(atWidth width: Double) -> Bool {
    var longer = paragraph(width: width)
    longer.lineLimit = paragraph.lineLimit.map { min($0, .max - 1) + 1 }
    return context.metrics.size(of: longer).height > context.metrics.size(of: paragraph(width: width)).height
  }

  private static func resolvedSpans(of block: TextBlock, in context: ContentContext) -> [Paragraph.Span] {
    // Blue could vanish on whatever the text's own colour was chosen for, so there a link is underlined instead.
    let ownColor = (block.color ?? context.foreground).flatMap { $0 == .label ? nil : $0 }
    var offset = 0
    return block.spans.map { span in
      defer { offset += span.text.utf8.count }
      let isBareLink = span.link != nil && span.color == nil
      return Paragraph.Span(
        range: offset..<offset + span.text.utf8.count,
        traits: span.traits.union(isBareLink && ownColor != nil ? .underline : []), weight: span.weight,
        color: (isBareLink ? ownColor ?? .blue : span.color).map(context.textColor))
    }
  }

  override var compressibility: Compressibility { .wraps }

  /// Text that is cut has no such width, and neither have addresses or scripts without spaces, which break anywhere.
  override var narrowestWrappedWidth: Double {
    guard paragraph.lineLimit != 1 else { return 0 }
    let words = block.text.unicodeScalars.prefix(1000).split { $0.properties.isWhitespace || $0.value >= 0xE00 }
    guard let longest = words.filter({ $0.count <= 24 }).max(by: { $0.count < $1.count }) else { return 0 }
    var word = paragraph
    (word.text, word.isolates, word.spans) = (String(String.UnicodeScalarView(longest)), [], [])
    return context.roundedUp(context.metrics.size(of: word).width)
  }

  private func paragraph(width: Double) -> Paragraph {
    var wrapped = paragraph
    // Sums of lengths may come out a hair short of what the text asked for.
    wrapped.width = width + 0.001
    return wrapped
  }

  /// Its size before rounding. An empty text is one empty line.
  func exactSize(inWidth width: Double) -> Size { context.metrics.size(of: paragraph(width: width)) }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    guard !block.text.isEmpty else { return CellSize(width: 0, height: 0) }
    let size = context.metrics.size(of: paragraph(width: proposal.width.limit))
    return CellSize(
      width: min(context.roundedUp(size.width), proposal.width.limit), height: context.roundedUp(size.height))
  }

  func run(in frame: Rect) -> TextRun {
    let height = size(fitting: SizeProposal(width: .exactly(frame.width))).height ?? 0
    let position: Double = block.alignment == .leading ? 0 : block.alignment == .center ? 0.5 : 1
    // Like a label, it is centred in a frame that is taller than it.
    let top = context.snapped(frame.offsetBy(dy: max(0, frame.height - height) / 2)).y
    return TextRun(
      paragraph: paragraph(width: frame.width), frame: Rect(x: frame.x, y: top, width: frame.width, height: height),
      alignment: context.isRightToLeft ? 1 - position : position,
      color: context.textColor(block.color ?? context.foreground ?? .label))
  }

  override func findBaseline(in frame: Rect) -> Double? {
    block.text.isEmpty ? nil : run(in: frame).frame.y + context.ascent(of: paragraph.font)
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    if !block.text.isEmpty { list.append(.text(run(in: frame))) }
  }

  override func describe(into nodes: inout [SemanticNode]) {
    guard !block.text.isEmpty else { return }
    var node = SemanticNode(role: .text, frame: frame, ownText: block.text, commands: commands)
    if !links.isEmpty { node.children = linkNodes() }
    nodes.append(node)
  }

  /// One node for each line of each link. The first stands for the link, and the others only take taps.
  private func linkNodes() -> [SemanticNode] {
    // Before it is placed, only which links there are is of interest.
    let frames = commands.isEmpty ? block.spans.map { _ in [frame] } : framesOfSpans()
    return links.flatMap { link, spans, part in
      var lines: [Rect] = []
      for rect in frames[spans].joined() {
        guard let last = lines.last, last.y == rect.y else {
          lines.append(rect)
          continue
        }
        let left = min(last.x, rect.x)
        lines[lines.count - 1] = Rect(x: left, y: last.y, width: max(last.maxX, rect.maxX) - left, height: last.height)
      }
      return lines.enumerated().map { index, rect in
        var node = SemanticNode(role: .link, frame: rect, commands: commands)
        node.attributes.action = link
        node.isEnabled = context.inherited?.isDisabled != true
        guard index == 0 else { return node }
        (node.part, node.attributes.id, node.attributes.label) = (
          part, link.id, block.spans[spans].map(\.text).joined()
        )
        return node
      }
    }
  }

  func frames(ofSpansWhere isWanted: (TextSpan) -> Bool) -> [Rect] {
    guard block.spans.contains(where: isWanted) else { return [] }
    return zip(block.spans, framesOfSpans()).filter { isWanted($0.0) }.flatMap(\.1).joiningNeighbors
  }

  private func framesOfSpans() -> [[Rect]] {
    let (run, grid) = (run(in: frame), context.metrics.grid)
    var frames = [[Rect]](repeating: [], count: block.spans.count)
    for fragment in (context.metrics as? any SpanMetrics)?.fragments(of: run.paragraph) ?? [] {
      let left = run.frame.x + run.alignment * (run.frame.width - fragment.lineWidth)
      frames[fragment.span].append(
        Rect(
          x: left + fragment.extent.lowerBound,
          y: run.frame.y + Double(fragment.line) * (grid?.height ?? paragraph.font.leading),
          width: fragment.extent.upperBound - fragment.extent.lowerBound,
          height: grid?.height ?? paragraph.font.height(ofLines: 1)))
    }
    return frames
  }
}
