import SectionalScripting

/// Finds the states of a screen, breadth first.
///
/// A screen has no end of states, so the budget goes first to what has not been done in any: each kind of move on a few of
/// its rows, and each request held back and failed. What is left goes in turn to the other rows, and to moves that have been
/// made before in another state.
@MainActor
final class Explorer {
  private typealias Attempt = (steps: [WrittenStep], move: Move, idleCount: Int)

  /// How many moves in a row may change nothing that shows. A hidden counter would otherwise lead on for ever.
  private static let maxIdleMoves: Int = 10
  /// For how many of its URLs the request of one element is failed.
  private static let urlsPerElement: Int = 3

  private struct Queue {
    private var attempts: [Attempt] = []
    private var next: Int = 0

    var waiting: ArraySlice<Attempt> { attempts[next...] }

    mutating func append(_ attempt: Attempt) { attempts.append(attempt) }

    mutating func take() -> Attempt? {
      guard next < attempts.count else { return nil }
      next += 1
      return attempts[next - 1]
    }
  }

  /// The actions that have failed, and the failures that the user is not told of.
  private(set) var failures: [AuditPass] = []

  private let subject: AuditSubject
  private let options: ExplorationOptions
  private var random: SeededGenerator
  private var newKinds: Queue = Queue()
  private var otherRows: Queue = Queue()
  private var repeats: Queue = Queue()
  private var trials: [NetworkTrial] = []
  private var triedRequests: [String: Set<String>] = [:]
  /// The elements that have been found to fail silently.
  private var silent: Set<Fault.Cause> = []
  private var offered: Set<String> = []
  private var offeredWithBadNetwork: Set<String> = []
  private var identities: Set<[Int]> = []
  private var appearances: Set<[Int]> = []
  private var disabled: [String: String] = [:]
  private var linkedScreens: Set<String> = []
  private var shownScreens: Set<String> = []
  private var obstacles: Set<String> = []

  init(of subject: AuditSubject, options: ExplorationOptions) {
    self.subject = subject
    self.options = options
    random = SeededGenerator(seed: options.seed)
  }

  /// Hands over each state that looks like none before it.
  func run(examine: (Screen, AuditState) throws(ScreenError) -> Void) throws(ScreenError) {
    let opening = try Replay(of: subject, steps: [])
    try visit(opening, examine: examine)
    noteRequests(of: opening, afterSteps: nil)
    for turn in 0..<options.stateLimit * ExplorationOptions.movesPerState where appearances.count < options.stateLimit {
      guard trials.isEmpty else {
        try run(trials.removeFirst(), examine: examine)
        continue
      }
      let later = {
        turn.isMultiple(of: 2)
          ? self.otherRows.take() ?? self.repeats.take() : self.repeats.take() ?? self.otherRows.take()
      }
      guard let (steps, move, idleCount) = newKinds.take() ?? later() else { break }
      let replay: Replay
      do {
        replay = try Replay(of: subject, steps: steps)
        guard move.part != nil || move.action != .tap else { throw ScreenError("no script can name it; give it an id") }
        try move.make(on: replay)
      } catch {
        if case .fillIn = move.action { continue }
        obstacles.insert("\(move.subject) was not tried: \((error as? ScreenError)?.diagnostics.first?.message ?? "")")
        continue
      }
      try visit(replay, afterIdleMoves: idleCount, examine: examine)
      noteRequests(of: replay, afterSteps: steps.count)
    }
  }

  private func noteRequests(of replay: Replay, afterSteps count: Int?) {
    guard !replay.hasBadNetwork else { return }
    for trial in NetworkTrial.all(in: replay, afterSteps: count)
    where triedRequests[trial.kind, default: []].count < Self.urlsPerElement {
      if triedRequests[trial.kind, default: []].insert(trial.subject).inserted { trials.append(trial) }
    }
  }

  private func run(_ trial: NetworkTrial, examine: (Screen, AuditState) throws(ScreenError) -> Void) throws(ScreenError)
  {
    for answer in [NetworkTrial.Answer.held, .serverError, .brokenConnection] {
      guard let replay = trial.replay(with: answer, of: subject) else {
        obstacles.insert("\(trial.subject) was not held back or failed, since the same steps did not make it again")
        return
      }
      if answer != .held, !trial.mayFailSilently, case let fault = trial.silentFailure(answer),
        !silent.contains(fault.cause),
        FailureNotice(in: trial, of: subject).isMissing(after: answer)
      {
        silent.insert(fault.cause)
        let state = AuditState(number: appearances.count, gestures: replay.steps, trial: trial, answer: answer)
        failures.append(AuditPass(state: state, configuration: nil, faults: [fault]))
      }
      try visit(replay, examine: examine)
    }
  }

