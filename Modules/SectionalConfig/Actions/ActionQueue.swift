import SectionalPlugins

/// The actions that a run has still to carry out.
///
/// It enters a loop, a choice or a condition only when it comes to it, so each sees what the actions before have done.
@MainActor
struct ActionQueue {
  private enum Frame {
    case nodes(ArraySlice<Node>, Scope?)
    /// The rounds of a loop that have not begun.
    case loop(Node, LoopIterations, remaining: Range<Int>, Scope?)
  }

  private let editor: StateEditor
  /// The innermost comes last.
  private var frames: [Frame]

  init(_ lists: [(nodes: [Node], scope: Scope?)], editor: StateEditor) {
    self.editor = editor
    frames = lists.reversed().map { .nodes($0.nodes[...], $0.scope) }
  }

  /// The variables that the remaining actions read or change.
  var reads: Set<Variable> {
    frames.reduce(into: []) { reads, frame in
      switch frame {
      case .nodes(let nodes, _): for node in nodes { reads.formUnion(node.reads.all) }
      case .loop(let node, _, _, _): reads.formUnion(node.reads.all)
      }
    }
  }

  /// The next action, or nil at the end. The editor's evaluator has any problem that it came across.
  mutating func next() -> (node: Node, scope: Scope?)? {
    while !editor.evaluator.problems.hasErrors, let frame = frames.popLast() {
      switch frame {
      case .nodes(let nodes, let scope):
        guard let node = nodes.first else { continue }
        frames.append(.nodes(nodes.dropFirst(), scope))
        if enter(node, in: scope) { return (node, scope) }
      case .loop(let node, let rounds, let remaining, let scope):
        guard let index = remaining.first else {
          editor.release(rounds: rounds)
          continue
        }
        frames.append(.loop(node, rounds, remaining: remaining.dropFirst(), scope))
        frames.append(.nodes(node.children[...], Scope(.round(rounds, index), in: scope)))
      }
    }
    return nil
  }

  mutating func removeAll() {
    for case .loop(_, let rounds, _, _) in frames { editor.release(rounds: rounds) }
    frames = []
  }

  /// Has some actions run in place of all that remain. The loops stay open, since those actions may name their records.
  mutating func replaceAll(with nodes: [Node], in scope: Scope?) {
    frames = frames.compactMap { frame in
      guard case .loop(let node, let rounds, _, let outer) = frame else { return nil }
      return .loop(node, rounds, remaining: 0..<0, outer)
    }
    frames.append(.nodes(nodes[...], scope))
  }

  /// Returns true for an action that is to run. Anything else adds what it comes to.
  private mutating func enter(_ node: Node, in scope: Scope?) -> Bool {
    let evaluator = editor.evaluator
    evaluator.spend(1, of: .elements, at: node)
    guard evaluator.holds(node.conditions, in: scope) else { return false }
    switch node.rule.role {
    case .action: return true
    case .forEach:
      guard let rounds = node.loop.flatMap({ evaluator.rounds(of: $0, at: node, in: scope) }) else { break }
      frames.append(.loop(node, editor.track(rounds: rounds, in: scope), remaining: 0..<rounds.count, scope))
    case .choose: frames.append(.nodes(evaluator.chosenBranch(of: node, in: scope)?.children[...] ?? [], scope))
    case .children: if let (nodes, outer) = scope.passedChildren { frames.append(.nodes(nodes[...], outer)) }
    default: break
    }
    return false
  }
}
