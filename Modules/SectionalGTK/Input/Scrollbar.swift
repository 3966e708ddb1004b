#if Window
  /// GTK's own scrollbar over the content's edge: a thin line, which widens under the pointer.
  final class Scrollbar: WidgetHandle {
    private let screen: Screen
    private var isFollowing: Bool = false

    init(_ screen: Screen) {
      self.screen = screen
      super.init(gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, nil))
      gtk_widget_add_css_class(pointer, "overlay-indicator")
      let motion = gtk_event_controller_motion_new()
      connect(motion, "enter") { [pointer] _ in gtk_widget_add_css_class(pointer, "hovering") }
      connect(motion, "leave") { [pointer] _ in gtk_widget_remove_css_class(pointer, "hovering") }
      gtk_widget_add_controller(pointer, motion)
      connect(OpaquePointer(adjustment), "value-changed") { [weak self] _ in
        guard let self, !isFollowing else { return }
        self.screen.stopScrolling()
        scrollToSlider()
      }
    }

    /// Whether it has a parent yet. It gets one in a tick, since GTK allows that at no other time of a frame.
    var isAttached: Bool { gtk_widget_get_parent(pointer) != nil }

    private var adjustment: UnsafeMutablePointer<GtkAdjustment>? { gtk_scrollbar_get_adjustment(opaque) }

    private var axis: ScrollAxis { screen.collection.settings.axis }
    private var isMirrored: Bool { screen.environment.direction == .rightToLeft }

    /// Whether a widget is part of a scroll bar.
    static func holds(_ widget: UnsafeMutablePointer<GtkWidget>) -> Bool {
      gtk_widget_get_ancestor(widget, gtk_scrollbar_get_type()) != nil
    }

    /// Whether following the collection would move the slider's ends by less than half a point.
    var looksCurrent: Bool {
      guard isAttached else { return false }
      let (range, page) = (screen.collection.offsetRange, screen.environment.size[axis])
      let (lower, upper) = (gtk_adjustment_get_lower(adjustment), gtk_adjustment_get_upper(adjustment))
      let (length, shownLength) = (range.upperBound - range.lowerBound + page, upper - lower)
      let start = (screen.collection.offset - range.lowerBound) / length
      let shownStart = (gtk_adjustment_get_value(adjustment) - lower) / shownLength
      let growth = page / length - gtk_adjustment_get_page_size(adjustment) / shownLength
      return (abs(start - shownStart) + abs(growth)) * page < 0.5
    }

    /// Takes its direction and its slider's place from the collection.
    func follow() {
      let (range, page) = (screen.collection.offsetRange, screen.environment.size[axis])
      isFollowing = true
      defer { isFollowing = false }
      gtk_orientable_set_orientation(opaque, axis.orientation)
      // The slider is in a child, which does not inherit a direction.
      for widget in [pointer, gtk_widget_get_first_child(pointer)] {
        gtk_widget_set_direction(widget, isMirrored ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR)
      }
      gtk_adjustment_configure(
        adjustment, screen.collection.offset, range.lowerBound, range.upperBound + page, page / 10, page * 0.9, page)
      gtk_widget_set_child_visible(pointer, (range.upperBound - range.lowerBound >= 0.5).gboolean)
    }

    /// Takes its place at the edge of a viewport.
    func allocate(along frame: Rect) {
      guard isAttached, case let size = frame.size else { return }
      var (origin, own) = (Point.zero, size)
      own[axis.flipped] = measure(axis.flipped).natural
      origin[axis.flipped] = axis == .vertical && isMirrored ? 0 : size[axis.flipped] - own[axis.flipped]
      allocate(Rect(origin: origin, size: own).offsetBy(dx: frame.x, dy: frame.y))
    }

    private func scrollToSlider() {
      let (collection, value) = (screen.collection, gtk_adjustment_get_value(adjustment))
      // The end moves as rows are measured, and a slider at the end means the very end.
      let isAtEnd = value >= gtk_adjustment_get_upper(adjustment) - gtk_adjustment_get_page_size(adjustment) - 0.5
      if isAtEnd { collection.scroll(toEdge: .end) } else { collection.scroll(to: value) }
    }
  }
#endif
