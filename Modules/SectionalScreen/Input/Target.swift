/// A node of semantics, with the way to it: what any input is aimed at.
package struct Target {
  /// Who answers a tap.
  enum Receiver {
    /// A control, which gets the pointer in its own coordinates.
    case control(Target)
    /// Whatever of an action, a switch to flip and the item as a whole applies.
    case parts(action: (any TapAction)?, flip: Target?, item: Bool)
    /// Something that is disabled.
    case nobody
  }

  /// The element, or nil for a menu or a row's actions.
  package let path: ElementPath?
  /// From the root of the cell down to the node.
  package let nodePath: [SemanticNode]

  package init(path: ElementPath?, nodePath: [SemanticNode]) {
    self.path = path
    self.nodePath = nodePath
  }

  package var node: SemanticNode { nodePath[nodePath.count - 1] }
  private var root: SemanticNode { nodePath[0] }
  private var ancestors: ArraySlice<SemanticNode> { nodePath.dropLast() }

  /// The id of the node, or of whatever only wraps it.
  package var id: String? { ([node] + ancestors.reversed().prefix(while: \.isWrapper)).lazy.compactMap(\.id).first }

  /// What a screen reader calls it. A control with no label of its own goes by the words beside it.
  package var label: String { givenLabel ?? nodePath.reversed().lazy.map(\.label).first { !$0.isEmpty } ?? "" }

  /// What it is called without the words beside it.
  package var ownLabel: String { givenLabel ?? node.label }

  private var givenLabel: String? {
    ([node] + ancestors.reversed().prefix(while: \.isWrapper)).lazy.compactMap(\.attributes.label).first
  }

  /// The control or button that a tap on it goes to.
  package var tappedPart: PartID? {
    switch receiver {
    case .control(let control), .parts(nil, let control?, _): control.node.part
    case .parts(_?, _, _):
      (nodePath + root.wrapped.drop { _ in nodePath.count > 1 }).last { $0.attributes.action != nil }?.part
    default: nil
    }
  }

  /// The innermost node that this one only wraps.
  var unwrapped: Target { Target(path: path, nodePath: ancestors + node.wrapped) }

  /// The controls in it that take input.
  package var controls: [Target] {
    node.nodePaths { $0.control?.traits.isInteractive == true }.map { Target(path: path, nodePath: ancestors + $0) }
  }

  /// The control that it is or stands for, or else the only one in it.
  package var soleControl: Target? { controls.count == 1 ? controls[0] : nil }

  /// Whether Tab goes to it. The arrows go to items, so an action of a whole item counts only if that looks like a button.
  var isTabStop: Bool {
    guard node.isEnabled, node.part != nil else { return false }
    if let control = node.control { return control.traits.isInteractive }
    if node.scrollOffsets != nil { return true }
    return path?.role != .cell || !coversCell || node.wrapped.contains { $0.attributes.role == .button }
  }

  private var coversCell: Bool { ancestors.allSatisfy(\.isWrapper) }

  var receiver: Receiver {
    guard let index = nodePath.lastIndex(where: \.takesTaps) else {
      let whole = Target(path: path, nodePath: root.wrapped)
      // The margin of a cell counts as the cell, unless that is a control, which has a touch area of its own.
      if case .parts(let action, let flip, _) = whole.receiverIfAny {
        return .parts(action: action, flip: flip, item: true)
      }
      if !whole.node.isEnabled { return .nobody }
      return .parts(
        action: nil,
        flip: Target(path: path, nodePath: [root]).soleControl.flatMap { $0.node.isPassiveSwitch ? $0 : nil },
        item: true
      )
    }
    let taker = Target(path: path, nodePath: Array(nodePath[...index]))
    guard taker.node.isEnabled else { return .nobody }
    if let action = taker.node.attributes.action { return .parts(action: action, flip: nil, item: taker.coversCell) }
    if taker.node.control != nil, !taker.node.isPassiveSwitch { return .control(taker) }
    // A switch that nothing was said of leaves the work to the action of its row, if that has one.
    if let outer = taker.ancestors.lastIndex(where: { $0.attributes.action != nil }) {
      return Target(path: path, nodePath: Array(nodePath[...outer])).receiver
    }
    return .parts(
      action: nil, flip: taker.soleControl,
      item: taker.coversCell || Target(path: path, nodePath: [root]).soleControl != nil)
  }

  private var receiverIfAny: Receiver? { nodePath.contains(where: \.takesTaps) ? receiver : nil }

  /// Whether a tap anywhere on its cell runs an action or flips a switch.
  package var isCellActive: Bool {
    guard case .parts(let action, let flip, _) = Target(path: path, nodePath: [root]).receiver else { return false }
    return action != nil || flip != nil
  }
}

extension SemanticNode {
  private static var leastTouchLength: Double { 44 }

  fileprivate var takesTaps: Bool {
    attributes.action != nil || attributes.passesTapsToSwitch || control?.traits.isInteractive == true
  }
  fileprivate var isPassiveSwitch: Bool { role == .switch && control?.binding == nil }

  /// The way to the frontmost node at a point that takes taps. Beside a control, its touch area counts.
  func nodePath(at point: Point) -> [SemanticNode]? {
    let exact = frontmost { $0.takesTaps && $0.frame.contains(point) }
    if let hit = exact?.last, hit.control != nil || hit.first(where: { $0.control != nil }) == nil { return exact }
    return frontmost { $0.touchArea?.contains(point) == true } ?? exact
  }

  private var touchArea: Rect? {
    guard control?.traits.isInteractive == true else { return nil }
    return Rect(
      center: frame.center,
      size: Size(width: max(frame.width, Self.leastTouchLength), height: max(frame.height, Self.leastTouchLength)))
  }

  private func frontmost(where isHit: (SemanticNode) -> Bool) -> [SemanticNode]? {
    for child in children.reversed() where control == nil {
      if let inner = child.frontmost(where: isHit) { return [self] + inner }
    }
    return isHit(self) ? [self] : nil
  }
}
