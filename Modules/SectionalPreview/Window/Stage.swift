#if Window && XML
  import Sectional
  import SectionalGTK

  /// Holds the screen at a device's size, in the middle, and shrinks it where the window is too small.
  @MainActor
  final class Stage {
    static let margin: Double = 16

    let widget: CustomWidget = CustomWidget(role: GTK_ACCESSIBLE_ROLE_GROUP)
    /// The device's size, or nil to fill the stage.
    var deviceSize: Size? {
      didSet { gtk_widget_queue_allocate(widget.pointer) }
    }
    var content: ScreenWidget? {
      didSet {
        if let oldValue { gtk_widget_unparent(oldValue.widget.pointer) }
        guard let content else { return }
        gtk_widget_add_css_class(content.widget.pointer, "device")
        gtk_widget_set_parent(content.widget.pointer, widget.pointer)
      }
    }

    init() {
      gtk_widget_add_css_class(widget.pointer, "stage")
      gtk_widget_set_size_request(widget.pointer, 240, 240)
      widget.onAllocate = { [weak self] in self?.allocate($0) }
      widget.onSnapshot = { [weak self] snapshot in
        guard let self, let content else { return }
        gtk_widget_snapshot_child(widget.pointer, content.widget.pointer, snapshot)
      }
    }

    private func allocate(_ room: Size) {
      let (size, inner) = (deviceSize ?? room, room.inset(by: Insets(deviceSize == nil ? 0 : Self.margin)))
      let factor = max(0.01, min(1, inner.width / max(1, size.width), inner.height / max(1, size.height)))
      let origin = Point(x: (room.width - size.width * factor) / 2, y: (room.height - size.height * factor) / 2)
      content?.magnification = factor
      content?.widget.allocate(Rect(origin: origin, size: size), magnification: factor)
    }
  }
#endif
