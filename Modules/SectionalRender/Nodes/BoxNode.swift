import SectionalCore

/// From the outside in: margin, size limits, background and border, padding, content.
final class BoxNode: ContentNode {
  private let style: BoxStyle
  private let margin: Insets
  private let padding: Insets
  private var content: ContentNode { children[0] }

  init(_ content: any CellContent, style: BoxStyle, context: ContentContext) {
    self.style = style
    margin = style.margin.map(\.asDistance)
    padding = style.padding.map(\.asLength)
    var inner = context
    inner.containerWidth = max(
      0, (style.width?.asLength ?? context.containerWidth - margin.horizontal) - padding.horizontal)
    super.init(context: context, children: [content.makeNode(in: inner)])
    ownSummary.label = style.accessibilityLabel
    if style.id != nil || style.action != nil { ownSummary.controls = [style] }
  }

  override var wraps: Bool { style.width == nil && content.wraps }
  override var boxStyle: BoxStyle? { style }

  override func isElastic(along axis: ScrollAxis) -> Bool {
    ownLength(axis) == nil && style.aspectRatio == nil && content.isElastic(along: axis)
  }

  private func ownLength(_ axis: ScrollAxis) -> Double? {
    (axis == .vertical ? style.height : style.width)?.asLength.clamped(to: limits(axis))
  }

  private func limits(_ axis: ScrollAxis) -> ClosedRange<Double> {
    let (least, most, container) =
      axis == .vertical
      ? (style.minHeight, style.maxHeight, context.environment.size.height)
      : (style.minWidth, style.maxWidth, context.containerWidth)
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
    let offered = box.width.exact ?? min(box.width.limit, box.height.limit * ratio)
    guard let width = offered.isFinite ? offered : content.size(fitting: SizeProposal()).width else { return }
    box = SizeProposal(
      width: .exactly(width), height: .exactly((width / ratio).asLength.clamped(to: limits(.vertical))))
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    let box = frame.inset(by: context.physical(margin))
    let (edge, first) = (context.snapped(box), list.commands.count)
    let corners = (context.isRightToLeft ? style.corners.mirrored : style.corners).fitted(to: edge.size)
    if let background = style.background { list.append(.fill(edge, corners, context.color(background))) }
    list.draw(clippedTo: edge, corners) { content.draw(in: box.inset(by: context.physical(padding)), into: &$0) }
    if let border = style.border, border.width > 0 {
      list.append(.border(edge, corners, context.color(border.color), width: border.width.asLength))
    }
    if list.isDetailed || style.origin != nil || style.id != nil || style.action != nil {
      list.regions.append(DisplayList.Region(frame: box, commands: first..<list.commands.count, style: style))
    }
  }
}

extension DisplayList {
  /// Adds drawing, cut to rounded corners. Clipping is slow, so it is left out where nothing is painted into them.
  package mutating func draw(clippedTo rect: Rect, _ corners: CornerRadii, _ body: (inout DisplayList) -> Void) {
    let start = commands.count
    body(&self)
    guard corners != .zero, commands[start...].contains(where: { $0.mayReachCorners(of: rect, corners) }) else {
      return
    }
    commands.insert(.clip(rect, corners), at: start)
    commands.append(.endClip)
    for index in regions.indices.reversed().prefix(while: { regions[$0].commands.lowerBound >= start }) {
      let old = regions[index]
      regions[index] = Region(
        frame: old.frame, commands: old.commands.lowerBound + 1..<old.commands.upperBound + 1, style: old.style)
    }
  }
}

extension DrawCommand {
  /// Whether it may paint outside a rounded rectangle. Text and icons are left alone: cutting them helps nobody.
  fileprivate func mayReachCorners(of rect: Rect, _ corners: CornerRadii) -> Bool {
    switch self {
    case .fill(let own, _, _), .border(let own, _, _, _), .image(_, let own, _):
      let radius = max(corners.topLeft, corners.topRight, corners.bottomLeft, corners.bottomRight)
      let safe = rect.inset(by: Insets(radius * 0.3))
      return own.x < safe.x || own.y < safe.y || own.maxX > safe.maxX || own.maxY > safe.maxY
    case .polyline, .polygon: return true
    case .text, .icon, .clip, .endClip: return false
    }
  }
}

extension SizeProposal.Extent {
  package func reduced(by length: Double) -> Self {
    exact == nil ? .upTo(max(0, limit - length)) : .exactly(max(0, limit - length))
  }
}
