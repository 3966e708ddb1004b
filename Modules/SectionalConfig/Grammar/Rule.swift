import SectionalPlugins
import SectionalScripting

/// The three sorts of kind.
enum Category: String, CaseIterable, Sendable {
  case cell, layout, section
}

/// An element that the one around it reads, under its name in the format.
enum Part: String, Sendable {
  case screen, param, header, footer, decoration
  case whenEmpty = "when-empty"
  case itemBadge = "item-badge"
  case rowAction = "row-action"
  case menuItem = "menu-item"
  case bar
  case navigationBar = "navigation-bar"
  case sectionIndex = "section-index"
  case onTap = "on-tap"
  case onChange = "on-change"
  case onSubmit = "on-submit"
  case onNearEnd = "on-near-end"
  case onRefresh = "on-refresh"
  case onNearStart = "on-near-start"
  case onAppear = "on-appear"
  case onLink = "on-link"
  case onFocus = "on-focus"
  case onBlur = "on-blur"
  case every, tabs, tab
  case service
  /// An element inside an action that holds other actions, such as `<on-error>`.
  case handler = "#handler"

  var holdsActions: Bool {
    seesValue
      || [.handler, .rowAction, .menuItem, .onTap, .onNearEnd, .onNearStart, .onRefresh, .onAppear, .every].contains(
        self)
  }
  /// Whether its actions see a `value`: a control's, or a link's address.
  var seesValue: Bool { [.onChange, .onSubmit, .onFocus, .onBlur, .onLink].contains(self) }
  /// Whether any cell may hold it.
  var belongsToCell: Bool { self == .onTap || belongsToItem }
  /// Whether only a cell that is an item may hold it.
  var belongsToItem: Bool { self == .rowAction || self == .menuItem || self == .itemBadge }
}

/// What stands directly in a screen and declares something, under its name in the format.
enum Declaration: String, Sendable {
  case include, data, state, theme, template
}

/// What may stand inside an element.
struct Body: Sendable {
  /// A name for the schema. Bodies of one name are alike.
  var name: String
  var kinds: Set<Category> = []
  /// The rules of the elements that have their meaning only here, by name.
  var locals: [String: Int] = [:]
  var takesText: Bool = false
  var takesSpans: Bool = false
  var takesOneCell: Bool = false
  /// Whether `<for-each>`, `<choose>`, `<let>` and `<children>` may stand here.
  var takesControl: Bool = false
  var holdsActions: Bool = false
}

/// All that the loader knows about one element name in one context.
final class Rule: Sendable {
  enum Role: Sendable {
    // Boxed, since a role is read for every element and a kind is costly to copy.
    indirect case cell(CellKind)
    indirect case layout(LayoutKind)
    indirect case sectionKind(SectionKind)
    case call(Template)
    /// A kind that nobody registered, in a lenient load.
    case unknown
    case part(Part)
    /// An element that a kind declares for itself.
    case kindPart
    /// Marked-up text inside `<text>`.
    case span
    indirect case action(ActionKind)
    indirect case step(StepKind)
    /// An element whose values are never bindings.
    case declaration
    case section, forEach, choose, branch, constant, children
  }

  /// How the loader reads an attribute.
  enum Reading {
    case text, typed, file
    /// A file or a URL that an action may load.
    case dataLocation
    /// True or false, which a binding to any value that is not text can stand for.
    case flag
    /// Text, or whatever value one binding brings.
    case anyValue
    /// The path of a place in the state.
    case target
    /// `if` or `unless`.
    case condition(holds: Bool)
    /// One that is compiled with its element, such as a loop's `in`.
    case structure

    /// Whether an action is given the attribute's value, and not only a place to act on.
    var passesValue: Bool {
      switch self {
      case .target, .dataLocation, .file, .condition, .structure: false
      case .text, .typed, .flag, .anyValue: true
      }
    }
  }

  let name: String
  let help: String
  let role: Role
  let attributes: [AnyAttribute]
  /// How many attributes, at the start, it shares with every other kind of its category.
  let commonCount: Int
  /// The names of the common attributes whose place its own take.
  let overriddenNames: [String]
  let readings: [Reading]
  let category: Category?
  let requiredCount: Int
  /// The slots of attributes that do nothing without another.
  let requirements: [(slot: Int, needs: Int)]
  /// For a kind that takes `bind`, whether it is always a control.
  let isControl: Bool?
  /// Whether the compiler finds all that can be wrong with such an element, if it has no bindings.
  let isCheckedAsWritten: Bool
  /// Whether it takes a number among its siblings.
  let isCounted: Bool
  /// Whether its values go to a template's parameters, and so may turn out wrong only there.
  let passesValuesOn: Bool
  /// Nil where the element passes on the body around it, as a loop does.
  let body: Body?
  private let identities: [ObjectIdentifier]

  init(_ name: String, help: String, role: Role, common: [AnyAttribute] = [], own: [AnyAttribute], body: Body?) {
    self.name = name
    self.help = help
    self.role = role
    self.body = body
    attributes = common + own
    commonCount = common.count
    overriddenNames = own.map(\.name).filter(CommonAttributes.overridable.contains)
    requiredCount = own.count(where: \.isRequired)
    let names = attributes.map(\.name)
    let pairs: [(attribute: String, needs: String)] = if case .cell(let kind) = role { kind.requirements } else { [] }
    requirements = pairs.map { (names.lastIndex(of: $0.attribute) ?? -1, names.lastIndex(of: $0.needs) ?? -1) }
    readings = attributes.map(Format.reading(of:))
    isControl = if case .cell(let kind) = role, kind.boundType != nil { kind.isControl } else { nil }
    identities = attributes.map(ObjectIdentifier.init)
    category =
      switch role {
      case .cell, .unknown: .cell
      case .layout: .layout
      case .section, .sectionKind: .section
      case .call(let template): template.category
      default: nil
      }
    (isCheckedAsWritten, isCounted, passesValuesOn) =
      switch role {
      case .cell(let kind): (!kind.isControl, true, false)
      case .section, .sectionKind, .declaration, .step: (true, true, false)
      case .layout: (true, false, false)
      case .call(let template): (false, template.category != .layout, true)
      case .part(let part): (false, false, part == .param)
      case .kindPart, .span, .action, .constant: (false, false, false)
      case .unknown, .forEach, .choose, .branch, .children: (false, true, false)
      }
  }

  /// What stands between and inside spans: some words, and a space. Neither can be written.
  static let words: Rule = Rule("#words", help: "", role: .span, own: [], body: Body(name: "empty"))
  static let space: Rule = Rule("#space", help: "", role: .span, own: [], body: Body(name: "empty"))

  var isSpan: Bool { if case .span = role { true } else { false } }
  var takesBindings: Bool {
    switch role {
    case .declaration, .step: false
    default: true
    }
  }
  var takesText: Bool { body?.takesText ?? false }
  var takesOneCell: Bool { body?.takesOneCell ?? false }
  /// Whether a tap on it opens its `<menu-item>`s.
  var opensMenu: Bool { name == "button" && cellKind != nil }
  var cellKind: CellKind? { if case .cell(let kind) = role { kind } else { nil } }
  var part: Part? { if case .part(let part) = role { part } else { nil } }

  /// Whether it has this very attribute, and not only one of the same name.
  func declares(_ attribute: some AttributeDeclaration) -> Bool { slot(of: attribute.erased) != nil }

  func slot(of attribute: AnyAttribute) -> Int? { identities.firstIndex(of: ObjectIdentifier(attribute)) }

  func slot(of name: String) -> Int? { attributes.lastIndex { $0.name == name } }
}
