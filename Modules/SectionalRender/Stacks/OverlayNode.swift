import SectionalCore

final class OverlayNode: ContainerNode {
  private let alignment: ContentAlignment

  init(_ contents: [any CellContent], alignment: ContentAlignment, context: ContentContext) {
    var inner = context
    inner.stackAxis = nil
    self.alignment = alignment
    super.init(context: context, children: contents.map { $0.makeNode(in: inner) })
  }

  private func position(of child: ContentNode, along axis: ScrollAxis) -> Double? {
    let fills =
      child.isElastic(along: axis)
      || (axis == .horizontal && child.boxStyle?.aspectRatio != nil && child.boxStyle?.width == nil)
    return (child.boxStyle?.alignment ?? (fills ? .fill : alignment)).position(along: axis)
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    let width = width(fitting: proposal.width) { $0.hasRelativeLength(along: .horizontal) }
    let heights = children.compactMap { child in
      let extent = child.extent(
        in: width ?? proposal.width.limit, position: position(of: child, along: .horizontal), along: .horizontal)
      return child.size(fitting: SizeProposal(width: extent)).height
    }
    return CellSize(width: width, height: heights.max())
  }

  override func frames(in frame: Rect) -> [Rect] {
    children.map {
      $0.frame(alignedIn: frame, x: position(of: $0, along: .horizontal), y: position(of: $0, along: .vertical))
    }
  }
}
