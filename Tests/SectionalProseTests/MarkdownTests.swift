#if Markdown
  import Sectional
  import SectionalTesting
  import Testing

  @testable import SectionalProse
  @testable import SectionalRender

  @Suite struct MarkdownTests {
    @Test(arguments: [
      ("# A\n\nb *c*\nd", ["h1 A", "b c d"]), ("- [ ] open, not [x]\n- [x] done", ["☐ open, not [x]", "☑ done"]),
      ("a|b\n-|-\n1|2", ["[a|b|1|2]"]), ("```\nx\n", ["`x`"]), ("<script>a</script>\n\nb", ["b"]),
      ("Use <style> here.\n\nMore", ["Use <style> here.", "More"]), ("[a]\n\nb\n\n[a]: /x\n", ["a", "b"]),
      ("1. a\n1. b\n1. c\n1. d\n", ["1. a", "2. b", "3. c", "4. d"]),
    ])
    func itIsGitHubs(markdown: String, blocks: [String]) { #expect(sketch(markdown, in: .markdown) == blocks) }

    @Test(arguments: [
      String(repeating: ">", count: 33), String(repeating: "- ", count: 50_000) + "x",
      String(repeating: "|a", count: 3000) + "\n" + String(repeating: "|-", count: 3000)
        + String(repeating: "\nx", count: 30_000),
    ])
    func whatIsPastALimitIsRefused(markdown: String) {
      #expect(ProseDocument(markdown, format: .markdown).refusal?.reason.contains("limit") == true)
    }

    private static let lines: [String] = [
      "", "", "", "words *and", "more* words", "# Title", "===", "---", "- item", "  - inner", "    deep", "* other",
      "7. seven",
      "1) one", "   under", "> quote", "> - in quote", "```", "```swift", " ~~~", "  ```", "a|b", "-|-", "- [x] task",
      "-", "\ttab",
      "[ref]", "x[0]: y", "[link](/a): z", "a<br>b", "<b>", "</b>", "<!--", "-->", "[ref]: /url", "cr\r", "é",
    ]

    @Test(arguments: 0..<300) func aStreamReadsAsTheWholeDoes(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      // Tags and definitions turn the shortcut off, so most texts go without them.
      let choices = Self.lines.prefix(seed.isMultiple(of: 4) ? .max : 30)
      let text = (0..<16).compactMap { _ in choices.randomElement(using: &random) }.joined(separator: "\n")
        .unicodeScalars
      var (document, count): (ProseDocument?, Int) = (nil, 0)
      while count < text.count {
        count += random.integer(1...9)
        let part = String(String.UnicodeScalarView(text.prefix(count)))
        document = ProseDocument(part, format: .markdown, continuing: document)
        let whole = try MarkdownReader(base: nil).blocks(ofWhole: part)
        try #require(
          document?.blocks == whole,
          "\(part.debugDescription): \(document?.blocks.map(\.sketch) ?? []), not \(whole.map(\.sketch))")
      }
    }

    @Test(arguments: [
      ("A List<Object> of <Select> rows", ["A List<Object> of <Select> rows"]),
      ("\u{FEFF}[a]: x\n\nb\n\n[a]\n\n", ["b", "a"]),
      (String(repeating: "1 ", count: 1100) + "2", [String(repeating: "1 ", count: 1100) + "2"]),
    ])
    func noWordsAreLost(markdown: String, blocks: [String]) { #expect(sketch(markdown, in: .markdown) == blocks) }

    @Test(arguments: [("[a] ", 500), ("[a] ", 20_000), ("www._", 2001), ("![", 2001)])
    func whatWouldGrowTooFastIsRefused(part: String, count: Int) {
      let text = "[a]: " + String(repeating: "a", count: 20_000) + "\n\n" + String(repeating: part, count: count)
      #expect(ProseDocument(text, format: .markdown).refusal?.reason.contains("limit") == true)
    }

    @Test(arguments: [("", "Some words.\n\n"), ("```\n", "code[0]: x\n"), ("", "1. item\n")])
    func onlyTheEndIsReadAgain(start: String, part: String) throws {
      let text = start + String(repeating: part, count: 200)
      let reading = try MarkdownReader(base: nil).read(text, from: ProseFormat.Checkpoint())
      #expect(text.utf8.count - reading.next.offset <= 2 * part.utf8.count)
    }
  }
#endif
