import SectionalCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A screen or a script that a command is to work on.
package struct XMLFile {
  package let path: String
  /// Whether the command line names it, rather than a folder that holds it.
  package let isNamed: Bool
  /// What a search of its folder found out. A named file is not read ahead, since it may be a pipe.
  var survey: FileSurvey?

  /// A pipe counts as a screen, since looking would use it up.
  package var isScript: Bool {
    (survey ?? (fileType(at: path) == .typeRegular ? FileSurvey(path) : nil))?.root == "script"
  }

  /// False for a file of responses that a search has come upon, since it does nothing to any screen.
  package var isTestable: Bool { survey?.holdsOnlyResponses != true }

  /// The files that are named, and the screens and scripts in the folders that are.
  package static func find(in operands: [String], deep: Bool = true) throws(ScreenError) -> [XMLFile] {
    var seen: Set<String> = []
    return try operands.map { path throws(ScreenError) -> [XMLFile] in
      guard isFolder(path) else { return [XMLFile(path: path, isNamed: true)] }
      guard FileManager.default.isReadableFile(atPath: path) else {
        throw ScreenError("cannot read the folder '\(path)': there is no permission")
      }
      let found = files(in: path.hasSuffix("/") ? path : path + "/", deep: deep)
      guard !found.isEmpty else { throw ScreenError("there is no screen in the folder '\(path)'") }
      return found
    }
    .joined().filter { seen.insert(ScreenDocument.identity(ofFile: $0.path)).inserted }
  }

  /// Leaves out XML of other kinds, such as a test report, and what another file includes, which may need that one's names.
  package static func files(in prefix: String, deep: Bool) -> [XMLFile] {
    let found = paths(in: prefix, deep: deep).map {
      (path: $0, identity: ScreenDocument.identity(ofFile: $0), survey: FileSurvey($0))
    }
    let included = Set(found.flatMap(\.survey.includes))
    let includes = Dictionary(found.map { ($0.identity, $0.survey.includes) }) { first, _ in first }
    return found.filter { _, identity, survey in
      // The files of a cycle stay, or nothing would report it.
      ["screen", "script", nil].contains(survey.root?.lowercased())
        && (!included.contains(identity) || hasIncludeCycle(to: identity, through: includes))
    }
    .map { XMLFile(path: $0.path, isNamed: false, survey: $0.survey) }
  }

  private static func hasIncludeCycle(to start: String, through includes: [String: [String]]) -> Bool {
    var (waiting, reached) = (includes[start] ?? [], Set<String>())
    while let next = waiting.popLast() {
      if reached.insert(next).inserted { waiting += includes[next] ?? [] }
    }
    return reached.contains(start)
  }

  package static func exists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: path) }

  package static func folder(of path: String) -> String { FileAccess.folder(of: path) }

  /// A folder and all those inside it that are not hidden, each ending in a slash.
  package static func folders(under path: String, limit: Int = .max) -> [String] {
    var found: [String] = []
    var waiting = [path.hasSuffix("/") ? path : path + "/"]
    while found.count < limit, let next = waiting.popLast() {
      found.append(next)
      // A link to a folder is not followed, since it may lead in a circle.
      let inner = entries(in: next).filter {
        (try? FileManager.default.attributesOfItem(atPath: $0))?[.type] as? FileAttributeType == .typeDirectory
      }
      waiting += inner.reversed().map { $0 + "/" }
    }
    return found
  }

  private static func paths(in prefix: String, deep: Bool) -> [String] {
    (deep ? folders(under: prefix.isEmpty ? "." : prefix) : [prefix]).flatMap(entries(in:)).filter {
      $0.hasSuffix(".xml") && !isFolder($0)
    }
  }

  private static func entries(in prefix: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: prefix + ".")) ?? []).filter { !$0.hasPrefix(".") }.sorted()
      .map { prefix + $0 }
  }
}

package func isFolder(_ path: String) -> Bool { fileType(at: path) == .typeDirectory }

private func fileType(at path: String) -> FileAttributeType? {
  let real = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
  return (try? FileManager.default.attributesOfItem(atPath: real))?[.type] as? FileAttributeType
}
