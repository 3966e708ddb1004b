import SectionalCore
import SectionalPlugins

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension BindingFormatter {
  static let standard: [BindingFormatter] = [
    BindingFormatter("default", help: "The text after the colon, if the value is missing, null or empty text.") {
      value, fallback in
      value == .null || value == .text("") ? .text(fallback ?? "") : value
    },
    BindingFormatter("count", help: "The number of elements, members or characters.") { value, _ in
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
      return first.isLetter ? String(String(first).sortKey.uppercased().prefix(1)) : "#"
    },
    BindingFormatter("number", help: "With commas between thousands; number:2 has two decimals.") { value, decimals in
      guard let places = decimals.map(Int.init) ?? 6, (0...9).contains(places) else {
        throw ValueError("it takes 0 to 9 decimals")
      }
      return value == .null ? value : .text(grouped(try number(value), places: places, trimsZeros: decimals == nil))
    },
    dated("date", help: "An ISO 8601 date or Unix time as Mar 5, 2026.") {
      "\($0.month.prefix(3)) \($0.day), \($0.year)"
    },
    dated("month", help: "Likewise, as March 2026.") { "\($0.month) \($0.year)" },
    dated("year", help: "Likewise, as 2026.") { String($0.year) },
    dated("time", help: "Likewise, as 14:05, in the date's own time zone.") { $0.time },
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

  private static func number(_ value: DataValue) throws -> Double {
    guard let number = value.number else { throw ValueError("it takes a number") }
    return number
  }

  private static func textual(_ name: String, help: String, change: @escaping @Sendable (String) -> String)
    -> BindingFormatter
  {
    BindingFormatter(name, help: help) { value, _ in value == .null ? value : .text(change(try text(value))) }
  }

  private static func dated(_ name: String, help: String, spell: @escaping @Sendable (CalendarDate) -> String)
    -> BindingFormatter
  {
    BindingFormatter(name, help: help) { value, _ in value == .null ? value : .text(spell(try CalendarDate(value))) }
  }

  private static func compared(_ name: String, help: String, test: @escaping @Sendable (Double, Double) -> Bool)
    -> BindingFormatter
  {
    BindingFormatter(name, help: help) { value, bound in
      guard let bound = bound.flatMap(Double.init) else { throw ValueError("it needs a number after a colon") }
      return .bool(try value != .null && test(number(value), bound))
    }
  }

  private static func grouped(_ number: Double, places: Int, trimsZeros: Bool) -> String {
    let unit = (0..<places).reduce(1) { unit, _ in unit * 10 }
    guard var whole = Int(exactly: abs(number).rounded(.down)) else { return String(number) }
    var rest = Int(((abs(number) - Double(whole)) * Double(unit) + 1e-6).rounded())
    if rest == unit { (whole, rest) = (whole + 1, 0) }
    let isNegative = number < 0 && (whole > 0 || rest > 0)
    var backwards: [UInt8] = []
    backwards.reserveCapacity(40)
    func moveDigit(from value: inout Int) {
      backwards.append(UInt8(ascii: "0") + UInt8(value % 10))
      value /= 10
    }
    for _ in 0..<places {
      if trimsZeros, backwards.isEmpty, rest.isMultiple(of: 10) { rest /= 10 } else { moveDigit(from: &rest) }
    }
    if !backwards.isEmpty { backwards.append(UInt8(ascii: ".")) }
    for position in 1... {
      moveDigit(from: &whole)
      guard whole > 0 else { break }
      if position.isMultiple(of: 3) { backwards.append(UInt8(ascii: ",")) }
    }
    if isNegative { backwards.append(UInt8(ascii: "-")) }
    backwards.reverse()
    return String(decoding: backwards, as: UTF8.self)
  }
}

/// A date as it is written. It is never moved to another time zone, so a screen looks the same on every machine.
private struct CalendarDate {
  private static let months: [String] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
  ]

  let year: Int
  let month: String
  let day: Int
  let time: String

  init(_ value: DataValue) throws {
    var text = value.text ?? ""
    if value != .text(text), let seconds = value.number, abs(seconds) < 1e11 {
      text = Date(timeIntervalSince1970: seconds).ISO8601Format()
    }
    let fields = text.prefix(10).split(separator: "-").map { Int($0) ?? 0 } + [1]
    guard fields.count >= 3, text.dropFirst(4).first == "-", (1...12).contains(fields[1]), (1...31).contains(fields[2])
    else {
      throw ValueError("it takes a date such as 2026-03-05 or 2026-03-05T14:05:00Z, or seconds since 1970")
    }
    (year, month, day) = (fields[0], Self.months[fields[1] - 1], fields[2])
    time = text.count >= 16 ? String(text.dropFirst(11).prefix(5)) : "00:00"
  }
}
