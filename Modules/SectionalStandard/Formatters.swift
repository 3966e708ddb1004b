import SectionalCore
import SectionalData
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
    }.takingList,
    BindingFormatter("join", help: "A list as text, with commas or with the text after the colon between.") {
      value, glue in
      guard case .list(let values) = value else { return value }
      let (parts, glue, limit) = (try values.map(text), glue ?? ", ", DataValue.greatestTextLength)
      guard parts.reduce(-glue.utf8.count, { $0 + glue.utf8.count + $1.utf8.count }) <= limit else {
        throw tooLong
      }
      return .text(parts.joined(separator: glue))
    }.takingList,
    textual("upper", help: "In capitals.") { $1.uppercased($0) },
    textual("lower", help: "In small letters.") { $1.lowercased($0) },
    textual("initial", help: "The letter of an index that it is filed under, or # if it begins with no letter.") {
      $1.initial(of: $0)
    },
    number, date,
    dated("month", help: "Likewise, as March 2026.", style: .month),
    dated("year", help: "Likewise, as 2026.", style: .year),
    dated("time", help: "Likewise, as 14:05.", style: .time),
    BindingFormatter("is", help: "Whether it equals the text after the colon.") { value, other in
      .bool(value.text == other ?? "")
    },
    compared("at-least", help: "Whether it is the number after the colon or more.") { $0 >= $1 },
    compared("below", help: "Whether it is less than the number after the colon.") { $0 < $1 },
  ]

  static let json: BindingFormatter = plain("json", help: "Any value as one line of JSON, with its keys sorted.") {
    value in
    guard let line = value.jsonLine else { throw ValueError("JSON cannot spell one of its numbers") }
    guard line.utf8.count <= DataValue.greatestTextLength else { throw tooLong }
    return .text(line)
  }

  static let base64: BindingFormatter = plain("base64", help: "Text in Base64, as HTTP's Basic scheme wants it.") {
    value in
    guard value != .null else { return value }
    guard case let text = try text(value), text.utf8.count <= DataValue.greatestTextLength / 4 * 3 else {
      throw tooLong
    }
    return .text(text.base64)
  }

  static let segment: BindingFormatter = {
    var formatter = plain("segment", help: "Text as one segment of a URL's path, with its slashes encoded too.") {
      value in
      guard value != .null else { return value }
      guard case let encoded = try text(value).encodedForURL, encoded.utf8.count <= DataValue.greatestTextLength else {
        throw tooLong
      }
      return .text(encoded)
    }
    formatter.isPercentEncoded = true
    return formatter
  }()

  private static var tooLong: ValueError {
    ValueError("the text would be longer than the limit of \(DataValue.greatestTextLength) bytes")
  }

  private var takingList: BindingFormatter {
    var formatter = self
    formatter.takesList = true
    return formatter
  }

  private static func text(_ value: DataValue) throws -> String {
    guard let text = value.text else { throw ValueError("it takes text, not a list or an object") }
    return text
  }

  static func decimal(_ value: DataValue) throws -> DecimalNumber {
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

  private static func plain(_ name: String, help: String, format: @escaping @Sendable (DataValue) throws -> DataValue)
    -> BindingFormatter
  {
    var formatter = BindingFormatter(name, help: help) { value, _ in try format(value) }
    formatter.takesArgument = false
    return formatter
  }

  private static func textual(
    _ name: String, help: String, change: @escaping @Sendable (String, any Localizer) -> String
  ) -> BindingFormatter {
    var formatter = BindingFormatter(localized: name, help: help) { value, _, localizer in
      value == .null ? value : .text(change(try text(value), localizer))
    }
    formatter.takesArgument = false
    return formatter
  }

  private static func compared(
    _ name: String, help: String, test: @escaping @Sendable (DecimalNumber, DecimalNumber) -> Bool
  ) -> BindingFormatter {
    BindingFormatter(name, help: help) { value, bound in
      guard let bound = bound.flatMap(DecimalNumber.init) else { throw ValueError("it needs a number after a colon") }
      return .bool(try value != .null && test(decimal(value), bound))
    }
  }

}
