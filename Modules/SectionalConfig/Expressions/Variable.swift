/// Something that an expression reads, and that may be different next time. Each declaration is one object.
final class Variable: Sendable, Hashable {
  enum Kind {
    /// A value of the whole screen, with its place in ``Globals``.
    case global(slot: Int, Origin)
    /// A loop's element, or the value that a control has just taken.
    case element
    /// The facts about the round of the loop that binds another variable.
    case facts(of: Variable)
    /// A template's parameter, with its slot in a call and its default.
    case parameter(slot: Int, fallback: Setting?)
    /// What stands inside the call of a template.
    case children
  }

  enum Origin { case environment, data, state }

  static let children: Variable = Variable("children", .children)

  static let controlValue: Variable = Variable("value", .element)

  let name: String
  let kind: Kind
  /// For an element, the list that it comes from, and whether its loop groups that list.
  let source: (list: Expression, isGrouped: Bool)?

  init(_ name: String, _ kind: Kind, from source: (list: Expression, isGrouped: Bool)? = nil) {
    self.source = source
    self.name = name
    self.kind = kind
  }

  /// Nil for one that is not global.
  var origin: Origin? { if case .global(_, let origin) = kind { origin } else { nil } }
  var slot: Int? { if case .global(let slot, _) = kind { slot } else { nil } }

  static func == (a: Variable, b: Variable) -> Bool { a === b }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
