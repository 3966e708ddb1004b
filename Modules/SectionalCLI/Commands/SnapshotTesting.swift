import Sectional
import SectionalTesting

extension Command {
  private static let record: Option = Option("record", "Write the snapshots instead of comparing with them.")
  private static let failed: Option = Option("failed", "With --record, write only the snapshots that fail.")
  private static let prune: Option = Option(
    "prune", "With --record, delete the snapshots that have no screen or script.")
  private static let pictures: Option = Option("pictures", "Keep pictures beside the frames, and compare them too.")
  private static let junit: Option = Option("junit", value: "FILE", "Also write the results as JUnit XML.")
  private static let failures: Option = Option(
    "failures", value: "FOLDER", "Where the pictures of a mismatch go (snapshots/failures, beside the screen).")

  static let test: Command = Command(
    name: "test", operands: "PATH…", operandCount: 1...Int.max,
    summary: "Compare screens and scripts, or folders of them, with their recorded snapshots.",
    options: [record, failed, prune, pictures, junit, .github, .report, failures, .monospace]
      + [.device, .size, .scale, .safeArea, .direction, .appearance, .textSize] + Option.regionalLists + Option.loading
      + [.jobs], sendsWrites: true
  ) { call in
    let (arguments, reportPath) = (call.arguments, try call.arguments.reportPath())
    if arguments.has(pictures), arguments.has(.monospace) {
      throw UsageError("--pictures needs real fonts, not --monospace")
    }
    if !arguments.has(record), let stray = [failed, prune].first(where: arguments.has) {
      throw UsageError("--\(stray.name) goes with --record")
    }
    var options = SnapshotOptions(
      records: arguments.has(record), includesPictures: arguments.has(pictures), failureFolder: arguments.text(failures)
    )
    options.keepsMatches = arguments.has(failed)
    var runner = try SnapshotRunner(call: call, options: options)
    guard let results = try call.run(XMLFile.find(in: call.operands).filter(\.isTestable), with: &runner) else {
      return
    }

    let orphans = try runner.orphans(
      under: call.operands.filter(isFolder).flatMap { XMLFile.folders(under: $0) },
      besides: results.flatMap(\.snapshots),
      pruning: arguments.has(prune))
    try call.console.output(orphans.map(\.text).joined())
    let outcomes = results.flatMap(\.outcomes) + orphans
    guard !outcomes.isEmpty else { throw ScreenError("there is no screen with a section, and no script, to test") }
    if let path = arguments.text(junit) { try writeFile(Array(outcomes.junitXML.utf8), to: path) }
    if let reportPath { try writeFile(Array(outcomes.html(recording: options.records).utf8), to: reportPath) }
    if arguments.has(.github) { try call.console.output(outcomes.compactMap(\.annotation).joined()) }

    let hasFailed = outcomes.contains { $0.failure != nil }
    if !hasFailed {
      try call.requireDeclared(data: results.flatMap(\.dataNames), states: results.flatMap(\.stateNames))
    }
    let isMendable = outcomes.contains { $0.failure?.isError == false && $0.failure?.kind != TestOutcome.orphanKind }
    let advice = isMendable ? " If the screens are right as they are, run again with --record." : ""
    try call.console.output(outcomes.summary(recording: options.records) + advice + "\n")
    if case let count = results.reduce(0, { $0 + $1.oldSnapshotCount }), count > 0 {
      call.console.errors(
        "sectional: note: snapshots of an earlier version hold less than a screen draws and does (\(count) here); --record adds the rest\n"
      )
    }
    if hasFailed { throw Failure() }
  }
}

extension Invocation {
  /// Fewer files than this are tested in about the time that a process takes to start and load its fonts.
  private static let filesWorthAProcess: Int = 8

  /// Tests files on every core, and prints how each has fared, in their order. Nil in a worker, whose part is done.
  fileprivate func run(_ files: [XMLFile], with runner: inout SnapshotRunner) throws -> [SnapshotRunner.FileResult]? {
    let count = try processCount(worthAtMost: files.count / Self.filesWorthAProcess)
    var finder = ScreenFinder(among: files)
    var progress = ProgressLine("Testing", total: files.count, on: console)
    var told: Set<String> = []
    func print(_ result: SnapshotRunner.FileResult) throws {
      progress.clear()
      console.errors(result.problems.filter { told.insert($0).inserted }.map { $0 + "\n" }.joined())
      try console.output(result.outcomes.map(\.text).joined())
    }
    let isWhole = { (results: [SnapshotRunner.FileResult?]) in results.count == files.count }
    let shares = try share(among: count, isValid: isWhole) { share in
      try files.enumerated().map { index, file -> SnapshotRunner.FileResult? in
        progress.advance()
        guard share.includes(job: index) else { return nil }
        let result = runner.run(file, finder: &finder)
        if count == 1 { try print(result) }
        return result
      }
    }
    let results = shares.map { shares in files.indices.compactMap { shares[$0 % count][$0] } }
    for result in results ?? [] where count > 1 { try print(result) }
    return results
  }
}
