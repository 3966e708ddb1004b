import SectionalPlugins
import SectionalScreen

/// One cell of a loaded screen. Its content waits until it is measured or shown.
struct ScreenItem: Sendable {
  let run: any ItemRun
  let index: Int
  let moment: EvaluationContext

  var source: ItemSource { run.source(at: index, in: moment) }
  var element: Element? { element(using: Evaluator(moment)) }

  private func element(using evaluator: Evaluator) -> Element? {
    let source = source
    return source.made == nil ? evaluator.element(of: source.node, in: source.scope) : nil
  }

  /// A record far down a list may turn out to have an error. Its cell then says so.
  var content: any CellContent {
    if let made = source.made { return made.content }
    let evaluator = Evaluator(moment)
    let element = element(using: evaluator)
    guard let error = evaluator.problems.diagnostics.first(where: { $0.severity == .error }) else {
      return element?.content(at: moment) ?? Box()
    }
    return error.asContent
  }

  /// Its attributes alone.
  var head: Element? {
    let source = source
    return source.made == nil ? Evaluator(moment).head(of: source.node, in: source.scope)?.element : nil
  }

  var span: Int { source.node.writes(CommonAttributes.span) ? head?.parsed(CommonAttributes.span) ?? 1 : 1 }

  var outlinePosition: OutlinePosition {
    let head = head
    return OutlinePosition(
      level: head?.parsed(CommonAttributes.outlineLevel) ?? 0,
      startsExpanded: head?.parsed(CommonAttributes.outlineExpanded) ?? false)
  }

  func badge(named name: String, standard: Supplement?) -> Supplement? {
    guard let own = element?.parts(.itemBadge).last(where: { $0[Format.name]?.text == name }) else { return standard }
    return own.cells.first?.supplement(at: moment)
  }

  func rowActions(on side: RowAction.Side) -> [RowAction] {
    element?.rowActions(of: .rowAction) { $0[Format.side] == side } ?? []
  }

  var menuActions: [RowAction] { element?.rowActions(of: .menuItem) ?? [] }

  /// Whether it reads nothing that differs for another item. If it does, they may still look alike.
  func hasSameInputs(_ other: ScreenItem, changed globals: Set<Variable>) -> Bool {
    let (own, others) = (source, other.source)
    guard own.node === others.node, own.made === others.made else { return false }
    guard own.node.isDynamic else { return true }
    return own.scope.changes(since: others.scope).map {
      own.scope.sources(of: own.node.reads.all).isDisjoint(with: $0.union(globals))
    } ?? false
  }

  /// Items look alike when their templates and bound values come to the same.
  func looksLike(_ other: ScreenItem) -> Bool {
    let (own, others) = (source, other.source)
    guard own.made == nil, others.made == nil else { return own.made?.section == others.made?.section }
    return own.node.isSpelled(as: others.node) || element == other.element
  }
}

extension ScreenItem {
  /// Its id with the type that its binding gives it, which may be a number.
  var idValue: DataValue? {
    let source = source
    guard source.made == nil, let id = try? Evaluator(moment).idValue(of: source.node, in: source.scope), !id.isNull
    else { return nil }
    return id
  }
}

extension Node {
  /// Whether both are written out in full, and alike.
  fileprivate func isSpelled(as other: Node) -> Bool {
    func areAlike(_ a: Setting, _ b: Setting) -> Bool { a.slot == b.slot && a.text == b.text }
    return !isDynamic && !other.isDynamic && rule.name == other.rule.name
      && settings.elementsEqual(other.settings, by: areAlike)
      && texts.elementsEqual(other.texts, by: areAlike)
      && children.elementsEqual(other.children) { $0.isSpelled(as: $1) }
  }
}

extension Diagnostic {
  /// A cell that tells of it, and has the screen report it.
  var asContent: any CellContent {
    TextBlock(message, style: .footnote, color: .red).padding(16).described { $0.fault = self }
  }
}
