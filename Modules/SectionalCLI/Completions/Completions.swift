import Sectional

extension Command {
  static let completions: Command = Command(
    name: "completions", operands: Shell.allCases.map(\.rawValue).joined(separator: "|"), operandCount: 1...1,
    summary: "Print a script that completes these commands in a shell."
  ) { call in
    let (name, shells) = (call.operands[0], Shell.allCases.map(\.rawValue))
    guard let shell = Shell(rawValue: name) else {
      throw UsageError("there are no completions for '\(name)'; the shells are \(shells.joined(separator: ", "))")
    }
    let elements = ScreenSchema(registry: call.registry, documents: []).chapters.flatMap(\.entries).map(\.name)
    let script = CompletionScript(commands: SectionalCommand.commands, elements: Set(elements).sorted())
    try call.console.output(script[keyPath: shell.script])
  }
}

private enum Shell: String, CaseIterable {
  case bash, zsh, fish

  var script: KeyPath<CompletionScript, String> {
    switch self {
    case .bash: \.bash
    case .zsh: \.zsh
    case .fish: \.fish
    }
  }
}

/// The command table, to be spelled in each shell's language.
struct CompletionScript {
  let commands: [Command]
  /// The names that `kinds` explains.
  let elements: [String]

  /// What may stand in place of a command.
  let globalOptions: [Option] = [Option("help", "List every command."), Option("version", "Print the version.")]

  func operands(of command: Command) -> Candidates {
    Candidates(placeholder: command.operands, names: command.name == Command.kinds.name ? elements : [])
  }

  /// Text as one word that no shell expands. A quote or a backslash stands outside the quotes, where all three agree.
  func quoted(_ text: String) -> String {
    "'" + text.map { $0 == "'" || $0 == "\\" ? "'\\\($0)'" : String($0) }.joined() + "'"
  }

  func quotedWords(_ candidates: Candidates) -> String { candidates.words.map(quoted).joined(separator: " ") }
}
