/// A list of options beside a control. It is drawn like a cell, so it works in every host and in scripts.
@MainActor
struct Menu {
  let options: [ControlOption<DataValue>]
  let onChoice: (DataValue) -> Void
  private(set) var highlighted: Int
  private let chosen: Int?
  /// The control's frame in the viewport.
  private let anchor: Rect
  /// Of a list too long for the viewport, the option that shows in the middle.
  private var middle: Double

  init(options: [ControlOption<DataValue>], chosen: DataValue, anchor: Rect, onChoice: @escaping (DataValue) -> Void) {
    self.options = options
    self.anchor = anchor
    self.onChoice = onChoice
    self.chosen = options.firstIndex { $0.value.text == chosen.text }
    highlighted = self.chosen ?? 0
    middle = Double(highlighted)
  }

  mutating func highlight(_ index: Int) {
    highlighted = index.clamped(to: 0...options.count - 1)
    middle = Double(highlighted)
  }

  mutating func highlightNext(startingWith letter: Character) {
    let onward = options.indices.lazy.map { [options, highlighted] in ($0 + highlighted + 1) % options.count }
    highlight(onward.first { options[$0].title.lowercased().hasPrefix(letter.lowercased()) } ?? highlighted)
  }

  mutating func hover(id: String) { highlighted = options.firstIndex { $0.value.text == id } ?? highlighted }

  mutating func scroll(by rows: Double) {
    middle = (middle + rows.asDistance).clamped(to: 0...Double(options.count - 1))
  }

  /// Below the control if it fits there, and else above it or over it.
  func overlay(in context: ContentContext, onTap: @escaping @MainActor (Int) -> Void) -> Overlay {
    let environment = context.environment
    let gap = context.isTerminal ? 0.0 : 8
    let room = Rect(size: environment.size).inset(by: environment.safeArea + Insets(gap))
    let rowHeight = row(0, in: context).makeNode(in: context).cellSize(fitting: SizeProposal()).height ?? 44
    let count = (room.height / max(1, rowHeight)).asCount(in: 1...options.count)
    let first = (middle - Double(count / 2)).asCount(in: 0...options.count - count)
    let node = VerticalStack {
      (first..<first + count).map { index in
        row(index, in: context).onTap(id: options[index].value.text) { onTap(index) }
      }
    }
    .background(ThemeColor(0xF8F8F9, dark: 0x2C2C2E)).border(ThemeColor(0xC6C6C8, dark: 0x545458), width: 0.5)
    .cornerRadius(13)
    .styled { $0.minWidth = .points(min(200, room.width)) }.makeNode(in: context)

    let size = node.cellSize(fitting: SizeProposal(width: .upTo(room.width))).resolved(or: .zero)
    let x = anchor.center.x > room.center.x ? anchor.maxX - size.width : anchor.x
    let y = anchor.maxY + gap + size.height <= room.maxY ? anchor.maxY + gap : anchor.y - gap - size.height
    let corner = Point(x: max(room.x, min(x, room.maxX - size.width)), y: max(room.y, min(y, room.maxY - size.height)))
    return Overlay(node, in: context.snapped(Rect(origin: corner, size: size)))
  }

  private func row(_ index: Int, in context: ContentContext) -> StyledContent {
    let side = context.metrics.grid?.width ?? context.scaled(18)
    let mark: (any CellContent)? =
      index == chosen
      ? Icon("check", size: side, color: .label) : context.isTerminal && index == highlighted ? TextBlock(">") : nil
    return HorizontalStack(spacing: 8) {
      [
        (mark ?? Box()).size(width: side, height: context.metrics.grid?.height ?? side),
        TextBlock(options[index].title, lineLimit: 1).grow(),
      ]
    }
    .padding(Insets(vertical: context.isTerminal ? 0 : 12, horizontal: 16)).background(
      index == highlighted ? ThemeColor(0xE3E3E8, dark: 0x3F3F42) : nil)
  }
}
