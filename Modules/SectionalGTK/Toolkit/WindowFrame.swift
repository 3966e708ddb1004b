#if Window
  /// A window with a header bar, a title and a button to go back.
  @MainActor
  package final class WindowFrame {
    package let window: WidgetHandle = WidgetHandle(gtk_window_new())
    let headerBar: WidgetHandle = WidgetHandle(gtk_header_bar_new())
    package var onBack: (() -> Void)?
    /// The title while the screen has none.
    package var defaultTitle: String = "Sectional" {
      didSet { if !hasTitle { gtk_window_set_title(window.cast(), defaultTitle.printable) } }
    }
    private var hasTitle: Bool = false

    private let backButton: WidgetHandle = WidgetHandle(gtk_button_new_from_icon_name("go-previous-symbolic"))
    private var isOpen: Bool = true

    package init(size: Size, child: WidgetHandle) {
      gtk_header_bar_pack_start(headerBar.opaque, backButton.pointer)
      gtk_widget_set_focus_on_click(backButton.pointer, 0)
      gtk_window_set_titlebar(window.cast(), headerBar.pointer)
      gtk_window_set_child(window.cast(), child.pointer)
      gtk_window_set_default_size(
        window.cast(), size.width.pixels, (size.height + headerBar.measure(.vertical).natural).pixels)
      backButton.on("clicked") { [weak self] in self?.onBack?() }
      window.on("unrealize") { [weak self] in self?.isOpen = false }
    }

    /// Shows the window, and runs the main loop until it is closed, or a signal asks the process to end.
    ///
    /// - Parameter finish: Runs last, while a repeated signal still cannot end the process.
    package func run(finishingWith finish: () -> Void) {
      let end: @MainActor () -> Void = { [weak self] in if let self, isOpen { gtk_window_destroy(window.cast()) } }
      let sources = [SIGTERM, SIGINT, SIGHUP].filter { sectional_has_default_action($0) != 0 }.map { number in
        sectional_on_signal(
          number,
          { data in
            Retained<@MainActor () -> Void>.value(at: data)?()
            return 1
          }, Retained<@MainActor () -> Void>.pointer(to: end), releaseRetained)
      }
      gtk_window_present(window.cast())
      Toolkit.run { !isOpen }
      finish()
      for source in sources { g_source_remove(source) }
    }

    /// - Parameters:
    ///   - title: The window's.
    ///   - backTitle: Nil while there is nowhere to go back to.
    package func show(title: String?, backTitle: String?) {
      hasTitle = title != nil
      gtk_window_set_title(window.cast(), (title ?? defaultTitle).printable)
      gtk_widget_set_tooltip_text(backButton.pointer, backTitle)
      sectional_set_label(backButton.pointer, backTitle ?? "")
      gtk_widget_set_visible(backButton.pointer, (backTitle != nil).gboolean)
    }

    func setBackEnabled(_ isEnabled: Bool) { gtk_widget_set_sensitive(backButton.pointer, isEnabled.gboolean) }
  }
#endif
