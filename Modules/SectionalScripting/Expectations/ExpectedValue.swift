/// A value as a script spells it.
public struct ExpectedValue: Sendable {
  let spelling: String
  private let structure: DataValue?

  /// - Parameters:
  ///   - spelling: The text, a number in any spelling, or `true` or `false`.
  ///   - structure: What the spelling is as JSON, which null, a list or an object is compared with.
  public init(spelling: String, structure: DataValue? = nil) {
    self.spelling = spelling
    self.structure = structure
  }

  func matches(_ value: DataValue) -> Bool { value.matches(spelling) || value == structure }
}

extension Screen {
  /// Says how a state differs from what is expected, or returns nil if it does not.
  func failure(ofState path: String, toBe expected: ExpectedValue) -> String? {
    let keys = path.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    var value = DataValue.object(DataObject(navigator.state(includingIsolated: true)))
    for (index, key) in keys.enumerated() {
      guard let member = value[key] else {
        return index == 0
          ? "there is no state '\(key)'" : "the state '\(keys[..<index].joined(separator: "."))' has no '\(key)'"
      }
      value = member
    }
    guard !expected.matches(value) else { return nil }
    guard !secretStates.contains(keys[0]) else {
      return "the state '\(path)' is not as expected; it holds a secret, so it is not shown"
    }
    return "the state '\(path)' is \(value.inBrief), not '\(expected.spelling)'"
  }

  /// Says how the events that a step sent differ from what is expected, or returns nil if they do not.
  func failure(ofEvent name: String, with expected: ExpectedValue?, among sent: [(name: String, value: DataValue)])
    -> String?
  {
    let values = sent.filter { $0.name == name }.map(\.value)
    guard let last = values.last else {
      return "the step before did not send '\(name)'"
        + (sent.isEmpty ? "" : "; it sent " + sent.map { "'\($0.name)'" }.joined(separator: ", "))
    }
    guard let expected, !values.contains(where: expected.matches) else { return nil }
    guard secretStates.isEmpty else {
      return "'\(name)' came with another value; it may hold a secret, so it is not shown"
    }
    return "'\(name)' came with \(last.inBrief), not '\(expected.spelling)'"
  }
}

extension DataValue {
  /// The value for a message, as JSON but for the quotes around text that stands alone.
  var inBrief: String {
    func spell(_ value: DataValue, depth: Int) -> String {
      switch value {
      case .null: "null"
      case .text(let text): depth == 0 ? "'\(text)'" : "\"\(text)\""
      case .list(let values):
        depth > 3
          ? "…"
          : "[" + values.prefix(20).map { spell($0, depth: depth + 1) }.joined(separator: ", ")
            + (values.count > 20 ? ", …]" : "]")
      case .object(let members):
        depth > 3
          ? "…"
          : "{"
            + members.prefix(100).map { "\"\($0)\": \(spell($1, depth: depth + 1))" }.joined(
              separator: ", ") + "}"
      default: value.text ?? ""
      }
    }
    let whole = spell(self, depth: 0)
    let brief = whole.count > 200 ? whole.prefix(199) + "…" : whole
    if case .list(let values) = self, brief.contains("…") { return "\(brief) (\(values.count) elements)" }
    return brief
  }
}
