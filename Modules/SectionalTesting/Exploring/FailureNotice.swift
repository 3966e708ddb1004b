import SectionalScripting

/// The rule `silent-failure`: whether a screen tells its user that a request has failed.
///
/// It does if it then shows words or an element that it shows neither before the request, nor while it waits, nor after a
/// success, nor after an empty response. So a spinner that stays, "No results" and a switch that flips back tell nothing.
@MainActor
struct FailureNotice {
  /// How many timers it waits for, since a screen may try again and tell of the failure only then.
  private static let maxWaits: Int = 3

  private let subject: AuditSubject
  private let trial: NetworkTrial

  init(in trial: NetworkTrial, of subject: AuditSubject) {
    self.subject = subject
    self.trial = trial
  }

  func isMissing(after failure: NetworkTrial.Answer) -> Bool {
    guard let replay = trial.replay(with: failure, of: subject) else { return false }
    var ordinary = trial.before.map(signs(after:)) ?? []
    var waits: [WrittenStep] = []
    while true {
      for answer in [nil, NetworkTrial.Answer.held, .empty] {
        ordinary.formUnion(signs(after: trial.steps(with: answer) + waits))
      }
      guard replay.screen.signs.isSubset(of: ordinary) else { return false }
      guard waits.count < Self.maxWaits, let delay = replay.screen.context.loader.timers.nextDelay,
        (try? replay.take(.wait(delay))) != nil
      else { return true }
      waits.append(.wait(delay))
    }
  }

  /// An empty response may itself be a failure, if the screen cannot show it. What shows then is not ordinary.
  private func signs(after steps: [WrittenStep]) -> Set<String> {
    guard let replay = try? Replay(of: subject, steps: steps), replay.failures.isEmpty else { return [] }
    return replay.screen.signs
  }
}

extension Screen {
  /// The texts and labels that it shows in every pane and in an open question, and the places of elements with no words.
  fileprivate var signs: Set<String> {
    var signs: Set<String> = []
    func add(_ root: SemanticNode?) {
      root?.forEachNode { node in
        signs.formUnion([node.ownText, node.attributes.label].compactMap(\.self))
        if let origin = node.attributes.origin, (node.text ?? "").isEmpty { signs.insert("\(origin.place)") }
      }
    }
    for pane in activePanes {
      let collection = pane.collection
      for path in collection.pathsToExplore + collection.visibleElements.map(\.placement.path) {
        add(collection.shownSemantics(at: path))
      }
      add(pane.openMenu?.semantics)
    }
    return signs
  }
}
