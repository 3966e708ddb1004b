import SectionalCore

/// Notes the optional keys that no record has. One that nearly matches a key which records do have is likely misspelt.
struct MissingKeyTracker {
  private struct Record {
    let place: SourcePlace
    var isFound: Bool = false
    var misses: Int = 0
    var message: String?
  }

  private var records: [ObjectIdentifier: Record] = [:]

  mutating func note(_ key: String, of expression: Expression, in holder: DataValue, isFound: Bool) {
    // An XML name with a prefix is another element than the one without, and not a misspelling of it.
    if !isFound, case .object(let members) = holder, members.isElement, let colon = key.firstIndex(of: ":"),
      members[String(key[colon...].dropFirst())] != nil
    {
      return
    }
    let id = ObjectIdentifier(expression)
    var record = records[id] ?? Record(place: expression.place)
    guard !record.isFound, isFound || (record.message == nil && record.misses < 50) else { return }
    record.isFound = isFound
    record.misses += 1
    record.message =
      isFound ? nil : holder.suggestedKey(for: key).map { "the data never has the key '\(key)' here\($0)" }
    records[id] = record
  }

  var warnings: [Diagnostic] {
    records.values.compactMap { record in record.message.map { Diagnostic(.warning, $0, at: record.place) } }
      .sorted { $0.message < $1.message }
  }
}
