import SectionalCore

/// Finds the files that attributes name, and records those that a screen depends on.
struct FileResolver {
  /// All that decides which file a `src` names.
  struct Request: Hashable {
    var source: String
    var isImage: Bool
    /// The file that the path came from, and the one with the attribute.
    var origin: String?
    var written: String
  }

  /// The image files that were found, each with the place that first names it, and those that were not.
  private(set) var images: [String: SourcePlace] = [:]
  private(set) var missingImages: Set<String> = []
  private(set) var screens: Set<String> = []

  private let files: FileAccess
  private let urlFolders: [String: String]
  private var lookups: [Request: FileAccess.Lookup] = [:]

  init(_ moment: Moment) {
    files = moment.program.files
    urlFolders = moment.options.urlFolders
  }

  /// The path of the file, or else what is wrong.
  mutating func resolve(_ request: Request, namedAt place: SourcePlace) -> Result<String, Problem> {
    let (source, severity) = (request.source, request.isImage ? Diagnostic.Severity.warning : .error)
    switch lookups[request] ?? lookUp(request, namedAt: place) {
    case .found(let path, let real): return .success(request.isImage ? real : path)
    case .outside: return .failure(Problem(severity: .error, topic: "outside", message: files.outsideMessage(source)))
    case .missing where source.isURL:
      let cure = request.isImage ? "; map its prefix to a folder with --map-url PREFIX=FOLDER" : ""
      let message = "there is no local file for \(source.quoted), and nothing is read from the network\(cure)"
      return .failure(Problem(severity: severity, topic: "url", message: message))
    case .missing:
      let message = "there is no \(request.isImage ? "image" : "screen") file \(source.quoted)"
      return .failure(Problem(severity: severity, topic: "missing", message: message))
    }
  }

  struct Problem: Error {
    let severity: Diagnostic.Severity
    let topic: String
    let message: String
  }

  private mutating func lookUp(_ request: Request, namedAt place: SourcePlace) -> FileAccess.Lookup {
    // A path is relative to the file that holds it. Data is often written for the screen, so that is tried next.
    let folders = [request.origin, request.written].compactMap { $0.map(FileAccess.folder(of:)) }
    let lookup = find(request.source, in: folders, isImage: request.isImage)
    lookups[request] = lookup
    if case .found(let path, let real) = lookup {
      if request.isImage { images[real] = images[real] ?? place } else { screens.insert(path) }
    } else if lookup == .missing, request.isImage, !request.source.isURL {
      missingImages.insert(FileAccess.join(folders[0], request.source))
    }
    return lookup
  }

  private func find(_ source: String, in folders: [String], isImage: Bool) -> FileAccess.Lookup {
    guard source.isURL else {
      let lookups = folders.map { files.find(source, in: $0) }
      return lookups.first { $0 != .missing && $0 != .outside } ?? lookups[lookups.count - 1]
    }
    guard isImage,
      let (prefix, folder) = urlFolders.filter({ source.hasPrefix($0.key) }).max(by: { $0.key.count < $1.key.count })
    else { return .missing }
    let path = source.dropFirst(prefix.count).prefix { $0 != "?" && $0 != "#" }.drop { $0 == "/" }
    return FileAccess(roots: [folder]).find(FileAccess.decodingPercents(String(path)), in: folder)
  }
}
