import SectionalCore
import SectionalPlugins

// What an expression refers to. That is asked only for a message or an action, and so is not carried with each value.
extension Evaluator {
  private func given(for expression: Expression, in scope: Scope?) -> Argument? {
    guard case .variable(let variable) = expression.kind else { return nil }
    return (try? argument(for: variable, in: scope)) ?? nil
  }

  /// The attribute that gives a template's parameter, if the expression is one whose value is written out in the call.
  func writtenArgument(for expression: Expression, in scope: Scope?) -> Setting? {
    given(for: expression, in: scope)?.setting.flatMap { $0.expression == nil ? $0 : nil }
  }

  /// The expression that a bare name stands for, through `<let>`s and parameters.
  func source(of expression: Expression, in scope: Scope?) -> (expression: Expression, scope: Scope?) {
    if case .named(_, let inner) = expression.kind { return source(of: inner, in: scope) }
    guard let argument = given(for: expression, in: scope), let inner = argument.setting?.expression else {
      return (expression, scope)
    }
    return source(of: inner, in: argument.scope)
  }

  /// The attribute to edit if a value is wrong.
  func place(of expression: Expression, in scope: Scope?) -> SourcePlace {
    guard let argument = given(for: expression, in: scope), let setting = argument.setting else {
      return expression.place
    }
    return setting.expression.map { place(of: $0, in: argument.scope) } ?? setting.place ?? expression.place
  }

  /// What a path starts at: a variable, a parameter that is written out, or something computed.
  private func start(of expression: Expression, in scope: Scope?) -> (expression: Expression, scope: Scope?) {
    let (own, scope) = source(of: expression, in: scope)
    switch own.kind {
    case .member(let base, _, _), .index(let base, _, _), .format(let base, _, _): return start(of: base, in: scope)
    case .conditional(let condition, let a, let b):
      return start(of: (try? isTrue(condition, in: scope)) == true ? a : b, in: scope)
    default: return (own, scope)
    }
  }

  func isWrittenInCall(_ expression: Expression, in scope: Scope?) -> Bool {
    guard scope.call != nil, case (let own, let scope) = start(of: expression, in: scope) else { return false }
    return writtenArgument(for: own, in: scope) != nil
  }

  /// Whether a path starts at a state, or at data that is loaded later. Either may be null now and an object then.
  func startsAtPending(_ expression: Expression, in scope: Scope?) -> Bool {
    guard case .variable(let variable) = start(of: expression, in: scope).expression.kind else { return false }
    return variable.origin == .state || moment.program.data.contains { $0.variable == variable && $0.isDeferred }
  }

  /// Whether a path leads into the headers, links or body of a status. Only the server decides what those hold.
  func leadsIntoReply(_ expression: Expression, in scope: Scope?) -> Bool {
    guard let path = location(of: expression, in: scope), path.isInState else { return false }
    return path.keys.indices.contains { index in
      ["headers", "links", "body"].contains(path.keys[index])
        && globals[DataPath(root: path.root, keys: Array(path.keys[..<index]))]?["loading"] != nil
    }
  }

  /// Whether two scopes belong to one element: the same calls, and the same record of each loop.
  func isSameElement(_ a: Scope?, _ b: Scope?) -> Bool {
    if let a, case .value = a.binding { return isSameElement(a.parent, b) }
    if let b, case .value = b.binding { return isSameElement(a, b.parent) }
    guard let a, let b else { return a == nil && b == nil }
    guard isSameElement(a.parent, b.parent) else { return false }
    switch (a.binding, b.binding) {
    case (.call(let own), .call(let other)): return own === other
    case (.round(let own, let index), .round(let other, let otherIndex)):
      if let group = own.groups?[index] { return group.key == other.groups?[otherIndex].key }
      switch (place(ofRound: index, in: own), place(ofRound: otherIndex, in: other)) {
      case (.at(let path)?, .at(let otherPath)?): return path == otherPath
      case (nil, nil): return own[index] == other[otherIndex]
      default: return false
      }
    default: return false
    }
  }