  private func visit(
    _ replay: Replay, afterIdleMoves idleCount: Int = 0, examine: (Screen, AuditState) throws(ScreenError) -> Void
  ) throws(ScreenError) {
    let state = AuditState(number: appearances.count, gestures: replay.steps)
    for refusal in replay.refusedLoads {
      obstacles.insert("\(refusal.place.map { "line \($0.line): " } ?? "")\(refusal.message)")
    }
    // A screen that handles the failure gives no warning.
    for request in replay.unansweredRequests where replay.refusedLoads.isEmpty {
      obstacles.insert("nothing answers \(request.method) \(request.url.withoutSecrets), so it only failed")
    }
    guard replay.failures.isEmpty else {
      return failures.append(AuditPass(state: state, configuration: nil, faults: replay.failures))
    }
    let survey = StateSurvey(of: replay.screen, waits: !replay.hasBadNetwork)
    guard identities.insert([survey.identity, replay.hasBadNetwork ? 1 : 0]).inserted else { return }
    let looksNew = appearances.insert([survey.content, replay.screen.drawingHash]).inserted
    guard looksNew || idleCount < Self.maxIdleMoves else {
      obstacles.insert("no more than \(Self.maxIdleMoves) moves in a row were tried that changed nothing in view")
      return
    }
    note(survey, of: replay, idleCount: looksNew ? 0 : idleCount + 1)
    guard looksNew else { return }
    do { try examine(replay.screen, state) } catch {
      guard !state.gestures.isEmpty else { throw error }
      let errors = error.diagnostics.filter { $0.severity == .error }
      failures.append(AuditPass(state: state, configuration: nil, faults: errors.map { Fault(.failedAction, $0) }))
    }
  }

  private func note(_ survey: StateSurvey, of replay: Replay, idleCount: Int) {
    // A page with tabs is never itself in front.
    shownScreens.formUnion(replay.screen.navigator.allPages.compactMap { $0.model?.file.path })
    if let source = replay.screen.file {
      for failure in source.failedLoads where !replay.hasBadNetwork {
        obstacles.insert("in \(source.path), \(failure.message)")
      }
      linkedScreens.formUnion(source.linkedScreens)
      let size = replay.screen.environment.size
      if source.readsSize, subject.options.configurations.contains(where: { $0.environment.size != size }) {
        let name = "\(size.width.shortDescription)x\(size.height.shortDescription)"
        obstacles.insert(
          "steps were taken only at \(name), and other sizes may offer more; explore each device by itself")
      }
    }
    if survey.isPartial {
      obstacles.insert(
        "of a long list, only \(ExplorationOptions.cellsPerState) cells were tried, and audited after a step")
    }
    disabled.merge(survey.disabled) { first, _ in first }
    let kinds = Dictionary(grouping: survey.moves.indices) { survey.moves[$0].kind }
    var chosen: Set<Int> = []
    for like in kinds.values.sorted(by: { $0[0] < $1[0] }) where isNew(survey.moves[like[0]].kind, in: replay) {
      let longest = like.max { survey.moves[$0].weight < survey.moves[$1].weight }
      chosen.formUnion([like.first, longest, like.randomElement(using: &random)].compactMap(\.self))
    }
    // With a bad network it tries only what that has brought, such as a button to try again.
    for (index, move) in survey.moves.enumerated() where chosen.contains(index) || !replay.hasBadNetwork {
      let isNewRow = isNew("\(move.kind) of \(move.subject)", in: replay)
      if chosen.contains(index) {
        newKinds.append((replay.steps, move, idleCount))
      } else if isNewRow {
        otherRows.append((replay.steps, move, idleCount))
      } else {
        repeats.append((replay.steps, move, idleCount))
      }
    }
  }

  /// A move that was first tried with a bad network is still to be tried with a good one.
  private func isNew(_ kind: String, in replay: Replay) -> Bool {
    guard replay.hasBadNetwork else { return offered.insert(kind).inserted }
    return !offered.contains(kind) && offeredWithBadNetwork.insert(kind).inserted
  }

  /// What the exploration has left, in words.
  var unreached: [String] {
    func list(_ names: some Sequence<String>) -> String {
      var seen: Set<String> = []
      let all = names.filter { seen.insert($0).inserted }
      return all.prefix(5).joined(separator: ", ") + (all.count > 5 ? " and \(all.count - 5) more" : "")
    }
    var lines: [String] = []
    if case let left = trials.map({ "failing \($0.subject)" }) + newKinds.waiting.map(\.move.subject), !left.isEmpty {
      lines.append("the budget ended before \(list(left))")
    }
    if case let count = otherRows.waiting.count + repeats.waiting.count, count > 0 {
      lines.append(
        "\(count == 1 ? "1 move was" : "\(count) moves were") not tried; each was tried on a similar row, or in another state"
      )
    }
    let enabled = Set(offered.union(offeredWithBadNetwork).map { String($0.prefix { $0 != "|" }) })
    if case let never = disabled.filter({ !enabled.contains($0.key) }).values.sorted(), !never.isEmpty {
      lines.append("never enabled: \(list(never))")
    }
    if case let never = linkedScreens.subtracting(shownScreens).sorted(), !never.isEmpty {
      lines.append("never opened: \(list(never))")
    }
    return lines + obstacles.sorted()
  }
}
