import SectionalPlugins
import SectionalScreen

/// What a loop in a section came to.
struct SettledLoop: Sendable {
  var items: [ScreenItem]
  var defaultLayout: (any SectionLayout)?
  var isOutline: Bool
}

/// Makes one section: its layout and parts in full, and of each item only its id.
final class SectionMaker {
  private let expander: Expander
  private let program: Program
  private let markup: Markup
  @exclusivity(unchecked) private var items: [ScreenItem] = []
  @exclusivity(unchecked) private var writtenSource: ScreenItem.Source?
  private var parts: [String: Element] = [:]
  private var layoutNode: Int?
  private var layout: (layout: any SectionLayout, kind: LayoutKind, source: KindElement)?
  private var layoutElement: Element?
  private var defaultLayout: (any SectionLayout)?
  private var isOutline: Bool = false
  private var badgeUses: [String: Int] = [:]
  private var sectionNode: Int = 0
  private let idSlot: Int = Element.idSlot
  private let levelSlot: Int = Element.levelSlot

  init(_ expander: Expander) {
    self.expander = expander
    program = expander.program
    markup = program.markup
  }

  func section(_ node: Int, in scope: Scope) -> AnySection? {
    let anonymousID = expander.anonymousID
    guard let (head, body, inner) = expander.head(node, in: scope) else { return nil }
    sectionNode = node
    expander.countSection(at: node)
    var blueprint: SectionBlueprint?
    if case .sectionKind(let kind) = head.rule.role { blueprint = kind.makeSection(program.kindElement(head)) }
    let origin = ContentOrigin(kind: head.kind, place: markup.place(of: node))
    items = (blueprint?.cells ?? []).map { id, content in
      let made = ScreenItem.Made(content: content.described { $0.origin = origin }, section: head)
      expander.countItem(at: node)
      return ScreenItem(node, source: ScreenItem.Source(program: program, scope: scope, id: ItemID(id), made: made))
    }
    let outerPlace = expander.place
    expander.place = []
    if case .unknown = head.rule.role {
      add(node, in: scope)
    } else {
      items.reserveLargeCapacity(items.count + markup.children(of: body).count { _ in true })
      expander.visit(markup.children(of: body), in: inner, enteringLoops: false, add)
    }
    expander.place = outerPlace

    let id = head[CommonAttributes.id]?.text.map { ItemID($0) } ?? anonymousID
    var section = ListSection(id: id, items: items) { $0.content }
      .span(\.span).badges { $0.badge(named: $1, standard: $2) }.rowActions { $0.rowActions(on: $1) }
      .hiddenWhenEmpty(head.parsed(CommonAttributes.hidesWhenEmpty) ?? false).reorderable(
        head.parsed(CommonAttributes.reorderable) ?? false)
    if head.rule.declares(CommonAttributes.selection) {
      section = section.selection(head.parsed(CommonAttributes.selection) ?? nil)
    }
    if isOutline { section = section.outline(\.outlinePosition) }
    section.parts.layout = layout?.layout ?? blueprint?.layout ?? defaultLayout ?? ColumnLayout()
    section.parts.layoutOrigin = layout.map { ($0.source.name, $0.source.place) } ?? (origin.kind, origin.place)
    func made(_ content: (any CellContent)?) -> (content: Supplement, layout: BoundaryLayout)? {
      content.map { content in (Supplement(head) { _ in content.described { $0.origin = origin } }, BoundaryLayout()) }
    }
    section.parts.header = boundary("header") ?? made(blueprint?.header)
    section.parts.footer = boundary("footer") ?? made(blueprint?.footer)
    section.parts.decoration = cell(of: "decoration").map {
      ($0, parts["decoration"]?.parsed(Format.decorationInsets) ?? .zero)
    }
    section.parts.placeholder = cell(of: "when-empty")
    section.parts.badges = badges()
    if expander.isLoading {
      expander.warnOfRepeats(
        hashes: items.map { $0.idHash(in: markup) }, id: { items[$0].id }, node: { items[$0].node }, noun: "id",
        in: id.written.map { " in section \($0.quoted)" } ?? "")
    }
    return AnySection(section)
  }

