import SectionalCore
@_exported import SectionalData

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif
#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension StateStore {
  /// Receives, on any thread, word of a damaged store that has been set aside, or of a write that has failed.
  public typealias ProblemHandler = @Sendable (Diagnostic) -> Void

  /// Long enough for a copy of the app that has just been closed to write its last changes.
  private static let lockPatience: Duration = .seconds(1)

  /// Opens an app's own store, in `$XDG_DATA_HOME/<app>/`. Only the user can read it.
  ///
  /// - Parameters:
  ///   - app: The app's id, such as `org.example.Shelf`.
  ///   - onProblem: Receives what goes wrong, in place of standard error.
  /// - Throws: If another copy of the app has the store open, it is from a newer version, or it cannot be read.
  public convenience init(app: String, onProblem: ProblemHandler? = nil) throws(ScreenError) {
    let folder = try StoreFolder(locking: Self.folder(ofApp: app), patience: Self.lockPatience)
    folder.makePrivate()
    try self.init(in: folder, onProblem: onProblem)
  }

  /// Opens the store in a folder, which is made if need be.
  ///
  /// - Parameters:
  ///   - folder: The folder's path.
  ///   - onProblem: Receives what goes wrong, in place of standard error.
  /// - Throws: If another process has the store open, it is from a newer version, or it cannot be read.
  public convenience init(folder: String, onProblem: ProblemHandler? = nil) throws(ScreenError) {
    try self.init(in: StoreFolder(locking: folder, patience: Self.lockPatience), onProblem: onProblem)
  }

  /// Reads the store in a folder, and never writes there. The app may be running meanwhile.
  ///
  /// Each screen that is given this store starts from its values, and keeps its own changes in memory.
  ///
  /// - Throws: If the store is damaged, is from a newer version, or cannot be read.
  public convenience init(reading folder: String) throws(ScreenError) {
    let entries = try Self.entries(in: folder) { (problem) throws(ScreenError) in throw ScreenError(problem) }
    self.init(entries: entries, isReadOnly: true)
  }

  private convenience init(in folder: StoreFolder, onProblem: ProblemHandler?) throws(ScreenError) {
    let report =
      onProblem ?? { problem in
        let line = "\(problem)\n"
        _ = write(STDERR_FILENO, line, line.utf8.count)
      }
    let entries = try Self.entries(in: folder.path) { (problem) throws(ScreenError) in
      let kept = try folder.setFileAside()
      report(Diagnostic(.warning, "\(problem). It is kept as '\(kept)', and the app starts afresh"))
    }
    self.init(entries: entries, backing: StoreWriter(folder: folder, entries: entries, onProblem: report))
  }

  /// The folder of an app's store.
  package static func folder(ofApp app: String) throws(ScreenError) -> String {
    guard AppID.isValid(app) else { throw ScreenError("'\(app)' is not an app's id; expected \(AppID.forms)") }
    return dataHome + "/" + app
  }

  /// `$XDG_DATA_HOME`, which by its specification counts only if it is an absolute path.
  package static var dataHome: String {
    func folder(_ variable: String) -> String? {
      getenv(variable).map { String(cString: $0) }.flatMap { $0.hasPrefix("/") ? $0 : nil }
    }
    return folder("XDG_DATA_HOME") ?? (folder("HOME") ?? URL.homeDirectory.path) + "/.local/share"
  }

  /// A store that is missing or damaged has no entries.
  private static func entries(in folder: String, ifDamaged handle: (_ problem: String) throws(ScreenError) -> Void)
    throws(ScreenError) -> [String: StoreEntry]
  {
    guard let bytes = try StoreFolder.readFile(in: folder) else { return [:] }
    let file = StoreFolder.file(in: folder)
    do { return try StoreFormat.states(in: consume bytes).mapValues(StoreEntry.value) } catch {
      switch error {
      case .damaged(let reason): try handle("the store '\(file)' is damaged: \(reason)")
      case .newer(let version):
        throw ScreenError(
          "the store '\(file)' is in version \(version) of the format, and this Sectional reads version "
            + "\(StoreFormat.version); update Sectional")
      }
      return [:]
    }
  }
}
