import SectionalData

extension StubResponse {
  /// Answers each URL that begins with a prefix from a folder, by the rest of its path. The query is ignored.
  ///
  /// Where there is no such file, `.json` is added, so `issues.json` answers `/issues`.
  public init(_ prefix: String, inFolder folder: String) {
    let (files, prefixLength) = (FileAccess(roots: [folder]), prefix.asSentURL.utf8.count)
    self = StubResponse(prefix + "*").withBody { (url) throws(LoadError) in
      let rest = String(decoding: url.asSentURL.utf8.dropFirst(prefixLength), as: UTF8.self)
      let path = String(rest.prefix { $0 != "?" && $0 != "#" }.drop { $0 == "/" }).decodingPercents
      for candidate in [path, (path.hasSuffix("/") ? String(path.dropLast()) : path) + ".json"] {
        if case .found(let found, _) = files.find(candidate, in: folder) { return found }
      }
      throw LoadError("there is no local file for it in the folder that it is mapped to")
    }
  }
}
