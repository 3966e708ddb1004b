/// The buttons that a swipe has uncovered beside a row.
@MainActor
final class RowActionButtons {
  private unowned let page: any InputDelegate
  private let collection: CollectionView

  init(_ page: any InputDelegate) {
    self.page = page
    collection = page.collection
  }

  /// How far a swipe that is still under way has gone.
  var swipeReach: Double = 0 {
    didSet { if swipeReach != oldValue { page.host?.setNeedsFrame() } }
  }

  /// The action that ending the swipe now would run.
  private var fullSwipeAction: RowAction? {
    guard swipeReach > 0, let (path, _, actions) = collection.revealedRowActions,
      let row = collection.visibleFrame(at: ElementPath(path)),
      swipeReach > row.width * 0.6
    else { return nil }
    return actions.first(where: \.runsOnFullSwipe)
  }

  /// Returns true if the swipe went far enough to run an action.
  @discardableResult
  func endSwipe() -> Bool {
    let action = fullSwipeAction
    swipeReach = 0
    if let action { page.run(action) }
    return action != nil
  }

  /// The uncovered actions of a row, the first outermost. In a full swipe, the one that will run fills the gap alone.
  var buttons: [Overlay] {
    guard let (path, side, actions) = collection.revealedRowActions,
      let row = collection.visibleFrame(at: ElementPath(path))
    else { return [] }
    return buttons(for: actions, on: side, of: row)
  }

  func buttons(for actions: [RowAction], on side: RowAction.Side, of row: Rect) -> [Overlay] {
    let (context, full) = (page.overlayContext(width: row.width, time: 0), fullSwipeAction)
    let nodes = (full.map { [$0] } ?? actions).enumerated().map {
      button(for: $1, isFirst: $0 == 0, in: row, context: context)
    }
    let widths = nodes.map {
      min(row.width * 0.75 / Double(nodes.count), max(74, $0.cellSize(fitting: SizeProposal()).width ?? 0))
    }
    let stretch =
      actions.contains(where: \.runsOnFullSwipe) ? max(1, min(swipeReach, row.width) / max(1, widths.reduce(0, +))) : 1
    var used = 0.0
    return zip(nodes, widths).map { node, width in
      let frame = Rect(x: row.x + used, y: row.y, width: width * stretch, height: row.height)
      used += frame.width
      return Overlay(node, in: (side == .leading) == context.isRightToLeft ? frame.mirrored(in: row) : frame)
    }
  }

  /// A low row has room for an icon or for a title, and not for both.
  private func button(for action: RowAction, isFirst: Bool, in row: Rect, context: ContentContext) -> ContentNode {
    let color = action.color ?? (action.isDestructive ? ThemeColor(0xD70015) : isFirst ? .accent : ThemeColor(0x6C6C70))
    let icon = context.metrics.grid == nil ? action.icon.map { Icon($0, size: 22, color: .white) } : nil
    let title = TextBlock(
      action.title, style: icon == nil ? .subheadline : .footnote, weight: .semibold, color: .white, alignment: .center,
      lineLimit: 1)
    let face: any CellContent =
      if let icon {
        VerticalStack(spacing: 1, alignment: .center) {
          Box()
          icon
          if row.height >= 32 + context.scaled(18) { title }
          Box()
        }
      } else { title }
    // A button can grow no wider than its share of the row.
    return face.textSize(upTo: .ax2).padding(Insets(vertical: 0, horizontal: 14)).margin(Insets(4)).background(color)
      .cornerRadius(22)
      .described { if icon != nil { $0.label = action.title } }.onTap { [weak page] in page?.run(action) }.makeNode(
        in: context)
  }
}
