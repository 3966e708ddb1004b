import SectionalCore

final class StackNode: ContentNode {
  private let axis: ScrollAxis
  private let spacing: Double
  private let alignment: ContentAlignment

  init(
    _ axis: ScrollAxis, _ contents: [any CellContent], spacing: Double, alignment: ContentAlignment,
    context: ContentContext
  ) {
    let children = contents.map { $0.makeNode(in: context) }
    self.axis = axis
    self.spacing = spacing.asDistance
    self.alignment = alignment
    super.init(context: context, children: children)
  }

  private var gaps: Double { spacing * Double(max(0, children.count - 1)) }

  private func position(of child: ContentNode) -> Double? {
    (child.boxStyle?.alignment ?? alignment).position(along: axis.flipped)
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    guard axis == .vertical else {
      let (widths, total) = widths(in: proposal)
      let heights = zip(children, widths).compactMap { $0.size(fitting: SizeProposal(width: .exactly($1))).height }
      return CellSize(width: total, height: heights.max())
    }
    let width =
      proposal.width.exact ?? children.compactMap { $0.size(fitting: SizeProposal(width: proposal.width)).width }.max()
    return CellSize(width: width, height: heights(forWidth: width ?? proposal.width.limit).reduce(gaps, +))
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    var lengths =
      axis == .vertical
      ? heights(forWidth: frame.width)
      : widths(in: SizeProposal(width: .exactly(frame.width), height: .upTo(frame.height))).each
    if axis == .vertical { share(frame.height - gaps, among: &lengths) }
    var start = frame.origin[axis]
    for (child, length) in zip(children, lengths) {
      var (origin, size) = (frame.origin, frame.size)
      (origin[axis], size[axis]) = (start, length)
      var slot = Rect(origin: origin, size: size)
      if context.isRightToLeft { slot = slot.mirrored(in: frame) }
      let position = position(of: child)
      child.draw(
        alignedIn: slot, x: axis == .vertical ? position : nil, y: axis == .vertical ? nil : position, into: &list)
      start += length + spacing
    }
  }

  private func heights(forWidth width: Double) -> [Double] {
    children.map {
      $0.size(fitting: SizeProposal(width: $0.extent(in: width, position: position(of: $0), along: .horizontal))).height
        ?? 0
    }
  }

  /// What does not wrap gets its own width. What does shares the rest, the shortest first, so that short text stays whole.
  private func widths(in proposal: SizeProposal) -> (each: [Double], total: Double) {
    let room = max(0, proposal.width.limit - gaps)
    func width(of child: ContentNode, upTo limit: Double) -> Double {
      child.size(fitting: SizeProposal(width: .upTo(limit))).width ?? 0
    }
    var widths = children.map { $0.wraps ? 0 : width(of: $0, upTo: $0.isElastic(along: axis) ? room / 2 : room) }
    let wrapping = children.indices.filter { children[$0].wraps }
    var (left, isCrowded) = (max(0, room - widths.reduce(0, +)), false)
    if wrapping.count == 1 {
      widths[wrapping[0]] = width(of: children[wrapping[0]], upTo: left)
    } else {
      let wishes = wrapping.map { (index: $0, width: width(of: children[$0], upTo: .infinity)) }.sorted {
        $0.width < $1.width
      }
      for (rank, wish) in wishes.enumerated() {
        let fair = left / Double(wishes.count - rank) + 1e-6
        widths[wish.index] = min(wish.width, fair)
        isCrowded = isCrowded || wish.width > fair
        left -= widths[wish.index]
      }
    }
    if proposal.width.exact != nil { share(room, among: &widths) }
    return (widths, isCrowded ? proposal.width.limit : widths.reduce(gaps, +))
  }

  /// Hands spare room to the children that grow, or takes missing room from those that are elastic.
  private func share(_ room: Double, among lengths: inout [Double]) {
    let spare = room - lengths.reduce(0, +)
    let weights = children.map { child in
      let elastic: Double = child.isElastic(along: axis) ? 1 : 0
      return spare < 0 ? elastic : child.boxStyle?.grow?.asLength ?? elastic
    }
    let growing = weights.indices.filter { weights[$0] > 0 }
    let total = weights.reduce(0, +)
    let pool = growing.reduce(spare) { $0 + lengths[$1] }
    guard total > 0, abs(spare) > 1e-6 else { return }
    guard spare > 0 else {
      let owned = growing.reduce(0) { $0 + lengths[$1] }
      for index in growing where owned > 0 { lengths[index] *= max(0, pool) / owned }
      return
    }
    // Lengths go by weight alone where that cuts nobody short, so that equal weights make equal columns.
    let isEven = growing.allSatisfy { lengths[$0] <= pool * weights[$0] / total + 1e-6 }
    for index in growing {
      lengths[index] = isEven ? pool * weights[index] / total : lengths[index] + spare * weights[index] / total
    }
  }
}

final class OverlayNode: ContentNode {
  private let alignment: ContentAlignment

  init(_ contents: [any CellContent], alignment: ContentAlignment, context: ContentContext) {
    let children = contents.map { $0.makeNode(in: context) }
    self.alignment = alignment
    super.init(context: context, children: children)
  }

  private func position(of child: ContentNode, along axis: ScrollAxis) -> Double? {
    let fills =
      child.isElastic(along: axis)
      || (axis == .horizontal && child.boxStyle?.aspectRatio != nil && child.boxStyle?.width == nil)
    return (child.boxStyle?.alignment ?? (fills ? .fill : alignment)).position(along: axis)
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    let width =
      proposal.width.exact ?? children.compactMap { $0.size(fitting: SizeProposal(width: proposal.width)).width }.max()
    let heights = children.compactMap { child in
      let extent = child.extent(
        in: width ?? proposal.width.limit, position: position(of: child, along: .horizontal), along: .horizontal)
      return child.size(fitting: SizeProposal(width: extent)).height
    }
    return CellSize(width: width, height: heights.max())
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    for child in children {
      child.draw(
        alignedIn: frame, x: position(of: child, along: .horizontal), y: position(of: child, along: .vertical),
        into: &list)
    }
  }
}
