#if Window
  /// An invisible widget that tells a screen reader what a node of the screen is, says and holds.
  ///
  /// GTK lets a screen reader read and set a number or a text only on its own ranges and entries, so those are used.
  @MainActor
  final class AccessibleWidget {
    let widget: WidgetHandle
    private var node: AccessibleNode
    private let children: AccessibleChildren
    private var isFollowing: Bool = false

    init(_ node: AccessibleNode) {
      self.node = node
      let role = node.role.gtkRole
      let pointer: UnsafeMutablePointer<GtkWidget>? =
        if node.role == .part(.progress) {
          gtk_progress_bar_new()
        } else if let input = node.control?.traits.textInput {
          sectional_widget_new(input.isSecure ? gtk_password_entry_get_type() : gtk_entry_get_type(), role)
        } else if node.control?.traits.range != nil {
          sectional_widget_new(gtk_scale_get_type(), role)
        } else { nil }
      widget = pointer.map { WidgetHandle($0) } ?? CustomWidget(role: role)
      children = AccessibleChildren(of: widget)
      gtk_widget_set_can_target(widget.pointer, 0)
      if node.role == .dialog || node.role == .alert { sectional_set_modal(widget.pointer) }
      connectSignals()
      describe(since: nil)
    }

    /// The widget that GTK's focus should be on, since a screen reader follows that.
    var focusedWidget: WidgetHandle? { node.isFocused ? widget : children.focusedWidget }

    /// A widget's role and class never change.
    func fits(_ new: AccessibleNode) -> Bool {
      new.role == node.role && new.control?.traits.textInput?.isSecure == node.control?.traits.textInput?.isSecure
    }

    func follow(_ new: AccessibleNode) {
      let old = node
      node = new
      describe(since: old)
      followFocus()
      guard !old.children.isEmpty || !new.children.isEmpty else { return }
      children.show(new.children)
      gtk_widget_queue_allocate(widget.pointer)
    }

    func allocate() { widget.allocate(node.frame) }

    /// Tab is the screen's to follow, so GTK must find nothing else to stop at.
    private func followFocus() {
      guard widget is CustomWidget else { return gtk_widget_set_can_focus(widget.pointer, node.isFocused.gboolean) }
      gtk_widget_set_focusable(widget.pointer, node.isFocused.gboolean)
      // That puts a new widget on the bus. Its first settings must go out before it has the focus, or they are spoken twice.
      if node.isFocused { gtk_accessible_reset_state(widget.opaque, GTK_ACCESSIBLE_STATE_BUSY) }
    }

    private func send(_ event: ControlEvent) { if !isFollowing { node.perform?(event) } }

    private func connectSignals() {
      if let custom = widget as? CustomWidget {
        custom.onActivate = { [weak self] in self?.send(.activate) }
        custom.onAllocate = { [weak self] _ in self?.children.allocate() }
      } else if node.control?.traits.textInput != nil {
        widget.on("changed") { [weak self] in self.map { $0.send(.set(.text($0.text))) } }
        widget.on("activate") { [weak self] in self?.send(.activate) }
      } else if node.role != .part(.progress) {
        widget.on("value-changed") { [weak self] in
          self.map { $0.send(.set(gtk_range_get_value($0.widget.cast()).data)) }
        }
      }
    }

    private var text: String { String(cString: gtk_editable_get_text(widget.opaque)) }

    /// Each setting is an event that a screen reader may speak, so only what has changed is set.
    private func describe(since old: AccessibleNode?) {
      isFollowing = true
      defer { isFollowing = false }
      if node.name != old?.name { sectional_set_label(widget.pointer, node.name) }
      if node.description != old?.description ?? "" { widget.describe(as: node.description) }
      if node.isSelected != old?.isSelected { widget.set(GTK_ACCESSIBLE_STATE_SELECTED, to: node.isSelected) }
      if node.isChecked != old?.isChecked { widget.set(GTK_ACCESSIBLE_STATE_CHECKED, to: node.isChecked) }
      if node.isExpanded != old?.isExpanded { widget.set(GTK_ACCESSIBLE_STATE_EXPANDED, to: node.isExpanded) }
      if let position = node.position, old?.position.map({ $0 != position }) ?? true {
        sectional_set_position(widget.pointer, Int32(clamping: position.index), Int32(clamping: position.count))
      }
      gtk_widget_set_sensitive(widget.pointer, node.isEnabled.gboolean)
      guard let control = node.control else { return }
      if let input = control.traits.textInput {
        if case let shown = input.shown(control.text), shown != text { gtk_editable_set_text(widget.opaque, shown) }
      } else if let range = control.traits.range, case let number = control.value.number ?? 0 {
        guard node.role != .part(.progress) else {
          return gtk_progress_bar_set_fraction(widget.opaque, (number / range.upperBound).asLength)
        }
        gtk_range_set_range(widget.cast(), range.lowerBound.asDistance, range.upperBound.asDistance)
        gtk_range_set_value(widget.cast(), number)
      }
    }
  }

  extension WidgetHandle {
    func set(_ state: GtkAccessibleState, to value: Bool?) {
      guard let value else { return gtk_accessible_reset_state(opaque, state) }
      sectional_set_state(pointer, state, value.gboolean)
    }
  }

  extension AccessibleNode.Role {
    fileprivate var gtkRole: GtkAccessibleRole {
      switch self {
      case .group, .foreign: GTK_ACCESSIBLE_ROLE_GROUP
      case .list: GTK_ACCESSIBLE_ROLE_LIST
      case .item: GTK_ACCESSIBLE_ROLE_LIST_ITEM
      case .treeItem: GTK_ACCESSIBLE_ROLE_TREE_ITEM
      case .heading: GTK_ACCESSIBLE_ROLE_HEADING
      case .label: GTK_ACCESSIBLE_ROLE_LABEL
      case .dialog: GTK_ACCESSIBLE_ROLE_DIALOG
      case .alert: GTK_ACCESSIBLE_ROLE_ALERT_DIALOG
      case .status: GTK_ACCESSIBLE_ROLE_STATUS
      case .menu: GTK_ACCESSIBLE_ROLE_MENU
      case .menuItem: GTK_ACCESSIBLE_ROLE_MENU_ITEM
      case .menuOption: GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO
      case .tabList: GTK_ACCESSIBLE_ROLE_TAB_LIST
      case .tab: GTK_ACCESSIBLE_ROLE_TAB
      case .part(.switch): GTK_ACCESSIBLE_ROLE_SWITCH
      case .part(.checkbox): GTK_ACCESSIBLE_ROLE_CHECKBOX
      case .part(.slider): GTK_ACCESSIBLE_ROLE_SLIDER
      case .part(.stepper): GTK_ACCESSIBLE_ROLE_SPIN_BUTTON
      case .part(.picker), .part(.datePicker): GTK_ACCESSIBLE_ROLE_COMBO_BOX
      case .part(.textField): GTK_ACCESSIBLE_ROLE_TEXT_BOX
      case .part(.searchField): GTK_ACCESSIBLE_ROLE_SEARCH_BOX
      case .part(.progress), .part(.spinner): GTK_ACCESSIBLE_ROLE_PROGRESS_BAR
      case .part(.link): GTK_ACCESSIBLE_ROLE_LINK
      case .part: GTK_ACCESSIBLE_ROLE_BUTTON
      }
    }
  }
#endif
