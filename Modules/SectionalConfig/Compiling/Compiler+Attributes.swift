import SectionalCore
import SectionalPlugins

extension Compiler {
  func compileAttributes(of element: MarkupElement, into draft: inout NodeDraft, in context: Context) {
    let rule = draft.rule
    var requiredSeen = 0
    draft.settings.reserveCapacity(element.attributeCount)
    for attribute in element.attributes {
      guard let slot = rule.slot(of: attribute.name) else {
        if case .unknown = rule.role { continue }
        refuse(attribute, of: rule)
        draft.isFaulty = true
        continue
      }
      if rule.requiredCount > 0, rule.attributes[slot].isRequired { requiredSeen += 1 }
      if !isShortEnough(attribute) || !compile(attribute, slot: slot, into: &draft, in: context) {
        draft.isFaulty = true
      }
    }
    guard requiredSeen < rule.requiredCount else { return }
    draft.isFaulty = true
    let written = element.attributes.map(\.name)
    for missing in rule.attributes where missing.isRequired && !written.contains(missing.name) {
      // A misspelt one has been reported already.
      guard !written.contains(where: { rule.slot(of: $0) == nil && suggestion(for: $0, among: [missing.name]) != nil })
      else { continue }
      draft.fail("<\(rule.name)> needs the attribute '\(missing.name)'", noting: &problems)
    }
  }

  private func refuse(_ attribute: MarkupAttribute, of rule: Rule) {
    let known = rule.attributes.map(\.name)
    let own = known.dropFirst(rule.commonCount)
    let advice =
      didYouMean(attribute.name, among: own + known) ?? (own.isEmpty ? "" : "; it takes " + own.joined(separator: ", "))
    problems.error("<\(rule.name)> has no attribute '\(attribute.name)'\(advice)", at: attribute.place)
  }

  func isShortEnough(_ attribute: MarkupAttribute) -> Bool {
    if attribute.length > Limits.textLength { problems.error(ValueError.textTooLong.advice ?? "", at: attribute.place) }
    return attribute.length <= Limits.textLength
  }

  /// Returns false after an error.
  private func compile(
    _ attribute: MarkupAttribute, slot: Int, into draft: inout NodeDraft, in context: Context
  ) -> Bool {
    let (text, reading) = (attribute.value, draft.rule.readings[slot])
    var place: SourcePlace { attribute.place }
    let holdsBrace = attribute.holdsBrace
    var expression: Expression?
    var parsed: (any Sendable)?
    var needsPlace = draft.rule.passesValuesOn
    if case .anyValue = reading, draft.rule.attributes[slot] === RequestFormat.headers.erased {
      // It is not parsed for this, since the message about a slip in it quotes it too.
      let pieces = text.split(omittingEmptySubsequences: false) { $0 == "'" || $0 == "\"" }
      writtenHeaderValues += stride(from: 1, to: pieces.count, by: 2).map { pieces[$0].trimmed }
    }
    switch reading {
    case .structure: break
    case .condition(let holds):
      let isLoopVariable = { [rule = draft.rule] (name: String) in
        rule.declares(Format.variable) && self.loopVariables.contains(name)
      }
      guard
        let condition = self.expression(text, isOptional: true, at: place, in: context, isOwnVariable: isLoopVariable)
      else {
        draft.hide()
        return false
      }
      draft.conditions.append(holds ? condition : Expression(.not(condition), at: place))
      // A snapshot records an action's condition as it is written.
      if context.body.holdsActions { draft.add(Setting(slot: slot, text: text)) }
      return true
    case .target where !holdsBrace:
      expression = target(text, as: draft.rule.attributes[slot], at: place, in: context)
      if expression == nil { return false }
    case _ where holdsBrace && draft.rule.takesBindings:
      expression = pattern(text, at: place, in: context)
      if expression == nil { return false }
      // Its value names the state, which may be any.
      guard case .target = reading else { break }
      let states = globals.values.filter { $0.origin == .state }
      draft.reads.all.formUnion(states)
      assignedStates.formUnion(states)
    case .typed, .flag:
      guard !problems.hasEnoughInvalidValues else { return false }
      do { parsed = try literals.value(of: text, as: draft.rule.attributes[slot]) } catch {
        problems.noteInvalidValue()
        problems.error(error.reason, at: place)
        return false
      }
    case .anyValue where draft.rule.takesBindings: warnIfMeantAsExpression(text, at: place, in: context)
    case .file, .dataLocation:
      draft.isDynamic = true
      needsPlace = true
    default: break
    }
    draft.add(
      expression != nil || needsPlace
        ? Setting(slot: slot, text: text, parsed: parsed, expression: expression, at: place)
        : Setting(slot: slot, text: text, parsed: parsed))
    return true
  }

  /// A value such as `n + 1` or `[]` is text, though its author can hardly have meant that.
  func warnIfMeantAsExpression(_ text: String, at place: SourcePlace, in context: Context) {
    guard let syntax = try? ExpressionParser.expression(text), !syntax.isPath || text.contains("|") else { return }
    let resolver = Resolver(grammar: grammar, place: place, names: context.names, advice: { _ in "" }, warn: { _ in })
    guard let expression = try? resolver.expression(syntax), !expression.reads.isEmpty || text.trimmed.hasPrefix("[")
    else { return }
    problems.add(
      Diagnostic(
        .warning, "\(text.quoted) is plain text here; to have it worked out, write {\(text.prefix(60))}", at: place))
  }

