import SectionalPlugins
import SectionalScreen

/// An element with its templates, loops, conditions and bindings all worked out.
struct Element: Sendable, Equatable {
  struct Value: Equatable {
    var slot: Int
    var value: DataValue
    /// The value in its attribute's own type, where that has been parsed already.
    var parsed: (any Sendable)?

    static func == (a: Value, b: Value) -> Bool { a.slot == b.slot && a.value == b.value }
  }

  /// What a control's actions need to know of it.
  struct Control: Sendable {
    let binding: Binding?
    /// The variables that its value may be made from, such as the options of a picker.
    let reads: Set<Variable>
  }

  /// Where a control's value lies in the state.
  final class Binding: Sendable {
    let setting: Setting
    let scope: Scope?
    let moment: EvaluationContext
    let value: DataValue

    init(setting: Setting, scope: Scope?, moment: EvaluationContext, value: DataValue) {
      self.setting = setting
      self.scope = scope
      self.moment = moment
      self.value = value
    }
  }

  /// Tells a cell from all others in its item, header or the like.
  struct Address: Equatable, Sendable {
    let place: [Int]
    let name: String
  }

  let rule: Rule
  /// The element that its author would edit. Only its name takes part in equality, so that moving a line changes nothing.
  var node: Node
  /// For a call, the root of its template.
  var definition: Node?
  var values: [Value] = []
  var text: String = ""
  /// The URL of the response that its HTML or Markdown came in.
  var textBase: String?
  var children: [Element] = []
  /// By text, the parts of it that bindings brought.
  var isolates: [String: [Range<Int>]] = [:]
  var binding: Binding?
  /// For an `<on-tap>` or the like.
  var actions: ActionList?
  /// For a cell, its position among all that is written around it, shown or not.
  var place: [Int] = []

  subscript(attribute: some AttributeDeclaration) -> DataValue? {
    let name = attribute.erased.name
    return values.last { rule.attributes[$0.slot].name == name }?.value
  }

  func parsed<Value>(_ attribute: Attribute<Value>) -> Value? {
    let name = attribute.erased.name
    return values.last { rule.attributes[$0.slot].name == name }.flatMap(parsed) as? Value
  }

  private func parsed(_ entry: Value) -> (any Sendable)? {
    let attribute = rule.attributes[entry.slot]
    if case .anyValue = rule.readings[entry.slot], case .action = rule.role { return entry.value }
    return entry.parsed ?? entry.value.text.flatMap { try? attribute.parse($0) }
  }

  /// Nil unless it takes a value.
  var control: Control? {
    guard takesValue else { return nil }
    let nodes = [node, definition].compactMap(\.self)
    let own = nodes.flatMap(\.settings).compactMap(\.expression?.reads)
    let inner = nodes.flatMap(\.children).filter { $0.rule.part == nil }.map(\.reads.all)
    return Control(binding: binding, reads: Set((own + inner).joined()))
  }

  func parts(_ part: Part) -> [Element] { children.filter { $0.rule.part == part } }
  var cells: [Element] { children.filter { $0.rule.category == .cell } }

  private var address: Address { Address(place: place, name: node.name) }

  /// Itself, or a cell inside it.
  func cell(at wanted: Address) -> Element? {
    rule.category == .cell && address == wanted ? self : children.lazy.compactMap { $0.cell(at: wanted) }.first
  }

  /// Whether its content names it by its address.
  private var isAddressed: Bool { takesValue || children.contains { $0.actions != nil } }

  private var valuesBySlot: [Int: DataValue] { Dictionary(values.map { ($0.slot, $0.value) }) { _, last in last } }

  static func == (a: Element, b: Element) -> Bool {
    a.node.name == b.node.name && a.rule.name == b.rule.name
      && (a.values == b.values || a.valuesBySlot == b.valuesBySlot)
      && a.text.utf8.count == b.text.utf8.count && a.text == b.text && a.textBase == b.textBase
      && a.binding?.value == b.binding?.value && a.binding?.setting.text == b.binding?.setting.text
      && a.actions?.summary == b.actions?.summary && a.children == b.children && (a.place == b.place || !a.isAddressed)
  }
}

