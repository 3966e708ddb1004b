import SectionalCore
import SectionalPlugins

extension Compiler {
  /// What a template comes to with every call in it expanded, loops aside.
  private struct Extent {
    var elements: Int = 0
    var depth: Int = 0
    /// The calls that lead to most of it.
    var route: [String] = []
  }

  /// Compiles the templates, each after those that it calls, and makes each a kind.
  func declareTemplates(_ elements: [MarkupElement], theme: [String: DataValue]) {
    var (definitions, order) = ([String: MarkupElement](), [String]())
    for element in elements {
      guard let name = element[Format.name.name]?.validName(noting: &problems) else { continue }
      if !Registry.isUsable(name) {
        problems.error("<\(name)> is an element of the format, so a template cannot have that name", at: element.place)
      } else if let first = definitions[name] {
        problems.error("the template '\(name)' is already defined at \(first.place)", at: element.place)
      } else {
        definitions[name] = element
        order.append(name)
      }
    }
    var extents: [String: Extent] = [:]
    for name in order { declare(name, among: definitions, theme: theme, extents: &extents, chain: []) }
  }

  private func declare(
    _ name: String, among definitions: [String: MarkupElement], theme: [String: DataValue],
    extents: inout [String: Extent],
    chain: [String]
  ) {
    guard extents[name] == nil, let definition = definitions[name] else { return }
    var (extent, heaviest, isSound) = (Extent(route: [name]), 0, true)
    func measure(_ parent: MarkupElement, depth: Int) {
      for inner in parent.children {
        var own = Extent(elements: 1)
        // Inside a template that shadows a registered kind, its name still means that kind.
        if case let called = inner.name, definitions[called] != nil,
          called != name || grammar.registeredKinds[name] == nil,
          depth == 1 || !isPart(inner, of: parent)
        {
          let route = chain + [name]
          if route.contains(called) || route.count >= Limits.nesting {
            let fault = route.contains(called) ? "form a cycle" : "are nested past the limit of \(Limits.nesting)"
            problems.error("templates \(fault): \((route + [called]).joined(separator: " -> "))", at: inner.place)
          } else {
            declare(called, among: definitions, theme: theme, extents: &extents, chain: route)
          }
          isSound = isSound && extents[called] != nil && !brokenTemplates.contains(called)
          own = extents[called] ?? own
        }
        extent.elements += own.elements
        extent.depth = max(extent.depth, depth + own.depth)
        if own.elements > heaviest { (heaviest, extent.route) = (own.elements, [name] + own.route) }
        measure(inner, depth: depth + 1)
      }
    }
    measure(definition, depth: 1)
    if isSound, extent.elements > Limits.elementsPerCell * 10 || extent.depth > Limits.nesting {
      let fault =
        extent.depth > Limits.nesting
        ? "nests deeper than the limit of \(Limits.nesting)"
        : "expands past the limit of \(Limits.elementsPerCell * 10) elements"
      problems.error("the template '\(name)' \(fault): \(extent.route.joined(separator: " -> "))", at: definition.place)
      isSound = false
    }
    extents[name] = isSound ? extent : Extent(elements: 1)
    if !isSound || !compileTemplate(definition, named: name, theme: theme) { brokenTemplates.insert(name) }
  }

  /// Whether an element is an action or a layout's part, which may share its name with a template.
  private func isPart(_ element: MarkupElement, of parent: MarkupElement) -> Bool {
    grammar.rules.contains { $0.name == parent.name && $0.body?.locals[element.name] != nil }
  }

  /// Returns false if it has no root.
  private func compileTemplate(_ element: MarkupElement, named name: String, theme: [String: DataValue]) -> Bool {
    guard let rule = grammar.rules[grammar.screen].body?.locals[Format.template.name].map({ grammar.rules[$0] }) else {
      return false
    }
    let outside = Context(names: Names(theme: theme), template: name)
    let context = outside.inside(rule, body: rule.body)
    let parameters = element.children.filter { $0.name == Format.param.name }
    let rest = element.children.filter { $0.name != Format.param.name }
    let roots = rest.filter { $0.text == nil && !isConstant($0, in: context) }
    guard roots.count == 1, ![Format.forEach.name, Format.children.name].contains(roots[0].name) else {
      problems.error(
        "a template holds its <param>s and then exactly one cell, layout or section; put several cells in a stack",
        at: element.place)
      return false
    }
    let first = ([roots[0]] + roots[0].descendants).lazy.compactMap { self.grammar.kinds[$0.name] }.first
    let category = first.flatMap { grammar.rules[$0].category } ?? .cell
    let declared = compile(parameters, in: context).nodes
    var body = context.body
    body.kinds = [category]
    body.name = "root-\(category)"
    var names = outside.names

    var attributes: [AnyAttribute] = []
    let common = Grammar.commonAttributes(of: category)
    let taken = CommonAttributes.all.filter { category == .cell || !$0.name.hasPrefix("outline") } + common
    for (written, node) in zip(parameters, declared) {
      guard let name = written[Format.name.name]?.validName(noting: &problems) else { continue }
      let isRepeated = attributes.contains { $0.name == name }
      guard !isRepeated, CommonAttributes.overridable.contains(name) || !taken.contains(where: { $0.name == name })
      else {
        let reason = isRepeated ? "it is declared twice" : "every kind takes that attribute"
        problems.error("a parameter cannot be named '\(name)': \(reason)", at: written.place)
        names = names.adding(name, meaning: Expression(.constant(.null), at: written.place))
        continue
      }
      names = names.adding(
        Variable(name, .parameter(slot: common.count + attributes.count, fallback: node[Format.fallback])))
      let help = written[Format.help.name]?.value ?? "A parameter of the template."
      attributes.append(
        written[Format.fallback.name].map { Attribute(name, .text, default: $0.value, help: help).erased }
          ?? Attribute(name, .text, required: true, help: help).erased)
    }
    childBody = nil
    guard
      let root = compile(
        element, as: rule, in: outside, content: compile(rest, in: outside.withNames(names).inside(rule, body: body))
      ).children.first
    else {
      return false
    }
    grammar.add(
      Template(root: root, category: category), named: name, help: element[Format.help.name]?.value ?? "A template.",
      parameters: attributes, childBody: childBody)
    return true
  }
}
