import SectionalScripting

/// One moment of a screen, and the way to it.
struct AuditState: Codable, Sendable {
  /// Its place among the states of its screen, from 0 for the screen as it opens.
  var number: Int = 0
  /// For a script, how many of its steps have run.
  var stepCount: Int = 0
  /// For an exploration, the steps that lead to it.
  var gestures: [WrittenStep] = []
  /// For a failure that the user is not told of, the request and how it has failed.
  var trial: NetworkTrial?
  var answer: NetworkTrial.Answer?
}

/// What one process has found of a subject.
package struct PartialAuditResult: Codable, Sendable {
  var passes: [AuditPass] = []
  var stateCount: Int = 0
  var unreached: [String] = []
}

/// A screen, and the states that an audit takes it through.
@MainActor
package struct AuditSubject {
  package enum Scenario {
    /// Only the screen as it opens.
    case opening
    case script(ScreenScript)
    case exploration(ExplorationOptions)

    fileprivate var hasSteps: Bool { if case .opening = self { false } else { true } }
  }

  package let scenario: Scenario
  package let options: AuditOptions
  private let make: @MainActor () throws -> Screen

  package init(scenario: Scenario, options: AuditOptions, makeScreen: @escaping @MainActor () throws -> Screen) {
    self.scenario = scenario
    self.options = options
    make = makeScreen
  }

  package func makeScreen() throws(ScreenError) -> Screen {
    let screen = try asScreenError(make)
    // Exploring taps everything, which must not reach the app's own store, or its server.
    screen.context.loader.world.store = screen.world.store?.copy()
    screen.context.loader.world.sendsWrites = false
    return screen
  }

  /// Audits each state.
  ///
  /// - Parameters:
  ///   - families: The configurations to look at. By default all.
  ///   - didAdvance: Hears what fraction of the work has been done since it last heard.
  /// - Returns: What was found.
  /// - Throws: If the screen cannot be shown, or a step of its script fails.
  package func run(in families: [ConfigurationFamily]? = nil, didAdvance: (Double) -> Void = { _ in })
    throws(ScreenError) -> PartialAuditResult
  {
    guard !options.configurations.isEmpty else { throw ScreenError("an audit needs at least one configuration") }
    var share = PartialAuditResult()
    var auditor = StateAuditor(
      families: families ?? ConfigurationFamily.all(in: options.configurations), remembers: scenario.hasSteps)
    func examine(_ screen: Screen, in state: AuditState, oneOf count: Int) throws(ScreenError) {
      share.passes += try auditor.passes(of: screen, in: state, options: options(for: state)) {
        didAdvance($0 / Double(count))
      }
      share.stateCount += 1
    }
    switch scenario {
    case .opening: try examine(makeScreen(), in: AuditState(), oneOf: 1)
    case .script(let script):
      let failures = try follow(script) { try examine($0, in: $1, oneOf: script.steps.count + 1) }
      share.passes += failures
    case .exploration(let exploration):
      let explorer = Explorer(of: self, options: exploration)
      try explorer.run { screen, state throws(ScreenError) in
        try examine(screen, in: state, oneOf: exploration.stateLimit)
      }
      share.passes += explorer.failures
      share.unreached = explorer.unreached
    }
    return share
  }

  /// Joins what the processes have found.
  package func report(of shares: [PartialAuditResult]) throws(ScreenError) -> AuditReport {
    // Every process takes every step, and so sees the same actions fail.
    var passes = shares.first?.passes ?? []
    for pass in shares.dropFirst().flatMap(\.passes)
    where pass.configuration != nil || !passes.contains(where: pass.isSameFailure) {
      passes.append(pass)
    }
    var findings = AuditFinding.findings(in: passes, configurations: options.configurations)
    for index in findings.indices { try describeSteps(to: &findings[index]) }
    // That an exploration looks at only a part of a long list in its later states is among what it did not reach.
    let sample = passes.filter { $0.examinedCells < $0.totalCells && $0.state.gestures.isEmpty }
      .min { $0.examinedCells < $1.examinedCells }
    return AuditReport(
      findings: findings,
      omission: sample.map {
        "looked at only \($0.examinedCells) of \($0.totalCells) cells, from the starts of the sections"
      },
      stateCount: shares.map(\.stateCount).max() ?? 0, unreached: shares.first?.unreached ?? [])
  }

  /// A new screen, taken to a state.
  func screen(in state: AuditState) throws(ScreenError) -> Screen {
    guard case .script(let script) = scenario else { return try Replay(of: self, steps: state.gestures).screen }
    let screen = try makeScreen()
    screen.onWarning = { _ in }
    // The last step may be one whose action fails.
    try? screen.play(Self.withoutExpectations(script.steps.prefix(state.stepCount))) { _ in }
    return screen
  }

  func options(for state: AuditState) -> AuditOptions {
    var own = options
    if case .script = scenario { own.requiresData = false } else { own.requiresData = state.gestures.isEmpty }
    if !state.gestures.isEmpty { own.cellLimit = min(options.cellsPerConfiguration, ExplorationOptions.cellsPerState) }
    return own
  }

  // MARK: Scripts

  /// Steps that only look are left to `test`, which asserts them.
  private static func withoutExpectations(_ steps: some Sequence<ScreenScript.Step>) -> ScreenScript {
    ScreenScript(
      steps.map { $0.command.isInput || $0.command.stub != nil ? $0 : ScreenScript.Step(.dump, at: $0.place) })
  }

  /// Returns the actions that have failed. An error ends the script there.
  private func follow(_ script: ScreenScript, examine: (Screen, AuditState) throws -> Void) throws(ScreenError)
    -> [AuditPass]
  {
    let screen = try makeScreen()
    var (state, seen) = (AuditState(), screen.collection.revision)
    try asScreenError { try examine(screen, state) }
    let (tell, places) = (screen.onWarning, Set(script.steps.map(\.place)))
    var failures: [AuditPass] = []
    func note(_ problem: Diagnostic) {
      let during = AuditState(number: state.number + 1, stepCount: state.stepCount + 1)
      failures.append(AuditPass(state: during, configuration: nil, faults: [Fault(.failedAction, problem)]))
    }
    var warnings: [Diagnostic] = []
    screen.onWarning = {
      if $0.isFailureOfAction, !places.contains($0.place) { warnings.append($0) } else { tell?($0) }
    }
    defer { screen.onWarning = tell }
    do {
      try screen.play(Self.withoutExpectations(script.steps)) { step in
        warnings.forEach(note)
        warnings = []
        state.stepCount += 1
        // Every cell is looked at wherever the list is scrolled to, so a scroll counts only if it has brought more.
        guard step.command.isInput, !step.command.isScroll || screen.collection.revision != seen else { return }
        seen = screen.collection.revision
        state.number += 1
        try examine(screen, state)
      }
    } catch {
      let all = (error as? ScreenError ?? ScreenError("\(error)")).diagnostics
      guard all.count > 1, all.last?.cause == .failedStep else { throw ScreenError(all) }
      all.dropLast().forEach(note)
    }
    return failures
  }

  private func describeSteps(to finding: inout AuditFinding) throws(ScreenError) {
    switch scenario {
    case .opening: break
    case .script(let script):
      guard case let count = finding.state.stepCount, count > 0, case let step = script.steps[count - 1] else { return }
      finding.step = AuditFinding.Step(number: count, title: step.command.title ?? "", place: step.place)
    case .exploration:
      finding.state.gestures = try minimalSteps(to: finding)
      // A secret that the explorer has typed itself is none, and the script needs it.
      let secrets = try makeScreen().secretMask
      finding.steps = finding.state.gestures.map { secrets.masking($0.xml, spelledBy: \.escapedForXML) }
    }
  }

  /// The steps to a finding, less each that it shows without.
  private func minimalSteps(to finding: AuditFinding) throws(ScreenError) -> [WrittenStep] {
    if var trial = finding.state.trial, let answer = finding.state.answer {
      for index in (trial.before ?? []).indices.reversed() {
        let shorter = trial.removingStep(at: index)
        if FailureNotice(in: shorter, of: self).isMissing(after: answer) { trial = shorter }
      }
      return trial.steps(with: answer)
    }
    func showsFinding(after steps: [WrittenStep]) -> Bool {
      guard let replay = try? Replay(of: self, steps: steps) else { return false }
      guard let configuration = finding.configurations.first else {
        return replay.failures.contains { $0.cause == finding.cause }
      }
      let inspection = try? Inspection(of: replay.screen, in: configuration, options: options(for: finding.state))
      return inspection?.faults().contains { $0.fault.cause == finding.cause } == true
    }
    var steps = finding.state.gestures
    for index in steps.indices.reversed() {
      var shorter = steps
      shorter.remove(at: index)
      if showsFinding(after: shorter) { steps = shorter }
    }
    return steps
  }
}

func asScreenError<Value>(_ body: () throws -> Value) throws(ScreenError) -> Value {
  do { return try body() } catch { throw error as? ScreenError ?? ScreenError("\(error)") }
}
