import SectionalScreen

/// An element as an audit sees it.
struct SurveyedElement {
  let path: ElementPath
  /// Its frame in content coordinates.
  let frame: Rect
  var list: DisplayList
  /// The boxes of its semantics, each after those inside it.
  let boxes: [SemanticNode]
  /// The box that holds all of its content, if one does.
  let root: SemanticNode?
  /// Whether its height is what its content asks for, rather than what the layout decides.
  let hasOwnHeight: Bool
  /// Whether a tap anywhere on it does something, other than through the touch area of a control.
  let isTappable: Bool

  var bounds: Rect { Rect(size: frame.size) }
  /// What it visibly takes up, in content coordinates: its frame without its content's margin.
  var extent: Rect { root?.frame.offsetBy(dx: frame.x, dy: frame.y) ?? frame }
  var rootBoxes: [SemanticNode] { root.map { [$0] } ?? [] }

  /// The boxes around a command, innermost first.
  func boxes(around command: Int) -> [SemanticNode] { boxes.filter { $0.commands.contains(command) } }

  /// A box and those around it, innermost first.
  func boxes(from index: Int) -> [SemanticNode] {
    let inner = boxes[index].commands
    return boxes[index...].filter {
      $0.commands.lowerBound <= inner.lowerBound && inner.upperBound <= $0.commands.upperBound
    }
  }
}

extension CollectionView {
  /// Lays out and draws the first items of the first sections, and all that surrounds them, section by section.
  func survey(firstItems counts: [Int]) -> [SurveyedElement] {
    placements(ofFirstItems: counts).filter { !$0.frame.isEmpty }.compactMap { placement in
      let (path, frame, state) = (placement.path, placement.frame, state(at: placement.path))
      let responds = respondsToTaps(at: path)
      return withCell(for: path) { cell in
        let drawn = cell as? ContentCell
        drawn?.place(at: frame, state: state)
        let semantics = drawn?.semantics ?? .empty
        var boxes: [SemanticNode] = []
        semantics.collectBoxes(into: &boxes)
        let acts = path.role == .cell && Target(path: path, lineage: [semantics]).isCellActive
        let ownHeight = cell.size(fitting: SizeProposal(width: .exactly(frame.width))).height
        return SurveyedElement(
          path: path, frame: frame, list: drawn?.displayList ?? DisplayList(), boxes: boxes,
          root: drawn?.isBoxed == true ? boxes.last : nil,
          hasOwnHeight: ownHeight.map { abs($0 - frame.height) < 1 } ?? false,
          isTappable: (responds || acts) && semantics.wrapped.last?.control == nil)
      }
    }
  }
}

extension SemanticNode {
  fileprivate func collectBoxes(into boxes: inout [SemanticNode]) {
    for child in children { child.collectBoxes(into: &boxes) }
    if style != nil { boxes.append(self) }
  }
}
