import Sectional

/// The store of one run of a command, and the way that its problems reach the user.
@MainActor
final class StoreSession {
  /// What a command does with a store.
  enum Use {
    /// It reads the one that `--store` names.
    case reads
    /// It reads and writes that one.
    case writes
    /// It reads and writes that one, or else the app's own.
    case owns
  }

  let use: Use
  /// Shows a problem of the store's in place of the console, which is out of sight while a screen runs.
  var show: ((Diagnostic) -> Void)?
  private let arguments: Arguments
  private let console: Console
  private var opened: Result<StateStore?, ScreenError>?
  private let queue: LoadQueue = LoadQueue()
  /// What has been shown elsewhere than on the console.
  private var shown: [Diagnostic] = []

  init(for use: Use, arguments: Arguments, console: Console) {
    self.use = use
    self.arguments = arguments
    self.console = console
  }

  /// The store that the arguments call for, if there is one. The first call opens it.
  func store() throws(ScreenError) -> StateStore? {
    let result = opened ?? Result { () throws(ScreenError) in try open() }
    opened = result
    return try result.get()
  }

  /// Tells the problems that have come up. Where the main actor's tasks run, that happens by itself.
  func deliverProblems() { queue.deliver() }

  /// Writes the last changes, and reports on the console all that has gone wrong. Returns false if changes are lost.
  func close() -> Bool {
    show = { _ in }
    var lost: [Diagnostic] = []
    do { try (try? opened?.get())?.close() } catch { lost = error.diagnostics }
    deliverProblems()
    // A write that failed and later succeeded has lost nothing.
    console.report(shown.filter { $0.severity == .warning } + lost)
    return lost.isEmpty
  }

  private func open() throws(ScreenError) -> StateStore? {
    let report: StateStore.ProblemHandler = { [weak self, queue] problem in
      queue.post(from: Cancellation()) { [weak self] in self?.tell(problem) }
    }
    switch (use, arguments.text(.store)) {
    case (.reads, let folder?):
      if !isFolder(folder) {
        tell(Diagnostic(.warning, "--store '\(folder)' is not a folder, so nothing is read from it"))
      }
      return try StateStore(reading: folder)
    case (_, let folder?): return try StateStore(folder: folder, onProblem: report)
    case (.owns, nil):
      let app = try AppDescription(ofScreenAt: arguments.operands[0], root: arguments.text(.root))
      return try app.id.map { (id) throws(ScreenError) in try StateStore(app: id, onProblem: report) }
    case (_, nil): return nil
    }
  }

  private func tell(_ problem: Diagnostic) {
    guard let show else { return console.report([problem]) }
    shown.append(problem)
    show(problem)
  }
}
