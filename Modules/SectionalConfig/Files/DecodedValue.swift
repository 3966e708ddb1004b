import SectionalCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Decodes data of any shape.
struct DecodedValue: Decodable {
  let value: DataValue

  init(from decoder: any Decoder) throws { value = try Place(depth: 0).value(from: decoder) }
}

private struct Key: CodingKey {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }
}

/// One place in data that repeats, such as the title in each record of a list.
///
/// A decoder can only be asked whether a value has some type, and each no is slow. So a place remembers what it held.
private final class Place {
  private enum Shape: CaseIterable { case text, object, list, number, bool }
  private struct Malformed: Error {}

  /// The most members that get places of their own. Past that, names are likely ids, whose values are alike.
  private static var greatestMemberCount: Int { 256 }

  private let depth: Int
  @exclusivity(unchecked) private var shape: Shape = .text
  @exclusivity(unchecked) private var mayBeNull: Bool = false
  @exclusivity(unchecked) private var members: [String: Place] = [:]
  private lazy var elements: Place = Place(depth: depth + 1)

  init(depth: Int) { self.depth = depth }

  func value(from decoder: any Decoder) throws -> DataValue {
    let single = try decoder.singleValueContainer()
    if single.decodeNil() {
      mayBeNull = true
      return .null
    }
    guard depth <= Limits.dataNesting else { throw Malformed() }
    if let value = try value(as: shape, from: decoder, single) { return value }
    for other in Shape.allCases where other != shape {
      guard let value = try value(as: other, from: decoder, single) else { continue }
      shape = other
      return value
    }
    throw Malformed()
  }

  private func value(as shape: Shape, from decoder: any Decoder, _ single: any SingleValueDecodingContainer) throws
    -> DataValue?
  {
    switch shape {
    case .text: (try? single.decode(String.self)).map(DataValue.text)
    case .bool: (try? single.decode(Bool.self)).map(DataValue.bool)
    case .number: (try? single.decode(Double.self)).map { Self.number($0, exactly: try? single.decode(Decimal.self)) }
    case .object: try (try? decoder.container(keyedBy: Key.self)).map(object)
    case .list: try (try? decoder.unkeyedContainer()).map(list)
    }
  }

  /// Asks the object itself for what was here last time, since making a decoder for a member costs more than reading it.
  private func value(for key: Key, in object: KeyedDecodingContainer<Key>) throws -> DataValue {
    if mayBeNull, try object.decodeNil(forKey: key) { return .null }
    let expected: DataValue? =
      switch shape {
      case .text: (try? object.decode(String.self, forKey: key)).map(DataValue.text)
      case .bool: (try? object.decode(Bool.self, forKey: key)).map(DataValue.bool)
      case .number:
        (try? object.decode(Double.self, forKey: key)).map {
          Self.number($0, exactly: try? object.decode(Decimal.self, forKey: key))
        }
      case .object, .list: nil
      }
    if let expected, depth <= Limits.dataNesting { return expected }
    return try value(from: object.superDecoder(forKey: key))
  }

  private static func number(_ number: Double, exactly decimal: @autoclosure () -> Decimal?) -> DataValue {
    guard abs(number) >= 0x1p53 else { return Int(exactly: number).map(DataValue.integer) ?? .number(number) }
    // Past 2^53 a Double has lost digits that an id needs. A Decimal keeps 38.
    guard abs(number) < 1e38, let exact = decimal().flatMap({ DecimalNumber($0.description) }), exact.fraction.isEmpty
    else { return .number(number) }
    return Int(exact.description).map(DataValue.integer) ?? .largeInteger(exact.description)
  }

  private func object(_ container: KeyedDecodingContainer<Key>) throws -> DataValue {
    let keys = container.allKeys
    var values = [String: DataValue](minimumCapacity: keys.count)
    for key in keys { values[key.stringValue] = try place(of: key.stringValue).value(for: key, in: container) }
    return .object(values)
  }

  private func place(of name: String) -> Place {
    if let known = members[name] { return known }
    guard members.count < Self.greatestMemberCount else { return elements }
    let place = Place(depth: depth + 1)
    members[name] = place
    return place
  }

  private func list(_ container: any UnkeyedDecodingContainer) throws -> DataValue {
    var (container, values, place) = (container, [DataValue](), elements)
    values.reserveCapacity(container.count ?? 0)
    while !container.isAtEnd { values.append(try place.value(from: container.superDecoder())) }
    return .list(values)
  }
}
