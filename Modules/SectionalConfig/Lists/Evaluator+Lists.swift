import SectionalCore
import SectionalData
import SectionalPlugins

// Loops and comprehensions.
extension Evaluator {
  private static var dryRunCount: Int32 { 4 }

  /// The elements of a list, or the members of an object. Nil for null and for empty text.
  private func records(of expression: Expression, for user: String, in scope: Scope?) throws(Fault) -> Records? {
    let all = try allRecords(of: expression, for: user, in: scope)
    return checker?.isInActions == true && all?.count ?? 0 > Self.dryRunCount
      ? all?.selecting(Array(0..<Self.dryRunCount)) : all
  }

  private func allRecords(of expression: Expression, for user: String, in scope: Scope?) throws(Fault) -> Records? {
    if case (let own, let scope) = source(of: expression, in: scope), case .member(let base, "items", _) = own.kind,
      let group = group(of: base, in: scope)
    {
      return group.records
    }
    switch try listValue(of: expression, in: scope) {
    case .null, .text(""): return nil
    case .list(let list):
      return Records(
        list: list, location: location(of: expression, in: scope), origin: origin(of: expression, in: scope))
    case .object(let members):
      try visitElements(members.count, for: expression, in: scope)
      let list = members.map { DataValue.object(["key": .text($0), "value": $1]) }
      return Records(list: list, origin: origin(of: expression, in: scope))
    case let other:
      let (culprit, scope) = source(of: expression, in: scope)
      throw Fault(
        culprit, in: scope, topic: "list", "\(user) needs a list, and this is \(other.kindInWords)\(other.listAdvice)")
    }
  }

  /// Filters, then sorts, then groups in the order of first appearance, then cuts to the limit.
  func rounds(of loop: Loop, at node: Node, in scope: Scope?) -> LoopIterations? {
    guard var records = attempt({ () throws(Fault) in try records(of: loop.list, for: "<for-each>", in: scope) }) ?? nil
    else { return nil }
    // A group's key is part of its round, and may be made from more than the list.
    if let key = loop.groupKey { records.origin = records.origin.joined(with: origin(ofAny: key.reads, in: scope)) }
    let traversal = Traversal(loop.element, over: records, in: scope)
    let head = node.settings.count > 2 ? head(of: node, in: scope)?.element : nil
    let descends = head?.parsed(Format.descending) == true
    let limit = ignoresFilters ? .max : (head?.parsed(Format.limit) ?? nil) ?? .max
    let settings: [DataValue] = [
      .bool(descends), .integer(limit), .bool(ignoresFilters), .text(records.origin.location ?? ""),
    ]
    let inputs = inputs(of: [loop.filter, loop.order?.keys, loop.groupKey], over: traversal) + settings

    let rounds = try? remembered(by: loop, over: records, inputs: inputs) {
      let sorted = loop.order.map { order in
        column(
          SortColumn(descends: order.descends.map { $0 ?? descends }, localizer: moment.localizer), of: order.keys,
          over: traversal,
          settings: [.bool(descends)])
      }
      var indices = sorted?.order
      if indices == nil, descends { indices = (0..<Int32(records.count)).reversed() }
      if let filter = loop.filter, !ignoresFilters { indices = passing(filter, among: indices, over: traversal) }
      if sorted?.hasFaults == true, let keys = loop.order?.keys {
        reportFaults(of: keys, at: (indices ?? []).map(Int.init).sorted(), over: traversal)
      }
      let groups = loop.groupKey.map {
        Array(self.groups(of: indices ?? Array(0..<Int32(records.count)), by: $0, over: traversal).prefix(limit))
      }
      if groups == nil, limit < indices?.count ?? records.count {
        indices = indices.map { Array($0.prefix(limit)) } ?? Array(0..<Int32(limit))
      }
      return LoopIterations(
        loop.element, facts: loop.facts, over: indices.map(records.selecting) ?? records, groups: groups,
        cellID: loop.candidates?.lazy.compactMap(\.id).first, isReversed: descends && sorted == nil)
    }
    spend(rounds?.count ?? 0, of: .elements, at: node)
    attempt { () throws(Fault) in try visitElements(0, for: loop.list, in: scope) }
    return rounds
  }

