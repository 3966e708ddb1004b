import Sectional
import SectionalTesting

extension Command {
  private static let devices: Option = Option(
    "device", value: "NAME,…",
    "Any of \(Device.all.map(\.name).joined(separator: ", ")) (\(AuditConfiguration.standardDevices.map(\.device).joined(separator: ",")))."
  )
  private static let ownSize: Option = Option("size", value: "WxH", "A viewport of your own, in place of the devices.")
  private static let textSizes: Option = Option(
    "text-size", value: "SIZE,…",
    "xs, s, m, l, xl, xxl, xxxl, or ax1 to ax5 (\(AuditConfiguration.standardTextSizes.map(\.rawValue).joined(separator: ",")))."
  )
  private static let directions: Option = Option("direction", value: "ltr|rtl", "One, or both with a comma (both).")
  private static let appearances: Option = Option(
    "appearance", value: "light|dark", "One, or both with a comma (both).")
  private static let pseudo: Option = Option("pseudo", "Lengthen and accent all text, as a translation might.")
  private static let allCells: Option = Option("all-cells", "Look at every cell, as is the default.")
  private static let sample: Option = Option(
    "sample", value: "N", "Look at only N cells of a long screen. That never counts as a pass.")
  private static let sheet: Option = Option(
    "sheet", value: "OUT", "Draw the configurations side by side, with the findings marked, to a .png, .svg or .pdf.")

  static let audit: Command = Command(
    name: "audit", operands: "FILE…", operandCount: 1...Int.max,
    summary: "Look for visual faults across devices, text sizes, directions and appearances.",
    options: [
      .json, sheet, pseudo, devices, ownSize, Option("scale", value: "N", "Pixels to the point (the device's)."),
      Option("safe-area", value: "INSETS", "Top, leading, bottom and trailing (the device's)."), textSizes, directions,
      appearances, sample, allCells, .monospace,
    ] + Option.regional + Option.loading
  ) { call in
    var options = AuditOptions(
      configurations: try configurations(call.arguments), pseudoLocalizes: call.arguments.has(pseudo))
    options.cellLimit = try call.arguments.value(sample, as: .integer(1...1_000_000_000))
    guard options.cellLimit == nil || !call.arguments.has(allCells) else {
      throw UsageError("give --sample or --all-cells, not both")
    }
    let paths = try XMLFile.find(in: call.operands).filter { $0.isNamed || !$0.isScript }.map(\.path)
    guard !paths.isEmpty else { throw ScreenError("there are only scripts here, and no screen to audit") }
    let sheetPath = call.arguments.text(sheet)
    if let sheetPath {
      guard paths.count == 1, !call.arguments.has(.monospace) else {
        throw UsageError("--sheet takes one screen, in real fonts")
      }
      guard PictureFormat(path: sheetPath) != nil else {
        throw UsageError(PictureFormat.complaint(aboutPath: sheetPath))
      }
    }

    let (screens, isComplete) = try call.screensToAudit(paths, in: options.configurations[0].environment)
    let runner = AuditRunner(call: call, screens: screens.map(\.screen), options: options)
    if let share = AuditRunner.Share.ofThisProcess { return try call.printJSON(runner.passes(in: share)) }
    let reports = Array(zip(screens.map(\.path), try runner.reports()))
    try call.print(reports, configurationCount: options.configurations.count)
    #if Graphics
      if let sheetPath, let format = PictureFormat(path: sheetPath), let screen = screens.first?.screen,
        let graphics = screen.metrics as? CairoGraphics
      {
        try writeFile(
          graphics.encode(auditSheet(of: screen, options: options), as: format, title: screen.title), to: sheetPath)
      }
    #endif
    guard isComplete, reports.allSatisfy(\.1.passed) else { throw Failure() }
  }

  private static func configurations(_ arguments: Arguments) throws -> [AuditConfiguration] {
    let named = try arguments.list(devices, as: .keyword(Device.all.map { ($0.name, AuditConfiguration($0)) }))
    var chosen = named ?? (arguments.has(ownSize) ? [] : AuditConfiguration.standardDevices)
    if chosen.isEmpty { chosen = [AuditConfiguration(device: "", environment: LayoutEnvironment())] }
    for index in chosen.indices {
      try arguments.applyMeasurements(to: &chosen[index].environment)
      try arguments.applyRegion(to: &chosen[index].environment)
      guard arguments.has(ownSize), case let size = chosen[index].environment.size else { continue }
      chosen[index].device = "\(size.width.shortDescription)x\(size.height.shortDescription)"
    }
    return AuditConfiguration.combining(
      devices: chosen, textSizes: try arguments.list(textSizes, as: .keyword) ?? AuditConfiguration.standardTextSizes,
      directions: try arguments.list(directions, as: .keyword)
        ?? (arguments.has(.locale) ? [chosen[0].environment.direction] : ReadingDirection.allCases),
      appearances: try arguments.list(appearances, as: .keyword) ?? Appearance.allCases)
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

  /// The screens that load. The problems of the others are reported, so that one broken file does not hide the rest.
  fileprivate func screensToAudit(_ paths: [String], in environment: LayoutEnvironment) throws -> (
    screens: [(path: String, screen: Screen)], isComplete: Bool
  ) {
    let (metrics, options) = (try metricsForTesting(), try loadOptions(reaching: .everything))
    var (screens, documents) = ([(path: String, screen: Screen)](), [ScreenDocument]())
    for path in paths {
      do throws(ScreenError) {
        let document = try ScreenDocument(contentsOf: path, options: options, environment: environment)
        console.report(document.warnings)
        screens.append((path, try Screen(document, environment: environment, metrics: metrics)))
        documents.append(document)
      } catch {
        console.report(error.diagnostics)
      }
    }
    if screens.count == paths.count { try requireDeclaredData(in: documents) }
    return (screens, screens.count == paths.count)
  }

  fileprivate func print(_ reports: [(path: String, report: AuditReport)], configurationCount: Int) throws {
    struct Output: Encodable {
      let findings: [AuditFinding]
      let omissions: [[String: String]]
    }
    let findings = reports.flatMap(\.report.findings)
    let omissions = reports.compactMap { path, report in report.omission.map { (path: path, message: $0) } }
    console.report(
      omissions.map { Diagnostic(.warning, "\($1); leave out --sample to look at all", at: SourcePlace(path: $0)) })
    guard !reports.isEmpty else { return }
    guard !arguments.has(.json) else {
      return try printJSON(Output(findings: findings, omissions: omissions.map { ["path": $0, "message": $1] }))
    }
    func counted(_ count: Int, _ noun: String) -> String {
      "\(count == 0 ? "No" : "\(count)") \(noun)\(count == 1 ? "" : "s")"
    }
    try console.output(
      findings.map { "\($0)\n" }.joined()
        + "\(counted(findings.count, "finding")) in \(counted(reports.count, "screen")), over \(counted(configurationCount, "configuration"))"
        + (omissions.isEmpty ? ".\n" : ", in a sample. The audit is incomplete, and does not pass.\n")
    )
  }
}
