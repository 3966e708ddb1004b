#if Window && XML
  import Sectional
  import SectionalGTK

  /// Something to tell or to ask the user.
  struct Message: Equatable {
    let heading: String
    let detail: String
    /// The button that agrees, for a question.
    var accept: String?
    /// The button that does nothing. It has the focus, and Escape presses it.
    var dismiss: String
  }

  /// A message in a plain window of its own. GTK's dialogs either need 4.10 or are deprecated by it.
  @MainActor
  final class MessageDialog {
    private static let margin: Int32 = 24
    private static let widthInCharacters: Int32 = 48
    private static let maxDetailLength: Int = 1200

    private let window: WidgetHandle = WidgetHandle(gtk_window_new())
    private var isAccepted: Bool = false

    /// Shows the message, and returns at once.
    ///
    /// - Parameters:
    ///   - message: What to show.
    ///   - title: The name of the app.
    ///   - parent: The window that takes no input meanwhile.
    ///   - completion: Runs when the dialog has closed, if this object is still kept.
    init(
      _ message: Message, title: String, over parent: WidgetHandle?,
      completion: @escaping @MainActor (_ isAccepted: Bool) -> Void
    ) {
      let column = WidgetHandle(gtk_box_new(GTK_ORIENTATION_VERTICAL, Self.margin / 2))
      for setMargin in [
        gtk_widget_set_margin_top, gtk_widget_set_margin_bottom, gtk_widget_set_margin_start, gtk_widget_set_margin_end,
      ] { setMargin(column.pointer, Self.margin) }
      let buttons = WidgetHandle(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, Self.margin / 2))
      gtk_box_set_homogeneous(buttons.cast(), 1)
      gtk_widget_set_halign(buttons.pointer, GTK_ALIGN_END)
      gtk_widget_set_margin_top(buttons.pointer, Self.margin / 2)
      let dismiss = button(message.dismiss, accepts: false)
      for button in [dismiss] + [message.accept.map { button($0, accepts: true) }].compactMap(\.self) {
        gtk_box_append(buttons.cast(), button.pointer)
      }
      let (heading, detail) = (Self.label(message.heading), Self.label(message.detail))
      gtk_widget_add_css_class(heading.pointer, "title-4")
      gtk_label_set_selectable(detail.opaque, 1)
      for child in [heading, detail, buttons] { gtk_box_append(column.cast(), child.pointer) }

      gtk_window_set_title(window.cast(), title.printable)
      gtk_window_set_child(window.cast(), column.pointer)
      gtk_window_set_resizable(window.cast(), 0)
      gtk_window_set_transient_for(window.cast(), parent?.cast())
      gtk_window_set_modal(window.cast(), 1)
      gtk_window_set_destroy_with_parent(window.cast(), 1)
      sectional_set_description(window.pointer, message.heading + "\n" + message.detail)
      closeOnEscape()
      window.on("unrealize") { [weak self] in
        guard let self else { return }
        // GTK would otherwise reach for the parent when this window is freed, though the parent may have gone first.
        gtk_window_set_transient_for(window.cast(), nil)
        completion(isAccepted)
      }
      gtk_window_set_focus(window.cast(), dismiss.pointer)
      gtk_window_present(window.cast())
    }

    /// Shows a message with no other window, and blocks until it is closed.
    static func run(_ message: Message, title: String) {
      var isClosed = false
      let dialog = MessageDialog(message, title: title, over: nil) { _ in isClosed = true }
      // The settings give the dialog the desktop's dark mode.
      withExtendedLifetime((dialog, DesktopSettings(styling: dialog.window))) { Toolkit.run { isClosed } }
    }

    private func button(_ title: String, accepts: Bool) -> WidgetHandle {
      let button = WidgetHandle(gtk_button_new_with_label(title))
      button.on("clicked") { [weak self] in
        guard let self else { return }
        isAccepted = accepts
        gtk_window_destroy(window.cast())
      }
      return button
    }

    private func closeOnEscape() {
      let shortcuts = gtk_shortcut_controller_new()
      gtk_shortcut_controller_add_shortcut(
        shortcuts, gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape"), gtk_named_action_new("window.close")))
      gtk_widget_add_controller(window.pointer, shortcuts)
    }

    /// The text is never taken as markup, since it may be a server's.
    private static func label(_ text: String) -> WidgetHandle {
      let lines = text.prefix(maxDetailLength).split(separator: "\n", omittingEmptySubsequences: false)
      let shown = lines.map { String($0).printable }.joined(separator: "\n") + (text.count > maxDetailLength ? "…" : "")
      let label = WidgetHandle(gtk_label_new(shown))
      gtk_label_set_xalign(label.opaque, 0)
      gtk_label_set_wrap(label.opaque, 1)
      gtk_label_set_wrap_mode(label.opaque, PANGO_WRAP_WORD_CHAR)
      gtk_label_set_width_chars(label.opaque, widthInCharacters)
      gtk_label_set_max_width_chars(label.opaque, widthInCharacters)
      return label
    }
  }

  /// Shows messages over a window, one at a time.
  @MainActor
  final class MessageQueue {
    private let title: String
    private let parent: WidgetHandle
    /// The first is the one that shows.
    private var messages: [(message: Message, answer: (_ isAccepted: Bool) -> Void)] = []
    private var dialog: MessageDialog?

    init(title: String, over parent: WidgetHandle) {
      self.title = title
      self.parent = parent
    }

    var count: Int { messages.count }

    /// Adds a message, unless the same is already showing or waiting.
    func add(_ message: Message, answer: @escaping (_ isAccepted: Bool) -> Void = { _ in }) {
      guard !messages.contains(where: { $0.message == message }) else { return }
      messages.append((message, answer))
      if messages.count == 1 { showSoon() }
    }

    /// A problem may come up while a widget is drawn, when no window can be made.
    private func showSoon() {
      Toolkit.whenIdle { [weak self] in
        guard let self, let message = messages.first?.message, gtk_widget_get_realized(parent.pointer) != 0 else {
          return
        }
        dialog = MessageDialog(message, title: title, over: parent) { [weak self] isAccepted in
          guard let self else { return }
          let answer = messages.removeFirst().answer
          if !messages.isEmpty { showSoon() }
          // GTK is still destroying the dialog, and the answer may destroy its parent.
          Toolkit.whenIdle { answer(isAccepted) }
        }
      }
    }
  }
#endif
