#if Window
  /// The invisible widgets that stand for the controls and buttons of one cell.
  ///
  /// GTK lets a screen reader read and set a number or a text only on its own ranges and entries, so those are used.
  @MainActor
  final class AccessibleParts {
    private typealias Send = (ControlEvent, AccessiblePart) -> Void

    private unowned let parent: WidgetHandle
    private var shown: [(part: AccessiblePart, widget: WidgetHandle)] = []
    private var send: Send?
    private var isFollowing: Bool = false

    init(parent: WidgetHandle) { self.parent = parent }

    var focusedWidget: WidgetHandle? { shown.first(where: \.part.isFocused)?.widget }

    func allocate() { for (part, widget) in shown { widget.allocate(part.frame) } }

    func show(_ parts: [AccessiblePart], send: @escaping (ControlEvent, AccessiblePart) -> Void) {
      self.send = send
      isFollowing = true
      defer { isFollowing = false }
      let kept = zip(shown, parts).prefix { $0.part.role == $1.role }.count
      for (_, widget) in shown[kept...] { gtk_widget_unparent(widget.pointer) }
      shown = parts.enumerated().map { index, part in
        (part, index < kept ? shown[index].widget : makeWidget(for: part, at: index))
      }
      for (part, widget) in shown { describe(part, to: widget) }
    }

    private func makeWidget(for part: AccessiblePart, at index: Int) -> WidgetHandle {
      let forward = { [weak self] (event: ControlEvent) in
        if let self, !isFollowing, shown.indices.contains(index) { send?(event, shown[index].part) }
      }
      let widget: WidgetHandle
      if part.role == .progress {
        widget = WidgetHandle(gtk_progress_bar_new())
      } else if part.control?.traits.textInput != nil {
        widget = WidgetHandle(sectional_widget_new(gtk_entry_get_type(), part.role.accessibleRole))
        widget.on("changed") { [unowned widget] in
          forward(.set(.text(String(cString: gtk_editable_get_text(widget.opaque)))))
        }
        widget.on("activate") { forward(.activate) }
      } else if part.control?.traits.range != nil {
        widget = WidgetHandle(sectional_widget_new(gtk_scale_get_type(), part.role.accessibleRole))
        widget.on("value-changed") { [unowned widget] in forward(.set(gtk_range_get_value(widget.cast()).data)) }
      } else {
        let custom = CustomWidget(role: part.role.accessibleRole)
        custom.onActivate = { forward(.activate) }
        widget = custom
      }
      gtk_widget_set_parent(widget.pointer, parent.pointer)
      return widget
    }

    private func describe(_ part: AccessiblePart, to widget: WidgetHandle) {
      sectional_set_label(widget.pointer, part.label)
      gtk_widget_set_sensitive(widget.pointer, part.isEnabled.gboolean)
      // Tab is the screen's to follow, so GTK must find nothing else to stop at.
      gtk_widget_set_can_focus(widget.pointer, part.isFocused.gboolean)
      gtk_widget_set_focusable(widget.pointer, 1)
      guard let control = part.control else { return }
      sectional_set_description(widget.pointer, control.traits.spokenValue ?? "")
      if part.role.isToggle { widget.set(GTK_ACCESSIBLE_STATE_CHECKED, to: control.value.isTrue) }
      if let input = control.traits.textInput {
        gtk_entry_set_visibility(widget.cast(), (!input.isSecure).gboolean)
        if case let text = control.traits.textInput?.shown(control.text) ?? "",
          text != String(cString: gtk_editable_get_text(widget.opaque))
        {
          gtk_editable_set_text(widget.opaque, text)
        }
      } else if let range = control.traits.range, case let number = control.value.number ?? 0 {
        guard part.role != .progress else {
          return gtk_progress_bar_set_fraction(widget.opaque, (number / range.upperBound).asLength)
        }
        gtk_range_set_range(widget.cast(), range.lowerBound.asDistance, range.upperBound.asDistance)
        gtk_range_set_value(widget.cast(), number)
      }
    }
  }

  extension SemanticRole {
    fileprivate var accessibleRole: GtkAccessibleRole {
      switch self {
      case .switch: GTK_ACCESSIBLE_ROLE_SWITCH
      case .checkbox: GTK_ACCESSIBLE_ROLE_CHECKBOX
      case .slider: GTK_ACCESSIBLE_ROLE_SLIDER
      case .stepper: GTK_ACCESSIBLE_ROLE_SPIN_BUTTON
      case .picker, .datePicker: GTK_ACCESSIBLE_ROLE_COMBO_BOX
      case .textField: GTK_ACCESSIBLE_ROLE_TEXT_BOX
      case .searchField: GTK_ACCESSIBLE_ROLE_SEARCH_BOX
      case .progress, .spinner: GTK_ACCESSIBLE_ROLE_PROGRESS_BAR
      case .link: GTK_ACCESSIBLE_ROLE_LINK
      case .button, .group, .text, .image: GTK_ACCESSIBLE_ROLE_BUTTON
      }
    }
  }
#endif
