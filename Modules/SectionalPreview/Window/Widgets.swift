#if Window && XML
  import SectionalGTK

  /// The few stock widgets that the preview is made of.
  extension WidgetHandle {
    static func column(spacing: Int32 = 0) -> WidgetHandle {
      WidgetHandle(gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing))
    }
    static func row() -> WidgetHandle { WidgetHandle(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)) }

    /// A label of plain text, which wraps rather than widen its container.
    static func label(_ text: String = "", style: String? = nil) -> WidgetHandle {
      let label = WidgetHandle(gtk_label_new(text))
      gtk_label_set_xalign(label.opaque, 0)
      gtk_label_set_wrap(label.opaque, 1)
      gtk_label_set_wrap_mode(label.opaque, PANGO_WRAP_WORD_CHAR)
      gtk_label_set_max_width_chars(label.opaque, 1)
      if let style { gtk_widget_add_css_class(label.pointer, style) }
      return label
    }

    static func check(_ title: String) -> WidgetHandle {
      let check = WidgetHandle(gtk_check_button_new_with_mnemonic(title))
      gtk_widget_set_focus_on_click(check.pointer, 0)
      return check
    }

    static func entry(_ text: String?, placeholder: String) -> WidgetHandle {
      let entry = WidgetHandle(gtk_entry_new())
      gtk_editable_set_text(entry.opaque, text ?? "")
      gtk_editable_set_width_chars(entry.opaque, 8)
      gtk_entry_set_placeholder_text(entry.cast(), placeholder)
      return entry
    }

    static func menu(_ titles: [String], selected: Int) -> WidgetHandle {
      let list = gtk_string_list_new(nil)
      for title in titles { gtk_string_list_append(list, title) }
      let menu = WidgetHandle(gtk_drop_down_new(list, nil))
      gtk_drop_down_set_selected(menu.opaque, UInt32(selected))
      return menu
    }

    /// A strip of fixed width that scrolls when its content is too tall.
    static func panel(width: Double, _ content: WidgetHandle) -> WidgetHandle {
      let panel = WidgetHandle(gtk_scrolled_window_new())
      gtk_scrolled_window_set_policy(panel.opaque, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
      gtk_scrolled_window_set_child(panel.opaque, content.pointer)
      gtk_widget_set_size_request(panel.pointer, width.pixels, -1)
      return panel
    }

    func append(_ children: WidgetHandle...) { for child in children { gtk_box_append(cast(), child.pointer) } }

    /// Shows text in a label, or hides the label if there is none.
    func show(_ text: String) {
      gtk_label_set_text(opaque, text)
      gtk_widget_set_visible(pointer, (!text.isEmpty).gboolean)
    }

    var isChecked: Bool {
      get { gtk_check_button_get_active(cast()) != 0 }
      set { gtk_check_button_set_active(cast(), newValue.gboolean) }
    }

    var selectedIndex: Int { Int(gtk_drop_down_get_selected(opaque)) }
  }
#endif
