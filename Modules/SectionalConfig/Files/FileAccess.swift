import SectionalCore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Reading files, and keeping what a screen names inside its root.
struct FileAccess: Sendable {
  enum Lookup: Equatable {
    /// The path as messages give it, and with every link resolved.
    case found(path: String, real: String)
    case missing
    case outside
  }

  /// The folders that files may lie in, with every link resolved.
  let roots: [String]

  init(roots: [String]) { self.roots = roots.compactMap(Self.realPath) }

  /// Finds a regular file by a path that is relative to a folder.
  func find(_ source: String, in folder: String) -> Lookup {
    let path = Self.join(folder, source)
    guard !source.utf8.contains(0), let real = Self.realPath(path) else {
      // Whether something exists outside the root is none of a screen's business either.
      return contains(Self.realPathOfMissing(path)) ? .missing : .outside
    }
    guard contains(real) else { return .outside }
    var status = stat()
    return stat(real, &status) == 0 && status.st_mode & S_IFMT == S_IFREG ? .found(path: path, real: real) : .missing
  }

  func outsideMessage(_ source: String) -> String {
    roots.isEmpty
      ? "\(source.quoted) cannot be read, since the screen has no folder; give it a root in its options"
      : "\(source.quoted) lies outside the screen's folder; move it inside, or widen the root"
  }

  private func contains(_ real: String) -> Bool {
    roots.contains { $0 == "/" || (real + "/").utf8.starts(with: ($0 + "/").utf8) }
  }

  static func realPath(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  private static func realPathOfMissing(_ path: String) -> String {
    let parts = path.split(separator: "/").prefix(1000).map(String.init)
    return parts.reduce(path.hasPrefix("/") ? "/" : realPath(".") ?? "/") { sofar, part in
      realPath(join(sofar, part)) ?? (part == ".." ? folder(of: sofar) : join(sofar, part))
    }
  }

  static func folder(of path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
    return slash == path.startIndex ? "/" : String(path[..<slash])
  }

  static func join(_ folder: String, _ path: String) -> String {
    path.hasPrefix("/") || folder == "." ? path : folder + (folder.hasSuffix("/") ? "" : "/") + path
  }
}
