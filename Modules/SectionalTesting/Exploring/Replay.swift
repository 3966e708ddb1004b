import SectionalData
import SectionalScripting

/// A new screen, the steps that have been taken on it, and what has gone wrong on the way.
@MainActor
final class Replay {
  let screen: Screen
  private(set) var steps: [WrittenStep] = []
  /// The requests that stubs have answered, each with the number of steps before the one that made it.
  ///
  /// That is nil for those that the screen makes as it opens.
  private(set) var requests: [(request: SentRequest, stepsBefore: Int?)] = []
  /// The requests that neither a stub nor an allowed host could answer.
  private(set) var unansweredRequests: [SentRequest] = []
  private var problems: [Diagnostic] = []

  /// - Throws: If the screen cannot be made, or a step cannot be taken.
  init(of subject: AuditSubject, steps: [WrittenStep]) throws(ScreenError) {
    screen = try subject.makeScreen()
    screen.context.recordsColors = true
    for page in screen.navigator.allPages { page.updateStatus() }
    screen.onEvent = nil
    screen.onStateChange = nil
    screen.onRefresh = nil
    screen.onWarning = { [weak self] in self?.problems.append($0) }
    let leading = steps.prefix(while: \.isResponse)
    if !leading.isEmpty { try reopen(with: leading) }
    // Timers must fire only at the steps that wait for them.
    screen.wait(.zero)
    screen.collection.layoutIfNeeded()
    noteRequests(stepsBefore: nil)
    // What is wrong with the screen as it opens is no action's doing.
    problems = problems.filter { $0.isAboutRefusedRequest || (!leading.isEmpty && $0.severity == .error) }
    for step in steps.dropFirst(leading.count) { try take(step, isRepeat: true) }
  }

  /// As in a script, the responses before any other step answer the screen's first load.
  private func reopen(with responses: ArraySlice<WrittenStep>) throws(ScreenError) {
    steps = Array(responses)
    screen.world.clock = .manual
    screen.world.responses += try asScreenError { try responses.compactMap { try $0.command().stub } }
    guard let restart = screen.context.app.restart else { return }
    screen.context.loader.requests = []
    do { try asScreenError(restart) } catch { problems += error.diagnostics }
  }

  /// A step that is known to work may take shortcuts.
  ///
  /// - Throws: If the step cannot be taken. An error that it leads to is among the ``failures``.
  func take(_ step: WrittenStep, isRepeat: Bool = false) throws(ScreenError) {
    steps.append(step)
    problems += try screen.run(step, typingAtOnce: isRepeat)
    noteRequests(stepsBefore: steps.count - 1)
  }

  private func noteRequests(stepsBefore: Int?) {
    let loader = screen.context.loader
    for request in loader.requests where !request.source.isImage {
      if request.isStubbed {
        requests.append((request, stepsBefore))
      } else if WebRequest(request.url, method: request.method).isWrite
        || loader.world.network.map({ $0.refusal(of: request.url) != nil }) ?? true
      {
        unansweredRequests.append(request)
      }
    }
    loader.requests = []
  }

  /// Whether the exploration has made the network worse than the stubs that it was given.
  var hasBadNetwork: Bool { steps.contains(where: \.isResponse) }

  /// The actions that have failed. A request that the exploration has failed is for the rule `silent-failure` to judge.
  var failures: [Fault] {
    problems.filter { $0.isFailureOfAction && !(hasBadNetwork && $0.cause == .unhandledFailure) }
      .map { Fault(.failedAction, $0) }
  }

  var refusedLoads: [Diagnostic] { problems.filter(\.isAboutRefusedRequest) }
}

extension Diagnostic {
  /// A page that is audited alone has nothing to go back to, and a host or a write is refused by the audit itself.
  var isFailureOfAction: Bool { !isAboutRefusedRequest && cause != .noPageBefore }
  fileprivate var isAboutRefusedRequest: Bool {
    if case .hostNotAllowed = cause { true } else { cause == .writeNotSent }
  }
}
