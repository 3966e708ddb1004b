import SectionalCore
import SectionalPlugins

extension BindingFormatter {
  static let standard: [BindingFormatter] = [
    fallback,
    plain("count", help: "The number of elements, members or characters.") { value in
      switch value {
      case .list(let values): .integer(values.count)
      case .object(let members): .integer(members.count)
      default: .integer(value.text?.count ?? 0)
      }
    },
    BindingFormatter("join", help: "A list as text, with commas or with the text after the colon between.") {
      value, glue in
      guard case .list(let values) = value else { return value }
      let (parts, glue, limit) = (try values.map(text), glue ?? ", ", DataValue.greatestTextLength)
      guard parts.reduce(-glue.utf8.count, { $0 + glue.utf8.count + $1.utf8.count }) <= limit else {
        throw ValueError("the text would be longer than the limit of \(limit) bytes")
      }
      return .text(parts.joined(separator: glue))
    },
    textual("upper", help: "In capitals.") { $0.uppercased() },
    textual("lower", help: "In small letters.") { $0.lowercased() },
    textual("initial", help: "The first letter as a capital with no accent, or # if it is no letter.") { text in
      guard let first = text.first(where: { !$0.isWhitespace }) else { return "" }
      return first.isLetter ? String(String(first).folded.uppercased().prefix(1)) : "#"
    },
    number,
    dated("date", help: "A date, or a time since 1970, as Mar 5, 2026.") {
      "\(monthNames[$0.month - 1].prefix(3)) \($0.day), \($0.year)"
    },
    dated("month", help: "Likewise, as March 2026.") { "\(monthNames[$0.month - 1]) \($0.year)" },
    dated("year", help: "Likewise, as 2026.") { String($0.year) },
    dated("time", help: "Likewise, as 14:05, in the date's own time zone.", sortsByInstant: false) {
      [$0.hour, $0.minute].map { ($0 < 10 ? "0" : "") + String($0) }.joined(separator: ":")
    },
    BindingFormatter("is", help: "Whether it equals the text after the colon.") { value, other in
      .bool(value.text == other ?? "")
    },
    compared("at-least", help: "Whether it is the number after the colon or more.") { $0 >= $1 },
    compared("below", help: "Whether it is less than the number after the colon.") { $0 < $1 },
  ]

  private static func text(_ value: DataValue) throws -> String {
    guard let text = value.text else { throw ValueError("it takes text, not a list or an object") }
    return text
  }

  private static func decimal(_ value: DataValue) throws -> DecimalNumber {
    guard let number = value.decimal else { throw ValueError("it takes a number") }
    return number
  }

  private static let fallback: BindingFormatter = {
    var formatter = BindingFormatter(
      "default", help: "The text after the colon, if the value is missing, null or empty text."
    ) {
      value, fallback in value == .null || value == .text("") ? DataValue(setting: fallback ?? "") : value
    }
    formatter.suppliesDefault = true
    return formatter
  }()

  private static let number: BindingFormatter = {
    var formatter = BindingFormatter("number", help: "With commas between thousands; number:2 has two decimals.") {
      value, decimals in
      guard let places = decimals.map(Int.init) ?? 6, (0...9).contains(places) else {
        throw ValueError("it takes 0 to 9 decimals")
      }
      guard value != .null else { return value }
      let rounded = try decimal(value).rounded(toPlaces: places)
      return .text(rounded.spelled(leastPlaces: decimals == nil ? 0 : places, groupsThousands: true))
    }
    formatter.sortValue = { value in
      guard case .text = value else { return value }
      let exact = DataValue(literal: try decimal(value).description)
      return if case .text = exact { value.number.map(DataValue.number) ?? .null } else { exact }
    }
    return formatter
  }()

  private static func plain(_ name: String, help: String, format: @escaping @Sendable (DataValue) throws -> DataValue)
    -> BindingFormatter
  {
    var formatter = BindingFormatter(name, help: help) { value, _ in try format(value) }
    formatter.takesArgument = false
    return formatter
  }

  private static func textual(_ name: String, help: String, change: @escaping @Sendable (String) -> String)
    -> BindingFormatter
  {
    plain(name, help: help) { $0 == .null ? $0 : .text(change(try text($0))) }
  }

  private static func compared(
    _ name: String, help: String, test: @escaping @Sendable (DecimalNumber, DecimalNumber) -> Bool
  ) -> BindingFormatter {
    BindingFormatter(name, help: help) { value, bound in
      guard let bound = bound.flatMap(DecimalNumber.init) else { throw ValueError("it needs a number after a colon") }
      return .bool(try value != .null && test(decimal(value), bound))
    }
  }

  private static let monthNames: [String] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
  ]

  private static func dated(
    _ name: String, help: String, sortsByInstant: Bool = true, spell: @escaping @Sendable (Timestamp) -> String
  ) -> BindingFormatter {
    var formatter = plain(name, help: help) { try timestamp($0).map { .text(spell($0)) } ?? .null }
    if sortsByInstant { formatter.sortValue = { try timestamp($0).map { .number($0.instant) } ?? .null } }
    return formatter
  }

  /// Nil for a date that is left empty.
  private static func timestamp(_ value: DataValue) throws -> Timestamp? {
    guard value.text?.trimmed != "" else { return nil }
    guard let timestamp = Timestamp(value) else {
      throw ValueError("it takes \(Timestamp.forms), and a day that exists")
    }
    return timestamp
  }
}
