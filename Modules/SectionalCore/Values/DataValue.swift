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
  case object(DataObject)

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

  /// A number from its decimal spelling. A whole one keeps all its digits.
  package init(spelledNumber text: String) {
    if let whole = Int(text) {
      self = .integer(whole)
    } else if let near = Double(text), abs(near) < 0x1p53 {
      self = Int(exactly: near).map(DataValue.integer) ?? .number(near)
    } else if let exact = DecimalNumber(text), exact.fraction.isEmpty,
      exact.whole.count <= 38 || Double(text)?.isFinite != true
    {
      self = Int(exact.description).map(DataValue.integer) ?? .largeInteger(exact.description)
    } else {
      self = Double(text).flatMap { $0.isFinite ? .number($0) : nil } ?? .text(text)
    }
  }

  /// The value as text, unless it is a list or an object. Null is empty, and an XML element is its own text.
  public var text: String? {
    switch self {
    case .null: ""
    case .bool(let value): String(value)
    case .integer(let value): String(value)
    case .number(let value): Self.spell(value)
    case .text(let value), .largeInteger(let value): value
    case .list: nil
    case .object(let members): members.elementText
    }
  }

  private static func spell(_ number: Double) -> String {
    if abs(number) < 0x1p53, let whole = Int(exactly: number) { return String(whole) }
    let shortest = String(number)
    return shortest.utf8.contains(UInt8(ascii: "e")) || shortest.hasSuffix(".0")
      ? DecimalNumber(shortest)?.description ?? shortest : shortest
  }

  /// The value itself, or the text of an XML element that has attributes beside it.
  package var scalar: DataValue {
    if case .object(let members) = self, let text = members.elementText { .text(text) } else { self }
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
    // An XML element that occurs once is the first of its name.
    case .object(let members): members[key] ?? (key == "0" && members.isElement ? self : nil)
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
    self = .object(DataObject(members))
  }
}

extension DataValue: CustomStringConvertible {
  /// The value for `print` and logs, in about the form of JSON. To show it to a user, use ``text``.
  public var description: String {
    switch self {
    case .null: "null"
    case .text(let text): text.debugDescription
    case .list(let values): "[" + values.map(\.description).joined(separator: ", ") + "]"
    case .object(let members): "{" + members.map { "\($0.debugDescription): \($1)" }.joined(separator: ", ") + "}"
    case .bool, .integer, .largeInteger, .number: text ?? ""
    }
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
    case .object(let members): try container.encode(Dictionary(uniqueKeysWithValues: members.map { ($0, $1) }))
    }
  }
}
