import SectionalCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension DataValue {
  /// The value that something has as JSON. A date becomes ISO 8601 text, which the date formatters read.
  public init(encoding value: some Encodable) throws {
    if let own = value as? DataValue {
      self = own
      return
    }
    let encoder = JSONEncoder()
    encoder.dateEncodingStrategy = .iso8601
    try self.init(json: Array(encoder.encode(value)), named: "\(type(of: value))")
  }

  /// Decodes the value as if it were JSON.
  public func decoded<Value: Decodable>(as type: Value.Type = Value.self) throws -> Value {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    return try decoder.decode(type, from: JSONEncoder().encode(self))
  }
}
