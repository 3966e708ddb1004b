import SectionalPlugins
import SectionalScreen

/// A section, with what it was made from, so that a later moment can tell how much of it still holds.
struct MadeSection: Sendable {
  /// What decides the items of a section, which may outlive a change to its other parts.
  struct Items: Sendable {
    var runs: [any ItemRun] = []
    var defaultLayout: (any SectionLayout)?
    var isOutline: Bool = false
    /// The globals and loop variables that decide which there are. Nil if that is mixed up with the section's parts.
    var reads: Set<Variable>?
  }

  let node: Node
  let scope: Scope?
  let place: [Int]
  let items: Items
  let selection: StateSelection?
  let carousel: CarouselLink?
  let section: AnySection
}

/// Makes one section: its layout and parts in full, and of its items only how many there are.
final class SectionMaker {
  private let evaluator: Evaluator
  private let checks: PendingChecks
  private var items: MadeSection.Items = MadeSection.Items()
  private var written: [(source: ItemSource, id: ItemID)] = []
  private var hasItems: Bool = false
  private var parts: [Part: Element] = [:]
  private var layoutElement: Element?
  private var layout: (layout: any SectionLayout, kind: LayoutKind, source: KindElement)?

  private var moment: EvaluationContext { evaluator.moment }

  init(_ evaluator: Evaluator, checks: PendingChecks) {
    self.evaluator = evaluator
    self.checks = checks
  }

  /// - Parameter earlierItems: The items that it had, if their loops' variables are the same, with the globals that are not.
  func section(_ node: Node, in scope: Scope?, earlierItems: (items: MadeSection.Items, changed: Set<Variable>)? = nil)
    -> MadeSection?
  {
    let (place, anonymousID) = (evaluator.place, evaluator.anonymousID)
    guard let (head, body, inner) = evaluator.head(of: node, in: scope) else { return nil }
    evaluator.spend(1, of: .sections, at: node)
    let origin = ContentOrigin(kind: node.name, place: node.place)
    let blueprint: SectionBlueprint? =
      if case .sectionKind(let kind) = head.rule.role { kind.makeSection(head.kindElement(at: moment)) } else { nil }

    let calls = evaluator.calls(from: inner, upTo: scope)
    evaluator.callStack += calls.reversed().map(\.node)
    evaluator.place = []
    if let earlier = earlierItems, earlier.items.reads?.isDisjoint(with: earlier.changed) == true {
      visit(body.children.filter { !$0.yieldsOnlyItems }, in: inner)
      items = earlier.items
      evaluator.spend(items.runs.reduce(0) { $0 + ($1 is PagedRun ? 0 : $1.count) }, of: .items, at: node)
    } else {
      for (id, content) in blueprint?.cells ?? [] {
        let made = ItemSource.PrebuiltCell(content: content.described { $0.origin = origin }, section: head)
        append(ItemSource(node: node, scope: scope, made: made), id: ItemID(id))
      }
      if case .unknown = head.rule.role { addItem(node, in: scope) } else { visit(body.children, in: inner) }
      endWrittenRun()
      if body.isDynamic, body.children.allSatisfy({ $0.yieldsOnlyItems || !$0.mayYieldItems }) {
        items.reads = scope.sources(of: node.reads.presence.union(node.reads.identity))
      }
    }
    evaluator.place = place
    evaluator.callStack.removeLast(calls.count)

    let provider = ScreenItems(items.runs, at: moment)
    let id = head[CommonAttributes.id]?.text.map { ItemID($0) } ?? anonymousID
    var section = listSection(id: id, of: provider, head: head)
    addParts(to: &section.parts, head: head, blueprint: blueprint, origin: origin)
    if evaluator.isLoading {
      checks.add(provider, of: id, badges: declaredBadges)
    } else if items.runs.first !== earlierItems?.items.runs.first {
      checks.lookForRepeats(among: provider, in: id, earlier: earlierItems?.items.runs ?? [])
    }
    return MadeSection(
      node: node, scope: scope, place: place, items: items, selection: evaluator.selectionLink(of: body, in: inner),
      carousel: evaluator.carouselLink(of: body, section: id, in: inner), section: AnySection(section))
  }

