import SectionalScripting

/// An element as an audit sees it.
struct SurveyedElement {
  struct Conditions: Equatable {
    let size: Size
    let state: CellState
    let respondsToTaps: Bool
  }

  var path: ElementPath
  /// Its frame in content coordinates.
  var frame: Rect
  var list: DisplayList
  /// The boxes of its semantics, each after those inside it.
  private(set) var boxes: [SurveyedBox] = []
  /// The colours that it is drawn with, in both appearances.
  var colors: Set<ThemeColor> = []
  var unlabelled: [UnlabelledPart] = []
  /// The commands that draw each of its pickers.
  private(set) var pickers: [Range<Int>] = []
  /// Whether it holds a control or a button.
  let hasParts: Bool
  /// Whether one box holds all of its content.
  private let isBoxed: Bool
  /// Whether its height is what its content asks for, rather than what the layout decides.
  var hasOwnHeight: Bool = true
  /// Whether a tap anywhere on it does something, other than through the touch area of a control.
  var isTappable: Bool = false
  /// What the collection had to say of it when it was drawn.
  var conditions: Conditions?
  /// Whether it is just as it was in an earlier state, where it was inspected.
  var isKnown: Bool = false
  /// For a row action or a menu, what it is called and the boxes of the cell that it belongs to.
  var overlay: (name: String, owners: [SurveyedBox])?

  init(path: ElementPath, frame: Rect, list: DisplayList, semantics: SemanticNode, isBoxed: Bool) {
    self.path = path
    self.frame = frame
    self.list = list
    self.isBoxed = isBoxed
    hasParts = SurveyedBox.collect(from: semantics, into: &boxes)
    guard hasParts else { return }
    unlabelled = UnlabelledPart.all(in: semantics, drawnBy: list)
    semantics.forEachNode { if $0.role == .picker { pickers.append($0.commands) } }
  }

  /// The box that holds all of its content, if one does.
  var root: SurveyedBox? { isBoxed ? boxes.last : nil }
  var bounds: Rect { Rect(size: frame.size) }
  /// What it visibly takes up, in content coordinates: its frame without its content's margin.
  var extent: Rect { root?.frame.offsetBy(dx: frame.x, dy: frame.y) ?? frame }
  var rootBoxes: [SurveyedBox] { root.map { [$0] } ?? [] }

  /// The boxes around a command, innermost first.
  func boxes(around command: Int) -> [SurveyedBox] { boxes.filter { $0.commands.contains(command) } }

  /// A box and those around it, innermost first.
  func boxes(from index: Int) -> [SurveyedBox] {
    let inner = boxes[index].commands
    return boxes[index...].filter {
      $0.commands.lowerBound <= inner.lowerBound && inner.upperBound <= $0.commands.upperBound
    }
  }

  /// Whether it only parts or explains other cells, though a list that can be selected lets it be selected too.
  fileprivate var isFiller: Bool {
    ["divider", "text", "spacer"].contains(root?.origin?.kind) && root?.hasPaint != true
      || min(extent.width, extent.height) <= 2
  }
}

extension CollectionView {
  /// Lays out and draws some elements, and the bars. Those that are known are only put in their places.
  func survey(_ paths: [ElementPath], known: [ElementPath: SurveyedElement] = [:]) -> [SurveyedElement] {
    // A few at a time are measured and drawn at once, while they are in the processor's cache.
    let unknown = paths.filter { known[$0] == nil }
    var drawn: [ElementPath: SurveyedElement] = [:]
    for start in stride(from: 0, to: unknown.count, by: 16) {
      keepingCells {
        for placement in measuredPlacements(of: unknown[start...].prefix(16)) {
          drawn[placement.path] = survey(placement)
        }
      }
    }
    // What was measured later may have moved them, or as in a carousel have changed their size.
    return (measuredPlacements(of: paths[...]) + restingBars.map { $0.placement(from: .zero) }).compactMap {
      placement in
      guard var element = drawn.removeValue(forKey: placement.path) ?? known[placement.path],
        element.conditions == conditions(at: placement)
      else { return survey(placement) }
      element.path = placement.path
      element.frame = placement.frame
      element.isKnown = known[placement.path] != nil
      return element
    }
  }

  private func conditions(at placement: Placement) -> SurveyedElement.Conditions {
    SurveyedElement.Conditions(
      size: placement.frame.size, state: state(at: placement.path), respondsToTaps: respondsToTaps(at: placement.path))
  }

