import SectionalCore
import SectionalPlugins

extension Expander {
  func loop(_ node: Int, in scope: Scope, _ body: Visit) {
    guard let source = program.attribute(Format.list, of: node), let found = value(of: source, in: scope),
      let head = head(node, in: scope)?.element, let name = head[Format.variable]?.text?.trimmed
    else { return }
    var elements: [DataValue]
    switch found.value {
    case .null, .text(""): return
    case .list(let values): elements = values
    case .object(let members):
      elements = members.sorted { $0.key < $1.key }.map { .object(["key": .text($0), "value": $1]) }
    default:
      return report(found.origin, topic: "list", "<for-each> needs a list, and this is \(found.value.kindInWords)")
    }
    elements = arranged(elements, by: node, head: head, name: name)

    // A list that no outer loop chose is gone through whole in each of their rounds, so the total is known now.
    let (outerRounds, root) = (rounds, program.pattern(of: source)?.only.flatMap { scope.variable($0.root) })
    defer { rounds = outerRounds }
    rounds = (root?.origin.position == nil ? rounds : 1) * max(1, elements.count)
    guard rounds <= Limits.items else {
      return stop("loops inside one another make \(rounds) rounds, past the limit of \(Limits.items)", at: node)
    }

    let loopName = head[Format.loop]?.text?.trimmed ?? "loop"
    let offersLoop = program.usedVariables.contains(loopName)
    for (index, element) in elements.enumerated() where !hasStopped {
      var inner = scope
      if offersLoop {
        let facts: [String: DataValue] = [
          "index": .integer(index), "number": .integer(index + 1), "count": .integer(elements.count),
          "first": .bool(index == 0),
          "last": .bool(index == elements.count - 1),
        ]
        inner = Scope(loopName, .object(facts), origin: Scope.Origin(position: index), parent: inner)
      }
      inner = Scope(name, element, origin: Scope.Origin(file: found.origin.file, position: index), parent: inner)
      place.append(index)
      visit(program.markup.children(of: node), in: inner, body)
      place.removeLast()
    }
  }

  /// Sorts, then groups in the order of first appearance, then cuts to the limit.
  private func arranged(_ unsorted: [DataValue], by node: Int, head: Element, name: String) -> [DataValue] {
    var elements = unsorted
    let isDescending = head.parsed(Format.descending) == true
    if let keys = keys(of: elements, by: program.attribute(Format.sortBy, of: node), name: name)?.map(SortKey.init) {
      elements = elements.indices.sorted { keys[$0].precedes(keys[$1], descending: isDescending) }.map { unsorted[$0] }
    } else if isDescending {
      elements.reverse()
    }
    if let keys = keys(of: elements, by: program.attribute(Format.groupBy, of: node), name: name) {
      let groups = Dictionary(grouping: elements.indices) { keys[$0] }.sorted { $0.value[0] < $1.value[0] }
      elements = groups.map { .object(["key": $0, "items": .list($1.map { elements[$0] })]) }
    }
    return (head.parsed(Format.limit) ?? nil).map { Array(elements.prefix($0)) } ?? elements
  }

  private func keys(of elements: [DataValue], by attribute: Int?, name: String) -> [DataValue]? {
    guard let attribute, let binding = program.pattern(of: attribute)?.only else { return nil }
    return elements.enumerated().map { index, element in
      // The path may begin with the loop's own variable, or straight inside the element.
      let skipping = binding.root == name && element[name] == nil ? 1 : 0
      return follow(
        binding, from: element, skipping: skipping, origin: Scope.Origin(attribute: attribute, position: index),
        isOptional: false) ?? .null
    }
  }
}

/// Numbers by value, then text without regard to case or accents, and last whatever has no value.
private struct SortKey {
  private let rank: Int
  private var number: Double = 0
  private var text: String = ""

  init(_ value: DataValue) {
    switch value {
    case .bool, .integer, .number: (rank, number) = (0, value.number ?? (value.isTrue ? 1 : 0))
    case .text(let string): (rank, text) = (1, string.sortKey)
    case .null, .list, .object: rank = 2
    }
  }

  func precedes(_ other: SortKey, descending: Bool) -> Bool {
    guard rank == other.rank else { return rank < other.rank }
    return descending ? (other.number, other.text) < (number, text) : (number, text) < (other.number, other.text)
  }
}
