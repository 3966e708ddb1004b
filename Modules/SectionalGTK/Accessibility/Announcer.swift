#if Window
  /// Has a screen reader say something without moving the focus.
  ///
  /// GTK has a call for that from 4.14. Before it, the words become the description of the widget that has the focus, whose
  /// changes Orca speaks. The widget has its own description back when the focus has gone.
  @MainActor
  final class Announcer {
    private static let pauseAfterFocus: Duration = .milliseconds(300)

    private var borrowed: (widget: WidgetHandle, focus: WidgetHandle, words: String)?
    private var lastFocus: UnsafeMutablePointer<GtkWidget>?

    func announce(_ messages: [String], from source: WidgetHandle) {
      let focus = gtk_widget_get_root(source.pointer).flatMap(gtk_root_get_focus)
      defer { lastFocus = focus }
      if let borrowed, borrowed.focus.pointer != focus {
        sectional_set_description(borrowed.widget.pointer, borrowed.widget.ownDescription)
        self.borrowed = nil
      }
      guard !messages.isEmpty else { return }
      guard focus != lastFocus else { return say(messages, from: source) }
      // Orca reads the description of what has just taken the focus, and would say the words twice.
      Task { [weak self] in
        try? await Task.sleep(for: Self.pauseAfterFocus)
        self?.say(messages, from: source)
      }
    }

    private func say(_ messages: [String], from source: WidgetHandle) {
      var words = messages.joined(separator: "\n")
      guard sectional_announce(source.pointer, words) == 0,
        let focus = gtk_widget_get_root(source.pointer).flatMap(gtk_root_get_focus)
      else { return }
      // The text inside an entry is no object to a screen reader.
      let isHidden = gtk_accessible_get_accessible_role(OpaquePointer(focus)) == GTK_ACCESSIBLE_ROLE_NONE
      let widget = WidgetHandle((isHidden ? gtk_widget_get_parent(focus) : nil) ?? focus)
      if let borrowed, borrowed.widget.pointer != widget.pointer {
        sectional_set_description(borrowed.widget.pointer, borrowed.widget.ownDescription)
      }
      // The same words again must still be a change.
      if words == borrowed?.words { words += " " }
      sectional_set_description(widget.pointer, words)
      borrowed = (widget, WidgetHandle(focus), words)
    }
  }

  extension WidgetHandle {
    private static let descriptionKey: String = "sectional-description"

    /// Sets what a screen reader says after its name, and keeps that for an ``Announcer`` to put back.
    func describe(as words: String) {
      g_object_set_data_full(cast(), Self.descriptionKey, Retained.pointer(to: words), releaseRetained)
      sectional_set_description(pointer, words)
    }

    fileprivate var ownDescription: String {
      Retained<String>.value(at: g_object_get_data(cast(), Self.descriptionKey)) ?? ""
    }
  }
#endif
