#if Window
  /// An invisible widget that tells a screen reader what a drawn cell is, says and holds.
  final class AccessibleCell: WidgetHandle {
    /// The cell's revision that it describes.
    private(set) var revision: Int = 0
    private(set) var isFocused: Bool = false
    private let role: GtkAccessibleRole

    private init(role: GtkAccessibleRole) {
      self.role = role
      super.init(sectional_widget_new(CustomWidget.type, role))
      gtk_widget_set_can_target(pointer, 0)
    }

    /// Nil for what is only ornament. A widget's role never changes, so the old one serves only if its role fits.
    static func describing(
      _ cell: ContentCell, at path: ElementPath, in collection: CollectionView, reusing old: AccessibleCell?
    ) -> AccessibleCell? {
      let summary = cell.summary
      guard path.role == .cell || (path.role != .decoration && !summary.accessibilityLabel.isEmpty) else { return nil }
      let state = cell.state
      let role =
        switch path.role {
        case .header: GTK_ACCESSIBLE_ROLE_HEADING
        case .cell where summary.switchValue != nil: GTK_ACCESSIBLE_ROLE_SWITCH
        case .cell where state.isExpanded != nil || state.outlineLevel > 0: GTK_ACCESSIBLE_ROLE_TREE_ITEM
        case .cell where cell.action != nil: GTK_ACCESSIBLE_ROLE_BUTTON
        case .cell: GTK_ACCESSIBLE_ROLE_LIST_ITEM
        default: GTK_ACCESSIBLE_ROLE_LABEL
        }
      let widget = old.flatMap { $0.role == role ? $0 : nil } ?? AccessibleCell(role: role)
      (widget.revision, widget.isFocused) = (cell.revision, state.isFocused)
      sectional_set_label(widget.pointer, summary.accessibilityLabel)
      let isSelectable = path.role == .cell && collection.settings.selection != .none
      widget.set(GTK_ACCESSIBLE_STATE_SELECTED, to: isSelectable ? state.isSelected : nil)
      widget.set(GTK_ACCESSIBLE_STATE_CHECKED, to: summary.switchValue)
      widget.set(GTK_ACCESSIBLE_STATE_EXPANDED, to: state.isExpanded)
      return widget
    }

    private func set(_ state: GtkAccessibleState, to value: Bool?) {
      guard let value else { return gtk_accessible_reset_state(opaque, state) }
      sectional_set_state(pointer, state, value.gboolean)
    }
  }
#endif
