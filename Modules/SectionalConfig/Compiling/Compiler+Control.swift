import SectionalCore
import SectionalPlugins

// Loops and choices.
extension Compiler {
  func compileLoop(_ element: MarkupElement, into draft: inout NodeDraft, in context: Context) {
    var isSound = true
    func compiled(_ attribute: Attribute<String?>, _ compile: (String, SourcePlace) -> Expression?) -> Expression? {
      guard let written = element[attribute.name] else { return nil }
      let expression = written.length > Limits.textLength ? nil : compile(written.value, written.place)
      if expression == nil { isSound = false }
      return expression
    }
    let list = compiled(Format.list) { expression($0, isOptional: false, isLoopList: true, at: $1, in: context) }
    let variable = Variable(
      element[Format.variable.name]?.validName(noting: &problems) ?? "", .element,
      from: list.map { ($0, isGrouped: element[Format.groupBy.name] != nil) })
    let facts = Variable(element[Format.loop.name]?.validName(noting: &problems) ?? "loop", .facts(of: variable))
    let header = context.withNames(context.names.adding(variable))
    header.filteredElement = variable.name
    let inner = context.withNames(context.names.adding(facts).adding(variable)).inside(draft.rule, body: nil)
    draft.content = compile(element.children, in: inner)

    var descends: [Bool?] = []
    let filter = compiled(Format.filter) { expression($0, isOptional: true, at: $1, in: header) }
    let sortKeys = compiled(Format.sortBy) { text, place in
      keys(text, of: variable, at: place, in: header) { keys in
        descends = keys.map(\.isDescending)
        return Expression(.list(keys.map(\.key.forSorting)), at: place)
      }
    }
    let groupKey = compiled(Format.groupBy) { text, place in
      keys(text, of: variable, at: place, in: header) { (keys) throws(ValueError) in
        guard keys.count == 1, keys[0].isDescending == nil else {
          throw ValueError("'group-by' takes one key; groups stand in the order that 'sort-by' gives")
        }
        return keys[0].key
      }
    }
    guard isSound, !variable.name.isEmpty, let list else { return draft.isFaulty = true }
    draft.loop = Loop(
      list: list, element: variable, facts: facts, filter: filter,
      order: sortKeys.map { Loop.Order(keys: $0, descends: descends) },
      groupKey: groupKey, body: draft.content.nodes,
      mayPage: context.body.kinds.contains(.layout) && context.template == nil && element[Format.descending.name] == nil
    )
    if draft.loop?.paging == nil { noteWholeReads(of: list, onlyLooksAtStart: false) }
  }

  private func keys(
    _ text: String, of element: Variable, at place: SourcePlace, in context: Context,
    join: ([(key: Expression, isDescending: Bool?)]) throws(ValueError) -> Expression
  ) -> Expression? {
    resolving(at: place, in: context) { (resolver) throws(ValueError) in
      resolver.implicitElement = element
      let keys = try ExpressionParser.sortKeys(text).map { (written) throws(ValueError) in
        var own = resolver
        // A plain path is inside the element, whatever else has its first name.
        own.isImplicitOnly = written.key.isPath
        return (key: try own.expression(written.key), isDescending: written.isDescending)
      }
      return try join(keys)
    }
  }

  func compileChoice(_ element: MarkupElement, into draft: inout NodeDraft, in context: Context) {
    let subject = element[Format.subject.name].flatMap {
      expression($0.value, isOptional: true, at: $0.place, in: context)
    }
    let inner = context.inside(draft.rule, body: nil, choice: Context.Choice(subject: subject))
    if subject == nil { draft.hide() }
    draft.content = compile(element.children, in: inner)
  }

  /// A `<case>` is a branch on the condition that it matches.
  func compileCase(_ draft: inout NodeDraft, in context: Context) {
    guard draft.rule.declares(Format.caseValue) else { return }
    guard let subject = context.choice?.subject, let value = draft.settings.first else { return draft.hide() }
    let offered = value.expression ?? Expression(.constant(.text(value.text)), at: draft.place)
    draft.conditions = [Expression(.matches(subject, offered), at: draft.place)]
  }
}

extension Expression {
  /// The key that sorts as a reader would expect: a formatted date by its instant, and not by its words.
  fileprivate var forSorting: Expression {
    func unformatted(_ expression: Expression) -> Expression? {
      guard case .format(let value, let formatter, _) = expression.kind else { return nil }
      if let inner = unformatted(value) { return inner }
      return formatter.sortValue.map { sortValue in
        let bare = BindingFormatter(localized: formatter.name, help: formatter.help) { try sortValue($0, $2) }
        return Expression(.format(value, bare, argument: nil), at: place)
      }
    }
    return unformatted(self) ?? self
  }
}
