import SectionalCore

final class RowNode: StackNode {
  /// The gap between lines, or nil if all children stay on one.
  private let lineSpacing: Double?

  init(
    _ contents: [any CellContent], spacing: Double, alignment: ContentAlignment, justification: StackJustification,
    lineSpacing: Double?, context: ContentContext
  ) {
    self.lineSpacing = lineSpacing?.asDistance
    super.init(
      .horizontal, contents, spacing: spacing, alignment: alignment, justification: justification, context: context)
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    var offered = proposal
    if proposal.width.exact == nil, children.contains(where: { $0.hasRelativeLength(along: .horizontal) }) {
      offered.width = .exactly(min(contentWidth(inHeight: proposal.height.limit), proposal.width.limit))
    }
    let lines = lines(in: offered.width.limit)
    // As in CSS, a row that has to wrap takes all the width that it was offered.
    if lines.count > 1 { offered.width = .exactly(offered.width.limit) }
    var size = CellSize(width: offered.width.exact ?? 0)
    for line in lines {
      let widths = widths(of: line, fitting: offered)
      if offered.width.exact == nil { size.width = widths.reduce(gaps(between: line.count), +) }
      guard let height = height(of: line, widths: widths) else { continue }
      size.height = size.height.map { $0 + (lineSpacing ?? 0) + height } ?? height
    }
    return size
  }

  override func frames(in frame: Rect) -> [Rect] {
    var (frames, top) = ([Rect](), frame.y)
    frames.reserveCapacity(children.count)
    for line in lines(in: frame.width) {
      let widths = widths(of: line, fitting: SizeProposal(width: .exactly(frame.width), height: .upTo(frame.height)))
      let height = lineSpacing == nil ? frame.height : height(of: line, widths: widths) ?? 0
      let ascent = baselineExtents(of: line, widths: widths)?.ascent ?? 0
      for (child, (offset, width)) in zip(line, zip(offsets(of: widths, in: frame.width), widths)) {
        let position = alignment(of: child).position(along: .vertical)
        let extent = child.extent(
          in: child.hasRelativeLength(along: .vertical) ? frame.height : height, position: position, along: .vertical)
        let own = child.size(fitting: SizeProposal(width: .exactly(width), height: extent)).height
        let size = Size(width: width, height: own ?? height)
        let y =
          alignment(of: child) == .baseline && own != nil
          ? ascent - child.ascent(at: size) : (position ?? 0) * (height - size.height)
        frames.append(Rect(origin: Point(x: frame.x + offset, y: top + y), size: size))
      }
      top += height + (lineSpacing ?? 0)
    }
    return frames
  }

  // MARK: Along the row

  override var narrowestWrappedWidth: Double {
    guard lineSpacing == nil else { return super.narrowestWrappedWidth }
    return children.reduce(gaps(between: children.count)) { $0 + $1.narrowestWidth }
  }

  /// The width of the children on one line, with each percentage left out, since that is of this very width.
  ///
  /// It does not depend on the width that is offered, which keeps nested stacks from being measured twice at each level.
  private func contentWidth(inHeight height: Double) -> Double {
    children.reduce(gaps(between: children.count)) {
      $0 + naturalWidth(of: $1, upTo: .infinity, container: .infinity, height: height)
    }
  }

  private func lines(in width: Double) -> [ArraySlice<ContentNode>] {
    guard lineSpacing != nil, width.isFinite else { return [children[...]] }
    var (lines, start, used) = ([ArraySlice<ContentNode>](), 0, -spacing)
    for (index, child) in children.enumerated() {
      let own =
        child.scalesToItsShare(along: axis)
        ? child.flexItem(along: axis, in: width).length : naturalWidth(of: child, upTo: width, container: width)
      if index > start, used + spacing + own > width + 1e-6 {
        lines.append(children[start..<index])
        (start, used) = (index, -spacing)
      }
      used += spacing + own
    }
    return lines + [children[start...]]
  }

  private func naturalWidth(of child: ContentNode, upTo limit: Double, container: Double, height: Double = .infinity)
    -> Double
  {
    var proposal = SizeProposal(width: .upTo(limit))
    if child.hasRelativeLength(along: axis), container.isFinite {
      proposal.width = child.extent(in: container, position: 0, along: axis)
    }
    // A picture is no wider than the row's height lets it be. Text is not asked, since it would only answer the same.
    if child.compressibility == .scales {
      proposal.height = child.extent(in: height, position: 0, along: .vertical)
    }
    return child.size(fitting: proposal).width ?? max(0, child.flexItem(along: axis, in: container).length)
  }

