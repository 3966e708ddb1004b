extension CompletionScript {
  var fish: String {
    let first =
      commands.map { "-a \($0.name) -d \(quoted($0.summary))" }
      + globalOptions.map { "-l \($0.name) -d \(quoted($0.help))" }
    let lines = first.map { "-n __fish_use_subcommand \($0)" } + commands.flatMap(fishLines)
    return """
      # Written by `sectional completions fish`.
      function __sectional_runs
          set -l words (commandline -opc)
          test "$words[2]" = $argv[1]
      end

      # Offers words, also after a comma.
      function __sectional_words
          set -l before (commandline -ct | string match -r '[^=]*,')
          string join \\n -- "$before"$argv
      end

      complete -c sectional -f
      \(lines.map { "complete -c sectional \($0)" }.joined(separator: "\n"))

      """
  }

  private func fishLines(for command: Command) -> [String] {
    let options = command.optionsAndHelp.map { option in
      "-l \(option.name)\(option.short.map { " -s \($0)" } ?? "") -d \(quoted(option.help))"
        + (option.candidates.map { " -r \(fishArguments($0))" } ?? "")
    }
    return (options + [fishArguments(operands(of: command))]).map { "-n '__sectional_runs \(command.name)' \($0)" }
  }

  private func fishArguments(_ candidates: Candidates) -> String {
    switch candidates.paths {
    case .files: "-F"
    case .folders: candidates.isPair ? "-F" : "-f -a '(__fish_complete_directories)'"
    case .screens: "-f -a \(quoted("(__fish_complete_suffix .xml) " + quotedWords(candidates)))"
    case nil: "-f -a \(quoted("(__sectional_words \(quotedWords(candidates)))"))"
    }
  }
}
