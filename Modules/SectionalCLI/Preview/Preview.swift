#if Window
  import Sectional
  import SectionalGTK

  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif

  /// The window of `sectional preview`: the list of screens, the stage with any errors over it, and the controls.
  @MainActor
  final class Preview {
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

    let window: ScreenWindow
    let errors: WidgetHandle = .label(style: "errors")
    private(set) var live: LiveScreen?
    private let console: Console
    private let options: LoadOptions
    private let stage: Stage = Stage()
    private let controls: Controls
    private let inspector: Inspector = Inspector()
    private let warnings: WidgetHandle = .label(style: "details")
    private var environment: LayoutEnvironment
    private var reported: [Diagnostic] = []

    convenience init(_ call: Invocation) throws {
      let (path, files) = (call.operands[0], try XMLFile.find(in: call.operands, deep: false).map(\.path))
      let (environment, options) = (
        try call.arguments.environment(), try call.arguments.loadOptions(registry: call.registry)
      )
      let offset = try call.arguments.value(.offset, as: .number)
      // A faulty screen opens, to be mended. One that is not there is a slip of the hand.
      if !FileManager.default.fileExists(atPath: path) { _ = try call.load(path) }
      do { try Toolkit.start() } catch {
        throw ScreenError(
          "there is no display to open a window on; `sectional render \(files[0]) -o screen.png` draws a picture instead"
        )
      }
      self.init(listing: isFolder(path) ? files : [], environment: environment, options: options, console: call.console)
      try open(files[0])
      window.follow(live?.view, untitled: files[0])
      if let document = live?.view.screen.source as? ScreenDocument, !isFolder(path) {
        try call.requireDeclaredData(in: [document])
      }
      if let offset { live?.view.screen.collection.scroll(to: offset) }
    }

    private init(listing files: [String], environment: LayoutEnvironment, options: LoadOptions, console: Console) {
      (self.environment, self.options, self.console) = (environment, options, console)
      controls = Controls(environment)
      let columns = WidgetHandle.row()
      let width = max(560, environment.size.width + 2 * Stage.margin) + Self.panelWidth
      // The window's own border takes a little of the height.
      let height = max(400, environment.size.height + 3 * Stage.margin)
      window = ScreenWindow(
        size: Size(width: min(1400, width + (files.isEmpty ? 0 : Self.sidebarWidth)), height: min(1000, height)),
        child: columns)

      if !files.isEmpty { columns.append(.panel(width: Self.sidebarWidth, sidebar(of: files))) }
      controls.widget.append(inspector.label, warnings)
      gtk_widget_add_css_class(controls.widget.pointer, "controls")
      columns.append(stageUnderErrors(), .panel(width: Self.panelWidth, controls.widget))
      Self.installStyle()
      controls.onChange = { [weak self] in self?.applyControls() }
      inspector.onPick = { try? console.output("\($0.place): <\($0.kind)>".printable + "\n") }
    }

    func run() { withExtendedLifetime(self) { window.run() } }

    private func open(_ path: String) throws(ScreenError) {
      let opened = try LiveScreen(path: path, options: options, environment: environment)
      (live, stage.content) = (opened, opened.view)
      opened.onChange = { [weak self] in self?.showStatus() }
      opened.view.screen.onEvent = { [console] name, _ in try? console.output("event: \(name)".printable + "\n") }
      applyControls()
      opened.reload(animated: false)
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
      window.follow(live.view, untitled: live.path, takesFocus: false)
      inspector.attach(to: live.view, isOn: controls.isInspecting)
      for (label, severity) in [(errors, Diagnostic.Severity.error), (warnings, .warning)] {
        let lines = live.diagnostics.filter { $0.severity == severity }.map { String($0.description.prefix(400)) }
        let rest = lines.count > Self.mostProblemsShown ? ["and \(lines.count - Self.mostProblemsShown) more"] : []
        label.show((lines.prefix(Self.mostProblemsShown) + rest).joined(separator: "\n\n"))
      }
      let known = Set(reported)
      console.report(live.diagnostics.filter { !known.contains($0) })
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

    private func sidebar(of files: [String]) -> WidgetHandle {
      let list = WidgetHandle(gtk_list_box_new())
      gtk_widget_add_css_class(list.pointer, "navigation-sidebar")
      for file in files {
        let label = WidgetHandle.label(URL(fileURLWithPath: file).deletingPathExtension().lastPathComponent.printable)
        gtk_list_box_append(list.opaque, label.pointer)
      }
      gtk_list_box_select_row(list.opaque, gtk_list_box_get_row_at_index(list.opaque, 0))
      connect(list.opaque, "row-selected") { [weak self] signal in
        guard let self, let row = signal.object(0) else { return }
        do throws(ScreenError) { try open(files[Int(gtk_list_box_row_get_index(UnsafeMutablePointer(row)))]) } catch {
          console.report(error.diagnostics)
        }
      }
      return list
    }

    private static func installStyle() {
      let provider = gtk_css_provider_new()
      defer { g_object_unref(provider) }
      gtk_css_provider_load_from_data(provider, style, -1)
      gtk_style_context_add_provider_for_display(
        gdk_display_get_default(), OpaquePointer(provider), UInt32(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
    }
  }
#endif
