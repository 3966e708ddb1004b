import SectionalCore
import SectionalData
import SectionalPlugins

/// Finds the files and URLs that attributes name, and records those that a screen depends on.
struct FileResolver {
  enum Subject: String {
    case image, screen, data, font

    init(_ treatment: ValueSyntax.Treatment) {
      self = [.image: .image, .font: .font, .screen: .screen][treatment] ?? .data
    }

    /// Whether it is drawn with, and so is opened by the metrics and not by the screen.
    var isAsset: Bool { self == .image || self == .font }
  }

  /// All that decides what a `src` names.
  struct Request: Hashable {
    let subject: Subject
    let source: String
    /// The bytes of it that bindings brought.
    var values: [Range<Int>] = []
    var origin: ValueOrigin = .screen
    /// The file with the attribute.
    let written: String
  }

  struct Problem: Error, Hashable {
    let severity: Diagnostic.Severity
    let topic: String
    let message: String
    var cause: Diagnostic.Cause?

    /// An image that cannot be had draws a placeholder, and so is only a warning.
    fileprivate init(_ topic: String, _ message: String, for request: Request, cause: Diagnostic.Cause? = nil) {
      self.init(
        severity: request.subject == .image && cause != .outsideRoot ? .warning : .error, topic: topic,
        message: message,
        cause: cause)
    }

    init(severity: Diagnostic.Severity, topic: String, message: String, cause: Diagnostic.Cause? = nil) {
      self.severity = severity
      self.topic = topic
      self.message = message
      self.cause = cause
    }

    static func climbing(_ request: Request) -> Problem {
      let message =
        "a binding in \(request.source.withoutSecrets.quoted) would leave the folder that is written before it"
      return Problem("climbing", message, for: request)
    }
  }

  /// The images that were found, each with the place that first names it, and the files that were not.
  private(set) var images: [String: SourcePlace] = [:]
  private(set) var missingImages: Set<String> = []
  private(set) var screens: Set<String> = []
  private(set) var fonts: [String: SourcePlace] = [:]
  private let files: FileAccess
  private let world: World
  /// By the name that places give it, the whole URL of each file of a screen from the network.
  private let urls: [String: String]
  private var results: [Request: Location.Lookup] = [:]

  init(files: FileAccess, options: LoadOptions, urls: [String: String] = [:]) {
    self.files = files
    self.urls = urls
    world = options.world
  }

  init(for moment: EvaluationContext) {
    self.init(files: moment.program.files, options: moment.options, urls: moment.program.urls)
  }

  mutating func resolve(_ request: Request, namedAt place: SourcePlace) -> Location.Lookup {
    if let known = results[request] { return known }
    let result = find(request)
    results[request] = result
    switch (request.subject, result) {
    case (.image, .success(.file(_, let source))), (.image, .success(.url(let source))):
      images[source] = images[source] ?? place
    case (.screen, .success(.file(let path, _))): screens.insert(path)
    case (.font, .success(.file(_, let real))): fonts[real] = fonts[real] ?? place
    case (.image, .failure(let problem)) where problem.topic == "missing":
      missingImages.insert(
        FileAccess.join(FileAccess.folder(of: request.origin.location ?? request.written), request.source.trimmed))
    default: break
    }
    return result
  }

  private func find(_ request: Request) -> Location.Lookup {
    let source = request.source.trimmed
    guard
      let base = [request.origin.location, request.written].compactMap(\.self).first(where: \.isURL)
        ?? (source.isURL ? source : nil)
    else {
      // A path is relative to the file that holds it. Data is often written for the screen, so that is tried next.
      let lookups = [request.origin.location, request.written].compactMap {
        $0.map { files.find(source, in: FileAccess.folder(of: $0)) }
      }
      return result(of: lookups.first { $0 != .missing && $0 != .outside } ?? lookups[lookups.count - 1], for: request)
    }
    return find(
      url: request.source.encodingForURL(request.values).trimmed.resolved(against: urls[base] ?? base), for: request)
  }

  private func find(url: String, for request: Request) -> Location.Lookup {
    do throws(LoadError) {
      // The metrics open an image or a font themselves, so one that a stub has in a file is used where it lies.
      if request.subject.isAsset, let stub = world.response(to: url), stub.isPlain, let path = try stub.file?(url) {
        return .success(.file(path: path, real: FileAccess.realPath(path) ?? path))
      }
      guard request.subject != .font else {
        return .failure(Problem("url", "a font must be a local file", for: request))
      }
      if let refusal = url.isURL ? world.refusal(of: url) : LoadError("it is not a valid URL") { throw refusal }
      return .success(.url(url))
    } catch {
      return .failure(Problem("url", Location.url(url).failure(error), for: request, cause: error.cause))
    }
  }

  private func result(of lookup: FileAccess.Lookup, for request: Request) -> Location.Lookup {
    let (source, kind) = (request.source.trimmed, request.subject == .data ? "" : "\(request.subject) ")
    return switch lookup {
    case .found(let path, let real): .success(.file(path: path, real: real))
    case .outside:
      .failure(
        Problem("outside", files.outsideMessage(source), for: request, cause: files.roots.isEmpty ? nil : .outsideRoot))
    case .missing: .failure(Problem("missing", "there is no \(kind)file \(source.quoted)", for: request))
    }
  }
}
