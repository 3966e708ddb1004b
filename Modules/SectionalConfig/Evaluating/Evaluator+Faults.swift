import SectionalCore

// How faults become problems.
extension Evaluator {
  /// The result, or nil after its fault has been told.
  @discardableResult func attempt<Value>(_ work: () throws(Fault) -> Value) -> Value? {
    do { return try work() } catch {
      report(error)
      return nil
    }
  }

  /// The result, for a caller that stops at the first fault.
  func require<Value>(_ work: () throws(Fault) -> Value) throws(ScreenError) -> Value {
    do { return try work() } catch {
      let message = round(of: error.expression, in: error.scope) + error.message()
      throw ScreenError(message, at: error.expression.place)
    }
  }

  func report(_ fault: Fault) {
    let verdict = checker?.verdict(on: fault, using: self) ?? .certain
    guard verdict != .excused else { return }
    report(
      verdict == .certain ? .error : .warning, at: fault.expression.place, about: fault.expression, in: fault.scope,
      topic: fault.topic, cause: verdict == .certain ? nil : .hiddenFault,
      fault.message() + (verdict == .certain ? "" : " (this shows only in another state)"))
  }

  func report(
    _ severity: Diagnostic.Severity, at place: SourcePlace, about expression: Expression?, in scope: Scope?,
    topic: String, cause: Diagnostic.Cause? = nil, _ message: @autoclosure () -> String
  ) {
    problems.add(severity, at: place, topic: topic, cause: cause, round(of: expression, in: scope) + message())
  }

  private func round(of expression: Expression?, in scope: Scope?) -> String {
    expression.flatMap { position(of: $0, in: scope) }.map { "in element \($0) of the loop, " } ?? ""
  }

  /// Counts some work, and stops for good once that passes a limit.
  func spend(_ amount: Int, of resource: Budget.Resource, at node: Node) {
    guard let message = budget.spend(amount, of: resource) else { return }
    let route = callStack.map { step in step[Format.list].map { "for-each \($0.text.quoted)" } ?? step.name }
    problems.error(
      message + (route.isEmpty ? "" : ": " + route.joined(separator: " -> ")),
      at: (resource.isPerCell ? node : callStack.first ?? node).place)
  }
}
