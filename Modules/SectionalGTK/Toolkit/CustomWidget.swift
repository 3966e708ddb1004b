#if Window
  /// A widget that closures lay out and draw. It asks for no size of its own.
  package class CustomWidget: WidgetHandle {
    private struct Owner { weak var widget: CustomWidget? }

    /// Gives the children their frames.
    package var onAllocate: ((Size) -> Void)?
    /// Draws into a `GtkSnapshot`.
    package var onSnapshot: ((OpaquePointer?) -> Void)?
    /// Receives the frame clock's time in seconds, and says whether it wants the next frame too.
    var onTick: ((Double) -> Bool)?
    /// Runs when a screen reader asks for the widget's default action.
    var onActivate: (() -> Void)?
    private var isTicking: Bool = false

    package init(role: GtkAccessibleRole) {
      super.init(sectional_widget_new(Self.type, role))
      g_object_set_qdata_full(cast(), Self.ownerKey, Retained.pointer(to: Owner(widget: self)), releaseRetained)
    }

    /// Has ``onTick`` called on each frame, until it declines.
    func startTicking() {
      guard !isTicking else { return }
      isTicking = true
      gtk_widget_add_tick_callback(
        pointer,
        { widget, clock, _ in
          guard let owner = CustomWidget.owner(of: widget) else { return 0 }
          owner.isTicking = owner.onTick?(Double(gdk_frame_clock_get_frame_time(clock)) / 1e6) == true
          return owner.isTicking.gboolean
        }, nil, nil)
    }

    private static let ownerKey: GQuark = g_quark_from_string("sectional-owner")

    private static func owner(of widget: UnsafeMutablePointer<GtkWidget>?) -> CustomWidget? {
      Retained<Owner>.value(at: g_object_get_qdata(UnsafeMutablePointer(OpaquePointer(widget)), ownerKey))?.widget
    }

    private static let type: GType = sectional_register_widget("SectionalWidget") { widgetClass, _ in
      widgetClass.map { CustomWidget.override($0.assumingMemoryBound(to: GtkWidgetClass.self)) }
    }

    private static func override(_ methods: UnsafeMutablePointer<GtkWidgetClass>) {
      methods.pointee.size_allocate = { widget, width, height, _ in
        CustomWidget.owner(of: widget)?.onAllocate?(Size(width: Double(width), height: Double(height)))
      }
      gtk_widget_class_install_action(methods, "item.activate", nil) { widget, _, _ in
        CustomWidget.owner(of: widget)?.onActivate?()
      }
      methods.pointee.snapshot = { widget, snapshot in CustomWidget.owner(of: widget)?.onSnapshot?(snapshot) }
      methods.pointee.parent_class.dispose = { object in
        while let child = gtk_widget_get_first_child(UnsafeMutablePointer(OpaquePointer(object))) {
          gtk_widget_unparent(child)
        }
        g_type_class_peek(gtk_widget_get_type()).assumingMemoryBound(to: GObjectClass.self).pointee.dispose(object)
      }
    }
  }
#endif
