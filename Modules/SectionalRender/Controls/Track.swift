import SectionalCore

/// A line that is coloured part of the way from its leading end, with or without a thumb there.
struct Track: CustomDrawing {
  enum Thumb { case resting, pressed }

  static var thumbSide: Double { 28 }
  private static var thickness: Double { 4 }

  let fraction: Double
  let tint: ThemeColor
  let thumb: Thumb?

  func size(fitting proposal: SizeProposal, in context: ContentContext) -> CellSize {
    CellSize(height: context.metrics.grid?.height ?? (thumb == nil ? Self.thickness : Self.thumbSide))
  }

  func draw(in frame: Rect, context: ContentContext, into list: inout DisplayList) {
    if let grid = context.metrics.grid { return spell(in: frame, grid: grid, context: context, into: &list) }
    func placed(_ rect: Rect) -> Rect { context.snapped(context.isRightToLeft ? rect.mirrored(in: frame) : rect) }
    let side = thumb == nil ? 0 : Self.thumbSide
    let reach = side / 2 + fraction * max(0, frame.width - side)
    var line = Rect(center: frame.center, size: Size(width: frame.width, height: Self.thickness))
    list.append(.fill(placed(line), CornerRadii(2), context.color(.track)))
    line.width = reach
    list.append(.fill(placed(line), CornerRadii(2), context.color(tint)))

    guard let thumb else { return }
    let disc = placed(Rect(center: Point(x: frame.x + reach, y: frame.center.y), size: Size(width: side, height: side)))
    // Two faint discs stand in for a blurred shadow.
    for spread in [1.5, 0.5] {
      list.append(
        .fill(disc.inset(by: Insets(-spread)).offsetBy(dy: spread / 2), CornerRadii(side), RGBA(0, alpha: 0.08)))
    }
    list.append(.fill(disc, CornerRadii(side), RGBA(thumb == .pressed ? 0xECECF0 : 0xFFFFFF)))
  }

  private func spell(in frame: Rect, grid: Size, context: ContentContext, into list: inout DisplayList) {
    let columns = (frame.width / grid.width).asCount(in: 1...10_000)
    let thumbs = thumb == nil ? 0 : 1
    let filled = (fraction * Double(columns - thumbs)).rounded().asCount(in: 0...columns)
    var x = frame.x
    for (count, character, color) in [
      (filled, "━", tint), (thumbs, "●", tint), (columns - thumbs - filled, "─", .gray),
    ] where count > 0 {
      let part = Rect(x: x, y: frame.y, width: Double(count) * grid.width, height: grid.height)
      let paragraph = Paragraph(String(repeating: character, count: count), font: TextFont().resolved(for: .l))
      list.append(
        .text(
          TextRun(
            paragraph: paragraph, frame: context.isRightToLeft ? part.mirrored(in: frame) : part,
            color: context.color(color))))
      x = part.maxX
    }
  }
}
