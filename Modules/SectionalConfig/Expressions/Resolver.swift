import SectionalCore
import SectionalPlugins

/// Looks up the names of one attribute's syntax, and checks all that needs no values.
struct Resolver {
  let grammar: Grammar
  let place: SourcePlace
  var names: Names
  /// In `sort-by` and `group-by`, the loop's variable, whose members need no prefix.
  var implicitElement: Variable?
  /// Whether no other variable can be meant there.
  var isImplicitOnly: Bool = false
  /// Says what might be meant by a name that is not defined.
  let advice: (String) -> String
  let warn: (String) -> Void
  /// Hears of each key that is written out in a `localized(…)`.
  var noteString: (String) -> Void = { _ in }
  /// For each data that may be paged, the variable that holds its number of rows.
  var rowCounts: [Variable: Variable] = [:]

  func text(_ pieces: [Syntax.Piece]) throws(ValueError) -> Expression {
    let parts = try pieces.map { (piece) throws(ValueError) in
      switch piece {
      case .literal(let words): make(.constant(.text(words)))
      case .binding(let syntax): try expression(syntax)
      }
    }
    if case .binding? = pieces.first, parts.count == 1 { return parts[0] }
    return make(.text(parts))
  }

  /// - Parameter isOptional: Whether a missing key is null, as in a condition.
  func expression(_ syntax: Syntax, isOptional: Bool = false) throws(ValueError) -> Expression {
    let expression = try resolve(syntax, isOptional: isOptional)
    guard expression.depth <= Limits.expressionDepth + 2 else { throw .tooDeep }
    guard expression.size <= Limits.expressionSize else {
      throw ValueError(
        "with each <let> written out, the expression has more parts than the limit of \(Limits.expressionSize)")
    }
    return expression
  }

  private func make(_ kind: Expression.Kind) -> Expression { Expression(kind, at: place) }

  private func resolve(_ syntax: Syntax, isOptional: Bool) throws(ValueError) -> Expression {
    func operand(_ syntax: Syntax) throws(ValueError) -> Expression { try resolve(syntax, isOptional: isOptional) }
    func test(_ syntax: Syntax) throws(ValueError) -> Expression { try resolve(syntax, isOptional: true) }
    switch syntax {
    case .literal(let value): return make(.constant(value))
    case .name(let name): return try lookUp(name, isOptional: isOptional)
    case .member(let base, let key): return try member(key, of: base, isOptional: isOptional)
    case .index(let base, let key): return make(.index(try operand(base), try operand(key), isOptional: isOptional))
    case .list(let elements): return make(.list(try elements.map(operand)))
    case .call(let name, let arguments): return try call(name, arguments, isOptional: isOptional)
    case .not(let inner): return make(.not(try test(inner)))
    case .and(let a, let b): return make(.and(try test(a), try test(b)))
    case .or(let a, let b): return make(.or(try test(a), try test(b)))
    case .arithmetic(let sign, let a, let b): return make(.arithmetic(sign, try operand(a), try operand(b)))
    case .comparison(let sign, let a, .name("null")):
      return make(.comparison(sign, try test(a), try test(.name("null"))))
    case .comparison(let sign, let a, let b): return comparison(sign, try operand(a), try operand(b))
    case .conditional(let condition, let a, let b):
      return make(.conditional(try test(condition), try operand(a), try operand(b)))
    case .format(let value, let name, let argument): return try format(value, name, argument, isOptional: isOptional)
    case .comprehension(let name, let body, let variable, let list, let filter):
      let aggregate = name.flatMap(Aggregate.init)
      if let name, aggregate == nil {
        let known = Aggregate.allCases.map(\.rawValue)
        throw ValueError(
          "'\(name)' takes no 'for'" + (didYouMean(name, among: known) ?? "; \(known.joined(separator: ", ")) do"))
      }
      var inner = self
      let elements = try operand(list)
      let element = Variable(variable, .element, from: (elements, isGrouped: false))
      inner.names = names.adding(element)
      let isBare = if case .name(variable) = body { true } else { false }
      let comprehension = Expression.Comprehension(
        aggregate, of: isBare ? nil : try inner.resolve(body, isOptional: isOptional || aggregate?.isLogical == true),
        for: element,
        in: elements,
        if: try filter.map { (filter) throws(ValueError) in try inner.resolve(filter, isOptional: true) })
      return make(.comprehension(comprehension))
    }
  }

  /// `env.now` is a number, so only the source shows that what it is compared with is a date, such as milliseconds.
  private func comparison(_ sign: Comparison, _ a: Expression, _ b: Expression) -> Expression {
    func operand(_ own: Expression, beside other: Expression) -> Expression {
      sign != .contains && other.isNow ? make(.named(own.spelling, make(.call(Self.asDate, [own])))) : own
    }
    return make(.comparison(sign, operand(a, beside: b), operand(b, beside: a)))
  }

  private static let asDate: BindingFunction = BindingFunction("date", help: "") { values in
    values[0].asDate ?? (values[0].text?.trimmed == "" ? .null : values[0])
  }

  private static let keywords: [String: DataValue] = ["true": true, "false": false, "null": .null]

