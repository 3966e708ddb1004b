import SectionalCore

/// Content that leaves all of a row to its neighbours if they need it, and is not drawn once too little of it would show.
package struct Expendable: CellContent {
  private let content: any CellContent
  private let gap: Double

  /// - Parameters:
  ///   - content: What gives way.
  ///   - gap: The space before it, which goes when it does.
  package init(_ content: any CellContent, gapBefore gap: Double) {
    self.content = content
    self.gap = gap
  }

  package func makeNode(in context: ContentContext) -> ContentNode {
    ExpendableNode(content.makeNode(in: context), gap: gap, context: context)
  }
}

final class ExpendableNode: ContentNode {
  /// The width of about two letters and an ellipsis.
  private static let leastWidth: Double = 32

  private let gap: Double
  private var isDropped: Bool = false
  private var content: ContentNode { children[0] }

  init(_ content: ContentNode, gap: Double, context: ContentContext) {
    self.gap = gap
    super.init(context: context, children: [content])
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    var size = content.size(fitting: SizeProposal(width: proposal.width.reduced(by: gap), height: proposal.height))
    size.width = size.width.map { min($0 + gap, proposal.width.limit) }
    return size
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    let natural = content.size(fitting: SizeProposal()).width ?? 0
    isDropped = frame.width - gap < min(natural, context.scaled(Self.leastWidth)) - 1e-6
    if !isDropped { content.place(in: frame.inset(by: context.physical(Insets(leading: gap))), into: &list) }
  }

  override func describe(into nodes: inout [SemanticNode]) { if !isDropped { content.describe(into: &nodes) } }
}
