import SectionalPlugins

/// The three sorts of kind.
enum Category: String, CaseIterable, Sendable {
  case cell, layout, section
}

/// What may stand inside an element.
struct Body: Sendable {
  /// A name for the schema. Bodies of one name are alike.
  var name: String
  var kinds: Set<Category> = []
  /// The rules of the elements that have their meaning only here, by name.
  var locals: [String: Int] = [:]
  var takesText: Bool = false
  var takesOneCell: Bool = false
  /// Whether `<for-each>`, `<choose>` and `<children>` may stand here.
  var takesControl: Bool = false
}

/// All that the loader knows about one element name in one context.
final class Rule: Sendable {
  enum Role: Sendable {
    // Boxed, since a role is read for every element and a kind is costly to copy.
    indirect case cell(CellKind)
    indirect case layout(LayoutKind)
    indirect case sectionKind(SectionKind)
    /// A call of the template with this index.
    case call(Int, Category)
    /// A kind that nobody registered, in a lenient load.
    case unknown
    /// An element that the one around it reads, by name.
    case part
    /// An element whose values are never bindings.
    case declaration
    case section, forEach, choose, branch, children
  }

  /// How the loader reads an attribute.
  enum Reading {
    case text, typed, file, stateName
    /// True or false, which a binding to any value that is not text can stand for.
    case flag
    /// Text, or whatever value one binding brings.
    case anyValue
    /// A path: for `if` and `unless`, for anything else that starts at a variable, or inside a loop's element.
    case condition, path, elementPath

    var isPath: Bool { self == .condition || self == .path || self == .elementPath }
  }

  let name: String
  let help: String
  let role: Role
  let attributes: [AnyAttribute]
  /// How many attributes, at the start, it shares with every other kind of its category.
  let commonCount: Int
  let readings: [Reading]
  let category: Category?
  let requiredCount: Int
  let takesBindings: Bool
  let takesText: Bool
  let takesOneCell: Bool
  /// Nil where the element passes on the body around it, as a loop does.
  let body: Body?

  init(_ name: String, help: String, role: Role, common: [AnyAttribute] = [], own: [AnyAttribute], body: Body?) {
    self.name = name
    self.help = help
    self.role = role
    self.attributes = common + own
    self.commonCount = common.count
    self.body = body
    (takesText, takesOneCell) = (body?.takesText ?? false, body?.takesOneCell ?? false)
    requiredCount = own.count(where: \.isRequired)
    takesBindings = if case .declaration = role { false } else { true }
    readings = attributes.map { attribute in
      switch (role, name, attribute.name) {
      case (_, _, "if"), (_, _, "unless"): common.isEmpty ? .text : .condition
      case (.forEach, _, "in"), (.choose, _, "on"): .path
      case (.forEach, _, "sort-by"), (.forEach, _, "group-by"): .elementPath
      case (.part, "toggle", "state"), (.part, "set", "state"): .stateName
      case _ where attribute === ControlAttributes.bind.erased: .stateName
      case (.part, "set", "value"), (.part, "send", "value"): .anyValue
      case _ where attribute.syntax.keywords == ["true", "false"]: .flag
      default: attribute.syntax.treatment == .text ? .text : attribute.syntax.treatment == .value ? .typed : .file
      }
    }
    category =
      switch role {
      case .cell, .unknown: .cell
      case .layout: .layout
      case .section, .sectionKind: .section
      case .call(_, let category): category
      default: nil
      }
  }

  /// Whether it has this very attribute, and not only one of the same name.
  func declares(_ attribute: some AttributeDeclaration) -> Bool { attributes.contains { $0 === attribute.erased } }

  var cellKind: CellKind? { if case .cell(let kind) = role { kind } else { nil } }

  func slot(of name: String) -> Int? { attributes.firstIndex { $0.name == name } }
}
