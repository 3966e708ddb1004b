import SectionalCore

extension DataValue {
  /// What text in a screen file stands for: true, false, a number in its usual spelling, or else itself.
  package init(literal text: String) {
    if let flag = Bool(text) {
      self = .bool(flag)
    } else if let whole = Int(text), String(whole) == text {
      self = .integer(whole)
    } else if let number = Double(text), let exact = DecimalNumber(text), exact.description == text {
      self =
        exact.fraction.isEmpty
        ? .largeInteger(text) : DataValue.number(number).text == text ? .number(number) : .text(text)
    } else {
      self = .text(text)
    }
  }

  /// A number, whole if it can be. Nil if it is too large for any.
  package init?(exactly number: DecimalNumber) {
    guard let near = Double(number.description), near.isFinite else { return nil }
    self =
      number.fraction.isEmpty
      ? Int(number.description).map(DataValue.integer) ?? .largeInteger(number.description) : .number(near)
  }

  /// Reads a literal where only the meaning counts, so that spaces and capitals do not turn false into text, which is true.
  package init(setting text: String) {
    let typed = DataValue(literal: text.trimmed.lowercased())
    self = if case .text = typed { .text(text) } else { typed }
  }
}
