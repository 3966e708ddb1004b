import SectionalCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension DataValue {
  /// Reads a JSON file.
  public init(contentsOfJSONFile path: String) throws(ScreenError) {
    self = try DataValue(json: InputFile(path).readAll(), path: path)
  }

  init(json bytes: [UInt8], path: String) throws(ScreenError) {
    guard !Self.hasTooManyValues(bytes) else {
      throw ScreenError("the data has more values than the limit of \(Limits.dataValues)", at: SourcePlace(path: path))
    }
    let decoder = JSONDecoder()
    decoder.userInfo[DecodedValue.memoryKey] = DecodedValue.Memory()
    do {
      self = try decoder.decode(DecodedValue.self, from: Data(bytes)).value
    } catch {
      var locator = JSONFaultLocator(bytes)
      throw locator.explain(path: path)
    }
  }

  /// Counts what can begin a value, since decoding takes many times the file's size in memory.
  private static func hasTooManyValues(_ bytes: [UInt8]) -> Bool {
    guard bytes.count > Limits.dataValues else { return false }
    var (count, isInText, isEscaped) = (0, false, false)
    for byte in bytes {
      if !isEscaped, byte == UInt8(ascii: "\"") { isInText.toggle() }
      isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
      if !isInText, byte == UInt8(ascii: ",") || byte == UInt8(ascii: "[") || byte == UInt8(ascii: "{") { count += 1 }
    }
    return count > Limits.dataValues
  }
}

/// Decodes JSON of any shape.
private struct DecodedValue: Decodable {
  private enum Shape: CaseIterable { case text, object, list, number, bool }

  /// A decoder can only be asked whether a value has some type, and each no is slow. So the type that a key had last
  /// time is tried first.
  final class Memory: @unchecked Sendable {
    fileprivate var shapes: [String: Int] = [:]
  }

  private struct Malformed: Error {}

  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }
    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  static var memoryKey: CodingUserInfoKey { CodingUserInfoKey(rawValue: "memory").unsafelyUnwrapped }

  let value: DataValue

  init(from decoder: any Decoder) throws {
    value = try Self.decode(
      decoder, under: "", depth: 0, memory: decoder.userInfo[Self.memoryKey] as? Memory ?? Memory())
  }

  private static func decode(_ decoder: any Decoder, under key: String, depth: Int, memory: Memory) throws -> DataValue
  {
    let single = try decoder.singleValueContainer()
    if single.decodeNil() { return .null }
    guard depth <= Limits.dataNesting else { throw Malformed() }
    let (shapes, first) = (Shape.allCases, memory.shapes[key] ?? 0)
    for attempt in shapes.indices {
      let index = (first + attempt) % shapes.count
      guard let value = try decode(shapes[index], decoder, single, under: key, depth: depth + 1, memory: memory) else {
        continue
      }
      if attempt > 0 { memory.shapes[key] = index }
      return value
    }
    throw Malformed()
  }

  private static func decode(
    _ shape: Shape, _ decoder: any Decoder, _ single: any SingleValueDecodingContainer, under key: String, depth: Int,
    memory: Memory
  ) throws -> DataValue? {
    switch shape {
    case .text:
      return (try? single.decode(String.self)).map(DataValue.text)
    case .bool:
      return (try? single.decode(Bool.self)).map(DataValue.bool)
    case .number:
      guard let number = try? single.decode(Double.self) else { return nil }
      // Past 2^53 a Double has lost digits that an id needs.
      let whole = abs(number) < 0x1p53 ? Int(exactly: number) : try? single.decode(Int.self)
      return whole.map(DataValue.integer) ?? .number(number)
    case .object:
      guard let container = try? decoder.container(keyedBy: Key.self) else { return nil }
      let keys = container.allKeys
      var members = [String: DataValue](minimumCapacity: keys.count)
      for key in keys {
        members[key.stringValue] = try decode(
          container.superDecoder(forKey: key), under: key.stringValue, depth: depth, memory: memory)
      }
      return .object(members)
    case .list:
      guard var container = try? decoder.unkeyedContainer() else { return nil }
      var (values, elementKey) = ([DataValue](), key + "[]")
      while !container.isAtEnd {
        values.append(try decode(container.superDecoder(), under: elementKey, depth: depth, memory: memory))
      }
      return .list(values)
    }
  }
}
