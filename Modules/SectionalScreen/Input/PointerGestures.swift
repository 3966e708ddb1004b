/// Tells what a press turns into: a tap, a pan, a drag of a control, a swipe on a row, or carrying an item elsewhere.
@MainActor
final class PointerGestures {
  private enum Gesture {
    /// The pointer is up.
    case none
    /// It is down, and has not moved far. It may hold a control.
    case undecided(TrackedPart?, stoppedFling: Bool)
    case dragging(TrackedPart)
    case panning(Scroller.Target, ScrollAxis)
    /// It moves sideways on a row, whose actions it has uncovered.
    case swiping(RowAction.Side)
    case carrying
    case selectingText
    /// It has rested on an item until its context menu opened.
    case showingMenu
    /// It is still down, but has done all that it will.
    case spent
  }

  /// How far the pointer may stray in a tap.
  static let slop: Double = 8
  /// How long a finger must rest to pick an item up, in seconds.
  private static let holdTime: Double = 0.4
  /// How long it must rest to open a context menu.
  private static let longPressTime: Double = 0.5
  /// How long it may rest before it lifts, and still fling.
  static let flingTime: Double = 0.08
  /// How near an edge a carried item makes the content scroll.
  private static let edge: Double = 56

  let clicks: ClickHandler

  private unowned let page: any InputDelegate
  private let collection: CollectionView
  private let scroller: Scroller
  private let taps: TapHandler
  private let texts: TextSelector
  private let controls: ControlDriver
  private let overlays: Overlays
  private var gesture: Gesture = .none
  private var start: (point: Point, time: Double, isFinger: Bool) = (.zero, 0, false)
  private var pressed: PressedElement?
  private var pressedCell: TrackedElement?
  private var last: (point: Point, time: Double) = (.zero, 0)
  private var velocity: Double = 0
  /// When a resting finger was first seen on the frame clock, which need not be the clock of its events.
  private var restingSince: Double?
  private(set) var awaitsLongPress: Bool = false
  /// Whether a carried item is held near an edge, with content left to scroll there.
  private(set) var isScrollingUnderItem: Bool = false

  init(
    _ page: any InputDelegate, scroller: Scroller, clicks: ClickHandler, taps: TapHandler, texts: TextSelector,
    controls: ControlDriver,
    overlays: Overlays
  ) {
    self.clicks = clicks
    self.page = page
    collection = page.collection
    self.scroller = scroller
    self.taps = taps
    self.texts = texts
    self.controls = controls
    self.overlays = overlays
  }

  /// Whether the pointer is down, and has not yet moved far enough to mean anything.
  var isUndecided: Bool { if case .undecided = gesture { true } else { false } }

  /// Returns false over a cell of the toolkit's own, which may want the press for itself.
  func press(_ button: InputEvent.Button, at point: Point, time: Double) -> Bool {
    cancel()
    let stoppedFling = scroller.isCoasting
    scroller.stop()
    start = (point, time, button == .finger)
    last = (point, time)
    velocity = 0
    gesture = .spent
    guard !overlays.hasUnseenQuestion else { return true }
    pressedCell = collection.element(at: point).map { collection.track($0.placement.path) }
    let isForeign = overlays.all.isEmpty && collection.element(at: point)?.cell.map { !($0 is ContentCell) } == true
    switch button {
    case .primary, .finger:
      var held: TrackedPart?
      let target = !stoppedFling && overlays.all.isEmpty ? collection.target(at: point) : nil
      if case .control(let control)? = target?.receiver { held = TrackedPart(control, in: collection) }
      if button == .primary, !stoppedFling, overlays.all.isEmpty,
        texts.press(at: point, time: time, modifiers: clicks.modifiers)
      {
        gesture = .selectingText
        return true
      }
      pressed = PressedElement(target, at: point, in: collection)
      gesture = .undecided(held, stoppedFling: stoppedFling)
      if let held, let local = held.local(point) { controls.press(held, at: local) }
      awaitsLongPress = button == .finger && held == nil && !stoppedFling && overlays.all.isEmpty
      if awaitsLongPress { page.host?.setNeedsFrame() }
    case .secondary:
      overlays.closeMenu()
      if !isForeign, !openContextMenu() { collection.item(at: point).map(collection.cycleRowActions(for:)) }
    case .back: page.goBack()
    }
    return !isForeign
  }

