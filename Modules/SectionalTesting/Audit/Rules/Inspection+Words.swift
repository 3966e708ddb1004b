import SectionalScripting

// The rules about words: broken-word and untranslated.
extension Inspection {
  /// The margins and padding that any cell may be expected to keep.
  private static var usualInsets: Double { 64 }

  func brokenWord(in text: DrawnText) -> RuleViolation? {
    let paragraph = text.run.paragraph
    // At these sizes a long word breaks in a standard row too, so only text that has been squeezed counts.
    if screen.environment.textSize.isAccessibilitySize, text.run.frame.width > screen.environment.size.width * 0.55 {
      return nil
    }
    guard text.frame.height > paragraph.font.height(ofLines: 1) + Self.slack,
      let lines = (metrics as? any LineMetrics)?.lines(of: paragraph)
    else { return nil }
    for (line, next) in zip(lines, lines.dropFirst()) {
      guard [line.last, next.first].allSatisfy({ $0?.isWordCharacter == true || $0 == "," || $0 == "." }) else {
        continue
      }
      let head = String(line.reversed().prefix { !$0.isWhitespace }.reversed())
      let word = head + next.prefix { !$0.isWhitespace && $0 != "…" }
      // Two words that merely met at the end of a line are not in the text as one.
      guard let whole = paragraph.text.split(whereSeparator: \.isWhitespace).first(where: { $0.contains(word) }),
        whole.isOrdinaryWord
      else { continue }
      // No layout can help a word that is wider than the screen.
      // A no-break space ties it to its neighbour, as in a price.
      let tied = paragraph.text.split { $0.isWhitespace && $0 != "\u{A0}" && $0 != "\u{202F}" }.first {
        $0.contains(whole)
      }
      let width = metrics.size(of: Paragraph(String(tied ?? whole), font: paragraph.font)).width
      guard width <= screen.environment.size.width - Self.usualInsets else { continue }
      let message =
        "\"\(whole)\" is broken after \"\(head)\": it needs \(width.rough) points, and has \(text.run.frame.width.rough)"
      return RuleViolation(rule: .brokenWord, message: message, frame: text.frame, boxes: text.boxes)
    }
    return nil
  }

  /// Each string of the screen's that its catalog lacks in the reader's language, marked where it shows.
  func untranslatedStrings() -> [PlacedFault] {
    guard screen.environment.locale != nil, let source = screen.file else { return [] }
    return (source.unknownStrings + source.untranslatedStrings(in: screen.environment)).map { problem in
      let frames = elements.lazy.flatMap { element in
        element.boxes.lazy.filter { box in
          box.origin.map { $0.place.line == problem.place?.line && $0.place.path == problem.place?.path }
            == true
        }.map { $0.frame.offsetBy(dx: element.frame.x, dy: element.frame.y) }
      }
      return PlacedFault(fault: Fault(.untranslated, problem), frame: frames.first ?? .zero)
    }
  }
}

extension Character {
  /// Scripts from Thai on break lines without spaces, but for the later blocks of Latin and Greek.
  fileprivate var isWordCharacter: Bool {
    (isLetter || isNumber) && unicodeScalars.allSatisfy { $0.value < 0xE00 || (0x1E00...0x1FFF).contains($0.value) }
  }
}

extension Substring {
  /// Whether it is a word or a number, and not an address, a path or a code, which may break anywhere.
  fileprivate var isOrdinaryWord: Bool {
    let core = drop { !$0.isWordCharacter }.reversed().drop { !$0.isWordCharacter }
    return core.allSatisfy { ($0.isLetter && $0.isWordCharacter) || "'’-".contains($0) }
      || (core.count <= 15 && core.allSatisfy { $0.isNumber || ".,:".contains($0) })
  }
}
