import SectionalCore

/// A thin line across its stack: upright in a row, and level anywhere else.
public struct DividerLine: CustomDrawing, ShapedContent {
  /// The way that it runs, whatever its stack.
  public var axis: ScrollAxis?

  package var paint: BoxStyle?

  /// Creates a divider. A background gives it another colour.
  public init(axis: ScrollAxis? = nil) { self.axis = axis }

  private func isUpright(in context: ContentContext) -> Bool { (axis ?? context.stackAxis?.flipped) == .vertical }

  /// One point thick, and as long as there is room.
  public func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize {
    isUpright(in: context) ? CellSize(width: context.metrics.grid?.width ?? 1) : CellSize(height: 1)
  }

  /// Fills the frame.
  public func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList) {
    var line = context.snapped(frame)
    if context.isTerminal, isUpright(in: context) { line.width = 1 }
    var style = BoxStyle()
    style.background = .separator
    style.takePaint(from: paint)
    let corners = style.corners.fitted(to: line.size)
    style.drawBackground(in: line, corners, context: context, into: &list)
    style.drawBorder(in: line, corners, context: context, into: &list)
  }
}
