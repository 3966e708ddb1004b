#if Window
  /// The children of a screen's widget, one for each cell in view and in reading order: a ``WidgetCell``'s own widget,
  /// or else an ``AccessibleCell`` that speaks for what is drawn.
  @MainActor
  final class CellWidgets {
    private struct Child {
      let widget: WidgetHandle
      /// Keeps the cell's address from being used again.
      let cell: any Cell
      var frame: Rect = .zero
      /// The section and item that a real widget showed in the last frame.
      var shownIDs: [ItemID] = []
    }

    private let parent: WidgetHandle
    private var children: [ObjectIdentifier: Child] = [:]

    /// Speaks for an open menu, and for the uncovered actions of a row.
    private var overlay: AccessibleCell?

    init(parent: WidgetHandle) { self.parent = parent }

    /// Whether the keyboard is in a ``WidgetCell``.
    var holdsFocusInRealWidget: Bool {
      children.values.contains { !($0.widget is AccessibleCell) && $0.widget.holdsFocus }
    }

    var showsRealWidgets: Bool { children.values.contains { !($0.widget is AccessibleCell) } }

    func realWidget(of cell: any Cell) -> WidgetHandle? {
      cell is ContentCell ? nil : children[ObjectIdentifier(cell)]?.widget
    }

    func allocate(in frame: Rect) {
      for child in children.values { child.widget.allocate(child.frame) }
      overlay?.allocate(frame)
    }

    func removeAll() {
      for widget in children.values.map(\.widget) + [overlay].compactMap(\.self) {
        if widget.holdsFocus { gtk_widget_grab_focus(parent.pointer) }
        gtk_widget_unparent(widget.pointer)
      }
      children = [:]
      overlay = nil
    }

    /// Follows what a page shows at some corner. GTK's focus is left alone while a text editor or another page has it.
    func show(_ elements: [VisibleElement], in screen: Screen, at corner: Point, movesFocus: Bool) {
      let (collection, hadFocus) = (screen.collection, parent.holdsFocus)
      var leaving = children
      var last: UnsafeMutablePointer<GtkWidget>?
      children = [:]
      // A cell that is fading out has the path that it had before the update, which may name nothing now.
      let current = Set(collection.laidOutElements.compactMap { $0.cell.map(ObjectIdentifier.init) })
      for element in elements.sorted(by: { $0.readingOrder < $1.readingOrder }) {
        guard let cell = element.cell, case let isCurrent = current.contains(ObjectIdentifier(cell)),
          isCurrent || !(cell is ContentCell),
          var child = child(for: element, in: screen, was: leaving[ObjectIdentifier(cell)])
        else { continue }
        if leaving[ObjectIdentifier(cell)]?.widget === child.widget { leaving[ObjectIdentifier(cell)] = nil }
        let widget = child.widget.pointer
        if gtk_widget_get_parent(widget) == nil || (last != nil && gtk_widget_get_prev_sibling(widget) != last) {
          gtk_widget_insert_after(widget, parent.pointer, last)
        }
        child.frame = element.frame.offsetBy(dx: corner.x, dy: corner.y)
        // A widget under a sheet must take no click.
        if !(child.widget is AccessibleCell) { gtk_widget_set_can_target(widget, screen.page.isInFront.gboolean) }
        if let accessible = child.widget as? AccessibleCell {
          accessible.path = element.placement.path
        } else if isCurrent {
          takeFocusFromRecycled(&child, at: element.placement.path, in: collection)
        }
        (children[ObjectIdentifier(cell)], last) = (child, widget)
      }
      for child in leaving.values {
        if holdsFocus(child) { gtk_widget_grab_focus(parent.pointer) }
        gtk_widget_unparent(child.widget.pointer)
      }
      showOverlay(of: screen)
      if hadFocus, movesFocus, !holdsFocusInRealWidget { followFocus() }
    }

    private func showOverlay(of screen: Screen) {
      let parts = screen.accessibleOverlayParts
      guard !parts.isEmpty else {
        if let overlay { gtk_widget_unparent(overlay.pointer) }
        return overlay = nil
      }
      if overlay == nil {
        overlay = AccessibleCell(role: GTK_ACCESSIBLE_ROLE_MENU)
        gtk_widget_set_parent(overlay?.pointer, parent.pointer)
      }
      overlay?.show(parts, in: screen)
    }

    /// A screen reader follows GTK's focus, so that follows the screen's.
    private func followFocus() {
      let cells = children.values.compactMap { $0.widget as? AccessibleCell }
      let wanted = overlay?.focusedWidget ?? cells.lazy.compactMap(\.focusedWidget).first ?? parent
      for cell in cells { gtk_widget_set_focusable(cell.pointer, (cell === wanted).gboolean) }
      if gtk_widget_is_focus(wanted.pointer) == 0 { gtk_widget_grab_focus(wanted.pointer) }
    }

    private func child(for element: VisibleElement, in screen: Screen, was old: Child?) -> Child? {
      guard let cell = element.cell as? ContentCell else {
        return old ?? (element.cell as? any WidgetCell).map { Child(widget: $0.widget, cell: $0) }
      }
      let known = old?.widget as? AccessibleCell
      if known?.revision == cell.revision { return old }
      return AccessibleCell.describing(cell, at: element.placement.path, in: screen, reusing: known).map {
        Child(widget: $0, cell: cell)
      }
    }

    private func holdsFocus(_ child: Child) -> Bool {
      gtk_widget_get_focus_child(parent.pointer) == child.widget.pointer
    }

    /// Typing must not go on into another item when the widget is recycled.
    private func takeFocusFromRecycled(_ child: inout Child, at path: ElementPath, in collection: CollectionView) {
      guard let item = path.itemPath, collection.shownSnapshot.contains(item) else { return }
      let section = collection.shownSnapshot.sections[item.section]
      let ids = [section.id, section.items.id(at: item.item)]
      if holdsFocus(child), ids != child.shownIDs { gtk_widget_grab_focus(parent.pointer) }
      child.shownIDs = ids
    }
  }

  extension VisibleElement {
    fileprivate var readingOrder: (Int, Int, Int, Int) {
      let path = placement.path
      return (
        path.section, path.role == .header ? 0 : path.role == .footer ? 2 : 1, path.item, path.role == .badge ? 1 : 0
      )
    }
  }
#endif
