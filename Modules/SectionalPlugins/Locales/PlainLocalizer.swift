import SectionalCore
import SectionalData

/// The English spellings of a screen with no locale. It needs no library.
package struct PlainLocalizer: Localizer {
  private static let months: [String] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
  ]
  private static let weekdays: [String] = [
    "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday",
  ]
  private static let currencySigns: [String: String] = ["USD": "$", "EUR": "€", "GBP": "£"]

  package init() {}

  package var languages: [String] { [] }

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
    func padded(_ number: Int) -> String { (number < 10 ? "0" : "") + String(number) }
    let month = Self.months[time.month - 1]
    return switch style {
    case .short: "\(time.month)/\(time.day)/\(padded(time.year % 100))"
    case .medium: "\(month.prefix(3)) \(time.day), \(time.year)"
    case .long: "\(month) \(time.day), \(time.year)"
    case .full: "\(Self.weekdays[time.weekday]), \(month) \(time.day), \(time.year)"
    case .month: "\(month) \(time.year)"
    case .year: String(time.year)
    case .time: "\(padded(time.hour)):\(padded(time.minute))"
    }
  }

  package func format(_ time: Timestamp, relativeTo now: Timestamp) throws -> String {
    throw LoadError.needsTrait("ICU", for: "relative dates")
  }

  package func sortKey(for text: String) -> [UInt8] { Array(text.folded.utf8) }

  package func inReadersZone(_ time: Timestamp) -> Timestamp { time }

  package func folded(_ text: String) -> String { text.folded }

  package func initial(of text: String) -> String {
    guard let first = text.first(where: { !$0.isWhitespace }) else { return "" }
    return first.isLetter ? String(String(first).folded.uppercased().prefix(1)) : "#"
  }

  package func pluralCategory(of number: Double, in language: String) -> String { abs(number) == 1 ? "one" : "other" }
}
