#if Window
  import SectionalICU
  /// A window around a screen, with its title and a button to go back.
  ///
  /// ```swift
  /// try ScreenWindow(screen).run()
  /// ```
  @MainActor
  public final class ScreenWindow {
    /// The `GtkWindow`.
    public let window: WidgetHandle
    private let backButton: WidgetHandle
    private var content: ScreenWidget?
    private var isOpen: Bool = true

    /// Starts GTK, and makes a window of the screen's size. A screen with no locale or no time zone takes the desktop's.
    ///
    /// - Throws: If there is no display.
    public convenience init(_ screen: Screen) throws(ScreenError) {
      try Toolkit.start()
      screen.environment.adoptSystemLocale()
      let content = try ScreenWidget(screen)
      self.init(size: screen.environment.size, child: content.widget)
      content.onNavigate = { [weak self] in self?.follow(self?.content) }
      follow(content)
    }

    package init(size: Size, child: WidgetHandle) {
      window = WidgetHandle(gtk_window_new())
      backButton = WidgetHandle(gtk_button_new_from_icon_name("go-previous-symbolic"))
      let bar = WidgetHandle(gtk_header_bar_new())
      gtk_header_bar_pack_start(bar.opaque, backButton.pointer)
      gtk_window_set_titlebar(window.cast(), bar.pointer)
      gtk_window_set_child(window.cast(), child.pointer)
      gtk_window_set_default_size(
        window.cast(), size.width.pixels, (size.height + bar.measure(.vertical).natural).pixels)
      backButton.on("clicked") { [weak self] in self?.content?.screen.goBack() }
      window.on("unrealize") { [weak self] in self?.isOpen = false }
    }

    /// Shows the window, and runs the main loop until it is closed. Call it from a synchronous `main`.
    public func run() {
      gtk_window_present(window.cast())
      Toolkit.run { !isOpen }
    }

    /// Takes the title and the way back from a screen, and gives it the keyboard.
    package func follow(_ content: ScreenWidget?, untitled: String = "Sectional", takesFocus: Bool = true) {
      self.content = content
      let back = content?.screen.translation(of: "Back") ?? "Back"
      gtk_widget_set_tooltip_text(backButton.pointer, back)
      sectional_set_label(backButton.pointer, back)
      gtk_window_set_title(window.cast(), (content?.screen.title ?? untitled).printable)
      if takesFocus, let content { gtk_widget_grab_focus(content.widget.pointer) }
      gtk_widget_set_visible(backButton.pointer, (content?.screen.canGoBack == true).gboolean)
    }
  }
#endif
