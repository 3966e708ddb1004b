import SectionalCore

/// Eight spokes that go round while something is under way. In a file they stand still.
public struct Spinner: CompositeContent {
  /// The colour.
  public var color: ThemeColor

  /// Creates a spinner.
  public init(color: ThemeColor = .gray) { self.color = color }

  /// The spokes, which a screen reader knows as a spinner.
  public func body(in context: ContentContext) -> any CellContent {
    Spokes(color: color, frame: context.animationFrame(perSecond: 10)).described { $0.role = .spinner }
  }
}

private struct Spokes: CustomDrawing {
  private static let diagonal: Double = 0.5.squareRoot()
  /// Clockwise from the top.
  private static let directions: [(x: Double, y: Double)] = [
    (0, -1), (diagonal, -diagonal), (1, 0), (diagonal, diagonal), (0, 1), (-diagonal, diagonal), (-1, 0),
    (-diagonal, -diagonal),
  ]

  let color: ThemeColor
  let frame: Int

  func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize {
    CellSize(
      width: context.metrics.grid?.width ?? context.scaled(20),
      height: context.metrics.grid?.height ?? context.scaled(20))
  }

  func draw(in bounds: Rect, context: ContentContext, into list: inout DisplayList) {
    if let grid = context.metrics.grid {
      let paragraph = Paragraph(String(Array("⠋⠙⠹⠸⠼⠴⠦⠧")[frame % 8]), font: TextFont().resolved(for: .l))
      return list.append(
        .text(
          TextRun(paragraph: paragraph, frame: Rect(center: bounds.center, size: grid), color: context.color(color))))
    }
    let (center, radius) = (bounds.center, min(bounds.width, bounds.height, context.scaled(20)) / 2)
    for (index, direction) in Self.directions.enumerated() {
      let ends = [0.48 * radius, 0.86 * radius].map { (reach: Double) in
        Point(x: center.x + direction.x * reach, y: center.y + direction.y * reach)
      }
      let age = Double((frame % 8 - index + 8) % 8)
      list.append(.polyline(ends, context.color(color).opacity(max(0.25, 1 - age * 0.15)), width: radius * 0.27))
    }
  }
}
