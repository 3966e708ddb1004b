import Foundation
import Testing

@MainActor @Suite struct CompletionTests {
  /// What a shell offers at the end of a line, in a folder that holds `a.xml`, `b.json` and `sub`.
  private func offers(_ shell: String, running program: String) throws -> [String] {
    let scratch = Scratch()
    let folder = "\(scratch.path)/folder"
    try FileManager.default.createDirectory(atPath: "\(folder)/sub", withIntermediateDirectories: true)
    for name in ["a.xml", "b.json"] { try scratch.file("folder/\(name)", "") }
    try scratch.file("script", Run("completions", shell).output)
    try #require(try status(of: [shell, "-c", "cd '\(folder)'; source ../script; \(program) >../offers"]) == 0)
    return try String(contentsOfFile: "\(scratch.path)/offers", encoding: .utf8).split(separator: "\n")
      .map { String($0.prefix { $0 != "\t" }) }.sorted()
  }

  nonisolated private static let lines: [(String, [String])] = [
    ("re", ["render"]), ("--v", ["--version"]), ("render --o", ["--offset", "--output"]),
    ("new --", ["--app", "--help"]),
    ("new ", []), ("show --color a", ["always", "auto"]), ("render --device iphone-s", ["iphone-se"]),
    ("audit --text-size l,ax5", ["l,ax5"]), ("render -o b", ["b.json"]), ("show a", ["a.xml"]),
    ("kinds mas", ["masonry"]), ("completions ", ["bash", "fish", "zsh"]), ("show --size ", []),
  ]

  @Test(
    arguments: lines + [
      ("show ", ["a.xml", "sub"]), ("show --root ", ["sub"]), ("show --direction =", ["ltr", "rtl"]),
      ("show --direction = r", ["rtl"]), ("show --data = name = b", ["b.json"]),
    ])
  func bashCompletes(line: String, expected: [String]) throws {
    let words = line.components(separatedBy: " ").map { "'\($0)'" }
    let program = """
      COMP_WORDS=(sectional \(words.joined(separator: " "))) COMP_CWORD=\(words.count)
      _sectional; printf '%s\\n' "${COMPREPLY[@]}"
      """
    #expect(try offers("bash", running: program) == expected)
  }

  // These need shells that `make test` installs.
  #if Graphics
    @Test(arguments: lines) func fishCompletes(line: String, expected: [String]) throws {
      // Fish 4 also lists what only holds the word's letters, such as --root for --o.
      let word = line.components(separatedBy: " ").last ?? ""
      #expect(try offers("fish", running: "complete -C 'sectional \(line)'").filter { $0.hasPrefix(word) } == expected)
    }

    /// Zsh completes only on a terminal, so this looks at what its helper is told.
    @Test func zshDescribesOptionsAndOperands() throws {
      let program = "_arguments() { print -rl -- $@ }; words=(sectional audit '') CURRENT=3; _sectional"
      let specifications = try offers("zsh", running: program)
      #expect(specifications.contains("*--json[Print JSON.]"))
      #expect(specifications.contains("*:FILE…:{_files -g '*.xml'}"))
      #expect(specifications.contains { $0.hasPrefix("*--scale=[Pixels to the point (the device's).]") })
    }
  #endif

  @Test func anUnknownShellIsAWrongCall() {
    let run = Run("completions", "fsh")
    #expect(run.status == 2 && run.output == "" && run.errors.contains("the shells are bash, zsh, fish"))
  }
}
