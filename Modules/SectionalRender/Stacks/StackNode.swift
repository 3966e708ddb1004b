import SectionalCore

/// Content that is nothing but an arrangement of its children.
class ContainerNode: ContentNode {
  /// The children's frames, as from left to right.
  func frames(in frame: Rect) -> [Rect] { [] }

  /// The width of children that stand above or over one another: that of the widest, or all if one takes all.
  final func width(fitting extent: SizeProposal.Extent, takesAll: (ContentNode) -> Bool) -> Double? {
    if let width = extent.exact { return width }
    if extent.limit.isFinite, children.contains(where: takesAll) { return extent.limit }
    let widths = children.compactMap { child in
      guard child.hasRelativeLength(along: .horizontal) else {
        return child.size(fitting: SizeProposal(width: extent)).width
      }
      // It is measured again at its percentage, so offering it this width too would double the work at each level.
      return child.size(fitting: SizeProposal()).width.map { min($0, extent.limit) }
    }
    return widths.max()
  }

  /// The index of the child whose baseline is this node's, if that child has one.
  func baselineChild(in frame: Rect) -> Int { 0 }

  final override func draw(in frame: Rect, into list: inout DisplayList) {
    for (child, own) in zip(children, frames(in: frame)) {
      child.place(in: context.isRightToLeft ? own.mirrored(in: frame) : own, into: &list)
    }
  }

  final override func findBaseline(in frame: Rect) -> Double? {
    let placed = Array(zip(children, frames(in: frame)))
    for (child, own) in placed.dropFirst(baselineChild(in: frame)).prefix(1) + placed {
      if let baseline = child.baseline(at: own.size) { return own.y + baseline }
    }
    return nil
  }
}

/// What rows and columns share: spacing, growing and justifying along their axis.
class StackNode: ContainerNode {
  let axis: ScrollAxis
  let spacing: Double
  let alignment: ContentAlignment
  private let justification: StackJustification

  init(
    _ axis: ScrollAxis, _ contents: [any CellContent], spacing: Double, alignment: ContentAlignment,
    justification: StackJustification, context: ContentContext
  ) {
    var inner = context
    inner.stackAxis = axis
    self.axis = axis
    self.spacing = spacing.asDistance
    self.alignment = alignment
    self.justification = justification
    super.init(context: context, children: contents.map { $0.makeNode(in: inner) })
  }

  final override func findEdgeBaseline(in frame: Rect) -> Double? {
    guard !children.isEmpty else { return nil }
    let index = baselineChild(in: frame)
    let own = frames(in: frame)[index]
    return own.y + children[index].ascent(at: own.size)
  }

  final func gaps(between count: Int) -> Double { spacing * Double(max(0, count - 1)) }

  /// Where children of some lengths start.
  final func offsets(of lengths: [Double], in room: Double) -> [Double] {
    let spare = max(0, room - lengths.reduce(gaps(between: lengths.count), +))
    var (next, gap) = (0.0, spacing)
    switch justification {
    case .start: break
    case .center: next = spare / 2
    case .end: next = spare
    case .spaceBetween: gap += spare / Double(max(1, lengths.count - 1))
    }
    return lengths.map { length in
      defer { next += length + gap }
      return next
    }
  }

  /// Hands spare room to the children that grow.
  ///
  /// One with no length of its own grows from nothing, so that equal shares make equal columns, but is not cut short.
  /// - Parameter container: The length that percentages refer to, or infinity if they do not apply.
  final func grow(_ line: ArraySlice<ContentNode>, from lengths: [Double], toFill room: Double, container: Double)
    -> [Double]
  {
    guard line.contains(where: { $0.growth(along: axis) > 0 }) else { return lengths }
    let items = zip(line, lengths).map { child, length in
      let factor = child.growth(along: axis)
      guard factor > 0 else { return FlexItem(base: length) }
      var item = child.flexItem(along: axis, in: container)
      item.factor = factor
      if !item.hasOwnLength, !child.scalesToItsShare(along: axis) {
        item.limits = length...max(length, item.limits.upperBound)
      } else {
        item.limits = item.length...item.limits.upperBound
      }
      return item
    }
    return items.lengths(filling: room)
  }
}

extension ContentNode {
  /// Its weight in sharing out a stack's spare room.
  func growth(along axis: ScrollAxis) -> Double { boxStyle?.grow?.asLength ?? (isElastic(along: axis) ? 1 : 0) }

  /// Whether it is a picture that was given a share, and so takes that whatever its natural size.
  func scalesToItsShare(along axis: ScrollAxis) -> Bool {
    guard (boxStyle?.grow ?? 0) > 0, compressibility == .scales || isElastic(along: axis) else { return false }
    return axis == .horizontal ? compressibility != .wraps : isElastic(along: axis) || boxStyle?.aspectRatio != nil
  }
}
