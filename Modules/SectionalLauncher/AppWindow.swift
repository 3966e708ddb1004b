#if Window && XML
  import Sectional
  import SectionalGTK

  /// The window of `sectional open`: an app as its users see it, with no sign of the tool that runs it.
  @MainActor
  package final class AppWindow {
    package static let defaultSize: Size = Size(width: 800, height: 600)
    private static let iconSize: Int32 = 128
    /// A screen that fails again and again must not bury the user in dialogs. Standard error has every problem.
    private static let maxWaitingErrors: Int = 3
    private static let maxListedProblems: Int = 5

    package let screen: Screen
    private let app: AppDescription
    private let window: ScreenWindow
    private let settings: LauncherSettings
    private let network: AskingLoader
    private let messages: MessageQueue
    private let log: (Diagnostic) -> Void
    private var runningCopy: RunningCopy?
    /// What has gone wrong since the user closed the window, such as a write that was still under way.
    private var lateProblems: [Diagnostic]?

    /// Loads an app, starts GTK and makes the window.
    ///
    /// - Parameters:
    ///   - app: What the file says of the app.
    ///   - path: The file.
    ///   - options: How its screens are loaded. The user is asked about any host beyond their `allowedHosts`.
    ///   - environment: The settings that the desktop's do not replace.
    ///   - size: A size in place of the remembered one.
    ///   - folder: The folder of its store, if it has one.
    ///   - log: Receives every problem.
    /// - Throws: If the screen has an error, or there is no display.
    package init(
      _ app: AppDescription, at path: String, options: LoadOptions, environment: LayoutEnvironment, size: Size?,
      folder: String?, log: @escaping (Diagnostic) -> Void
    ) throws(ScreenError) {
      self.app = app
      self.log = log
      settings = LauncherSettings(in: folder, forScreenAt: path)
      network = AskingLoader(allowing: options.allowedHosts + settings.allowedHosts, in: options.registry)
      var (options, environment) = (options, environment)
      options.urlLoader = network
      options.waitsForData = false
      environment.size = size ?? Self.defaultSize
      environment.adoptSystemLocale()
      let document = try Self.load(path, options: options, environment: environment) { () throws(ScreenError) in
        try Self.startToolkit(for: app)
      }
      document.warnings.forEach(log)
      gtk_widget_set_default_direction(environment.direction == .rightToLeft ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR)
      screen = Screen(environment: environment) {}
      window = try ScreenWindow(screen, look: .desktop)
      messages = MessageQueue(title: app.name, over: window.window)
      screen.onWarning = { [weak self] problem in
        log(problem)
        self?.lateProblems?.append(problem)
        if problem.severity == .error || problem.cause == .unhandledFailure { self?.show(problem) }
      }
      try screen.load(document, animated: false)
      window.frame.defaultTitle = app.name
      if size == nil { restoreSize() }
      connectWindow()
    }

    /// Shows the window, and runs the main loop until it is closed. Call it from a synchronous `main`.
    package func run() {
      window.run()
      guard let lateProblems, !lateProblems.isEmpty else { return }
      let detail = lateProblems.map(\.sentence).joined(separator: "\n\n")
      MessageDialog.run(message("Something went wrong", detail: detail), title: app.name)
    }

    /// Tells the user of a problem, in a dialog.
    package func show(_ problem: Diagnostic) {
      guard messages.count < Self.maxWaitingErrors else { return }
      messages.add(message("Something went wrong", detail: problem.sentence))
    }

    /// Tells the user why an app cannot be opened, and blocks until they have read it. With no display it does nothing.
    package static func showFailure(_ error: ScreenError, of app: AppDescription?, at path: String) {
      guard (try? startToolkit(for: app)) != nil else { return }
      let name = app?.name ?? String(taking: g_path_get_basename(path)) ?? path
      let lines = error.diagnostics.filter { $0.severity == .error }.prefix(maxListedProblems).map { problem in
        problem.sentence + (problem.place.map { "\n\($0)" } ?? "")
      }
      let message = Message(
        heading: "\(name) cannot be opened", detail: lines.joined(separator: "\n\n"), dismiss: "Close")
      MessageDialog.run(message, title: name)
    }

    /// Brings the window of a copy of an app that is already running to the front. Returns false if there is none.
    package static func activateRunningCopy(of app: AppDescription) -> Bool {
      app.id.map { RunningCopy(ofApp: $0).activateFirst() } ?? false
    }

    // MARK: Starting

    /// Loads a screen on another thread while this one does something else, which shortens the launch.
    private static func load(
      _ path: String, options: LoadOptions, environment: LayoutEnvironment, meanwhile: () throws(ScreenError) -> Void
    ) throws(ScreenError) -> ScreenDocument {
      let outcome = Locked<Result<ScreenDocument, ScreenError>?>(nil)
      runBlocking {
        let result = Result { () throws(ScreenError) in
          try ScreenDocument(contentsOf: path, options: options, environment: environment)
        }
        outcome.withLock { $0 = result }
      }
      let other = Result(catching: meanwhile)
      let document = try outcome.wait { $0.take() }.get()
      try other.get()
      return document
    }

    /// The desktop matches a window to its entry and its icon by the program's name.
    private static func startToolkit(for app: AppDescription?) throws(ScreenError) {
      if g_get_prgname() == nil {
        g_set_prgname(app?.id ?? "sectional")
        if let app { g_set_application_name(app.name.printable) }
      }
      try Toolkit.start()
    }

    private func restoreSize() {
      if let size = settings.windowSize { gtk_window_set_default_size(window.window.cast(), size.width, size.height) }
      if settings.isMaximized { gtk_window_maximize(window.window.cast()) }
    }

    private func connectWindow() {
      window.window.on("map") { [weak self] in Toolkit.afterDrawing { self?.finishStarting() } }
      window.window.on("unrealize") { [weak self] in self?.windowDidClose() }
      connect(window.window.opaque, "close-request") { [weak self] signal in
        guard self?.warnIfUnsaved() == false else { return signal.reply(true) }
        self?.lateProblems = []
      }
      network.startAsking { [weak self] host in Task { @MainActor in self?.ask(about: host) } }
    }

    /// Does what the first frame need not wait for.
    private func finishStarting() {
      if let icon = app.icon { sectional_set_window_icon(window.window.pointer, icon, Self.iconSize) }
      guard runningCopy == nil, let id = app.id else { return }
      runningCopy = RunningCopy(ofApp: id)
      runningCopy?.onLaunch { [weak self] in if let self { gtk_window_present(window.window.cast()) } }
    }

    // MARK: Asking

    private func message(_ heading: String, detail: String, accept: String? = nil, dismiss: String = "Close") -> Message
    {
      let translate = screen.page.translation
      return Message(
        heading: translate(heading), detail: detail, accept: accept.map(translate), dismiss: translate(dismiss))
    }

    private func ask(about host: String) {
      let question = message("Allow this app to connect?", detail: host, accept: "Allow", dismiss: "Don't Allow")
      messages.add(question) { [weak self] isAllowed in
        guard let self else { return }
        network.answer(isAllowed, for: host)
        guard isAllowed else { return }
        settings.allowedHosts.append(host)
        saveSettings()
      }
    }

    // MARK: Closing

    /// Returns true if the window must stay open, since the user is being asked whether to lose their changes.
    private func warnIfUnsaved() -> Bool {
      do { try screen.world.store?.flush() } catch {
        let detail = error.diagnostics.map(\.sentence).joined(separator: "\n")
        messages.add(message("Your changes are not saved", detail: detail, accept: "Close Anyway", dismiss: "Cancel")) {
          [weak self] in if $0, let self { gtk_window_destroy(window.window.cast()) }
        }
        return true
      }
      return false
    }

    private func windowDidClose() {
      network.stopAsking()
      runningCopy = nil
      var size: (width: Int32, height: Int32) = (0, 0)
      gtk_window_get_default_size(window.window.cast(), &size.width, &size.height)
      settings.windowSize = size
      settings.isMaximized = gtk_window_is_maximized(window.window.cast()) != 0
      saveSettings()
    }

    private func saveSettings() {
      do { try settings.save() } catch {
        for problem in error.diagnostics { log(Diagnostic(.warning, problem.message)) }
      }
    }
  }

  extension AskingLoader {
    /// A loader that uses a registry's network plugin.
    package convenience init(allowing hosts: [String], in registry: Registry) {
      self.init(allowing: hosts) { hosts in
        guard let make = registry.plugins.compactMap(\.urlLoader).last else { throw LoadError("no plugin loads URLs") }
        return try make(hosts)
      }
    }
  }

  extension Diagnostic {
    /// The message as a user reads it, with no place or severity.
    fileprivate var sentence: String {
      message.prefix(1).uppercased() + message.dropFirst() + (message.hasSuffix("?") ? "" : ".")
    }
  }
#endif
