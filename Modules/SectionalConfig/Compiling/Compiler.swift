import SectionalCore
import SectionalPlugins

/// Turns markup into nodes. It checks each element once, however often a loop repeats it: names, places, literal values
/// and expressions.
final class Compiler {
  var grammar: Grammar
  var problems: Problems
  /// The variables of the screen's data and states, by name.
  var globals: [String: Variable] = [:]
  /// The states that a secure field is bound to, or that a header reads.
  var secrets: Set<String> = []
  /// The texts that `headers` attributes spell out.
  var writtenHeaderValues: [String] = []
  /// The states that a path starts at, and those of them that an action reports its progress in.
  var assignedStates: Set<Variable> = []
  var statuses: Set<Variable> = []
  var hasFilters: Bool = false
  /// The keys that `localized` is given, each with the first place that has it.
  var stringKeys: [String: SourcePlace] = [:]
  /// Where `selected` is written, and whether anything lets items be selected.
  var selectionBindings: [SourcePlace] = []
  var allowsSelection: Bool = false
  /// What may stand where the template that is being compiled has `<children/>`.
  var childBody: Body?
  var brokenTemplates: Set<String> = []
  /// Data that could not be read. What reads it is left out, so that the one cause gives one error.
  var unreadData: Set<Variable> = []
  /// For each data that may be paged, the variable for its number of rows, and the first place that needs them all.
  var rowCounts: [Variable: Variable] = [:]
  var wholeReads: [Variable: SourcePlace] = [:]
  var literals: LiteralParser = LiteralParser()
  /// The root of each file, for messages that look for a name elsewhere.
  var roots: [MarkupElement] = []
  /// The names that any loop gives.
  lazy var loopVariables: Set<String> = Set(
    roots.flatMap { $0.descendants.compactMap { $0[Format.variable.name]?.value.trimmed } } + ["loop"])

  let isLenient: Bool

  init(registry: Registry, isLenient: Bool = false, problems: Problems = Problems()) {
    grammar = Grammar(registry)
    self.isLenient = isLenient
    self.problems = problems
  }

  /// Compiles an element, with its own children unless others are given.
  func compile(
    _ element: MarkupElement, as rule: Rule, ordinal: Int32 = 0, in context: Context, content: Content? = nil
  ) -> Node {
    var draft = NodeDraft(rule: rule, place: element.place, ordinal: ordinal)
    compileAttributes(of: element, into: &draft, in: context)
    guard content != nil || element.hasChildren || !rule.isCheckedAsWritten else { return finish(draft) }
    switch rule.role {
    case .forEach: compileLoop(element, into: &draft, in: context)
    case .choose: compileChoice(element, into: &draft, in: context)
    case .unknown: draft.writtenName = element.name
    default:
      if case .children = rule.role { noteChildren(of: &draft, in: context) }
      if case .branch = rule.role { compileCase(&draft, in: context) }
      guard content != nil || element.hasChildren else { break }
      let inner = inside(rule, of: context)
      draft.content = content ?? compile(element.children, in: inner)
      if inner.parentOpensMenu, !inner.parentIsItem { checkMenu(of: draft) }
    }
    return finish(draft)
  }

  private func finish(_ draft: borrowing NodeDraft) -> Node {
    let rule = draft.rule
    if rule.category == .section || rule.part == .screen {
      let attributes = draft.settings.map { rule.attributes[$0.slot] }
      allowsSelection =
        allowsSelection
        || attributes.contains { $0 === Format.selection.erased || $0 === CommonAttributes.selection.erased }
      if attributes.contains(where: { $0 === Format.selected.erased }) { selectionBindings.append(draft.place) }
    }
    if draft.loop?.filter != nil { hasFilters = true }
    if !rule.requirements.isEmpty, !draft.settings.isEmpty { checkRequirements(of: draft) }
    if draft.isDynamic,
      draft.settings.contains(where: {
        rule.attributes[$0.slot].name == "secure" && $0.text.trimmed.lowercased() != "false"
      })
    {
      secrets.formUnion(draft.reads.all.lazy.filter { $0.origin == .state }.map(\.name))
    }
    if draft.isDynamic, let slot = rule.slot(of: RequestFormat.headers.erased) {
      noteSecrets(readBy: draft.settings.first { $0.slot == slot }?.expression)
    }
    return draft.finished()
  }