  private func add(_ node: Int, in scope: Scope) {
    if markup.nodes[node].traits.contains(.isCell) { return addItem(node, in: scope) }
    guard let rule = program.rule(of: node) else { return }
    if case .forEach = rule.role { return addLoop(node, in: scope) }
    let place = markup.place(of: node)
    guard rule.category == .layout else {
      guard let element = expander.expand(node, in: scope) else { return }
      if parts.updateValue(element, forKey: rule.name) != nil {
        expander.problems.error("a section has at most one <\(rule.name)>", at: place)
      }
      if Int(markup.nodes[element.node].end) == element.node + 1 {
        expander.problems.error("<\(rule.name)> needs a cell inside, such as <text>", at: place)
      }
      return
    }
    let element = expander.expand(node, in: scope)
    let made = element.flatMap(expander.layout)
    if let first = layoutNode {
      // One with a condition may be followed by the one to use otherwise.
      if !program.has(.isConditional, first) {
        expander.problems.error(
          "a section has at most one layout; the first is at \(markup.place(of: first))", at: place)
      }
    } else if !parts.isEmpty || items.last.map({ $0.made == nil }) == true {
      expander.problems.error("the layout must come first in its section", at: place)
    } else if element != nil {
      (layoutNode, layout, layoutElement) = (node, made, element)
    }
  }

  /// A loop over nothing but data gives the same items every time, so that a switch beside a long list does not redo it.
  private func addLoop(_ node: Int, in scope: Scope) {
    if let loop = expander.settledLoops[node] {
      if items.isEmpty { defaultLayout = loop.defaultLayout }
      items += loop.items
      isOutline = isOutline || loop.isOutline
      return
    }
    let (start, before) = (items.count, (parts.count, layoutNode))
    expander.loop(node, in: scope, add)
    guard scope === expander.screenScope, !program.has(.isVolatile, node), program.has(.isVolatile, sectionNode),
      before.0 == parts.count, before.1 == layoutNode, items.count > start,
      case let first = items[start].element?.rule.role
    else { return }
    let ownLayout = if case .cell(let cell) = first { cell.defaultLayout } else { (any SectionLayout)?.none }
    expander.settledLoops[node] = SettledLoop(
      items: Array(items[start...]), defaultLayout: ownLayout, isOutline: isOutline)
  }

  private func addItem(_ node: Int, in scope: Scope) {
    guard markup.nodes[node].traits.contains(.isDynamic) else { return addWrittenItem(node, in: scope) }
    guard let element = expander.skim(node, in: scope) else { return }
    isOutline = isOutline || element.values.contains { $0.slot == levelSlot }
    for part in element.children where part.rule.name == "item-badge" {
      badgeUses[part[Format.name]?.text ?? ""] = part.node
    }
    if items.isEmpty { adoptDefaultLayout(of: element.rule) }
    append(node, id: element.values.last { $0.slot == idSlot }?.value.text, in: scope)
  }

  /// Adds an item that the compiler has checked in full.
  private func addWrittenItem(_ node: Int, in scope: Scope) {
    var id: Int?
    for index in markup.nodes[node].attributes {
      let slot = Int(markup.attributes[index].slot)
      if slot == idSlot { id = index } else if slot == levelSlot { isOutline = true }
    }
    if items.isEmpty { adoptDefaultLayout(of: program.rule(of: node)) }
    guard let id else { return append(node, id: nil, in: scope) }
    // Such an item reads no variable, so any scope serves.
    let source = writtenSource ?? ScreenItem.Source(program: program, scope: scope, id: nil)
    if writtenSource == nil { writtenSource = source }
    expander.countItem(at: node)
    items.append(ScreenItem(node, source: source, idAttribute: id))
  }

  private func adoptDefaultLayout(of rule: Rule?) {
    if case .cell(let cell) = rule?.role { defaultLayout = cell.defaultLayout }
  }

  private func append(_ node: Int, id: consuming String?, in scope: Scope) {
    expander.countItem(at: node)
    let identity = id.map { ItemID($0) } ?? expander.anonymousID
    items.append(ScreenItem(node, source: ScreenItem.Source(program: program, scope: scope, id: identity)))
  }

  private func cell(of part: String) -> Supplement? { parts[part]?.cells.first.map(program.supplement) }

  private func boundary(_ name: String) -> (content: Supplement, layout: BoundaryLayout)? {
    guard var element = parts[name], let content = cell(of: name) else { return nil }
    element.children = []
    let source = program.kindElement(element)
    let layout = BoundaryLayout(
      width: source[Format.width], height: source[Format.height], pinned: source[Format.pinned],
      alignment: source[Format.align],
      offset: source[Format.offset], extendsBoundary: source[Format.extends])
    return (content, layout)
  }

  private func badges() -> [String: Supplement] {
    let declared = layout.map { $0.kind.badges($0.source) } ?? [:]
    for (name, node) in badgeUses
    where declared.index(forKey: name) == nil && layoutNode.map({ program.has(.isFaulty, $0) }) != true {
      let advice = didYouMean(name, among: declared.keys.sorted()) ?? ""
      expander.problems.add(
        Diagnostic(
          .warning, "the section's layout has no badge \(name.quoted)\(advice)", at: markup.place(of: node)))
    }
    return declared.compactMapValues { content in content.map { content in Supplement(layoutElement) { _ in content } }
    }
  }
}
