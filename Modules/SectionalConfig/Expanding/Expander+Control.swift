import SectionalCore
import SectionalPlugins

// Conditions, choices and `<children/>`.
extension Expander {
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
    let chosen = value(of: subject, in: scope, isOptional: true)?.value
    return branches(of: node).first { branch in
      guard let chosen,
        let offered = program.attribute(Format.caseValue, of: branch).flatMap({ value(of: $0, in: scope) })?.value
      else { return false }
      return offered.text.map { $0 == chosen.text } ?? (offered == chosen)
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

  func isCellPart(_ node: Int) -> Bool {
    program.grammar.cellParts.values.contains(Int(markup.nodes[node].rule))
  }
}
