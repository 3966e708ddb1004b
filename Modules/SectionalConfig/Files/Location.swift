import SectionalCore
import SectionalData

/// Where a `src` leads.
enum Location: Hashable, Sendable {
  /// A location, or why a `src` names none that may be read.
  typealias Lookup = Result<Location, FileResolver.Problem>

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

  func failure(_ error: any Error, isWrite: Bool = false) -> String {
    "cannot \(isWrite ? "send to" : "load") '\(name.prefix(300))': \(error.reason)"
  }

  func error(_ error: any Error, isWrite: Bool = false, at place: SourcePlace?) -> ScreenError {
    let cause = (error as? LoadError).map { $0.cause ?? .unhandledFailure }
    return error as? ScreenError
      ?? ScreenError([Diagnostic(.error, failure(error, isWrite: isWrite), at: place, cause: cause)])
  }
}

extension Location.Lookup {
  func require(at place: SourcePlace?) throws(ScreenError) -> Location {
    try mapError { ScreenError([Diagnostic(.error, $0.message, at: place, cause: $0.cause)]) }.get()
  }
}
