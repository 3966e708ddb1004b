import SectionalCore

/// What a part of a cell is.
public enum SemanticRole: String, Sendable, CaseIterable {
  case group, text, image, button, link
  case `switch`, checkbox, slider, stepper, picker
  case textField = "text-field"
  case searchField = "search-field"
  case datePicker = "date-picker"
  case progress, spinner

  /// Whether its value is on or off.
  public var isToggle: Bool { self == .switch || self == .checkbox }
}

/// A part of a cell, with the parts inside it.
///
/// A cell has one such tree. The pointer, the keys, scripts, screen readers, the audit, snapshots and `sectional layout`
/// all read it, so that they cannot disagree.
public struct SemanticNode: Sendable {
  /// What it is.
  public internal(set) var role: SemanticRole = .group
  /// Its frame in the cell, without its margin.
  public internal(set) var frame: Rect
  /// Its id, label, action and source.
  public internal(set) var attributes: SemanticAttributes = SemanticAttributes()
  /// Whether it takes input.
  public internal(set) var isEnabled: Bool = true
  /// The parts inside it, back to front.
  public internal(set) var children: [SemanticNode] = []

  /// The text that it shows itself.
  package internal(set) var ownText: String?
  package internal(set) var control: PlacedControl?
  /// For a control, and for whatever has an action.
  package internal(set) var part: PartID?
  /// The box that it is, if it is one.
  package internal(set) var style: BoxStyle?
  /// The commands of the cell's display list that draw it.
  package internal(set) var commands: Range<Int>
  /// Whether its one child is the whole of it, as a styled control is that control.
  package internal(set) var isWrapper: Bool = false

  /// For code or a table that scrolls sideways, the offsets that it can have.
  package internal(set) var scrollOffsets: ClosedRange<Double>?
  /// What it is, if it is one of several blocks of a text.
  package internal(set) var block: Block?

  package enum Block: Sendable { case heading, body }

  /// The semantics of a cell that shows nothing.
  package static var empty: SemanticNode { SemanticNode(frame: .zero, commands: 0..<0) }

  /// The name that scripts know it by.
  public var id: String? { attributes.id }

  /// All the text that it shows, joined by spaces, or nil if there is none.
  public var text: String? {
    var texts: [String] = []
    forEachNode { if let text = $0.ownText { texts.append(text) } }
    return texts.isEmpty ? nil : texts.joined(separator: " ")
  }

  /// What a screen reader says of it, leaving out the values of controls.
  public var label: String {
    if let own = attributes.label { return own }
    if let control { return control.traits.textInput?.placeholder ?? "" }
    return ownText ?? children.map(\.label).filter { !$0.isEmpty }.joined(separator: ", ")
  }

  /// Its value, if it is a control. That of a secure field is masked.
  public var value: DataValue? { ownControl?.control?.reportedValue }

  /// The position of the first switch or checkbox in it.
  public var isOn: Bool? { first { $0.role.isToggle }?.control?.value.isTrue }

  /// It, and whatever it only wraps, from the outside in.
  package var wrapped: [SemanticNode] { isWrapper ? [self] + children[0].wrapped : [self] }

  /// The control that it is, or that it stands for as a row does for its switch.
  package var ownControl: SemanticNode? {
    if control != nil { return self }
    if attributes.passesTapsToSwitch { return first { $0.control != nil } }
    return isWrapper ? children[0].ownControl : nil
  }

  /// Visits it and all that is inside it, in reading order.
  public func forEachNode(_ body: (SemanticNode) -> Void) {
    body(self)
    for child in children { child.forEachNode(body) }
  }

  /// The first node that passes a test, in reading order.
  public func first(where isWanted: (SemanticNode) -> Bool) -> SemanticNode? { nodePaths(where: isWanted).first?.last }

  /// For each node that passes a test, in reading order, the nodes from this one down to it.
  package func nodePaths(where isWanted: (SemanticNode) -> Bool) -> [[SemanticNode]] {
    var found: [[SemanticNode]] = []
    var nodePath: [SemanticNode] = []
    func visit(_ node: SemanticNode) {
      nodePath.append(node)
      if isWanted(node) { found.append(nodePath) }
      for child in node.children { visit(child) }
      nodePath.removeLast()
    }
    visit(self)
    return found
  }
}
