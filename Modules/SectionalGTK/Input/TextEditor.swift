#if Window
  import SectionalCairo

  /// GTK's own editor, laid over the field that has the focus, so that input methods, selection and the clipboard work.
  ///
  /// It belongs to the field and to no cell, so it keeps its caret while the list updates or scrolls.
  @MainActor
  final class TextEditor {
    let widget: WidgetHandle
    private(set) var editing: TextEditing
    /// A `GtkEntry`, or for several lines a `GtkTextView`.
    private let view: WidgetHandle
    private let buffer: UnsafeMutablePointer<GtkTextBuffer>?
    private let language: String?
    private var masked: MaskedText?
    private var size: Size?
    private var style: StyleSheet?
    private var isFollowing: Bool = false

    init(
      _ editing: TextEditing, in parent: WidgetHandle, environment: LayoutEnvironment,
      send: @escaping (InputEvent) -> Bool
    ) {
      self.editing = editing
      language = environment.language
      if editing.input.lineLimit > 1 {
        view = WidgetHandle(gtk_text_view_new())
        buffer = gtk_text_view_get_buffer(view.cast())
        gtk_text_view_set_wrap_mode(view.cast(), GTK_WRAP_WORD_CHAR)
        gtk_text_view_set_accepts_tab(view.cast(), 0)
        widget = WidgetHandle(gtk_scrolled_window_new())
        gtk_scrolled_window_set_policy(widget.opaque, GTK_POLICY_NEVER, GTK_POLICY_EXTERNAL)
        gtk_scrolled_window_set_child(widget.opaque, view.pointer)
      } else {
        view = WidgetHandle(editing.input.isSecure ? gtk_password_entry_new() : gtk_entry_new())
        buffer = nil
        widget = view
        gtk_editable_set_width_chars(view.opaque, 0)
        // A screen reader does not echo the keys that are typed into a password entry.
        if editing.input.isSecure {
          masked = MaskedText(in: view)
        } else {
          gtk_entry_set_input_purpose(view.cast(), editing.input.purpose.gtkPurpose)
        }
      }
      for part in [view.pointer, gtk_widget_get_first_child(view.pointer)] where part != nil {
        gtk_widget_set_direction(part, environment.direction == .rightToLeft ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR)
      }
      gtk_widget_set_name(widget.pointer, name)
      sectional_set_label(view.pointer, editing.label)
      gtk_widget_set_parent(widget.pointer, parent.pointer)
      restyle()
      show(editing.text)

      connect(buffer.map(OpaquePointer.init) ?? view.opaque, "changed") { [weak self] _ in
        if let self, !isFollowing { _ = send(.editedText(text)) }
      }
      let keys = gtk_event_controller_key_new()
      gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE)
      connect(keys, "key-pressed") { [weak self] signal in
        // An entry passes Enter and Tab on by itself. A text view would break the line, or move GTK's focus behind the
        // screen's back. An input method has the first say on both.
        guard let self, buffer != nil, let press = KeyPress(signal),
          press.key == .tab || (press == KeyPress(.enter) && self.editing.submitsOnEnter)
        else { return }
        signal.reply(
          gtk_text_view_im_context_filter_keypress(view.cast(), gtk_event_controller_get_current_event(keys)) != 0
            || send(.key(press)))
      }
      gtk_widget_add_controller(view.pointer, keys)
      if buffer == nil {
        view.on("activate") { _ = send(.key(KeyPress(.enter))) }
        gtk_text_grab_focus_without_selecting(UnsafeMutablePointer(gtk_editable_get_delegate(view.opaque)))
      } else {
        gtk_widget_grab_focus(view.pointer)
      }
      if editing.selectsAll { selectAll() }
    }

    private func selectAll() {
      guard let buffer else { return gtk_editable_select_region(view.opaque, 0, -1) }
      var (start, end) = (GtkTextIter(), GtkTextIter())
      gtk_text_buffer_get_bounds(buffer, &start, &end)
      gtk_text_buffer_select_range(buffer, &end, &start)
    }

    /// Lays it over the frame of the field's text.
    func allocate(_ text: Rect) {
      guard let buffer else { return widget.allocate(text) }
      // GTK puts half of the leading above the first line and below the last, where a field has none.
      let halfLeading = max(0, editing.font.leading - editing.font.height(ofLines: 1)) / 2
      var frame = text.inset(by: Insets(vertical: -halfLeading, horizontal: 0))
      frame.height.round(.up)
      guard frame.size != size else { return widget.allocate(frame) }
      size = frame.size
      // A new line starts an animated scroll before the field has grown, and a text view that is scrolling ignores its
      // new size. Setting the position ends the animation.
      let adjustment = gtk_scrolled_window_get_vadjustment(widget.opaque)
      gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment))
      widget.allocate(frame)
      gtk_text_view_scroll_mark_onscreen(view.cast(), gtk_text_buffer_get_insert(buffer))
    }

    /// Whether it can go on serving for a field as that is now.
    func fits(_ new: TextEditing) -> Bool {
      new.session == editing.session && new.input.isSecure == editing.input.isSecure
        && (new.input.lineLimit > 1) == (buffer != nil)
    }

    func follow(_ new: TextEditing) {
      let isRestyled = new.font != editing.font || new.color != editing.color
      editing = new
      if isRestyled { restyle() }
      if new.text != text { show(new.text) }
    }

    private var name: String { "sectional-editor-\(UInt(bitPattern: ObjectIdentifier(self)))" }

    private var text: String {
      guard let buffer else { return masked?.text ?? String(cString: gtk_editable_get_text(view.opaque)) }
      var (start, end) = (GtkTextIter(), GtkTextIter())
      gtk_text_buffer_get_bounds(buffer, &start, &end)
      guard let copy = gtk_text_buffer_get_text(buffer, &start, &end, 1) else { return "" }
      defer { g_free(copy) }
      return String(cString: copy)
    }

    private func show(_ text: String) {
      isFollowing = true
      defer { isFollowing = false }
      guard buffer == nil else { return gtk_text_buffer_set_text(buffer, text, -1) }
      // This also empties the history. Otherwise undoing would take the model's text away.
      gtk_editable_set_enable_undo(view.opaque, 0)
      gtk_editable_set_text(view.opaque, text)
      gtk_editable_set_enable_undo(view.opaque, (!editing.input.isSecure).gboolean)
      gtk_editable_set_position(view.opaque, -1)
    }

    /// The field draws its own frame, so the editor is nothing but text.
    private func restyle() {
      let font = editing.font
      let families = CairoGraphics.families(of: font, in: language).map { family in
        "\"\(family.filter { !"\"\\".contains($0) && !$0.isNewline })\""
      }
      // GTK rounds each line up to whole pixels, and all of them must fit in the field.
      let lineHeight = buffer == nil ? "" : "line-height: \(font.leading.rounded(.down))px;"
      style = StyleSheet(
        "#\(name), #\(name) textview, #\(name) text { background: none; border: none; box-shadow: none; outline: none; "
          + "margin: 0; padding: 0; min-width: 0; min-height: 0; transition: none; color: \(editing.color.hex); "
          + "caret-color: \(ThemeColor.accent.light.hex); font-family: \(families.joined(separator: ",")); "
          + "font-size: \(font.size)px; font-weight: \(font.weight.number); font-style: normal; "
          + "letter-spacing: \(font.tracking)px; \(lineHeight) }"
      )
    }
  }

  extension TextInput.Purpose {
    fileprivate var gtkPurpose: GtkInputPurpose {
      switch self {
      case .text: GTK_INPUT_PURPOSE_FREE_FORM
      case .number: GTK_INPUT_PURPOSE_NUMBER
      case .email: GTK_INPUT_PURPOSE_EMAIL
      case .phone: GTK_INPUT_PURPOSE_PHONE
      case .url: GTK_INPUT_PURPOSE_URL
      }
    }
  }
#endif
