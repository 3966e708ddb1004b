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

  /// Values of different types are unequal. Null is neither above nor below anything.
  func holds(_ first: DataValue, _ second: DataValue, by localizer: any Localizer) throws(ValueError) -> Bool {
    let (a, b) = (first.scalar, second.scalar)
    switch self {
    case .equal: return Self.areEqual(a, b)
    case .unequal: return !Self.areEqual(a, b)
    case .contains: return try Self.search(a, for: b, by: localizer)
    case _ where a.isNull || b.isNull: return false
    case _ where !(a.isNumber && b.isNumber) && !(a.isText && b.isText):
      let cure = a.isText || b.isText ? "; number(…) reads a number from text" : ""
      throw ValueError(
        "two numbers or two texts can be put in order, and not \(a.kindInWords) and \(b.kindInWords)\(cure)")
    case .below: return Self.isLess(a, b, by: localizer)
    case .above: return Self.isLess(b, a, by: localizer)
    case .atLeast: return !Self.isLess(a, b, by: localizer)
    case .atMost: return !Self.isLess(b, a, by: localizer)
    }
  }

  /// Whether the subject of a `<choose>` is the value of a `<case>`, which is written as text.
  static func matches(_ subject: DataValue, _ offered: DataValue) -> Bool {
    offered.text.map { $0 == subject.text } ?? (offered == subject)
  }

  private static func areEqual(_ a: DataValue, _ b: DataValue) -> Bool {
    switch (a, b) {
    case (.integer(let x), .number(let y)), (.number(let y), .integer(let x)): Int(exactly: y) == x
    case (.list(let x), .list(let y)): x.elementsEqual(y, by: areEqual)
    case (.object(let x), .object(let y)):
      x.count == y.count && x.allSatisfy { key, value in y[key].map { areEqual(value, $0) } ?? false }
    default: a == b
    }
  }

  /// Texts stand in the order of `sort-by`.
  private static func isLess(_ a: DataValue, _ b: DataValue, by localizer: any Localizer) -> Bool {
    if case (.integer(let x), .integer(let y)) = (a, b) { return x < y }
    if a.isText, a.isTrue, b.isTrue, let x = SortKey(date: a), let y = SortKey(date: b) { return x.precedes(y) == true }
    return SortKey(a, by: localizer).precedes(SortKey(b, by: localizer)) == true
  }

  private static func search(_ whole: DataValue, for part: DataValue, by localizer: any Localizer) throws(ValueError)
    -> Bool
  {
    if case .list(let elements) = whole { return elements.contains { areEqual($0.scalar, part) } }
    guard let term = part.text, let text = term.isEmpty ? "" : whole.text else {
      throw ValueError("'contains' cannot look for \(part.kindInWords) in \(whole.kindInWords)")
    }
    return localizer.text(text, contains: term)
  }
}
