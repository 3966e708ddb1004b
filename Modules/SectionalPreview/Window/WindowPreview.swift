#if Window && XML
  import Sectional
  import SectionalGTK

  /// The window of `sectional preview`: the list of screens, the stage with any errors over it, and the controls.
  @MainActor
  package final class WindowPreview {
    private static let sidebarWidth: Double = 170
    private static let panelWidth: Double = 220
    private static let mostProblemsShown: Int = 6
    private static let style: String = """
      .stage { background: alpha(gray, 0.22); }
      .device { box-shadow: 0 0 0 1px alpha(gray, 0.45); }
      .controls { padding: 16px; }
      .details { margin-top: 10px; }
      .errors { background: #a51d2d; color: white; font-family: monospace; margin: 12px; padding: 12px; border-radius: 8px; }
      """

    let window: WindowFrame
    let errors: WidgetHandle = .label(style: "errors")
    private(set) var live: LiveScreen?
    private let onProblems: ([Diagnostic]) -> Void
    private let onNotice: (String) -> Void
    private let sidebar: Sidebar?
    private let styleSheet: StyleSheet
    private let options: LoadOptions
    private let stage: Stage = Stage()
    private let controls: Controls
    private let inspector: Inspector = Inspector()
    private let warnings: WidgetHandle = .label(style: "details")
    private var environment: LayoutEnvironment
    private var reported: [Diagnostic] = []

    /// Starts GTK, and makes a window for a screen file or a folder of them. A faulty screen opens too, to be mended.
    ///
    /// - Parameters:
    ///   - path: The file or folder.
    ///   - options: How screens are loaded.
    ///   - environment: The device and settings to start with.
    ///   - onProblems: Receives the problems that come up, each once.
    ///   - onNotice: Receives a line for each event that a screen sends, and each cell that is inspected.
    /// - Throws: If there is no display, or no screen in the folder.
    package convenience init(
      path: String, options: LoadOptions, environment: LayoutEnvironment,
      onProblems: @escaping ([Diagnostic]) -> Void = { _ in }, onNotice: @escaping (String) -> Void = { _ in }
    ) throws(ScreenError) {
      let first = isFolder(path) ? try Sidebar.screens(in: path)[0] : path
      do { try Toolkit.start() } catch {
        throw ScreenError(
          "there is no display to open a window on; `sectional run \(first)` runs it in the terminal, and `sectional render \(first) -o screen.png` draws a picture"
        )
      }
      try self.init(
        path: path, first: first, options: options, environment: environment, onProblems: onProblems,
        onNotice: onNotice)
    }

    /// GTK must have started, since the properties' defaults are widgets.
    private init(
      path: String, first: String, options: LoadOptions, environment: LayoutEnvironment,
      onProblems: @escaping ([Diagnostic]) -> Void, onNotice: @escaping (String) -> Void
    ) throws(ScreenError) {
      self.environment = environment
      self.options = options
      self.onProblems = onProblems
      self.onNotice = onNotice
      sidebar = isFolder(path) ? try Sidebar(folder: path) : nil
      styleSheet = StyleSheet(Self.style)
      controls = Controls(environment)
      let columns = WidgetHandle.row()
      let width = max(560, environment.size.width + 2 * Stage.margin) + Self.panelWidth
      // The window's own border takes a little of the height.
      let height = max(400, environment.size.height + 3 * Stage.margin)
      window = WindowFrame(
        size: Size(width: min(1400, width + (sidebar == nil ? 0 : Self.sidebarWidth)), height: min(1000, height)),
        child: columns)

      if let sidebar { columns.append(.panel(width: Self.sidebarWidth, sidebar.widget)) }
      controls.widget.append(inspector.label, warnings)
      gtk_widget_add_css_class(controls.widget.pointer, "controls")
      columns.append(stageUnderErrors(), .panel(width: Self.panelWidth, controls.widget))
      controls.onChange = { [weak self] in self?.applyControls() }
      inspector.onPick = { onNotice("\($0.place): <\($0.kind)>".printable) }
      sidebar?.onChoose = { [weak self] path in
        do throws(ScreenError) { try self?.open(path) } catch { onProblems(error.diagnostics) }
      }
      try open(first)
      window.onBack = { [weak self] in self?.live?.view.screen.goBack() }
      showTitle(of: live?.view.screen, untitled: first)
      if let live { gtk_widget_grab_focus(live.view.widget.pointer) }
    }

    /// The screen that shows now.
    package var screen: Screen? { live?.view.screen }

    /// Shows the window, and runs the main loop until it is closed. Call it from a synchronous `main`.
    package func run() { window.run { screen?.prepareToExit() } }

    private func showTitle(of screen: Screen?, untitled: String) {
      window.show(
        title: screen?.title ?? untitled,
        backTitle: screen?.canGoBack == true ? screen?.page.translation(of: "Back") : nil)
    }

    func open(_ path: String) throws(ScreenError) {
      let opened = try LiveScreen(path: path, options: options, environment: environment)
      (live, stage.content) = (opened, opened.view)
      opened.reloader.onChange = { [weak self] in self?.showStatus() }
      opened.view.screen.onEvent = { [onNotice, unowned screen = opened.view.screen] in
        onNotice(screen.logEntry(forEvent: $0, value: $1))
      }
      applyControls()
      opened.reloader.reload(animated: false)
    }

    private func applyControls() {
      guard let view = live?.view else { return }
      environment = view.screen.environment
      controls.apply(to: &environment)
      (view.screen.environment, stage.deviceSize) = (environment, controls.deviceSize)
      inspector.attach(to: view, isOn: controls.isInspecting)
      let (setting, isDark) = ("gtk-application-prefer-dark-theme", (environment.appearance == .dark).gboolean)
      if sectional_setting(setting) != isDark { sectional_set_setting(setting, isDark) }
    }

    private func showStatus() {
      guard let live else { return }
      showTitle(of: live.view.screen, untitled: live.reloader.path)
      inspector.attach(to: live.view, isOn: controls.isInspecting)
      for (label, severity) in [(errors, Diagnostic.Severity.error), (warnings, .warning)] {
        let lines = live.diagnostics.filter { $0.severity == severity }.map { String($0.description.prefix(400)) }
        let rest = lines.count > Self.mostProblemsShown ? ["and \(lines.count - Self.mostProblemsShown) more"] : []
        label.show((lines.prefix(Self.mostProblemsShown) + rest).joined(separator: "\n\n"))
      }
      let known = Set(reported)
      onProblems(live.diagnostics.filter { !known.contains($0) })
      reported = live.diagnostics
    }

    private func stageUnderErrors() -> WidgetHandle {
      let overlay = WidgetHandle(gtk_overlay_new())
      gtk_widget_set_hexpand(overlay.pointer, 1)
      gtk_overlay_set_child(overlay.opaque, stage.widget.pointer)
      gtk_overlay_add_overlay(overlay.opaque, errors.pointer)
      gtk_widget_set_valign(errors.pointer, GTK_ALIGN_END)
      return overlay
    }

  }
#endif
