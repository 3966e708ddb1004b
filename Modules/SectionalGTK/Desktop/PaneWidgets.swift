#if Window
  import SectionalCairo

  /// Draws a screen, and beside it the screen that its navigator has put in a second pane.
  @MainActor
  final class PaneWidgets {
    let widget: WidgetHandle = WidgetHandle(gtk_paned_new(GTK_ORIENTATION_HORIZONTAL))
    let main: ScreenWidget
    private(set) var detail: ScreenWidget?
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
      panes.canShow = { $0.metrics is CairoGraphics }
      panes.onChange = { [weak self] in self?.showDetail() }
      showDetail()
    }

    private var panes: Panes { main.screen.navigator.panes }
    private var width: Double { Double(gtk_widget_get_width(widget.pointer)) }

    /// The pane in which a question waits for an answer, if there is one.
    var paneWithQuestion: ScreenWidget? {
      [main, detail].lazy.compactMap(\.self).first { [panes] in $0.screen === panes.screenWithQuestion }
    }

    private func showDetail() {
      closeDetail()
      guard let view = panes.detail.flatMap({ try? ScreenWidget($0) }) else { return }
      detail = view
      view.showsToolbar = main.showsToolbar
      view.onFrame = { [weak self] in self?.follow() }
      if main.showsToolbar { DesktopTheme.useDesktopIcons(in: view) }
      for pane in [main, view] { gtk_widget_set_size_request(pane.widget.pointer, 200, -1) }
      gtk_paned_set_end_child(widget.opaque, view.widget.pointer)
      if !hasPosition { gtk_paned_set_position(widget.opaque, (width * 0.55).pixels) }
      hasPosition = true
    }

    private func closeDetail() {
      guard let view = detail.take() else { return }
      if view.widget.holdsFocus { gtk_widget_grab_focus(main.widget.pointer) }
      gtk_paned_set_end_child(widget.opaque, nil)
      gtk_widget_set_size_request(main.widget.pointer, -1, -1)
      view.screen.host = nil
      main.setNeedsFrame()
    }

    /// Tells the navigator the width, by which it may move the opened screens between the second pane and the stack.
    private func follow() {
      let (hadDetail, hadFocus) = (detail != nil, (detail ?? main).widget.holdsFocus)
      panes.totalWidth = width
      if hadFocus, hadDetail != (detail != nil) { gtk_widget_grab_focus((detail ?? main).widget.pointer) }
      makeQuestionModal()
      onFrame?()
    }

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
  }
#endif
