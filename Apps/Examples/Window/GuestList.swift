#if Window
  import Sectional
  import SectionalGTK

  /// Opens a window of a thousand guests, each with a real text entry. A few dozen entries serve them all.
  @MainActor
  func showGuestList() throws {
    try ScreenWindow(guestList(notes: GuestNotes())).run()
  }

  @MainActor
  func guestList(notes: GuestNotes) -> Screen {
    Screen(title: "Guests", environment: LayoutEnvironment(size: Size(width: 420, height: 600))) {
      ListSection(id: "guests", items: (1...1000).map { Guest(id: $0, notes: notes) }, cell: GuestCell.self)
        .layout(.list(.plain))
        .header("Type a note, scroll away and come back")
    }
  }

  /// What was typed, by guest. It cannot live in the entries, which move on to other guests.
  @MainActor
  final class GuestNotes {
    var texts: [Int: String] = [:]
  }

  struct Guest: Identifiable, Equatable {
    let id: Int
    let notes: GuestNotes

    static func == (a: Guest, b: Guest) -> Bool { a.id == b.id }
  }

  final class GuestCell: WidgetCell {
    let widget: WidgetHandle = WidgetHandle(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12))
    let entry: WidgetHandle = WidgetHandle(gtk_entry_new())
    private let name: WidgetHandle = WidgetHandle(gtk_label_new(nil))
    private var guest: Guest?

    init() {
      gtk_label_set_width_chars(name.opaque, 10)
      gtk_label_set_xalign(name.opaque, 0)
      gtk_label_set_mnemonic_widget(name.opaque, entry.pointer)
      gtk_widget_set_hexpand(entry.pointer, 1)
      gtk_widget_set_margin_start(widget.pointer, 16)
      gtk_widget_set_margin_end(widget.pointer, 16)
      gtk_widget_set_margin_top(widget.pointer, 8)
      gtk_widget_set_margin_bottom(widget.pointer, 8)
      gtk_box_append(widget.cast(), name.pointer)
      gtk_box_append(widget.cast(), entry.pointer)
      entry.on("changed") { [weak self] in
        guard let self, let guest else { return }
        guest.notes.texts[guest.id] = String(cString: gtk_editable_get_text(entry.opaque))
      }
    }

    func configure(with guest: Guest, in context: CellContext) {
      // Setting the text emits "changed" too, which must not count as typing.
      self.guest = nil
      gtk_label_set_text(name.opaque, "Guest \(guest.id)")
      gtk_editable_set_text(entry.opaque, guest.notes.texts[guest.id] ?? "")
      self.guest = guest
    }
  }
#endif
