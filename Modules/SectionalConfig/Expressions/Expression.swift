import SectionalCore
import SectionalPlugins

/// An expression with every name looked up.
final class Expression: Sendable {
  enum Kind {
    case constant(DataValue)
    case variable(Variable)
    /// A `<let>`, or the theme. It is worked out where it is used, and so follows whatever it reads.
    case named(String, Expression)
    /// An optional one is null where the key is missing.
    case member(Expression, String, isOptional: Bool)
    case index(Expression, Expression, isOptional: Bool)
    /// A bare name in `sort-by` or `group-by`: the element's member if it has one, and otherwise the fallback.
    case ownMember(Variable, String, fallback: Expression)
    case list([Expression])
    case record([(key: String, value: Expression)])
    case not(Expression)
    case and(Expression, Expression)
    case or(Expression, Expression)
    case arithmetic(Arithmetic, Expression, Expression)
    case comparison(Comparison, Expression, Expression)
    /// Whether the subject of a `<choose>` is the value of a `<case>`.
    case matches(Expression, Expression)
    case conditional(Expression, Expression, Expression)
    case format(Expression, BindingFormatter, argument: Expression?)
    case call(BindingFunction, [Expression])
    /// A string of the screen's catalogs, by its key and with the arguments for its placeholders.
    case localized(Expression, [Expression])
    case comprehension(Comprehension)
    /// Words and bindings, joined. Its constants are the words.
    case text([Expression])
    /// Whether the call of a template comes to a cell, and the id of a cell.
    case shows(Node)
    case identity(Node)
  }

  /// `sum(body for variable in list if filter)`. With no body, the elements themselves count.
  final class Comprehension: Sendable {
    /// Nil for `[body for variable in list]`, which keeps the values.
    let aggregate: Aggregate?
    let variable: Variable
    let list: Expression
    let body: Expression?
    let filter: Expression?

    init(
      _ aggregate: Aggregate?, of body: Expression?, for variable: Variable, in list: Expression, if filter: Expression?
    ) {
      self.aggregate = aggregate
      self.variable = variable
      self.list = list
      self.body = body
      self.filter = filter
    }
  }

  let kind: Kind
  /// The attribute or text that it is written in.
  let place: SourcePlace
  /// Its free variables.
  let reads: Set<Variable>
  /// With every `<let>` written out.
  let depth: Int
  let size: Int

  init(_ kind: Kind, at place: SourcePlace) {
    self.kind = kind
    self.place = place
    let operands = Self.operands(of: kind)
    var reads = operands.reduce(into: Set<Variable>()) { $0.formUnion($1.reads) }
    switch kind {
    case .variable(let variable), .ownMember(let variable, _, _): reads.insert(variable)
    case .comprehension(let comprehension): reads.remove(comprehension.variable)
    case .shows(let node): reads = node.reads.presence
    case .identity(let node): reads = node.reads.identity
    default: break
    }
    self.reads = reads
    depth = 1 + (operands.map(\.depth).max() ?? 0)
    size = operands.reduce(1) { $0 + $1.size }
  }

  var operands: [Expression] { Self.operands(of: kind) }

  private static func operands(of kind: Kind) -> [Expression] {
    switch kind {
    case .constant, .variable, .shows, .identity: []
    case .named(_, let one), .member(let one, _, _), .not(let one), .ownMember(_, _, let one): [one]
    case .index(let a, let b, _), .and(let a, let b), .or(let a, let b), .arithmetic(_, let a, let b),
      .comparison(_, let a, let b), .matches(let a, let b):
      [a, b]
    case .conditional(let a, let b, let c): [a, b, c]
    case .format(let value, _, let argument): [value, argument].compactMap(\.self)
    case .list(let all), .call(_, let all), .text(let all): all
    case .localized(let key, let arguments): [key] + arguments
    case .record(let members): members.map(\.value)
    case .comprehension(let own): [own.list, own.body, own.filter].compactMap(\.self)
    }
  }

  /// Its largest parts that are the same for every element of a list. While they keep their values, so does it.
  func invariants(over element: Variable) -> [Expression] { invariants(varying: [element]) }

  private func invariants(varying: Set<Variable>) -> [Expression] {
    guard !reads.isDisjoint(with: varying) else { return reads.isEmpty ? [] : [self] }
    switch kind {
    case .shows, .identity:
      return reads.subtracting(varying).sorted { $0.name < $1.name }.map { Expression(.variable($0), at: place) }
    case .comprehension(let own): return operands.flatMap { $0.invariants(varying: varying.union([own.variable])) }
    default: return operands.flatMap { $0.invariants(varying: varying) }
    }
  }

  /// What the terms read that a list's elements are searched for.
  func searchReads(over element: Variable) -> Set<Variable> {
    if case .comparison(.contains, let text, let term) = kind, text.reads.contains(element),
      !term.reads.contains(element)
    {
      return term.reads
    }
    return operands.reduce(into: []) { $0.formUnion($1.searchReads(over: element)) }
  }

  /// The expression for a message, shortened where it is not a path.
  var spelling: String {
    switch kind {
    case .constant(.text(let text)): "'\(text)'"
    case .constant(let value): value.isNull ? "null" : value.text ?? "…"
    case .variable(let variable): variable.name
    case .named(let name, _), .ownMember(_, let name, _): name
    case .member(let base, let key, _): base.spelling.isEmpty ? key : "\(base.spelling).\(key)"
    case .index(let base, let key, _): "\(base.spelling)[\(key.spelling)]"
    case .format(let value, _, _): value.spelling
    case .arithmetic(let sign, let a, let b): "\(a.spelling) \(sign.rawValue) \(b.spelling)"
    case .comparison(let sign, let a, let b): "\(a.spelling) \(sign.rawValue) \(b.spelling)"
    case .call(let function, _): "\(function.name)(…)"
    case .comprehension(let own): own.aggregate.map { "\($0.rawValue)(…)" } ?? "[…]"
    case .localized: "localized(…)"
    case .list: "[…]"
    case .record: "record(…)"
    default: "…"
    }
  }
}
