// What an audit asks about the things that lie over the cells.
extension Screen {
  /// The menu or the question that is open.
  package var openMenu: Overlay? { page.input.overlays.menuOverlay }

  /// The title of the question that waits for an answer, if one does.
  package var question: String? { (isPane ? page : navigator.front).input.overlays.question }

  /// The buttons that a swipe would uncover in a row.
  package func buttons(for actions: [RowAction], on side: RowAction.Side, of row: Rect) -> [Overlay] {
    page.input.overlays.rowActions.buttons(for: actions, on: side, of: row)
  }

  /// The menu that would open for some actions.
  package func contextMenu(of actions: [RowAction]) -> Overlay {
    page.input.overlays.panel(for: page.input.overlays.makeMenu(of: actions, beside: .zero)).overlay
  }
}
