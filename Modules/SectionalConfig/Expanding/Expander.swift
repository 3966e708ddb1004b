import SectionalCore
import SectionalPlugins

/// Works out elements under a scope. The same walk checks a screen against its data, and later makes a cell's content.
final class Expander {
  typealias Visit = (_ node: Int, _ scope: Scope) -> Void

  let program: Program
  let markup: Markup
  var problems: Problems
  /// Whether values are validated.
  let isChecking: Bool
  /// Whether this is a screen's first expansion, which also warns, and tries what another state or device would show.
  @exclusivity(unchecked) var isLoading: Bool = false
  /// The scope outside every loop and template, and the loops in it that read neither state nor environment.
  var screenScope: Scope?
  var settledLoops: [Int: SettledLoop] = [:]
  /// The position of each enclosing element among its siblings, and each loop's round.
  @exclusivity(unchecked) var place: [Int] = []
  var fileLookups: [FileRequest: FileAccess.Lookup] = [:]
  /// Bound values that were found valid, by their attribute's declaration.
  var validValues: [ObjectIdentifier: Set<String>] = [:]
  /// The image files that were found, each with the attribute that first names it, and those that were not.
  var images: [String: Int] = [:]
  var missingImages: Set<String> = []
  /// By attribute, what to say of an optional key that was never found, or nil once it has been.
  var absences: [Int: String?] = [:]
  @exclusivity(unchecked) var lastPresent: Int = -1
  var screens: Set<String> = []
  /// Whether elements are checked and counted, but keep no more than a section needs to know of its items.
  @exclusivity(unchecked) private(set) var isSkimming: Bool = false
  @exclusivity(unchecked) private var steps: Int = 0
  @exclusivity(unchecked) private var stepsInCell: Int = 0
  @exclusivity(unchecked) private var textInCell: Int = 0
  /// How many elements are being expanded, one inside another.
  @exclusivity(unchecked) private(set) var depth: Int = 0
  @exclusivity(unchecked) private var itemCount: Int = 0
  private var sectionCount: Int = 0
  /// The calls of templates that are being expanded.
  @exclusivity(unchecked) private var calls: [Int] = []
  /// Set once a limit is passed. Nothing more is expanded.
  @exclusivity(unchecked) private(set) var hasStopped: Bool = false

  /// An expander that checks, if it is given the problems found so far.
  init(_ program: Program, problems: Problems? = nil) {
    self.program = program
    markup = program.markup
    self.problems = problems ?? Problems()
    isChecking = problems != nil
  }

  /// The identity of an element with no id that stands here.
  var anonymousID: ItemID {
    var text = ""
    for position in place {
      if !text.isEmpty { text += "." }
      text += String(position)
    }
    return ItemID(place: text)
  }

  func countItem(at node: Int) {
    itemCount += 1
    if itemCount > Limits.items { stop("the screen expands past the limit of \(Limits.items) cells", at: node) }
  }

  func countSection(at node: Int) {
    sectionCount += 1
    if sectionCount > Limits.sections {
      stop("the screen expands past the limit of \(Limits.sections) sections", at: node)
    }
  }

  func countSteps(_ count: Int, at node: Int) {
    steps += count
    if steps > Limits.elements { stop("the screen expands past the limit of \(Limits.elements) elements", at: node) }
  }

  func countText(length: Int, at node: Int) {
    guard depth > 0 else { return }
    textInCell += length
    if textInCell > Limits.textPerCell, !isScript {
      stop("one cell holds more text than the limit of \(Limits.textPerCell) bytes", at: node)
    }
  }

  /// A script is expanded whole, as if it were one cell.
  private var isScript: Bool { program.rule(of: program.root)?.name == "script" }

  func stop(_ message: String, at node: Int) {
    guard !hasStopped else { return }
    hasStopped = true
    problems.error(
      message + (calls.isEmpty ? "" : ": " + calls.map(markup.name(of:)).joined(separator: " -> ")),
      at: markup.place(of: node))
  }

  // MARK: Control

