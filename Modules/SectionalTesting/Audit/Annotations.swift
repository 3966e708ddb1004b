import SectionalScripting

extension RGBA {
  static let fault: RGBA = RGBA(0xE0001B)
}

// What the sheet of an audit and the pictures of a mismatch draw over a screen.
extension ScreenScene.Layer {
  init(_ content: any CellContent, in frame: Rect, _ metrics: any ContentMetrics) {
    let context = ContentContext(
      environment: LayoutEnvironment(), state: CellState(), metrics: metrics, containerWidth: frame.width)
    var list = DisplayList()
    content.makeNode(in: context).drawCell(in: Rect(size: frame.size), into: &list)
    self.init(frame: frame, list: list)
  }

  init(outlining frame: Rect, in color: RGBA) {
    let bounds = Rect(size: frame.size)
    self.init(
      frame: frame,
      list: DisplayList([.fill(bounds, .zero, color.opacity(0.1)), .border(bounds, .zero, color, width: 2)]))
  }
}
