import SectionalCore

/// The values of a state that a `status` attribute names.
public enum LoadStatus {
  /// Nothing is loading, and the last load did not fail.
  public static let idle: DataValue = status(with: [:])
  /// A load is under way.
  public static let loading: DataValue = status(with: ["loading": true])

  /// The last load failed with an error. If a server answered, its code, headers, links and body are told too.
  public static func failed(_ error: any Error) -> DataValue {
    var members = (error as? LoadFailure)?.reply ?? [:]
    members["failed"] = true
    members["error"] = .text(error.firstProblem?.message ?? error.reason)
    return status(with: members)
  }

  /// The idle status with some of its members changed.
  package static func status(with members: DataObject) -> DataValue {
    var all: DataObject = [
      "loading": false, "failed": false, "error": .null, "code": .null, "headers": .null, "links": .null, "body": .null,
    ]
    for (name, value) in members { all[name] = value }
    return .object(all)
  }
}

/// A load that has failed, with what the server said.
package struct LoadFailure: Error, CustomStringConvertible {
  package let problem: ScreenError
  /// The members of a status that come from the response. It is empty if there was none.
  package let reply: DataObject

  package init(_ problem: ScreenError, reply: DataObject) {
    self.problem = problem
    self.reply = reply
  }

  package var description: String { problem.description }
}

extension Error {
  /// The error's own words, for a message.
  package var reason: String { (self as? ValueError)?.advice ?? "\(self)" }

  /// The error as diagnostics, if it has any.
  package var screenError: ScreenError? { (self as? LoadFailure)?.problem ?? self as? ScreenError }

  var firstProblem: Diagnostic? { screenError?.firstError }
}

extension ScreenError {
  package var firstError: Diagnostic? { diagnostics.first { $0.severity == .error } }
}
