import SectionalCore
import SectionalPlugins

/// What stands inside an element, compiled.
struct Content {
  private(set) var nodes: [Node] = []
  private(set) var texts: [Setting] = []
  private(set) var reads: Node.Reads = Node.Reads()
  private(set) var isDynamic: Bool = false
  var isFaulty: Bool = false

  mutating func add(_ node: Node) {
    nodes.append(node)
    isFaulty = isFaulty || node.isFaulty
    guard node.isDynamic else { return }
    isDynamic = true
    // A header or a layout changes no item.
    if node.rule.isCounted { reads.formUnion(node.reads) } else { reads.all.formUnion(node.reads.all) }
  }

  /// - Parameter text: Nil for one with an error.
  mutating func add(text: Setting?) {
    guard let text else { return isFaulty = true }
    texts.append(text)
    guard let expression = text.expression else { return }
    isDynamic = true
    reads.all.formUnion(expression.reads)
  }
}

/// A node while it is being compiled.
struct NodeDraft {
  let rule: Rule
  let place: SourcePlace
  let ordinal: Int32
  var settings: [Setting] = []
  var conditions: [Expression] = []
  var content: Content = Content()
  var loop: Loop?
  /// What it reads itself, apart from its conditions and its content.
  var reads: Node.Reads = Node.Reads()
  var writtenName: String?
  var isFaulty: Bool = false
  var isDynamic: Bool = false

  init(rule: Rule, place: SourcePlace, ordinal: Int32) {
    self.rule = rule
    self.place = place
    self.ordinal = ordinal
  }

  mutating func add(_ setting: Setting) {
    settings.append(setting)
    guard let expression = setting.expression else { return }
    isDynamic = true
    reads.all.formUnion(expression.reads)
    let attribute = rule.attributes[setting.slot]
    if attribute === CommonAttributes.id.erased { reads.identity.formUnion(expression.reads) }
    switch rule.role {
    case .forEach, .sectionKind: reads.presence.formUnion(expression.reads)
    default: if attribute === CommonAttributes.outlineLevel.erased { reads.presence.formUnion(expression.reads) }
    }
  }

  /// Makes it an element that never shows, for a condition that has an error.
  mutating func hide() {
    isFaulty = true
    conditions.append(Expression(.constant(false), at: place))
  }

  mutating func fail(_ message: String, noting problems: inout Problems) {
    problems.error(message, at: place)
    isFaulty = true
  }

  func finished() -> Node {
    let isPlain =
      rule.isCheckedAsWritten && !isDynamic && !content.isDynamic && conditions.isEmpty
      && (content.nodes.count < 2 || !rule.takesOneCell)
    return Node(
      rule: rule, place: place, settings: settings, texts: content.texts, children: content.nodes, ordinal: ordinal,
      isFaulty: isFaulty || content.isFaulty, isDynamic: !isPlain,
      details: isPlain
        ? nil : Node.Details(conditions: conditions, loop: loop, reads: allReads, writtenName: writtenName))
  }

  private var allReads: Node.Reads {
    var all = reads
    for condition in conditions {
      all.all.formUnion(condition.reads)
      all.presence.formUnion(condition.reads)
    }
    switch rule.role {
    case .call(let template):
      var inner = template.root.reads.map(atCall)
      if template.mayHide { inner.identity.formUnion(inner.presence) }
      all.formUnion(inner)
      all.all.formUnion(content.reads.all)
      if rule.category == .section { all.formUnion(content.reads) }
    case .forEach: all.formUnion(loop?.reads ?? Node.Reads())
    // Actions see the state as it is when they run, so no change to it need reach them.
    case .part(let part) where part.holdsActions:
      all.all.formUnion(content.reads.all.filter { $0.origin != .state && $0 != .controlValue })
    case .cell: all.all.formUnion(content.reads.all)
    default: all.formUnion(content.reads)
    }
    return all
  }

  /// What some variables of a template read in this call of it.
  private func atCall(_ variables: Set<Variable>) -> Set<Variable> {
    variables.reduce(into: []) { outer, variable in
      switch variable.kind {
      case .parameter(let slot, let fallback):
        outer.formUnion(settings.first { $0.slot == slot }?.expression?.reads ?? [])
        outer.formUnion(fallback?.expression?.reads ?? [])
      case .children: break
      default: outer.insert(variable)
      }
    }
  }
}