  /// Visits the elements that some nodes come to, through their conditions, loops and choices.
  func visit(_ nodes: some Sequence<Int>, in scope: Scope, enteringLoops: Bool = true, _ body: Visit) {
    var ordinal = 0
    let level = place.count
    place.append(0)
    defer { place.removeLast() }
    for node in nodes {
      guard !hasStopped else { return }
      if markup.nodes[node].traits.intersection(.own) == .isCell {
        // Nearly every element is a cell that shows as it stands.
        (place[level], ordinal) = (ordinal, ordinal + 1)
        countSteps(1, at: node)
        body(node, scope)
        continue
      }
      guard let rule = program.rule(of: node) else { continue }
      place[level] = ordinal
      // A header or a layout that comes or goes does not renumber the cells.
      if case .part = rule.role {} else if rule.category != .layout { ordinal += 1 }
      countSteps(1, at: node)
      if !program.has(.isConditional, node) || conditionsHold(node, in: scope) {
        if !enteringLoops, case .forEach = rule.role {
          body(node, scope)
        } else {
          enter(node, rule: rule, in: scope, body)
        }
      } else if isLoading, conditionsMayChange(node, in: scope) {
        enter(node, rule: rule, in: scope, check)
      }
    }
  }

  private func enter(_ node: Int, rule: Rule, in scope: Scope, _ body: Visit) {
    switch rule.role {
    case .forEach: loop(node, in: scope, body)
    case .choose: choose(node, in: scope, body)
    case .children:
      guard let caller = scope.caller else { return }
      visit(markup.children(of: caller.node), in: caller.scope) { if !isCellPart($0) { body($0, $1) } }
    default: body(node, scope)
    }
  }

  func chosenBranch(of node: Int, in scope: Scope) -> Int? {
    guard let subject = program.attribute(Format.subject, of: node) else { return nil }
    let text = value(of: subject, in: scope, isOptional: true)?.value.text
    return branches(of: node).first {
      program.attribute(Format.caseValue, of: $0).map { value(of: $0, in: scope)?.value.text == text } == true
    }
      ?? branches(of: node).first { markup.name(of: $0) == "otherwise" }
  }

  private func branches(of node: Int) -> some Sequence<Int> {
    markup.children(of: node).lazy.filter { [program] in program.rule(of: $0) != nil }
  }

  private func choose(_ node: Int, in scope: Scope, _ body: Visit) {
    guard let subject = program.attribute(Format.subject, of: node) else { return }
    let chosen = chosenBranch(of: node, in: scope)
    for (index, branch) in branches(of: node).enumerated() {
      place.append(index)
      defer { place.removeLast() }
      if branch == chosen {
        visit(markup.children(of: branch), in: scope, body)
      } else if isLoading, isVolatile(subject, in: scope) {
        visit(markup.children(of: branch), in: scope, check)
      }
    }
  }

  /// Whether an element's `if` and `unless` both pass a test, which is told the value that each wants. A faulty one fails.
  private func conditions(of node: Int, satisfy test: (_ attribute: Int, _ wanted: Bool) -> Bool) -> Bool {
    func passes(_ name: Int32, wanted: Bool) -> Bool {
      guard let attribute = markup.attribute(named: name, of: node) else { return true }
      return markup.attributes[attribute].slot >= 0 && test(attribute, wanted)
    }
    return passes(program.conditionName, wanted: true) && passes(program.negationName, wanted: false)
  }

  func conditionsHold(_ node: Int, in scope: Scope) -> Bool { conditions(of: node) { holds($0, $1, in: scope) } }

  private func holds(_ attribute: Int, _ wanted: Bool, in scope: Scope) -> Bool {
    (value(of: attribute, in: scope, isOptional: true)?.meaning.isTrue == true) == wanted
  }

  /// Whether conditions that fail might hold in another state or environment.
  func conditionsMayChange(_ node: Int, in scope: Scope) -> Bool {
    !conditions(of: node) { attribute, _ in !isVolatile(attribute, in: scope) }
      && conditions(of: node) { isVolatile($0, in: scope) || holds($0, $1, in: scope) }
  }

  /// Whether a path starts at the environment, or at a state value as a whole.
  private func isVolatile(_ attribute: Int, in scope: Scope) -> Bool {
    guard let binding = program.pattern(of: attribute)?.only, let variable = scope.variable(binding.root) else {
      return false
    }
    return variable === scope.ambient || (variable.origin.isState && binding.path.count == 1)
  }

  /// Checks an element that does not show.
  private func check(_ node: Int, in scope: Scope) {
    guard program.rule(of: node)?.category == .section else {
      if let element = expand(node, in: scope) { _ = layout(element) }
      return
    }
    _ = SectionMaker(self).section(node, in: scope)
  }

  private func isCellPart(_ node: Int) -> Bool {
    program.grammar.cellParts.values.contains(Int(markup.nodes[node].rule))
  }

  // MARK: Elements

