/// The one way in for input: it hands each event to the part that owns that kind of state.
@MainActor
package final class InputRouter {
  private let collection: CollectionView
  let scroller: Scroller
  package let overlays: Overlays
  let focus: Focus
  let controls: ControlDriver
  let taps: TapHandler
  let texts: TextSelector
  private let pointer: PointerGestures
  private let wheel: WheelGestures
  private let keys: KeyCommands

  init(for page: any InputDelegate) {
    let collection = page.collection
    self.collection = collection
    scroller = Scroller(collection, animates: { [unowned page] in page.host?.animates == true })
    scroller.onMotion = { [unowned page] in page.host?.setNeedsFrame() }
    scroller.onPull = { [unowned page] in page.pullToRefresh() }
    overlays = Overlays(page)
    focus = Focus(page)
    controls = ControlDriver(page, overlays: overlays)
    // What has been submitted is no longer an edit to cancel.
    controls.onSubmit = { [focus] in focus.textBeforeEdit = nil }
    taps = TapHandler(page, focus: focus, controls: controls, overlays: overlays)
    texts = TextSelector(page)
    // A field that kept the caret would take the Ctrl+C that is meant for the selection.
    texts.onSelect = { [focus] in if focus.textEditing != nil { focus.rest() } }
    let selection = DesktopSelection(page)
    pointer = PointerGestures(
      page, scroller: scroller, clicks: ClickHandler(page, selection: selection, taps: taps, focus: focus),
      taps: taps, texts: texts, controls: controls, overlays: overlays)
    wheel = WheelGestures(collection, scroller: scroller)
    keys = KeyCommands(
      page, scroller: scroller, focus: focus, selection: selection, taps: taps, texts: texts, controls: controls,
      overlays: overlays
    )
  }

  /// Has the row under a resting pointer answer to it, after the rows have moved.
  func followLayout() {
    pointer.clicks.followLayout()
    focus.followModel()
  }

  var isPressUndecided: Bool { pointer.isUndecided }

  var isMoving: Bool { scroller.isMoving || pointer.isScrollingUnderItem || pointer.awaitsLongPress }

  func handle(_ event: InputEvent, at time: Double) -> Bool {
    switch event {
    case .pointerDown(let point, let button, let modifiers):
      pointer.clicks.modifiers = modifiers
      pointer.clicks.pressPoint = point
      return pointer.press(button, at: point.held, time: time)
    case .pointerMoved(let point): return pointer.move(to: point.held, time: time)
    case .pointerUp(let point): pointer.release(at: point.held, time: time)
    case .pointerCancelled: pointer.cancel()
    case .pointerExited:
      controls.hover(over: nil, at: .zero)
      pointer.clicks.hover(at: nil)
    case .wheel(let notches, let point, let modifiers):
      return overlays.scrollMenu(by: notches.y)
        || wheel.turn(by: notches.held, at: point, isSideways: modifiers.contains(.shift))
    case .touchpad(let distance, let point):
      return overlays.scrollMenu(by: distance.y / 44) || wheel.slide(by: distance.held, at: point)
    case .touchpadLifted(let velocity): wheel.lift(velocity: velocity.held)
    case .key(let press): return keys.perform(press, at: time)
    case .text(let text): return focus.target.map { controls.send(.text(text), to: $0) } ?? false
    case .editedText(let text): return focus.target.map { controls.send(.set(.text(text)), to: $0) } ?? false
    case .focusEntered: focus.enter()
    case .focusLeft:
      if overlays.question == nil { overlays.closeMenu() }
      focus.rest()
    }
    return true
  }

  func advance(to time: Double) {
    scroller.advance(to: time)
    pointer.scrollUnderCarriedItem()
    pointer.followLongPress(at: time)
  }

  /// Opens a question. A press that began before it showed must not answer it.
  func ask(_ confirmation: Confirmation, canCancel: Bool, answer: @escaping @MainActor (_ agrees: Bool) -> Void) {
    pointer.cancel()
    focus.suspend()
    overlays.ask(confirmation, canCancel: canCancel) { [focus] agrees in
      focus.restore()
      answer(agrees)
    }
  }

  /// Closes what is open and focuses a control, as a tap on it would.
  package func giveFocus(to control: Target) {
    overlays.close()
    focus.move(to: control, showsRing: false)
  }

  /// Gives an event to a control. Returns false if that declines it.
  package func send(_ event: ControlEvent, to control: Target) -> Bool {
    controls.send(event, to: focus.target ?? control)
  }

  /// Ends all that is under way, before another page shows. An open question stays unanswered, and shows over that page.
  ///
  /// - Parameter keepingFocus: Whether the focus is to be given back later, as after a sheet.
  func abandon(keepingFocus: Bool) {
    pointer.cancel()
    pointer.clicks.hover(at: nil)
    overlays.putMenuAway()
    overlays.close()
    controls.hover(over: nil, at: .zero)
    scroller.settle()
    collection.finishTransitions()
    if keepingFocus { focus.suspend() } else { focus.leavePart() }
  }
}

extension Point {
  /// The point with usable coordinates, whatever a toolkit reported.
  fileprivate var held: Point { Point(x: x.asDistance, y: y.asDistance) }

  /// The axis that a movement mostly follows.
  var mainAxis: ScrollAxis { abs(x) > abs(y) ? .horizontal : .vertical }
}
