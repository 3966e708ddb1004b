import SectionalCore

/// The line of a row, with whatever panels its controls have opened under it.
struct PanelHost: CellContent {
  let line: any CellContent
  let leastLineHeight: Double

  func makeNode(in context: ContentContext) -> ContentNode {
    let outer = context.cell.panels
    defer { context.cell.panels = outer }
    context.cell.panels = []
    let node = line.makeNode(in: context)
    guard let panels = context.cell.panels, !panels.isEmpty else { return node }
    return PanelHostNode(node, panels: panels, leastLineHeight: leastLineHeight)
  }
}

private final class PanelHostNode: ContentNode {
  private let leastLineHeight: Double

  init(_ line: ContentNode, panels: [ContentNode], leastLineHeight: Double) {
    self.leastLineHeight = leastLineHeight
    super.init(context: line.context, children: [line] + panels)
  }

  private func heights(in width: SizeProposal.Extent) -> [Double] {
    [max(leastLineHeight, children[0].size(fitting: SizeProposal(width: width)).height ?? 0)]
      + children.dropFirst().map { $0.size(fitting: SizeProposal(width: .upTo(width.limit))).height ?? 0 }
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    CellSize(
      width: children.compactMap { $0.size(fitting: SizeProposal(width: proposal.width)).width }.max(),
      height: heights(in: proposal.width).reduce(0, +))
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    var top = frame.y
    for (child, height) in zip(children, heights(in: .exactly(frame.width))) {
      let room = Rect(x: frame.x, y: top, width: frame.width, height: height)
      child.draw(alignedIn: room, x: child === children[0] ? nil : 1, y: nil, into: &list)
      top += height
    }
  }

  /// A panel belongs to its control, which describes it.
  override func describe(into nodes: inout [SemanticNode]) { children[0].describe(into: &nodes) }
}
