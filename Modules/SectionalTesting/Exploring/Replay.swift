import SectionalScripting

/// A new screen, the steps that have been taken on it, and what has gone wrong on the way.
@MainActor
final class Replay {
  let screen: Screen
  private(set) var steps: [WrittenStep] = []
  private var problems: [Diagnostic] = []

  /// - Throws: If the screen cannot be made, or a step cannot be taken.
  init(of subject: AuditSubject, steps: [WrittenStep]) throws(ScreenError) {
    screen = try subject.makeScreen()
    screen.onEvent = nil
    screen.onStateChange = nil
    screen.onRefresh = nil
    screen.onWarning = { [weak self] in self?.problems.append($0) }
    // Timers must fire only at the steps that wait for them.
    screen.wait(.zero)
    screen.collection.layoutIfNeeded()
    // What is wrong with the screen as it opens is no action's doing.
    problems = problems.filter(\.isAboutRefusedRequest)
    for step in steps { try take(step) }
  }

  /// - Throws: If the step cannot be taken. An error that it leads to is among the ``failures``.
  func take(_ step: WrittenStep) throws(ScreenError) {
    steps.append(step)
    problems += try screen.run(step)
  }

  /// The actions that have failed.
  var failures: [Fault] { problems.filter(\.isFailureOfAction).map { Fault(.failedAction, $0) } }

  var refusedLoads: [Diagnostic] { problems.filter(\.isAboutRefusedRequest) }
}

extension Diagnostic {
  /// A page that is audited alone has nothing to go back to, and a host or a write is refused by the audit itself.
  var isFailureOfAction: Bool { !isAboutRefusedRequest && cause != .noPageBefore }
  fileprivate var isAboutRefusedRequest: Bool {
    if case .hostNotAllowed = cause { true } else { cause == .writeNotSent }
  }
}