  /// What is rigid gets its own width, text and pictures share the rest, and what is then spare goes to those that grow.
  private func widths(of line: ArraySlice<ContentNode>, fitting proposal: SizeProposal) -> [Double] {
    let (container, height) = (proposal.width.limit, proposal.height.limit)
    let room = max(0, container - gaps(between: line.count))
    func canShrink(_ child: ContentNode) -> Bool { child.compressibility != .rigid || child.isElastic(along: axis) }
    var widths = line.map { canShrink($0) ? 0 : naturalWidth(of: $0, upTo: room, container: container) }
    let left = max(0, room - widths.reduce(0, +))
    // Texts that compete ask for their whole length, so that one that must wrap uses all of its share.
    let textLimit = line.count(where: { $0.compressibility == .wraps }) > 1 ? .infinity : left
    var wished = 0.0
    for (index, child) in line.enumerated() where canShrink(child) {
      let limit = child.compressibility == .wraps ? textLimit : left
      widths[index] = naturalWidth(of: child, upTo: limit, container: container, height: height)
      wished += widths[index]
    }
    if wished > left + 1e-6 {
      compress(line.enumerated().filter { canShrink($0.element) }, widths: &widths, into: left)
    }
    return grow(
      line, from: widths, toFill: proposal.width.exact == nil ? widths.reduce(0, +) : room, container: container)
  }

  /// Shares too little room by priority, and among equals so that the shortest stay whole.
  private func compress(_ claims: [(offset: Int, element: ContentNode)], widths: inout [Double], into room: Double) {
    // Whatever comes later keeps a few characters' width, since text in less would run down the screen.
    let reserve = min(context.scaled(44), room / Double(claims.count))
    let words = claims.map { min($0.element.narrowestWidth, widths[$0.offset]) }
    let keepsWordsWhole = words.reduce(0) { $0 + max($1, reserve) } <= room
    let items = zip(claims, words).map { claim, word in
      let (wish, child) = (widths[claim.offset], claim.element)
      let least = max(keepsWordsWhole ? word : 0, child.flexItem(along: axis, in: .infinity).limits.lowerBound)
      let share = child.boxStyle?.grow.flatMap { $0 > 0 ? $0 : nil } ?? 1
      // Scaled up, so that small shares use all the room too.
      return FlexItem(limits: least.clamped(to: 0...wish)...wish, factor: share.asLength * 1e6)
    }
    func reserved(_ index: Int) -> Double {
      claims[index].element is ExpendableNode ? 0 : reserve.clamped(to: items[index].limits)
    }
    let ranks = Dictionary(grouping: claims.indices) { claims[$0].element.boxStyle?.layoutPriority ?? 0 }
    var left = room - claims.indices.reduce(0) { $0 + reserved($1) }
    for (_, rank) in ranks.sorted(by: { $0.key > $1.key }) {
      left += rank.reduce(0) { $0 + reserved($1) }
      for (index, width) in zip(rank, rank.map { items[$0] }.lengths(filling: left)) {
        widths[claims[index].offset] = width
        left -= width
      }
    }
  }

  // MARK: Across the row

  private func alignment(of child: ContentNode) -> ContentAlignment { child.boxStyle?.alignment ?? alignment }

  override func baselineChild(in frame: Rect) -> Int {
    lines(in: frame.width)[0].firstIndex { alignment(of: $0) == .baseline } ?? 0
  }

  private func height(of line: ArraySlice<ContentNode>, widths: [Double]) -> Double? {
    let tallest = zip(line, widths).lazy.compactMap { $0.size(fitting: SizeProposal(width: .exactly($1))).height }.max()
    return baselineExtents(of: line, widths: widths).map { max($0.ascent + $0.descent, tallest ?? 0) } ?? tallest
  }

  /// How far the children that share a baseline reach above and below it. One with no text stands on it.
  private func baselineExtents(of line: ArraySlice<ContentNode>, widths: [Double]) -> (ascent: Double, descent: Double)?
  {
    var extents: (ascent: Double, descent: Double)?
    for (child, width) in zip(line, widths) where alignment(of: child) == .baseline {
      guard let height = child.size(fitting: SizeProposal(width: .exactly(width))).height else { continue }
      let baseline = child.ascent(at: Size(width: width, height: height))
      extents = (max(extents?.ascent ?? 0, baseline), max(extents?.descent ?? 0, height - baseline))
    }
    return extents
  }
}
