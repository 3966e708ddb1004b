import SectionalCore
import SectionalPlugins

/// Works out the least that a screen expands to without expanding it, so that one past a limit is refused at once.
///
/// Rounds of a loop that are bound to be alike are multiplied, and others are gone through for a short while. What it
/// cannot tell by then counts as nothing, and is left to the expander's own counting.
struct Census {
  /// What to make of an item or a section under `if`, `unless` or `<choose>`.
  private enum Conditions { case hold, fail, areRead }

  private struct Tally {
    var cells: Double = 0
    var sections: Double = 0
    var elements: Double = 0
    var holdsLoop: Bool = false
    /// Whether a condition decides how many items or sections it comes to.
    var holdsCondition: Bool = false
    /// The loops and templates that lead to most of it.
    var route: [Int] = []

    mutating func add(_ other: Tally, times: Double = 1) {
      if other.elements * times > elements / 2 { route = other.route }
      cells += other.cells * times
      sections += other.sections * times
      elements += other.elements * times
      holdsLoop = holdsLoop || other.holdsLoop
      holdsCondition = holdsCondition || other.holdsCondition
    }

    var passedLimit: String? {
      cells > Double(Limits.items)
        ? "\(Limits.items) cells"
        : sections > Double(Limits.sections)
          ? "\(Limits.sections) sections" : elements > Double(Limits.elements) ? "\(Limits.elements) elements" : nil
    }
  }

  private let program: Program
  private let conditions: Conditions
  /// It reads values and reports nothing.
  private let reader: Expander
  private var outlines: [Int: Tally] = [:]
  /// Whether the insides of a cell are being counted, where no condition changes the number of items.
  private var isInCell: Bool = false
  private var steeredLoops: [Int: Bool] = [:]
  /// How many more elements and list entries it may look at, which takes about a tenth of a second.
  private var patience: Int = 1_000_000

  private init(_ program: Program, conditions: Conditions) {
    (self.program, self.conditions, reader) = (program, conditions, Expander(program))
  }

  /// The error of a screen that is sure to pass a limit.
  static func fault(of program: Program, in scope: Scope) -> Diagnostic? {
    func excess(where conditions: Conditions) -> Tally? {
      var census = Census(program, conditions: conditions)
      let total = census.tally(program.declarations.content, in: scope, skippingLiterals: true)
      return total.passedLimit == nil ? nil : total
    }
    // Nearly every screen is within the limits even if all of it shows. Reading conditions is slowest, so it comes last.
    guard excess(where: .hold) != nil, let total = excess(where: .fail) ?? excess(where: .areRead),
      let limit = total.passedLimit
    else { return nil }
    let route = total.route.map { node in
      program.markup.value(named: Format.list.name, of: node).map { "for-each \($0.quoted)" }
        ?? program.markup.name(of: node)
    }
    return Diagnostic(
      .error, "the screen expands past the limit of \(limit): \(route.joined(separator: " -> "))",
      at: program.markup.place(of: total.route.first ?? program.root))
  }

  /// - Parameters:
  ///   - scope: Nil for what the elements come to whatever the data.
  ///   - skippingLiterals: Whether to pass over what is written out in full, and so cannot explode.
  private mutating func tally(_ nodes: some Sequence<Int>, in scope: Scope?, skippingLiterals: Bool = false) -> Tally {
    var sum = Tally()
    for node in nodes where !skippingLiterals || program.has(.isDynamic, node) {
      guard patience > 0 else { break }
      var own = outlines[node] ?? tally(node, in: nil, skippingLiterals: skippingLiterals)
      if varies(own) { outlines[node] = own }
      if varies(own), let scope { own = tally(node, in: scope, skippingLiterals: skippingLiterals) }
      sum.add(own)
    }
    return sum
  }

  private func varies(_ outline: Tally) -> Bool {
    outline.holdsLoop || (conditions == .areRead && !isInCell && outline.holdsCondition)
  }

  private mutating func tally(_ node: Int, in scope: Scope?, skippingLiterals: Bool) -> Tally {
    guard let rule = program.rule(of: node) else { return Tally() }
    patience -= scope == nil ? 1 : 20
    let isConditional = program.has(.isConditional, node)
    let shows = !isConditional || scope.map { reader.conditionsHold(node, in: $0) } ?? (conditions == .hold)
    if !shows, let scope, !reader.conditionsMayChange(node, in: scope) { return Tally(elements: 1) }

    var own = contents(of: node, rule: rule, in: scope, skippingLiterals: skippingLiterals)
    if rule.category == .layout { own.cells = 0 }
    if case .part = rule.role { own.cells = 0 }
    own.elements += 1
    own.holdsCondition = own.holdsCondition || isConditional
    // What another state would show is checked, but makes no cell.
    if !shows { (own.cells, own.sections, own.elements) = (0, 0, scope == nil ? 1 : own.elements) }
    return own
  }

