import Sectional
import SectionalTesting

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// All the options that change how a screen comes out. Each variant has a snapshot of its own.
///
/// The file's name tells the environment. The paths of data and images, which no name can hold, stand in the file.
struct Variant {
  var environment: LayoutEnvironment
  var isMonospace: Bool
  var isLenient: Bool = false
  /// By name and by prefix, as paths from the current folder.
  var dataFiles: [String: String] = [:]
  var urlFolders: [String: String] = [:]
  var responseFiles: [String] = []

  /// By name, as JSON.
  var states: [String: String] = [:]

  /// Whether the screen may not load without it.
  var changesLoading: Bool {
    isLenient || !states.isEmpty || !dataFiles.isEmpty || !urlFolders.isEmpty || !responseFiles.isEmpty
  }

  /// Its data and images, in another's environment.
  func moved(to other: Variant) -> Variant {
    var copy = self
    copy.environment = other.environment
    copy.isMonospace = other.isMonospace
    return copy
  }

  /// - Parameter folder: The folder of the screen, which the paths are told from so that they hold in any checkout.
  func words(in folder: String) -> [String] {
    let notes = notes(in: folder).map { kind, pair in
      let file = URL(fileURLWithPath: String(pair.drop { $0 != "=" }.dropFirst())).deletingPathExtension()
        .lastPathComponent
      let stem = kind == "state" ? String(pair.prefix { $0 != "=" }) : file
      return
        "\(kind == "map-url" ? "urls" : kind)_\(stem.filter { $0.isLetter || $0.isNumber }.prefix(24))_\(pair.utf8.checksum.prefix(4))"
    }
    return environment.variantWords + (isMonospace ? ["monospace"] : []) + (isLenient ? ["lenient"] : []) + notes
  }

  func notes(in folder: String) -> [(name: String, value: String)] {
    let responses = Dictionary(uniqueKeysWithValues: responseFiles.enumerated().map { (String($0 + 1), $1) })
    return [("data", dataFiles), ("map-url", urlFolders), ("responses", responses)].flatMap { name, pairs in
      pairs.sorted { $0.key < $1.key }.map { (name, "\($0.key)=\(Self.path($0.value, from: folder))") }
    } + states.sorted { $0.key < $1.key }.map { ("state", "\($0.key)=\($0.value)") }
  }

  private static func path(_ path: String, from folder: String) -> String {
    func components(_ path: String) -> [String] { URL(fileURLWithPath: path).resolvingSymlinksInPath().pathComponents }
    let (target, start) = (components(path), components(folder + "."))
    let shared = zip(target, start).prefix { $0 == $1 }.count
    let steps = repeatElement("..", count: start.count - shared) + target.dropFirst(shared)
    return steps.isEmpty ? "." : steps.joined(separator: "/")
  }
}

extension Variant {
  /// The variant that a snapshot was recorded for, or nil if its name is not that of any.
  ///
  /// - Parameter name: What follows the `~` in its name.
  init?(name: Substring, header: SnapshotHeader?, in folder: String) {
    var rest = name
    let environment = LayoutEnvironment(takingVariantWordsFrom: &rest)
    let words = rest.split(separator: "-")
    self.init(environment: environment, isMonospace: words.contains("monospace"), isLenient: words.contains("lenient"))
    for (kind, pair) in header?.notes ?? [] {
      guard case let parts = pair.split(separator: "=", maxSplits: 1), parts.count == 2 else { continue }
      if kind == "data" { dataFiles[String(parts[0])] = folder + parts[1] }
      if kind == "state" { states[String(parts[0])] = String(parts[1]) }
      if kind == "responses" { responseFiles.append(folder + parts[1]) }
      if kind == "map-url" { urlFolders[String(parts[0])] = folder + parts[1] }
    }
    guard self.words(in: folder).joined(separator: "-") == name else { return nil }
  }
}
