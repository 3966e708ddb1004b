import SectionalCore
import SectionalPlugins

/// The operators that give true or false. Longer signs come first, so that they are read first.
enum Comparison: String, CaseIterable, Sendable {
  case equal = "=="
  case unequal = "!="
  case atLeast = ">="
  case atMost = "<="
  case above = ">"
  case below = "<"
  case contains

  /// Values of different types are unequal, but dates go by their instants. Null is neither above nor below anything.
  func holds(_ first: DataValue, _ second: DataValue, by localizer: any Localizer) throws(ValueError) -> Bool {
    let (a, b) = (first.scalar, second.scalar)
    switch self {
    case .equal: return Self.areEqual(a, b, by: localizer)
    case .unequal: return !Self.areEqual(a, b, by: localizer)
    case .contains: return try Self.search(a, for: b, by: localizer)
    case .below: return try Self.order(a, b, by: localizer) == .ascending
    case .above: return try Self.order(a, b, by: localizer) == .descending
    case .atLeast: return try Self.order(a, b, by: localizer).map { $0 != .ascending } ?? false
    case .atMost: return try Self.order(a, b, by: localizer).map { $0 != .descending } ?? false
    }
  }

  /// Whether the subject of a `<choose>` is the value of a `<case>`, which is written as text.
  static func matches(_ subject: DataValue, _ offered: DataValue) -> Bool {
    offered.text.map { $0 == subject.text } ?? (offered == subject)
  }

  private static func areEqual(_ a: DataValue, _ b: DataValue, by localizer: any Localizer) -> Bool {
    switch (a, b) {
    case (.integer(let x), .number(let y)), (.number(let y), .integer(let x)): return Int(exactly: y) == x
    case (.list(let x), .list(let y)): return x.elementsEqual(y) { areEqual($0, $1, by: localizer) }
    case (.object(let x), .object(let y)):
      return x.count == y.count
        && x.allSatisfy { key, value in y[key].map { areEqual(value, $0, by: localizer) } ?? false }
    default:
      if a == b { return true }
      // A year or a month is not the same thing as its first day.
      guard let (x, y) = dates(a, b), min(x.precision, y.precision) >= .day else { return false }
      return order(x, y, by: localizer) == .same
    }
  }

  private enum Order {
    case ascending, same, descending

    init<Value: Comparable>(_ a: Value, _ b: Value) { self = a < b ? .ascending : b < a ? .descending : .same }
  }

  /// The order of `sort-by`. Nil if a value is missing.
  private static func order(_ a: DataValue, _ b: DataValue, by localizer: any Localizer) throws(ValueError) -> Order? {
    if case (.integer(let x), .integer(let y)) = (a, b) { return Order(x, y) }
    if a.isNull || b.isNull { return nil }
    if let (x, y) = dates(a, b) { return order(x, y, by: localizer) }
    guard (a.isNumber && b.isNumber) || (a.isText && b.isText) else {
      let cure = a.isText || b.isText ? "; number(…) reads a number from text, and date(…) a date" : ""
      throw ValueError(
        "two numbers or two texts can be put in order, and not \(a.kindInWords) and \(b.kindInWords)\(cure)")
    }
    func key(_ value: DataValue) -> SortKey {
      SortKey(Timestamp(unmistakable: value).map { .text($0.iso) } ?? value, by: localizer)
    }
    return key(a).precedes(key(b)).map { $0 ? .ascending : .descending } ?? .same
  }

  private static func order(_ a: Timestamp, _ b: Timestamp, by localizer: any Localizer) -> Order {
    a.offset == nil && b.offset == nil
      ? Order(a.wallClock, b.wallClock) : Order(localizer.instant(of: a), localizer.instant(of: b))
  }

  /// Both values as dates, if one can only be a date and the other can be read as one.
  private static func dates(_ a: DataValue, _ b: DataValue) -> (Timestamp, Timestamp)? {
    if let x = Timestamp(unmistakable: a) { return Timestamp(b).map { (x, $0) } }
    return Timestamp(unmistakable: b).flatMap { y in Timestamp(a).map { ($0, y) } }
  }

  private static func search(_ whole: DataValue, for part: DataValue, by localizer: any Localizer) throws(ValueError)
    -> Bool
  {
    if case .list(let elements) = whole {
      let wanted = part.identity(by: localizer)
      return elements.contains {
        areEqual($0.scalar.identity(by: localizer), wanted, by: localizer) || areEqual($0.scalar, part, by: localizer)
      }
    }
    guard let term = part.text, let text = term.isEmpty ? "" : whole.text else {
      throw ValueError("'contains' cannot look for \(part.kindInWords) in \(whole.kindInWords)")
    }
    return localizer.text(text, contains: term)
  }
}

extension DataValue {
  /// What the value is looked up by in a list or among groups: a date's seconds since 1970, or else the value itself.
  func identity(by localizer: any Localizer) -> DataValue {
    guard let instant = Timestamp(unmistakable: self).map(localizer.instant(of:)) else { return self }
    return Int(exactly: instant).map(DataValue.integer) ?? .number(instant)
  }
}
