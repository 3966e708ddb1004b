import SectionalCore

/// The diagnostics of one run. One cause is told once, however many rows repeat it.
struct Problems {
  private struct Subject: Hashable {
    var place: SourcePlace?
    var topic: String
  }

  private var found: [(diagnostic: Diagnostic, repeats: Int)] = []
  private var subjects: [Subject: Int] = [:]
  private(set) var hasErrors: Bool = false
  private var omitted: Int = 0
  private var invalidValues: Int = 0

  /// Whether to stop checking values, since working out the advice for each of very many would take minutes.
  var hasEnoughInvalidValues: Bool { invalidValues >= Limits.invalidValues }

  mutating func noteInvalidValue() { invalidValues += 1 }

  /// - Parameter topic: What makes two problems at one place the same. The message is built only for the first.
  mutating func add(
    _ severity: Diagnostic.Severity, at place: SourcePlace?, topic: String, cause: Diagnostic.Cause? = nil,
    _ message: @autoclosure () -> String
  ) {
    let subject = Subject(place: place, topic: topic)
    if let index = subjects[subject] { return found[index].repeats += 1 }
    let isFirstError = severity == .error && !hasErrors
    hasErrors = hasErrors || severity == .error
    guard found.count < Limits.problems || isFirstError else { return omitted += 1 }
    subjects[subject] = found.count
    found.append((Diagnostic(severity, message(), at: place, cause: cause), 0))
  }

  mutating func add(_ diagnostic: Diagnostic) {
    guard subjects[Subject(place: diagnostic.place, topic: diagnostic.message)] == nil else { return }
    add(
      diagnostic.severity, at: diagnostic.place, topic: diagnostic.message, cause: diagnostic.cause, diagnostic.message)
  }

  mutating func add(_ error: ScreenError) { for diagnostic in error.diagnostics { add(diagnostic) } }

  mutating func error(_ message: String, at place: SourcePlace?) { add(Diagnostic(.error, message, at: place)) }

  var diagnostics: [Diagnostic] {
    let told = found.map { diagnostic, repeats in
      Diagnostic(
        diagnostic.severity, diagnostic.message + (repeats > 0 ? " (and \(repeats) more like it)" : ""),
        at: diagnostic.place, cause: diagnostic.cause)
    }
    let sorted = told.sorted { ($0.place ?? SourcePlace(path: "")) < ($1.place ?? SourcePlace(path: "")) }
    let note = "\(omitted) more problems are left out, past the limit of \(Limits.problems)"
    let stop = "values are not checked past the limit of \(Limits.invalidValues) invalid ones"
    let notes = (omitted > 0 ? [note] : []) + (hasEnoughInvalidValues ? [stop] : [])
    return sorted + notes.map { Diagnostic(.warning, $0, at: sorted.last?.place) }
  }
}
