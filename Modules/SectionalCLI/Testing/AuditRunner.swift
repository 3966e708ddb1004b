import Sectional
import SectionalTesting

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Audits screens. A collection lives on the main actor, so a long audit is shared among processes, one for each core.
@MainActor
struct AuditRunner {
  /// The part of the work that one of several processes does.
  struct Share {
    static let variable: String = "SECTIONAL_AUDIT_SHARE"

    let index: Int
    let count: Int

    static var ofThisProcess: Share? {
      let parts = ProcessInfo.processInfo.environment[variable]?.split(separator: "/").compactMap { Int($0) } ?? []
      return parts.count == 2 && (0..<max(0, parts[1])).contains(parts[0])
        ? Share(index: parts[0], count: parts[1]) : nil
    }
  }

  private struct Job {
    let screen: Int
    let configuration: Int
    let cells: Int
  }

  /// Fewer cells than this are looked at in about the time that a process takes to start and load its fonts.
  private static let cellsWorthAProcess: Int = 2000

  private let call: Invocation
  private let screens: [Screen]
  private let options: AuditOptions
  private let jobs: [Job]

  init(call: Invocation, screens: [Screen], options: AuditOptions) {
    (self.call, self.screens, self.options) = (call, screens, options)
    jobs = screens.indices.flatMap { screen in
      let count = screens[screen].collection.snapshot.itemCount + 1
      return options.configurations.indices.map {
        Job(screen: screen, configuration: $0, cells: min(count, options.cellsPerConfiguration))
      }
    }
  }

  func reports() throws(ScreenError) -> [AuditReport] {
    let worthwhile = min(jobs.count, jobs.reduce(0) { $0 + $1.cells } / Self.cellsWorthAProcess)
    let count = call.console.ownsProcess ? max(1, min(ProcessInfo.processInfo.activeProcessorCount, worthwhile)) : 1
    let shares = (0..<count).map { Share(index: $0, count: count) }
    // The last share has the most small jobs, so it has the most progress to show.
    let workers = shares.dropLast().map { WorkerProcess(setting: Share.variable, to: "\($0.index)/\(count)") }
    var progress = ProgressLine("Auditing", total: jobs.reduce(0) { $0 + $1.cells }, on: call.console)
    defer { progress.clear() }
    var found = [try passes(in: shares[count - 1]) { progress.advance(by: $0 * count) }]
    for (share, worker) in zip(shares, workers) {
      // A worker gives no answer if it met an error, or if its input was a pipe. Doing its share here mends or reports that.
      let answer = worker?.output().flatMap { try? JSONDecoder().decode([[AuditPass]].self, from: Data($0)) }
      if let answer, answer.count == screens.count { found.append(answer) } else { found.append(try passes(in: share)) }
    }
    return screens.indices.map { screen in
      AuditReport(found.flatMap { $0[screen] }, configurations: options.configurations)
    }
  }

  /// For each screen, the passes that fall to a share. The largest jobs are dealt first, each to whoever has least.
  func passes(in share: Share, willExamine: (_ cells: Int) -> Void = { _ in }) throws(ScreenError) -> [[AuditPass]] {
    var (loads, own) = (Array(repeating: 0, count: share.count), [Job]())
    for job in jobs.sorted(by: { $0.cells > $1.cells }) {
      let taker = loads.indices.min { loads[$0] < loads[$1] } ?? 0
      loads[taker] += job.cells
      if taker == share.index { own.append(job) }
    }
    var passes = screens.map { _ in [AuditPass]() }
    for job in own.reversed() {
      willExamine(job.cells)
      passes[job.screen].append(
        try AuditPass(of: screens[job.screen], configuration: job.configuration, options: options))
    }
    return passes
  }
}