  private mutating func contents(of node: Int, rule: Rule, in scope: Scope?, skippingLiterals: Bool) -> Tally {
    let children = program.markup.children(of: node)
    switch rule.role {
    case .forEach:
      return scope.map { rounds(of: node, in: $0) } ?? Tally(holdsLoop: true)
    case .choose:
      guard let scope else {
        var branches = tally(children, in: nil)
        branches.holdsCondition = true
        return conditions == .hold ? branches : Tally(holdsLoop: branches.holdsLoop, holdsCondition: true)
      }
      return reader.chosenBranch(of: node, in: scope).map { tally(CollectionOfOne($0), in: scope) } ?? Tally()
    case .call(let index, _):
      guard !program.isFaulty(node) else { return Tally() }
      let template = program.declarations.templates[index]
      if outlines[template.root] == nil { outlines[template.root] = tally(CollectionOfOne(template.root), in: nil) }
      var own = tally(
        CollectionOfOne(template.root), in: scope.map { reader.parameters(of: template, call: node, in: $0) })
      // A call is one element, or none if its root does not show.
      if rule.category == .cell { own.cells = min(own.cells, 1) } else { own.sections = min(own.sections, 1) }
      own.route.insert(node, at: 0)
      own.add(rule.category == .cell ? insides(children, in: scope) : tally(children, in: scope))
      return own
    case .cell, .unknown:
      var own = insides(children, in: scope, skippingLiterals: skippingLiterals)
      own.cells = 1
      return own
    default:
      var own = tally(children, in: scope, skippingLiterals: skippingLiterals)
      if rule.category == .section { own.sections = 1 }
      return own
    }
  }

  /// What stands in a cell, which adds elements and no items.
  private mutating func insides(_ nodes: Markup.Children, in scope: Scope?, skippingLiterals: Bool = false) -> Tally {
    let wasInCell = isInCell
    isInCell = true
    defer { isInCell = wasInCell }
    var own = tally(nodes, in: scope, skippingLiterals: skippingLiterals)
    (own.cells, own.holdsCondition) = (0, false)
    return own
  }

  private mutating func rounds(of node: Int, in scope: Scope) -> Tally {
    let isSteered = isSteered(node)
    guard let loop = reader.rounds(of: node, in: scope, sorting: isSteered) else { return Tally() }
    patience -= 10 * loop.rearrangedCount
    guard !loop.elements.isEmpty else { return Tally() }
    let body = program.markup.children(of: node)
    var sum = Tally()
    for index in 0..<(isSteered ? loop.elements.count : 1) where patience > 0 && sum.passedLimit == nil {
      sum.add(
        tally(body, in: loop.scope(ofRound: index, in: scope)), times: isSteered ? 1 : Double(loop.elements.count))
    }
    sum.elements += Double(loop.elements.count)
    sum.route.insert(node, at: 0)
    return sum
  }

  /// Whether a loop's variables reach another loop, or a condition that is read, so that its rounds may differ in size.
  private mutating func isSteered(_ loop: Int) -> Bool {
    if let known = steeredLoops[loop] { return known }
    let markup = program.markup
    let names = [Format.variable.name, Format.loop.name].map { markup.value(named: $0, of: loop)?.trimmed ?? "loop" }
    var endOfCell = 0
    let isSteered = (loop + 1..<Int(markup.nodes[loop].end)).contains { node in
      guard let rule = program.rule(of: node) else { return false }
      let isItem = node >= endOfCell && !isInCell
      if rule.category == .cell, isItem { endOfCell = Int(markup.nodes[node].end) }
      let slots = markup.nodes[node].attributes.filter {
        program.pattern(of: $0)?.bindings.contains { names.contains($0.root) } == true
      }.map { Int(markup.attributes[$0].slot) }
      guard !slots.isEmpty else { return false }
      if tally(CollectionOfOne(node), in: nil).holdsLoop { return true }
      guard conditions == .areRead, isItem else { return false }
      if case .call(let index, _) = rule.role,
        outlines[program.declarations.templates[index].root]?.holdsCondition == true
      {
        return true
      }
      return rule.category != .cell || slots.contains { $0 >= 0 && rule.readings[$0] == .condition }
    }
    steeredLoops[loop] = isSteered
    return isSteered
  }
}
