import SectionalCore
import SectionalData

/// The local variables at one point of a screen. It holds no global value, so it stays valid while those change.
final class Scope: Sendable {
  enum Binding {
    /// One round of a loop or a comprehension.
    case round(LoopIterations, Int)
    /// The inside of a template. Its parent is the scope of the call, which only arguments and `<children/>` see.
    case call(Node)
    case value(Variable, SourcedValue)
  }

  let binding: Binding
  let parent: Scope?

  init(_ binding: Binding, in parent: Scope?) {
    self.binding = binding
    self.parent = parent
  }
}

extension Scope? {
  private var chain: some Sequence<Scope> {
    sequence(state: self) { next in
      defer { next = next?.parent }
      return next
    }
  }

  /// The rounds of the loops that it is in, the innermost first.
  var rounds: [(rounds: LoopIterations, index: Int)] {
    chain.compactMap { if case .round(let rounds, let index) = $0.binding { (rounds, index) } else { nil } }
  }

  /// The same scope with other rounds, which are asked for from the outermost inward.
  func replacingRounds(with replacement: (LoopIterations, _ index: Int, _ outer: Scope?) -> LoopIterations) -> Scope? {
    chain.reversed().reduce(nil) { outer, scope in
      guard case .round(let rounds, let index) = scope.binding else { return Scope(scope.binding, in: outer) }
      return Scope(.round(replacement(rounds, index, outer), index), in: outer)
    }
  }

  /// What `<children/>` stands for here, with the scope that it is written in.
  var passedChildren: (nodes: [Node], scope: Scope?)? {
    call.map { ($0.node.children.filter { $0.rule.part?.belongsToCell != true }, $0.scope.parent) }
  }

  /// The round that binds a loop's variable.
  func round(of element: Variable) -> (rounds: LoopIterations, index: Int)? {
    var next = self
    while let scope = next {
      if case .round(let rounds, let index) = scope.binding, rounds.element === element { return (rounds, index) }
      next = scope.parent
    }
    return nil
  }

  func value(of variable: Variable) -> SourcedValue? {
    chain.lazy.compactMap { if case .value(variable, let value) = $0.binding { value } else { nil } }.first
  }

  /// The call of the template that this is in.
  var call: (node: Node, scope: Scope)? {
    var next = self
    while let scope = next {
      if case .call(let node) = scope.binding { return (node, scope) }
      next = scope.parent
    }
    return nil
  }

  /// The globals and loop variables that some variables come down to, through the calls of templates.
  func sources(of variables: Set<Variable>) -> Set<Variable> {
    guard let (node, scope) = call, !variables.isEmpty else { return variables }
    var (own, outer) = (Set<Variable>(), Set<Variable>())
    for variable in variables {
      switch variable.kind {
      case .parameter(let slot, let fallback):
        outer.formUnion(node.argument(at: slot)?.expression?.reads ?? [])
        own.formUnion(fallback?.expression?.reads ?? [])
      case .children: for child in node.children { outer.formUnion(child.reads.all) }
      default: own.insert(variable)
      }
    }
    return own.union(scope.parent.sources(of: outer))
  }

  /// The loop variables that may differ from another scope's. Nil if the two do not come from the same loops and calls.
  func changes(since other: Scope?) -> Set<Variable>? {
    guard self !== other else { return [] }
    guard let own = self, let other, var changed = own.parent.changes(since: other.parent) else { return nil }
    switch (own.binding, other.binding) {
    case (.call(let a), .call(let b)) where a === b: break
    case (.round(let a, let index), .round(let b, let otherIndex)) where a.element === b.element:
      if !a.isSame(at: index, as: b, at: otherIndex) { changed.insert(a.element) }
      if let facts = a.facts, index != otherIndex || a.count != b.count { changed.insert(facts) }
    default: return nil
    }
    return changed
  }
}

extension Node {
  func argument(at slot: Int) -> Setting? { settings.first { $0.slot == slot } }
}
