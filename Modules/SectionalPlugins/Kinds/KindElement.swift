import SectionalCore
import SectionalRender

/// An element of a screen, checked and with its bindings filled in, as a kind's closure receives it.
public struct KindElement: Sendable {
  /// The element's name.
  public let name: String
  /// Where it is written.
  public let place: SourcePlace
  /// Its text, for a kind that takes text.
  public let text: String
  /// The content of the cells inside it.
  public let children: [any CellContent]
  /// The parts inside it, for a kind that declares parts.
  public let parts: [KindElement]
  /// Translates one of a kind's own words by the screen's string catalog, in which the word is the key.
  public package(set) var translate: @Sendable (String) -> String = { $0 }
  /// The screen's spellings, which a plugin may have replaced.
  package var localizer: (any Localizer)?
  /// For an action, whether other actions stand directly inside it.
  public package(set) var hasActions: Bool = false
  /// Its text in parts, if any of it is marked up.
  package var spans: [TextSpan]?
  /// How its text is read, unless that is plain.
  package var format: ProseFormat?
  private var values: [(name: String, value: any Sendable)]

  package init(
    name: String, place: SourcePlace, values: [(name: String, value: any Sendable)], text: String,
    children: [any CellContent], parts: [KindElement]
  ) {
    self.name = name
    self.place = place
    self.values = values
    self.text = text
    self.children = children
    self.parts = parts
  }

  /// An attribute's value, or its default.
  public subscript<Value>(attribute: Attribute<Value>) -> Value {
    guard let given = values.last(where: { $0.name == attribute.name }), let value = given.value as? Value else {
      return attribute.defaultValue
    }
    return value
  }

  /// Whether an attribute is written.
  public func has(_ attribute: some AttributeDeclaration) -> Bool {
    values.contains { $0.name == attribute.erased.name }
  }

  func removingValues(named names: [String]) -> KindElement {
    var element = self
    element.values.removeAll { names.contains($0.name) }
    return element
  }

  /// An error at this element.
  public func error(_ message: String) -> Diagnostic { Diagnostic(.error, message, at: place) }
  /// A warning at this element.
  public func warning(_ message: String) -> Diagnostic { Diagnostic(.warning, message, at: place) }

  /// An error if both of two attributes that exclude each other are written.
  public func conflict(between first: some AttributeDeclaration, and second: some AttributeDeclaration) -> [Diagnostic]
  {
    has(first) && has(second)
      ? [error("<\(name)> takes '\(first.erased.name)' or '\(second.erased.name)', not both")] : []
  }
}
