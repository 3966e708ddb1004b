import Sectional
import SectionalTesting

/// Loads the screens and scripts of an audit, and runs it on every core.
@MainActor
struct AuditRunner {
  @MainActor struct Job {
    let path: String
    let subject: AuditSubject
    let document: ScreenDocument
    /// Roughly how many cells it looks at.
    let cost: Int

    var isExploration: Bool { if case .exploration = subject.scenario { true } else { false } }
  }

  /// What one process has made of one job.
  private struct Outcome: Codable {
    var share: PartialAuditResult?
    var errors: [Diagnostic] = []
  }

  /// Fewer cells than this are looked at in about the time that a process takes to start and load its fonts.
  private static let cellsWorthAProcess: Int = 2000

  private let call: Invocation
  private(set) var jobs: [Job] = []
  /// What went wrong with each file that could not be audited. It has been reported.
  private(set) var failures: [(path: String, errors: [Diagnostic])] = []

  /// One broken file does not hide the rest.
  init(call: Invocation, plan: AuditPlan, files: [XMLFile]) throws {
    self.call = call
    let (metrics, loadOptions) = (try call.metricsForTesting(), try call.loadOptions(reaching: .everything))
    var finder = ScreenFinder(among: files)
    var documents: [String: ScreenDocument] = [:]
    // Screens come first, so that a fault which needs no step is told without one.
    for file in files.filter({ !$0.isScript }) + files.filter(\.isScript) {
      do {
        let path = file.isScript ? try finder.screen(for: file) : file.path
        let (identity, environment) = (
          ScreenDocument.identity(ofFile: path), plan.environment(forScript: file.isScript)
        )
        let script = file.isScript ? try loadOptions.script(at: file.path, forScreenAt: path) : nil
        // A script that answers requests needs the screen loaded in its own world.
        let key = script?.steps.contains { $0.command.stub != nil } == true ? file.path : identity
        let document =
          try documents[key]
          ?? ScreenDocument(contentsOf: path, options: loadOptions.playing(script), environment: environment)
        if documents.updateValue(document, forKey: key) == nil { call.console.report(document.warnings) }
        let scenario =
          script.map(AuditSubject.Scenario.script) ?? plan.exploration.map(AuditSubject.Scenario.exploration)
          ?? .opening
        let subject = AuditSubject(scenario: scenario, options: try plan.options(for: document)) {
          let screen = try Screen(document, environment: environment, metrics: metrics)
          screen.onWarning = { call.console.report([$0]) }
          return screen
        }
        let cells = min(
          try subject.makeScreen().collection.snapshot.itemCount + 1, subject.options.cellsPerConfiguration)
        let states = script?.steps.count ?? plan.exploration?.stateLimit ?? 1
        jobs.append(
          Job(
            path: file.path, subject: subject, document: document,
            cost: cells * states * subject.options.configurations.count))
      } catch let error as ScreenError {
        call.console.report(error.diagnostics)
        failures.append((file.path, error.diagnostics))
      }
    }
    call.keepUntilExit(Array(documents.values))
    if failures.isEmpty { try call.requireDeclaredData(in: Array(documents.values)) }
  }

  /// Nil in a worker, whose part is done.
  mutating func reports() throws -> [(job: Job, report: AuditReport)]? {
    let total = jobs.reduce(0) { $0 + $1.cost }
    let count = try call.processCount(worthAtMost: total / Self.cellsWorthAProcess)
    var progress = ProgressLine("Auditing", total: total, on: call.console)
    let isComplete = { [jobs] (outcomes: [Outcome]) in outcomes.count == jobs.count }
    let shares = try call.share(among: count, isValid: isComplete) { share in
      outcomes(in: share) { progress.advance(by: $0) }
    }
    progress.clear()
    guard let shares else { return nil }
    var reports: [(job: Job, report: AuditReport)] = []
    for (index, job) in jobs.enumerated() {
      if let errors = shares.lazy.map(\.[index].errors).first(where: { !$0.isEmpty }) {
        call.console.report(errors)
        failures.append((job.path, errors))
        continue
      }
      var report = try job.subject.report(of: shares.compactMap(\.[index].share))
      for number in report.findings.indices {
        report.findings[number].screenFile = job.path.split(separator: "/").last.map(String.init)
      }
      reports.append((job, report))
    }
    // A fault that several scripts or explorations lead to is reported once, by the shortest way.
    let all = reports.enumerated().flatMap { job, entry in entry.report.findings.map { (job: job, finding: $0) } }
    for index in reports.indices {
      if case .opening = reports[index].job.subject.scenario { continue }
      reports[index].report.findings.removeAll { own in
        all.contains { ($0.finding.stepCount, $0.job) < (own.stepCount, index) && own.hasSameCause(as: $0.finding) }
      }
    }
    return reports
  }

  /// Every process goes through every state, and looks at its own configurations. Finding the states takes an exploration
  /// long, so where there are enough of those, each is left to one process.
  private func outcomes(in share: WorkShard, didAdvance: (Int) -> Void) -> [Outcome] {
    let dealsExplorations = jobs.count(where: \.isExploration) >= 2 * share.count
    return jobs.enumerated().map { index, job in
      let all = ConfigurationFamily.all(in: job.subject.options.configurations)
      let isDealt = job.isExploration && dealsExplorations
      let families = isDealt ? (share.includes(job: index) ? all : []) : share.stretch(of: all)
      guard !families.isEmpty else { return Outcome() }
      let weight = Double(job.cost * (isDealt ? share.count : 1))
      do throws(ScreenError) {
        return Outcome(share: try job.subject.run(in: families) { didAdvance(Int($0 * weight)) })
      } catch {
        return Outcome(
          errors: error.diagnostics.map {
            Diagnostic($0.severity, $0.message, at: $0.place ?? SourcePlace(path: job.path), cause: $0.cause)
          })
      }
    }
  }
}
