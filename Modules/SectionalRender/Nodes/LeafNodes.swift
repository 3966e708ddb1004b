import SectionalCore

final class TextNode: ContentNode {
  private let paragraph: Paragraph
  private let block: TextBlock

  init(_ block: TextBlock, context: ContentContext) {
    var font = block.font ?? context.font
    font.weight = block.weight ?? font.weight
    self.block = block
    var paragraph = Paragraph(
      block.text, font: font.resolved(for: context.environment.textSize),
      lineLimit: block.lineLimit.flatMap { $0 > 0 ? $0 : nil }, direction: context.environment.direction)
    paragraph.isolates = context.inherited?.isolates[block.text] ?? []
    paragraph.language = context.environment.language
    self.paragraph = paragraph
    super.init(context: context)
  }

  override func describe(into nodes: inout [SemanticNode]) {
    if !block.text.isEmpty {
      nodes.append(SemanticNode(role: .text, frame: frame, ownText: block.text, commands: commands))
    }
  }

  override var compressibility: Compressibility { .wraps }

  private func paragraph(width: Double) -> Paragraph {
    var wrapped = paragraph
    // Sums of lengths may come out a hair short of what the text asked for.
    wrapped.width = width + 0.001
    return wrapped
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    guard !block.text.isEmpty else { return CellSize(width: 0, height: 0) }
    let size = context.metrics.size(of: paragraph(width: proposal.width.limit))
    return CellSize(
      width: min(context.roundedUp(size.width), proposal.width.limit), height: context.roundedUp(size.height))
  }

  override func findBaseline(in frame: Rect) -> Double? {
    guard !block.text.isEmpty else { return nil }
    let height = size(fitting: SizeProposal(width: .exactly(frame.width))).height ?? 0
    return frame.y + max(0, frame.height - height) / 2 + (context.metrics.grid?.height ?? paragraph.font.ascent)
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    guard !block.text.isEmpty else { return }
    let height = size(fitting: SizeProposal(width: .exactly(frame.width))).height ?? 0
    let position: Double = block.alignment == .leading ? 0 : block.alignment == .center ? 0.5 : 1
    // Like a label, it is centred in a frame that is taller than it.
    let top = context.snapped(frame.offsetBy(dy: max(0, frame.height - height) / 2)).y
    let run = TextRun(
      paragraph: paragraph(width: frame.width), frame: Rect(x: frame.x, y: top, width: frame.width, height: height),
      alignment: context.isRightToLeft ? 1 - position : position,
      color: (block.color ?? context.foreground ?? .label).resolvedForText(context.environment.appearance))
    list.append(.text(run))
  }
}

final class PictureNode: ContentNode {
  private let picture: Picture

  init(_ picture: Picture, context: ContentContext) {
    self.picture = picture
    super.init(context: context)
  }

  override var compressibility: Compressibility { .scales }
  override func isElastic(along axis: ScrollAxis) -> Bool { true }

  override func describe(into nodes: inout [SemanticNode]) {
    nodes.append(SemanticNode(role: .image, frame: frame, commands: commands))
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    let natural = context.metrics.size(ofImage: picture.source) ?? Size(width: 120, height: 90)
    let ratio = natural.width / natural.height
    if let height = proposal.height.exact { return CellSize(width: min(height * ratio, proposal.width.limit)) }
    let width = proposal.width.exact ?? min(natural.width, proposal.width.limit, proposal.height.limit * ratio)
    return CellSize(width: width, height: context.roundedUp(width / ratio))
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    list.append(.image(picture.source, context.snapped(frame), picture.mode))
  }
}

final class DrawingNode: ContentNode {
  private let drawing: any CustomDrawing

  init(_ drawing: any CustomDrawing, context: ContentContext) {
    self.drawing = drawing
    super.init(context: context)
  }

  override func isElastic(along axis: ScrollAxis) -> Bool { size(fitting: SizeProposal())[axis] == nil }
  override func measure(fitting proposal: SizeProposal) -> CellSize { drawing.size(fitting: proposal, in: context) }
  override func draw(in frame: Rect, into list: inout DisplayList) {
    drawing.draw(in: frame, context: context, into: &list)
  }
}
