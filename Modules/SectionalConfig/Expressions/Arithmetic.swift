import SectionalCore
import SectionalPlugins

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The operators on numbers. Whole numbers are exact, and fractions come out as they would on paper.
enum Arithmetic: String, Sendable {
  case add = "+"
  case subtract = "-"
  case multiply = "*"
  case divide = "/"
  case remainder = "%"

  /// Null goes through, as in SQL. `+` also joins two texts, or two lists.
  func apply(_ a: DataValue, _ b: DataValue) throws(ValueError) -> DataValue {
    switch (a, b) {
    case (.integer(let x), .integer(let y)):
      if let result = apply(x, y) { return result }
      return try applyExactly(a, b)
    case (.text(let x), .text(let y)) where self == .add:
      guard x.utf8.count + y.utf8.count <= Limits.textLength else { throw .textTooLong }
      return .text(x + y)
    case (.list(let x), .list(let y)) where self == .add:
      guard x.count + y.count <= Limits.dataValues else { throw .tooManyValues }
      return .list(x + y)
    case _ where a.isNumber && b.isNumber:
      guard a.isWhole, b.isWhole else { return try apply(a.number ?? .nan, b.number ?? .nan) }
      return try applyExactly(a, b)
    case _ where a.isNull || b.isNull: return .null
    default:
      if self == .add || self == .subtract, let x = a.asSeconds, let y = b.asSeconds { return try apply(x, y) }
      if Timestamp(unmistakable: a) ?? Timestamp(unmistakable: b) != nil {
        throw ValueError("a date counts as seconds only in + and -, and only if it has a time and a zone")
      }
      let cure = a.isText || b.isText ? "; number(…) reads a number from text, and {a}{b} joins any two values" : ""
      throw ValueError("'\(rawValue)' takes numbers, not \(a.kindInWords) and \(b.kindInWords)\(cure)")
    }
  }

  /// Nil if the result is no `Int`.
  private func apply(_ x: Int, _ y: Int) -> DataValue? {
    if y == 0, self == .divide || self == .remainder { return .null }
    let (result, overflows) =
      switch self {
      case .add: x.addingReportingOverflow(y)
      case .subtract: x.subtractingReportingOverflow(y)
      case .multiply: x.multipliedReportingOverflow(by: y)
      case .divide: x.dividedReportingOverflow(by: y)
      case .remainder: (x.remainderReportingOverflow(dividingBy: y).partialValue, false)
      }
    guard !overflows else { return nil }
    return self == .divide && x % y != 0 ? .number(Double(x) / Double(y)) : .integer(result)
  }

  private func applyExactly(_ a: DataValue, _ b: DataValue) throws(ValueError) -> DataValue {
    let limit = Decimal(sign: .plus, exponent: 38, significand: 1)
    guard let x = a.text.flatMap({ Decimal(string: $0) }), let y = b.text.flatMap({ Decimal(string: $0) }),
      max(x.magnitude, y.magnitude) < limit
    else { throw .tooLarge }
    if y.isZero, self == .divide || self == .remainder { return .null }
    let result: Decimal
    switch self {
    case .add: result = x + y
    case .subtract: result = x - y
    case .multiply: result = x * y
    case .divide: result = x / y
    case .remainder: result = x - y * (Decimal(string: String((x / y).description.prefix { $0 != "." })) ?? .nan)
    }
    guard result.magnitude < limit, let value = DecimalNumber(result.description).flatMap(DataValue.init(exactly:))
    else { throw .tooLarge }
    return value
  }

  private func apply(_ x: Double, _ y: Double) throws(ValueError) -> DataValue {
    if y == 0, self == .divide || self == .remainder { return .null }
    switch self {
    case .add: return try Self.roundingOffError(x + y, scale: max(abs(x), abs(y)))
    case .subtract: return try Self.roundingOffError(x - y, scale: max(abs(x), abs(y)))
    case .multiply: return try Self.roundingOffError(x * y)
    case .divide: return try Self.roundingOffError(x / y)
    case .remainder:
      let times = try Self.roundingOffError(x / y).number ?? 0
      return try Self.roundingOffError(x - y * times.rounded(.towardZero), scale: abs(x))
    }
  }

  private static let powersOfTen: [Double] = Array(sequence(first: 1.0) { $0 * 10 }.prefix(23))

  /// Takes binary rounding out of a result: one that all but equals a decimal of 15 digits is that decimal.
  ///
  /// - Parameter scale: The size of what went in, where that decides the error.
  static func roundingOffError(_ result: Double, scale: Double = 0) throws(ValueError) -> DataValue {
    guard result.isFinite else { throw .tooLarge }
    var number = result
    let size = max(scale, abs(result))
    if let power = powersOfTen.prefix(while: { size * $0 < 1e15 }).last,
      case let decimal = (result * power).rounded() / power, abs(decimal - result) <= 2 * size.ulp
    {
      number = decimal
    }
    return abs(number) < 0x1p53 && number == number.rounded() ? .integer(Int(number)) : .number(number)
  }
}

extension DataValue {
  /// A number, or the seconds since 1970 of a date that names an instant.
  fileprivate var asSeconds: DataValue? {
    isNumber ? self : Timestamp(unmistakable: self).flatMap { $0.offset == nil ? nil : .number($0.instant) }
  }
}

extension ValueError {
  fileprivate static var tooLarge: ValueError {
    ValueError("the result is too large; a whole number has at most 38 digits")
  }
  static var textTooLong: ValueError { ValueError("the text is longer than the limit of \(Limits.textLength) bytes") }
  static var tooManyValues: ValueError {
    ValueError("it would hold more values than the limit of \(Limits.dataValues)")
  }
}
