import SectionalCore
import SectionalPlugins

/// What to do with the elements that a walk comes to.
struct Visitor {
  var element: (Node, Scope?) -> Void
  /// Takes a loop whose items follow from each element alone, in place of its rounds being gone through.
  var loop: ((Node, LoopIterations, Scope?) -> Void)?
  /// Takes a loop over rows that are read a page at a time.
  var pagedLoop: ((PagedRun) -> Void)?
  /// Takes what would show in another state or on another device.
  var hidden: ((Node, Scope?) -> Void)?
}

// Conditions, loops, choices and calls.
extension Evaluator {
  /// The identity of an element with no id that stands here.
  var anonymousID: ItemID { ItemID(place: place) }

  /// Visits the elements that some nodes come to.
  func visit(_ nodes: some Sequence<Node>, in scope: Scope?, with visitor: borrowing Visitor) {
    for node in nodes {
      guard !budget.isOverBudget else { return }
      spend(1, of: .elements, at: node)
      place.append(Int(node.ordinal))
      if !node.isDynamic {
        visitor.element(node, scope)
      } else if holds(node.conditions, in: scope) {
        enter(node, in: scope, with: visitor)
      } else if let hidden = visitor.hidden, mayHold(node.conditions, in: scope) {
        checker?.assumingHidden { enter(node, in: scope, with: Visitor(element: hidden, hidden: hidden)) }
      }
      place.removeLast()
    }
  }

  /// Goes through a loop's rounds.
  func visit(
    _ rounds: LoopIterations, of node: Node, in scope: Scope?, upTo limit: Int = .max, with visitor: borrowing Visitor
  ) {
    for index in 0..<min(rounds.count, limit) where !budget.isOverBudget {
      place.append(index)
      visit(node.children, in: Scope(.round(rounds, index), in: scope), with: visitor)
      place.removeLast()
    }
  }

  private func enter(_ node: Node, in scope: Scope?, with visitor: borrowing Visitor) {
    switch node.rule.role {
    case .forEach:
      callStack.append(node)
      defer { callStack.removeLast() }
      if let take = visitor.pagedLoop, let run = PagedRun(node, in: scope, using: self) { return take(run) }
      guard let loop = node.loop, let rounds = rounds(of: loop, at: node, in: scope) else { return }
      if let take = visitor.loop, loop.candidates != nil {
        take(node, rounds, scope)
      } else {
        visit(rounds, of: node, in: scope, with: visitor)
      }
    case .choose:
      let chosen = chosenBranch(of: node, in: scope)
      for branch in node.children {
        place.append(Int(branch.ordinal))
        if branch === chosen {
          visit(branch.children, in: scope, with: visitor)
        } else if let hidden = visitor.hidden,
          node.children.contains(where: { $0.conditions.contains { isVolatileSubject($0, in: scope) } })
        {
          checker?.assumingHidden { visit(branch.children, in: scope, with: Visitor(element: hidden, hidden: hidden)) }
        }
        place.removeLast()
      }
    case .children:
      if let (nodes, outer) = scope.passedChildren { visit(nodes, in: outer, with: visitor) }
    default: visitor.element(node, scope)
    }
  }

  /// A condition with an error fails.
  func holds(_ conditions: [Expression], in scope: Scope?) -> Bool {
    conditions.allSatisfy { condition in attempt { () throws(Fault) in try isTrue(condition, in: scope) } == true }
  }

  func chosenBranch(of node: Node, in scope: Scope?) -> Node? {
    node.branches.first { holds($0.conditions, in: scope) }
  }

  /// Whether conditions that fail might hold in another state or environment.
  private func mayHold(_ conditions: [Expression], in scope: Scope?) -> Bool {
    conditions.allSatisfy { isVolatile($0, in: scope) || (try? isTrue($0, in: scope)) == true }
  }

  private func isVolatileSubject(_ condition: Expression, in scope: Scope?) -> Bool {
    if case .matches(let subject, _) = condition.kind { isVolatile(subject, in: scope) } else { false }
  }

  /// Whether it reads the state or the environment, and no data.
  private func isVolatile(_ expression: Expression, in scope: Scope?) -> Bool {
    let sources = scope.sources(of: expression.reads)
    return !sources.isEmpty && sources.allSatisfy { $0.origin == .state || $0.origin == .environment }
  }

  /// The element that a node comes to: itself, or for a call the root of its template, if that shows.
  func root(of node: Node, in scope: Scope?) -> (node: Node, scope: Scope?)? {
    guard case .call(let template) = node.rule.role else { return (node, scope) }
    guard !node.isFaulty else { return nil }
    let inside = Scope(.call(node), in: scope)
    return firstShown(among: [template.root], in: inside).flatMap { root(of: $0, in: inside) }
  }

  private func firstShown(among nodes: [Node], in scope: Scope?) -> Node? {
    for node in nodes where holds(node.conditions, in: scope) {
      guard case .choose = node.rule.role else { return node.rule.category == nil ? nil : node }
      if let found = chosenBranch(of: node, in: scope).flatMap({ firstShown(among: $0.children, in: scope) }) {
        return found
      }
    }
    return nil
  }

  /// Nil for a cell with none, or whose id has an error. Making the cell tells of that.
  func id(of node: Node, in scope: Scope?) -> ItemID? {
    if let setting = node[CommonAttributes.id], setting.expression == nil { return ItemID(setting.text) }
    return (try? idValue(of: node, in: scope)).flatMap(ItemID.init(value:))
  }

  /// The id of a cell, with the type that its binding gives it. A call's own goes before that of its template's root.
  func idValue(of node: Node, in scope: Scope?) throws(Fault) -> DataValue {
    if let setting = node[CommonAttributes.id] {
      guard let expression = setting.expression else { return DataValue(literal: setting.text) }
      let id = try value(of: expression, in: scope)
      if !id.isNull { return id.isContainer ? .text(try text(of: id, from: expression, in: scope)) : id }
    }
    guard case .call(let template) = node.rule.role, case let inside = Scope(.call(node), in: scope),
      let root = firstShown(among: [template.root], in: inside)
    else { return .null }
    return try idValue(of: root, in: inside)
  }
}

extension ItemID {
  /// The identity of something with no id, from its position in each thing around it.
  init(place: [Int]) { self.init(place: place.lazy.map(String.init).joined(separator: ".")) }

  /// Nil for null.
  init?(value: DataValue) {
    guard !value.isNull, let text = value.text else { return nil }
    self.init(text)
  }
}