  private func listSection(id: ItemID, of provider: ScreenItems, head: Element) -> ListSection<ScreenItem> {
    var section = ListSection(id: id, provider: provider) { $0.content }
      .span(\.span).badges { $0.badge(named: $1, standard: $2) }.rowActions { $0.rowActions(on: $1) }
      .menuActions { $0.menuActions }
    if head.rule.declares(Format.indexTitle) { section.parts.indexTitle = head[Format.indexTitle]?.text }
    section.parts.hidesWhenEmpty = head.parsed(CommonAttributes.hidesWhenEmpty) ?? false
    section.parts.isReorderable = head.parsed(CommonAttributes.reorderable) ?? false
    if head.rule.declares(CommonAttributes.selection) {
      section.parts.selection = head.parsed(CommonAttributes.selection) ?? nil
    }
    return items.isOutline ? section.outline(\.outlinePosition) : section
  }

  // MARK: What stands in the section

  private func visit(_ nodes: [Node], in scope: Scope?) {
    let hidden = evaluator.isLoading ? { [checks] in checks.add(hidden: $0, in: $1) } : nil
    written.reserveCapacity(written.count + nodes.count)
    evaluator.visit(
      nodes, in: scope, with: Visitor(element: add, loop: addLoop, pagedLoop: addPagedLoop, hidden: hidden))
  }

  private func add(_ node: Node, in scope: Scope?) {
    guard node.rule.category != .cell else { return addItem(node, in: scope) }
    let element = evaluator.element(of: node, in: scope)
    guard let part = node.rule.part else { return addLayout(element, at: node) }
    guard let element else { return }
    if parts.updateValue(element, forKey: part) != nil {
      evaluator.problems.error("a section has at most one <\(node.name)>", at: node.place)
    }
    if node.children.isEmpty, !node.isFaulty {
      evaluator.problems.error("<\(node.name)> needs a cell inside, such as <text>", at: node.place)
    }
  }

  private func addLayout(_ element: Element?, at node: Node) {
    let made = element.flatMap(evaluator.layout(of:))
    if let first = layoutElement?.node {
      // One with a condition may be followed by the one to use otherwise.
      if first.conditions.isEmpty {
        evaluator.problems.error("a section has at most one layout; the first is at \(first.place)", at: node.place)
      }
    } else if hasItems || !parts.isEmpty {
      evaluator.problems.error("the layout must come first in its section", at: node.place)
    } else if let element {
      layoutElement = element
      layout = made
    }
  }

  private func addItem(_ node: Node, in scope: Scope?) {
    if node.isDynamic { checks.add(node, in: scope) }
    guard let root = node.isDynamic ? evaluator.root(of: node, in: scope)?.node : node else { return }
    let source = ItemSource(node: node, scope: scope)
    if !hasItems { noteFirstItem(root) }
    if !items.isOutline { items.isOutline = isInOutline(source) }
    append(
      source, id: evaluator.id(of: node, in: scope) ?? evaluator.anonymousID)
  }

  private func addLoop(_ node: Node, rounds: LoopIterations, in scope: Scope?) {
    let run = LoopRun(node, rounds: rounds, in: scope, using: evaluator)
    endWrittenRun()
    evaluator.spend(run.count, of: .items, at: node)
    checks.add(run)
    let candidates = node.loop?.candidates ?? []
    if !hasItems, run.count > 0, case let first = run.source(at: 0),
      let root = evaluator.root(of: first.node, in: first.scope)
    {
      noteFirstItem(root.node)
    } else if !hasItems, items.runs.isEmpty, node.loop?.filter != nil || rounds.records.location.map(mayChange) == true
    {
      // A list that has become empty keeps its look.
      items.defaultLayout = candidates.first?.node.writtenRoot.rule.cellKind?.defaultLayout
    }
    if !items.isOutline, candidates.contains(where: { $0.node.writes(CommonAttributes.outlineLevel) }) {
      items.isOutline = (0..<run.count).contains { isInOutline(run.source(at: $0)) }
    }
    items.runs.append(run)
  }

