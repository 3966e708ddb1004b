import Sectional
import SectionalTesting

extension Command {
  private static let sheet: Option = Option(
    "sheet", value: "OUT", "Draw the configurations side by side, with the findings marked, to a .png, .svg or .pdf.")

  static let audit: Command = Command(
    name: "audit", operands: "FILE…", operandCount: 1...Int.max,
    summary: "Look for faults in screens, and after each step of scripts, across devices, text sizes and languages.",
    options: [.json, .github, .report, sheet] + AuditPlan.options + Option.loading + [.jobs]
  ) { call in
    let (plan, files) = (try AuditPlan(call.arguments), try XMLFile.find(in: call.operands).filter(\.isTestable))
    let (sheetPath, reportPath) = (call.arguments.text(sheet), try call.arguments.reportPath())
    if let sheetPath {
      guard files.count == 1, !files[0].isScript, !call.arguments.has(.monospace) else {
        throw UsageError("--sheet takes one screen, in real fonts")
      }
      guard PictureFormat(path: sheetPath) != nil else {
        throw UsageError(PictureFormat.complaint(aboutPath: sheetPath))
      }
    }
    guard !call.arguments.has(.json) || !call.arguments.has(.github) else {
      throw UsageError("give --json or --github, not both")
    }

    var runner = try AuditRunner(call: call, plan: plan, files: files)
    guard let reports = try runner.reports() else { return }
    let output = AuditOutput(reports: reports, configurationCount: plan.configurationCount)
    for (path, errors) in runner.failures where call.arguments.has(.github) {
      try call.console.output(
        errors.map {
          gitHubAnnotation(title: "error", lines: [$0.consoleLine], at: $0.place ?? SourcePlace(path: path))
        }.joined())
    }
    try output.print(on: call)
    if let reportPath {
      try writeFile(
        Array(output.html(failures: runner.failures.map { ($0, $1.map(\.consoleLine)) }).utf8), to: reportPath)
    }
    #if Graphics
      if let sheetPath, let format = PictureFormat(path: sheetPath), let subject = runner.jobs.first?.subject,
        case let screen = try subject.makeScreen(), let graphics = screen.metrics as? CairoGraphics
      {
        try writeFile(
          graphics.encode(auditSheet(of: screen, options: subject.options), as: format, title: screen.title),
          to: sheetPath)
      }
    #endif
    guard runner.failures.isEmpty, reports.allSatisfy(\.report.passed) else { throw Failure() }
  }
}

extension Invocation {
  /// Real fonts, unless `--monospace` is given. Monospace text in their place would find faults that are not there.
  func metricsForTesting() throws(ScreenError) -> any ContentMetrics {
    guard !arguments.has(.monospace) else { return MonospaceMetrics() }
    #if Graphics
      return realMetrics()
    #else
      throw .needsTrait("Graphics", for: "real fonts to measure text with")
    #endif
  }
}
