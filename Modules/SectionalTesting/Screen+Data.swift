import SectionalScripting

extension Screen {
  /// Fails if some data did not load. What shows then is the screen's answer to a failure, which only a script can ask for.
  func requireLoadedData() throws(ScreenError) {
    guard let failures = file?.failedLoads, !failures.isEmpty else { return }
    throw ScreenError(failures.map { Diagnostic(.error, $0.message, at: $0.place, cause: $0.cause) })
  }
}
