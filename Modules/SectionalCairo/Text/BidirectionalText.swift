#if Graphics
  import CPangoCairo
  import SectionalCore
  import SectionalRender

  /// Puts in the marks of Unicode's bidirectional algorithm that keep bound values and phone numbers in their order.
  enum BidirectionalText {
    private static let leftToRightIsolate: String = "\u{2066}"
    private static let rightToLeftIsolate: String = "\u{2067}"
    private static let isolateEnd: String = "\u{2069}"

    /// The mark that gives a direction to the paragraph that it begins.
    static func mark(isRightToLeft: Bool) -> String { isRightToLeft ? "\u{200F}" : "\u{200E}" }

    static func marked(_ paragraph: Paragraph) -> String {
      let isScreenRightToLeft = paragraph.direction == .rightToLeft
      guard isScreenRightToLeft || paragraph.text.unicodeScalars.contains(where: \.mayRunRightToLeft) else {
        return paragraph.text
      }
      return lines(of: paragraph).map { pieces in
        guard pieces.contains(where: \.isIsolated) else {
          return isolatingPhoneNumbers(in: pieces.map(\.text).joined())
        }
        // Pango takes a paragraph's direction from its first letter, even one inside an isolate.
        let own = pieces.lazy.filter { !$0.isIsolated }.compactMap { isRightToLeft($0.text) }.first
        let line = pieces.map { $0.isIsolated ? isolate($0.text) : isolatingPhoneNumbers(in: $0.text) }.joined()
        // A mark takes letter spacing, so it is added only where it changes the direction.
        let (wanted, taken) = (own ?? isScreenRightToLeft, isRightToLeft(line) ?? isScreenRightToLeft)
        return wanted == taken ? line : mark(isRightToLeft: wanted) + line
      }
      .joined(separator: "\n")
    }

    /// The marks that open the isolates which are still open at the end of some text.
    static func openIsolates(in text: some StringProtocol) -> String {
      var open = String.UnicodeScalarView()
      for scalar in text.unicodeScalars {
        switch scalar.value {
        case 0x2066...0x2068: open.append(scalar)
        case 0x2069: _ = open.popLast()
        case 0x0A: open.removeAll()
        default: break
        }
      }
      return String(open)
    }

    /// The text by lines, since no isolate reaches past the end of one.
    private static func lines(of paragraph: Paragraph) -> [[(text: String, isIsolated: Bool)]] {
      let bytes = Array(paragraph.text.utf8)
      var lines: [[(text: String, isIsolated: Bool)]] = [[]]
      var position = 0
      func take(upTo end: Int, isIsolated: Bool) {
        let end = end.clamped(to: position...bytes.count)
        for (index, part) in bytes[position..<end].split(separator: 0x0A, omittingEmptySubsequences: false).enumerated()
        {
          if index > 0 { lines.append([]) }
          if !part.isEmpty { lines[lines.count - 1].append((String(decoding: part, as: UTF8.self), isIsolated)) }
        }
        position = end
      }
      for range in paragraph.isolates {
        take(upTo: range.lowerBound, isIsolated: false)
        take(upTo: range.upperBound, isIsolated: true)
      }
      take(upTo: bytes.count, isIsolated: false)
      return lines
    }

    /// A value's own isolates are balanced first, so that it can neither end its isolate early nor leave one open.
    private static func isolate(_ value: String) -> String {
      var balanced = String.UnicodeScalarView()
      var depth = 0
      for scalar in value.unicodeScalars where scalar.value != 0x2069 || depth > 0 {
        depth += scalar.value == 0x2069 ? -1 : (0x2066...0x2068).contains(scalar.value) ? 1 : 0
        balanced.append(scalar)
      }
      return (isRightToLeft(value) == true ? rightToLeftIsolate : leftToRightIsolate)
        + isolatingPhoneNumbers(in: String(balanced)) + String(repeating: isolateEnd, count: depth + 1)
    }

    /// Among right-to-left text, groups of digits would otherwise stand last group first.
    private static func isolatingPhoneNumbers(in text: String) -> String {
      func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }
      func begins(_ scalar: Unicode.Scalar) -> Bool { isDigit(scalar) || scalar == "+" || scalar == "(" }
      var rest = text.unicodeScalars[...]
      var result = ""
      while let start = rest.firstIndex(where: begins) {
        let run = rest[start...].prefix { begins($0) || ") -.\u{A0}\u{2011}".unicodeScalars.contains($0) }
        guard let last = run.lastIndex(where: isDigit) else {
          result += String(rest[..<run.endIndex])
          rest = rest[run.endIndex...]
          continue
        }
        let (number, digits) = (run[...last], run.count(where: isDigit))
        // Two years in a row have eight digits, so a short number needs a telling start, or no words around it.
        let isAlone = rest.startIndex == text.startIndex && !text.contains(where: \.isLetter)
        let isPhoneNumber = digits >= 9 || (digits >= 7 && (isAlone || number.first == "+" || number.first == "0"))
        result +=
          String(rest[..<start]) + (isPhoneNumber ? leftToRightIsolate + String(number) + isolateEnd : String(number))
        rest = rest[number.endIndex...]
      }
      return result + String(rest)
    }

    /// By its first letter, or nil if it has none.
    private static func isRightToLeft(_ text: String) -> Bool? {
      let direction = sectional_first_direction(text)
      return direction == PANGO_DIRECTION_NEUTRAL ? nil : direction == PANGO_DIRECTION_RTL
    }
  }
#endif
