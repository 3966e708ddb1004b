/// Where the keys go: to an item, which the collection rings, or to a control or button inside an element.
@MainActor
final class Focus {
  /// An edit that a sheet or a question has interrupted. It has not ended, so the control is not told.
  private struct Suspension {
    let part: TrackedPart
    let showsRing: Bool
    let binding: ControlBinding?
    let textBeforeEdit: String?
  }

  /// How many items of a section Tab looks through before it goes on to the next. The arrows go through all.
  private static let tabReach: Int = 200

  private unowned let page: any InputDelegate
  private let collection: CollectionView
  private var part: TrackedPart?
  /// Where the keys go on from while no ring shows.
  private var resting: TrackedElement?
  /// Where that element stood. Another may take its place, as a field takes a row's while that is renamed.
  private var restingPlace: ItemPath?
  private var session: Int = 0
  /// The binding of the control that has the focus, as it was when that took it.
  private var binding: ControlBinding?
  private var suspended: Suspension?
  /// The text that Escape puts back, in a field that was given the focus with its text selected.
  var textBeforeEdit: String?

  init(_ page: any InputDelegate) {
    self.page = page
    collection = page.collection
  }

  /// The control or button that has the focus, while it is there and enabled.
  var target: Target? { part?.target.flatMap { $0.node.isEnabled ? $0 : nil } }

  /// The item that has the ring.
  var item: Target? { collection.focusedPath.flatMap { collection.target(at: ElementPath($0)) } }

  /// The item that the keys go on from, ring or no ring.
  var currentPath: ItemPath? { collection.focusedPath ?? restingItem }

  private var restingItem: ItemPath? {
    guard let resting else { return nil }
    guard resting.path == nil, let place = restingPlace, case let sections = collection.shownSnapshot.sections,
      sections.indices.contains(place.section), place.item < sections[place.section].count
    else { return resting.path?.itemPath }
    return place
  }

  var textEditing: TextEditing? {
    guard let target, let path = target.path, let control = target.node.control, let input = control.traits.textInput
    else { return nil }
    let environment = collection.environment
    return TextEditing(
      session: session, path: path, text: control.text, selectsAll: part?.state.isAllSelected == true, input: input,
      submitsOnEnter: input.lineLimit == 1 || control.binding?.onSubmit != nil, label: target.label,
      frame: target.node.frame.inset(by: environment.direction == .rightToLeft ? input.insets.mirrored : input.insets),
      font: control.bodyFont,
      color: page.theme[.label].resolvedForText(environment.appearance))
  }

  // MARK: Moving

  func move(to target: Target, showsRing: Bool) {
    if let suspended = suspended.take() { reinstate(suspended) }
    if part?.isSame(as: target) != true {
      rest(at: target.path)
      part = TrackedPart(target, in: collection)
      session += 1
      binding = target.node.control?.binding
      binding?.setHasFocus?(true)
      page.runSoon(binding?.onFocus?.carrying(target.node.control?.value ?? .null), of: target.path)
      page.takeKeyboard()
    }
    let isEditedByHost = target.node.control?.traits.textInput != nil && page.host is any TextEditingHost
    part?.changeState {
      $0.isFocused = true
      $0.showsRing = showsRing
      $0.isEditedByHost = isEditedByHost
    }
    page.host?.setNeedsFrame()
  }

  /// Gives a control the focus for the app, and brings it into view.
  ///
  /// - Parameters:
  ///   - target: The control.
  ///   - selectsAll: Whether a field of one line has its text selected. One key must not wipe out a longer text.
  func give(to target: Target, selectsAll: Bool) {
    move(to: target, showsRing: target.node.control?.traits.textInput == nil)
    if selectsAll, selectText(of: target) { textBeforeEdit = target.node.control?.text }
    if let path = part?.path { collection.scroll(to: path, at: nil) }
  }

  /// Returns false unless the focused control is a field of one line with some text.
  @discardableResult private func selectText(of target: Target) -> Bool {
    guard let control = target.node.control, control.traits.textInput?.lineLimit == 1, !control.text.isEmpty else {
      return false
    }
    part?.changeState { $0.isAllSelected = true }
    // A host's editor selects the text only as it opens.
    session += 1
    return true
  }

  /// Takes the focus away, until ``restore()`` gives it back.
  func suspend() {
    guard let part else { return }
    suspended = Suspension(
      part: part, showsRing: part.state.showsRing, binding: binding.take(), textBeforeEdit: textBeforeEdit)
    clearPart()
  }

