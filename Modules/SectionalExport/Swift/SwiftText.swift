/// Numbers and users' text, spelled as Swift source.
enum SwiftText {
  /// A number as a person would write it, with thirds and the like as a division.
  static func number(_ value: Double) -> String {
    if let tenThousandths = whole(value * 10_000) {
      return tenThousandths.isMultiple(of: 10_000) ? "\(tenThousandths / 10_000)" : "\(Double(tenThousandths) / 10_000)"
    }
    for divisor in 3...100 {
      if let dividend = whole(value * Double(divisor)) { return "\(dividend).0 / \(divisor).0" }
    }
    return "\(value)"
  }

  /// The integer that a number is, but for floating-point error.
  static func whole(_ value: Double) -> Int? {
    abs(value - value.rounded()) < 1e-9 ? Int(exactly: value.rounded()) : nil
  }

  /// A string literal on one line, with nothing invisible in it, so that it is also safe in a comment.
  static func literal(_ text: String) -> String {
    let escaped = text.unicodeScalars.map { scalar -> String in
      switch scalar.properties.generalCategory {
      case .control, .format, .lineSeparator, .paragraphSeparator, .privateUse, .unassigned:
        "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: scalar == "\"" || scalar == "\\" ? "\\\(scalar)" : String(scalar)
      }
    }
    return "\"\(escaped.joined())\""
  }

  /// The letters and digits of a text in upper camel case. It may be empty, or start with a digit.
  static func capitalizedWords(_ text: String) -> String {
    let words = text.unicodeScalars.prefix(60).split { scalar in
      switch scalar.properties.generalCategory {
      case .uppercaseLetter, .lowercaseLetter, .otherLetter, .decimalNumber: false
      default: true
      }
    }
    return words.map { $0.prefix(1).map(\.properties.uppercaseMapping).joined() + String(Substring($0.dropFirst())) }
      .joined()
  }

  /// Such words as the start of an identifier, after a prefix if they cannot start one.
  static func identifier(_ words: String, prefix: String) -> String {
    words.unicodeScalars.first.map { $0.properties.generalCategory != .decimalNumber } == true ? words : prefix + words
  }
}

/// Hands out names, numbering those that are taken.
struct NamePool {
  private var taken: Set<String> = []
  private var lastNumbers: [String: Int] = [:]

  mutating func take(_ wanted: String, separator: String = "") -> String {
    var (name, number) = (wanted, lastNumbers[wanted] ?? 1)
    while !taken.insert(name).inserted {
      number += 1
      name = "\(wanted)\(separator)\(number)"
    }
    lastNumbers[wanted] = number
    return name
  }
}
