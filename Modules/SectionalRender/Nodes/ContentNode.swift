import SectionalCore

/// Content under one context, ready to be measured and drawn. ``CellContent`` makes one.
public class ContentNode {
  let context: ContentContext
  let children: [ContentNode]
  /// What this node adds to the summary of its cell.
  @exclusivity(unchecked) var ownSummary: ContentSummary = ContentSummary()
  /// How much further in than usual the separator under it starts, if it has a say.
  @exclusivity(unchecked) var ownSeparatorIndent: Double?
  private let hasWrappingChild: Bool
  /// Stacks ask their children more than once, which without this would cost twice as much for each level.
  @exclusivity(unchecked) private var answers: [(proposal: SizeProposal, size: CellSize)] = []

  init(context: ContentContext, children: [ContentNode] = []) {
    self.context = context
    self.children = children
    hasWrappingChild = children.contains(where: \.wraps)
  }

  /// Whether it can give up width by wrapping.
  var wraps: Bool { hasWrappingChild }
  /// Whether it takes whatever length its stack has left on an axis, more or less than its own.
  func isElastic(along axis: ScrollAxis) -> Bool { false }
  /// The box around it, if it is one.
  var boxStyle: BoxStyle? { nil }

  func measure(fitting proposal: SizeProposal) -> CellSize { CellSize() }
  func draw(in frame: Rect, into list: inout DisplayList) {}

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

  /// The room to offer when its parent aligns it at a position, or stretches it if there is none.
  final func extent(in length: Double, position: Double?, along axis: ScrollAxis, isCell: Bool = false)
    -> SizeProposal.Extent
  {
    position == nil && length.isFinite ? extent(filling: length, along: axis, isCell: isCell) : .upTo(length)
  }

  /// Draws it inside a rectangle, at a position on each axis or stretched over it.
  final func draw(alignedIn room: Rect, x: Double?, y: Double?, isCell: Bool = false, into list: inout DisplayList) {
    let proposal = SizeProposal(
      width: extent(in: room.width, position: x, along: .horizontal, isCell: isCell),
      height: extent(in: room.height, position: y, along: .vertical, isCell: isCell))
    let size = size(fitting: proposal).resolved(or: room.size)
    let origin = Point(
      x: room.x + (x ?? 0) * (room.width - size.width), y: room.y + (y ?? 0) * (room.height - size.height))
    let frame = Rect(origin: origin, size: size)
    draw(in: context.isRightToLeft ? frame.mirrored(in: room) : frame, into: &list)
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
    return size(fitting: own)
  }

  package final func drawCell(in frame: Rect, into list: inout DisplayList) {
    draw(alignedIn: frame, x: cellPosition, y: nil, isCell: true, into: &list)
  }

  /// What the content says and does, found without measuring it.
  package final var summary: ContentSummary {
    var summary = ContentSummary()
    summarize(into: &summary, isSpoken: true)
    return summary
  }

  /// The first separator indent in it. It is no part of the summary, since every frame asks for it.
  package final var separatorIndent: Double? {
    if let ownSeparatorIndent { return ownSeparatorIndent }
    for child in children { if let indent = child.separatorIndent { return indent } }
    return nil
  }

  private func summarize(into summary: inout ContentSummary, isSpoken: Bool) {
    if !ownSummary.texts.isEmpty { summary.texts += ownSummary.texts }
    if !ownSummary.controls.isEmpty { summary.controls += ownSummary.controls }
    if isSpoken, let spoken = ownSummary.label ?? ownSummary.texts.first { summary.spokenTexts.append(spoken) }
    summary.switchValue = summary.switchValue ?? ownSummary.switchValue
    summary.modelSwitchValue = summary.modelSwitchValue ?? ownSummary.modelSwitchValue
    for child in children { child.summarize(into: &summary, isSpoken: isSpoken && ownSummary.label == nil) }
  }
}

/// What content says and does.
package struct ContentSummary {
  package var texts: [String] = []
  /// The styles that have an id or an action, outermost first.
  package var controls: [BoxStyle] = []
  package var switchValue: Bool?
  package var modelSwitchValue: Bool?
  /// What is spoken in place of all that a node holds.
  var label: String?
  fileprivate var spokenTexts: [String] = []

  package init() {}

  package var accessibilityLabel: String { spokenTexts.joined(separator: ", ") }
}