  // MARK: Expressions

  /// Text with bindings in it. Nil after an error, as for the others here.
  func pattern(_ text: String, collapsingSpace: Bool = false, at place: SourcePlace, in context: Context) -> Expression?
  {
    resolving(at: place, in: context) { (resolver) throws(ValueError) in
      try resolver.text(ExpressionParser.pieces(text, collapsingSpace: collapsingSpace))
    }
  }

  /// An attribute that is an expression by nature.
  func expression(
    _ text: String, isOptional: Bool, isLoopList: Bool = false, at place: SourcePlace, in context: Context,
    isOwnVariable: @escaping (String) -> Bool = { _ in false }
  ) -> Expression? {
    resolving(at: place, in: context, onlyLooksAtStart: isOptional || isLoopList, isOwnVariable: isOwnVariable) {
      (resolver) throws(ValueError) in
      try resolver.expression(ExpressionParser.expression(text), isOptional: isOptional)
    }
  }

  /// A path into the state. Even a template can name a state here.
  private func target(_ text: String, as attribute: AnyAttribute, at place: SourcePlace, in context: Context)
    -> Expression?
  {
    let use: StatePath.Use = if case .statePath(let use) = attribute.syntax.treatment { use } else { .access }
    return resolving(at: place, in: context) { (resolver) throws(ValueError) in
      let syntax = try ExpressionParser.expression(text)
      guard let root = syntax.pathRoot else {
        throw ValueError("\(text.quoted) is not a path, such as cart.0.qty or item.qty")
      }
      let isBareName = if case .name = syntax { true } else { false }
      if isBareName, use == .removal, !resolver.names.isLocal(root),
        globals[root]?.origin == .state
      {
        throw ValueError("<remove> takes an element of a list, and '\(root)' is a whole state; <set> it")
      }
      var state = globals[root].flatMap { $0.origin == .state ? $0 : nil }
      // `<set state="book" value="{book}"/>` in a loop over books means the state.
      if resolver.names.isLocal(root), !isBareName || use != .assignment { state = nil }
      if let state {
        resolver.names = resolver.names.adding(state)
        assignedStates.insert(state)
        if use == .status, isBareName { statuses.insert(state) }
      }
      guard resolver.names.declares(root), globals[root]?.origin != .data || resolver.names.isLocal(root) else {
        let states = globals.values.filter { $0.origin == .state }.map(\.name).sorted()
        let advice =
          globals[root] != nil
          ? "; data cannot change, so start a state from it, as in <state name=\"…\" value=\"{\(root)}\"/>"
          : didYouMean(root, among: states + resolver.names.all)
            ?? "; declare it with <state name=\"\(root)\" value=\"…\"/>"
        throw ValueError("there is no state \(root.quoted)\(advice)")
      }
      return try resolver.expression(syntax, isOptional: true)
    }
  }

  /// `isOwnVariable` says whether a name is that of the loop whose attribute this is.
  func resolving(
    at place: SourcePlace, in context: Context, onlyLooksAtStart: Bool = false,
    isOwnVariable: @escaping (String) -> Bool = { _ in false },
    _ resolve: (inout Resolver) throws(ValueError) -> Expression
  ) -> Expression? {
    var resolver = Resolver(
      grammar: grammar, place: place, names: context.names,
      advice: { isOwnVariable($0) ? Self.ownVariableAdvice : self.advice(forUndefined: $0, in: context) },
      warn: { self.problems.add(Diagnostic(.warning, $0, at: place)) },
      noteString: { self.stringKeys[$0] = self.stringKeys[$0] ?? place }, rowCounts: rowCounts)
    do {
      let expression = try resolve(&resolver)
      noteWholeReads(of: expression, onlyLooksAtStart: onlyLooksAtStart)
      return expression.reads.isDisjoint(with: unreadData) ? expression : nil
    } catch {
      problems.error(error.advice ?? "", at: place)
      return nil
    }
  }

  private static let ownVariableAdvice: String =
    "; a loop's variable exists only inside it, so to leave elements out, use 'where'"

  private func advice(forUndefined name: String, in context: Context) -> String {
    if let template = context.template, globals[name] != nil {
      return "; a template sees only its parameters, so pass it to '\(template)' as one"
    }
    if let element = context.filteredElement {
      return didYouMean(name, among: context.names.all).flatMap { name.count > 2 ? $0 : nil }
        ?? "; a member of the element is \(element).\(name)"
    }
    if context.template == nil, loopVariables.contains(name) {
      return "; a loop variable exists only inside its <for-each>"
    }
    if name.contains("-"), context.names.declares(String(name.prefix { $0 != "-" })) {
      return "; put spaces around a minus"
    }
    if let near = didYouMean(name, among: context.names.all) { return near }
    if let template = context.template {
      return "; a template sees only its parameters, and '\(template)' has no such <param>"
    }
    return
      "; names come from <data>, <state>, <let> and <for-each>, text stands in single quotes, and '{{' is a literal brace"
  }
}