  private func lookUp(_ name: String, isOptional: Bool) throws(ValueError) -> Expression {
    let known = try names.meaning(of: name, at: place) ?? Self.keywords[name].map { make(.constant($0)) }
    if let element = implicitElement {
      // The missing key is told as that of "the element".
      let own = make(.member(make(.named("", make(.variable(element)))), name, isOptional: isOptional))
      guard let known, !isImplicitOnly || name == element.name else { return own }
      return make(.ownMember(element, name, fallback: known))
    }
    guard let known else { throw ValueError("'\(name)' is not defined here\(advice(name))") }
    return known
  }

  private func member(_ key: String, of base: Syntax, isOptional: Bool) throws(ValueError) -> Expression {
    if case .name(let name) = base, implicitElement == nil, let members = names.ambientMembers(of: name) {
      if name == "env", let fact = Environment.variables[key] { return make(.variable(fact)) }
      guard members.contains(key) || (isOptional && name == "theme") else {
        let known = members.sorted()
        throw ValueError(
          "'\(name)' has no '\(key)'"
            + (didYouMean(key, among: known) ?? (known.isEmpty ? "" : "; it has " + known.joined(separator: ", "))))
      }
    }
    return make(.member(try resolve(base, isOptional: isOptional), key, isOptional: isOptional))
  }

  private func format(_ value: Syntax, _ name: String, _ argument: Syntax.Argument?, isOptional: Bool)
    throws(ValueError) -> Expression
  {
    guard let formatter = grammar.formatters[name] else {
      throw ValueError(
        "there is no formatter \(name.quoted)"
          + (didYouMean(name, among: grammar.formatters.keys.sorted()) ?? "; `sectional kinds` lists them"))
    }
    var plain = self
    plain.isImplicitOnly = false
    let given: Expression? =
      switch argument {
      case .text(let text): make(.constant(.text(text)))
      case .binding(let syntax): try plain.resolve(syntax, isOptional: false)
      case nil: formatter.defaultsToNow ? make(.variable(Environment.now)) : nil
      }
    if argument != nil, !formatter.takesArgument {
      let written = if case .text(let text) = argument { text } else { "{…}" }
      warn("'\(name)' takes nothing after a colon; remove ':\(written)'")
    } else if case .text(let text) = argument, let keywords = formatter.keywords, !keywords.contains(text.trimmed) {
      warn("'\(name)' takes \(keywords.joined(separator: ", ")) after a colon, and not \(text.quoted)")
    } else if case .text(let text) = argument,
      text.contains("{") || (text.count > 1 && text.hasPrefix("'") && text.hasSuffix("'"))
    {
      warn(
        "what follows '\(name):' is plain text, with its \(text.contains("{") ? "braces" : "quotes"), unless it is one binding"
      )
    }
    let operand = try resolve(value, isOptional: isOptional || formatter.suppliesDefault)
    return (name == Aggregate.count.rawValue ? rowCount(of: operand) : nil)
      ?? make(.format(operand, formatter, argument: given))
  }

  private func rowCount(of list: Expression) -> Expression? {
    if case .variable(let data) = list.kind {
      rowCounts[data].map { make(.named(data.name, make(.variable($0)))) }
    } else {
      nil
    }
  }

  private func call(_ name: String, _ arguments: [(label: String?, value: Syntax)], isOptional: Bool) throws(ValueError)
    -> Expression
  {
    let values = try arguments.map { (argument) throws(ValueError) in
      try resolve(argument.value, isOptional: isOptional)
    }
    let labels = arguments.compactMap(\.label)
    if name == "record", grammar.functions[name] == nil {
      guard Set(labels).count == values.count else {
        throw ValueError("'record' takes each key once, with its value, as in record(text: draft, done: false)")
      }
      return make(.record(zip(labels, values).map { ($0, $1) }))
    }
    if let label = labels.first { throw ValueError("'\(name)' takes no labels; remove '\(label):'") }
    if let function = grammar.functions[name] {
      let counts = function.argumentCounts
      guard counts.contains(values.count) else {
        let wanted = counts.count == 1 ? "\(counts.lowerBound)" : "\(counts.lowerBound) to \(counts.upperBound)"
        throw ValueError("'\(name)' takes \(wanted) argument\(counts == 1...1 ? "" : "s"), not \(values.count)")
      }
      return make(.call(function, values))
    }
    if name == "localized" {
      guard let key = values.first else {
        throw ValueError("'localized' takes a key, and then the values for its placeholders")
      }
      if case .constant(.text(let text)) = key.kind { noteString(text) }
      return make(.localized(key, Array(values.dropFirst())))
    }
    guard let aggregate = Aggregate(rawValue: name) else {
      let known = (grammar.functions.keys + Aggregate.allCases.map(\.rawValue) + ["record", "localized"]).sorted()
      let cure = grammar.formatters[name].map { _ in "; it is a formatter, as in (value|\(name))" }
      throw ValueError(
        "there is no function \(name.quoted)"
          + (cure ?? didYouMean(name, among: known) ?? "; there are \(known.joined(separator: ", "))"))
    }
    guard let first = values.first else {
      throw ValueError("'\(name)' takes a list, several values, or 'x for x in list'")
    }
    if aggregate == .count, values.count == 1, let count = rowCount(of: first) { return count }
    let list = values.count == 1 ? first : make(.list(values))
    return make(
      .comprehension(Expression.Comprehension(aggregate, of: nil, for: Variable("", .element), in: list, if: nil)))
  }
}

extension Expression {
  /// Whether it is `env.now`, under any name.
  fileprivate var isNow: Bool {
    switch kind {
    case .variable(let variable): variable == Environment.now
    case .named(_, let inner): inner.isNow
    default: false
    }
  }
}
