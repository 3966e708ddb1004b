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
  /// By text, the parts of it that bindings brought.
  var isolates: [String: [Range<Int>]] = [:]
  /// For a control, the value of the state that it is bound to.
  var boundValue: DataValue?
  /// For a holder of actions, what they see when they run.
  var scope: Scope?
  /// For a cell, its position among all that is written around it, shown or not.
  var place: [Int] = []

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
      && a.text == b.text && a.boundValue == b.boundValue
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
    let own = element.rule.cellKind?.parts.map(\.name)
    let parts = element.children.filter { $0.rule.category == nil && own?.contains($0.rule.name) != false }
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
    var styled = own.styled { _ in }
    CommonAttributes.apply(source, to: &styled)
    styled.semantics.origin = ContentOrigin(
      kind: element.kind, place: source.place, definition: element.definition.map(markup.place(of:)))
    styled.semantics.isolates = element.isolates
    styled.semantics.action = actions(element.children(named: Format.onTap.name)) ?? styled.semantics.action
    styled.semantics.binding = binding(of: element)
    if source.has(ControlAttributes.disabled), element.rule.declares(ControlAttributes.disabled) {
      styled.semantics.isDisabled = source[ControlAttributes.disabled]
    }
    if styled.semantics.action != nil || element.rule.cellKind?.boundType != nil {
      styled.semantics.key = element.place.description
    }
    return styled
  }

  private func binding(of element: Element) -> ControlBinding? {
    guard let kind = element.rule.cellKind, kind.boundType != nil else { return nil }
    let (state, changes) = (element[ControlAttributes.bind]?.text, element.children(named: Format.onChange.name))
    guard kind.isControl || state != nil || !changes.isEmpty else { return nil }
    var binding = ControlBinding()
    binding.value = element.boundValue
    binding.name = state
    binding.onChange = { [self] value in
      WrittenActions(program: self, holders: changes, first: state.map { .set(state: $0, to: value) })
    }
    binding.onSubmit = actions(element.children(named: Format.onSubmit.name))
    return binding
  }

  func actions(_ holders: [Element]) -> WrittenActions? {
    holders.isEmpty ? nil : WrittenActions(program: self, holders: holders)
  }

  /// The content of a header or the like, which is configured again only when its element changes.
  func supplement(_ element: Element) -> Supplement { Supplement(element, content: content) }
}
