import SectionalCore
import SectionalRender

/// The shape of an element: its name, its attributes and what may stand inside it.
public struct ElementDeclaration: Sendable {
  /// What an element holds, beside its parts.
  public enum Contents: Sendable {
    /// Nothing.
    case nothing
    /// Text.
    case text
    /// At most one cell.
    case oneCell
    /// Any number of cells.
    case cells
  }

  /// The element's name.
  public let name: String
  /// One line of help.
  public let help: String
  /// Its own attributes.
  public internal(set) var attributes: [AnyAttribute]
  /// What it holds.
  public let contents: Contents
  /// The names of the parts that may stand inside it.
  public let partNames: [String]

  /// Declares an element.
  public init(
    _ name: String, help: String, attributes: [any AttributeDeclaration] = [], contents: Contents = .nothing,
    parts: [String] = []
  ) {
    self.name = name
    self.help = help
    self.attributes = attributes.map(\.erased)
    self.contents = contents
    self.partNames = parts
  }
}

/// A kind of layout.
public struct LayoutKind: Sendable {
  /// The element's shape.
  public let declaration: ElementDeclaration
  /// Every element that may stand inside it, at any depth.
  public let parts: [ElementDeclaration]
  /// Makes the layout.
  public let makeLayout: @Sendable (KindElement) -> any SectionLayout
  /// Finds the faults that no single attribute shows. If it finds an error, no layout is made.
  public var review: @Sendable (KindElement) -> [Diagnostic] = { _ in [] }
  /// Finds the layout's badges by name, each with the content that it shows unless an item supplies its own.
  public var badges: @Sendable (KindElement) -> [String: (any CellContent)?] = { _ in [:] }

  /// Declares a kind of layout.
  ///
  /// - Parameters:
  ///   - name: The element's name.
  ///   - help: One line of help.
  ///   - attributes: Its attributes.
  ///   - children: The names of the parts that may stand directly inside it.
  ///   - parts: Every element that may stand inside it, at any depth.
  ///   - layout: Makes the layout.
  public init(
    _ name: String, help: String, attributes: [any AttributeDeclaration] = [], children: [String] = [],
    parts: [ElementDeclaration] = [], layout: @escaping @Sendable (KindElement) -> any SectionLayout
  ) {
    declaration = ElementDeclaration(name, help: help, attributes: attributes, parts: children)
    self.parts = parts
    makeLayout = layout
  }
}

/// A ready-made section: a layout, a header and cells under one name. Cells written inside it follow its own.
public struct SectionKind: Sendable {
  /// The element's shape.
  public let declaration: ElementDeclaration
  /// Makes the section's layout, header, footer and own cells.
  public let makeSection: @Sendable (KindElement) -> SectionBlueprint

  /// Declares a kind of section.
  public init(
    _ name: String, help: String, attributes: [any AttributeDeclaration] = [],
    section: @escaping @Sendable (KindElement) -> SectionBlueprint
  ) {
    declaration = ElementDeclaration(name, help: help, attributes: attributes, contents: .cells)
    makeSection = section
  }
}

/// What a ``SectionKind`` makes.
public struct SectionBlueprint: Sendable {
  /// The layout.
  public var layout: any SectionLayout
  /// The header, unless the screen writes its own.
  public var header: (any CellContent)?
  /// The footer, unless the screen writes its own.
  public var footer: (any CellContent)?
  /// The section's own cells.
  public var cells: [(id: String, content: any CellContent)]

  /// Creates a blueprint.
  public init(
    layout: any SectionLayout, header: (any CellContent)? = nil, footer: (any CellContent)? = nil,
    cells: [(id: String, content: any CellContent)] = []
  ) {
    self.layout = layout
    self.header = header
    self.footer = footer
    self.cells = cells
  }
}

/// A step that a binding's value goes through, named after a bar: `{price|number:2}`.
public struct BindingFormatter: Sendable {
  /// The name after the bar.
  public let name: String
  /// One line of help.
  public let help: String
  /// Turns a value, and the text after the colon if there is any, into another. Throws a ``ValueError`` if it cannot.
  public let format: @Sendable (DataValue, _ argument: String?, any Localizer) throws -> DataValue
  /// The words that may follow the colon, if it takes only some. A screen that gives it another is warned.
  public var keywords: [String]?
  /// Whether, with nothing after a colon, it gets the present time there, in seconds since 1970.
  public var defaultsToNow: Bool = false

  /// Whether it reads the text after a colon. If not, a screen that gives it one is warned.
  public var takesArgument: Bool = true
  /// Whether it gives a value in place of null, so that a key before it may be missing.
  public var suppliesDefault: Bool = false
  /// What `sort-by` goes by in place of the formatted text, such as the number that the text spells.
  public var sortValue: (@Sendable (DataValue, any Localizer) throws -> DataValue)?
  /// Whether it works on lists. An XML child that occurs once, or not at all, then comes as a list too.
  public var takesList: Bool = false
  /// Whether what it gives is percent-encoded already, so that a URL takes it as it is.
  package var isPercentEncoded: Bool = false

  /// Declares a formatter.
  public init(
    _ name: String, help: String, format: @escaping @Sendable (DataValue, _ argument: String?) throws -> DataValue
  ) {
    self.init(localized: name, help: help) { value, argument, _ in try format(value, argument) }
  }

  /// Declares a formatter that follows the reader's locale and time zone.
  public init(
    localized name: String, help: String,
    format: @escaping @Sendable (DataValue, _ argument: String?, any Localizer) throws -> DataValue
  ) {
    self.name = name
    self.help = help
    self.format = format
  }
}

/// A function that expressions can call: `{round(total / 3)}`. It must give the same result for the same values.
public struct BindingFunction: Sendable {
  /// The name before the parenthesis.
  public let name: String
  /// One line of help.
  public let help: String
  /// How many arguments it takes. A call with another number is an error when the screen loads.
  public let argumentCounts: ClosedRange<Int>
  /// Gives its result. Throws a ``ValueError`` if it cannot.
  public let call: @Sendable ([DataValue]) throws -> DataValue
  /// Takes the place of ``call`` where the first argument reads what the user types into a field.
  package var callOnTypedText: (@Sendable ([DataValue], any Localizer) throws -> DataValue)?

  /// Takes the place of ``call`` on a screen, for a function that follows the reader's locale or time zone.
  package private(set) var localizedCall: (@Sendable ([DataValue], any Localizer) throws -> DataValue)?
  /// How many visits to a list's elements a failed call counts as, so that slow failures in a long list end soon.
  package var failureCost: Int = 0

  /// Declares a function that follows the reader's locale and time zone. Its ``call`` has neither.
  public init(
    localized name: String, help: String, argumentCounts: ClosedRange<Int> = 1...1,
    call: @escaping @Sendable ([DataValue], any Localizer) throws -> DataValue
  ) {
    self.init(name, help: help, argumentCounts: argumentCounts) { try call($0, PlainLocalizer()) }
    localizedCall = call
  }

  /// Declares a function.
  public init(
    _ name: String, help: String, argumentCounts: ClosedRange<Int> = 1...1,
    call: @escaping @Sendable ([DataValue]) throws -> DataValue
  ) {
    self.name = name
    self.help = help
    self.argumentCounts = argumentCounts
    self.call = call
  }
}
