#if Window
  extension WidgetHandle {
    /// Keeps GTK's synthetic motion from the gestures on and in the widget while a button is down. Call it after adding
    /// the widget's own controllers, since the latest runs first.
    ///
    /// After a layout GTK asks the server where the pointer is, and the answer overtakes the events that still wait. If
    /// the button is up by then, every gesture is cancelled, and the click is lost.
    func ignoreSyntheticMotionDuringPresses() {
      let filter = gtk_event_controller_legacy_new()
      gtk_event_controller_set_propagation_phase(filter, GTK_PHASE_CAPTURE)
      var isPressed = false
      connect(filter, "event") { signal in
        guard let event = gtk_event_controller_get_current_event(filter) else { return }
        switch gdk_event_get_event_type(event) {
        case GDK_BUTTON_PRESS: isPressed = true
        case GDK_BUTTON_RELEASE: isPressed = false
        case GDK_MOTION_NOTIFY: signal.reply(isPressed && gdk_event_get_time(event) == GDK_CURRENT_TIME)
        default: break
        }
      }
      gtk_widget_add_controller(pointer, filter)
    }
  }
#endif