  func noteSecrets(readBy expression: Expression?) {
    secrets.formUnion((expression?.reads ?? []).lazy.filter { $0.origin == .state }.map(\.name))
  }

  /// An item has a context menu besides its tap, and any other button has only its tap.
  private func checkMenu(of draft: borrowing NodeDraft) {
    let parts = draft.content.nodes
    guard parts.contains(where: { $0.rule.part == .onTap && $0.conditions.isEmpty }),
      let entry = parts.first(where: { $0.rule.part == .menuItem })
    else { return }
    problems.error("this button's menu would never open, since a tap runs its <on-tap>", at: entry.place)
  }

  private func checkRequirements(of draft: borrowing NodeDraft) {
    let (rule, settings, place) = (draft.rule, draft.settings, draft.place)
    for (slot, needed) in rule.requirements
    where settings.contains(where: { $0.slot == slot }) && !settings.contains(where: { $0.slot == needed }) {
      problems.add(
        Diagnostic(
          .warning, "'\(rule.attributes[slot].name)' does nothing without '\(rule.attributes[needed].name)'", at: place)
      )
    }
  }

  /// The context inside an element. What a control's actions see also has its `value`.
  private func inside(_ rule: Rule, of context: Context) -> Context {
    let inner = context.inside(rule, body: rule.body)
    let takesValue =
      rule.part?.seesValue == true && !context.names.declares(Variable.controlValue.name)
    return takesValue ? inner.withNames(inner.names.adding(.controlValue)) : inner
  }

  /// Compiles siblings. Each `<let>` among them names its value for all that are no `<let>`, and for those after it.
  func compile(_ elements: some Sequence<MarkupElement>, in outer: Context) -> Content {
    var (content, context) = (Content(), outer)
    var (counted, uncounted) = (Int32(0), Int32(0))
    var declared: [String: SourcePlace] = [:]
    let isMarkedUp = context.body.takesSpans && areMarkedUp(elements, in: context)
    for element in elements where isConstant(element, in: context) {
      guard let (name, value) = compileConstant(element, in: context) else { continue }
      if let first = declared.updateValue(element.place, forKey: name) {
        problems.error("'\(name)' is already declared at \(first)", at: element.place)
      }
      context = context.withNames(context.names.adding(name, meaning: value))
    }
    for element in elements where declared.isEmpty || !isConstant(element, in: context) {
      if isMarkedUp, element.followsSpace { content.add(span(.space, at: element.place)) }
      if let text = element.text {
        let setting = compileText(text, in: context)
        if isMarkedUp, let setting {
          content.add(span(.words, holding: setting, at: element.place))
          if text.endsWithSpace { content.add(span(.space, at: element.place)) }
        } else {
          content.add(text: setting)
        }
        continue
      }
      guard let rule = rule(of: element, in: context) else {
        content.isFaulty = true
        continue
      }
      if case .constant = rule.role { continue }
      if rule.isCounted { counted += 1 } else { uncounted += 1 }
      content.add(compile(element, as: rule, ordinal: rule.isCounted ? counted - 1 : -uncounted, in: context))
    }
    return content
  }

  func isConstant(_ element: MarkupElement, in context: Context) -> Bool {
    element.name == Format.constant.name && context.choice == nil
      && grammar.rule(named: element.name, in: context.body) == grammar.controls[element.name]
  }

