import SectionalCore
import SectionalPlugins

/// A list, with the variable that stands for each of its elements and the scope that it is in.
struct Traversal {
  let rounds: LoopIterations
  let scope: Scope?

  init(_ element: Variable, over records: Records, in scope: Scope?) {
    rounds = LoopIterations(element, over: records)
    self.scope = scope
  }

  var records: Records { rounds.records }
  var element: Variable { rounds.element }

  func scope(at index: Int) -> Scope { Scope(.round(rounds, index), in: scope) }

  /// The traversal of the whole list that the records are some of.
  var whole: Traversal {
    var all = records
    all.positions = nil
    return Traversal(element, over: all, in: scope)
  }
}

/// A result, with all that it was worked out from.
final class CachedResult<Value> {
  var value: Value
  var list: [DataValue]
  let inputs: [DataValue?]

  init(_ value: Value, list: [DataValue], inputs: [DataValue?]) {
    self.value = value
    self.list = list
    self.inputs = inputs
  }

  func holds(for others: [DataValue?]) -> Bool {
    inputs.elementsEqual(others) { a, b in a.flatMap { a in b.map(a.isIdentical) } ?? (a == nil && b == nil) }
  }
}

// Evaluating an expression for every element of a list, and no more often than it can have changed.
extension Evaluator {
  /// A shorter list is quicker to evaluate than to look up.
  private static var minCountToCache: Int { 32 }

  /// The values of what some expressions read beside the element. Nil for one with a fault.
  func inputs(of expressions: [Expression?], over traversal: Traversal) -> [DataValue?] {
    expressions.flatMap { $0?.invariants(over: traversal.element) ?? [] }.map {
      try? value(of: $0, in: traversal.scope)
    }
  }

  private func key<Value>(_ owner: AnyObject, _ type: Value.Type, over records: Records, inputs: [DataValue?]) -> Memo
    .Key?
  {
    guard records.positions == nil, records.count >= Self.minCountToCache else { return nil }
    return Memo.Key(
      owner, type, location: records.location, scalars: inputs.map { $0?.isContainer == false ? $0 ?? .null : .null })
  }

  /// A result that holds for as long as a list and some inputs stay as they are. One that came with a problem is not kept.
  func remembered<Value>(
    by owner: AnyObject, over records: Records, inputs: [DataValue?], _ make: () throws(Fault) -> Value
  )
    throws(Fault) -> Value
  {
    guard !hasChangedGlobals, let key = key(owner, Value.self, over: records, inputs: inputs) else { return try make() }
    var entry = moment.memo.take(key, as: CachedResult<Value>.self)
    if entry?.list.isIdentical(to: records.list) != true || entry?.holds(for: inputs) != true { entry = nil }
    let kept = if let entry { entry } else { CachedResult(try make(), list: records.list, inputs: inputs) }
    if !problems.hasErrors, checker?.assumption ?? .shown == .shown {
      moment.memo.put(kept, for: key, cost: records.count)
    }
    return kept.value
  }

  /// The column of an expression, with one entry for each record.
  ///
  /// - Parameters:
  ///   - empty: The column of no elements.
  ///   - expression: What to evaluate for each element.
  ///   - traversal: The elements.
  ///   - settings: All else that the column depends on.
  ///   - build: A quicker way to the whole column, if there is one.
  /// - Returns: The column.
  func column<Kind: Column>(
    _ empty: @autoclosure () -> Kind, of expression: Expression, over traversal: Traversal, settings: [DataValue?] = [],
    build: () -> Kind? = { nil }
  ) -> Kind {
    func values(_ indices: Range<Int>) -> [DataValue?] {
      let makesText = !expression.onlyPicksValues
      return indices.map { index in
        guard budget.canVisitElements, let value = try? value(of: expression, in: traversal.scope(at: index)) else {
          return nil
        }
        return !makesText || budget.keep(value) ? value : nil
      }
    }
    func fresh() -> Kind {
      budget.listVisits -= traversal.records.count
      var column = empty()
      if let built = build() {
        column = built
      } else {
        column.replace(0..<0, with: values(0..<traversal.records.count))
      }
      return column
    }
    let list = traversal.records.list
    guard list.count >= Self.minCountToCache, !hasChangedGlobals,
      case let inputs = inputs(of: [expression], over: traversal) + settings,
      let key = key(expression, Kind.self, over: traversal.records, inputs: inputs)
    else { return fresh() }

    var entry = moment.memo.take(key, as: CachedResult<Kind>.self).flatMap { $0.holds(for: inputs) ? $0 : nil }
    if let entry {
      for (old, new) in moment.memo.edit(from: entry.list, to: list, at: traversal.records.location).splices {
        budget.listVisits -= new.count
        entry.value.replace(new.lowerBound..<new.lowerBound + old.count, with: values(new))
      }
      entry.list = list
    }
    let kept = entry.take() ?? CachedResult(fresh(), list: list, inputs: inputs)
    if budget.canVisitElements { moment.memo.put(kept, for: key, cost: list.count) }
    return kept.value
  }

