import Sectional

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A screen or a script that `sectional test` is to run.
struct TestFile {
  let path: String
  /// Whether the command line names it, rather than a folder that holds it.
  let isNamed: Bool
  let isScript: Bool

  private init(_ path: String, isNamed: Bool) {
    (self.path, self.isNamed, isScript) = (path, isNamed, ScreenScript.isScript(at: path))
  }

  /// The files that are named, and the XML files at any depth in the folders that are.
  static func find(in operands: [String]) throws(ScreenError) -> [TestFile] {
    var seen: Set<String> = []
    return try operands.map { path throws(ScreenError) -> [TestFile] in
      guard isFolder(path) else { return [TestFile(path, isNamed: true)] }
      let found = files(in: path.hasSuffix("/") ? path : path + "/", deep: true)
      guard !found.isEmpty else { throw ScreenError("there is no .xml file in the folder '\(path)'") }
      return found
    }
    .joined().filter { seen.insert(ScreenDocument.identity(ofFile: $0.path)).inserted }
  }

  private static func files(in prefix: String, deep: Bool) -> [TestFile] {
    let manager = FileManager.default
    let paths = ((try? manager.contentsOfDirectory(atPath: prefix + ".")) ?? []).filter { !$0.hasPrefix(".") }.sorted()
      .map { prefix + $0 }
    // A link to a folder is not followed, since it may lead in a circle.
    let folders = paths.filter {
      deep && (try? manager.attributesOfItem(atPath: $0))?[.type] as? FileAttributeType == .typeDirectory
    }
    return paths.filter { $0.hasSuffix(".xml") && !isFolder($0) }.map { TestFile($0, isNamed: false) }
      + folders.flatMap { files(in: $0 + "/", deep: true) }
  }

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
  func screen(among run: [TestFile]) throws(ScreenError) -> String {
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
