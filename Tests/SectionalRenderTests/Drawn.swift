import SectionalCore
import SectionalRender
import SectionalTerminal

/// Lays content out, by default with the terminal's metrics, in which a character is 8 by 16 points.
struct Drawn {
  let size: CellSize
  let list: DisplayList

  init(
    _ content: some CellContent, width: SizeProposal.Extent = .exactly(160), height: Double? = nil,
    direction: ReadingDirection = .leftToRight, textSize: TextSize = .l, metrics: MonospaceMetrics = .terminal
  ) {
    var environment = LayoutEnvironment(direction: direction)
    environment.textSize = textSize
    let context = ContentContext(
      environment: environment, state: CellState(), metrics: metrics, containerWidth: width.limit)
    let node = content.makeNode(in: context)
    var list = DisplayList()
    size = node.cellSize(fitting: SizeProposal(width: width))
    node.drawCell(
      in: Rect(x: 0, y: 0, width: width.exact ?? size.width ?? 0, height: height ?? size.height ?? 0), into: &list)
    self.list = list
  }

  var fills: [Rect] { list.commands.compactMap { if case .fill(let rect, _, _) = $0 { rect } else { nil } } }
  var images: [Rect] { list.commands.compactMap { if case .image(_, let rect, _) = $0 { rect } else { nil } } }
  var texts: [TextRun] { list.commands.compactMap { if case .text(let run) = $0 { run } else { nil } } }

  var picture: String {
    var painter = TerminalPainter(usesColor: false)
    let frame = Rect(size: size.resolved(or: .zero))
    painter.paint(
      ScreenScene(
        size: frame.size, scale: 1, background: RGBA(0xFFFFFF), layers: [ScreenScene.Layer(frame: frame, list: list)]))
    return painter.output
  }
}
