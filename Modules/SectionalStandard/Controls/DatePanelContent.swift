import SectionalCore
import SectionalRender

/// The look of a date picker's panel: a heading between arrows, over tables of round buttons.
struct DatePanelContent: CompositeContent {
  let page: DatePanel.Page

  func body(in context: ContentContext) -> any CellContent {
    let isPhone = context.theme.idiom == .phone
    let side = context.metrics.grid?.height ?? (isPhone ? 44 : context.scaled(40))
    return VerticalStack {
      HorizontalStack {
        heading(in: context).id(page.heading.id).grow()
        arrow(page.previous, "chevron.backward", side: side, in: context)
        arrow(page.next, "chevron.forward", side: side, in: context)
      }
      if !page.columnTitles.isEmpty {
        row(
          of: page.columnTitles.map {
            TextBlock($0, style: .caption1, weight: .semibold, color: .secondaryLabel, alignment: .center)
          }
        )
        .padding(.bottom, context.isTerminal ? 0 : 4)
      }
      for (index, grid) in page.grids.enumerated() {
        if index > 0 {
          Box(.separator).size(height: context.isTerminal ? side : 1).margin(.vertical, context.isTerminal ? 0 : 4)
        }
        for start in stride(from: 0, to: grid.cells.count, by: grid.columns) {
          row(
            of: (start..<start + grid.columns).map { position in
              let button = position < grid.cells.count ? grid.cells[position] : nil
              return button.map { cell($0, side: side, isRound: grid.columns >= 6, in: context) } ?? Box()
            })
        }
      }
    }
    .styled {
      $0.width = .points(context.isTerminal ? 7 * 40 : isPhone ? 7 * 48 : 7 * side + 14)
      $0.maxWidth = .fraction(1)
      $0.padding = Insets(bottom: context.isTerminal ? 0 : 10)
    }
  }

  private func row(of cells: [any CellContent]) -> HorizontalStack {
    HorizontalStack { for cell in cells { cell.size(width: 0).grow() } }
  }

  private func heading(in context: ContentContext) -> any CellContent {
    HorizontalStack {
      TextBlock(page.heading.title, style: .headline, color: .label)
      if page.heading.effect != nil { Icon("expand_more", size: context.scaled(20), color: .accent) }
    }
    .styled { $0.minHeight = context.isTerminal ? nil : .points(context.theme.controlHeight) }
  }

  private func arrow(_ button: DatePanel.Button, _ icon: String, side: Double, in context: ContentContext)
    -> any CellContent
  {
    Icon(icon, size: context.scaled(26), color: context.theme.idiom == .phone ? .accent : .label)
      .size(width: context.isTerminal ? 24 : side, height: side).id(button.id).disabled(button.effect == nil)
  }

  private func cell(_ button: DatePanel.Button, side: Double, isRound: Bool, in context: ContentContext)
    -> any CellContent
  {
    let isMarked = button.isChosen || button.isToday
    let color: ThemeColor =
      button.isChosen && !context.isTerminal ? context.theme.accent.contrasting : isMarked ? .accent : .label
    let title = context.isTerminal && button.isChosen ? "[\(button.title)]" : button.title
    var text = TextBlock(title, weight: isMarked ? .semibold : nil, color: color, alignment: .center, lineLimit: 1)
    text.hasTabularFigures = true
    let face = OverlayStack { text }.styled {
      guard !context.isTerminal else { return }
      $0.height = .points(side - 4)
      $0.minWidth = .points(isRound ? side - 4 : 1.6 * side)
      $0.corners = CornerRadii(side / 2)
      $0.background = button.isChosen ? .accent : nil
    }
    return OverlayStack { face }.size(height: side).id(button.id).disabled(button.effect == nil)
  }
}
