import SectionalCore
import SectionalPlugins

/// A value, with the bytes of its text that each binding brought. Those must not reorder the words around them.
struct InterpolatedValue {
  var value: DataValue
  var isolates: [Range<Int>] = []
}

/// What a call gives for a parameter.
struct Argument {
  struct Key: Hashable {
    let call: ObjectIdentifier
    let slot: Int
  }

  var phrase: InterpolatedValue = InterpolatedValue(value: .null)
  /// The attribute that gives it, and the scope that this is evaluated in.
  var setting: Setting?
  var scope: Scope?
  /// Held so that its address, which is the key, is not used again.
  let call: Scope
}

extension Evaluator {
  func value(of expression: Expression, in scope: Scope?) throws(Fault) -> DataValue {
    switch expression.kind {
    case .constant(let value): return value
    case .variable(let variable): return try value(of: variable, named: expression, in: scope)
    case .named(_, let inner): return try value(of: inner, in: scope)
    case .member(let base, let key, let isOptional):
      if key == "key", let group = group(of: base, in: scope) { return group.key }
      return try member(key, of: base, by: expression, isOptional: isOptional, in: scope)
    case .index(let base, let key, let isOptional):
      let value = try value(of: key, in: scope)
      guard let text = value.text else {
        throw Fault(expression, in: scope, ValueError("a key is text or a number, not \(value.kindInWords)"))
      }
      return value.isNull ? .null : try member(text, of: base, by: expression, isOptional: isOptional, in: scope)
    case .ownMember(let element, let key, let fallback):
      if let own = try value(of: element, named: expression, in: scope)[key] { return own }
      return try value(of: fallback, in: scope)
    case .not(let inner): return .bool(try !isTrue(inner, in: scope))
    case .and(let a, let b): return .bool(try isTrue(a, in: scope) ? isTrue(b, in: scope) : false)
    case .or(let a, let b): return .bool(try isTrue(a, in: scope) ? true : isTrue(b, in: scope))
    case .conditional(let condition, let a, let b):
      return try value(of: isTrue(condition, in: scope) ? a : b, in: scope)
    default: return try computedValue(of: expression, in: scope)
    }
  }

  private func computedValue(of expression: Expression, in scope: Scope?) throws(Fault) -> DataValue {
    func value(_ operand: Expression) throws(Fault) -> DataValue { try self.value(of: operand, in: scope) }
    switch expression.kind {
    case .list(let elements): return try limited(.list(elements.map(value)), madeBy: expression, in: scope)
    case .record(let members):
      let values = try members.map { (member) throws(Fault) in (member.key, try value(member.value)) }
      return try limited(.object(DataObject(values)), madeBy: expression, in: scope)
    case .arithmetic(let sign, let a, let b):
      let (x, y) = (try value(a), try value(b))
      do { return try sign.apply(x, y) } catch { throw Fault(expression, in: scope, error) }
    case .comparison(let sign, let a, let b):
      let (x, y) = (try value(a), try value(b))
      do { return .bool(try sign.holds(x, y, by: moment.localizer)) } catch {
        throw Fault(expression, in: scope, error)
      }
    case .matches(let subject, let offered): return .bool(Comparison.matches(try value(subject), try value(offered)))
    case .format(let operand, let formatter, let argument):
      let (input, text) = (
        try formatter.takesList ? listValue(of: operand, in: scope) : value(operand),
        try argument.map { (argument) throws(Fault) in try self.text(of: argument, in: scope) }
      )
      do { return try formatter.format(input, text, moment.localizer) } catch {
        let shown = input.text?.quoted ?? input.kindInWords
        throw Fault(
          expression, in: scope, topic: formatter.name,
          "'\(formatter.name)' cannot format '\(operand.spelling)', which is \(shown): \(error.reason)")
      }
    case .call(let function, let operands):
      let inputs = try operands.map(value)
      do {
        guard let call = function.callOnTypedText, moment.program.fields.areRead(by: operands[0], in: scope) else {
          return try function.localizedCall?(inputs, moment.localizer) ?? function.call(inputs)
        }
        return try call(inputs, moment.localizer)
      } catch {
        budget.listVisits -= function.failureCost
        throw Fault(expression, in: scope, error)
      }
    case .comprehension(let comprehension): return try aggregate(comprehension, by: expression, in: scope)
    case .text, .localized: return try phrase(of: expression, in: scope).value
    case .shows(let node): return .bool(root(of: node, in: scope) != nil)
    case .identity(let node): return try idValue(of: node, in: scope)
    default: return try self.value(of: expression, in: scope)
    }
  }

