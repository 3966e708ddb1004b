import SectionalCore

/// Titles in equal shares of the width, with a raised plate under the chosen one.
struct Segments: CellContent {
  let titles: [String]
  let chosen: Int?
  let press: Point?

  func makeNode(in context: ContentContext) -> ContentNode {
    let labels = titles.enumerated().map { index, title -> any CellContent in
      let isChosen = index == chosen
      guard !context.isTerminal else {
        return TextBlock(
          isChosen ? "[\(title)]" : " \(title) ", color: isChosen ? .accent : .secondaryLabel, alignment: .center,
          lineLimit: 1)
      }
      return TextBlock(
        title, style: .footnote, weight: isChosen ? .semibold : .medium, color: .label, alignment: .center, lineLimit: 1
      )
      .padding(Insets(vertical: 6, horizontal: 8))
    }
    return SegmentsNode(self, labels: labels, context: context)
  }
}

private final class SegmentsNode: ContentNode {
  private let segments: Segments
  private let rim: Double

  init(_ segments: Segments, labels: [any CellContent], context: ContentContext) {
    self.segments = segments
    rim = context.isTerminal ? 0 : 2
    super.init(context: context, children: labels.map { $0.makeNode(in: context) })
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    let sizes = children.map { $0.size(fitting: SizeProposal()).resolved(or: .zero) }
    let width = (sizes.map(\.width).max() ?? 0) * Double(sizes.count) + 2 * rim
    return CellSize(width: min(width, proposal.width.limit), height: (sizes.map(\.height).max() ?? 0) + 2 * rim)
  }

  override func findBaseline(in frame: Rect) -> Double? {
    let inner = frame.inset(by: Insets(rim))
    return children.first?.baseline(at: inner.size).map { inner.y + $0 }
  }

  override func draw(in frame: Rect, into list: inout DisplayList) {
    if !context.isTerminal { list.append(.fill(context.snapped(frame), CornerRadii(9), context.color(.fill))) }
    let inner = frame.inset(by: Insets(rim))
    for (index, child) in children.enumerated() {
      let width = inner.width / Double(children.count)
      var slot = Rect(x: inner.x + Double(index) * width, y: inner.y, width: width, height: inner.height)
      if context.isRightToLeft { slot = slot.mirrored(in: inner) }
      let isPressed = segments.press.map { (slot.x..<slot.maxX).contains(frame.x + $0.x) } ?? false
      if !context.isTerminal, index == segments.chosen || isPressed {
        let plate = index == segments.chosen ? ThemeColor(0xFFFFFF, dark: 0x636366) : .track
        list.append(.fill(context.snapped(slot), CornerRadii(7), context.color(plate)))
      }
      child.place(in: slot, into: &list)
    }
  }
}
