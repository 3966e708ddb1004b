import SectionalCore

/// Content under one context, ready to be measured and drawn. ``CellContent`` makes one.
public class ContentNode {
  let context: ContentContext
  let children: [ContentNode]
  /// Where it was last drawn, and by which commands.
  @exclusivity(unchecked) private(set) var frame: Rect = .zero
  @exclusivity(unchecked) private(set) var commands: Range<Int> = 0..<0
  /// How much further in than usual the separator under it starts, if it has a say.
  @exclusivity(unchecked) var ownSeparatorIndent: Double?
  private let childCompressibility: Compressibility
  /// Stacks ask their children more than once, which without this would cost twice as much for each level.
  @exclusivity(unchecked) private var answers: [(proposal: SizeProposal, size: CellSize)] = []
  @exclusivity(unchecked) private var baselines: [(size: Size, baseline: Double?)] = []
  @exclusivity(unchecked) private var edgeBaselines: [(size: Size, baseline: Double?)] = []

  init(context: ContentContext, children: [ContentNode] = []) {
    self.context = context
    self.children = children
    childCompressibility = children.reduce(.rigid) {
      max($0, $1.hasRelativeLength(along: .horizontal) ? .scales : $1.compressibility)
    }
  }

  /// How content can give up width. A container counts as the last of these that it holds.
  enum Compressibility: Comparable { case rigid, scales, wraps }

  var compressibility: Compressibility { childCompressibility }
  /// The width below which words in it would break, as `min-content` in CSS.
  final var narrowestWidth: Double {
    switch compressibility {
    case .rigid: size(fitting: SizeProposal()).width ?? 0
    case .scales: 0
    case .wraps: narrowestWrappedWidth
    }
  }

  var narrowestWrappedWidth: Double { children.map(\.narrowestWidth).max() ?? 0 }
  /// Whether it takes whatever length its stack has left on an axis, more or less than its own.
  func isElastic(along axis: ScrollAxis) -> Bool { false }
  /// The box around it, if it is one.
  var boxStyle: BoxStyle? { nil }

  /// The corners of its outermost shape, which a ring around it follows.
  package var outerCorners: CornerRadii { .zero }

  /// Whether its length on an axis is a percentage.
  func hasRelativeLength(along axis: ScrollAxis) -> Bool { false }
  /// The length and limits that it was given. A percentage of an infinite container counts as no length.
  func flexItem(along axis: ScrollAxis, in container: Double) -> FlexItem { FlexItem() }

  func measure(fitting proposal: SizeProposal) -> CellSize { CellSize() }
  /// Where its first line of text would stand, if it were drawn in a frame.
  func findBaseline(in frame: Rect) -> Double? { nil }
  /// The bottom edge of its first box, which is its baseline if it has no text. Nil if that edge is its own.
  func findEdgeBaseline(in frame: Rect) -> Double? { nil }
  func draw(in frame: Rect, into list: inout DisplayList) {}

  /// Adds what it means to a list. By default that is only what its children mean.
  func describe(into nodes: inout [SemanticNode]) { for child in children { child.describe(into: &nodes) } }

  /// Draws it, and remembers where for its semantics.
  final func place(in frame: Rect, into list: inout DisplayList) {
    let start = list.commands.count
    draw(in: frame, into: &list)
    self.frame = frame
    commands = start..<list.commands.count
  }

  /// Runs some drawing of it, cut to rounded corners. Clipping is slow, so it is left out where nothing is painted into them.
  package final func clipping(
    to rect: Rect, _ corners: CornerRadii, in list: inout DisplayList, _ body: (inout DisplayList) -> Void
  ) {
    let start = list.commands.count
    body(&list)
    guard corners != .zero, list.commands[start...].contains(where: { $0.mayReachCorners(of: rect, corners) }) else {
      return
    }
    list.commands.insert(.clip(rect, corners), at: start)
    list.append(.endClip)
    shiftCommands()
  }

  func shiftCommands() {
    commands = commands.lowerBound + 1..<commands.upperBound + 1
    for child in children { child.shiftCommands() }
  }

  /// The room to offer when its parent would stretch it over a length.
  func extent(filling length: Double, along axis: ScrollAxis, isCell: Bool) -> SizeProposal.Extent { .exactly(length) }

  final func size(fitting proposal: SizeProposal) -> CellSize {
    if let answer = answers.last(where: { $0.proposal == proposal }) { return answer.size }
    let own = proposal.width.exact != nil && proposal.height.exact != nil ? CellSize() : measure(fitting: proposal)
    let size = CellSize(
      width: proposal.width.exact ?? own.width?.asLength, height: proposal.height.exact ?? own.height?.asLength)
    answers.append((proposal, size))
    return size
  }

  /// The distance from its top to the baseline of its first line of text.
  final func baseline(at size: Size) -> Double? {
    if let known = baselines.last(where: { $0.size == size }) { return known.baseline }
    let baseline = findBaseline(in: Rect(size: size))
    baselines.append((size, baseline))
    return baseline
  }

