#if Window
  /// The own widgets of one page's ``WidgetCell``s, as children of the screen's widget.
  @MainActor
  final class CellWidgets {
    private struct Child {
      let widget: WidgetHandle
      /// Keeps the cell's address from being used again.
      let cell: any Cell
      var frame: Rect = .zero
      /// The section and item that it showed in the last frame.
      var shownIDs: [ItemID] = []
    }

    private let parent: WidgetHandle
    private var children: [ObjectIdentifier: Child] = [:]

    init(parent: WidgetHandle) { self.parent = parent }

    /// Whether the keyboard is in a ``WidgetCell``.
    var holdsFocusInRealWidget: Bool { children.values.contains(where: \.widget.holdsFocus) }

    var showsRealWidgets: Bool { !children.isEmpty }

    func realWidget(of cell: any Cell) -> WidgetHandle? { realWidget(ofCell: ObjectIdentifier(cell)) }

    func realWidget(ofCell id: ObjectIdentifier) -> WidgetHandle? { children[id]?.widget }

    func allocate() { for child in children.values { child.widget.allocate(child.frame) } }

    func removeAll() {
      for child in children.values { remove(child) }
      children = [:]
    }

    func show(_ elements: [VisibleElement], in pane: Pane) {
      let collection = pane.page.collection
      var leaving = children
      children = [:]
      for element in elements {
        guard let cell = element.cell as? any WidgetCell else { continue }
        var child = leaving.removeValue(forKey: ObjectIdentifier(cell)) ?? Child(widget: cell.widget, cell: cell)
        if gtk_widget_get_parent(child.widget.pointer) == nil {
          gtk_widget_insert_after(child.widget.pointer, parent.pointer, nil)
        }
        child.frame = pane.placed(element.frame)
        // A widget under a sheet must take no click.
        gtk_widget_set_can_target(child.widget.pointer, pane.page.isInFront.gboolean)
        // A cell that is fading out has the path that it had before the update, which may name nothing now.
        if collection.laidOutElements.contains(where: { $0.cell === cell }) {
          takeFocusFromRecycled(&child, at: element.placement.path, in: collection)
        }
        children[ObjectIdentifier(cell)] = child
      }
      for child in leaving.values { remove(child) }
    }

    /// Hides from screen readers, and takes the keyboard from, the widgets that lie behind a dialog.
    func hideAll(except reachable: Set<AnyHashable>) {
      for (id, child) in children {
        child.widget.set(GTK_ACCESSIBLE_STATE_HIDDEN, to: !reachable.contains(id))
        if !reachable.contains(id), child.widget.holdsFocus { gtk_widget_grab_focus(parent.pointer) }
      }
    }

    private func remove(_ child: Child) {
      if child.widget.holdsFocus { gtk_widget_grab_focus(parent.pointer) }
      gtk_widget_unparent(child.widget.pointer)
    }

    /// Typing must not go on into another item when the widget is recycled.
    private func takeFocusFromRecycled(_ child: inout Child, at path: ElementPath, in collection: CollectionView) {
      guard let item = path.itemPath, collection.shownSnapshot.contains(item) else { return }
      let section = collection.shownSnapshot.sections[item.section]
      let ids = [section.id, section.items.id(at: item.item)]
      if child.widget.holdsFocus, ids != child.shownIDs { gtk_widget_grab_focus(parent.pointer) }
      child.shownIDs = ids
    }
  }
#endif
