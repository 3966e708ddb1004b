import SectionalCore

/// From the outside in: margin, size limits, background and border, padding, content.
final class BoxNode: ContentNode {
  private let style: BoxStyle
  private let attributes: SemanticAttributes
  private let part: PartID?
  private let margin: Insets
  private let padding: Insets
  private var content: ContentNode { children[0] }

  init(_ styled: StyledContent, context: ContentContext) {
    var (content, style) = (styled.content, styled.style)
    if style.hasPaint, var shaped = content as? any ShapedContent {
      shaped.paint = style
      content = shaped
      style.removePaint()
    }
    self.style = style
    attributes = styled.semantics
    margin = style.margin.map(\.asDistance)
    padding = style.padding.map(\.asLength)
    var inner = context
    let width = style.width?.length(in: context.containerWidth) ?? context.containerWidth - margin.horizontal
    // A width of zero is only where growing starts from.
    let grows = (style.grow ?? 0) > 0
    inner.containerWidth = max(0, (grows ? context.containerWidth - margin.horizontal : width) - padding.horizontal)
    inner.inherited = InheritedAttributes(attributes, inside: context.inherited) ?? context.inherited
    part = attributes.action == nil ? nil : inner.nextPart()
    super.init(context: context, children: [content.makeNode(in: inner)])
  }

  override var boxStyle: BoxStyle? { style }

  override var outerCorners: CornerRadii {
    style.corners == .zero && !style.hasPaint && padding == .zero ? content.outerCorners : style.corners
  }

  override var compressibility: Compressibility {
    guard style.width == nil else { return .rigid }
    guard style.aspectRatio != nil else { return content.compressibility }
    return style.height?.points == nil ? .scales : .rigid
  }

  override var narrowestWrappedWidth: Double {
    (content.narrowestWidth + padding.horizontal).clamped(to: limits(.horizontal)) + margin.horizontal
  }

  override func isElastic(along axis: ScrollAxis) -> Bool {
    length(axis) == nil && style.aspectRatio == nil && content.isElastic(along: axis)
  }

  override func hasRelativeLength(along axis: ScrollAxis) -> Bool {
    if case .fraction = length(axis) { true } else { false }
  }

  override func flexItem(along axis: ScrollAxis, in container: Double) -> FlexItem {
    let own = container.isFinite ? length(axis)?.length(in: container) : length(axis)?.points
    let (limits, margins) = (limits(axis), margin.sum(along: axis))
    let padded = own == nil || style.grow != nil ? padding.sum(along: axis) : 0
    return FlexItem(
      base: max(own ?? 0, padded) + margins, limits: limits.lowerBound + margins...limits.upperBound + margins,
      hasOwnLength: own != nil)
  }

  private func length(_ axis: ScrollAxis) -> BoxStyle.Length? { axis == .vertical ? style.height : style.width }

  /// Its length in points. A percentage is worked out by its parent, and arrives as an exact proposal.
  private func ownLength(_ axis: ScrollAxis) -> Double? { length(axis)?.points?.clamped(to: limits(axis)) }

  private func limits(_ axis: ScrollAxis) -> ClosedRange<Double> {
    let (least, most) = axis == .vertical ? (style.minHeight, style.maxHeight) : (style.minWidth, style.maxWidth)
    let container = context.container(along: axis)
    let low = least?.length(in: container) ?? 0
    return low...max(low, most?.length(in: container) ?? .infinity)
  }