  private func survey(_ placement: Placement) -> SurveyedElement? {
    guard var element = withCell(for: placement.path, { survey($0, at: placement) }) else { return nil }
    element.conditions = conditions(at: placement)
    // A cell with no room is a fault if it has anything to read or to press.
    return !placement.frame.isEmpty || element.hasParts || element.list.commands.contains(where: \.isText)
      ? element : nil
  }

  private func survey(_ cell: any Cell, at placement: Placement) -> SurveyedElement {
    let (path, frame, drawn) = (placement.path, placement.frame, cell as? ContentCell)
    drawn?.place(at: frame, state: state(at: path))
    let semantics = drawn?.semantics ?? .empty
    var element = SurveyedElement(
      path: path, frame: frame, list: drawn?.displayList ?? DisplayList(), semantics: semantics,
      isBoxed: drawn?.isBoxed == true)
    element.colors = drawn?.usedColors ?? []
    let ownHeight = cell.size(fitting: SizeProposal(width: .exactly(frame.width))).height
    element.hasOwnHeight = ownHeight.map { abs($0 - frame.height) < 1 } ?? false
    guard path.role == .cell else { return element }
    let responds =
      respondsToTaps(at: path)
      && (drawn == nil || hasOwnResponse(at: path) || !element.isFiller && drawn?.kind != "DividerLine")
    guard element.hasParts else {
      element.isTappable = responds
      if responds, element.list.commands.contains(where: \.isPicture), semantics.label.isEmpty {
        element.unlabelled = [
          UnlabelledPart(
            name: "it can be tapped, and", frame: element.root?.frame ?? element.bounds,
            commands: element.root?.commands ?? 0..<0)
        ]
      }
      return element
    }
    element.isTappable =
      (responds || Target(path: path, nodePath: [semantics]).isCellActive) && semantics.wrapped.last?.control == nil
    return element
  }
}

extension Screen {
  /// The row actions and context menus of some cells, each look of them once, and the menu or question that is open.
  func surveyOverlays(of cells: [SurveyedElement]) -> [SurveyedElement] {
    var seen: Set<[Int]> = []
    var found: [SurveyedElement] = []
    func add(_ overlay: Overlay, named name: String, of path: ElementPath, at frame: Rect, owners: [SurveyedBox]) {
      var element = SurveyedElement(
        path: path, frame: frame, list: overlay.list, semantics: overlay.semantics, isBoxed: false)
      element.overlay = (name, owners)
      found.append(element)
    }
    for cell in cells where cell.path.role == .cell {
      let items = collection.shownSnapshot.sections[cell.path.section].items
      func isNew(_ actions: [RowAction], _ size: Size = .zero) -> Bool {
        !actions.isEmpty && seen.insert([size.hashValue, actions.look]).inserted
      }
      for side in RowAction.Side.allCases {
        guard case let actions = items.rowActions(at: cell.path.item, side: side), isNew(actions, cell.frame.size)
        else { continue }
        for (action, button) in zip(actions, buttons(for: actions, on: side, of: cell.frame)) {
          add(button, named: "the action '\(action.title)'", of: cell.path, at: button.frame, owners: cell.rootBoxes)
        }
      }
      guard case let actions = items.menuActions(at: cell.path.item), isNew(actions) else { continue }
      let menu = contextMenu(of: actions)
      let frame = Rect(origin: cell.frame.origin, size: menu.frame.size)
      add(menu, named: "the context menu", of: cell.path, at: frame, owners: cell.rootBoxes)
    }
    if let menu = openMenu, !collection.shownSnapshot.sections.isEmpty,
      case let origin = collection.viewportBounds.origin
    {
      let name = question.map { "the question '\($0)'" } ?? "the open menu"
      add(
        menu, named: name, of: ElementPath(.bar, section: 0), at: menu.frame.offsetBy(dx: origin.x, dy: origin.y),
        owners: [])
    }
    return found
  }
}

extension Screen {
  /// The looks of the row actions and menus of its first cells. They may change while their cells do not.
  func looksOfActions(amongFirst limit: Int) -> Set<Int> {
    let sections = collection.snapshot.sections
    var looks: Set<Int> = []
    for (section, count) in zip(sections, Inspection.share(limit, among: sections.map(\.count))) {
      for item in 0..<count {
        let swipes = RowAction.Side.allCases.map { section.items.rowActions(at: item, side: $0).look }
        looks.insert((swipes + [section.items.menuActions(at: item).look]).hashValue)
      }
    }
    return looks
  }
}

extension [RowAction] {
  /// A hash of how their buttons look.
  var look: Int {
    var hasher = Hasher()
    for action in self {
      hasher.combine(action.title)
      hasher.combine(action.icon)
      hasher.combine(action.color)
      hasher.combine(action.isDestructive)
    }
    return hasher.finalize()
  }
}