  /// Whether a condition holds. Text that is written out in the call of a template counts for what it means, so that
  /// `False` is false.
  func isTrue(_ expression: Expression, in scope: Scope?) throws(Fault) -> Bool {
    try meaning(of: value(of: expression, in: scope), from: expression, in: scope).isTrue
  }

  func meaning(of value: DataValue, from expression: Expression, in scope: Scope?) -> DataValue {
    guard case .text(let text) = value, isWrittenInCall(expression, in: scope) else { return value }
    return DataValue(setting: text)
  }

  /// The value as text, which a list or an object has not.
  func text(of expression: Expression, in scope: Scope?) throws(Fault) -> String {
    try text(of: value(of: expression, in: scope), from: expression, in: scope)
  }

  func text(of value: DataValue, from expression: Expression, in scope: Scope?) throws(Fault) -> String {
    guard let text = value.text else {
      let (culprit, scope) = source(of: expression, in: scope)
      throw Fault(
        culprit, in: scope, topic: Fault.shapeTopic,
        "'\(expression.spelling)' is \(value.kindInWords), which cannot be shown as text; name a key in it, or use |count or |join"
      )
    }
    guard text.utf8.count <= Limits.textLength else {
      throw Fault(expression, in: scope, topic: "length", ValueError.textTooLong.reason)
    }
    return text
  }

  func phrase(of expression: Expression, in scope: Scope?) throws(Fault) -> InterpolatedValue {
    switch expression.kind {
    case .named(_, let inner): return try phrase(of: inner, in: scope)
    case .variable(let variable):
      if let argument = try argument(for: variable, in: scope) { return argument.phrase }
    case .localized(let key, let operands):
      let name = try text(of: key, in: scope)
      let arguments = try operands.map { (operand) throws(Fault) in try value(of: operand, in: scope) }
      if let checker, checker.usedStrings[name] == nil { checker.usedStrings[name] = expression.place }
      do {
        let (text, isolates) = try moment.program.strings.phrase(for: name, arguments: arguments, by: moment.localizer)
        return InterpolatedValue(value: .text(text), isolates: isolates)
      } catch _ where arguments.contains(.null) {
        return InterpolatedValue(value: .null)
      } catch {
        throw Fault(expression, in: scope, topic: name, "the string \(name.quoted) cannot be shown: \(error.reason)")
      }
    case .text(let pieces):
      var (whole, isolates) = ("", [Range<Int>]())
      for piece in pieces {
        let (part, start) = (try phrase(of: piece, in: scope), whole.utf8.count)
        whole += try text(of: part.value, from: piece, in: scope)
        guard whole.utf8.count <= Limits.textLength else {
          throw Fault(expression, in: scope, topic: "length", ValueError.textTooLong.reason)
        }
        if case .constant = piece.kind { continue }
        if case .format(_, let formatter, _) = piece.kind, formatter.isPercentEncoded { continue }
        guard whole.utf8.count > start else { continue }
        isolates += part.isolates.isEmpty ? [start..<whole.utf8.count] : part.isolates.shifted(by: start)
      }
      return InterpolatedValue(value: .text(whole), isolates: isolates)
    default: break
    }
    return InterpolatedValue(value: try value(of: expression, in: scope))
  }

  // MARK: Variables and members

  private func value(of variable: Variable, named expression: Expression, in scope: Scope?) throws(Fault) -> DataValue {
    switch variable.kind {
    case .global(let slot, _): return globals.values[slot]
    case .parameter(let slot, _):
      // Handing on a plain variable is the usual case, and is quicker done again than looked up.
      if let (node, call) = scope.call, let given = node.argument(at: slot)?.expression, given.size == 1,
        case let value = try self.value(of: given, in: call.parent), !value.isNull
      {
        return value
      }
      return try argument(for: variable, in: scope)?.phrase.value ?? .null
    case .facts(let element): if let (rounds, index) = scope.round(of: element) { return rounds.facts(at: index) }
    case .element:
      guard let (rounds, index) = scope.round(of: variable) else { return scope.value(of: variable)?.value ?? .null }
      switch recordPlace?(rounds, index) {
      case .at(let path): return globals[path] ?? .null
      case .gone(let last): return last
      case nil: return rounds[index]
      }
    case .children: break
    }
    return .null
  }

