#if Window
  import Glibc

  /// Scrolling by wheel and touchpad.
  @MainActor
  final class WheelInput {
    /// What GTK's own scrolled windows multiply a touchpad's pixels by.
    private static let touchpadGain: Double = 2.5

    private let screen: Screen
    private let scroller: Scroller
    private var pointer: Point = .zero
    /// What the fingers on the touchpad hold, from their first movement until they lift.
    private var swipe: (target: Scroller.Target, axis: ScrollAxis, gain: Double)?

    init(_ screen: Screen, scroller: Scroller, widget: WidgetHandle) {
      self.screen = screen
      self.scroller = scroller
      let motion = gtk_event_controller_motion_new()
      for name in ["enter", "motion"] { connect(motion, name) { [weak self] in self?.pointer = $0.point(0) } }
      gtk_widget_add_controller(widget.pointer, motion)

      let flags = GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES.rawValue | GTK_EVENT_CONTROLLER_SCROLL_KINETIC.rawValue
      let wheel = gtk_event_controller_scroll_new(GtkEventControllerScrollFlags(flags))
      connect(wheel, "scroll") { [weak self] in $0.reply(self?.scroll(by: $0.point(0), from: wheel) == true) }
      connect(wheel, "decelerate") { [weak self] in self?.lift(velocity: $0.point(0)) }
      gtk_widget_add_controller(widget.pointer, wheel)
    }

    private func scroll(by delta: Point, from controller: OpaquePointer?) -> Bool {
      let isInPixels = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE
      let source = gtk_event_controller_get_current_event_device(controller).map(gdk_device_get_source)
      let notch = pow(screen.environment.size[screen.collection.settings.axis], 2 / 3).rounded()
      if isInPixels || source == GDK_SOURCE_TOUCHPAD {
        return slide(by: delta, gain: isInPixels ? Self.touchpadGain : notch)
      }
      let isShifted = gtk_event_controller_get_current_event_state(controller).rawValue & GDK_SHIFT_MASK.rawValue != 0
      let turned = isShifted ? Point(x: delta.y, y: delta.x) : delta
      guard let (target, axis) = aim(turned) else { return false }
      // A fine wheel sends a notch in many parts, which must not each turn a page.
      if target != .content, abs(turned[axis]) < 1, scroller.isGliding { return true }
      scroller.step(target, by: turned[axis] * notch * scroller.sign(along: axis))
      return true
    }

    /// Follows fingers on a touchpad.
    func slide(by delta: Point, gain: Double) -> Bool {
      swipe = swipe ?? aim(delta).map { ($0.target, $0.axis, gain * scroller.sign(along: $0.axis)) }
      guard let swipe else { return false }
      scroller.pan(swipe.target, by: delta[swipe.axis] * swipe.gain)
      return true
    }

    func lift(velocity: Point) {
      if let swipe { scroller.fling(swipe.target, velocity: velocity[swipe.axis] * swipe.gain) }
      swipe = nil
    }

    /// An ordinary wheel also moves a horizontal screen.
    private func aim(_ delta: Point) -> (target: Scroller.Target, axis: ScrollAxis)? {
      guard delta != .zero else { return nil }
      let axis = delta.mainAxis
      return (scroller.target(along: axis, at: pointer) ?? (axis == .vertical ? .content : nil)).map { ($0, axis) }
    }
  }
#endif
