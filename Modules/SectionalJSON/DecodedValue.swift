#if !JSON
  import SectionalCore

  #if canImport(FoundationEssentials)
    import FoundationEssentials
  #else
    import Foundation
  #endif

  extension JSONReader {
    /// A build without the trait has only `JSONDecoder`, which keeps no order of members and tells no place for a fault.
    func read(_ bytes: consuming [UInt8]) throws(ScreenError) -> DataValue {
      bytes.replaceLoneSurrogates()
      let decoder = JSONDecoder()
      decoder.userInfo[DecodedValue.tallyKey] = DecodedValue.Tally()
      var line = 1
      do {
        guard isLines else { return try decoder.decode(DecodedValue.self, from: Data(bytes)).value }
        var values: [DataValue] = []
        for text in bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false) {
          if text.contains(where: { $0 > 0x20 }) {
            values.append(try decoder.decode(DecodedValue.self, from: Data(text)).value)
          }
          line += 1
        }
        return .list(values)
      } catch {
        let unplaced = "this is not valid JSON; a build with the trait 'JSON', as `make` makes, says where"
        throw ScreenError(
          (error as? DecodedValue.LimitError)?.message ?? unplaced, at: SourcePlace(path: name, line: line))
      }
    }
  }

  /// Decodes data of any shape.
  private struct DecodedValue: Decodable {
    struct LimitError: Error { let message: String }

    /// One decoder uses it, on one thread.
    final class Tally: @unchecked Sendable {
      var values: Int = 0
      var depth: Int = -1
    }

    private struct Key: CodingKey {
      let stringValue: String
      var intValue: Int? { nil }

      init(stringValue: String) { self.stringValue = stringValue }
      init?(intValue: Int) { nil }
    }

    static let tallyKey: CodingUserInfoKey! = CodingUserInfoKey(rawValue: "tally")

    let value: DataValue

    init(from decoder: any Decoder) throws {
      let tally = decoder.userInfo[Self.tallyKey] as? Tally ?? Tally()
      tally.values += 1
      tally.depth += 1
      defer { tally.depth -= 1 }
      guard tally.values <= DataLimits.values else { throw LimitError(message: DataLimits.tooManyValues) }
      guard tally.depth <= DataLimits.nesting else { throw LimitError(message: DataLimits.tooDeep) }
      let single = try decoder.singleValueContainer()
      if single.decodeNil() {
        value = .null
      } else if let text = try? single.decode(String.self) {
        value = .text(text)
      } else if let number = try? single.decode(Double.self) {
        // Past 2^53 a Double has lost digits that an id needs. A Decimal keeps 38.
        let exact = (0x1p53..<1e38).contains(abs(number)) ? try? single.decode(Decimal.self) : nil
        value = DataValue(spelledNumber: exact?.description ?? number.description)
      } else if let flag = try? single.decode(Bool.self) {
        value = .bool(flag)
      } else if let object = try? decoder.container(keyedBy: Key.self) {
        let keys = object.allKeys.sorted { $0.stringValue < $1.stringValue }
        value = .object(DataObject(try keys.map { ($0.stringValue, try object.decode(Self.self, forKey: $0).value) }))
      } else {
        value = .list(try single.decode([Self].self).map(\.value))
      }
    }
  }
#endif
