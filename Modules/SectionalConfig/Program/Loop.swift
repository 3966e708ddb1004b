import SectionalCore
import SectionalPlugins

/// What a `<for-each>` goes through, and in which order.
final class Loop: Sendable {
  /// The keys of `sort-by`.
  struct Order {
    /// A list of one value for each key.
    let keys: Expression
    /// Nil where a key leaves it to `order`.
    let descends: [Bool?]
  }

  /// A cell that a round may come to.
  struct Candidate {
    let node: Node
    /// Its position in the loop, through any choices.
    let place: [Int]
    /// Whether an element's round has it.
    let condition: Expression?
    /// Nil if it has no id.
    let id: Expression?
  }

  let list: Expression
  let element: Variable
  let facts: Variable
  let filter: Expression?
  let order: Order?
  let groupKey: Expression?
  /// The cells of a loop whose items follow from each element alone. Only such a loop need not be gone through.
  let candidates: [Candidate]?
  /// What its body reads, its own variables included.
  let bodyReads: Node.Reads
  /// If it can take its list a page at a time, that data, and how many cells each row comes to.
  let paging: (data: Variable, cells: Int)?

  init(
    list: Expression, element: Variable, facts: Variable, filter: Expression?, order: Order?, groupKey: Expression?,
    body: [Node], mayPage: Bool
  ) {
    self.list = list
    self.element = element
    self.facts = facts
    self.filter = filter
    self.order = order
    self.groupKey = groupKey
    bodyReads = body.reduce(into: Node.Reads()) { $0.formUnion($1.reads) }
    let isPositional = !bodyReads.presence.union(bodyReads.identity).isDisjoint(with: [facts, .children])
    candidates = groupKey != nil || isPositional ? nil : Self.candidates(in: body, at: [], under: [])
    if mayPage, filter == nil, order == nil, candidates != nil, case .variable(let data) = list.kind,
      let cells = Self.cellCount(of: body), cells > 0
    {
      paging = (data, cells)
    } else {
      paging = nil
    }
  }

  var reads: Node.Reads {
    var reads = bodyReads
    let own = [list, filter, order?.keys, groupKey].reduce(into: Set<Variable>()) { $0.formUnion($1?.reads ?? []) }
    reads.all.formUnion(own)
    reads.presence.formUnion(own)
    for test in [filter] + (candidates ?? []).map(\.condition) {
      reads.search.formUnion(test?.searchReads(over: element) ?? [])
    }
    return reads.map { $0.subtracting([element, facts]) }
  }

  /// Nil unless it is the same whatever the values.
  private static func cellCount(of nodes: [Node]) -> Int? {
    var total = 0
    for node in nodes {
      guard node.conditions.isEmpty, !node.writes(CommonAttributes.outlineLevel) else { return nil }
      let counts: Set<Int?> =
        switch node.rule.role {
        case .choose:
          node.branches.last?.conditions.isEmpty == true ? Set(node.branches.map { cellCount(of: $0.children) }) : []
        case .call(let template): [cellCount(of: [template.root]).map { min($0, 1) }]
        default: [node.rule.category == .cell ? 1 : nil]
        }
      guard counts.count == 1, case let count?? = counts.first else { return nil }
      total += count
    }
    return total
  }

  private static func candidates(in nodes: [Node], at place: [Int], under outer: [Expression]) -> [Candidate]? {
    var found: [Candidate] = []
    for node in nodes {
      var (conditions, place) = (outer + node.conditions, place + [Int(node.ordinal)])
      if case .choose = node.rule.role {
        guard node.children.count <= 32 else { return nil }
        for (branch, condition) in node.branchConditions {
          guard
            let inner = candidates(
              in: branch.children, at: place + [Int(branch.ordinal)], under: conditions + condition)
          else { return nil }
          found += inner
        }
        continue
      }
      guard node.rule.category == .cell else { return nil }
      if case .call(let template) = node.rule.role, template.mayHide {
        conditions.append(Expression(.shows(node), at: node.place))
      }
      let all = conditions.dropFirst().reduce(conditions.first) { a, b in a.map { Expression(.and($0, b), at: b.place) }
      }
      let id = node.writes(CommonAttributes.id) ? Expression(.identity(node), at: node.place) : nil
      found.append(Candidate(node: node, place: place, condition: all, id: id))
    }
    return found.count <= 64 ? found : nil
  }
}

extension Node {
  /// The branches of a `<choose>` in the order that they are tried. A `<case>` has one condition, and `<otherwise>` none.
  var branches: [Node] { children.filter { !$0.conditions.isEmpty } + children.filter(\.conditions.isEmpty).prefix(1) }

  /// Each branch, with all that must hold for it to be the one.
  fileprivate var branchConditions: [(Node, [Expression])] {
    var misses: [Expression] = []
    return branches.map { branch in
      defer { misses += branch.conditions.map { Expression(.not($0), at: $0.place) } }
      return (branch, misses + branch.conditions)
    }
  }
}
