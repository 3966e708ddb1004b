#if Window
  /// An invisible widget that tells a screen reader what a drawn cell is, says and holds.
  final class AccessibleCell: CustomWidget {
    /// The cell's revision that it describes.
    private(set) var revision: Int = 0
    /// The element that it speaks for, which an update may change while the cell stays.
    var path: ElementPath?
    private let role: GtkAccessibleRole
    private var isFocused: Bool = false
    private lazy var parts: AccessibleParts = AccessibleParts(parent: self)
    private var hasParts: Bool = false

    override init(role: GtkAccessibleRole) {
      self.role = role
      super.init(role: role)
      gtk_widget_set_can_target(pointer, 0)
    }

    /// The widget that GTK's focus should be on, since a screen reader follows that.
    var focusedWidget: WidgetHandle? { (hasParts ? parts.focusedWidget : nil) ?? (isFocused ? self : nil) }

    /// Nil for what is only ornament. A widget's role never changes, so the old one serves only if its role fits.
    static func describing(_ cell: ContentCell, at path: ElementPath, in screen: Screen, reusing old: AccessibleCell?)
      -> AccessibleCell?
    {
      guard path.role != .decoration else { return nil }
      let (semantics, state, parts) = (cell.semantics, cell.state, screen.accessibleParts(of: cell, at: path))
      let label = semantics.label
      guard path.role == .cell || !label.isEmpty || !parts.isEmpty else { return nil }
      let role =
        switch path.role {
        case .header: GTK_ACCESSIBLE_ROLE_HEADING
        case .cell where state.isExpanded != nil || state.outlineLevel > 0: GTK_ACCESSIBLE_ROLE_TREE_ITEM
        case .cell where parts.isEmpty && semantics.wrapped.contains { $0.role == .button }: GTK_ACCESSIBLE_ROLE_BUTTON
        case .cell: GTK_ACCESSIBLE_ROLE_LIST_ITEM
        default: parts.isEmpty ? GTK_ACCESSIBLE_ROLE_LABEL : GTK_ACCESSIBLE_ROLE_GROUP
        }
      let widget = old.flatMap { $0.role == role ? $0 : nil } ?? AccessibleCell(role: role)
      widget.revision = cell.revision
      widget.isFocused = state.isFocused
      sectional_set_label(widget.pointer, label)
      let isSelectable = path.role == .cell && screen.collection.selectionMode(ofSection: path.section) != .none
      widget.set(GTK_ACCESSIBLE_STATE_SELECTED, to: isSelectable ? state.isSelected : nil)
      widget.set(GTK_ACCESSIBLE_STATE_EXPANDED, to: state.isExpanded)
      widget.onActivate = { [weak screen, weak widget] in screen?.send(.activate, to: nil, at: widget?.path) }
      if widget.hasParts || !parts.isEmpty { widget.show(parts, in: screen) }
      return widget
    }

    func show(_ shown: [AccessiblePart], in screen: Screen) {
      hasParts = !shown.isEmpty
      parts.show(shown) { [weak screen, weak self] event, part in screen?.send(event, to: part, at: self?.path) }
      onAllocate = { [weak self] _ in self?.parts.allocate() }
      gtk_widget_queue_allocate(pointer)
    }
  }

  extension WidgetHandle {
    func set(_ state: GtkAccessibleState, to value: Bool?) {
      guard let value else { return gtk_accessible_reset_state(opaque, state) }
      sectional_set_state(pointer, state, value.gboolean)
    }
  }
#endif
