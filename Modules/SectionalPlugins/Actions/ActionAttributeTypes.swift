import SectionalCore

/// A path into the state, such as `cart.0.qty` or `item.done`. An ``ActionContext`` reads and changes what it names.
public struct StatePath: Sendable, CustomStringConvertible {
  /// What an action does with a path. It decides how the path is checked, and what a bare name means.
  public enum Use: Hashable, Sendable {
    /// The action reads or changes what is there. A loop's variable hides a state of the same name.
    case access
    /// The action replaces what is there. A bare name means the state, even in a loop whose variable has that name.
    case assignment
    /// The action removes what is there, so the path cannot be a whole state.
    case removal
    /// The action reports its progress there. A state that it names belongs to its page, and is never shared.
    case status
  }

  /// The path as it is written.
  public let description: String
}

/// A file or a URL that ``ActionContext/load(_:format:)`` can read.
public struct DataLocation: Sendable {}

extension AttributeType<StatePath> {
  /// A path into the state.
  public static let statePath: Self = .statePath(for: .access)

  /// A path into the state, for one of the other uses.
  public static func statePath(for use: StatePath.Use) -> Self {
    Self("state path", forms: "a path that starts at a <state>, or at a loop's variable over a list in one") {
      StatePath(description: $0)
    }.treated(as: .statePath(use))
  }
}

extension AttributeType<DataValue> {
  /// True, false, a number or text. An attribute that is one binding keeps that value's type, even a list or a record.
  public static let anyValue: Self = Self("value", forms: "true, false, a number, text, or one binding of any type") {
    DataValue(setting: $0)
  }.treated(as: .anyValue)
}

extension AttributeType<DataLocation> {
  /// A data file or a URL. The attribute is nil if it is empty, or if a binding in it is null.
  public static let dataLocation: Self = Self("data location", forms: "the path of a data file, or a URL") { _ in
    DataLocation()
  }.treated(as: .dataLocation)
}

extension AttributeType<String> {
  /// The name of one of the screen's `<data>` elements.
  public static let dataName: Self = Self("data name", forms: "the name of a <data>") { $0 }.treated(as: .dataName)

  /// A URL for another app to open. What bindings bring into it, after its start, is percent-encoded.
  public static let link: Self = Self("link", forms: "an http, https, mailto or tel URL") { $0 }.treated(as: .link)
  /// The name of a format of data, such as `json`.
  public static let dataFormat: Self = Self("data format", forms: "the name of a format of data") { $0 }.treated(
    as: .dataFormat)
}

extension AttributeType<Duration> {
  /// A time in seconds, from zero to a year.
  public static let seconds: Self = Self(
    "seconds", forms: "a number of seconds, from 0 to 31622400", pattern: AttributeType<Double>.number.syntax.pattern
  ) { text in
    let seconds = try AttributeType<Double>.number.parse(text)
    guard (0...31_622_400).contains(seconds) else { throw ValueError() }
    // Whole microseconds add up exactly, so three waits of 0.1 reach a response that takes 0.3.
    return .microseconds(Int((seconds * 1e6).rounded()))
  }
}
