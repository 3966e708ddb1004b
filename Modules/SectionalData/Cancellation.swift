import SectionalCore

/// Tells work on another thread that its result is no longer wanted.
public final class Cancellation: Sendable {
  /// Nil once it is cancelled.
  private let handlers: Locked<[@Sendable () -> Void]?> = Locked([])

  /// Creates one that is not cancelled.
  public init() {}

  /// Whether the work should stop.
  public var isCancelled: Bool { handlers.withLock { $0 == nil } }

  /// Asks the work to stop.
  public func cancel() { for handler in handlers.withLock({ $0.take() }) ?? [] { handler() } }

  /// Runs a closure on the thread that cancels, or at once if that has happened.
  public func onCancel(_ handler: @escaping @Sendable () -> Void) {
    if handlers.withLock({ $0?.append(handler) }) == nil { handler() }
  }
}

/// Why data could not be had.
public struct LoadError: Error, Equatable, Sendable, CustomStringConvertible {
  /// The cause, as it completes "cannot load it: …".
  public let description: String

  /// Whether it is the build that lacks something.
  package private(set) var isMissingTrait: Bool = false

  /// Whether the cause is likely to pass, as a lock does.
  package private(set) var isTransient: Bool = false

  /// What a caller can act on, such as by allowing a host.
  package private(set) var cause: Diagnostic.Cause?

  /// The server's own answer, if it gave one with a status outside 200 to 299.
  public private(set) var response: WebResponse?

  /// Creates an error.
  public init(_ reason: String) { description = reason }

  package init(_ reason: String, cause: Diagnostic.Cause?) {
    description = reason
    self.cause = cause
  }

  init(response: WebResponse) {
    self = .status(response.status)
    self.response = response
  }

  /// What work throws once it is cancelled.
  public static let cancelled: LoadError = LoadError("it was cancelled")

  /// Creates an error for work that is worth trying again.
  package static func transient(_ reason: String) -> LoadError {
    var error = LoadError(reason)
    error.isTransient = true
    return error
  }

  /// What a build says of something that needs a trait which it lacks.
  package static func needsTrait(_ trait: String, for need: String) -> LoadError {
    var error = LoadError("this build has no \(need); run `make`, or build with the package trait '\(trait)'")
    error.isMissingTrait = true
    return error
  }
}
