#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Passes on what goes wrong while a screen runs: to the app's handler, or else to standard error.
@MainActor
package final class ProblemReporter {
  var onWarning: ((Diagnostic) -> Void)?
  /// Takes the errors in place of ``onWarning`` while a script plays.
  package var onError: ((ScreenError) -> Void)?
  /// What no message, snapshot or report may show.
  package var secrets: SecretMask = SecretMask()
  private var givenWarnings: Set<String> = []

  package func report(_ error: ScreenError) {
    if let onError { return onError(ScreenError(error.diagnostics.map(secrets.masking))) }
    for diagnostic in error.diagnostics { tell(diagnostic) }
  }

  package func warn(_ message: String, at place: SourcePlace? = nil) { tell(Diagnostic(.warning, message, at: place)) }

  package func warnOnce(_ message: String) { if givenWarnings.insert(message).inserted { warn(message) } }

  package func tell(_ problem: Diagnostic) {
    let diagnostic = secrets.masking(problem)
    if let onWarning { return onWarning(diagnostic) }
    let line = "\(diagnostic)\n"
    _ = write(STDERR_FILENO, line, line.utf8.count)
  }
}

extension Diagnostic {
  /// The warning for going back from the first page.
  package static func noPageBefore(at place: SourcePlace?) -> Diagnostic {
    Diagnostic(.warning, "there is no screen to go back to", at: place, cause: .noPageBefore)
  }
}
