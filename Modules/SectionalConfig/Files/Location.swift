import SectionalCore
import SectionalData

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Where a `src` leads.
enum Location: Hashable, Sendable {
  /// The path as messages give it, and with every link resolved.
  case file(path: String, real: String)
  case url(String)

  /// What messages call it.
  var name: String {
    switch self {
    case .file(let path, _): path
    case .url(let url): url.withoutSecrets
    }
  }

  /// Opens the file, or loads the URL and blocks until then.
  ///
  /// - Returns: The input, and the name that paths in it are relative to.
  func open(
    using loader: (any URLLoader)?, reportingAt place: SourcePlace?, revalidating: Bool = false,
    cancellation: Cancellation = Cancellation()
  )
    throws(ScreenError) -> (input: InputFile, name: String)
  {
    switch self {
    case .file(let path, let real): return (try InputFile(real, reportingAt: place), path)
    case .url(let url):
      do throws(LoadError) {
        guard let download = try loader?.wait(for: url, revalidating: revalidating, cancellation: cancellation) else {
          throw Self.noHost(for: url)
        }
        return (InputFile(bytes: download.bytes, contentType: download.contentType), download.url.withoutSecrets)
      } catch {
        throw ScreenError(failure(error), at: place)
      }
    }
  }

  func failure(_ error: any Error) -> String { "cannot load '\(name.prefix(300))': \(error.reason)" }

  static func noHost(for url: String) -> LoadError {
    guard url.lowercased().hasPrefix("http"), let host = url.withoutSecrets.split(separator: "/").dropFirst().first
    else { return LoadError("only http and https are loaded") }
    return LoadError(
      "nothing is read from the network unless its host is allowed, as by --allow-host \(host.prefix(100))")
  }

  /// The URL that a path means in a file which came from another.
  static func url(_ path: String, relativeTo base: String) -> String {
    guard !path.isURL else { return path }
    // Foundation would encode a query again, if it disliked any character in it.
    let own = path.prefix { $0 != "?" && $0 != "#" }
    return (URL(string: String(own).asURLPath, relativeTo: URL(string: base))?.absoluteString ?? base)
      + path[own.endIndex...]
  }
}
