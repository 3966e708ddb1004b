import Sectional

// Where `sectional test` keeps a file's snapshot, and which screen it runs a script against.
extension XMLFile {
  private var name: Substring { path.split(separator: "/").last ?? "" }
  private var stem: Substring { name.hasSuffix(".xml") ? name.dropLast(4) : name }
  /// The path up to and with its last slash.
  private var folder: String { String(path.dropLast(name.count)) }

  /// Its folder as a path that stays inside whatever it is joined to.
  var plainFolder: String { folder.split(separator: "/").filter { $0 != "." && $0 != ".." }.joined(separator: "/") }

  func snapshotPath(variant: [String]) -> String {
    "\(folder)snapshots/\(stem)\(variant.isEmpty ? "" : "~")\(variant.joined(separator: "-")).snap"
  }

  /// The screen that a script names, or else the one whose name begins its own, or else the only one there is.
  func screen(among run: [XMLFile]) throws(ScreenError) -> String {
    if let named = try ScreenScript.screen(ofScriptAt: path) { return named }
    let (given, beside) = (
      run.filter { $0.isNamed && !$0.isScript }, Self.files(in: folder, deep: false).filter { !$0.isScript }
    )
    let namesakes = beside.filter { stem.hasPrefix($0.stem + ".") || stem.hasPrefix($0.stem + "-") }
    let only = [given, beside].first { $0.count == 1 }?.first
    guard let screen = namesakes.max(by: { $0.stem.count < $1.stem.count }) ?? only else {
      throw ScreenError(
        "cannot tell which screen the script is for; write <script screen=\"…\">", at: SourcePlace(path: path))
    }
    return screen.path
  }
}
