import SectionalPlugins
import SectionalScreen

/// One cell of a loaded screen. It holds only where it is written and what is visible there; its content waits.
struct ScreenItem: Identifiable, Equatable, Sendable {
  /// A cell that a section kind made, with the element that decides what it shows.
  final class Made: Sendable {
    let content: any CellContent
    let section: Element

    init(content: any CellContent, section: Element) {
      self.content = content
      self.section = section
    }
  }

  /// All that an item is, beyond its place in the markup. Items that are written out with ids share one.
  final class Source: Sendable {
    let program: Program
    let scope: Scope
    let id: ItemID?
    let made: Made?

    init(program: Program, scope: Scope, id: ItemID?, made: Made? = nil) {
      (self.program, self.scope, self.id, self.made) = (program, scope, id, made)
    }
  }

  private let source: Source
  private let nodeIndex: Int32
  /// The attribute that spells its id, if its source has none.
  private let idAttribute: Int32

  init(_ node: Int, source: Source, idAttribute: Int = 0) {
    (self.source, nodeIndex, self.idAttribute) = (source, Int32(node), Int32(idAttribute))
  }

  var id: ItemID { source.id ?? ItemID(program.markup.text(of: Int(idAttribute))) }
  var node: Int { Int(nodeIndex) }
  var made: Made? { source.made }
  private var program: Program { source.program }
  private var scope: Scope { source.scope }

  /// The id's ``ItemID/quickHash``, without making the id.
  func idHash(in markup: Markup) -> UInt64 {
    source.id?.quickHash ?? markup.withBytes(of: Int(idAttribute)) { HashMixer.shared.hash(utf8: $0) }
  }

  var element: Element? { made == nil ? Expander(program).expand(node, in: scope) : nil }
  var content: any CellContent { made?.content ?? element.map(program.content) ?? Box() }

  /// Its attributes alone.
  private var head: Element? { made == nil ? Expander(program).head(node, in: scope)?.element : nil }

  var span: Int { head?.parsed(CommonAttributes.span) ?? 1 }

  var outlinePosition: OutlinePosition {
    let head = head
    return OutlinePosition(
      level: head?.parsed(CommonAttributes.outlineLevel) ?? 0,
      startsExpanded: head?.parsed(CommonAttributes.outlineExpanded) ?? false)
  }

  func badge(named name: String, standard: Supplement?) -> Supplement? {
    guard let own = element?.children(named: "item-badge").last(where: { $0[Format.name]?.text == name }) else {
      return standard
    }
    return own.cells.first.map(program.supplement)
  }

  func rowActions(on side: RowAction.Side) -> [RowAction] {
    (element?.children(named: "row-action") ?? []).compactMap { element in
      guard case let source = program.kindElement(element), source[Format.side] == side else { return nil }
      var action = RowAction(source[Format.actionTitle] ?? "", isDestructive: source[Format.destructive]) {}
      action.tapAction = program.actions([element])
      return action
    }
  }

  /// Items are equal when their templates and bound values come to the same.
  static func == (a: ScreenItem, b: ScreenItem) -> Bool {
    guard a.made == nil, b.made == nil else { return a.made?.section == b.made?.section }
    let isStatic = !a.program.has(.isDynamic, a.node) && !b.program.has(.isDynamic, b.node)
    if a.program === b.program, a.node == b.node, a.scope === b.scope || isStatic { return true }
    if isStatic, a.program.markup.isSpelled(a.node, as: b.node, of: b.program.markup) { return true }
    return a.element == b.element
  }
}