  /// Returns true once the movement is a gesture of the screen's.
  func move(to point: Point, time: Double) -> Bool {
    if case .undecided(let held, _) = gesture {
      let offset = Point(x: point.x - start.point.x, y: point.y - start.point.y)
      let isAlongControl = held?.target?.node.control?.traits.dragAxis == offset.mainAxis
      guard abs(offset[offset.mainAxis]) > (isAlongControl ? Self.slop / 2 : Self.slop) else { return false }
      awaitsLongPress = false
      if let held, isAlongControl {
        gesture = .dragging(held)
      } else {
        if let held { controls.release(held, at: nil) }
        gesture = recognize(offset, time: time)
      }
    }
    defer { last = (point, time) }
    switch gesture {
    case .none:
      overlays.hover(at: point)
      clicks.hover(at: overlays.all.isEmpty ? point : nil)
      controls.hover(over: overlays.all.isEmpty ? collection.target(at: point) : nil, at: point)
      return false
    case .dragging(let part): if let local = part.local(point) { controls.drag(part, to: local) }
    case .panning(let target, let axis):
      let distance = (last.point[axis] - point[axis]) * scroller.sign(along: axis)
      scroller.pan(target, by: distance)
      velocity = 0.3 * velocity + 0.7 * distance / max(0.008, time - last.time)
    case .swiping(let side):
      overlays.rowActions.swipeReach =
        (point.x - start.point.x) * scroller.sign(along: .horizontal) * (side == .leading ? 1 : -1)
    case .carrying:
      collection.continueDrag(to: point)
      isScrollingUnderItem = true
    case .selectingText:
      texts.extend(to: point)
      isScrollingUnderItem = true
      page.host?.setNeedsFrame()
    case .showingMenu:
      let hasStrayed = max(abs(point.x - start.point.x), abs(point.y - start.point.y)) > Self.slop
      guard hasStrayed, case let isOnText = texts.isOnText(start.point), isOnText || beginCarrying() else { break }
      overlays.closeMenu()
      gesture = isOnText ? .selectingText : .carrying
    case .undecided, .spent: break
    }
    return true
  }

  func release(at point: Point, time: Double) {
    switch end() {
    case .undecided(let held?, _): taps.release(held, at: held.local(start.point) ?? .zero)
    case .undecided(nil, stoppedFling: false):
      let target = overlays.all.isEmpty ? pressed?.target : overlays.target(at: start.point)
      if start.isFinger, overlays.all.isEmpty { texts.clear() }
      if let target {
        if start.isFinger || !clicks.click(target, at: time) { taps.tap(target) }
        return
      }
      if overlays.menuOverlay?.frame.contains(start.point) != true { taps.tapOutside() }
    case .dragging(let part):
      if let local = part.local(point) { taps.release(part, at: local) } else { controls.release(part, at: nil) }
    case .panning(let target, _): scroller.fling(target, velocity: time - last.time < Self.flingTime ? velocity : 0)
    case .swiping: overlays.rowActions.endSwipe()
    case .carrying: collection.endDrag()
    // A finger has no Ctrl+C.
    case .selectingText:
      if start.isFinger { overlays.openMenu(texts.menuActions(for: nil), beside: Rect(origin: point, size: .zero)) }
    case .none, .undecided, .showingMenu, .spent: break
    }
  }

  func cancel() {
    switch end() {
    case .undecided(let part?, _), .dragging(let part): controls.release(part, at: nil)
    case .panning(let target, _): scroller.abandon(target)
    case .swiping: overlays.rowActions.swipeReach = 0
    case .carrying: collection.cancelDrag()
    case .none, .undecided, .selectingText, .showingMenu, .spent: break
    }
  }

  private func end() -> Gesture {
    defer { gesture = .none }
    isScrollingUnderItem = false
    awaitsLongPress = false
    restingSince = nil
    return gesture
  }

