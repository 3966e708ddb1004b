#if Window
  /// Mirrors a screen's accessibility tree in invisible children of its widget, which GTK puts on the accessibility bus.
  @MainActor
  final class ScreenReaderBridge {
    private let parent: WidgetHandle
    private let tree: AccessibilityTree = AccessibilityTree()
    private let children: AccessibleChildren
    private let announcer: Announcer = Announcer()

    init(parent: WidgetHandle) {
      self.parent = parent
      children = AccessibleChildren(of: parent)
    }

    func allocate() { children.allocate() }

    /// - Parameters:
    ///   - screen: What the widget shows.
    ///   - panes: The own widgets of each page's cells, which take their places in the reading order.
    ///   - movesFocus: Whether GTK's focus is to follow the screen's, as a screen reader follows GTK's.
    func follow(_ screen: Screen, with panes: [CellWidgets], movesFocus: Bool) {
      tree.update(for: screen)
      children.show(tree.nodes) { id in
        (id.base as? ObjectIdentifier).flatMap { cell in panes.lazy.compactMap { $0.realWidget(ofCell: cell) }.first }
      }
      let reachable = Set(tree.nodes.filter { $0.role == .foreign }.map(\.id))
      for pane in panes { pane.hideAll(except: reachable) }
      if movesFocus, !panes.contains(where: \.holdsFocusInRealWidget),
        case let wanted = children.focusedWidget ?? parent,
        gtk_widget_is_focus(wanted.pointer) == 0
      {
        gtk_widget_grab_focus(wanted.pointer)
      }
      announcer.announce(tree.announcements, from: parent)
    }
  }
#endif
