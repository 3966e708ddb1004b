import Sectional

extension Command {
  private static let visible: Option = Option("visible", "Measure and print only what the viewport needs.")

  static let layout: Command = Command(
    name: "layout", operands: "FILE", operandCount: 1...1, summary: "Print every element's frame as JSON.",
    options: [visible, .monospace] + Option.shared
  ) { call in
    let screen = try call.screen(call.operands[0], metrics: call.bestMetrics(), isWhole: !call.arguments.has(visible))
    try screen.collection.requireUncrowded()
    if !call.arguments.has(visible), let offset = try call.arguments.value(.offset, as: .number) {
      // Measuring what lies before the offset would otherwise move it.
      screen.collection.sizeThatFits()
      screen.collection.scroll(to: offset)
    }
    let (report, elements) = screen.streamedReport(includingHidden: !call.arguments.has(visible))
    try call.printJSON(report, streaming: elements)
  }

  static let play: Command = Command(
    name: "play", operands: "FILE SCRIPT", operandCount: 2...2,
    summary: "Run a script of scrolls, taps and updates against a screen.",
    options: [.monospace] + Option.shared, storeUse: .writes, sendsWrites: true
  ) { call in
    let script = try call.loadOptions(reaching: .viewport).script(at: call.operands[1], forScreenAt: call.operands[0])
    let screen = try call.screen(call.operands[0], metrics: call.bestMetrics(), for: script)
    screen.onEvent = { [unowned screen] in call.console.errors(screen.logEntry(forEvent: $0, value: $1) + "\n") }
    defer { screen.prepareToExit() }
    var reported = Set(screen.document?.warnings ?? [])
    try screen.play(script) { step in
      call.console.report((screen.document?.warnings ?? []).filter { reported.insert($0).inserted })
      switch step.command.output {
      case .dump: try call.printJSON(screen.report())
      case .render(let path):
        do throws(ScreenError) { try screen.draw(to: path) } catch {
          throw ScreenError(error.diagnostics.map { Diagnostic($0.severity, $0.message, at: step.place) })
        }
      case nil: break
      }
    }
  }
}
