/// One attribute of a kind, declared once. Decoding, messages, the schema and the reference all come from it.
public final class Attribute<Value: Sendable>: Sendable, AttributeDeclaration {
  /// The declaration without its type.
  public let erased: AnyAttribute
  let defaultValue: Value

  /// Declares an attribute with a default, spelled as in a screen file.
  public init(_ name: String, _ type: AttributeType<Value>, default text: String, help: String) {
    guard let value = try? type.parse(text) else {
      preconditionFailure("The default '\(text)' of the attribute '\(name)' is not a \(type.syntax.name).")
    }
    erased = AnyAttribute(name, type, defaultText: text, isRequired: false, help: help)
    defaultValue = value
  }

  /// Declares an attribute with no default. A required one may still be nil, where a binding brings in null.
  public init<Wrapped>(_ name: String, _ type: AttributeType<Wrapped>, required: Bool = false, help: String)
  where Value == Wrapped? {
    erased = AnyAttribute(name, type, defaultText: nil, isRequired: required, help: help)
    defaultValue = nil
  }

  /// The attribute's name.
  public var name: String { erased.name }
}

/// An attribute of any type, so that a kind can list its attributes.
public protocol AttributeDeclaration: Sendable {
  /// The declaration without its type.
  var erased: AnyAttribute { get }
}

/// An attribute's declaration without its type. Like ``Attribute`` it never changes, and is a class to be cheap to pass.
public final class AnyAttribute: Sendable {
  /// The attribute's name.
  public let name: String
  /// How its values are spelled.
  public let syntax: ValueSyntax
  /// The default, as a screen file would spell it.
  public let defaultText: String?
  /// Whether every element must have it.
  public let isRequired: Bool
  /// One line of help.
  public let help: String
  package let parse: @Sendable (String) throws(ValueError) -> any Sendable

  fileprivate init<Value>(
    _ name: String, _ type: AttributeType<Value>, defaultText: String?, isRequired: Bool, help: String
  ) {
    self.name = name
    self.syntax = type.syntax
    self.defaultText = defaultText
    self.isRequired = isRequired
    self.help = help
    parse = { (text: String) throws(ValueError) in try type.parse(text) }
  }
}

extension AnyAttribute: AttributeDeclaration {
  /// Itself.
  public var erased: AnyAttribute { self }
}
