import SectionalPlugins
import SectionalScreen

/// The items that are still to be checked against their values.
///
/// They wait until the sections are made, so that a screen past a limit is refused before any is looked at. A load checks
/// them all or the first many, with what another state would show. An update checks the first few, and the rest when they come into view.
final class PendingChecks {
  private enum Check {
    case item(Node, Scope?)
    case loop(LoopRun)
    case pages(PagedRun)
    case hidden(Node, Scope?)
    /// It follows the checks of its items.
    case section(ScreenItems, id: ItemID, badges: [String]?)
  }

  private static let itemsInUpdate: Int = 48
  private static let itemsOfLongScreen: Int = 1000
  private static let longScreenThreshold: Int = 10_001
  /// Checks that nobody asked for end after going through so many elements of lists. The rest come with their items.
  private static let optionalListVisits: Int = 5_000_000

  private let evaluator: Evaluator
  private var checks: [Check] = []
  private var allowance: Int
  private var listVisits: Int = 0
  /// The repeated ids that an update has brought.
  private(set) var repeats: Problems = Problems()
  private var badgeUses: [String: SourcePlace] = [:]

  init(_ evaluator: Evaluator) {
    self.evaluator = evaluator
    allowance = evaluator.isLoading ? .max : Self.itemsInUpdate
  }

  func add(_ node: Node, in scope: Scope?) { if checks.count < allowance { checks.append(.item(node, scope)) } }
  func add(_ run: LoopRun) { if checks.count < allowance { checks.append(.loop(run)) } }
  func add(_ run: PagedRun) { if checks.count < allowance { checks.append(.pages(run)) } }

  func add(hidden node: Node, in scope: Scope?) { checks.append(.hidden(node, scope)) }
  func add(_ items: ScreenItems, of id: ItemID, badges: [String]?) {
    checks.append(.section(items, id: id, badges: badges))
  }

  /// Adds the items of a section that is otherwise as it was, as far as they read something that has changed.
  func add(_ runs: [any ItemRun], reading changed: Set<Variable>) {
    for run in runs where !run.reads.isDisjoint(with: changed) {
      for source in (0..<min(run.count, max(0, allowance - checks.count))).map({
        run.source(at: $0, in: evaluator.moment)
      }) where source.made == nil {
        add(source.node, in: source.scope)
      }
    }
  }

  /// Looks for repeated ids in a section whose items have changed. A long one is searched only if a list has grown.
  func lookForRepeats(among items: ScreenItems, in section: ItemID, earlier: [any ItemRun]) {
    func recordCount(of runs: [any ItemRun]) -> Int {
      runs.reduce(0) { $0 + (($1 as? LoopRun)?.rounds.records.list.count ?? 0) }
    }
    let runs = items.segments.map(\.run)
    // The groups of a long list are short, but a search makes them all anew at each keystroke.
    let isGroup = runs.contains { ($0 as? LoopRun)?.rounds.records.isGroup == true }
    guard !isGroup || recordCount(of: runs) < Self.longScreenThreshold else { return }
    guard !items.isComputed, !evaluator.ignoresFilters, !evaluator.budget.isOverBudget,
      items.count < Self.longScreenThreshold || recordCount(of: runs) > recordCount(of: earlier)
    else { return }
    repeats.warnOfRepeats(among: items, in: section)
  }

  func run() {
    let isThorough = evaluator.moment.options.checksEveryRecord || loopItemCount < Self.longScreenThreshold
    if !isThorough { allowance = min(allowance, Self.itemsOfLongScreen) }
    for check in checks where allowance > 0 && !evaluator.budget.isOverBudget {
      switch check {
      case .item(let node, let scope): checkItem(node, in: scope)
      case .loop(let run): checkRounds(run.rounds, of: run.node, in: run.scope)
      case .pages(let run):
        let rows = evaluator.isLoading && evaluator.moment.options.checksEveryRecord ? Self.longScreenThreshold - 1 : 1
        for rounds in run.pages(ofFirst: rows) { checkRounds(rounds, of: run.node, in: run.scope) }
      case .hidden(let node, let scope): evaluator.checker?.assumingHidden { checkHidden(node, in: scope) }
      case .section(let items, let id, let badges):
        if isThorough, !items.isComputed { evaluator.problems.warnOfRepeats(among: items, in: id) }
        if let badges { warnOfBadges(notAmong: badges) }
        badgeUses = [:]
      }
    }
    checks = []
  }

  private var loopItemCount: Int { checks.reduce(0) { if case .loop(let run) = $1 { $0 + run.count } else { $0 } } }

  private func checkRounds(_ rounds: LoopIterations, of node: Node, in scope: Scope?) {
    evaluator.callStack.append(node)
    evaluator.visit(
      rounds, of: node, in: scope, upTo: allowance,
      with: Visitor(element: checkItem, hidden: evaluator.isLoading ? checkHidden : nil))
    evaluator.callStack.removeLast()
  }

  private func checkItem(_ node: Node, in scope: Scope?) {
    allowance -= 1
    guard node.isDynamic, let element = withinBudget({ evaluator.element(of: node, in: scope) }) else { return }
    for badge in element.children where badge.rule.part == .itemBadge {
      badgeUses[badge[Format.name]?.text ?? ""] = badge.node.place
    }
  }

  /// Checks one item. Unless every record is to be checked, each has the budget that it will have when it shows, so that
  /// a screen is never refused for the sum of checks that a longer one is spared.
  @discardableResult private func withinBudget<Value>(_ check: () -> Value?) -> Value? {
    guard !evaluator.moment.options.checksEveryRecord else { return check() }
    guard listVisits < Self.optionalListVisits else { return nil }
    let remaining = evaluator.budget.listVisits
    defer {
      listVisits += remaining - evaluator.budget.listVisits
      evaluator.budget.listVisits = remaining
    }
    return check()
  }

  private func checkHidden(_ node: Node, in scope: Scope?) {
    guard node.rule.category == .section else { return withinBudget { evaluator.check(node, in: scope) } ?? () }
    let own = PendingChecks(evaluator)
    _ = SectionMaker(evaluator, checks: own).section(node, in: scope)
    own.run()
  }

  private func warnOfBadges(notAmong declared: [String]) {
    for (name, place) in badgeUses where !declared.contains(name) {
      let advice = didYouMean(name, among: declared.sorted()) ?? ""
      evaluator.problems.add(
        Diagnostic(.warning, "the section's layout has no badge \(name.quoted)\(advice)", at: place))
    }
  }
}

extension Problems {
  fileprivate mutating func warnOfRepeats(among items: ScreenItems, in section: ItemID) {
    guard items.count > 1, case let reader = Evaluator(items.moment) else { return }
    warnOfRepeats(
      hashes: items.idHashes(using: reader), id: { items.id(at: $0, using: reader) }, node: { items[$0].source.node },
      noun: "id", in: section.written.map { " in section \($0.quoted)" } ?? "")
  }

  /// Warns once for each place that repeats an earlier id.
  mutating func warnOfRepeats(
    hashes: [UInt32], id: (Int) -> ItemID, node: (Int) -> Node, noun: String, in context: @autoclosure () -> String
  ) {
    for pair in repeatedIDs(hashes: hashes, id: id) {
      let (first, index) = (pair.from, pair.to)
      let places = node(first) === node(index) ? "positions \(first) and \(index)" : "here and at \(node(first).place)"
      add(
        .warning, at: node(index).place, topic: "repeat",
        "the \(noun) \(id(index).description.quoted) is repeated\(context()): \(places); copies are matched in order"
      )
    }
  }
}
