import Sectional

/// One of the things that `sectional` does.
struct Command: Sendable {
  let name: String
  /// The operands, as the help shows them.
  let operands: String
  let operandCount: ClosedRange<Int>
  let summary: String
  var options: [Option] = []
  var storeUse: StoreSession.Use = .reads
  /// Whether its screens send writes to real hosts. If not, only a stubbed response answers one.
  var sendsWrites: Bool = false
  /// Ends with status 1 by throwing a `ScreenError` or a `Failure`, and with status 2 by throwing a `UsageError`.
  let body: @MainActor @Sendable (Invocation) throws -> Void

  /// A failure that the command has already reported.
  struct Failure: Error {}

  var optionsAndHelp: [Option] { options + [.help] }

  var usage: String {
    "sectional \(name)\(operands.isEmpty ? "" : " \(operands)")\(options.isEmpty ? "" : " [options]")"
  }

  var help: String {
    let rows = optionsAndHelp.map { ($0.usage, $0.help) }
    return "Usage: \(usage)\n\n\(summary)\n\nOptions:\n\(columns(rows))"
  }
}

/// Names and descriptions, lined up, one pair a line.
func columns(_ rows: [(String, String)]) -> String {
  let width = rows.map(\.0.count).max() ?? 0
  return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)\n" }.joined()
}
