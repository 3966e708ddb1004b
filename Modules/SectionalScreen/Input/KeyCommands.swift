/// What each key does. An open menu has the first say, then the focused control, and then the list.
@MainActor
final class KeyCommands {
  private static let moves: [KeyPress.Key: FocusMove] = [
    .up: .up, .down: .down, .left: .left, .right: .right, .pageUp: .pageUp, .pageDown: .pageDown, .home: .home,
    .end: .end,
  ]
  /// How far an arrow scrolls where there is no item to go to.
  private static let lineLength: Double = 48

  private unowned let page: any InputDelegate
  private let collection: CollectionView
  private let scroller: Scroller
  private let focus: Focus
  private let selection: DesktopSelection
  private var typeAhead: TypeAhead = TypeAhead()
  private let taps: TapHandler
  private let texts: TextSelector
  private let controls: ControlDriver
  private let overlays: Overlays

  init(
    _ page: any InputDelegate, scroller: Scroller, focus: Focus, selection: DesktopSelection, taps: TapHandler,
    texts: TextSelector, controls: ControlDriver, overlays: Overlays
  ) {
    self.page = page
    collection = page.collection
    self.scroller = scroller
    self.focus = focus
    self.selection = selection
    self.taps = taps
    self.texts = texts
    self.controls = controls
    self.overlays = overlays
  }

  /// Returns false for a key that means nothing here.
  func perform(_ press: KeyPress, at time: Double) -> Bool {
    if overlays.handle(press) { return true }
    if let target = focus.target, perform(press, on: target) { return true }
    if focus.textEditing == nil, texts.perform(press, focused: itemWithText) { return true }
    if page.runShortcut(press) { return true }
    if press.modifiers.contains(.alt) {
      return press.key == .up || press.key == .down
        ? moveItem(isBackward: press.key == .up) : press.key == .left && page.goBack()
    }
    if let move = Self.moves[press.key] { return perform(move, modifiers: press.modifiers) }
    if page.theme.idiom == .desktop, performOnDesktop(press, at: time) { return true }
    guard !press.modifiers.contains(.control) else { return press.key == .character("r") && page.pullToRefresh() }
    switch press.key {
    case .tab:
      // An animated scroll would carry the newly focused control out of view.
      scroller.stop()
      return focus.tab(isBackward: press.modifiers.contains(.shift))
    case .escape: return escape()
    case .enter, .space: return activateItem()
    case .menu, .delete:
      focus.resume()
      guard let item = collection.focusedItem, let path = collection.focusedPath else { return false }
      if press.key == .menu,
        overlays.openContextMenu(
          for: path, after: texts.activate(in: ElementPath(path)) ? texts.menuActions(for: nil) : [])
      {
        break
      }
      guard RowAction.Side.allCases.contains(where: { !collection.rowActions(for: item, side: $0).isEmpty }) else {
        return false
      }
      collection.cycleRowActions(for: item)
    case .character(let digit):
      guard let number = Int(String(digit)), number > 0,
        let action = collection.revealedRowActions?.actions.dropFirst(number - 1).first
      else { return false }
      page.run(action)
    default: return false
    }
    return true
  }

  /// The item with the ring, unless it is one of many that can be selected together.
  private var itemWithText: ElementPath? {
    collection.focusedPath.flatMap {
      collection.selectionMode(ofSection: $0.section) == .multiple ? nil : ElementPath($0)
    }
  }

  /// The keys that select, and those that find an item by its text.
  private func performOnDesktop(_ press: KeyPress, at time: Double) -> Bool {
    let hasControl = press.modifiers.contains(.control)
    switch press.key {
    case .character("a") where hasControl: return selection.selectAll()
    // The host's search field takes what is typed.
    case .character where page.hostTakesTyping: return false
    case .character(let character) where !hasControl && collection.revealedRowActions == nil: find(character, at: time)
    case .space where !hasControl && typeAhead.isTyping(at: time): find(" ", at: time)
    case .space:
      guard let path = focus.currentPath, selection.appliesTo(ElementPath(path)) else { return false }
      focus.resume()
      selection.choose(path, modifiers: press.modifiers)
    default: return false
    }
    return true
  }

  private func find(_ character: Character, at time: Double) {
    guard let path = typeAhead.find(adding: character, at: time, in: collection, from: focus.currentPath) else {
      return
    }
    focus.resume()
    collection.focus(path)
    if selection.appliesTo(ElementPath(path)) { selection.choose(path, modifiers: []) }
  }

  private func moveItem(isBackward: Bool) -> Bool {
    focus.resume()
    guard let path = collection.focusedPath, collection.moveItem(at: path, isBackward: isBackward) else { return false }
    collection.focus(collection.focusedPath)
    return true
  }

  // MARK: On a control or button