// From elements to the public values that Swift code builds.
extension Element {
  func kindElement(at moment: EvaluationContext) -> KindElement {
    let typed = values.compactMap { entry in parsed(entry).map { (name: rule.attributes[entry.slot].name, value: $0) } }
    let parts = children.filter { if case .kindPart = $0.rule.role { true } else { false } }
    var element = KindElement(
      name: rule.name, place: node.place, values: typed, text: text, children: cells.map { $0.content(at: moment) },
      parts: parts.map { $0.kindElement(at: moment) })
    if moment.program.hasStrings { element.translate = moment.translate }
    if rule.isControl == true { element.localizer = moment.localizer }
    return element
  }

  func content(at moment: EvaluationContext) -> StyledContent {
    var source = kindElement(at: moment)
    let markedUp = markedUpText
    source.spans = markedUp?.spans
    source.format = markedUp == nil ? proseFormat : nil
    let own: any CellContent =
      rule.cellKind?.makeContent(source)
      ?? TextBlock("<\(node.name)>", style: .footnote, color: .secondaryLabel, alignment: .center).padding(16)
      .background(.fill)
    var styled = own.styled { _ in }
    CommonAttributes.apply(source, except: rule.overriddenNames, to: &styled)
    styled.semantics.origin = ContentOrigin(kind: node.name, place: source.place, definition: definition?.place)
    styled.semantics.isolates = isolates
    if let markedUp { styled.semantics.isolates[markedUp.spans.map(\.text).joined()] = markedUp.isolates }
    styled.semantics.action =
      reference(to: .onTap) ?? (rule.opensMenu ? reference(to: .menuItem) : nil) ?? styled.semantics.action
    styled.semantics.binding = controlBinding
    if source.has(ControlAttributes.disabled), rule.declares(ControlAttributes.disabled) {
      styled.semantics.isDisabled = source[ControlAttributes.disabled]
    }
    if styled.semantics.action != nil || rule.isControl != nil { styled.semantics.key = place.description }
    return styled
  }

  /// Whether it is a control, or a row that is used as one.
  var takesValue: Bool {
    guard let isControl = rule.isControl else { return false }
    return isControl || binding != nil || children.contains { $0.rule.part == .onChange }
  }

  private var controlBinding: ControlBinding? {
    guard takesValue else { return nil }
    var control = ControlBinding()
    control.value = binding?.value
    if let binding, case .number = binding.value, rule.cellKind?.boundType?.isTyped == true,
      parsed(ControlAttributes.fieldType) != .number
    {
      // What the user edits must be in the spelling that `number()` reads from a field.
      control.value = binding.value.decimal.map { .text(binding.moment.localizer.typedSpelling(of: $0)) }
    }
    control.name = binding?.setting.text
    control.onChange = { [address] in ActionReference(part: .onChange, cell: address, value: $0) }
    control.onSubmit = reference(to: .onSubmit)
    control.onFocus = reference(to: .onFocus)
    control.onBlur = reference(to: .onBlur)
    return control
  }

  private func reference(to part: Part) -> ActionReference? {
    children.contains { $0.rule.part == part } ? ActionReference(part: part, cell: address) : nil
  }

  /// Its `<row-action>`s or its `<menu-item>`s.
  func rowActions(of part: Part, where isWanted: (KindElement) -> Bool = { _ in true }) -> [RowAction] {
    parts(part).compactMap { element in
      guard let list = element.actions, case let source = element.kindElement(at: list.moment), isWanted(source) else {
        return nil
      }
      var action = RowAction(
        source[Format.actionTitle] ?? "", icon: source[Format.actionIcon], color: source[Format.actionColor],
        isDestructive: source[Format.destructive], runsOnFullSwipe: source[Format.fullSwipe]
      ) {}
      action.pageAction = WrittenActions([list])
      return action
    }
  }

  /// The content of a header or the like, which is configured again only when its element changes.
  func supplement(at moment: EvaluationContext) -> Supplement { Supplement(self) { $0.content(at: moment) } }
}
