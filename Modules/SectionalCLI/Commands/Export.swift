import Sectional
import SectionalExport

extension Command {
  private static let uikit: Option = Option("uikit", "Write a UICollectionViewCompositionalLayout. Required.")

  static let export: Command = Command(
    name: "export", operands: "FILE", operandCount: 1...1, summary: "Print a screen's layout as Swift for UIKit.",
    options: [uikit] + Option.shared.filter { $0.name != Option.offset.name }
  ) { call in
    guard call.arguments.has(uikit) else { throw UsageError("export needs --uikit, the toolkit to write code for") }
    let export = try UIKitExport(call.load(call.operands[0]), environment: call.arguments.environment())
    call.console.report(export.warnings)
    try call.console.output(export.source)
  }
}
