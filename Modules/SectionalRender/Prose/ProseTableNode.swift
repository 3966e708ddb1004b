import SectionalCore

/// A table of a text. Its columns share the width as a browser's do, and it is wider than that rather than break a word.
final class ProseTableNode: ContentNode {
  private let table: ProseTable
  private let padding: Insets
  private let colors: (header: RGBA, line: RGBA)
  let cells: [TextNode]

  init(
    _ table: ProseTable, cells: [TextNode], padding: Insets, colors: (header: RGBA, line: RGBA), context: ContentContext
  ) {
    self.table = table
    self.cells = cells
    self.padding = padding
    self.colors = colors
    super.init(context: context, children: cells)
  }

  private lazy var columnLimits: [ClosedRange<Double>] = (0..<table.columnCount).map { column in
    let own = stride(from: column, to: cells.count, by: table.columnCount).map { cells[$0] }
    let natural = own.map { $0.size(fitting: SizeProposal()).width ?? 0 }.max() ?? 0
    // A column of sentences is no narrower than this, since a word to a line is hard to read.
    let least = min(natural, max(own.map(\.narrowestWidth).max() ?? 0, 12 * padding.leading))
    return least + padding.horizontal...natural + padding.horizontal
  }

  private func columnWidths(in width: Double) -> [Double] {
    let (least, most) = (columnLimits.reduce(0) { $0 + $1.lowerBound }, columnLimits.reduce(0) { $0 + $1.upperBound })
    let (share, step) = (
      most > least ? ((width - least) / (most - least)).clamped(to: 0...1) : 1, context.metrics.grid?.width ?? 1
    )
    return columnLimits.map {
      share == 1
        ? $0.upperBound : $0.lowerBound + (share * ($0.upperBound - $0.lowerBound) / step).rounded(.down) * step
    }
  }

  private func textHeight(ofCell index: Int, widths: [Double]) -> Double {
    cells[index].size(fitting: SizeProposal(width: .exactly(widths[index % widths.count] - padding.horizontal))).height
      ?? 0
  }

  private func rowHeights(for widths: [Double]) -> [Double] {
    (0..<table.rowCount).map { row in
      (widths.indices.map { textHeight(ofCell: row * widths.count + $0, widths: widths) }.max() ?? 0) + padding.vertical
    }
  }

  override func measure(fitting proposal: SizeProposal) -> CellSize {
    let widths = columnWidths(in: proposal.width.limit)
    return CellSize(width: widths.reduce(0, +), height: rowHeights(for: widths).reduce(0, +))
  }

  /// The width that it was measured at, which its frame may exceed.
  var offeredWidth: Double = .infinity

  override func draw(in frame: Rect, into list: inout DisplayList) {
    let widths = columnWidths(in: offeredWidth)
    var y = frame.y
    for (row, height) in rowHeights(for: widths).enumerated() {
      let line = context.snapped(Rect(x: frame.x, y: y, width: frame.width, height: height))
      if !context.isTerminal {
        if table.cells[row * widths.count].isHeader, row == 0 { list.append(.fill(line, .zero, colors.header)) }
        list.append(.fill(Rect(x: line.x, y: line.maxY - 1, width: line.width, height: 1), .zero, colors.line))
      }
      var x = frame.x
      for (column, width) in widths.enumerated() {
        let index = row * widths.count + column
        let text = Rect(
          x: x + padding.leading, y: y + padding.top, width: width - padding.horizontal,
          height: textHeight(ofCell: index, widths: widths))
        cells[index].place(in: context.isRightToLeft ? text.mirrored(in: frame) : text, into: &list)
        x += width
      }
      y += height
    }
  }
}
