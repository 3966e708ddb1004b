/// The look of an open menu.
@MainActor
struct MenuPanel {
  let menu: Menu
  let context: ContentContext
  /// The whole screen, and its safe area, in the coordinates of the menu's page.
  let bounds: (frame: Rect, safeArea: Insets)
  let onTap: @MainActor (Int) -> Void

  private var isDesktop: Bool { context.theme.idiom == .desktop }
  private var gap: Double { context.isTerminal ? 0 : isDesktop ? 2 : 8 }
  private var room: Rect { bounds.frame.inset(by: bounds.safeArea + Insets(gap)) }

  var overlay: Overlay {
    switch menu.style {
    case .list(let anchor, let hasCheckMarks, let chosen):
      list(beside: anchor, hasCheckMarks: hasCheckMarks, chosen: chosen)
    case .alert(let title, let message): alert(title: title, message: message)
    }
  }

  private func panel(_ content: some CellContent, radius: Double) -> StyledContent {
    content.background(isDesktop ? .card : ThemeColor(0xF8F8F9, dark: 0x2C2C2E)).border(
      ThemeColor(0xC6C6C8, dark: 0x545458), width: 0.5
    )
    .cornerRadius(isDesktop ? 12 : radius).shadow(isDesktop ? BoxShadow(y: 2, blur: 10) : BoxShadow(y: 8, blur: 32))
  }

  // MARK: A list

  /// Below its anchor if it fits there, and else above it or over it.
  private func list(beside anchor: Rect, hasCheckMarks: Bool, chosen: Int?) -> Overlay {
    func row(_ index: Int) -> StyledContent { self.row(index, isChosen: hasCheckMarks ? index == chosen : nil) }
    // Titles wrap only at the largest sizes, where few fit anyway.
    let samples = menu.entries.indices.prefix(context.environment.textSize.isAccessibilitySize ? 20 : 1)
    let heights = samples.compactMap {
      row($0).makeNode(in: context).cellSize(fitting: SizeProposal(width: .upTo(room.width))).height
    }
    let rim: Double = isDesktop ? 6 : 0
    let count = ((room.height - 2 * rim) / max(1, heights.max() ?? 44)).asCount(in: 1...menu.entries.count)
    let first = (menu.middle - Double(count / 2)).asCount(in: 0...menu.entries.count - count)
    let rows = VerticalStack {
      (first..<first + count).map { index in row(index).onTap(id: menu.entries[index].id) { onTap(index) } }
    }
    let node = panel(rows.padding(rim), radius: 13).styled { $0.minWidth = .points(min(200, room.width)) }.makeNode(
      in: context)
    let size = node.cellSize(fitting: SizeProposal(width: .upTo(room.width))).resolved(or: .zero)
    // From a point, a menu opens toward the trailing side if it fits there.
    let fits = context.isRightToLeft ? anchor.x - size.width < room.x : anchor.x + size.width <= room.maxX
    let x = (anchor.isEmpty ? !fits : anchor.center.x > room.center.x) ? anchor.maxX - size.width : anchor.x
    let y = anchor.maxY + gap + size.height <= room.maxY ? anchor.maxY + gap : anchor.y - gap - size.height
    let corner = Point(x: max(room.x, min(x, room.maxX - size.width)), y: max(room.y, min(y, room.maxY - size.height)))
    return Overlay(node, in: context.snapped(Rect(origin: corner, size: size)))
  }

  /// - Parameter isChosen: Nil in a menu with no check marks.
  private func row(_ index: Int, isChosen: Bool?) -> StyledContent {
    let (entry, isHighlighted) = (menu.entries[index], index == menu.highlighted)
    let side = context.metrics.grid?.width ?? context.scaled(18)
    let mark: (any CellContent)? =
      isChosen == true
      ? Icon("check", size: side, color: .label) : context.isTerminal && isHighlighted ? TextBlock(">") : nil
    let color: ThemeColor = entry.isDestructive ? .red : .label
    return HorizontalStack(spacing: 8) {
      if isChosen != nil || context.isTerminal {
        (mark ?? Box()).size(width: side, height: context.metrics.grid?.height ?? side)
      }
      TextBlock(entry.title, color: color, lineLimit: context.environment.textSize.isAccessibilitySize ? 3 : 1).grow()
      if let icon = entry.icon, !context.isTerminal, !isDesktop {
        Icon(icon, size: context.scaled(20), color: color).margin(Insets(leading: 16))
      }
    }
    .padding(Insets(vertical: context.isTerminal ? 0 : isDesktop ? 7 : 12, horizontal: isDesktop ? 12 : 16))
    .background(isHighlighted ? (isDesktop ? .fill : ThemeColor(0xE3E3E8, dark: 0x3F3F42)) : nil).cornerRadius(
      isDesktop ? 6 : 0)
  }

  // MARK: An alert

  /// Its buttons must be in reach, so its text gets smaller until it fits, and at the very last is cut.
  private func alert(title: String, message: String?) -> Overlay {
    let width = min(room.width, max(304, context.scaled(304)))
    func sized(upTo textSize: TextSize, lineLimit: Int? = nil) -> (node: ContentNode, height: Double) {
      let content = VerticalStack(spacing: context.isTerminal ? 0 : 6) {
        TextBlock(title, style: .headline, lineLimit: lineLimit)
        if let message { TextBlock(message, style: .subheadline, color: .secondaryLabel, lineLimit: lineLimit) }
        HorizontalStack(spacing: 8) { menu.entries.indices.map(button) }.column().margin(Insets(top: 16))
      }
      let node = panel(content.padding(context.isTerminal ? 16 : 20), radius: 30).textSize(upTo: textSize).makeNode(
        in: context)
      return (node, node.cellSize(fitting: SizeProposal(width: .exactly(width))).height ?? 0)
    }
    let sizes = TextSize.allCases.reversed().filter { $0 <= context.environment.textSize && $0 >= .l }
    let whole = (sizes.isEmpty ? [.l] : sizes).lazy.map { sized(upTo: $0) }.first { $0.height <= room.height }
    let (node, height) = whole ?? sized(upTo: .l, lineLimit: ((room.height - 120) / 44).asCount(in: 1...1000))
    return Overlay(node, in: context.snapped(Rect(center: room.center, size: Size(width: width, height: height))))
  }

  private func button(_ index: Int) -> any CellContent {
    let (entry, isHighlighted) = (menu.entries[index], index == menu.highlighted)
    let title = context.isTerminal && isHighlighted ? "> " + entry.title : entry.title
    let tint: ThemeColor = entry.isDestructive ? .red : index == 0 && menu.entries.count > 1 ? .label : .accent
    return ButtonLabel(title, prominence: .gray, tint: tint).background(
      isDesktop ? .fill : ThemeColor(0xE6E6EB, dark: 0x1C1C1E)
    ).grow()
      .styled { if isHighlighted { $0.border = BoxBorder(width: 2, color: .accent) } }.onTap(id: entry.id) {
        onTap(index)
      }
  }
}
