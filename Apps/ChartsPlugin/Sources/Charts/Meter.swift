import Sectional

/// A bar that is filled to a fraction of its length.
struct Meter: CustomDrawing {
  var fraction: Double
  var color: ThemeColor

  func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize {
    CellSize(height: context.scaled(16))
  }

  func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList) {
    var filled = frame
    filled.width *= min(fraction, 1)
    list.append(.fill(frame, CornerRadii(8), context.color(.secondaryBackground)))
    list.append(
      .fill(context.isRightToLeft ? filled.mirrored(in: frame) : filled, CornerRadii(8), context.color(color)))
  }
}
