import SectionalCore
import SectionalPlugins

/// An attribute or a text, checked.
struct Setting: Sendable {
  private final class Details: Sendable {
    let place: SourcePlace
    let expression: Expression?

    init(place: SourcePlace, expression: Expression?) {
      self.place = place
      self.expression = expression
    }
  }

  /// Its index among its rule's attributes.
  let slot: Int
  /// As it is written.
  let text: String
  /// For a literal that is more than text, its value. It is parsed once, however many cells are made from it.
  let parsed: (any Sendable)?
  private let details: Details?

  /// A literal that has been checked in full, so that no message will need its place.
  init(slot: Int, text: String, parsed: (any Sendable)? = nil) {
    self.parsed = parsed
    self.slot = slot
    self.text = text
    details = nil
  }

  init(slot: Int, text: String, parsed: (any Sendable)? = nil, expression: Expression?, at place: SourcePlace) {
    self.parsed = parsed
    self.slot = slot
    self.text = text
    details = Details(place: place, expression: expression)
  }

  var isPlain: Bool { details == nil }
  var place: SourcePlace? { details?.place }
  /// Nil for a literal.
  var expression: Expression? { details?.expression }
}

/// An element of a screen file, checked, with its names looked up. It never changes.
final class Node: Sendable {
  /// The variables that an element depends on, by what a change to them can do.
  struct Reads: Sendable {
    /// Anything about how it looks.
    var all: Set<Variable> = []
    /// Which items or sections it comes to.
    var presence: Set<Variable> = []
    /// Their ids.
    var identity: Set<Variable> = []
    /// What its loops search for.
    var search: Set<Variable> = []

    mutating func formUnion(_ other: Reads) {
      all.formUnion(other.all)
      presence.formUnion(other.presence)
      identity.formUnion(other.identity)
      search.formUnion(other.search)
    }

    func map(_ change: (Set<Variable>) -> Set<Variable>) -> Reads {
      Reads(all: change(all), presence: change(presence), identity: change(identity), search: change(search))
    }
  }

  /// What few elements have. A screen may hold millions of those that have none of it.
  final class Details: Sendable {
    let conditions: [Expression]
    let loop: Loop?
    let reads: Reads
    /// For a kind that nobody registered.
    let writtenName: String?

    init(conditions: [Expression], loop: Loop?, reads: Reads, writtenName: String?) {
      self.conditions = conditions
      self.loop = loop
      self.reads = reads
      self.writtenName = writtenName
    }
  }

  let rule: Rule
  let place: SourcePlace
  let settings: [Setting]
  let texts: [Setting]
  let children: [Node]
  /// Its position among its siblings, shown or not. Parts and layouts count down from -1, and so renumber no cell.
  let ordinal: Int32
  /// Whether it or something in it has an error.
  let isFaulty: Bool
  /// Whether it or something in it must be evaluated to be fully checked.
  let isDynamic: Bool
  private let details: Details?

  init(
    rule: Rule, place: SourcePlace, settings: [Setting], texts: [Setting], children: [Node], ordinal: Int32,
    isFaulty: Bool,
    isDynamic: Bool, details: Details?
  ) {
    self.rule = rule
    self.place = place
    self.settings = settings
    self.texts = texts
    self.children = children
    self.ordinal = ordinal
    self.isFaulty = isFaulty
    self.isDynamic = isDynamic
    self.details = details
  }

  /// It shows only while all of them hold.
  var conditions: [Expression] { details?.conditions ?? [] }
  var loop: Loop? { details?.loop }
  var reads: Reads { details?.reads ?? Reads() }
  var name: String { details?.writtenName ?? rule.name }

  subscript(attribute: some AttributeDeclaration) -> Setting? {
    guard let slot = rule.slot(of: attribute.erased), let index = settings.firstIndex(where: { $0.slot == slot }) else {
      return nil
    }
    return settings[index]
  }

  /// Whether all that it comes to is items of a section.
  var yieldsOnlyItems: Bool {
    switch rule.role {
    case .forEach, .choose, .branch: children.allSatisfy(\.yieldsOnlyItems)
    default: rule.category == .cell
    }
  }

  /// Whether a cell has an attribute, itself or on the root of its template.
  func writes(_ attribute: some AttributeDeclaration) -> Bool {
    guard isDynamic else { return self[attribute] != nil }
    return switch rule.role {
    case .choose, .branch: children.contains { $0.writes(attribute) }
    case .call(let template): self[attribute] != nil || template.root.writes(attribute)
    default: self[attribute] != nil
    }
  }
}
