import SectionalCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension DataValue {
  /// The value as one line of JSON, with its keys sorted. Nil if it holds a number that JSON cannot spell.
  package var jsonLine: String? {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return (try? encoder.encode(ExactJSON(self))).map { String(decoding: $0, as: UTF8.self) }
  }
}

/// Encodes a value with its large integers as numbers. That takes `Decimal`, which the core does not have.
private struct ExactJSON: Encodable {
  private let value: DataValue

  init(_ value: DataValue) { self.value = value }

  func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch value {
    case .largeInteger(let digits):
      if digits.utf8.count <= 39, let exact = Decimal(string: digits) {
        try container.encode(exact)
      } else {
        try container.encode(Double(digits) ?? .infinity)
      }
    case .list(let elements): try container.encode(elements.map(ExactJSON.init))
    case .object(let members):
      try container.encode(Dictionary(uniqueKeysWithValues: members.map { ($0, ExactJSON($1)) }))
    default: try container.encode(value)
    }
  }
}
