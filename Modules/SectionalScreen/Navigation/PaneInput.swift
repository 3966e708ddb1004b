/// Hands each event to the page that it is meant for, in that page's coordinates. It takes for itself what belongs to no
/// page: dragging the divider or a sheet, a tap beside a sheet, and the keys that go from pane to pane or from tab to tab.
@MainActor
final class PaneInput {
  /// What holds the pointer while it is down.
  private enum Grab {
    /// A page has it. The drag may yet turn out to be the sheet's.
    case page(Pane, sheetDrag: SheetDrag?)
    case sheet(SheetDrag)
    /// The divider has it, at this distance from the edge of the side pane.
    case divider(Double)
    /// It went down beside a sheet, which may then close.
    case scrim(closes: Bool)
  }

  /// How far to either side of the divider a press takes hold of it.
  private static let dividerReach: Double = 4

  private unowned let navigator: Navigator
  private var grab: Grab?
  private weak var hovered: Page?
  /// The page that has the touchpad's fingers.
  private weak var scrolled: Page?
  private var sideHasKeyboard: Bool = false

  init(for navigator: Navigator) { self.navigator = navigator }

  private var layout: PaneLayout { navigator.layout }

  /// The pane with an open menu or question, which takes all the input.
  var modalPane: Pane? { layout.activePanes.first { $0.page.input.overlays.isMenuOpen } }

  /// The page that keys go to.
  var keyboardPage: Page {
    modalPane?.page ?? layout.activePanes.first { $0.isSide && sideHasKeyboard }?.page ?? navigator.front
  }

  func giveKeyboard(to page: Page) {
    let panes = layout.activePanes
    // A sidebar that is still alone keeps the keyboard when its content opens.
    guard panes.first?.isSide == true, let pane = panes.first(where: { $0.page === page }),
      pane.isSide != sideHasKeyboard
    else {
      return
    }
    sideHasKeyboard = pane.isSide
    for other in panes where other.page !== page { other.page.input.focus.rest() }
  }

  func followLayout() {
    guard let side = layout.side?.page else { return sideHasKeyboard = false }
    // A page that becomes a sidebar while the user is typing in it keeps the caret.
    if side === navigator.front, side.input.focus.textEditing != nil { sideHasKeyboard = true }
  }

  /// Ends a press on a page that is about to leave the front.
  func abandon(_ page: Page) {
    switch grab {
    case .page(let pane, _) where pane.page !== page: break
    default: grab = nil
    }
  }

  /// Whether a press at a point would take hold of the divider, or one has.
  func isOnDivider(_ point: Point) -> Bool {
    if case .divider = grab { return true }
    guard modalPane == nil, layout.activePanes.first?.isSide == true else { return false }
    let line = layout.divider(direction: navigator.environment.direction, thickness: 1)
    return line?.inset(by: Insets(vertical: 0, horizontal: -Self.dividerReach)).contains(point) == true
  }

  /// The pane that takes input at a point.
  func pane(at point: Point) -> Pane? {
    layout.isWhole ? layout.panes.first : modalPane ?? layout.activePanes.first { $0.frame.contains(point) }
  }

  private func isOnToast(_ point: Point) -> Bool {
    guard navigator.toasts.current != nil, let pane = pane(at: point) else { return false }
    return pane.page.collection.target(at: pane.local(point))?.nodePath
      .contains { $0.attributes.action is ToastAction } == true
  }

  func handle(_ event: InputEvent, at time: Double) -> Bool {
    if case .pointerExited = event { navigator.toasts.isUnderPointer = false }
    switch event {
    case .pointerDown(let point, let button, _): return press(event, button, at: point, time: time)
    case .pointerMoved(let point): return move(to: point, time: time)
    case .pointerUp(let point): release(at: point, time: time)
    case .pointerCancelled:
      if case .sheet = grab.take() { releaseSheet() }
      fallthrough
    case .pointerExited, .focusLeft: for pane in layout.activePanes { _ = send(event, to: pane, at: time) }
    case .wheel(_, let point, _), .touchpad(_, let point):
      let pane = pane(at: point)
      scrolled = pane?.page
      return pane.map { send(event, to: $0, at: time) } ?? true
    case .touchpadLifted: return (scrolled ?? navigator.front).handle(event, at: time)
    case .key(let press): return keyboardPage.handle(event, at: time) || perform(press)
    case .text, .editedText, .focusEntered: return keyboardPage.handle(event, at: time)
    }
    return true
  }

  private func send(_ event: InputEvent, to pane: Pane, at time: Double) -> Bool {
    pane.page.handle(event.mappingPoint(pane.local), at: time)
  }

  // MARK: The pointer

  private func press(_ event: InputEvent, _ button: InputEvent.Button, at point: Point, time: Double) -> Bool {
    let isPrimary = button == .primary || button == .finger
    // A press is aimed at what is seen, so that must be where it seems to be.
    let wasMoving = navigator.motion.isMoving
    navigator.motion.finish()
    if wasMoving { navigator.context.host?.setNeedsFrame() }
    grab = nil
    if isPrimary, isOnDivider(point), let side = layout.side {
      grab = .divider(distanceFromLeadingEdge(point) - side.frame.width)
      return true
    }
    guard let pane = pane(at: point) ?? (button == .back ? layout.panes.last : nil) else {
      // The second tap of a double tap must not close the sheet that the first has opened. A desktop's dialog stays.
      let stays = navigator.context.theme.idiom == .desktop && layout.panes.last?.sheet?.isDialog == true
      grab = .scrim(closes: isPrimary && !wasMoving && !stays)
      return true
    }
    if modalPane == nil { giveKeyboard(to: pane.page) }
    let drag =
      isPrimary && modalPane == nil ? SheetDrag(of: pane, from: point, isFinger: button == .finger, at: time) : nil
    grab = .page(pane, sheetDrag: drag)
    return send(event, to: pane, at: time)
  }

