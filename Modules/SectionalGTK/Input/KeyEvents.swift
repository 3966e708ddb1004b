#if Window
  /// Translates GTK's keys and changes of focus for a screen.
  @MainActor
  final class KeyEvents {
    /// Takes an event and its time, and says whether it was handled.
    var send: (InputEvent, Double) -> Bool = { _, _ in false }
    /// Runs before a key goes to anything in the widget.
    var willPress: () -> Void = {}
    /// Whether the focus is in a widget that has the first say on keys, such as a text editor.
    var isFocusInChild: () -> Bool = { false }

    init(widget: WidgetHandle) {
      for phase in [GTK_PHASE_CAPTURE, GTK_PHASE_BUBBLE] {
        let keys = gtk_event_controller_key_new()
        gtk_event_controller_set_propagation_phase(keys, phase)
        connect(keys, "key-pressed") { [weak self] signal in
          guard let self else { return }
          if phase == GTK_PHASE_CAPTURE { willPress() }
          guard isFocusInChild() == (phase == GTK_PHASE_BUBBLE) else { return }
          let time = Double(gtk_event_controller_get_current_event_time(keys)) / 1000
          signal.reply(KeyPress.readings(of: signal).contains { self.send(.key($0), time) })
        }
        gtk_widget_add_controller(widget.pointer, keys)
        guard phase == GTK_PHASE_BUBBLE else { continue }
        // The Tab that brings the focus here is pressed elsewhere, and only released here.
        connect(keys, "key-released") { [weak self, unowned widget] signal in
          guard let self, KeyPress(signal)?.key == .tab, widget.holdsFocus, !isFocusInChild() else { return }
          _ = send(.focusEntered, 0)
        }
      }
      let focus = gtk_event_controller_focus_new()
      // This also comes when the window is left for another, and then the focus stays where it is.
      connect(focus, "leave") { [weak self, weak widget] _ in
        if widget?.holdsFocus == false { _ = self?.send(.focusLeft, 0) }
      }
      gtk_widget_add_controller(widget.pointer, focus)
    }
  }
#endif