  /// The distance from its top to the bottom edge of its first box, as CSS synthesizes a baseline.
  final func edgeBaseline(at size: Size) -> Double? {
    if let known = edgeBaselines.last(where: { $0.size == size }) { return known.baseline }
    let baseline = findEdgeBaseline(in: Rect(size: size))
    edgeBaselines.append((size, baseline))
    return baseline
  }

  /// The distance from its top to the line that it stands on in a row that aligns baselines.
  final func ascent(at size: Size) -> Double { baseline(at: size) ?? edgeBaseline(at: size) ?? size.height }

  /// The room to offer when its parent aligns it at a position, or stretches it if there is none.
  final func extent(in length: Double, position: Double?, along axis: ScrollAxis, isCell: Bool = false)
    -> SizeProposal.Extent
  {
    if length.isFinite, hasRelativeLength(along: axis), !isCell || position != nil {
      return .exactly(max(0, flexItem(along: axis, in: isCell ? context.container(along: axis) : length).length))
    }
    return position == nil && length.isFinite ? extent(filling: length, along: axis, isCell: isCell) : .upTo(length)
  }

  /// Its frame inside a rectangle, at a position on each axis or stretched over it, as from left to right.
  final func frame(alignedIn room: Rect, x: Double?, y: Double?, isCell: Bool = false) -> Rect {
    let proposal = SizeProposal(
      width: extent(in: room.width, position: x, along: .horizontal, isCell: isCell),
      height: extent(in: room.height, position: y, along: .vertical, isCell: isCell))
    let size = size(fitting: proposal).resolved(or: room.size)
    let origin = Point(
      x: room.x + (x ?? 0) * (room.width - size.width), y: room.y + (y ?? 0) * (room.height - size.height))
    return Rect(origin: origin, size: size)
  }

  /// Draws it inside a rectangle, at a position on each axis or stretched over it.
  final func draw(alignedIn room: Rect, x: Double?, y: Double?, isCell: Bool = false, into list: inout DisplayList) {
    let frame = frame(alignedIn: room, x: x, y: y, isCell: isCell)
    place(in: context.isRightToLeft ? frame.mirrored(in: room) : frame, into: &list)
  }
}

// MARK: As the root of a cell

extension ContentNode {
  private var cellPosition: Double? { boxStyle?.alignment?.position(along: .horizontal) }

  package final func cellSize(fitting proposal: SizeProposal) -> CellSize {
    var own = proposal
    if let width = proposal.width.exact {
      own.width = extent(in: width, position: cellPosition, along: .horizontal, isCell: true)
    }
    for axis in [ScrollAxis.horizontal, .vertical] where proposal[axis].exact == nil && hasRelativeLength(along: axis) {
      own[axis] = extent(in: context.container(along: axis), position: 0, along: axis, isCell: true)
    }
    return size(fitting: own)
  }

  package final func drawCell(in frame: Rect, into list: inout DisplayList) {
    draw(alignedIn: frame, x: cellPosition, y: nil, isCell: true, into: &list)
  }

  /// What the content means, with the frames of its last drawing. The root is the whole cell.
  package final func semantics(ofCellSized size: Size) -> SemanticNode {
    var root = SemanticNode(frame: Rect(size: size), commands: commands)
    describe(into: &root.children)
    root.isWrapper = isOnePart
    return root
  }

  /// Whether it comes to exactly one node of semantics, which is the whole of it.
  final var isOnePart: Bool { self is BoxNode || self is ControlNode }

  /// The first separator indent in it. It is no part of the semantics, since every frame asks for it.
  package final var separatorIndent: Double? {
    if let ownSeparatorIndent { return ownSeparatorIndent }
    for child in children { if let indent = child.separatorIndent { return indent } }
    return nil
  }

}

extension DrawCommand {
  /// Whether it may paint outside a rounded rectangle. Text and icons are left alone: cutting them helps nobody.
  fileprivate func mayReachCorners(of rect: Rect, _ corners: CornerRadii) -> Bool {
    switch self {
    case .shadow(let own, _, let shadow):
      return DrawCommand.fill(shadow.extent(around: own), .zero, shadow.color).mayReachCorners(of: rect, corners)
    case .fill(let own, _, _), .gradient(let own, _, _), .border(let own, _, _, _), .image(_, let own, _):
      let radius = max(corners.topLeft, corners.topRight, corners.bottomLeft, corners.bottomRight)
      let safe = rect.inset(by: Insets(radius * 0.3))
      return own.x < safe.x || own.y < safe.y || own.maxX > safe.maxX || own.maxY > safe.maxY
    case .polyline, .polygon: return true
    case .text, .icon, .clip, .endClip, .beginGroup, .endGroup: return false
    }
  }
}
