#if Window
  /// A screen, and in a wide window beside it the screen that it has opened.
  @MainActor
  final class Panes {
    let widget: WidgetHandle = WidgetHandle(gtk_paned_new(GTK_ORIENTATION_HORIZONTAL))
    let main: ScreenWidget
    private(set) var detail: ScreenWidget?
    /// The least width at which there are two panes. With none there never are.
    var leastWidth: Double? {
      didSet { main.setNeedsFrame() }
    }
    /// Runs after each frame of either pane.
    var onFrame: (() -> Void)?

    private var hasPosition: Bool = false

    init(_ main: ScreenWidget) {
      self.main = main
      gtk_paned_set_start_child(widget.opaque, main.widget.pointer)
      gtk_paned_set_shrink_start_child(widget.opaque, 0)
      gtk_paned_set_shrink_end_child(widget.opaque, 0)
      // Left alone, Tab and F6 would stop at the handle.
      gtk_widget_set_focusable(widget.pointer, 0)
      main.onFrame = { [weak self] in self?.follow() }
      main.screen.openElsewhere = { [weak self] in self?.isWide == true && self?.show($0) == true }
      main.screen.closeElsewhere = { [weak self] in self?.closeDetail() != nil }
    }

    private var width: Double { Double(gtk_widget_get_width(widget.pointer)) }
    private var isWide: Bool { leastWidth.map { width >= $0 } ?? false }

    /// Returns false for a screen that no widget can show.
    private func show(_ screen: Screen) -> Bool {
      guard let view = try? ScreenWidget(screen) else { return false }
      closeDetail()
      detail = view
      screen.onWarning = screen.onWarning ?? { [weak main] in main?.screen.tell($0) }
      // Over the first screen, it would load its images with that one's loader.
      screen.urlLoader = screen.urlLoader ?? main.screen.urlLoader
      screen.closeElsewhere = { [weak self] in self?.closeDetail() != nil }
      view.showsToolbar = main.showsToolbar
      view.onFrame = { [weak self] in self?.follow() }
      if main.showsToolbar { DesktopTheme.useDesktopIcons(in: view) }
      matchDetail()
      for pane in [main, view] { gtk_widget_set_size_request(pane.widget.pointer, 200, -1) }
      gtk_paned_set_end_child(widget.opaque, view.widget.pointer)
      if !hasPosition { gtk_paned_set_position(widget.opaque, (width * 0.55).pixels) }
      hasPosition = true
      return true
    }

    @discardableResult private func closeDetail() -> Screen? {
      guard let view = detail.take() else { return nil }
      if view.widget.holdsFocus { gtk_widget_grab_focus(main.widget.pointer) }
      gtk_paned_set_end_child(widget.opaque, nil)
      gtk_widget_set_size_request(main.widget.pointer, -1, -1)
      view.screen.host = nil
      // If the two share their metrics, that has told those to wait for images.
      main.screen.host = main
      view.screen.closeElsewhere = nil
      view.screen.collection.endDisplay()
      main.setNeedsFrame()
      return view.screen
    }

    private func matchDetail() {
      guard let screen = detail?.screen else { return }
      var environment = main.screen.environment
      environment.size = screen.environment.size
      screen.environment = environment
      if screen.theme != main.screen.theme { screen.theme = main.screen.theme }
    }

    /// Moves the opened screens between the right pane and the stack, when the window has crossed the width.
    private func follow() {
      defer { onFrame?() }
      matchDetail()
      makeQuestionModal()
      guard isWide ? detail == nil && main.screen.canGoBack : detail != nil, case let front = detail ?? main else {
        return
      }
      let (hadFocus, part) = (front.widget.holdsFocus, front.screen.focusedPart)
      defer {
        if hadFocus { gtk_widget_grab_focus((detail ?? main).widget.pointer) }
        (detail ?? main).screen.focusedPart = part
      }
      if !isWide, let above = detail?.screen.takeOpenedScreens(), let first = closeDetail() {
        reopen([first] + above, on: main.screen)
      } else if isWide, let opened = main.screen.takeOpenedScreens(),
        let first = opened.first
      {
        if show(first) {
          reopen(opened.dropFirst(), on: first)
        } else {
          leastWidth = nil
          reopen(opened, on: main.screen)
        }
      }
    }

    /// The pane in which a question waits for an answer, if there is one.
    var paneWithQuestion: ScreenWidget? { [main, detail].lazy.compactMap(\.self).first { $0.screen.question != nil } }

    private func makeQuestionModal() {
      let paneWithQuestion = paneWithQuestion
      for case let pane? in [main, detail] {
        let isActive = paneWithQuestion == nil || paneWithQuestion === pane
        gtk_widget_set_sensitive(pane.widget.pointer, isActive.gboolean)
        gtk_widget_set_opacity(pane.widget.pointer, isActive ? 1 : 0.5)
      }
      if let paneWithQuestion, !paneWithQuestion.widget.holdsFocus {
        gtk_widget_grab_focus(paneWithQuestion.widget.pointer)
      }
    }

    private func reopen(_ screens: some Sequence<Screen>, on stack: Screen) {
      for screen in screens { do { try stack.open(screen) } catch { stack.report(error) } }
      stack.settle()
    }
  }
#endif