  private func perform(_ original: KeyPress, on target: Target) -> Bool {
    if target.node.scrollOffsets != nil, let path = target.path, let part = target.node.part,
      let count = steps(for: original.key, on: target, takesUpAndDown: false), original.modifiers.isEmpty
    {
      scroller.step(.block(path, part), by: Double(count) * Self.lineLength)
      return true
    }
    var press = original
    if press.key == .enter, focus.textEditing?.submitsOnEnter == false { press.modifiers.insert(.shift) }
    if controls.send(.key(press), to: target) { return true }
    guard press.modifiers.isSubset(of: .shift) else { return false }
    switch press.key {
    case .character(let character): return controls.send(.text(String(character)), to: target)
    case .space where controls.send(.text(" "), to: target): return true
    case .space, .enter:
      focus.move(to: target, showsRing: true)
      taps.activate(target)
      return true
    default:
      guard let count = steps(for: press.key, on: target, takesUpAndDown: true), controls.send(.step(count), to: target)
      else { return false }
      if let current = focus.target { focus.move(to: current, showsRing: true) }
      return true
    }
  }

  private func steps(for key: KeyPress.Key, on target: Target, takesUpAndDown: Bool) -> Int? {
    let isNumber = takesUpAndDown && target.node.control?.traits.range != nil
    return switch key {
    case .left: -Int(scroller.sign(along: .horizontal))
    case .right: Int(scroller.sign(along: .horizontal))
    case .up where isNumber: 1
    case .down where isNumber: -1
    default: nil
    }
  }

  // MARK: On the list

  private func activateItem() -> Bool {
    focus.resume()
    guard let item = focus.item, let path = item.path else { return false }
    let cell = collection.visibleElements.first { $0.placement.path == path }?.cell
    // A row that does nothing itself stands for the one control in it.
    let control = item.isCellActive || collection.respondsToTaps(at: path) ? nil : item.soleControl
    taps.activate(control ?? item, selects: !selection.appliesTo(path))
    (cell as? any FocusableCell)?.takeFocus()
    return true
  }

  private func escape() -> Bool {
    if collection.isDragging {
      collection.cancelDrag()
    } else if collection.revealedRowActions != nil {
      collection.hideRowActions()
    } else if focus.textEditing != nil {
      if let text = focus.textBeforeEdit, let field = focus.target { controls.send(.set(.text(text)), to: field) }
      focus.resume()
    } else {
      return selection.deselectAll() || page.goBack()
    }
    return true
  }

  private func perform(_ move: FocusMove, modifiers: KeyPress.Modifiers) -> Bool {
    scroller.stop()
    focus.resume()
    guard !fold(by: move) else { return true }
    guard collection.moveFocus(move) else {
      if !adjustItem(by: move) { scroll(by: move) }
      return true
    }
    // With Ctrl, only the focus moves.
    if let path = collection.focusedPath, selection.appliesTo(ElementPath(path)), modifiers != .control {
      selection.choose(path, modifiers: modifiers)
    }
    return true
  }

  /// Opens or closes the focused item of an outline, or goes from a closed one to its parent.
  private func fold(by move: FocusMove) -> Bool {
    guard move == .left || move == .right, let path = collection.focusedPath, let item = collection.focusedItem else {
      return false
    }
    let (state, opens) = (
      collection.state(at: ElementPath(path)), (move == .right) == (scroller.sign(along: .horizontal) > 0)
    )
    if !opens, state.isExpanded != true, page.theme.idiom == .desktop, state.outlineLevel > 0 {
      let earlier = (0..<path.item).reversed().lazy.map { ItemPath(section: path.section, item: $0) }
      guard
        let parent = earlier.first(where: {
          self.collection.state(at: ElementPath($0)).outlineLevel < state.outlineLevel
        })
      else { return true }
      collection.focus(parent)
      if selection.appliesTo(ElementPath(parent)) { selection.choose(parent, modifiers: []) }
      return true
    }
    guard let isExpanded = state.isExpanded else { return false }
    if opens != isExpanded { collection.setExpanded(opens, for: item) }
    return true
  }

  /// Where there is no item to the side, Left and Right step the one control of the focused row.
  private func adjustItem(by move: FocusMove) -> Bool {
    guard move == .left || move == .right, let control = focus.item?.soleControl,
      let count = steps(for: move == .left ? .left : .right, on: control, takesUpAndDown: false)
    else { return false }
    return controls.send(.step(count), to: control)
  }

  /// Where there is no item to go to, there may still be a footer or the rest of a long cell to read.
  private func scroll(by move: FocusMove) {
    let axis = collection.settings.axis
    let pageLength = collection.environment.size[axis] * 0.9
    let line = Self.lineLength * scroller.sign(along: axis)
    switch (move, axis) {
    case (.pageUp, _): scroller.step(.content, by: -pageLength)
    case (.pageDown, _): scroller.step(.content, by: pageLength)
    case (.up, .vertical), (.left, .horizontal): scroller.step(.content, by: -line)
    case (.down, .vertical), (.right, .horizontal): scroller.step(.content, by: line)
    default: break
    }
  }
}