  func restore() {
    guard let suspended = suspended.take() else { return }
    reinstate(suspended)
    guard let target else { return leavePart() }
    binding?.setHasFocus?(true)
    page.takeKeyboard()
    move(to: target, showsRing: suspended.showsRing)
  }

  private func reinstate(_ edit: Suspension) {
    (part, binding, textBeforeEdit) = (edit.part, edit.binding, edit.textBeforeEdit)
    session += 1
  }

  /// Gives the focus to the control in view that its model names, and takes it from one that its model no longer does.
  func followModel() {
    guard page.readsModels, page.isInFront, suspended == nil else { return }
    if let wantsFocus = binding?.wantsFocus {
      guard !wantsFocus() || part?.target == nil else { return }
      leavePart()
    }
    for element in collection.laidOutElements where (element.cell as? ContentCell)?.hasBoundFocus == true {
      let wanted = collection.targets(at: element.placement.path) {
        $0.isEnabled && $0.control?.binding?.wantsFocus?() == true
      }
      if let target = wanted.first { return give(to: target, selectsAll: true) }
    }
  }

  func leavePart() {
    if let control = part?.target?.node.control {
      page.runSoon(control.binding?.onBlur?.carrying(control.value), of: part?.path)
    }
    binding.take()?.setHasFocus?(false)
    clearPart()
  }

  private func clearPart() {
    textBeforeEdit = nil
    part?.changeState {
      $0.isFocused = false
      $0.showsRing = false
      $0.isEditedByHost = false
      $0.caret = 0
      $0.isAllSelected = false
      $0.draft = nil
    }
    part = nil
  }

  /// Hides the ring, as after a click, and has the next key go on from an element: by default the one that had it.
  func rest(at path: ElementPath? = nil) {
    if let path = path ?? collection.focusedPath.map({ ElementPath($0) }) {
      resting = collection.track(path)
      restingPlace = path.role == .cell ? path.itemPath : nil
    }
    leavePart()
    collection.focus(nil)
  }

  /// Gives the ring back to the item that the keys go on from.
  func resume() {
    leavePart()
    if collection.focusedPath == nil, let item = restingItem { collection.focus(item, scrolls: false) }
    resting = nil
  }

  /// Shows where the keyboard is, when it comes from elsewhere.
  func enter() {
    guard target == nil else { return }
    // What was scrolled away meanwhile is no place to go on from.
    if collection.visibleFrame(at: resting?.path) == nil { resting = nil }
    resume()
    if collection.focusedPath == nil { collection.moveFocus(.down) }
  }

  /// Goes to the next control or button, or the one before. Returns false if there is none, so that the host can go on.
  func tab(isBackward: Bool, fromEdge: Bool = false) -> Bool {
    if fromEdge { leavePart() }
    let start = fromEdge ? nil : part?.path ?? collection.focusedPath.map { ElementPath($0) } ?? resting?.path
    for path in paths(from: start, isBackward: isBackward) {
      var stops = collection.targets(at: path) { $0.part != nil }
      if isBackward { stops.reverse() }
      if let own = stops.firstIndex(where: { part?.isSame(as: $0) == true }) { stops.removeFirst(own + 1) }
      guard let next = stops.first(where: \.isTabStop) else { continue }
      move(to: next, showsRing: true)
      if page.theme.idiom == .desktop { selectText(of: next) }
      collection.scroll(to: path, at: nil)
      return true
    }
    // The next Tab starts over.
    let wasOnPart = part != nil
    rest()
    if wasOnPart { resting = nil }
    return false
  }

  /// The elements in reading order from one of them, or else from the first or last.
  private func paths(from start: ElementPath?, isBackward: Bool) -> some Sequence<ElementPath> {
    let sections = collection.shownSnapshot.sections
    let first = start?.section ?? (isBackward ? sections.count - 1 : 0)
    return stride(from: first, to: isBackward ? -1 : sections.count, by: isBackward ? -1 : 1).lazy.flatMap {
      [collection] section in
      let count = sections[section].count
      let own = start.flatMap { $0.section == section ? $0 : nil }
      let from = own.map { $0.role == .footer ? count : $0.item } ?? (isBackward ? count : 0)
      let items = (from - (isBackward ? Self.tabReach : 0)..<from + (isBackward ? 1 : Self.tabReach)).clamped(
        to: 0..<count)
      let all = collection.elementPaths(inSection: section, items: items).filter {
        $0.role != .decoration && ($0.role != .placeholder || count == 0)
      }
      return (isBackward ? all.reversed() : all).drop { own != nil && $0 != own }
    }
  }
}
