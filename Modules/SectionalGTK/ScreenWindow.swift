#if Window
  import SectionalICU

  /// A window around a screen, with its title and a button to go back.
  ///
  /// ```swift
  /// try ScreenWindow(screen, look: .desktop).run()
  /// ```
  @MainActor
  public final class ScreenWindow {
    /// What a window's screen looks like.
    public enum Look: Sendable {
      /// As its own theme and environment say, which by default is like an iPhone.
      case own
      /// Like the desktop's apps: with its theme, the screen's `Toolbar` in the header bar, and two panes when it is wide.
      case desktop
    }

    /// The `GtkWindow`.
    public var window: WidgetHandle { frame.window }
    /// The `GtkHeaderBar`, for widgets of your own.
    public var headerBar: WidgetHandle { frame.headerBar }
    /// The widget of the screen.
    public let content: ScreenWidget
    /// What follows the desktop's theme, with ``Look/desktop``.
    public let desktopTheme: DesktopTheme?

    /// The width from which a screen that is opened from Swift stands beside the first, and not over it.
    ///
    /// It is 720 with ``Look/desktop``, and otherwise nil, for never.
    public var leastWidthForPanes: Double? {
      get { content.screen.splitWidth }
      set { content.screen.splitWidth = newValue }
    }

    package let frame: WindowFrame
    private let toolbar: ToolbarWidgets?
    /// For each pane, the collection and the revision of its bars that the header bar shows.
    private var followed: [[AnyHashable]] = []

    /// Starts GTK, and makes a window of the screen's size. A screen with no locale or no time zone takes the desktop's.
    ///
    /// - Throws: If there is no display.
    public init(_ screen: Screen, look: Look = .own) throws(ScreenError) {
      try Toolkit.start()
      screen.environment.adoptSystemLocale()
      content = try ScreenWidget(screen)
      frame = WindowFrame(size: screen.environment.size, child: content.widget)
      desktopTheme = look == .desktop ? DesktopTheme(for: content) : nil
      toolbar = look == .desktop ? ToolbarWidgets(in: frame.headerBar) : nil
      content.showsToolbar = look == .desktop
      if look == .desktop { screen.splitWidth = screen.splitWidth ?? 720 }

      content.onFrame = { [weak self] in self?.followScreens() }
      frame.onBack = { [weak self] in if self?.isModal == false { self?.content.screen.goBack() } }
      connectToolbar()
      headerBar.ignoreSyntheticMotionDuringPresses()
      followScreens()
      gtk_widget_grab_focus(content.widget.pointer)
    }

    /// Shows the window, and runs the main loop until it is closed. SIGTERM, SIGINT and SIGHUP close it too.
    ///
    /// Call it from a synchronous `main`. After a top-level `await` no task could run beside it, so there it ends the program
    /// with a message.
    public func run() {
      if let message = Toolkit.blockedTasksMessage {
        content.screen.onWarning = nil
        content.screen.context.problems.tell(Diagnostic(.error, message))
        exit(1)
      }
      frame.run(finishingWith: content.screen.prepareToExit)
    }

    /// Closes the window, which ends ``run()``.
    public func close() { gtk_window_close(window.cast()) }

    private var navigator: Navigator { content.screen.navigator }

    /// The pages that the header bar speaks for. A sheet has its own.
    private var pages: [Page] { navigator.layout.panes.filter { $0.level == 0 }.map(\.page) }

    /// Whether a sheet or a question is open, so that the header bar takes no input.
    private var isModal: Bool { navigator.isModal }

    private func followScreens() {
      toolbar?.setEnabled(!isModal)
      frame.setBackEnabled(!isModal)
      let state: [[AnyHashable]] =
        pages.map { [ObjectIdentifier($0.collection), $0.collection.barRevision] } + [[isModal, navigator.windowTitle]]
      guard state != followed, case let screen = content.screen else { return }
      followed = state
      frame.show(title: navigator.windowTitle, backTitle: navigator.windowBackTitle)
      var merged = Toolbar.Content.empty
      for own in pages.compactMap(\.toolbarContent) {
        merged.search = merged.search ?? own.search
        merged.leading += own.leading
        merged.trailing += own.trailing
        merged.menu += own.menu
      }
      toolbar?.show(merged, menuTitle: screen.page.translation(of: "Menu"))
    }

    @discardableResult private func runShortcut(_ press: KeyPress) -> Bool {
      !isModal && pages.contains { $0.runShortcut(press) }
    }

    private func connectToolbar() {
      toolbar?.run = { [weak self] in self?.content.screen.page.run($0) }
      toolbar?.onShortcut = { [weak self] in self?.runShortcut($0) }
      toolbar?.onLeaveSearch = { [weak self] in
        guard let content = self?.content else { return }
        gtk_widget_grab_focus(content.widget.pointer)
        content.screen.settle()
        content.screen.send(.key(KeyPress(.home, modifiers: .control)))
      }
      // These are the keys that the widget with the focus has passed over.
      let keys = gtk_event_controller_key_new()
      connect(keys, "key-pressed") { [weak self] signal in
        guard let self else { return }
        let readings = KeyPress.readings(of: signal)
        signal.reply(readings.contains { self.runShortcut($0) || self.toolbar?.handle($0, from: keys) == true })
      }
      gtk_widget_add_controller(window.pointer, keys)
      // A key may come before the frame that would show what the one before it did to the toolbar.
      let early = gtk_event_controller_key_new()
      gtk_event_controller_set_propagation_phase(early, GTK_PHASE_CAPTURE)
      connect(early, "key-pressed") { [weak self] _ in
        guard let self, toolbar != nil else { return }
        content.screen.followModels()
        for page in pages { page.collection.layoutIfNeeded() }
        followScreens()
      }
      gtk_widget_add_controller(window.pointer, early)
    }
  }
#endif
