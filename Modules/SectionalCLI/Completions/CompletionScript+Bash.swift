extension CompletionScript {
  var bash: String {
    let first = commands.map(\.name) + globalOptions.flatMap(\.spellings)
    return """
      # Written by `sectional completions bash`.
      _sectional() {
        local at=$COMP_CWORD word=${COMP_WORDS[COMP_CWORD]} options= words= paths=
        # Bash makes each "=" a word, so step back over those to the option that this value belongs to.
        if [[ $word == = ]]; then word= at=$((at + 1)); fi
        while [[ $at -gt 2 && ${COMP_WORDS[at - 1]} == = ]]; do
          if [[ ${COMP_WORDS[at - 2]} == -* ]]; then at=$((at - 1)) && break; else at=$((at - 2)); fi
        done
        if [[ $at == 1 ]]; then
          words=\(quoted(first.joined(separator: " ")))
        else
          case ${COMP_WORDS[1]}:${COMP_WORDS[at - 1]} in
      \(commands.flatMap(bashCases).map { "      \($0) ;;" }.joined(separator: "\n"))
          esac
        fi
        if [[ $word == -* && $options ]]; then words=$options paths=; fi

        local candidate
        COMPREPLY=()
        for candidate in $words; do
          if [[ $candidate == "${word##*,}"* ]]; then COMPREPLY+=("${word%"${word##*,}"}$candidate"); fi
        done
        if [[ $paths ]]; then compopt -o filenames; fi
        while IFS= read -r candidate; do
          if [[ -d ${candidate/#\\~/$HOME} || $paths == files || $paths:$candidate == screens:*.xml ]]; then
            COMPREPLY+=("$candidate")
          fi
        done < <([[ $paths ]] && compgen -f -- "$word")
      }
      complete -F _sectional sectional

      """
  }

  private func bashCases(for command: Command) -> [String] {
    func assignments(_ candidates: Candidates) -> String {
      "words=\(quoted(candidates.words.joined(separator: " "))) paths=\(candidates.paths.map { "\($0)" } ?? "")"
    }
    let values = command.options.compactMap { option in
      option.candidates.map {
        option.spellings.map { "\(command.name):\($0)" }.joined(separator: " | ") + ") " + assignments($0)
      }
    }
    let options = quoted(command.optionsAndHelp.flatMap(\.spellings).joined(separator: " "))
    return values + ["\(command.name):*) options=\(options) \(assignments(operands(of: command)))"]
  }
}