  /// Whether it is the rows of a query, of which there may be none.
  func isQuery(_ expression: Expression, in scope: Scope?) -> Bool {
    guard case .variable(let variable) = source(of: expression, in: scope).expression.kind else { return false }
    return moment.program.data.contains { $0.variable == variable && $0.store != nil }
  }

  func readsState(_ expression: Expression, in scope: Scope?) -> Bool {
    scope.sources(of: expression.reads).contains {
      $0.origin == .state || $0 == .controlValue || scope.round(of: $0)?.rounds.records.location?.isInState == true
    }
  }

  /// The round of the innermost loop that it reads.
  func position(of expression: Expression, in scope: Scope?) -> Int? {
    let sources = scope.sources(of: expression.reads)
    let read = scope.rounds.first { rounds, _ in
      sources.contains(rounds.element) || rounds.facts.map(sources.contains) == true
    }
    return read.map { $0.rounds.firstIndex + $0.index }
  }

  /// The group that a loop's variable stands for.
  func group(of expression: Expression, in scope: Scope?) -> LoopIterations.Group? {
    guard case (let own, let scope) = source(of: expression, in: scope), case .variable(let variable) = own.kind,
      let (rounds, index) = scope.round(of: variable)
    else { return nil }
    return rounds.groups?[index]
  }

  /// The place in the data or the state that an expression names, if it names one.
  func location(of expression: Expression, in scope: Scope?) -> DataPath? {
    let (own, scope) = source(of: expression, in: scope)
    switch own.kind {
    case .variable(let variable):
      guard let (rounds, index) = scope.round(of: variable) else {
        return variable.origin == nil ? nil : DataPath(root: variable)
      }
      if case .at(let path)? = place(ofRound: index, in: rounds) { return path }
      return nil
    case .member(let base, let key, _): return location(of: base, in: scope)?.appending(key)
    case .index(let base, let key, _):
      guard let value = try? value(of: key, in: scope), !value.isNull, let text = value.text else { return nil }
      return location(of: base, in: scope)?.appending(text)
    case .conditional(let condition, let a, let b):
      return location(of: (try? isTrue(condition, in: scope)) == true ? a : b, in: scope)
    default: return nil
    }
  }

  /// Whether a path starts at an element that has left the state.
  func isGone(_ expression: Expression, in scope: Scope?) -> Bool {
    guard case (let own, let scope) = start(of: expression, in: scope), case .variable(let variable) = own.kind,
      let (rounds, index) = scope.round(of: variable), case .gone? = place(ofRound: index, in: rounds)
    else { return false }
    return true
  }

  /// Where a round's element is now. Nil if it never had a place.
  private func place(ofRound index: Int, in rounds: LoopIterations) -> RecordPlace? {
    guard rounds.groups == nil, let list = rounds.records.location else { return nil }
    return recordPlace?(rounds, index) ?? .at(list.appending(String(rounds.records.position(at: index))))
  }

  /// The place in the state that `bind`, `state` and the like name.
  func target(of setting: Setting, in scope: Scope?) throws(Fault) -> DataPath? {
    guard let expression = setting.expression else { return nil }
    if setting.text.utf8.contains(UInt8(ascii: "{")) {
      let keys = try text(of: expression, in: scope).split(separator: ".", omittingEmptySubsequences: false).map(
        String.init)
      if let state = moment.program.states[keys[0]] { return DataPath(root: state, keys: Array(keys.dropFirst())) }
      let advice =
        location(of: expression, in: scope)?.isInState == true
        ? "; a path needs no braces, so write \"\(expression.spelling)\""
        : didYouMean(keys[0], among: moment.program.states.keys.sorted()) ?? ""
      throw Fault(expression, in: scope, topic: keys[0], "there is no state \(keys[0].quoted)\(advice)")
    }
    if let path = location(of: expression, in: scope), path.isInState { return path }
    if isGone(expression, in: scope) { return nil }
    let cure =
      location(of: expression, in: scope) == nil
      ? "; it is worked out, as a group or a <let> is, so change what it comes from"
      : "; start a state from the data, and loop over the state"
    throw Fault(
      expression, in: scope, topic: "target",
      "\(setting.text.quoted) is not in a state, and only that can change\(cure)")
  }
}
