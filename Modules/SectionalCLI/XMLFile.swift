import Sectional

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A screen or a script that a command is to work on.
struct XMLFile {
  let path: String
  /// Whether the command line names it, rather than a folder that holds it.
  let isNamed: Bool
  /// What a search of its folder found out. A named file is not read ahead, since it may be a pipe.
  var survey: FileSurvey?

  var isScript: Bool { (survey ?? FileSurvey(path)).root == "script" }

  /// The files that are named, and the screens and scripts in the folders that are.
  static func find(in operands: [String], deep: Bool = true) throws(ScreenError) -> [XMLFile] {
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
  static func files(in prefix: String, deep: Bool) -> [XMLFile] {
    let found = paths(in: prefix, deep: deep).map {
      (path: $0, identity: ScreenDocument.identity(ofFile: $0), survey: FileSurvey($0))
    }
    let included = Set(found.flatMap(\.survey.includes))
    let includes = Dictionary(found.map { ($0.identity, $0.survey.includes) }) { first, _ in first }
    return found.filter { _, identity, survey in
      // The files of a cycle stay, or nothing would report it.
      ["screen", "script", nil].contains(survey.root?.lowercased())
        && (!included.contains(identity) || leadsBack(to: identity, through: includes))
    }
    .map { XMLFile(path: $0.path, isNamed: false, survey: $0.survey) }
  }

  private static func leadsBack(to start: String, through includes: [String: [String]]) -> Bool {
    var (waiting, reached) = (includes[start] ?? [], Set<String>())
    while let next = waiting.popLast() {
      if reached.insert(next).inserted { waiting += includes[next] ?? [] }
    }
    return reached.contains(start)
  }

  private static func paths(in prefix: String, deep: Bool) -> [String] {
    let manager = FileManager.default
    let all = ((try? manager.contentsOfDirectory(atPath: prefix + ".")) ?? []).filter { !$0.hasPrefix(".") }.sorted()
      .map { prefix + $0 }
    // A link to a folder is not followed, since it may lead in a circle.
    let folders = all.filter {
      deep && (try? manager.attributesOfItem(atPath: $0))?[.type] as? FileAttributeType == .typeDirectory
    }
    return all.filter { $0.hasSuffix(".xml") && !isFolder($0) } + folders.flatMap { paths(in: $0 + "/", deep: true) }
  }
}

func isFolder(_ path: String) -> Bool {
  let real = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
  return (try? FileManager.default.attributesOfItem(atPath: real))?[.type] as? FileAttributeType == .typeDirectory
}
