import SectionalCore
import SectionalRender

/// A kind of cell. Beside its own attributes it takes those of ``CommonAttributes``.
public struct CellKind: Sendable {
  /// The values that a kind's `bind` may name.
  package struct BoundType: Sendable {
    package let forms: String
    /// Whether the control is a field, whose value the user types.
    package let isTyped: Bool
    package let accepts: @Sendable (DataValue) -> Bool
  }

  /// The element's shape.
  public private(set) var declaration: ElementDeclaration
  /// The layout of a section that names none and begins with this kind.
  public let defaultLayout: (any SectionLayout)?
  /// Makes the content. It runs only when a cell is measured or shown.
  public let makeContent: @Sendable (KindElement) -> any CellContent
  /// The elements of its own that may stand inside it.
  public private(set) var parts: [ElementDeclaration] = []
  /// Finds the faults that no single attribute shows.
  public var review: (@Sendable (KindElement) -> [Diagnostic])?
  /// If set, only an element that has this attribute is reviewed. A review builds all of an element's children.
  public var reviewedAttribute: (any AttributeDeclaration & Sendable)?

  /// Whether the elements of `SpanMarkup` may stand in its text.
  package var takesSpans: Bool = false
  /// Attributes that do nothing without another.
  package var requirements: [(attribute: String, needs: String)] = []
  package private(set) var boundType: BoundType?
  /// Whether it is a control itself, and does not only hold one at times, as a row does.
  package var isControl: Bool = false

  /// Declares a kind of cell.
  public init(
    _ name: String, help: String, attributes: [any AttributeDeclaration] = [],
    contents: ElementDeclaration.Contents = .nothing,
    defaultLayout: (any SectionLayout)? = nil, content: @escaping @Sendable (KindElement) -> any CellContent
  ) {
    declaration = ElementDeclaration(name, help: help, attributes: attributes, contents: contents)
    self.defaultLayout = defaultLayout
    makeContent = content
  }

  /// Declares a kind of control. It also takes `bind`, `disabled`, `<on-change>` and `<on-submit>`, which the loader applies.
  ///
  /// - Parameters:
  ///   - name: The element's name.
  ///   - help: One line of help.
  ///   - attributes: Its own attributes.
  ///   - parts: The elements that may stand inside it, such as a picker's options.
  ///   - make: Makes the control, with the value that it has while nothing is bound.
  public init<Kind: Control>(
    control name: String, help: String, attributes: [any AttributeDeclaration] = [], parts: [ElementDeclaration] = [],
    make: @escaping @Sendable (KindElement) -> Kind
  ) {
    self = CellKind(name, help: help, attributes: attributes) { make($0) }.binding(Kind.Value.self)
    self.parts = parts
    isControl = true
  }

  /// The kind with `bind`, `disabled` and `<on-change>`, for the control that its content holds.
  public func binding<Value: ControlValue>(_ type: Value.Type) -> CellKind {
    var kind = self
    kind.declaration.attributes += [ControlAttributes.bind.erased, ControlAttributes.disabled.erased]
    kind.boundType = BoundType(forms: Value.forms, isTyped: type == String.self) { Value(data: $0) != nil }
    return kind
  }
}

/// The attributes that the loader applies to any kind that lists them.
public enum ControlAttributes {
  /// `disabled`, which dims the content and keeps it from taking input.
  public static let disabled: Attribute<Bool> = Attribute(
    "disabled", .flag, default: "false", help: "Whether it is dimmed, and takes no input.")
  package static let fieldType: Attribute<TextInput.Purpose> = Attribute(
    "type", .keyword, default: "text",
    help: "What is typed. A number field holds a number or null, in the user's locale.")
  package static let bind: Attribute<String?> = Attribute(
    "bind", .text, help: "The path of the state that it shows and changes. Without it, it keeps its own value.")
}
