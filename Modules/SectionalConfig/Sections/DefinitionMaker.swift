import SectionalData
import SectionalPlugins
import SectionalScreen

/// Works out what a screen shows at a moment, keeping whatever reads nothing that has changed since the last.
struct DefinitionMaker {
  /// By top-level element, the sections that it came to.
  private final class Sections {
    let moment: EvaluationContext
    let made: [[MadeSection]]

    init(moment: EvaluationContext, made: [[MadeSection]]) {
      self.moment = moment
      self.made = made
    }
  }

  private let evaluator: Evaluator
  private let checks: PendingChecks
  private let history: Memo

  private var moment: EvaluationContext { evaluator.moment }
  private var root: Node { moment.program.root }

  /// - Parameter history: Holds the last sections. It is not the moment's own memo, since they hold their moment.
  init(_ evaluator: Evaluator, history: Memo) {
    self.history = history
    self.evaluator = evaluator
    checks = PendingChecks(evaluator)
  }

  /// The evaluator then has its problems.
  func definition() -> ScreenDefinition {
    let key = Memo.Key(moment.program, Sections.self)
    let earlier = history.take(key, as: Sections.self).flatMap { $0.moment.locale === moment.locale ? $0 : nil }
    let changed = earlier.map { moment.globals.changes(since: $0.moment.globals) } ?? []
    let made = root.children.enumerated().map { index, node -> [MadeSection] in
      guard node.rule.part == nil else { return [] }
      if let kept = earlier?.made[index], node.reads.all.isDisjoint(with: changed) { return kept }
      return sections(of: node, after: earlier?.made[index] ?? [], changed: changed)
    }
    if !evaluator.ignoresFilters { checks.run() }
    let definition = assemble(made)
    if let kept = evaluator.problems.hasErrors ? earlier : Sections(moment: moment, made: made) {
      history.put(kept, for: key, cost: 0)
    }
    return definition
  }

  private func sections(of top: Node, after earlier: [MadeSection], changed: Set<Variable>) -> [MadeSection] {
    var (made, cursor) = ([MadeSection](), 0)
    func add(_ node: Node, in scope: Scope?) {
      while cursor < earlier.count, earlier[cursor].place.lexicographicallyPrecedes(evaluator.place) { cursor += 1 }
      var earlierItems: (MadeSection.Items, Set<Variable>)?
      if cursor < earlier.count, earlier[cursor].node === node, earlier[cursor].place == evaluator.place,
        case let reads = scope.sources(of: node.reads.all),
        scope.changes(since: earlier[cursor].scope)?.isDisjoint(with: reads) == true
      {
        guard !reads.isDisjoint(with: changed) else { return made.append(earlier[cursor]) }
        earlierItems = (earlier[cursor].items, changed)
      }
      guard let section = SectionMaker(evaluator, checks: checks).section(node, in: scope, earlierItems: earlierItems)
      else { return }
      if section.items.runs.first === earlierItems?.0.runs.first { checks.add(section.items.runs, reading: changed) }
      made.append(section)
    }
    let hidden = evaluator.isLoading ? { [checks] in checks.add(hidden: $0, in: $1) } : nil
    withoutActuallyEscaping(add) { evaluator.visit([top], in: nil, with: Visitor(element: $0, hidden: hidden)) }
    return made
  }

