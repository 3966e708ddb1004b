#if Window
  /// Keeps the children of a widget in step with some nodes, and in their order.
  @MainActor
  final class AccessibleChildren {
    private unowned let parent: WidgetHandle
    private var shown: [AnyHashable: AccessibleWidget] = [:]

    init(of parent: WidgetHandle) { self.parent = parent }

    var focusedWidget: WidgetHandle? { shown.values.lazy.compactMap(\.focusedWidget).first }

    func allocate() { for child in shown.values { child.allocate() } }

    /// - Parameter foreign: Finds a cell's own widget, if that is a child of the same parent.
    func show(_ nodes: [AccessibleNode], foreign: (AnyHashable) -> WidgetHandle? = { _ in nil }) {
      var leaving = shown
      shown = [:]
      var kept: [(node: AccessibleNode, child: AccessibleWidget?)] = []
      for (index, node) in nodes.enumerated() {
        guard node.role != .foreign else {
          kept.append((node, nil))
          continue
        }
        // Spinners have no ids.
        let id = shown[node.id] == nil ? node.id : AnyHashable([node.id, AnyHashable(index)])
        let child = (leaving[id]?.fits(node) == true ? leaving.removeValue(forKey: id) : nil) ?? AccessibleWidget(node)
        shown[id] = child
        kept.append((node, child))
      }
      // These go first, or every child after one would seem to be out of its place.
      for child in leaving.values { gtk_widget_unparent(child.widget.pointer) }
      var last: UnsafeMutablePointer<GtkWidget>?
      for (node, child) in kept {
        guard let widget = (child?.widget ?? foreign(node.id))?.pointer else { continue }
        if gtk_widget_get_parent(widget) == nil || gtk_widget_get_prev_sibling(widget) != last {
          gtk_widget_insert_after(widget, parent.pointer, last)
        }
        child?.follow(node)
        last = widget
      }
    }
  }
#endif
