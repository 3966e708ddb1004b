import SectionalCore
import SectionalData

/// The English spellings of a screen with no locale. It needs no library.
package struct PlainLocalizer: Localizer {
  private static let currencySigns: [String: String] = ["USD": "$", "EUR": "€", "GBP": "£"]

  package init() {}

  package var language: String? { nil }

  package func language(closestTo wanted: String, among offered: [String]) -> String? {
    offered.first { $0 == wanted } ?? offered.first { $0.primaryLanguage == wanted.primaryLanguage }
  }

  package func digits(ofTyped text: String) -> String? { DecimalNumber(text.trimmed)?.description }

  package func format(digits: String, as style: NumberStyle) throws -> String {
    func spell(_ digits: String, places: Int?) throws -> String {
      guard let number = DecimalNumber(digits) else { throw ValueError("it takes a number") }
      return number.rounded(toPlaces: places ?? 6).spelled(leastPlaces: places ?? 0, groupsThousands: true)
    }
    switch style {
    case .decimal(let places): return try spell(digits, places: places)
    case .percent(let places): return try spell(digits + "e2", places: places) + "%"
    case .compact: throw LoadError.needsTrait("ICU", for: "compact numbers")
    case .currency(let code):
      guard let sign = Self.currencySigns[code] else {
        throw LoadError.needsTrait("ICU", for: "currency but USD, EUR and GBP")
      }
      let amount = try spell(digits, places: 2)
      return amount.hasPrefix("-") ? "-" + sign + amount.dropFirst() : sign + amount
    }
  }

  package func format(_ time: Timestamp, as style: DateStyle) -> String {
    let date = time.day
    let month = CalendarDay.monthNames[date.month - 1]
    return switch style {
    case .short: "\(date.month)/\(date.day)/\((abs(date.year) % 100).padded(to: 2))"
    case .medium: "\(month.prefix(3)) \(date.day), \(date.year)"
    case .long: "\(month) \(date.day), \(date.year)"
    case .full: "\(CalendarDay.weekdayNames[date.weekday]), \(month) \(date.day), \(date.year)"
    case .month: "\(month) \(date.year)"
    case .year: String(date.year)
    case .time: "\(time.hour.padded(to: 2)):\(time.minute.padded(to: 2))"
    }
  }

  package func format(_ time: Timestamp, relativeTo now: Timestamp) throws -> String {
    throw LoadError.needsTrait("ICU", for: "relative dates")
  }

  package func sortKey(for text: String) -> [UInt8] { Array(text.folded.utf8) }

  package func inReadersZone(_ time: Timestamp) -> Timestamp { time }

  package func folded(_ text: String) -> String { text.folded }

  /// The label that all ideographs share in an index, where the locale has no order for them.
  package static var otherInitial: String { "…" }

  package func initial(of text: String) -> String {
    guard let first = text.withoutLeadingBlanks.first else { return "" }
    guard first.isLetter else { return "#" }
    if first.unicodeScalars.contains(where: \.properties.isIdeographic) { return Self.otherInitial }
    return String(String(first).folded.uppercased().prefix(1))
  }

  package func uppercased(_ text: String) -> String { text.uppercased() }

  package func lowercased(_ text: String) -> String { text.lowercased() }

  package func pluralCategory(ofDigits digits: String, in language: String) -> String {
    digits == "1" || digits == "-1" ? "one" : "other"
  }
}

extension String {
  /// The language of a tag, without its script and region.
  package var primaryLanguage: Substring { prefix { $0 != "-" && $0 != "_" } }
}
