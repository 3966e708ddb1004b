/// What is visible at a point of the source, and what may stand there.
///
/// The rows of a long screen share their contexts, and with them all that was looked up.
final class CheckingContext {
  let variables: [String]
  /// How many of the variables, at the start, belong to the screen and not to a loop or a template.
  let globalCount: Int
  let template: String?
  /// The nearest element that is not a loop or a choice, and what may stand in it.
  private(set) var parent: String = ""
  private(set) var body: Body = Body(name: "empty")
  /// Whether the parent is an item of a section, or may become one as the root of a template.
  private(set) var parentIsItem: Bool = false
  /// Whether the element right around it is a `<choose>`, or a file's `<screen>`.
  private(set) var isInChoice: Bool = false
  private(set) var isTopLevel: Bool = false

  // Both tables forget on collision.
  private static var tableSize: Int { 16 }
  @exclusivity(unchecked) private var rules: [(name: Int32, rule: Int)] = Array(
    repeating: (Markup.none, 0), count: tableSize)
  @exclusivity(unchecked) private var inners: [CheckingContext?] = Array(repeating: nil, count: tableSize)
  /// The rule of the element right around it.
  private var owner: Int = -1

  init(variables: [String], globalCount: Int, template: String? = nil) {
    (self.variables, self.globalCount, self.template) = (variables, globalCount, template)
  }

  /// The rule that an element's interned name was found to have here.
  func knownRule(named name: Int32) -> Int? {
    let entry = rules[Int(name) % Self.tableSize]
    return entry.name == name ? entry.rule : nil
  }

  func remember(_ rule: Int, named name: Int32) { rules[Int(name) % Self.tableSize] = (name, rule) }

  /// The context inside any element of a rule.
  func inside(_ rule: Rule, index: Int) -> CheckingContext {
    if let known = inners[index % Self.tableSize], known.owner == index { return known }
    let inner = inside(rule, body: rule.body)
    (inner.owner, inners[index % Self.tableSize]) = (index, inner)
    return inner
  }

  /// The context inside one element, which has a body or variables of its own.
  func inside(_ rule: Rule, body ownBody: Body?, adding names: [String] = []) -> CheckingContext {
    let inner = CheckingContext(variables: variables + names, globalCount: globalCount, template: template)
    let isItem = rule.category == .cell && (body.kinds.contains(.layout) || parent == "template")
    (inner.parent, inner.body, inner.parentIsItem) =
      ownBody.map { (rule.name, $0, isItem) } ?? (parent, body, parentIsItem)
    if case .choose = rule.role { inner.isInChoice = true }
    inner.isTopLevel = rule.name == "screen"
    return inner
  }
}

/// Answers that checking would otherwise work out again for every row.
struct CheckingMemory {
  /// What an attribute's name stands for in a rule.
  struct Slot {
    var index: Int
    var reading: Rule.Reading
    var isRequired: Bool
  }

  /// By rule, the slot of each interned attribute name.
  var slots: [[Slot?]] = []
  /// Attributes whose text was found valid, in a table that forgets on collision.
  var validValues: [(rule: Int32, attribute: Int32)] = Array(repeating: (-1, 0), count: 4096)
  var childBody: Body?
  var brokenTemplates: Set<String> = []
  var unreadData: Set<String> = []
}
