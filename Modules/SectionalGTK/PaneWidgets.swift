#if Window
  /// The widgets that one page in view needs beside its drawing: those of its cells, and its scrollbar.
  @MainActor
  final class PaneWidgets {
    /// A view of the page, in its own coordinates.
    let screen: Screen
    let cells: CellWidgets
    let scrollbar: Scrollbar
    private let parent: WidgetHandle
    /// Where it stood at the last layout, and what it showed there.
    var pane: Pane
    var elements: [VisibleElement] = []

    init(_ pane: Pane, of whole: Screen, in parent: WidgetHandle) {
      self.pane = pane
      screen = Screen(pane: pane.page, of: whole)
      cells = CellWidgets(parent: parent)
      scrollbar = Scrollbar(screen)
      self.parent = parent
    }

    func follow() {
      cells.show(elements, in: pane)
      if !scrollbar.isAttached { gtk_widget_set_parent(scrollbar.pointer, parent.pointer) }
      scrollbar.follow()
      // A page under a sheet takes no input.
      if !pane.page.isInFront { gtk_widget_set_child_visible(scrollbar.pointer, 0) }
    }

    func allocate() {
      cells.allocate()
      scrollbar.allocate(along: pane.frame)
    }

    func remove() {
      cells.removeAll()
      if scrollbar.isAttached { gtk_widget_unparent(scrollbar.pointer) }
    }
  }
#endif
