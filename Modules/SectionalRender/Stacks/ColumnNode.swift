import SectionalCore

final class ColumnNode: StackNode {
  /// Whether it stands in for a row, whose growing children then take the whole width.
  private let replacesRow: Bool

  init(
    _ contents: [any CellContent], spacing: Double, alignment: ContentAlignment, justification: StackJustification,
    replacesRow: Bool = false, context: ContentContext
  ) {
    self.replacesRow = replacesRow
    super.init(
      .vertical, contents, spacing: spacing, alignment: alignment, justification: justification, context: context)
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    let width = width(fitting: proposal.width, takesAll: fillsWidth)
    let heights = naturalHeights(forWidth: width ?? proposal.width.limit, container: .infinity)
    return CellSize(width: width, height: heights.reduce(gaps(between: children.count), +))
  }

  override func frames(in frame: Rect) -> [Rect] {
    let heights = heights(in: frame.size)
    return zip(children, zip(offsets(of: heights, in: frame.height), heights)).map { child, slot in
      let proposal = SizeProposal(width: extent(of: child, in: frame.width), height: .exactly(slot.1))
      let width = child.size(fitting: proposal).width ?? frame.width
      let x = frame.x + (position(of: child) ?? 0) * (frame.width - width)
      return Rect(x: x, y: frame.y + slot.0, width: width, height: slot.1)
    }
  }

  private func fillsWidth(_ child: ContentNode) -> Bool {
    replacesRow && (child.growth(along: .horizontal) > 0 || child.hasRelativeLength(along: .horizontal))
  }

  private func position(of child: ContentNode) -> Double? {
    // In a row, a child's own alignment was meant for the other axis.
    (replacesRow ? alignment : child.boxStyle?.alignment ?? alignment).position(along: .horizontal)
  }

  private func extent(of child: ContentNode, in width: Double) -> SizeProposal.Extent {
    guard fillsWidth(child), width.isFinite else {
      return child.extent(in: width, position: position(of: child), along: .horizontal)
    }
    return .exactly(width.clamped(to: child.flexItem(along: .horizontal, in: width).limits))
  }

  private func naturalHeights(forWidth width: Double, container: Double) -> [Double] {
    children.map { child in
      let height = child.extent(in: container, position: 0, along: .vertical)
      var proposal = SizeProposal(width: extent(of: child, in: width))
      if height.exact != nil { proposal.height = height }
      return child.size(fitting: proposal).height ?? max(0, child.flexItem(along: .vertical, in: container).length)
    }
  }

  private func heights(in size: Size) -> [Double] {
    let room = size.height - gaps(between: children.count)
    var heights = naturalHeights(forWidth: size.width, container: .infinity)
    // A column that hugs its children has no room to share, and no height to take a percentage of.
    guard abs(room - heights.reduce(0, +)) > 1e-6 else { return heights }
    if children.contains(where: { $0.hasRelativeLength(along: .vertical) }) {
      heights = naturalHeights(forWidth: size.width, container: size.height)
    }
    heights = grow(children[...], from: heights, toFill: room, container: size.height)
    return heights.reduce(0, +) > room + 1e-6 ? shrink(heights, toFit: room) : heights
  }

  /// Takes missing room from the children that are elastic, in proportion to their heights.
  private func shrink(_ heights: [Double], toFit room: Double) -> [Double] {
    let items = zip(children, heights).map { child, height in
      guard child.isElastic(along: .vertical) else { return FlexItem(base: height) }
      let least = child.flexItem(along: .vertical, in: .infinity).length.clamped(to: 0...height)
      return FlexItem(base: height, limits: least...height, factor: height)
    }
    return items.lengths(filling: room)
  }
}