  func followLongPress(at time: Double) {
    guard awaitsLongPress, case let since = restingSince ?? time else { return }
    restingSince = since
    guard time - since >= Self.longPressTime else { return }
    awaitsLongPress = false
    if openContextMenu() { gesture = .showingMenu }
  }

  /// Nil if the item that was pressed has moved away since.
  private var itemUnderPress: ItemPath? {
    let path = collection.element(at: start.point)?.placement.path
    return pressedCell?.path == path ? path?.itemPath : nil
  }

  private func openContextMenu() -> Bool {
    let link = collection.target(at: start.point)?.node.attributes.action as? TextLink
    let ofText = texts.selectWordUnlessSelected(at: start.point) ? texts.menuActions(for: link) : []
    guard let path = itemUnderPress else {
      overlays.openMenu(ofText, beside: Rect(origin: start.point, size: .zero))
      return !ofText.isEmpty
    }
    clicks.willOpenMenu(of: path)
    return overlays.openContextMenu(for: path, at: start.point, after: ofText)
  }

  /// Scrolls one frame's worth while a carried item, or the end of a selection, is held near an edge.
  func scrollUnderCarriedItem() {
    isScrollingUnderItem = false
    let isSelecting = if case .selectingText = gesture { true } else { false }
    guard isSelecting || collection.isDragging && isCarrying else { return }
    let axis = collection.settings.axis
    // Text near an edge must be selectable without running away.
    let (position, length, edge) = (last.point[axis], collection.environment.size[axis], isSelecting ? 12 : Self.edge)
    let depth = min(0, position - edge) + max(0, position - length + edge)
    guard depth != 0, case let offset = collection.offset else { return }
    collection.scroll(by: (depth / (isSelecting ? 1 : 4)).clamped(to: -24...24) * scroller.sign(along: axis))
    isScrollingUnderItem = collection.offset != offset
    guard isScrollingUnderItem else { return }
    if isSelecting { texts.extend(to: last.point) } else { collection.continueDrag(to: last.point) }
  }

  private var isCarrying: Bool { if case .carrying = gesture { true } else { false } }

  private func recognize(_ offset: Point, time: Double) -> Gesture {
    guard !overlays.isMenuOpen else { return .spent }
    let axis = offset.mainAxis
    // On a phone a mouse stands in for a finger, so a drag up or down still scrolls.
    if !start.isFinger, texts.canExtend, page.theme.idiom == .desktop || axis == .horizontal { return .selectingText }
    if time - start.time >= Self.holdTime, beginCarrying() { return .carrying }
    let target = scroller.target(along: axis, at: start.point)
    if target == nil, axis == .horizontal, let swipe = swipeRow(toward: offset.x * scroller.sign(along: axis)) {
      return swipe
    }
    // A finger scrolls unless it rests first; a mouse has a wheel for that.
    if !start.isFinger, beginCarrying() { return .carrying }
    // On a desktop only a finger drags the content.
    return target.flatMap { start.isFinger || page.theme.idiom == .phone || $0.isBlock ? .panning($0, axis) : nil }
      ?? .spent
  }

  private func beginCarrying() -> Bool { itemUnderPress != nil && collection.beginDrag(at: start.point) }

  private func swipeRow(toward direction: Double) -> Gesture? {
    let side: RowAction.Side = direction > 0 ? .leading : .trailing
    if let revealed = collection.revealedRowActions, revealed.side != side {
      collection.hideRowActions()
      return .spent
    }
    return itemUnderPress.flatMap(collection.shownItems.key(at:)).flatMap {
      collection.revealRowActions(for: $0, side: side) ? .swiping(side) : nil
    }
  }
}

extension CollectionView {
  /// Uncovers a row's trailing actions, then its leading ones, then none.
  func cycleRowActions(for item: ItemKey) {
    let shown = revealedRowActions.flatMap { $0.path == shownItems.path(of: item) ? $0.side : nil }
    let next: [RowAction.Side] = shown == nil ? [.trailing, .leading] : shown == .trailing ? [.leading] : []
    if !next.contains(where: { revealRowActions(for: item, side: $0) }) { hideRowActions() }
  }
}
