/// A value of a screen's data or state: anything that JSON can hold.
public enum DataValue: Hashable, Sendable {
  case null
  case bool(Bool)
  case integer(Int)
  /// A whole number that `Int` cannot hold, as its digits.
  case largeInteger(String)
  case number(Double)
  case text(String)
  case list([DataValue])
  case object([String: DataValue])

  /// Bytes in a text that a screen shows.
  package static var greatestTextLength: Int { 100_000 }

  /// False for null, false, zero, empty text and an empty list.
  public var isTrue: Bool {
    switch self {
    case .null: false
    case .bool(let value): value
    case .integer(let value): value != 0
    case .number(let value): value != 0
    case .text(let value): !value.isEmpty
    case .list(let values): !values.isEmpty
    case .object, .largeInteger: true
    }
  }

  /// The value as text, unless it is a list or an object. Null is empty.
  public var text: String? {
    switch self {
    case .null: ""
    case .bool(let value): String(value)
    case .integer(let value): String(value)
    case .number(let value): Self.spell(value)
    case .text(let value), .largeInteger(let value): value
    case .list, .object: nil
    }
  }

  private static func spell(_ number: Double) -> String {
    if abs(number) < 0x1p53, let whole = Int(exactly: number) { return String(whole) }
    let shortest = String(number)
    return shortest.utf8.contains(UInt8(ascii: "e")) || shortest.hasSuffix(".0")
      ? DecimalNumber(shortest)?.description ?? shortest : shortest
  }

  /// The value as a number with all its digits, if it is one or spells one.
  package var decimal: DecimalNumber? { text.flatMap(DecimalNumber.init) }

  /// The value as a number, if it is one or spells one.
  public var number: Double? {
    switch self {
    case .integer(let value): Double(value)
    case .number(let value): value
    case .text(let value), .largeInteger(let value): Double(value).flatMap { $0.isFinite ? $0 : nil }
    default: nil
    }
  }

  /// The member of an object, or the element of a list at a position.
  public subscript(key: String) -> DataValue? {
    switch self {
    case .object(let members): members[key]
    case .list(let values): Int(key).flatMap { values.indices.contains($0) ? values[$0] : nil }
    default: nil
    }
  }
}

extension DataValue: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
  ExpressibleByStringInterpolation, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  /// Creates a truth value.
  public init(booleanLiteral value: Bool) { self = .bool(value) }
  /// Creates a whole number.
  public init(integerLiteral value: Int) { self = .integer(value) }
  /// Creates a number.
  public init(floatLiteral value: Double) { self = .number(value) }
  /// Creates text.
  public init(stringLiteral value: String) { self = .text(value) }
  /// Creates a list.
  public init(arrayLiteral values: DataValue...) { self = .list(values) }
  /// Creates an object.
  public init(dictionaryLiteral members: (String, DataValue)...) {
    self = .object(Dictionary(members) { _, last in last })
  }
}

extension DataValue: Encodable {
  /// Encodes the value as the JSON that it stands for. An integer that `UInt64` cannot hold either goes as text.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch self {
    case .null: try container.encodeNil()
    case .bool(let value): try container.encode(value)
    case .integer(let value): try container.encode(value)
    case .largeInteger(let digits):
      if let value = UInt64(digits) { try container.encode(value) } else { try container.encode(digits) }
    case .number(let value): try container.encode(value)
    case .text(let value): try container.encode(value)
    case .list(let values): try container.encode(values)
    case .object(let members): try container.encode(members)
    }
  }
}