  private func assemble(_ made: [[MadeSection]]) -> ScreenDefinition {
    let all = Array(made.joined())
    if evaluator.isLoading, !evaluator.budget.isOverBudget {
      evaluator.problems.warnOfRepeats(
        hashes: all.map(\.section.id.quickHash), id: { all[$0].section.id }, node: { all[$0].node }, noun: "section id",
        in: "")
    }
    for made in evaluator.isLoading ? all.dropFirst() : [] where made.section.parts.header?.layout.stretches == true {
      evaluator.problems.add(Diagnostic(.warning, "only the first section's header stretches", at: made.node.place))
    }
    let head = evaluator.head(of: root, in: nil)?.element ?? Element(rule: root.rule, node: root)
    var withParts = head
    let take = { [evaluator] in evaluator.element(of: $0, in: $1).map { withParts.children.append($0) } ?? () }
    evaluator.visit(
      root.children.filter { $0.rule.part != nil }, in: nil,
      with: Visitor(element: take, hidden: evaluator.isLoading ? evaluator.check : nil))
    // A fault in a service is one of the screen, whether or not a request needs it yet.
    if !evaluator.problems.hasErrors { _ = evaluator.ownServices }
    let screen = head.kindElement(at: moment)
    let settings = CollectionSettings(
      axis: screen[Format.axis], sectionSpacing: screen[Format.sectionSpacing], insets: screen[Format.insets],
      anchor: screen[Format.anchor],
      selection: screen[Format.selection])
    var definition = ScreenDefinition(
      title: screen[Format.title], background: screen[Format.background], settings: settings,
      snapshot: Snapshot(BarMaker(evaluator: evaluator, screen: withParts).surrounding(all.map(\.section))))
    definition.fontFile = screen[Format.fontFile]
    definition.selectionLinks[nil] = evaluator.selectionLink(of: root, in: nil)
    for made in all { if let link = made.selection { definition.selectionLinks[made.section.id] = link } }
    definition.carouselLinks = all.compactMap(\.carousel)
    definition.warnings = checks.repeats.diagnostics
    definition.searches = zip(root.children, made).compactMap(search)
    definition.secrets = moment.program.secrets
    definition.translate = moment.translate
    definition.onDrop = { [moment, snapshot = definition.snapshot] in ListMove($0, in: snapshot, at: moment) }

    PageMaker(evaluator: evaluator, screen: withParts).fill(&definition, from: screen)
    return definition
  }

  private func search(of node: Node, in sections: [MadeSection]) -> ScreenSearch? {
    let terms = node.reads.search.filter { $0.origin == .state }.sorted { $0.name < $1.name }.map { moment.globals[$0] }
    // A query's terms count once its results are there.
    let queries = moment.program.data.filter { $0.isDeferred && moment.program.depend(node.reads.presence, on: $0) }.map
    {
      DataValue.list(moment.results[$0.name]?.request.terms ?? [])
    }
    return terms.isEmpty && queries.isEmpty
      ? nil : ScreenSearch(terms: terms + queries, firstSection: sections.first { $0.section.count > 0 }?.section.id)
  }
}

extension Evaluator {
  /// The state that `selected` ties to the selection of the screen, or of a section.
  func selectionLink(of node: Node, in scope: Scope?) -> StateSelection? {
    let fits = { (value: DataValue) in value.text != nil || value["0"] != nil || !value.isTrue }
    guard let setting = node[Format.selected],
      let path = linkedPath(setting, in: scope, holding: "a list of ids, or one id", where: fits)
    else { return nil }
    let origin = origin(ofAny: node.reads.identity.union(node.reads.presence).union([path.root]), in: scope)
    return StateSelection(path: path, origin: origin, moment: moment, place: setting.place)
  }

  /// The state that `page` ties to a carousel.
  func carouselLink(of node: Node, section: ItemID, in scope: Scope?) -> CarouselLink? {
    guard let setting = node[Format.page],
      let path = linkedPath(setting, in: scope, holding: "a whole number", where: { $0.isNull || Int(data: $0) != nil })
    else { return nil }
    return CarouselLink(section: section, value: globals[path] ?? .null, at: setting.place) { [moment] in
      StateAssignment(path: path, value: SourcedValue($0, from: .screen), moment: moment, place: setting.place)
    }
  }

  func linkedPath(_ setting: Setting, in scope: Scope?, holding wanted: String, where fits: (DataValue) -> Bool)
    -> DataPath?
  {
    guard let path = (try? target(of: setting, in: scope)) ?? nil else { return nil }
    if case let value = globals[path] ?? .null, !fits(value), !isHidden {
      problems.error("\(setting.text.quoted) is \(value.kindInWords), and must be \(wanted)", at: setting.place)
    }
    return path
  }
}
