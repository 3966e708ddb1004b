import Sectional
import SectionalTesting

extension Command {
  private static let record: Option = Option("record", "Write the snapshots instead of comparing with them.")
  private static let pictures: Option = Option("pictures", "Keep pictures beside the frames, and compare them too.")
  private static let junit: Option = Option("junit", value: "FILE", "Also write the results as JUnit XML.")
  private static let failures: Option = Option(
    "failures", value: "FOLDER", "Where the pictures of a mismatch go (snapshots/failures, beside the screen).")

  static let test: Command = Command(
    name: "test", operands: "PATH…", operandCount: 1...Int.max,
    summary: "Compare screens and scripts, or folders of them, with their recorded snapshots.",
    options: [record, pictures, junit, failures, .monospace] + Option.shared.filter { $0.name != Option.offset.name }
  ) { call in
    let arguments = call.arguments
    if arguments.has(pictures), arguments.has(.monospace) {
      throw UsageError("--pictures needs real fonts, not --monospace")
    }
    let options = SnapshotOptions(
      records: arguments.has(record), includesPictures: arguments.has(pictures), failureFolder: arguments.text(failures)
    )
    var runner = try SnapshotRunner(call: call, options: options)
    let files = try XMLFile.find(in: call.operands)
    var finder = ScreenFinder(among: files)
    var (outcomes, progress) = ([TestOutcome](), ProgressLine("Testing", total: files.count, on: call.console))
    @MainActor func add(_ new: [TestOutcome]) throws {
      outcomes += new
      progress.clear()
      try call.console.output(new.map(\.text).joined())
    }
    for file in files {
      progress.advance()
      try add(runner.run(file, finder: &finder))
    }
    try add(runner.orphans(under: call.operands.filter(isFolder).flatMap { XMLFile.folders(under: $0) }))
    guard !outcomes.isEmpty else { throw ScreenError("there is no screen with a section, and no script, to test") }
    if let path = arguments.text(junit) { try writeFile(Array(outcomes.junitXML.utf8), to: path) }
    let failed = outcomes.count { $0.failure != nil }
    if failed == 0 { try call.requireDeclaredData(in: runner.documents) }
    let advice =
      outcomes.contains { $0.failure?.isError == false && $0.failure?.kind != TestOutcome.orphanKind }
      ? " If the screens are right as they are, run again with --record." : ""
    try call.console.output(
      "\(outcomes.count - failed) \(options.records ? "recorded" : "passed"), \(failed) failed.\(advice)\n")
    if runner.oldSnapshotCount > 0 {
      call.console.errors(
        "sectional: note: snapshots of version 1 hold only frames and text (\(runner.oldSnapshotCount) here); --record adds all that cells draw and do\n"
      )
    }
    if failed > 0 { throw Failure() }
  }
}
