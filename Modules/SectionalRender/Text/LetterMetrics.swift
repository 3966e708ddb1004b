/// Where one character of a paragraph stands on its line.
package struct PlacedLetter {
  /// Its bytes in the paragraph's text.
  let offsets: Range<Int>
  /// From the line's left end.
  let extent: ClosedRange<Double>
  let isRightToLeft: Bool

  package init(offsets: Range<Int>, extent: ClosedRange<Double>, isRightToLeft: Bool) {
    self.offsets = offsets
    self.extent = extent
    self.isRightToLeft = isRightToLeft
  }
}

/// One line of a paragraph, letter by letter.
package struct LetterLine {
  /// The offset in bytes at which it begins.
  let start: Int
  let width: Double
  /// From left to right.
  let letters: [PlacedLetter]

  package init(start: Int, width: Double, letters: [PlacedLetter]) {
    self.start = start
    self.width = width
    self.letters = letters
  }
}

/// Metrics that can tell where each character stands, so that text can be selected.
package protocol LetterMetrics: ContentMetrics {
  func letters(of paragraph: Paragraph) -> [LetterLine]
}

extension MonospaceMetrics: LetterMetrics {
  package func letters(of paragraph: Paragraph) -> [LetterLine] {
    let advance = advance(of: paragraph.font)
    let lines = paragraph.monospaceLines(advance: advance)
    var end = -1
    return zip(lines, paragraph.offsets(of: lines)).map { line, offsets in
      var x = 0.0
      let letters = zip(line, offsets).compactMap { character, own -> PlacedLetter? in
        let start = x
        x += Double(character.columnCount) * advance
        return own.map { PlacedLetter(offsets: $0, extent: start...x, isRightToLeft: false) }
      }
      // An empty line lies just after the line break before it.
      let start = letters.first?.offsets.lowerBound ?? end + 1
      end = letters.last?.offsets.upperBound ?? start
      return LetterLine(start: start, width: x, letters: letters)
    }
  }
}