  /// Nil for a variable that is no parameter. The default stands in for null too.
  func argument(for variable: Variable, in scope: Scope?) throws(Fault) -> Argument? {
    guard case .parameter(let slot, let fallback) = variable.kind, let (node, call) = scope.call else { return nil }
    let key = Argument.Key(call: ObjectIdentifier(call), slot: slot)
    if let known = arguments[key] { return known }
    var argument = Argument(call: call)
    for case (let setting?, let outer) in [(node.argument(at: slot), call.parent), (fallback, nil)]
    where argument.phrase.value.isNull {
      argument.phrase =
        try setting.expression.map { (given) throws(Fault) in try phrase(of: given, in: outer) }
        ?? InterpolatedValue(value: DataValue(literal: setting.text))
      argument.setting = setting
      argument.scope = outer
    }
    if arguments.count >= 4096 { arguments.removeAll(keepingCapacity: true) }
    arguments[key] = argument
    return argument
  }

  private func member(_ key: String, of base: Expression, by expression: Expression, isOptional: Bool, in scope: Scope?)
    throws(Fault) -> DataValue
  {
    let holder = try value(of: base, in: scope)
    let member = holder[key]
    if isOptional { checker?.missingKeys.note(key, of: expression, in: holder, isFound: member != nil) }
    if let member { return member }
    if holder.isText, key == "0", let first = try listValue(of: base, in: scope)[key] { return first }
    guard
      isOptional || (holder.isNull && startsAtPending(base, in: scope))
        || (holder == [] && Int(key) != nil && isQuery(base, in: scope)) || leadsIntoReply(base, in: scope)
    else {
      throw Fault(missing: key, in: holder, named: base, by: expression, in: scope)
    }
    return .null
  }

  /// The value where a list is wanted. An XML element's child is then all its occurrences, which may be one or none.
  func listValue(of expression: Expression, in scope: Scope?) throws(Fault) -> DataValue {
    let (own, ownScope) = source(of: expression, in: scope)
    let step: (base: Expression, key: String)? =
      switch own.kind {
      case .member(let base, let key, _): (base, key)
      case .index(let base, let key, _): try value(of: key, in: ownScope).text.map { (base, $0) }
      default: nil
      }
    guard let (base, key) = step, !key.hasPrefix("@"), key != DataObject.textKey, group(of: base, in: ownScope) == nil,
      case let holder = try value(of: base, in: ownScope), holder.isElement
    else { return try value(of: expression, in: scope).asListOfElements }
    checker?.missingKeys.note(key, of: own, in: holder, isFound: holder[key] != nil)
    guard let child = holder[key] else { return [] }
    return if case .list = child { child } else { [child] }
  }

  /// Keeps values that are built from one another from growing without bound.
  func limited(_ value: DataValue, madeBy expression: Expression, depth: Int = 0, in scope: Scope?) throws(Fault)
    -> DataValue
  {
    guard checker?.isInActions != true else { return value }
    var room = Limits.dataValues
    let fits = value.fits(depth: Limits.dataNesting - depth, budget: &room)
    try visitElements(Limits.dataValues - room, for: expression, in: scope, isFreeBelow: 64)
    guard fits else {
      throw Fault(
        expression, in: scope,
        room < 0
          ? ValueError.tooManyValues : ValueError("it would be nested deeper than the limit of \(Limits.dataNesting)"))
    }
    return value
  }

  func visitElements(_ count: Int, for expression: Expression, in scope: Scope?, isFreeBelow least: Int = 0)
    throws(Fault)
  {
    guard count >= least else { return }
    budget.listVisits -= count
    guard budget.hasRoomForText else {
      throw Fault(expression, in: scope, topic: "text", ValueError.tooMuchText.reason)
    }
    guard budget.listVisits < 0 else { return }
    throw Fault(
      expression, in: scope, topic: "visits",
      "expressions go through more elements of lists than the limit of \(Limits.listVisits)")
  }
}
