/// The content of a header, footer, decoration, placeholder or badge.
public struct Supplement: Sendable, Equatable {
  package let recipe: @MainActor () -> CellRecipe
  package let model: any Sendable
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
