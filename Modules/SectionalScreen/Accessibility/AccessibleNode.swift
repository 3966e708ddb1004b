/// One thing that a screen reader can reach. A host mirrors a tree of these in its toolkit, and decides nothing.
@MainActor
package struct AccessibleNode {
  package enum Role: Hashable {
    case group, list, item, treeItem, heading, label
    case dialog, alert, status
    case menu, menuItem, menuOption
    case tabList, tab
    /// A control or a button.
    case part(SemanticRole)
    /// A cell of the toolkit's own, which speaks for itself. The id is the cell's `ObjectIdentifier`.
    case foreign
  }

  /// What tells it from its siblings from one tree to the next.
  package let id: AnyHashable
  package var role: Role
  package var name: String
  /// Its frame in its parent. A container covers the viewport, so that a scroll moves only its cells.
  package var frame: Rect
  /// What is said after its name and role, such as "3 of 16".
  package var description: String = ""
  package var isEnabled: Bool = true
  package var isFocused: Bool = false
  package var isSelected: Bool?
  package var isChecked: Bool?
  package var isExpanded: Bool?
  /// Its place, from 1, among all of its kind, also those that are out of view.
  package var position: (index: Int, count: Int)?
  package var control: PlacedControl?
  package var children: [AccessibleNode] = []
  /// Does what a screen reader asks of it.
  package var perform: (@MainActor (ControlEvent) -> Void)?

  init(_ role: Role, id: some Hashable, name: String = "", frame: Rect, children: [AccessibleNode] = []) {
    self.role = role
    self.id = id
    self.name = name
    self.frame = frame
    self.children = children
  }

  /// It and all that is inside it, in reading order.
  package var flattened: [AccessibleNode] { [self] + children.flatMap(\.flattened) }

  var holdsFocus: Bool { isFocused || children.contains(where: \.holdsFocus) }

  mutating func dropFocus() {
    guard holdsFocus else { return }
    isFocused = false
    for index in children.indices { children[index].dropFocus() }
  }
}

extension AccessibleNode {
  /// The node of a control or a button.
  init(_ target: Target, offset: Point = .zero) {
    let node = target.node
    self.init(
      node.attributes.isSelectedTab == nil ? .part(node.role) : .tab, id: node.part, name: target.label,
      frame: node.frame.offsetBy(dx: offset.x, dy: offset.y))
    isEnabled = node.isEnabled
    isSelected = node.attributes.isSelectedTab
    control = node.control
    guard let control else { return }
    description = control.traits.spokenValue ?? ""
    isChecked = node.role.isToggle ? control.value.isTrue : nil
    isExpanded = node.role == .datePicker ? control.isOpen : nil
  }
}
