/// What a drawn cell says, wherever it stands. It holds until the cell is drawn differently.
@MainActor
struct CellReading {
  /// Keeps the cell's address from being used again.
  private let cell: ContentCell
  private let revision: Int
  let label: String
  let isButton: Bool
  /// Its controls and buttons. What stands for the whole of an item is left out, since the item speaks for it.
  private(set) var parts: [(id: PartID?, node: AccessibleNode)] = []
  /// The texts outside its controls and buttons.
  private(set) var texts: [(words: String, frame: Rect, block: SemanticNode.Block?)] = []
  /// The labels of the content that asks to be announced.
  private(set) var liveTexts: [String] = []

  init(_ cell: ContentCell, at path: ElementPath) {
    let semantics = cell.semantics
    self.cell = cell
    revision = cell.revision
    label = semantics.label
    isButton = semantics.wrapped.contains { $0.role == .button }
    read(Target(path: path, nodePath: [semantics]), states: PartStates(cell.state.attachment), isInPart: false)
  }

  var isCurrent: Bool { revision == cell.revision }

  private mutating func read(_ target: Target, states: PartStates, isInPart: Bool) {
    let node = target.node
    let isPart =
      node.role == .spinner
      || node.part != nil && node.scrollOffsets == nil
        && (target.isTabStop || !node.isEnabled || node.role == .progress)
    if isPart {
      var part = AccessibleNode(target)
      part.isFocused = node.part.map { states[$0].isFocused } ?? false
      parts.append((node.part, part))
    }
    if !isInPart, !isPart, let words = node.ownText, !words.isEmpty { texts.append((words, node.frame, node.block)) }
    if node.attributes.isAnnounced, !node.label.isEmpty { liveTexts.append(node.label) }
    guard node.control == nil else { return }
    for child in node.children {
      read(Target(path: target.path, nodePath: target.nodePath + [child]), states: states, isInPart: isInPart || isPart)
    }
  }
}
