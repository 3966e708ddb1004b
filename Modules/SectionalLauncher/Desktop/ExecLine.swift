/// The `Exec` value of a desktop entry, by the Desktop Entry Specification, before the escapes of the file's own syntax.
enum ExecLine {
  /// The line that runs a program with exactly some arguments.
  ///
  /// - Parameter words: The program's absolute path, and then its arguments.
  static func running(_ words: [String]) -> String {
    let holdsControl = words.contains { $0.utf8.contains { $0 < 0x20 || $0 == 0x7F } }
    // A program's path may not hold '=', and launchers look for the program before they turn '%%' into '%'.
    let needsShell = holdsControl || words[0].utf8.contains { "=%".utf8.contains($0) }
    return (needsShell ? ["sh", "-c", script(running: words)] : words).map(quoted).joined(separator: " ")
  }

  private static func isPlain(_ scalar: Unicode.Scalar) -> Bool {
    scalar.isASCII
      && (scalar.properties.isAlphabetic || ("0"..."9").contains(scalar) || "/._-".unicodeScalars.contains(scalar))
  }

  private static func quoted(_ word: String) -> String {
    guard word.isEmpty || !word.unicodeScalars.allSatisfy(isPlain) else { return word }
    let escaped = word.unicodeScalars.map { scalar in
      scalar == "%" ? "%%" : "\"`$\\".unicodeScalars.contains(scalar) ? "\\\(scalar)" : "\(scalar)"
    }
    return "\"\(escaped.joined())\""
  }

  /// A shell script in which each byte that is not plain is spelled in octal.
  ///
  /// Each word is made with an `x` at both ends, since `printf` would take a leading dash for an option, and the shell
  /// would drop a final line break.
  private static func script(running words: [String]) -> String {
    let steps = words.map { word in
      let spelled = word.utf8.map {
        isPlain(Unicode.Scalar($0)) ? "\(Unicode.Scalar($0))" : "\\" + String(0o1000 + Int($0), radix: 8).dropFirst()
      }
      return #"w=$(printf "x\#(spelled.joined())x"); w=${w#x}; set -- "$@" "${w%x}"; "#
    }
    return steps.joined() + #"exec "$@""#
  }
}
