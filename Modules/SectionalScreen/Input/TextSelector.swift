/// Selecting in a text that allows it: by dragging, by double and triple clicks, by a long press, and with the keys.
///
/// The selection itself is kept with its item, so it outlasts scrolling and updates. A page has one at a time.
@MainActor
final class TextSelector {
  /// What a drag extends the selection by, which follows from the number of clicks that began it.
  private enum Unit: Int {
    case letter = 1
    case word, paragraph
  }

  private static let doubleClickTime: Double = 0.4

  /// Runs when some words have been selected.
  var onSelect: () -> Void = {}

  private unowned let page: any InputDelegate
  private let collection: CollectionView
  /// The text that the user has last pressed, which the keys go to.
  private var active: (element: TrackedElement, part: PartID)?
  /// What that press selected. A drag keeps it, and adds to it.
  private var anchor: Range<TextPosition>?
  private var unit: Unit = .letter
  private var lastPress: (point: Point, time: Double)?

  init(_ page: any InputDelegate) {
    self.page = page
    collection = page.collection
  }

  // MARK: The pointer

  /// Whether text that can be selected lies at a point of the viewport.
  func isOnText(_ point: Point) -> Bool { text(at: point) != nil }

  /// Follows the press of a mouse. Returns true if that has selected something, and so is no tap.
  func press(at point: Point, time: Double, modifiers: KeyPress.Modifiers) -> Bool {
    let isRepeat = lastPress.map {
      time - $0.time < Self.doubleClickTime
        && max(abs($0.point.x - point.x), abs($0.point.y - point.y)) <= PointerGestures.slop
    }
    lastPress = (point, time)
    if modifiers.contains(.shift), let (path, node) = text(at: point), active?.element.path == path,
      active?.part == node.part
    {
      extend(to: point)
      return true
    }
    return begin(isRepeat == true && active != nil ? Unit(rawValue: unit.rawValue + 1) ?? .letter : .letter, at: point)
      && unit != .letter
  }

  /// Selects the word at a point, unless that lies in a text which has a selection. Returns false if there is no text.
  func selectWordUnlessSelected(at point: Point) -> Bool {
    guard let (path, node) = text(at: point) else { return false }
    return (active?.element.path == path && node.selectedRange != nil) || begin(.word, at: point)
  }

  private func begin(_ unit: Unit, at point: Point) -> Bool {
    clear()
    guard let (path, node) = text(at: point), let local = local(point, in: path) else { return false }
    self.unit = unit
    active = (collection.track(path), node.part)
    anchor = range(at: local, in: node)
    select { _ in anchor }
    return true
  }

  /// Whether a drag from the last press would select.
  var canExtend: Bool { active?.element.path != nil }

  func extend(to point: Point) {
    guard let anchor, let local = local(point, in: active?.element.path) else { return }
    select { node in
      let reached = range(at: local, in: node)
      return min(anchor.lowerBound, reached.lowerBound)..<max(anchor.upperBound, reached.upperBound)
    }
  }

  private func range(at point: Point, in node: ProseNode) -> Range<TextPosition> {
    let position = node.position(at: point, isOnLetter: unit != .letter)
    return switch unit {
    case .letter: position..<position
    case .word: node.word(at: position)
    case .paragraph: node.paragraph(at: position)
    }
  }

  // MARK: Commands

  /// The entries that a context menu gets for the text that was last pressed.
  func menuActions(for link: TextLink?) -> [RowAction] {
    guard canExtend else { return [] }
    let copy = RowAction(page.translation(of: "Copy")) { [weak self] in self?.copy() }
    let copyLink = link.map { link in
      RowAction(page.translation(of: "Copy Link")) { [weak page] in page?.copy(link.href) }
    }
    let all = RowAction(page.translation(of: "Select All")) { [weak self] in self?.select(\.wholeRange) }
    return [selectedText == nil ? nil : copy, copyLink, all].compactMap(\.self)
  }

  /// Has the keys go to an item's first text, unless they go to one of its texts already. Returns false if it has none.
  @discardableResult func activate(in path: ElementPath) -> Bool {
    guard active?.element.path != path else { return true }
    guard let node = collection.withDrawnCell(at: path, { $0.proseNodes.first(where: \.isSelectable) }) ?? nil else {
      return false
    }
    clear()
    active = (collection.track(path), node.part)
    return true
  }

  /// Returns false for a key that means nothing to a text.
  ///
  /// - Parameters:
  ///   - press: The key.
  ///   - item: The item that has the ring, unless Ctrl+A is to select the items of its list.
  func perform(_ press: KeyPress, focused item: ElementPath?) -> Bool {
    switch press {
    case KeyPress(.character("c"), modifiers: .control): return copy()
    case KeyPress(.character("a"), modifiers: .control):
      guard item.map(activate(in:)) ?? canExtend else { return false }
      select(\.wholeRange)
      return true
    case KeyPress(.escape) where selectedText != nil:
      clear()
      return true
    default: return false
    }
  }

  @discardableResult private func copy() -> Bool {
    guard let text = selectedText else { return false }
    page.copy(text)
    return true
  }

  func clear() {
    select { _ in nil }
    active = nil
    anchor = nil
  }

  // MARK: The active text

  private var selectedText: String? { withActiveText { node in node.selectedRange.map(node.text(in:)) } }

  private func select(_ range: (ProseNode) -> Range<TextPosition>?) {
    guard let (element, part) = active, let path = element.path else { return }
    let selection = withActiveText { node in range(node).flatMap { $0.isEmpty ? nil : node.selection(of: $0) } }
    collection.changeState(of: part, at: path) { $0.selection = selection }
    if selection != nil { onSelect() }
  }

  private func withActiveText<Value>(_ read: (ProseNode) -> Value?) -> Value? {
    guard let (element, part) = active, let path = element.path else { return nil }
    let frame = collection.visibleFrame(at: path) == nil ? collection.measuredFrame(at: path) : nil
    return collection.withDrawnCell(at: path, frame: frame) { $0.proseNodes.first { $0.part == part }.flatMap(read) }
      ?? nil
  }

  private func text(at point: Point) -> (path: ElementPath, node: ProseNode)? {
    guard let element = collection.element(at: point), let local = local(point, in: element.placement.path),
      let node = (element.cell as? ContentCell)?.proseNodes.last(where: { $0.isSelectable && $0.contains(local) })
    else { return nil }
    return (element.placement.path, node)
  }

  /// A point of the viewport in an element's coordinates, also once a drag has scrolled that out of view.
  private func local(_ point: Point, in path: ElementPath?) -> Point? {
    let origin = collection.viewportBounds.origin
    let frame =
      collection.visibleFrame(at: path)
      ?? path.flatMap(collection.placement(at:))?.frame.offsetBy(dx: -origin.x, dy: -origin.y)
    return frame.map { Point(x: point.x - $0.x, y: point.y - $0.y) }
  }
}