  /// One with an error still has a meaning, so that those who use it add none.
  func compileConstant(_ element: MarkupElement, in context: Context) -> (name: String, value: Expression)? {
    guard let rule = grammar.controls[element.name].map({ grammar.rules[$0] }) else { return nil }
    let node = compile(element, as: rule, in: context)
    guard let name = element[Format.name.name]?.validName(noting: &problems) else { return nil }
    let value = node[Format.requiredValue]
    return (
      name,
      value?.expression ?? Expression(.constant(value.map { DataValue(setting: $0.text) } ?? .null), at: node.place)
    )
  }

  private func noteChildren(of draft: inout NodeDraft, in context: Context) {
    guard context.template != nil else {
      return draft.fail("<children/> stands only inside a <template>", noting: &problems)
    }
    childBody = childBody ?? context.body
    draft.reads = Node.Reads(all: [.children], presence: [.children], identity: [.children], search: [.children])
  }

  private func compileText(_ text: MarkupAttribute, in context: Context) -> Setting? {
    guard context.body.takesText, context.isDirect else {
      let advice = context.body.kinds.contains(.cell) ? "; put it in a <text>" : ""
      problems.error(
        "the text \(text.value.collapsingWhiteSpace.quoted) cannot stand here in <\(context.parent)>\(advice)",
        at: text.place)
      return nil
    }
    guard isShortEnough(text) else { return nil }
    guard text.holdsBrace else { return Setting(slot: 0, text: text.value) }
    return pattern(text.value, collapsingSpace: true, at: text.place, in: context).map {
      Setting(slot: 0, text: text.value, expression: $0, at: text.place)
    }
  }

  // MARK: What may stand where

  private func rule(of element: MarkupElement, in context: Context) -> Rule? {
    let (name, body) = (element.name, context.choice == nil ? context.body : grammar.choice)
    if body.locals[name] == nil, brokenTemplates.contains(name) { return nil }
    guard let rule = grammar.rule(named: name, in: body).map({ grammar.rules[$0] }) else {
      return refuse(element, in: context.choice == nil ? context.parent : Format.choose.name, holding: body)
    }
    if rule.part?.belongsToItem == true, !context.parentIsItem, rule.part != .menuItem || !context.parentOpensMenu {
      let button = rule.part == .menuItem ? ", unless it is in a <button>" : ""
      problems.error("<\(name)> stands directly in an item of a section, not deeper\(button)", at: element.place)
      return nil
    }
    if context.parent == Format.screen.name, !rule.takesBindings || rule.part != nil, !context.isDirect {
      problems.error("<\(name)> stands directly in <screen>, not in a loop or a choice", at: element.place)
      return nil
    }
    return rule
  }

  /// Says why an element cannot stand where it does. A lenient load gets the rule of a placeholder.
  private func refuse(_ element: MarkupElement, in parent: String, holding body: Body) -> Rule? {
    let (name, allowed) = (element.name, grammar.names(in: body))
    if grammar.rules.contains(where: { $0.name == name && $0 !== grammar.rules[grammar.unknown] }) {
      let holds = allowed.filter { grammar.controls[$0] == nil }.map { "<\($0)>" }.joined(separator: ", ")
      let advice =
        if parent == Format.screen.name, grammar.kinds[name] != nil {
          "; put it in a <section>"
        } else if allowed.isEmpty { ", which holds nothing" } else if body.kinds.isEmpty {
          ", which holds " + holds
        } else { "" }
      problems.error("<\(name)> cannot stand in <\(parent)>\(advice)", at: element.place)
      return nil
    }
    let near = suggestion(for: name, among: allowed).map { "; did you mean <\($0)>?" }
    guard !body.kinds.isEmpty else {
      problems.error("unknown element <\(name)> in <\(parent)>\(near ?? "")", at: element.place)
      return nil
    }
    let message = "unknown kind <\(name)>: no plugin registers it and no template defines it\(near ?? "")"
    problems.add(Diagnostic(isLenient ? .warning : .error, message, at: element.place))
    return isLenient ? grammar.rules[grammar.unknown] : nil
  }
}