  override func extent(filling length: Double, along axis: ScrollAxis, isCell: Bool) -> SizeProposal.Extent {
    // A layout's word on a cell's size is final, but a stack respects a child's own.
    guard isCell || ownLength(axis) == nil else { return .upTo(length) }
    return .exactly(min(length, limits(axis).upperBound + margin.sum(along: axis)))
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    var box = SizeProposal()
    for axis in [ScrollAxis.horizontal, .vertical] {
      let room = max(0, proposal[axis].limit - margin.sum(along: axis))
      let decided = proposal[axis].exact == nil ? ownLength(axis) : room
      box[axis] = decided.map { .exactly($0) } ?? .upTo(room.clamped(to: limits(axis)))
    }
    if let ratio = style.aspectRatio, ratio > 0, ratio.isFinite { apply(ratio, to: &box) }

    var inner = box
    inner.width = box.width.reduced(by: padding.horizontal)
    inner.height = box.height.reduced(by: padding.vertical)
    let own = content.size(fitting: inner)
    var size = CellSize()
    for axis in [ScrollAxis.horizontal, .vertical] {
      let limits = limits(axis)
      let hugging =
        own[axis].map { ($0 + padding.sum(along: axis)).clamped(to: limits) }
        ?? (limits.lowerBound > 0 ? limits.lowerBound : nil)
      size[axis] = (box[axis].exact ?? hugging).map { $0 + margin.sum(along: axis) }
    }
    return size
  }

  private func apply(_ ratio: Double, to box: inout SizeProposal) {
    if let height = box.height.exact {
      if box.width.exact == nil { box.width = .exactly((height * ratio).asLength.clamped(to: limits(.horizontal))) }
      return
    }
    guard let width = box.width.exact ?? width(forRatio: ratio, within: box) else { return }
    box = SizeProposal(
      width: .exactly(width), height: .exactly((width / ratio).asLength.clamped(to: limits(.vertical))))
  }

  /// A box with a minimum is as small as that and its content allow. One with nothing to go by takes the room there is.
  private func width(forRatio ratio: Double, within box: SizeProposal) -> Double? {
    let offered = min(box.width.limit, box.height.limit * ratio)
    let least = max(limits(.horizontal).lowerBound, limits(.vertical).lowerBound * ratio)
    guard least > 0 else { return offered.isFinite ? offered : content.size(fitting: SizeProposal()).width }
    let own = content.size(fitting: SizeProposal(width: .upTo(max(0, offered - padding.horizontal)))).width ?? 0
    return max(least, min(own + padding.horizontal, offered)).clamped(to: limits(.horizontal))
  }

  override func findBaseline(in frame: Rect) -> Double? {
    let inner = frame.inset(by: margin).inset(by: padding)
    return content.baseline(at: inner.size).map { inner.y + $0 }
  }

  override func findEdgeBaseline(in frame: Rect) -> Double? {
    let box = frame.inset(by: margin)
    let inner = box.inset(by: padding)
    return content.edgeBaseline(at: inner.size).map { inner.y + $0 } ?? box.maxY
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    let box = frame.inset(by: context.physical(margin))
    let (edge, first) = (context.snapped(box), list.commands.count)
    let corners = (context.isRightToLeft ? style.corners.mirrored : style.corners).fitted(to: edge.size)
    let opacity = min(style.opacity.asLength, 1)
    // A terminal cannot blend pictures, so there each colour fades by itself.
    let isGroup = opacity < 1 && !context.isTerminal
    if isGroup { list.append(.beginGroup(opacity: opacity)) }
    style.drawBackground(in: edge, corners, context: context, into: &list)
    content.clipping(to: edge, corners, in: &list) {
      content.place(in: box.inset(by: context.physical(padding)), into: &$0)
    }
    style.drawBorder(in: edge, corners, context: context, into: &list)
    if isGroup {
      list.append(.endGroup)
    } else if opacity < 1 {
      list.fade(from: first, by: opacity, over: context.color(.background))
    }
    if attributes.isDisabled, context.inherited?.isDisabled != true {
      list.fade(from: first, by: 0.4, over: context.color(.background))
    }
  }

  override func describe(into nodes: inout [SemanticNode]) {
    var node = SemanticNode(
      frame: frame.inset(by: context.physical(margin)), attributes: attributes, commands: commands)
    node.role = attributes.role ?? (attributes.action == nil ? .group : .button)
    node.isEnabled = !attributes.isDisabled && context.inherited?.isDisabled != true
    node.part = part
    node.style = style
    node.isWrapper = content.isOnePart
    content.describe(into: &node.children)
    nodes.append(node)
  }
}

extension SizeProposal.Extent {
  package func reduced(by length: Double) -> Self {
    exact == nil ? .upTo(max(0, limit - length)) : .exactly(max(0, limit - length))
  }
}
