extension CompletionScript {
  var zsh: String {
    let first =
      commands.map { "\($0.name):\($0.summary)" } + globalOptions.map { "--\($0.name):\($0.help)" }
    return """
      #compdef sectional
      # Written by `sectional completions zsh`.

      _sectional() {
        if (( CURRENT == 2 )); then
          local -a first=(
      \(first.map { "      \(quoted($0))" }.joined(separator: "\n"))
          )
          _describe command first
          return
        fi
        shift words
        (( CURRENT-- ))
        case $words[1] in
      \(commands.map(zshCase).joined(separator: "\n"))
        esac
      }

      # This is the function's body when it is loaded from $fpath, and a script when it is sourced.
      if [[ $funcstack[1] == _sectional ]]; then _sectional "$@"; else compdef _sectional sectional; fi

      """
  }

  private func zshCase(for command: Command) -> String {
    let options = command.optionsAndHelp.flatMap { option in
      let help = option.help.map { "[]\\".contains($0) ? "\\\($0)" : String($0) }.joined()
      let value = option.candidates.map { ":\(option.placeholder ?? ""):\(zshAction($0))" }
      return option.spellings.map { "*\($0)\(value != nil && $0.hasPrefix("--") ? "=" : "")[\(help)]\(value ?? "")" }
    }
    let specifications = options + ["*:\(command.operands):\(zshAction(operands(of: command)))"]
    return "    \(command.name)) _arguments -S" + specifications.map { " \\\n      \(quoted($0))" }.joined() + " ;;"
  }

  private func zshAction(_ candidates: Candidates) -> String {
    let words = candidates.words.isEmpty ? nil : "compset -P '*,'; compadd -- " + quotedWords(candidates)
    let paths = candidates.paths.map { paths in
      switch paths {
      case .screens: "_files -g '*.xml'"
      case .files: "_files"
      case .folders: "_files -/"
      }
    }
    let steps = [words, paths.map { (candidates.isPair ? "compset -P 1 '*=' && " : "") + $0 }].compactMap(\.self)
    return steps.isEmpty ? " " : "{\(steps.joined(separator: "; "))}"
  }
}
