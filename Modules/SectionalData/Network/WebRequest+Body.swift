#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension WebRequest {
  /// What a request carries.
  public struct Body: Hashable, Sendable {
    package static let formType: String = "application/x-www-form-urlencoded"

    /// The bytes.
    public var bytes: [UInt8]
    /// The `Content-Type`, unless a header gives another.
    public var contentType: String

    /// Creates a body of any type.
    public init(_ bytes: [UInt8], contentType: String) {
      self.bytes = bytes
      self.contentType = contentType
    }

    /// A value as JSON.
    public static func json(_ value: some Encodable) throws -> Body {
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
      return Body(Array(try encoder.encode(value)), contentType: "application/json")
    }

    /// Fields as an HTML form sends them. A name may be repeated.
    public static func form(_ fields: [(name: String, value: String)]) -> Body {
      let pairs = fields.map { "\($0.name.encodedForForm)=\($0.value.encodedForForm)" }
      return Body(Array(pairs.joined(separator: "&").utf8), contentType: formType)
    }
  }
}