  private func mayChange(_ list: DataPath) -> Bool {
    list.isInState || moment.program.data.contains { $0.variable == list.root && $0.isDeferred }
  }

  private func addPagedLoop(_ run: PagedRun) {
    endWrittenRun()
    checks.add(run)
    if !hasItems, run.count > 0, case let first = run.source(at: 0, in: moment),
      let root = evaluator.root(of: first.node, in: first.scope)
    {
      noteFirstItem(root.node)
    }
    items.runs.append(run)
  }

  private func noteFirstItem(_ root: Node) {
    hasItems = true
    if written.isEmpty { items.defaultLayout = root.rule.cellKind?.defaultLayout }
  }

  private func isInOutline(_ source: ItemSource) -> Bool {
    source.node.writes(CommonAttributes.outlineLevel)
      && Evaluator(moment).head(of: source.node, in: source.scope)?.element[CommonAttributes.outlineLevel] != nil
  }

  private func append(_ source: ItemSource, id: ItemID) {
    evaluator.spend(1, of: .items, at: source.node)
    written.append((source, id))
  }

  private func endWrittenRun() {
    if !written.isEmpty { items.runs.append(WrittenRun(written)) }
    written = []
  }

  // MARK: Parts

  private func addParts(
    to section: inout SectionParts, head: Element, blueprint: SectionBlueprint?, origin: ContentOrigin
  ) {
    func made(_ content: (any CellContent)?) -> (content: Supplement, layout: BoundaryLayout)? {
      content.map { content in (Supplement(head) { _ in content.described { $0.origin = origin } }, BoundaryLayout()) }
    }
    section.layout = layout?.layout ?? blueprint?.layout ?? items.defaultLayout ?? ColumnLayout()
    section.layoutOrigin = layout.map { ($0.source.name, $0.source.place) } ?? (origin.kind, origin.place)
    section.header = boundary(.header) ?? made(blueprint?.header)
    section.footer = boundary(.footer) ?? made(blueprint?.footer)
    section.decoration = cell(of: .decoration).map {
      ($0, parts[.decoration]?.parsed(Format.decorationInsets) ?? .zero)
    }
    section.placeholder = cell(of: .whenEmpty)
    guard let layout, let layoutElement else { return }
    section.badges = layout.kind.badges(layout.source).compactMapValues { content in
      content.map { content in Supplement(layoutElement) { _ in content } }
    }
  }

  /// Nil if the layout has an error, so that nothing is known of them.
  private var declaredBadges: [String]? {
    layoutElement?.node.isFaulty == true ? nil : layout.map { Array($0.kind.badges($0.source).keys) } ?? []
  }

  private func cell(of part: Part) -> Supplement? { parts[part]?.cells.first?.supplement(at: moment) }

  private func boundary(_ part: Part) -> (content: Supplement, layout: BoundaryLayout)? {
    guard var element = parts[part], let content = cell(of: part) else { return nil }
    element.children = []
    let source = element.kindElement(at: moment)
    let layout = BoundaryLayout(
      width: source[Format.width], height: source[Format.height], pinned: source[Format.pinned],
      alignment: source[Format.align],
      offset: source[Format.offset], extendsBoundary: source[Format.extends], stretches: source[Format.stretches])
    return (content, layout)
  }
}

extension Node {
  fileprivate var mayYieldItems: Bool {
    switch rule.role {
    case .forEach, .choose, .branch: children.contains(where: \.mayYieldItems)
    case .children: true
    default: rule.category == .cell
    }
  }

  /// Itself, or for a call the root of its template, whatever that root's conditions.
  fileprivate var writtenRoot: Node {
    if case .call(let template) = rule.role { template.root.writtenRoot } else { self }
  }
}
