#if Graphics
  import SectionalRender
  import SectionalTesting
  import Testing

  @testable import SectionalCairo

  @Suite struct TrackingTests {
    @Test func aLabelIsAsWideAsOnAnIPhone() {
      let label = Paragraph("Learn more.", font: TextFont(.caption1).resolved(for: .l))
      #expect(abs(Typesetter().shape(label).width / 67.5 - 1) < 0.015)
    }

    @Test func otherScriptsKeepTheirSpacing() {
      #expect("ab 日本 語 cd".trackedRanges == [0..<3, 14..<16])
      #expect("سلمى علي".trackedRanges == [])
      #expect("\u{200E}\u{2067}سلمى\u{2069} a".trackedRanges == [18..<19])
    }

    @Test(arguments: 1...30) func linesFitTheirWidthAndBreakAlikeInTheWidthOfTheLongest(seed: Int) {
      var random = SeededGenerator(seed: seed)
      let words = ["a", "of", "office", "Wolves", "1,250", "typesetting", "To", "\u{2066}by\u{2069}"]
      let font = TextFont(size: Double(random.integer(9...50))).resolved(for: .l)
      let (typesetter, fresh) = (Typesetter(), Typesetter())
      for _ in 0..<20 {
        let text = (0..<12).map { _ in words[random.integer(0...words.count - 1)] }.joined(separator: " ")
        var paragraph = Paragraph(text, font: font, width: font.size * Double(random.integer(70...300)) / 10)
        let shaped = typesetter.shape(paragraph)
        #expect(shaped.width <= paragraph.width + 0.01)
        paragraph.width = shaped.width + 0.001
        #expect(fresh.shape(paragraph).lines.map(\.line.pointee.length) == shaped.lines.map(\.line.pointee.length))
      }
    }
  }
#endif
