import SectionalScripting

/// What a screen shows in one state, and what can be done there.
@MainActor
struct StateSurvey {
  private(set) var moves: [Move] = []
  /// By kind, the controls and buttons that are disabled.
  private(set) var disabled: [String: String] = [:]
  private(set) var isPartial: Bool = false
  /// The same for states that show the same words and values.
  private(set) var content: Int = 0
  /// The same for states that also hold the same values.
  private(set) var identity: Int = 0

  private let screen: Screen
  private let waits: Bool
  private let page: String
  private var hasher: Hasher = Hasher()
  private var blanks: [Move.Part] = []

  /// - Parameters:
  ///   - screen: The screen.
  ///   - waits: Whether letting time pass is a move. It is not while a response is held back on purpose.
  init(of screen: Screen, waits: Bool) {
    self.waits = waits
    self.screen = screen
    page = screen.file?.path ?? screen.title ?? ""
    let collection = screen.collection
    let counts = collection.countsToExplore
    isPartial = counts.reduce(0, +) < collection.shownSnapshot.itemCount
    for (section, count) in counts.enumerated() {
      for path in collection.elementPaths(inSection: section, items: 0..<count) { survey(path) }
      addMoves(ofSection: section, count: count)
    }
    addMovesOfScreen()
    hasher.combine([
      page, screen.question ?? "", "\(screen.page.input.overlays.menuEntryIDs)",
      "\(screen.canGoBack) \(collection.shownSnapshot.itemCount)",
    ])
    content = hasher.finalize()
    hasher.combine(screen.navigator.state(includingIsolated: true))
    identity = hasher.finalize()
  }

  private mutating func add(_ steps: WrittenStep..., kind: String, subject: String, weight: Int = 0) {
    moves.append(Move(action: .steps(steps), kind: "\(page) \(kind)", subject: subject, weight: weight))
  }

  private mutating func addMovesOfScreen() {
    if case let entries = screen.page.input.overlays.menuEntryIDs, !entries.isEmpty,
      screen.question != nil || screen.page.input.overlays.isButtonMenuOpen
    {
      moves = []
      // The question itself often names a row, and its buttons do not.
      let buttons = screen.openMenu?.semantics.nodePaths { $0.part != nil }.compactMap(\.last?.text) ?? []
      for id in entries.reversed() {
        add(WrittenStep("tap", on: ItemName(id: id)), kind: "\(id) \(buttons)", subject: "'\(id)'")
      }
      return
    }
    if blanks.count > 1 { moves.append(Move(action: .fillIn(blanks), kind: "\(page) form", subject: "the form")) }
    if screen.textEditing != nil {
      add(
        WrittenStep("key", on: nil, ["name": "enter"]), kind: "enter \(screen.textEditing.map { "\($0.path)" } ?? "")",
        subject: "Enter")
    }
    if screen.collection.reportsNearEnd {
      add(WrittenStep("scroll", on: nil, ["edge": "end"]), kind: "end", subject: "the end of the list")
    }
    if screen.page.reportsNearStart {
      add(WrittenStep("scroll", on: nil, ["edge": "start"]), kind: "start", subject: "the start of the list")
    }
    if waits, let delay = screen.context.loader.timers.nextDelay {
      add(.wait(delay), kind: "wait", subject: "waiting")
    }
    for pane in screen.activePanes.dropFirst() { addMoves(ofSide: pane.collection) }
    if screen.page.isRefreshable { add(WrittenStep("refresh"), kind: "refresh", subject: "refreshing") }
    if screen.canGoBack { add(WrittenStep("back"), kind: "back", subject: "going back") }
  }

  /// A sidebar leads to other pages, so each of its items is tapped.
  private mutating func addMoves(ofSide side: CollectionView) {
    for (index, section) in side.shownSnapshot.sections.enumerated() {
      for item in 0..<min(section.count, ExplorationOptions.cellsPerState) {
        guard let name = side.name(ofItemAt: ElementPath(section: index, item: item)) else { continue }
        add(WrittenStep("tap", on: name), kind: "side \(name.id)", subject: "'\(name.id)'")
      }
    }
  }

  private mutating func addMoves(ofSection index: Int, count: Int) {
    let (collection, section) = (screen.collection, screen.collection.shownSnapshot.sections[index])
    if let id = section.id.written, collection.carouselOffset(ofSection: section.id) != nil {
      add(
        WrittenStep("scroll", [("section", id), ("edge", "end")]), kind: "carousel \(id)", subject: "the end of '\(id)'"
      )
    }
    guard section.parts.isReorderable, !section.items.isOutline, count > 1,
      let first = collection.name(ofItemAt: ElementPath(section: index, item: 0)),
      let last = collection.name(ofItemAt: ElementPath(section: index, item: count - 1)), last.section == nil
    else { return }
    add(
      WrittenStep("drag", on: first, ["onto": last.id]), kind: "drag \(section.id)", subject: "dragging '\(first.id)'")
  }