  /// One entry for each record. Where those are a part of a list, such as a group, all the parts share the whole's column,
  /// unless the expression reads something of the part's own.
  func entries<Entry>(for expression: Expression, over traversal: Traversal, _ read: (Traversal) -> [Entry]) -> [Entry]
  {
    guard let positions = traversal.records.positions,
      traversal.scope.sources(of: expression.reads).allSatisfy({ $0.origin != nil || $0 == traversal.element })
        || positions.count > traversal.records.list.count / 2
    else { return read(traversal) }
    let whole = read(traversal.whole)
    return positions.map { whole[Int($0)] }
  }

  // MARK: Conditions

  /// What a condition comes to for each record.
  func truths(of condition: Expression, over traversal: Traversal) -> [ConditionResult] {
    entries(for: condition, over: traversal) { combinedTruths(of: condition, over: $0) }
  }

  /// Takes `and`, `or` and `not` apart, so that a change reaches only the tests that read it.
  private func combinedTruths(of condition: Expression, over traversal: Traversal) -> [ConditionResult] {
    func truths(_ part: Expression) -> [ConditionResult] { combinedTruths(of: part, over: traversal) }
    func either(_ first: Expression, _ second: Expression, where open: ConditionResult) -> [ConditionResult] {
      var result = truths(first)
      let others = truths(second)
      for index in result.indices { result[index] = result[index] == open ? others[index] : result[index] }
      return result
    }
    guard condition.reads.contains(traversal.element) else {
      return Array(
        repeating: ConditionResult(try? isTrue(condition, in: traversal.scope)), count: traversal.records.count)
    }
    switch condition.kind {
    case .named(_, let inner): return truths(inner)
    case .not(let inner): return truths(inner).map { $0 == .fault ? .fault : $0 == .yes ? .no : .yes }
    case .and(let a, let b): return either(a, b, where: .yes)
    case .or(let a, let b): return either(a, b, where: .no)
    default:
      return column(ConditionColumn(), of: condition, over: traversal) {
        test(condition, over: traversal).map(ConditionColumn.init)
      }.truths
    }
  }

  /// Compares a value of each element with one that is the same for all, without evaluating the former again.
  private func test(_ condition: Expression, over traversal: Traversal) -> [ConditionResult]? {
    let (operands, sign): ([Expression], Comparison?) =
      switch condition.kind {
      case .comparison(let sign, let a, let b): ([a, b], sign)
      case .matches(let a, let b): ([a, b], nil)
      default: ([], nil)
      }
    guard let side = operands.firstIndex(where: { $0.reads.contains(traversal.element) }),
      !operands[1 - side].reads.contains(traversal.element),
      let fixed = try? value(of: operands[1 - side], in: traversal.scope)
    else { return nil }

    if sign == .contains, side == 0, let term = fixed.text {
      let texts = column(SearchColumn(localizer: moment.localizer), of: operands[0], over: traversal)
      var truths = texts.matches(of: term)
      for index in texts.others {
        truths[index] = ConditionResult(try? isTrue(condition, in: traversal.scope(at: index)))
      }
      return truths
    }
    // Nothing is gained by keeping the values for a test that never changes.
    guard !operands[1 - side].reads.isEmpty else { return nil }
    let values = column(ValueColumn(), of: operands[side], over: traversal).values
    if sign == .contains, side == 1, case .list(let members) = fixed, members.allSatisfy(\.equalsOnlyItself) {
      let set = Set(members)
      return values.map {
        ConditionResult(
          $0.flatMap {
            $0.equalsOnlyItself
              ? set.contains($0)
              : try? Comparison.contains.holds(fixed, $0, by: moment.localizer)
          })
      }
    }
    return values.map { value in
      guard let value else { return .fault }
      let (a, b) = side == 0 ? (value, fixed) : (fixed, value)
      return ConditionResult(sign.map { try? $0.holds(a, b, by: moment.localizer) } ?? Comparison.matches(a, b))
    }
  }

  /// The first fault among some records, found by evaluating that one again.
  func throwFault(of expression: Expression, at index: Int?, over traversal: Traversal) throws(Fault) {
    try visitElements(0, for: expression, in: traversal.scope)
    if let index { _ = try value(of: expression, in: traversal.scope(at: index)) }
  }
}

extension DataValue {
  /// Whether it can be looked up by its hash. A date cannot, since it has many spellings.
  fileprivate var equalsOnlyItself: Bool {
    if case .integer = self { true } else { isText && Timestamp(unmistakable: self) == nil }
  }
}

extension Expression {
  /// Whether its value is made only of values that exist already, so that keeping it takes no memory for their text.
  fileprivate var onlyPicksValues: Bool {
    switch kind {
    case .constant, .variable, .member, .index, .ownMember: true
    case .named(_, let inner): inner.onlyPicksValues
    case .conditional(_, let a, let b): a.onlyPicksValues && b.onlyPicksValues
    case .list(let elements): elements.allSatisfy(\.onlyPicksValues)
    default: false
    }
  }
}