  private func move(to point: Point, time: Double) -> Bool {
    switch grab {
    case .page(let pane, let drag):
      guard let drag, pane.page.input.isPressUndecided, drag.begins(at: point) else {
        return send(.pointerMoved(point), to: pane, at: time)
      }
      _ = send(.pointerCancelled, to: pane, at: time)
      grab = .sheet(drag)
      return move(to: point, time: time)
    case .sheet(var drag):
      navigator.motion.holdSheet(at: drag.offset(following: point, at: time, in: layout.size))
      navigator.context.host?.setNeedsFrame()
      grab = .sheet(drag)
    case .divider(let distance):
      navigator.sideOptions.draggedWidth = distanceFromLeadingEdge(point) - distance - layout.safeArea.leading
    case .scrim: break
    case nil:
      let pane = pane(at: point)
      if let hovered, hovered !== pane?.page { _ = hovered.handle(.pointerExited, at: time) }
      hovered = pane?.page
      navigator.toasts.isUnderPointer = isOnToast(point)
      return pane.map { send(.pointerMoved(point), to: $0, at: time) } ?? false
    }
    return true
  }

  private func release(at point: Point, time: Double) {
    switch grab.take() {
    case .page(let pane, _): _ = send(.pointerUp(point), to: pane, at: time)
    case .sheet(let drag): if drag.dismisses(at: time) { closeSheet() } else { releaseSheet() }
    case .scrim(let closes): if closes, pane(at: point) == nil { closeSheet() }
    case .divider, nil: break
    }
  }

  private func closeSheet() { if let first = navigator.pages.last(where: \.isSheet) { navigator.close(first) } }

  private func releaseSheet() {
    navigator.motion.releaseSheet(animated: navigator.context.animates)
    navigator.context.host?.setNeedsFrame()
  }

  private func distanceFromLeadingEdge(_ point: Point) -> Double {
    navigator.environment.direction == .rightToLeft ? layout.size.width - point.x.asDistance : point.x.asDistance
  }

  // MARK: The keys that a page has passed over

  private func perform(_ press: KeyPress) -> Bool {
    if press.key == .tab, press.modifiers.isSubset(of: .shift) { return tab(isBackward: press.modifiers == .shift) }
    let others = layout.activePanes.map(\.page).filter { $0 !== keyboardPage }
    if others.contains(where: { $0.runShortcut(press) }) { return true }
    guard press.modifiers == .alt, case .character(let digit) = press.key, let number = Int(String(digit)),
      let tabs = layout.activePanes.lazy.compactMap({ $0.tabs ?? $0.page.tabs }).first
    else { return false }
    return tabs.select(at: number - 1)
  }

  /// Goes on from the last control of a pane: to the next pane, or in a sheet round to its first control.
  private func tab(isBackward: Bool) -> Bool {
    let (panes, page) = (layout.activePanes, keyboardPage)
    guard panes.last?.sheet == nil else {
      _ = page.input.focus.tab(isBackward: isBackward, fromEdge: true)
      return true
    }
    guard let next = (isBackward ? panes.first : panes.last)?.page, next !== page else {
      // The host may have controls of its own to go through. The keyboard then comes back at the other end.
      if let other = (isBackward ? panes.last : panes.first)?.page { giveKeyboard(to: other) }
      return false
    }
    enter(next, isBackward: isBackward)
    return true
  }

  /// Moves the focus to the first or last pane, for a host in which Tab has nowhere else to go.
  func tabFromEdge(isBackward: Bool) {
    let panes = layout.activePanes
    guard panes.count > 1, let page = (isBackward ? panes.last : panes.first)?.page else {
      _ = keyboardPage.input.focus.tab(isBackward: isBackward, fromEdge: true)
      return
    }
    enter(page, isBackward: isBackward)
  }

  private func enter(_ page: Page, isBackward: Bool) {
    giveKeyboard(to: page)
    // A side pane is a list to choose from, so its items come before any button in it.
    if page === layout.side?.page || !page.input.focus.tab(isBackward: isBackward, fromEdge: true) {
      page.input.focus.enter()
    }
  }
}

extension InputEvent {
  fileprivate func mappingPoint(_ change: (Point) -> Point) -> InputEvent {
    switch self {
    case .pointerDown(let point, let button, let modifiers): .pointerDown(change(point), button, modifiers: modifiers)
    case .pointerMoved(let point): .pointerMoved(change(point))
    case .pointerUp(let point): .pointerUp(change(point))
    case .wheel(let notches, let point, let modifiers):
      .wheel(notches: notches, at: change(point), modifiers: modifiers)
    case .touchpad(let distance, let point): .touchpad(distance, at: change(point))
    case .pointerCancelled, .pointerExited, .touchpadLifted, .key, .text, .editedText, .focusEntered, .focusLeft: self
    }
  }
}
