import SectionalCore

/// A type that a control's value can have, and how a screen's state holds it.
public protocol ControlValue: Equatable, Sendable {
  /// The values that it takes, as they complete "it takes …".
  static var forms: String { get }
  /// Reads a state's value, if that is of this type.
  init?(data: DataValue)
  /// The value as a state holds it.
  var data: DataValue { get }
}

// An enum with raw values need only say that it conforms.
extension ControlValue where Self: RawRepresentable, RawValue: ControlValue {
  /// Those of its raw values.
  public static var forms: String { RawValue.forms }
  /// Reads a raw value.
  public init?(data: DataValue) {
    guard let raw = RawValue(data: data) else { return nil }
    self.init(rawValue: raw)
  }
  /// The raw value.
  public var data: DataValue { rawValue.data }
}

extension Bool: ControlValue {
  /// True or false.
  public static var forms: String { "true or false" }

  /// Reads true or false, also as text or as 1 and 0.
  public init?(data: DataValue) {
    guard let value = ["true": true, "1": true, "false": false, "0": false][data.text ?? ""] else { return nil }
    self = value
  }

  /// The truth value.
  public var data: DataValue { .bool(self) }
}

extension Double: ControlValue {
  /// A number.
  public static var forms: String { "a number" }

  /// Reads a number, or text that spells one.
  public init?(data: DataValue) {
    guard let number = data.number else { return nil }
    self = number
  }

  /// The number, as a whole one if it is.
  public var data: DataValue { Int(exactly: self).map(DataValue.integer) ?? (isFinite ? .number(self) : .null) }
}

extension Int: ControlValue {
  /// A whole number.
  public static var forms: String { "a whole number" }

  /// Reads a whole number, or text that spells one.
  public init?(data: DataValue) { self.init(data.text ?? "") }

  /// The number.
  public var data: DataValue { .integer(self) }
}

extension String: ControlValue {
  /// Text.
  public static var forms: String { "text" }

  /// Reads anything but a list or an object.
  public init?(data: DataValue) {
    guard let text = data.text else { return nil }
    self = text
  }

  /// The text.
  public var data: DataValue { .text(self) }
}

extension DataValue: ControlValue {
  /// Anything that is not a list or an object.
  public static var forms: String { "text, a number, true or false" }

  /// Reads anything but a list or an object.
  public init?(data: DataValue) {
    guard data.text != nil else { return nil }
    self = data
  }

  /// The value itself.
  public var data: DataValue { self }
}

extension Optional: ControlValue where Wrapped: ControlValue {
  /// Those of the wrapped type, or null.
  public static var forms: String { Wrapped.forms + ", or null" }

  /// Reads null as nil.
  public init?(data: DataValue) {
    let wrapped = data == .null ? nil : Wrapped(data: data)
    guard data == .null || wrapped != nil else { return nil }
    self = wrapped
  }

  /// The wrapped value, or null.
  public var data: DataValue { self?.data ?? .null }
}
