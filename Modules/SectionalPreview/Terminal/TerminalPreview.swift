#if XML
  import Sectional

  /// A screen file, running in the terminal and following every save. Problems and events show on the last line.
  @MainActor
  package final class TerminalPreview {
    private static let pollInterval: Duration = .milliseconds(150)
    private static let eventLife: Duration = .seconds(3)

    /// The screen.
    package let screen: Screen
    /// The events that the screen has sent, in order.
    package private(set) var events: [String] = []

    /// A problem that is not the files', and so stays until the next such.
    package var notice: Diagnostic?
    /// Runs several times a second.
    package var onPoll: (() -> Void)?
    private let terminal: ScreenTerminal
    private let watcher: PollingWatcher = PollingWatcher()
    private let reloader: ScreenReloader
    private var lastEventTime: ContinuousClock.Instant?

    /// Loads a screen file.
    ///
    /// - Throws: Every problem in the screen, if any is an error.
    package init(path: String, options: LoadOptions, environment: LayoutEnvironment, usesColor: Bool)
      throws(ScreenError)
    {
      screen = Screen(environment: environment, metrics: MonospaceMetrics.terminal)
      terminal = try ScreenTerminal(screen, usesColor: usesColor)
      reloader = ScreenReloader(screen, path: path, options: options, watcher: watcher)
      reloader.reload(animated: false)
      guard screen.document != nil else { throw ScreenError(reloader.diagnostics) }
      screen.onWarning = { [weak self] in self?.reloader.add($0) }
      screen.onEvent = { [weak self] name, value in
        if let self { events.append(self.screen.logEntry(forEvent: name, value: value)) }
        self?.lastEventTime = .now
        self?.showStatus()
      }
    }

    /// What is wrong with the files as they are now.
    package var diagnostics: [Diagnostic] { reloader.diagnostics }

    /// Takes over the terminal until the user quits.
    package func run() throws(ScreenError) {
      terminal.periodicTask = (
        Self.pollInterval,
        { [unowned self] in
          watcher.poll()
          onPoll?()
          showStatus()
        }
      )
      try withExtendedLifetime(self) { () throws(ScreenError) in try terminal.run() }
    }

    private func showStatus() {
      let event = lastEventTime.flatMap { .now - $0 < Self.eventLife ? events.last : nil }
      // The line is short, so a file goes by its name alone.
      let problem = (diagnostics.first { $0.severity == .error } ?? notice ?? diagnostics.first).map { problem in
        var short = problem
        short.place?.path = String(problem.place?.path.split(separator: "/").last ?? "")
        return short.description
      }
      if terminal.status != event ?? problem { terminal.status = event ?? problem }
    }
  }
#endif
