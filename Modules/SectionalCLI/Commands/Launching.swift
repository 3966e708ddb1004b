import Sectional
import SectionalLauncher

extension Command {
  private static let remove: Option = Option(
    "remove", "Take the app out of the launcher, and keep its data. The app's id can stand for FILE.")

  static let open: Command = Command(
    name: "open", operands: "FILE", operandCount: 1...1, summary: "Run an app in a plain window, for its users.",
    options: [Option(Option.size.name, value: "WxH", "The window's size in points (the remembered one, or 800x600).")]
      + Option.regional + Option.loading, storeUse: .owns
  ) { call in
    #if Window && XML
      try call.openWindow()
    #else
      throw ScreenError.needsTrait("Window", for: "window to open an app in")
    #endif
  }

  static let install: Command = Command(
    name: "install", operands: "FILE", operandCount: 1...1, summary: "Add an app to the desktop's launcher.",
    options: [remove, .root, .allowHost]
  ) { call in
    #if Window && XML
      let line = try call.arguments.has(remove) ? call.removeApp() : call.installApp()
      try call.console.output(line.printable + "\n")
    #else
      throw ScreenError.needsTrait("Window", for: "window to open an app in")
    #endif
  }
}

#if Window && XML
  extension Invocation {
    private var screenPath: String { operands[0] }

    private func describeApp() throws(ScreenError) -> AppDescription {
      try AppDescription(ofScreenAt: screenPath, root: arguments.text(.root))
    }

    fileprivate func openWindow() throws {
      let window: AppWindow
      do { window = try makeWindow() } catch let error as ScreenError {
        let app = try? describeApp()
        let isOpenElsewhere = error.diagnostics.contains { $0.cause == .storeInUse }
        if isOpenElsewhere, let app, AppWindow.activateRunningCopy(of: app) {
          return console.errors(
            "sectional: note: \(app.name) is already running, so its window is shown".printable + "\n")
        }
        console.report(error.diagnostics)
        // Only an author can meet a screen that names no app, and reads of that where the command was typed.
        if !error.diagnostics.contains(where: { $0.cause == .noApp }) {
          AppWindow.showFailure(error, of: app, at: screenPath)
        }
        throw Command.Failure()
      }
      try requireDeclaredData(in: [window.screen.document].compactMap(\.self))
      storeSession.show = window.show
      window.run()
    }

    private func makeWindow() throws -> AppWindow {
      let (environment, app) = (try arguments.environment(), try describeApp())
      var options = try liveOptions()
      options.allowedHosts = arguments.all(.allowHost)
      return try AppWindow(
        app, at: screenPath, options: options, environment: environment,
        size: arguments.has(.size) ? environment.size : nil,
        folder: arguments.text(.store) ?? app.id.map(StateStore.folder)
      ) { console.report([$0]) }
    }

    fileprivate func installApp() throws -> String {
      // What could not be opened is not installed. Nothing is loaded from the network to find that out.
      var options = try arguments.loadOptions(registry: registry)
      options.urlLoader = AskingLoader(allowing: [], in: registry)
      options.waitsForData = false
      console.report(try ScreenDocument(contentsOf: screenPath, options: options).warnings)
      let app = try describeApp()
      var command = [try DesktopEntry.ownProgram(), Command.open.name, try DesktopEntry.absolutePath(of: screenPath)]
      if let root = arguments.text(.root) { command += ["--root", try DesktopEntry.absolutePath(of: root)] }
      command += arguments.all(.allowHost).flatMap { ["--allow-host", $0] }
      let entry = DesktopEntry(ofApp: try id(of: app))
      try entry.install(name: app.name, icon: app.icon, command: command)
      return "Added \(app.name) to the launcher, as \(entry.path). It opens \(command[2])."
    }

    fileprivate func removeApp() throws -> String {
      let isID = AppID.isValid(screenPath) && !XMLFile.exists(screenPath) && !screenPath.hasSuffix(".xml")
      let id = try isID ? screenPath : id(of: describeApp())
      guard try DesktopEntry(ofApp: id).remove() else { return "\(id) is not in the launcher, so nothing is removed." }
      return "Removed \(id) from the launcher. Any data of its stays in \(try StateStore.folder(ofApp: id))."
    }

    private func id(of app: AppDescription) throws(ScreenError) -> String {
      guard let id = app.id else {
        throw ScreenError(
          "the screen names no app; give it one, as in <screen app=\"org.example.Shelf\">",
          at: SourcePlace(path: screenPath))
      }
      return id
    }
  }
#endif
