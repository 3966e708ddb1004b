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

  /// Checks the templates, each after those that it calls, and makes each a kind.
  func declareTemplates(_ nodes: [Int]) {
    var pending: [String: Int] = [:]
    for node in nodes {
      guard let name = validName(of: node) else { continue }
      if !Registry.isUsable(name) {
        problems.error(
          "<\(name)> is an element of the format, so a template cannot have that name", at: markup.place(of: node))
      } else if let first = pending[name] {
        problems.error(
          "the template '\(name)' is already defined at \(markup.place(of: first))", at: markup.place(of: node))
      } else {
        pending[name] = node
      }
    }
    var extents: [String: Extent] = [:]
    for (name, _) in pending.sorted(by: { $0.value < $1.value }) {
      declare(name, nodes: pending, extents: &extents, chain: [])
    }
  }

  private func declare(_ name: String, nodes: [String: Int], extents: inout [String: Extent], chain: [String]) {
    guard extents[name] == nil, let node = nodes[name] else { return }
    var (extent, ends, heaviest, isSound) = (Extent(route: [name]), [Int](), 0, true)
    for inner in node + 1..<Int(markup.nodes[node].end) {
      while let last = ends.last, last <= inner { ends.removeLast() }
      ends.append(Int(markup.nodes[inner].end))
      var own = Extent(elements: 1)
      // Inside a template that shadows a registered kind, its name still means that kind.
      if case let called = markup.name(of: inner), nodes[called] != nil,
        called != name || grammar.registeredKinds[name] == nil,
        !isPart(inner, depth: ends.count, in: node)
      {
        let route = chain + [name]
        if route.contains(called) || route.count >= Limits.nesting {
          let fault = route.contains(called) ? "form a cycle" : "are nested past the limit of \(Limits.nesting)"
          problems.error(
            "templates \(fault): \((route + [called]).joined(separator: " -> "))", at: markup.place(of: inner))
        } else {
          declare(called, nodes: nodes, extents: &extents, chain: route)
        }
        isSound = isSound && extents[called] != nil && !memory.brokenTemplates.contains(called)
        own = extents[called] ?? own
      }
      extent.elements += own.elements
      extent.depth = max(extent.depth, ends.count + own.depth)
      if own.elements > heaviest { (heaviest, extent.route) = (own.elements, [name] + own.route) }
    }
    if isSound, extent.elements > Limits.elementsPerCell * 10 || extent.depth > Limits.nesting {
      let fault =
        extent.depth > Limits.nesting
        ? "nests deeper than the limit of \(Limits.nesting)"
        : "expands past the limit of \(Limits.elementsPerCell * 10) elements"
      problems.error(
        "the template '\(name)' \(fault): \(extent.route.joined(separator: " -> "))", at: markup.place(of: node))
      isSound = false
    }
    extents[name] = isSound ? extent : Extent(elements: 1)
    guard isSound, let template = checkedTemplate(name, node: node) else {
      return _ = memory.brokenTemplates.insert(name)
    }
    grammar.addTemplate(template, index: declarations.templates.count)
    declarations.templates.append(template)
  }

  /// Whether an element is an action or a layout's part, which may share its name with a template.
  private func isPart(_ inner: Int, depth: Int, in template: Int) -> Bool {
    guard depth > 1, let parent = (template..<inner).last(where: { markup.nodes[$0].end > inner }) else { return false }
    let (parentName, name) = (markup.name(of: parent), markup.name(of: inner))
    return grammar.rules.contains { $0.name == parentName && $0.body?.locals[name] != nil }
  }

  private func checkedTemplate(_ name: String, node: Int) -> Template? {
    let children = markup.children(of: node).filter { !markup.nodes[$0].isText }
    let roots = children.filter { markup.name(of: $0) != "param" }
    guard roots.count == 1, !["for-each", "children"].contains(markup.name(of: roots[0])) else {
      problems.error(
        "a template holds its <param>s and then exactly one cell, layout or section; put several cells in a stack",
        at: markup.place(of: node))
      return nil
    }
    let template = Template(name: name, help: markup.value(named: "help", of: node) ?? "A template.", root: roots[0])
    let kinds = (roots[0]..<Int(markup.nodes[roots[0]].end)).lazy.compactMap {
      self.grammar.kinds[self.markup.name(of: $0)]
    }
    template.category = kinds.first.flatMap { grammar.rules[$0].category } ?? .cell

    let taken =
      CommonAttributes.all.filter { template.category == .cell || !$0.name.hasPrefix("outline") }
      + Grammar.commonAttributes(of: template.category)
    for parameter in children where parameter != roots[0] {
      guard let name = validName(of: parameter) else { continue }
      let isRepeated = template.parameters.contains { $0.attribute.name == name }
      guard !isRepeated, !taken.contains(where: { $0.name == name }) else {
        let reason = isRepeated ? "it is declared twice" : "every kind takes that attribute"
        problems.error("a parameter cannot be named '\(name)': \(reason)", at: markup.place(of: parameter))
        continue
      }
      let (fallback, help) = (
        markup.attribute(named: "default", of: parameter),
        markup.value(named: "help", of: parameter) ?? "A parameter of the template."
      )
      let attribute =
        fallback.map { Attribute(name, .text, default: markup.text(of: $0), help: help).erased }
        ?? Attribute(name, .text, required: true, help: help).erased
      template.parameters.append(
        Template.Parameter(attribute: attribute, name: markup.index(ofName: name), fallback: fallback))
    }

    let declared = children.compactMap { $0 == roots[0] ? nil : markup.value(named: "name", of: $0)?.trimmed }
    let context = CheckingContext(
      variables: Scope.ambientNames + declared, globalCount: Scope.ambientNames.count, template: name)
    memory.childBody = nil
    guard let rule = grammar.rules[grammar.screen].body?.locals["template"] else { return nil }
    var body = grammar.rules[rule].body
    body?.kinds = [template.category]
    body?.name = "root-\(template.category)"
    let inside = context.inside(grammar.rules[rule], body: body)
    template.traits = check(node, as: rule, in: context, inside: inside).subtracting(.own)
    template.childBody = memory.childBody
    return template
  }
}
