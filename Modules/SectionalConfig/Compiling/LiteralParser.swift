import SectionalCore
import SectionalPlugins

/// Parses text as its attribute's type. It remembers the values, since rows repeat theirs.
struct LiteralParser {
  private static var maxCachedCount: Int { 1024 }

  private var values: [ObjectIdentifier: [String: any Sendable]] = [:]

  /// - Throws: An error whose advice is the whole complaint.
  mutating func value(of text: String, as attribute: AnyAttribute) throws(ValueError) -> any Sendable {
    let key = ObjectIdentifier(attribute)
    if let known = values[key]?[text] { return known }
    do {
      let value = try attribute.parse(text)
      if values[key]?.count ?? 0 < Self.maxCachedCount { values[key, default: [:]][text] = value }
      return value
    } catch { throw ValueError("\(text.quoted) is not a valid '\(attribute.name)': \(error.advice ?? "")") }
  }
}
