import SectionalCore
import SectionalPlugins

/// What one run of a loop goes through.
struct LoopRounds {
  let elements: [DataValue]
  /// How many elements were sorted, grouped or otherwise gone through to find them.
  let rearrangedCount: Int
  fileprivate let name: String
  /// The name of the facts about each round, if any binding reads them.
  fileprivate let loopName: String?
  fileprivate let file: SourceFile?

  func scope(ofRound index: Int, in outer: Scope) -> Scope {
    var inner = outer
    if let loopName {
      let facts: [String: DataValue] = [
        "index": .integer(index), "number": .integer(index + 1), "count": .integer(elements.count),
        "first": .bool(index == 0), "last": .bool(index == elements.count - 1),
      ]
      inner = Scope(loopName, .object(facts), origin: Scope.Origin(position: index), parent: inner)
    }
    return Scope(name, elements[index], origin: Scope.Origin(file: file, position: index), parent: inner)
  }
}

extension Expander {
  func loop(_ node: Int, in scope: Scope, _ body: Visit) {
    guard let rounds = rounds(of: node, in: scope) else { return }
    countSteps(max(rounds.elements.count, rounds.rearrangedCount), at: node)
    for index in rounds.elements.indices {
      guard !hasStopped else { return }
      place.append(index)
      visit(markup.children(of: node), in: rounds.scope(ofRound: index, in: scope), body)
      place.removeLast()
    }
  }

  /// - Parameter sorting: False where only the number of rounds matters.
  func rounds(of node: Int, in scope: Scope, sorting: Bool = true) -> LoopRounds? {
    guard let source = program.attribute(Format.list, of: node), let found = value(of: source, in: scope),
      let head = head(node, in: scope)?.element, let name = head[Format.variable]?.text?.trimmed
    else { return nil }
    var (elements, isRearranged) = ([DataValue](), head.parsed(Format.descending) == true)
    switch found.value {
    case .null, .text(""): return nil
    case .list(let values): elements = values
    case .object(let members):
      elements = members.sorted { $0.key < $1.key }.map { .object(["key": .text($0), "value": $1]) }
      isRearranged = true
    default:
      report(found.origin, topic: "list", "<for-each> needs a list, and this is \(found.value.kindInWords)")
      return nil
    }
    let (sortBy, groupBy) = (
      sorting ? program.attribute(Format.sortBy, of: node) : nil, program.attribute(Format.groupBy, of: node)
    )
    let loopName = head[Format.loop]?.text?.trimmed ?? "loop"
    return LoopRounds(
      elements: arranged(elements, sortBy: sortBy, groupBy: groupBy, head: head, name: name),
      rearrangedCount: isRearranged || sortBy ?? groupBy != nil ? elements.count : 0, name: name,
      loopName: program.usedVariables.contains(loopName) ? loopName : nil, file: found.origin.file)
  }

  /// Sorts, then groups in the order of first appearance, then cuts to the limit.
  private func arranged(_ unsorted: [DataValue], sortBy: Int?, groupBy: Int?, head: Element, name: String)
    -> [DataValue]
  {
    var elements = unsorted
    let isDescending = head.parsed(Format.descending) == true
    if let keys = keys(of: elements, by: sortBy, name: name, forSorting: true).map(SortKey.keys(for:)) {
      elements = elements.indices.sorted { keys[$0].precedes(keys[$1], descending: isDescending) }.map { unsorted[$0] }
    } else if isDescending {
      elements.reverse()
    }
    if let keys = keys(of: elements, by: groupBy, name: name) {
      let groups = Dictionary(grouping: elements.indices) { keys[$0] }.sorted { $0.value[0] < $1.value[0] }
      elements = groups.map { .object(["key": $0, "items": .list($1.map { elements[$0] })]) }
    }
    return (head.parsed(Format.limit) ?? nil).map { Array(elements.prefix($0)) } ?? elements
  }

  private func keys(of elements: [DataValue], by attribute: Int?, name: String, forSorting: Bool = false)
    -> [DataValue]?
  {
    guard let attribute, let binding = program.pattern(of: attribute)?.only else { return nil }
    return elements.enumerated().map { index, element in
      // The path may begin with the loop's own variable, or straight inside the element.
      let skipping = binding.root == name && element[name] == nil ? 1 : 0
      return follow(
        binding, from: element, skipping: skipping, origin: Scope.Origin(attribute: attribute, position: index),
        isOptional: false, forSorting: forSorting) ?? .null
    }
  }
}
