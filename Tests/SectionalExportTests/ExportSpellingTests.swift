import Testing

@testable import SectionalExport

struct ExportSpellingTests {
  @Test(
    arguments: [
      (16, "16"), (-0.0, "0"), (-7.5, "-7.5"), (0.1 + 0.2, "0.3"), (2 / 3, "2.0 / 3.0"), (1e9, "1000000000"),
      (0.123456789, "0.123456789"),
    ] as [(Double, String)])
  func spellsNumbers(value: Double, text: String) { #expect(SwiftText.number(value) == text) }

  @Test(arguments: [
    ("café", #""café""#), (#"a"\(b)"#, #""a\"\\(b)""#), ("a\nb\u{202E}", #""a\u{A}b\u{202E}""#),
    ("\"\u{301}", "\"\\\"\u{301}\""),
  ])
  func keepsTextInsideItsLiteral(text: String, literal: String) { #expect(SwiftText.literal(text) == literal) }

  @Test(arguments: [("top-picks", "TopPicks"), ("éte 2", "Éte2"), ("2 up", "The2Up"), ("*/", "The")])
  func makesIdentifiers(text: String, identifier: String) {
    #expect(SwiftText.identifier(SwiftText.capitalizedWords(text), prefix: "The") == identifier)
  }

  @Test func neverHandsOutANameTwice() {
    var pool = NamePool()
    #expect(["item", "item2", "item", "item"].map { pool.take($0) } == ["item", "item2", "item3", "item4"])
  }

  @Test func declaresALengthOnceAndOnlyIfItIsWritten() throws {
    let code = CodeBlock(depth: 0)
    let width = code.named("width", Length { "bounds" } - 32)
    #expect(code.lines.isEmpty)
    #expect(try [(width * 0.5 - 8).text(), (width * 0.3).text()] == ["width / 2 - 8", "width * 0.3"])
    #expect(code.lines == ["let width = bounds - 32"])
  }
}
