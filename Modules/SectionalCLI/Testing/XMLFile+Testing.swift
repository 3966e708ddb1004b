import Sectional

// Where `sectional test` keeps a file's snapshot.
extension XMLFile {
  private var name: Substring { path.split(separator: "/").last ?? "" }
  var stem: Substring { name.hasSuffix(".xml") ? name.dropLast(4) : name }
  /// The path up to and with its last slash.
  var folder: String { String(path.dropLast(name.count)) }

  /// Its folder as a path that stays inside whatever it is joined to.
  var plainFolder: String { folder.split(separator: "/").filter { $0 != "." && $0 != ".." }.joined(separator: "/") }

  func snapshotPath(variant: [String]) -> String {
    "\(folder)snapshots/\(stem)\(variant.isEmpty ? "" : "~")\(variant.joined(separator: "-")).snap"
  }
}

/// Finds the screen that each script is for, reading every other file at most once.
struct ScreenFinder {
  private let run: [XMLFile]
  private lazy var given: [XMLFile] = run.filter { $0.isNamed && !$0.isScript }
  private var screensByFolder: [String: [XMLFile]] = [:]

  init(among run: [XMLFile]) { self.run = run }

  /// The screen that a script names, or else the one whose name begins its own, or else the only one there is.
  mutating func screen(for script: XMLFile) throws(ScreenError) -> String {
    if let named = try ScreenScript.screen(ofScriptAt: script.path) { return named }
    let beside = screensByFolder[script.folder] ?? XMLFile.files(in: script.folder, deep: false).filter { !$0.isScript }
    screensByFolder[script.folder] = beside
    let namesakes = beside.filter { script.stem.hasPrefix($0.stem + ".") || script.stem.hasPrefix($0.stem + "-") }
    let only = [given, beside].first { $0.count == 1 }?.first
    guard let screen = namesakes.max(by: { $0.stem.count < $1.stem.count }) ?? only else {
      throw ScreenError(
        "cannot tell which screen the script is for; write <script screen=\"…\">", at: SourcePlace(path: script.path))
    }
    return screen.path
  }
}