  private mutating func survey(_ path: ElementPath) {
    let collection = screen.collection
    guard let root = collection.shownSemantics(at: path) else { return }
    let (state, text) = (collection.state(at: path), root.text ?? "")
    hasher.combine([state.isSelected, state.isExpanded])
    root.forEachNode { node in
      hasher.combine([node.ownText, node.attributes.label, node.control?.value.text])
      hasher.combine([node.isEnabled, node.attributes.isSelectedTab])
      hasher.combine(node.style?.background)
    }
    hasher.combine(PartStates(state.attachment).all.values.count(where: \.isExpanded))

    let parts = root.nodePaths { $0.part != nil }.map { Target(path: path, nodePath: $0) }
    for (number, part) in parts.enumerated() { addMoves(of: part, number: number, weight: text.count) }
    guard path.role == .cell else { return }
    let cell = Target(path: path, nodePath: root.wrapped)
    let (kind, subject) = (kind(of: cell), subject(of: cell))
    if collection.respondsToTaps(at: path), !cell.isCellActive {
      let part = Move.Part(path: path, id: nil, isField: false)
      moves.append(Move(action: .tap, part: part, kind: "\(page) \(kind)", subject: subject, weight: text.count))
    }
    let items = collection.shownSnapshot.sections[path.section].items
    let swipes = RowAction.Side.allCases.flatMap { side in
      items.rowActions(at: path.item, side: side).map { (side, $0.title) }
    }
    let entries = items.menuActions(at: path.item).map(\.title)
    guard !swipes.isEmpty || !entries.isEmpty else { return }
    guard let name = collection.name(ofItemAt: path) else {
      return moves.append(Move(action: .tap, kind: "\(page) \(kind) actions", subject: "the actions of \(subject)"))
    }
    for (number, (side, title)) in swipes.enumerated() {
      add(
        WrittenStep("swipe", on: name, ["side": side.rawValue, "action": title]), kind: "\(kind) swipe \(number)",
        subject: "'\(title)' of \(subject)", weight: text.count)
    }
    for (number, title) in entries.enumerated() {
      add(
        WrittenStep("context-menu", on: name, ["action": title]), kind: "\(kind) menu \(number)",
        subject: "'\(title)' of \(subject)",
        weight: text.count)
    }
  }

  private mutating func addMoves(of target: Target, number: Int, weight: Int) {
    guard let path = target.path, target.node.scrollOffsets == nil, target.node.control?.traits.isInteractive != false
    else { return }
    // A tab does the same on every page.
    let owner = target.node.attributes.isSelectedTab == false ? "" : page
    let (kind, subject, control) = ("\(owner) \(kind(of: target)) \(number)", subject(of: target), target.node.control)
    guard target.node.isEnabled else { return disabled[kind] = subject }
    // Whether a link or a "more" shows depends on where its text is cut.
    if target.node.role == .link, target.node.part.flatMap({ screen.collection.target(at: path, part: $0) }) == nil {
      return
    }
    let part = Move.Part(path: path, id: target.node.part, isField: control?.traits.textInput != nil)
    let isBlank =
      part.isField
      ? control?.value.text?.isEmpty != false : control?.traits.role.isToggle == true && control?.value.isTrue == false
    if isBlank, target.node.role != .searchField, blanks.count < 20 { blanks.append(part) }
    for action in Self.actions(of: control) {
      moves.append(Move(action: action, part: part, kind: "\(kind)|\(action)", subject: subject, weight: weight))
    }
  }

  private static func actions(of control: PlacedControl?) -> [Move.Action] {
    guard let control, !control.traits.role.isToggle else { return [.tap] }
    guard control.traits.textInput == nil else { return TypedText.all.map(Move.Action.type) }
    // Its calendar is audited too.
    if control.traits.role == .datePicker { return control.isOpen ? [] : [.tap, .adjust(by: 1), .adjust(by: -400)] }
    let counts = [1, -1] + (control.traits.role == .picker ? (2...20).flatMap { [$0, -$0] } : [1000, -1000])
    var values: Set<DataValue> = [control.value]
    let steps = counts.filter { control.respond(.step($0), .zero).map { values.insert($0.value).inserted } == true }
    return steps.isEmpty ? [.tap] : steps.map(Move.Action.adjust)
  }

  /// Where it is written, or for content from Swift its section.
  private func kind(of target: Target) -> String {
    let origins = target.nodePath.compactMap(\.attributes.origin).map { "\($0.place.line):\($0.place.column)" }
    guard origins.isEmpty, let path = target.path else { return origins.joined(separator: " ") }
    return "\(screen.collection.shownSnapshot.sections[path.section].id) \(path.role)"
  }

  private func subject(of target: Target) -> String {
    let id = target.nodePath.reversed().lazy.compactMap(\.id).first
    let line = target.nodePath.reversed().lazy.compactMap(\.attributes.origin).first.map { " on line \($0.place.line)" }
    return (id.map { "'\($0)'" } ?? (target.label.isEmpty ? "a \(target.node.role.rawValue)" : target.label.excerpt))
      + (line ?? "")
  }
}

extension CollectionView {
  /// How many items of each section an exploration looks at.
  fileprivate var countsToExplore: [Int] {
    Inspection.share(ExplorationOptions.cellsPerState, among: shownSnapshot.sections.map(\.count))
  }

  var pathsToExplore: [ElementPath] {
    countsToExplore.enumerated().flatMap { elementPaths(inSection: $0, items: 0..<$1) }
  }

  /// Nil for an element that has no place in the layout.
  func shownSemantics(at path: ElementPath) -> SemanticNode? {
    placement(at: path) != nil || path.role == .bar ? withDrawnCell(at: path, \.unplacedSemantics) : nil
  }
}
