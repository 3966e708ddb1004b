import SectionalCore

/// The values of a state that a `status` attribute names.
public enum LoadStatus {
  /// Nothing is loading, and the last load did not fail.
  public static let idle: DataValue = ["loading": false, "failed": false, "error": .null]
  /// A load is under way.
  public static let loading: DataValue = ["loading": true, "failed": false, "error": .null]

  /// The last load failed with an error.
  public static func failed(_ error: any Error) -> DataValue {
    let message = (error as? ScreenError)?.firstError?.message ?? error.reason
    return ["loading": false, "failed": true, "error": .text(message)]
  }
}

extension Error {
  /// The error's own words, for a message.
  package var reason: String { (self as? ValueError)?.advice ?? "\(self)" }
}

extension ScreenError {
  package var firstError: Diagnostic? { diagnostics.first { $0.severity == .error } }
}
