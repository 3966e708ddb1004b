import Sectional
import SectionalPreview

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The `sectional` command line. An executable of your own gets all of it, with your plugins:
///
/// ```swift
/// SectionalCommand.main(plugins: [.charts])
/// ```
@MainActor
public enum SectionalCommand {
  /// The version that `--version` prints.
  public static let version: String = "0.2.0"

  static let commands: [Command] = [
    .render, .show, .layout, .check, .diff, .play, .run, .preview, .open, .install, .audit, .test, .export, .new,
    .kinds, .schema,
    .completions,
  ]

  /// Runs the process's arguments, and exits.
  public static func main(plugins: [ScreenPlugin] = []) -> Never {
    // A closed pipe and a limit on file size then come as errors, which leave no half-written file.
    for number in [SIGPIPE, SIGXFSZ] { signal(number, SIG_IGN) }
    var console = Console.standard
    console.ownsProcess = true
    exit(run(Array(CommandLine.arguments.dropFirst()), plugins: plugins, console: console))
  }

  /// Runs one command. Returns 0 for success, 1 for faulty input, and 2 for a wrong call.
  public static func run(_ arguments: [String], plugins: [ScreenPlugin] = [], console: Console = .standard) -> Int32 {
    let command = commands.first { $0.name == arguments.first }
    do {
      guard let command else {
        try console.output(answer(arguments))
        return 0
      }
      let parsed = try Arguments(Array(arguments.dropFirst()), options: command.optionsAndHelp)
      if parsed.has(.help) {
        try console.output(command.help)
      } else if command.operandCount.contains(parsed.operands.count) {
        try Invocation(
          arguments: parsed, registry: try Registry(ScreenPlugin.builtIn + plugins), console: console,
          storeSession: StoreSession(for: command.storeUse, arguments: parsed, console: console),
          sendsWrites: command.sendsWrites
        ).perform(command)
      } else {
        let extra = parsed.operands.dropFirst(min(parsed.operands.count, command.operandCount.upperBound)).first
        throw UsageError(
          extra.map { "'\($0)' is one argument too many" } ?? "\(command.name) needs \(command.operands)")
      }
      return 0
    } catch let error as UsageError {
      let hint = command.map { "Usage: \($0.usage)\nSee `sectional \($0.name) --help`." } ?? "See `sectional --help`."
      console.errors("sectional: error: \(error.message.printable)\n\(hint)\n")
      return 2
    } catch let error as ScreenError {
      console.report(error.diagnostics)
    } catch let error as Console.WriteError {
      console.report([Diagnostic(.error, "cannot write the output: \(error.reason)")])
    } catch is Command.Failure {
    } catch {
      console.report([Diagnostic(.error, "\(error)")])
    }
    return 1
  }

  /// What to print for arguments that name no command.
  private static func answer(_ arguments: [String]) throws(UsageError) -> String {
    switch arguments.first {
    case nil:
      return """
        Sectional lays out list screens as UIKit does, and draws them. Try:

        \(columns([
          ("sectional new hello", "write hello.xml, a small screen to start from"),
          ("sectional show hello.xml", "draw it in the terminal"),
          ("sectional run hello.xml", "use it there, with keys and the mouse"),
          ("sectional render hello.xml -o hello.png", "draw it to a picture"),
          ("sectional --help", "list every command"),
        ]))
        """
    case "--version":
      return "sectional \(version)\n"
    case "--help", "-h", "help":
      if let command = commands.first(where: { $0.name == arguments.dropFirst().first }) { return command.help }
      return """
        Usage: sectional COMMAND [options]

        Commands:
        \(columns(commands.map { ("\($0.name) \($0.operands)", $0.summary) }))
        `sectional COMMAND --help` lists a command's options, and `sectional --version` prints the version.
        Exit status: 0 for success, 1 for faulty input, 2 for a wrong call.

        """
    case let word?:
      let advice =
        word.hasSuffix(".xml")
        ? "; try `sectional show \(word)`" : didYouMean(word, among: commands.map(\.name) + ["--help", "--version"])
      throw UsageError("unknown \(word.hasPrefix("-") ? "option" : "command") '\(word)'\(advice ?? "")")
    }
  }
}

extension Console {
  func report(_ diagnostics: [Diagnostic]) {
    if !diagnostics.isEmpty { errors(diagnostics.map { $0.consoleLine + "\n" }.joined()) }
  }
}

extension Diagnostic {
  var consoleLine: String { (place == nil ? "sectional: " : "") + withOptionAdvice.description }
}
