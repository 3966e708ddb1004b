#if Window
  /// Translates GTK's presses, movements and scrolling for a screen.
  @MainActor
  final class PointerEvents {
    /// What GTK's own scrolled windows multiply a touchpad's pixels by.
    private static let touchpadGain: Double = 2.5
    private static let buttons: [UInt32: InputEvent.Button] = [1: .primary, 3: .secondary, 8: .back]

    /// Takes an event and its time, and says whether it was handled.
    var send: (InputEvent, Double) -> Bool = { _, _ in false }
    /// Whether a press at a point is wholly a child's, such as the scroll bar's.
    var isChildsPress: (Point) -> Bool = { _ in false }
    /// How many points a notch is, for a touchpad that counts in notches.
    var notchLength: () -> Double = { 0 }

    private let widget: WidgetHandle
    private let drag: OpaquePointer? = gtk_gesture_drag_new()
    private var position: Point = .zero
    private var start: Point?
    private var gain: Double = 1

    init(widget: WidgetHandle) {
      self.widget = widget
      gtk_gesture_single_set_button(drag, 0)
      // Before the children, since a pinned header may cover a real widget.
      gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE)
      connect(drag, "drag-begin") { [weak self] in self?.press(at: $0.point(0)) }
      connect(drag, "drag-update") { [weak self] in self?.move(by: $0.point(0)) }
      connect(drag, "drag-end") { [weak self] in self?.release(at: $0.point(0)) }
      connect(drag, "cancel") { [weak self] _ in self?.release(at: nil) }

      let motion = gtk_event_controller_motion_new()
      for name in ["enter", "motion"] { connect(motion, name) { [weak self] in self?.hover(at: $0.point(0)) } }
      connect(motion, "leave") { [weak self] _ in _ = self?.send(.pointerExited, 0) }

      let flags = GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES.rawValue | GTK_EVENT_CONTROLLER_SCROLL_KINETIC.rawValue
      let wheel = gtk_event_controller_scroll_new(GtkEventControllerScrollFlags(rawValue: flags))
      connect(wheel, "scroll") { [weak self] in $0.reply(self?.scroll(by: $0.point(0), from: wheel) == true) }
      connect(wheel, "decelerate") { [weak self] in
        guard let self else { return }
        _ = send(.touchpadLifted(velocity: $0.point(0).scaled(by: gain)), 0)
      }
      for controller in [drag, motion, wheel] { gtk_widget_add_controller(widget.pointer, controller) }
      widget.ignoreSyntheticMotionDuringPresses()
    }

    private var time: Double { Double(gtk_event_controller_get_current_event_time(drag)) / 1000 }

    /// A press that the screen does not claim also goes to the widget under it, and is cancelled here if that claims it.
    private func claim(if isHandled: Bool) { if isHandled { gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED) } }

    private func press(at point: Point) {
      let isFinger = gtk_gesture_single_get_current_sequence(drag) != nil
      guard !isChildsPress(point),
        let button = isFinger ? .finger : Self.buttons[gtk_gesture_single_get_current_button(drag)]
      else {
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED)
        return
      }
      start = point
      if !widget.holdsFocus { gtk_widget_grab_focus(widget.pointer) }
      let modifiers = KeyPress.Modifiers(gdk: gtk_event_controller_get_current_event_state(drag).rawValue)
      claim(if: send(.pointerDown(point, button, modifiers: modifiers), time))
    }

    private func move(by offset: Point) {
      if let start { claim(if: send(.pointerMoved(Point(x: start.x + offset.x, y: start.y + offset.y)), time)) }
    }

    private func release(at offset: Point?) {
      guard let origin = start else { return }
      start = nil
      _ = send(offset.map { .pointerUp(Point(x: origin.x + $0.x, y: origin.y + $0.y)) } ?? .pointerCancelled, time)
    }

    private func hover(at point: Point) {
      // GTK repeats the position whenever the children move.
      guard point != position else { return }
      position = point
      if start == nil { _ = send(.pointerMoved(point), 0) }
    }

    private func scroll(by delta: Point, from controller: OpaquePointer?) -> Bool {
      let isInPixels = sectional_scrolls_by_pixels(controller) != 0
      guard
        isInPixels
          || gtk_event_controller_get_current_event_device(controller).map(gdk_device_get_source) == GDK_SOURCE_TOUCHPAD
      else {
        let modifiers = KeyPress.Modifiers(gdk: gtk_event_controller_get_current_event_state(controller).rawValue)
        return send(.wheel(notches: delta, at: position, modifiers: modifiers), 0)
      }
      gain = isInPixels ? Self.touchpadGain : notchLength()
      return send(.touchpad(delta.scaled(by: gain), at: position), 0)
    }
  }

  extension Point {
    fileprivate func scaled(by factor: Double) -> Point { Point(x: x * factor, y: y * factor) }
  }
#endif