  /// An element with its attributes, and the node and scope that its children come from.
  ///
  /// For a call, that is the root of the template, with the call's common attributes laid over its own.
  func head(_ node: Int, in scope: Scope) -> (element: Element, body: Int, scope: Scope)? {
    guard let rule = program.rule(of: node) else { return nil }
    guard case .call(let index, _) = rule.role else {
      let kind = if case .unknown = rule.role { markup.name(of: node) } else { rule.name }
      return (Element(rule: rule, kind: kind, node: node, values: values(of: node, rule: rule, in: scope)), node, scope)
    }
    guard !program.isFaulty(node) else { return nil }
    let template = program.declarations.templates[index]
    var found: (element: Element, body: Int, scope: Scope)?
    calls.append(node)
    visit(CollectionOfOne(template.root), in: parameters(of: template, call: node, in: scope)) { root, inner in
      if found == nil { found = head(root, in: inner) }
    }
    calls.removeLast()
    // Common attributes have the same slots in every rule of a category.
    if case let common = values(of: node, rule: rule, in: scope, slots: 0..<rule.commonCount), !common.isEmpty {
      found?.element.lay(common)
    }
    if Int(markup.nodes[node].end) > node + 1 {
      visit(markup.children(of: node).filter { isCellPart($0) || template.childBody == nil }, in: scope) {
        part, scope in
        if let element = expand(part, in: scope) { found?.element.children.append(element) }
      }
    }
    found?.element.kind = template.name
    if let body = found?.body { found?.element.definition = body }
    found?.element.node = node
    return found
  }

  /// Checks an item as fully as `expand` does, but keeps only its id, its outline level and its parts.
  func skim(_ node: Int, in scope: Scope) -> Element? {
    let wasSkimming = isSkimming
    isSkimming = true
    defer { isSkimming = wasSkimming }
    return expand(node, in: scope)
  }

  func expand(_ node: Int, in scope: Scope) -> Element? {
    if depth == 0 { (stepsInCell, textInCell) = (0, 0) }
    (stepsInCell, depth) = (stepsInCell + 1, depth + 1)
    defer { depth -= 1 }
    if depth > Limits.nesting { stop("elements are nested deeper than the limit of \(Limits.nesting)", at: node) }
    if stepsInCell > Limits.elementsPerCell, !isScript {
      stop("one cell expands past the limit of \(Limits.elementsPerCell) elements", at: node)
    }
    guard !hasStopped, case (var element, let body, let inner)? = head(node, in: scope) else { return nil }
    guard Int(markup.nodes[body].end) > body + 1 else { return element }
    if body != node { calls.append(node) }
    defer { if body != node { calls.removeLast() } }
    if element.rule.takesText { element.text = text(of: body, in: inner) }
    var children: [Element] = []
    let keepsCells = !isSkimming || element.rule.takesOneCell
    visit(markup.children(of: body), in: inner) { child, scope in
      if let made = expand(child, in: scope), keepsCells || made.rule.category != .cell { children.append(made) }
    }
    if !children.isEmpty { element.children = element.children.isEmpty ? children : children + element.children }
    if isChecking, element.rule.takesOneCell, let extra = element.cells.dropFirst().first {
      problems.error(
        "<\(element.rule.name)> holds one cell; put several in a <vstack> or an <hstack>",
        at: markup.place(of: extra.node))
    }
    return element
  }

  /// The layout that an element stands for, unless its kind finds fault with it.
  func layout(_ element: Element) -> (layout: any SectionLayout, kind: LayoutKind, source: KindElement)? {
    guard case .layout(let kind) = element.rule.role, !program.isFaulty(element.node) else { return nil }
    let source = program.kindElement(element)
    let found = kind.review(source)
    for diagnostic in found { problems.add(diagnostic) }
    return found.contains { $0.severity == .error } ? nil : (kind.makeLayout(source), kind, source)
  }

  func parameters(of template: Template, call: Int, in scope: Scope) -> Scope {
    let ambient = scope.ambient
    var inner = template.parameters.isEmpty ? Scope("", .null, parent: ambient, caller: (call, scope)) : ambient
    for parameter in template.parameters {
      var given = markup.attribute(named: parameter.name, of: call).flatMap { value(of: $0, in: scope) }
      if given?.value.isNull ?? true, let fallback = parameter.fallback,
        markup.attributes[fallback].slot >= 0
      {
        given = value(of: fallback, in: ambient)
      }
      var origin = given?.origin ?? Scope.Origin()
      origin.isWritten = origin.isWritten || given?.isLiteral == true
      origin.file = origin.file ?? origin.attribute.map { .markup(markup.file(ofAttribute: $0)) }
      inner = Scope(
        parameter.attribute.name, given?.typed ?? .null, origin: origin, parent: inner, caller: (call, scope))
    }
    return inner
  }
}