  private func passing(_ filter: Expression, among indices: [Int32]?, over traversal: Traversal) -> [Int32] {
    let truths = truths(of: filter, over: traversal)
    if truths.contains(.fault) {
      reportFaults(of: filter, at: truths.indices.lazy.filter { truths[$0] == .fault }, over: traversal)
    }
    var (passed, count) = (indices ?? Array(0..<Int32(truths.count)), 0)
    // With no branch, since which elements pass a search cannot be predicted.
    for offset in passed.indices {
      passed[count] = passed[offset]
      count &+= Int(truths[Int(passed[offset])].rawValue & ConditionResult.yes.rawValue)
    }
    passed.removeLast(passed.count - count)
    return passed
  }

  private func groups(of indices: [Int32], by key: Expression, over traversal: Traversal) -> [LoopIterations.Group] {
    let column = column(GroupColumn(localizer: moment.localizer), of: key, over: traversal)
    var (members, order, faulty) = ([[Int32]](repeating: [], count: column.keys.count), [Int](), [Int]())
    for index in indices {
      guard case let number = Int(column.numbers[Int(index)]), number >= 0 else {
        faulty.append(Int(index))
        continue
      }
      if members[number].isEmpty { order.append(number) }
      members[number].append(index)
    }
    reportFaults(of: key, at: faulty, over: traversal)
    var all = traversal.records
    all.isGroup = true
    return order.map { (column.keys[$0], all.selecting(members[$0])) }
  }

  /// Evaluates an expression again for some records, to tell what is wrong with it there.
  func reportFaults(of expression: Expression, at indices: some Sequence<Int>, over traversal: Traversal) {
    for index in indices where budget.canVisitElements {
      attempt { () throws(Fault) in _ = try value(of: expression, in: traversal.scope(at: index)) }
    }
  }

  func aggregate(_ comprehension: Expression.Comprehension, by expression: Expression, in scope: Scope?) throws(Fault)
    -> DataValue
  {
    let name = comprehension.aggregate?.rawValue ?? "for"
    let records =
      try records(of: comprehension.list, for: "'\(name)'", in: scope) ?? Records(list: [])
    let traversal = Traversal(comprehension.variable, over: records, in: scope)
    let inputs = inputs(of: [comprehension.body, comprehension.filter], over: traversal)
    return try remembered(by: comprehension, over: records, inputs: inputs) { () throws(Fault) in
      budget.aggregateDepth += 1
      defer { budget.aggregateDepth -= 1 }
      // Deep nesting makes very many short passes, each far dearer than its elements, and must be refused as soon.
      try visitElements(
        records.count * (budget.aggregateDepth > 2 ? Limits.nestedVisitWeight : 1), for: expression, in: scope)
      var indices: [Int]?
      if let filter = comprehension.filter {
        let truths = truths(of: filter, over: traversal)
        try throwFault(of: filter, at: truths.firstIndex(of: .fault), over: traversal)
        // Counting records looks at none of them.
        if comprehension.aggregate == .count, comprehension.body == nil { return .integer(truths.count { $0 == .yes }) }
        indices = truths.indices.filter { truths[$0] == .yes }
      }
      if comprehension.aggregate == .count, comprehension.body == nil { return .integer(records.count) }
      let values: [DataValue?] =
        comprehension.body.map { body in
          entries(for: body, over: traversal) { column(ValueColumn(), of: body, over: $0).values }
        }
        ?? records.elements
      if let body = comprehension.body {
        try throwFault(
          of: body, at: indices.map { $0.first { values[$0] == nil } } ?? values.firstIndex { $0 == nil },
          over: traversal)
      }
      guard let aggregate = comprehension.aggregate else {
        let kept = indices?.map { values[$0] } ?? values
        return try limited(.list(kept.map { $0 ?? .null }), madeBy: expression, in: scope)
      }
      do {
        guard let indices else {
          return try aggregate.apply(to: values.lazy.map { $0 ?? .null }, by: moment.localizer)
        }
        return try aggregate.apply(to: indices.lazy.map { values[$0] ?? .null }, by: moment.localizer)
      } catch { throw Fault(expression, in: scope, error) }
    }
  }
}

extension DataValue {
  /// What to say of text that was likely meant as a list.
  var listAdvice: String { text?.hasPrefix("[") == true ? "; write a list in braces, as in value=\"{[]}\"" : "" }
}
