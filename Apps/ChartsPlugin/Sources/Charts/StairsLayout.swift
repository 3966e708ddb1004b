import Sectional

/// Rows of one height, each set further in than the last, in flights of four.
struct StairsLayout: SectionLayout {
  var step: Double

  func makeState(in context: LayoutContext) -> any LayoutState { State(step: step, context: context) }

  private final class State: LayoutState {
    private let rowHeight: Double = 32
    private let step: Double
    private let context: LayoutContext

    init(step: Double, context: LayoutContext) {
      self.step = min(step, context.container.width / 4)
      self.context = context
    }

    var length: Double { Double(context.itemCount) * rowHeight }

    func placement(ofItem item: Int) -> Placement? {
      let x = Double(item % 4) * step
      return Placement(
        item: item,
        frame: Rect(x: x, y: Double(item) * rowHeight, width: context.container.width - x, height: rowHeight))
    }

    func collectPlacements(in rect: Rect, into placements: inout [Placement]) {
      func row(at y: Double) -> Int { Int(min(max(y / rowHeight, 0), Double(context.itemCount))) }
      placements += (row(at: rect.y)..<row(at: rect.maxY + rowHeight)).compactMap(placement(ofItem:))
    }
  }
}
