import SectionalCore
import SectionalPlugins

// Checks each element of the source once, however often it is repeated: names, places, literal values and variables.
extension Compiler {
  /// - Parameter given: The context of its children, if that is not what its rule makes of its own.
  @discardableResult
  func check(_ node: Int, as index: Int, in context: CheckingContext, inside given: CheckingContext? = nil)
    -> Markup.Traits
  {
    let rule = grammar.rules[index]
    markup.nodes[node].rule = Int32(index)
    var traits = checkAttributes(of: node, rule: rule, index: index, in: context)
    if rule.category == .cell { traits.insert(.isCell) }
    var isLoop = false
    switch rule.role {
    case .call(let template, _): traits.formUnion([.isDynamic, declarations.templates[template].traits])
    case .children: traits.formUnion([.isDynamic, noteChildren(node, in: context)])
    case .forEach: (traits, isLoop) = (traits.union(.isDynamic), true)
    case .choose, .part, .unknown: traits.insert(.isDynamic)
    case .cell(let kind) where kind.isControl: traits.insert(.isDynamic)
    default: break
    }
    if Int(markup.nodes[node].end) > node + 1, index != grammar.unknown {
      if rule.takesOneCell { traits.insert(.isDynamic) }
      let inner: CheckingContext
      if isLoop {
        let names = [validName(of: node, attribute: "as"), validName(of: node, attribute: "loop") ?? "loop"]
        inner = context.inside(rule, body: nil, adding: names.compactMap { $0 })
      } else {
        inner = given ?? context.inside(rule, index: index)
      }
      traits.formUnion(checkChildren(of: node, in: inner, takingText: rule.takesText).subtracting(.own))
    }
    markup.nodes[node].traits = traits
    return traits
  }

  private func noteChildren(_ node: Int, in context: CheckingContext) -> Markup.Traits {
    guard context.template != nil else {
      return fault("<children/> stands only inside a <template>", at: markup.place(of: node))
    }
    memory.childBody = memory.childBody ?? context.body
    return []
  }

  private func checkChildren(of node: Int, in context: CheckingContext, takingText: Bool) -> Markup.Traits {
    var (traits, child, end) = (Markup.Traits(), node + 1, Int(markup.nodes[node].end))
    while child < end {
      defer { child = Int(markup.nodes[child].end) }
      let name = markup.nodes[child].name
      guard name != Markup.none else {
        traits.formUnion(checkText(child, in: context, takesText: takingText))
        continue
      }
      guard let rule = context.knownRule(named: name) ?? rule(of: child, in: context) else {
        traits.insert(.isFaulty)
        continue
      }
      // Templates were checked when they were declared.
      if context.isTopLevel, grammar.rules[rule].name == "template" {
        if markup.nodes[child].rule < 0 {
          traits.formUnion(checkAttributes(of: child, rule: grammar.rules[rule], index: rule, in: context))
        }
        continue
      }
      traits.formUnion(check(child, as: rule, in: context))
    }
    return traits
  }

  private func rule(of node: Int, in context: CheckingContext) -> Int? {
    let body = context.isInChoice ? grammar.choice : context.body
    let (name, place) = (markup.name(of: node), { self.markup.place(of: node) })
    if body.locals[name] == nil, memory.brokenTemplates.contains(name) { return nil }
    if let rule = grammar.rule(named: name, in: body) {
      if name == "item-badge" || name == "row-action", !context.parentIsItem {
        problems.error("<\(name)> stands directly in an item of a section, not deeper", at: place())
        return nil
      }
      guard context.parent == "screen", case .declaration = grammar.rules[rule].role, !context.isTopLevel else {
        context.remember(rule, named: markup.nodes[node].name)
        return rule
      }
      problems.error("<\(name)> stands directly in <screen>, not in a loop or a choice", at: place())
      return nil
    }
    let parent = context.isInChoice ? "choose" : context.parent
    let allowed = grammar.names(in: body)
    if grammar.rules.contains(where: { $0.name == name && $0.name != "unknown" }) {
      let category = grammar.kinds[name].flatMap { grammar.rules[$0].category }
      let advice =
        parent == "screen" && category != nil
        ? "; put it in a <section>"
        : allowed.isEmpty
          ? ", which holds nothing"
          : body.kinds.isEmpty
            ? ", which holds "
              + allowed.filter { grammar.controls[$0] == nil }.map { "<\($0)>" }.joined(separator: ", ") : ""
      problems.error("<\(name)> cannot stand in <\(parent)>\(advice)", at: place())
      return nil
    }
    let near =
      name == "br"
      ? "; write a line break as &#x2028;" : suggestion(for: name, among: allowed).map { "; did you mean <\($0)>?" }
    guard !body.kinds.isEmpty else {
      problems.error("unknown element <\(name)> in <\(parent)>\(near ?? "")", at: place())
      return nil
    }
    let message = "unknown kind <\(name)>: no plugin registers it and no template defines it\(near ?? "")"
    problems.add(Diagnostic(options.isLenient ? .warning : .error, message, at: place()))
    return options.isLenient ? grammar.unknown : nil
  }

  func fault(_ message: String, at place: SourcePlace) -> Markup.Traits {
    problems.error(message, at: place)
    return .isFaulty
  }

  private func checkText(_ node: Int, in context: CheckingContext, takesText: Bool) -> Markup.Traits {
    let attribute = Int(markup.nodes[node].firstAttribute)
    guard takesText else {
      let advice = context.body.kinds.contains(.cell) ? "; put it in a <text>" : ""
      return fault(
        "the text \(markup.text(of: attribute).collapsingWhiteSpace.quoted) cannot stand here in <\(context.parent)>\(advice)",
        at: markup.place(of: node))
    }
    var traits = checkLength(of: attribute)
    if traits.isEmpty, holdsBrace(attribute) {
      traits = compile(attribute, text: markup.text(of: attribute).collapsingWhiteSpace, isPath: false, in: context)
    }
    if !traits.contains(.isFaulty) { markup.attributes[attribute].slot = 0 }
    return traits
  }
}
