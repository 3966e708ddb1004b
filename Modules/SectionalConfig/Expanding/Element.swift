import SectionalPlugins
import SectionalScreen

/// An element with its templates, loops, conditions and bindings all worked out.
struct Element: Sendable, Equatable {
  struct Value: Equatable {
    var slot: Int
    var value: DataValue
  }

  /// The slots of `id` and `outline-level`, which are the same in every kind of cell.
  static let idSlot: Int = CommonAttributes.all.prefix { $0 !== CommonAttributes.id.erased }.count
  static let levelSlot: Int = CommonAttributes.all.prefix { $0 !== CommonAttributes.outlineLevel.erased }.count

  let rule: Rule
  /// The name that it was written under: a template's, where it is the root of one.
  var kind: String
  /// The element that its author would edit. It takes no part in equality, so that moving a line changes nothing.
  var node: Int
  /// For a call, the root of its template.
  var definition: Int?
  var values: [Value] = []
  var text: String = ""
  var children: [Element] = []

  subscript(attribute: some AttributeDeclaration) -> DataValue? {
    let name = attribute.erased.name
    return values.last { rule.attributes[$0.slot].name == name }?.value
  }

  func parsed<Value>(_ attribute: Attribute<Value>) -> Value? {
    self[attribute]?.text.flatMap { try? attribute.erased.parse($0) as? Value }
  }

  func children(named name: String) -> [Element] { children.filter { $0.rule.category == nil && $0.rule.name == name } }
  var cells: [Element] { children.filter { $0.rule.category == .cell } }

  private var valuesBySlot: [Int: DataValue] { Dictionary(values.map { ($0.slot, $0.value) }) { _, last in last } }

  static func == (a: Element, b: Element) -> Bool {
    a.kind == b.kind && a.rule.name == b.rule.name && (a.values == b.values || a.valuesBySlot == b.valuesBySlot)
      && a.text == b.text
      && a.children == b.children
  }
}

// From elements to the public values that Swift code builds.
extension Program {
  func kindElement(_ element: Element) -> KindElement {
    let values = element.values.compactMap { entry -> (name: String, value: any Sendable)? in
      let attribute = element.rule.attributes[entry.slot]
      guard let text = entry.value.text, let value = try? attribute.parse(text) else { return nil }
      return (attribute.name, value)
    }
    let parts = element.rule.category == .cell ? [] : element.children.filter { $0.rule.category == nil }
    return KindElement(
      name: element.rule.name, place: markup.place(of: element.node), values: values, text: element.text,
      children: element.cells.map(content), parts: parts.map(kindElement))
  }

  func content(_ element: Element) -> any CellContent {
    let source = kindElement(element)
    let own: any CellContent =
      if case .cell(let kind) = element.rule.role {
        kind.makeContent(source)
      } else {
        TextBlock("<\(element.kind)>", style: .footnote, color: .secondaryLabel, alignment: .center).padding(16)
          .background(.fill)
      }
    return own.styled { style in
      CommonAttributes.apply(source, to: &style)
      style.origin = ContentOrigin(
        kind: element.kind, place: source.place, definition: element.definition.map(markup.place(of:)))
      let taps = element.children(named: "on-tap")
      if !taps.isEmpty { style.action = ScreenAction.sequence(taps.map(action)) }
    }
  }

  /// The actions that an element holds.
  func action(_ holder: Element) -> ScreenAction {
    let actions = holder.children.map { element -> ScreenAction in
      let source = kindElement(element)
      let (state, value) = (source[Format.state] ?? "", element[Format.value] ?? .null)
      let action: ScreenAction =
        switch element.rule.name {
        case "toggle": .toggle(state: state)
        case "set": .set(state: state, to: value)
        case "open": .open(source[Format.screenSource] ?? "")
        case "scroll": .scroll(to: ItemKey(source), at: source[Format.at])
        case "send": .send(event: source[Format.event] ?? "", value: value)
        default: .back
        }
      return .sequence([action], at: source.place)
    }
    return .sequence(actions)
  }

  /// The content of a header or the like, which is configured again only when its element changes.
  func supplement(_ element: Element) -> Supplement { Supplement(element, content: content) }
}
