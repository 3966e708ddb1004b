import SectionalCore
import SectionalPlugins

// Elements, and the calls of templates.
extension Expander {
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
    let common = values(of: node, rule: rule, in: scope, slots: 0..<rule.commonCount)
    found?.element.values += common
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
    isSkimming = true
    defer { isSkimming = false }
    return expand(node, in: scope)
  }

  func expand(_ node: Int, in scope: Scope) -> Element? {
    guard isSkimming, program.has(.isDynamic, node), takesBinding(node) else { return expandInFull(node, in: scope) }
    isSkimming = false
    defer { isSkimming = true }
    return expandInFull(node, in: scope)
  }

  private func takesBinding(_ node: Int) -> Bool {
    guard let kind = program.rule(of: node)?.cellKind, kind.boundType != nil else { return false }
    return kind.isControl || markup.attribute(named: ControlAttributes.bind.name, of: node) != nil
      || markup.children(of: node).contains { markup.name(of: $0) == Format.onChange.name }
  }

  private func expandInFull(_ node: Int, in scope: Scope) -> Element? {
    guard var element = expandUnbound(node, in: scope) else { return nil }
    guard takesBinding(element.definition ?? node), let kind = element.rule.cellKind else { return element }
    element.boundValue = element[ControlAttributes.bind]?.text.flatMap(scope.state)
    guard isChecking, !isSkimming else { return element }
    for diagnostic in kind.review?(program.kindElement(element)) ?? [] { problems.add(diagnostic) }
    if let value = element.boundValue, !value.isNull, let type = kind.boundType, !type.accepts(value) {
      problems.error(
        "<\(element.rule.name)> takes \(type.forms), and its state is \(value.kindInWords)", at: markup.place(of: node))
    }
    return element
  }

  private func expandUnbound(_ node: Int, in scope: Scope) -> Element? {
    if depth == 0 { (stepsInCell, textInCell) = (0, 0) }
    (stepsInCell, depth) = (stepsInCell + 1, depth + 1)
    defer { depth -= 1 }
    if depth > Limits.nesting { stop("elements are nested deeper than the limit of \(Limits.nesting)", at: node) }
    if stepsInCell > Limits.elementsPerCell, !isScript {
      stop("one cell expands past the limit of \(Limits.elementsPerCell) elements", at: node)
    }
    guard !hasStopped, case (var element, let body, let inner)? = head(node, in: scope) else { return nil }
    if !textIsolates.isEmpty { swap(&element.isolates, &textIsolates) }
    if element.rule.category == .cell, !isSkimming { element.place = place }
    guard Int(markup.nodes[body].end) > body + 1 else { return element }
    if body != node { calls.append(node) }
    defer { if body != node { calls.removeLast() } }
    if element.rule.takesText { element.text = text(of: body, in: inner) }
    if !textIsolates.isEmpty {
      element.isolates.merge(textIsolates) { $1 }
      textIsolates = [:]
    }
    var children: [Element] = []
    let keepsCells = !isSkimming || element.rule.takesOneCell
    visit(markup.children(of: body), in: inner) { child, scope in
      if let made = expand(child, in: scope), keepsCells || made.rule.category != .cell { children.append(made) }
    }
    if !children.isEmpty { element.children = children + element.children }
    if element.rule.body?.name == "actions" { element.scope = inner }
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
      let written = markup.attribute(named: parameter.name, of: call)
      var given = written.flatMap { value(of: $0, in: scope) }
      let argument =
        given?.isLiteral == false && (given?.value.isNull == false || parameter.fallback == nil)
        ? written.map { ($0, scope) } : nil
      if given?.value.isNull ?? true, let fallback = parameter.fallback,
        markup.attributes[fallback].slot >= 0
      {
        given = value(of: fallback, in: ambient)
      }
      var origin = given?.origin ?? Scope.Origin()
      origin.isWritten = origin.isWritten || given?.isLiteral == true
      origin.file = origin.file ?? origin.attribute.map { .markup(markup.file(ofAttribute: $0)) }
      inner = Scope(
        parameter.attribute.name, given?.typed ?? .null, origin: origin, parent: inner, caller: (call, scope),
        argument: argument, isolates: given?.isolates ?? [])
    }
    return inner
  }
}
