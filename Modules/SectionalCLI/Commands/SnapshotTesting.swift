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
    for file in files {
      progress.advance()
      guard let outcome = runner.run(file, finder: &finder) else { continue }
      outcomes.append(outcome)
      progress.clear()
      try call.console.output(outcome.text)
    }
    progress.clear()
    guard !outcomes.isEmpty else { throw ScreenError("there is no screen with a section, and no script, to test") }
    if let path = arguments.text(junit) { try writeFile(Array(outcomes.junitXML.utf8), to: path) }
    let failed = outcomes.count { $0.failure != nil }
    if failed == 0 { try call.requireDeclaredData(in: runner.documents) }
    let advice =
      outcomes.contains { $0.failure?.isError == false }
      ? " If the screens are right as they are, run again with --record." : ""
    try call.console.output(
      "\(outcomes.count - failed) \(options.records ? "recorded" : "passed"), \(failed) failed.\(advice)\n")
    if failed > 0 { throw Failure() }
  }
}

@MainActor
private struct SnapshotRunner {
  private let call: Invocation
  private let options: SnapshotOptions
  private let environment: LayoutEnvironment
  private let metrics: any ContentMetrics
  private let loadOptions: LoadOptions
  private(set) var documents: [ScreenDocument] = []
  private var told: Set<Diagnostic> = []

  init(call: Invocation, options: SnapshotOptions) throws {
    (self.call, self.options, environment) = (call, options, try call.arguments.environment())
    (loadOptions, metrics) = (try call.arguments.loadOptions(registry: call.registry), try call.metricsForTesting())
  }

  /// Nil for a file in a folder that only holds things for screens to include.
  mutating func run(_ file: XMLFile, finder: inout ScreenFinder) -> TestOutcome? {
    let start = ContinuousClock.now
    var outcome = TestOutcome(path: file.path, verb: options.records ? "recorded" : "passed")
    do {
      let isScript = file.isScript
      let screenPath = isScript ? try finder.screen(for: file) : file.path
      let document = try ScreenDocument(contentsOf: screenPath, options: loadOptions, environment: environment)
      let screen = try Screen(document, environment: environment, metrics: metrics)
      guard file.isNamed || isScript || !screen.collection.snapshot.sections.isEmpty else { return nil }
      documents.append(document)
      call.console.report(document.warnings.filter { told.insert($0).inserted })
      screen.onWarning = { [console = call.console] in console.report([$0]) }
      let script = isScript ? try ScreenScript(contentsOf: file.path, root: document.root) : nil
      let variant = environment.variantWords + (call.arguments.has(.monospace) ? ["monospace"] : [])
      var options = options
      options.failureFolder = options.failureFolder.map { "\($0)/\(file.plainFolder)" }
      let result = try checkSnapshot(
        of: screen, playing: script, at: file.snapshotPath(variant: variant), options: options)
      if !result.passed { outcome.failure = (result.status.rawValue, result.description, false) }
    } catch {
      outcome.failure = ("error", "\(error)", true)
      call.console.report((error as? ScreenError)?.diagnostics ?? [Diagnostic(.error, "\(error)")])
    }
    outcome.seconds = (ContinuousClock.now - start) / .seconds(1)
    return outcome
  }
}
