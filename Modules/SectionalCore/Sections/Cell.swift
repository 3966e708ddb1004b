/// A type that says which cell shows a model: a ``Cell`` class, or a description that a drawn cell displays.
public protocol CellType: SendableMetatype {
  /// What is shown.
  associatedtype Model: Sendable

  /// How to make and configure the cell for a model.
  @MainActor static func recipe(for model: Model) -> CellRecipe
}

/// A reusable view of one element. This is all that the collection knows of any toolkit.
@MainActor
public protocol Cell: AnyObject, CellType {
  /// What is shown.
  associatedtype Model

  /// Makes a blank cell.
  init()
  /// Shows a model.
  func configure(with model: Model, in context: CellContext)
  /// The cell's own size. It is asked only about a self-sizing axis.
  func size(fitting proposal: SizeProposal) -> CellSize
  /// Takes a frame in content coordinates, and the state of its item. Called whenever either changes.
  func place(at frame: Rect, state: CellState)
  /// Forgets everything about the last model, before the cell waits for another.
  func prepareForReuse()
  /// The position that the model gives the cell's switch, if it has one.
  var modelSwitchValue: Bool? { get }
}

extension Cell {
  /// By default a cell has no size of its own, and the layout's estimate stands.
  public func size(fitting proposal: SizeProposal) -> CellSize { CellSize() }
  /// By default a cell does not care where it is.
  public func place(at frame: Rect, state: CellState) {}
  /// By default configuring is enough to replace the last model.
  public func prepareForReuse() {}
  /// By default a cell has no switch.
  public var modelSwitchValue: Bool? { nil }

  /// Makes cells of this class, and configures them with the model.
  public static func recipe(for model: Model) -> CellRecipe {
    CellRecipe(Self.self) { cell, context in cell.configure(with: model, in: context) }
  }
}

/// How to make a cell and configure it for one element. Cells are reused among recipes of the same class.
@MainActor
public struct CellRecipe {
  package let type: any Cell.Type
  package let configure: (any Cell, CellContext) -> Void

  /// Creates a recipe from a cell class and a closure, like a cell registration of UIKit's.
  public init<C: Cell>(_ type: C.Type, configure: @escaping @MainActor (C, CellContext) -> Void) {
    self.type = type
    self.configure = { cell, context in
      if let cell = cell as? C { configure(cell, context) }
    }
  }
}

/// What a cell is told when it is configured.
public struct CellContext {
  /// The device and settings.
  public package(set) var environment: LayoutEnvironment
  /// What the cell is for.
  public package(set) var role: ElementRole
  /// The look of the list that it stands in, if any.
  public package(set) var listAppearance: ListAppearance?
  /// The item's state at this moment.
  public package(set) var state: CellState
  /// Whatever the collection's host offers to its cells, such as fonts.
  public package(set) var host: AnyObject?

  package init(
    environment: LayoutEnvironment, role: ElementRole, listAppearance: ListAppearance?, state: CellState,
    host: AnyObject?
  ) {
    self.environment = environment
    self.role = role
    self.listAppearance = listAppearance
    self.state = state
    self.host = host
  }
}

/// What the collection keeps about an item, by id, and lends to whichever cell shows it.
public struct CellState: Hashable, Sendable {
  /// Whether the item is selected.
  public var isSelected: Bool = false
  /// Whether it has the keyboard focus.
  public var isFocused: Bool = false
  /// The position that the user put its switch in, if they have.
  public var switchValue: Bool?
  /// Its depth in an outline.
  public var outlineLevel: Int = 0
  /// Whether its children show, if it has any.
  public var isExpanded: Bool?
  /// Whether it is first in its section.
  public var isFirst: Bool = false
  /// Whether it is last in its section.
  public var isLast: Bool = false
  /// The most that it could have taken, where the layout let it choose its own width.
  public var offeredWidth: Double?

  /// Creates the state of an item that nothing has happened to.
  public init() {}
}

/// The content of a header, footer, decoration, placeholder or badge.
public struct Supplement: Sendable, Equatable {
  package let recipe: @MainActor () -> CellRecipe
  private let model: any Sendable
  private let cellType: ObjectIdentifier

  /// Shows a model in a cell. It is configured again when the model changes, or on every update if that cannot be told.
  public init<C: CellType>(_ cell: C.Type, _ model: C.Model) {
    self.init(model: model, cellType: ObjectIdentifier(cell)) { C.recipe(for: model) }
  }

  /// Shows a model in a cell that a closure configures.
  public init<Model: Sendable>(_ model: Model, recipe: @escaping @MainActor (Model) -> CellRecipe) {
    self.init(model: model, cellType: ObjectIdentifier(Model.self)) { recipe(model) }
  }

  private init(model: any Sendable, cellType: ObjectIdentifier, recipe: @escaping @MainActor () -> CellRecipe) {
    self.model = model
    self.cellType = cellType
    self.recipe = recipe
  }

  /// Whether both show equal models in the same type of cell.
  public static func == (a: Supplement, b: Supplement) -> Bool {
    a.cellType == b.cellType && areEqual(a.model, b.model)
  }
}

/// Compares values of unknown types. Those that are not `Equatable` are never equal.
package func areEqual(_ a: Any, _ b: Any) -> Bool {
  func compare<Value: Equatable>(_ a: Value) -> Bool { a == b as? Value }
  return (a as? any Equatable).map { compare($0) } ?? false
}
