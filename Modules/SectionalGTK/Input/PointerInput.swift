#if Window
  /// Clicks, touches and drags: a tap, a pan, a swipe that uncovers row actions, or carrying an item elsewhere.
  @MainActor
  final class PointerInput {
    private enum Gesture {
      case undecided(stoppedFling: Bool)
      case panning(Scroller.Target, ScrollAxis)
      case carrying
      case over
    }

    /// How far the pointer may stray in a tap.
    private static let slop: Double = 8
    /// How long a finger must rest to pick an item up, in seconds.
    private static let holdTime: Double = 0.4
    /// How near an edge a carried item makes the content scroll.
    private static let edge: Double = 56
    private static let backButton: UInt32 = 8

    var onTap: ((Point) -> Void)?
    /// Runs when it needs frames.
    var onCarry: (() -> Void)?
    private let screen: Screen
    private let scroller: Scroller
    private let widget: WidgetHandle
    private let controller: OpaquePointer? = gtk_gesture_drag_new()
    private var gesture: Gesture = .over
    private var start: (point: Point, time: Double) = (.zero, 0)
    private var last: (point: Point, time: Double) = (.zero, 0)
    private var velocity: Double = 0

    init(_ screen: Screen, scroller: Scroller, widget: WidgetHandle) {
      self.screen = screen
      self.scroller = scroller
      self.widget = widget
      gtk_gesture_single_set_button(controller, 0)
      // Before the children, since a pinned header may cover a real widget.
      gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE)
      connect(controller, "drag-begin") { [weak self] in self?.press(at: $0.point(0)) }
      connect(controller, "drag-update") { [weak self] in self?.move(by: $0.point(0)) }
      connect(controller, "drag-end") { [weak self] _ in self?.release() }
      connect(controller, "cancel") { [weak self] _ in self?.cancel() }
      gtk_widget_add_controller(widget.pointer, controller)
    }

    private var collection: CollectionView { screen.collection }
    private var eventTime: Double { Double(gtk_event_controller_get_current_event_time(controller)) / 1000 }

    /// Scrolls while a carried item is held near an edge. Returns false if there is no need to.
    func scrollUnderCarriedItem() -> Bool {
      guard case .carrying = gesture, collection.isDragging else { return false }
      let axis = collection.settings.axis
      let (position, length) = (last.point[axis], screen.environment.size[axis])
      let depth = min(0, position - Self.edge) + max(0, position - length + Self.edge)
      let offset = collection.offset
      scroller.pan(.content, by: (depth / 4).clamped(to: -24...24) * scroller.sign(along: axis))
      guard collection.offset != offset else { return false }
      collection.continueDrag(to: last.point)
      return true
    }

    func cancel() {
      if case .panning(let target, _) = gesture { scroller.fling(target, velocity: 0) }
      gesture = .over
      collection.cancelDrag()
    }

    private func press(at point: Point) {
      guard !belongsToChild(point) else {
        gtk_gesture_set_state(controller, GTK_EVENT_SEQUENCE_DENIED)
        return
      }
      gtk_gesture_set_state(controller, GTK_EVENT_SEQUENCE_CLAIMED)
      gtk_widget_grab_focus(widget.pointer)
      (start, last, velocity, gesture) = ((point, eventTime), (point, eventTime), 0, .over)
      switch gtk_gesture_single_get_current_button(controller) {
      case UInt32(GDK_BUTTON_PRIMARY): gesture = .undecided(stoppedFling: scroller.isCoasting)
      case UInt32(GDK_BUTTON_SECONDARY): collection.item(at: point).map(collection.cycleRowActions(for:))
      case Self.backButton: screen.goBack()
      default: break
      }
      scroller.stop()
    }

    private func belongsToChild(_ point: Point) -> Bool {
      guard let picked = gtk_widget_pick(widget.pointer, point.x, point.y, GTK_PICK_DEFAULT), picked != widget.pointer
      else { return false }
      return gtk_widget_get_ancestor(picked, gtk_scrollbar_get_type()) != nil
        || collection.element(at: point)?.cell is any WidgetCell
    }

    private func move(by offset: Point) {
      let point = Point(x: start.point.x + offset.x, y: start.point.y + offset.y)
      if case .undecided = gesture {
        guard abs(offset[offset.mainAxis]) > Self.slop else { return }
        gesture = recognize(offset)
      }
      switch gesture {
      case .panning(let target, let axis):
        let distance = (last.point[axis] - point[axis]) * scroller.sign(along: axis)
        scroller.pan(target, by: distance)
        velocity = 0.3 * velocity + 0.7 * distance / max(0.008, eventTime - last.time)
      case .carrying:
        collection.continueDrag(to: point)
        onCarry?()
      case .undecided, .over: break
      }
      last = (point, eventTime)
    }

    private func recognize(_ offset: Point) -> Gesture {
      let axis = offset.mainAxis
      let isHeld = eventTime - start.time >= Self.holdTime
      if isHeld, collection.beginDrag(at: start.point) { return .carrying }
      let target = scroller.target(along: axis, at: start.point)
      if target == nil, axis == .horizontal, swipeRow(toward: offset.x * scroller.sign(along: axis)) { return .over }
      // A finger scrolls unless it rests first; a mouse has a wheel for that.
      let isFinger = gtk_gesture_single_get_current_sequence(controller) != nil
      if !isFinger, collection.beginDrag(at: start.point) { return .carrying }
      return target.map { .panning($0, axis) } ?? .over
    }

    private func swipeRow(toward direction: Double) -> Bool {
      let side: RowAction.Side = direction > 0 ? .leading : .trailing
      if let revealed = collection.revealedRowActions, revealed.side != side {
        collection.hideRowActions()
        return true
      }
      return collection.item(at: start.point).map { collection.revealRowActions(for: $0, side: side) } ?? false
    }

    private func release() {
      let ended = gesture
      gesture = .over
      switch ended {
      case .undecided(stoppedFling: false): onTap?(start.point)
      case .panning(let target, _): scroller.fling(target, velocity: eventTime - last.time < 0.08 ? velocity : 0)
      case .carrying: collection.endDrag()
      case .undecided, .over: break
      }
    }
  }

  extension CollectionView {
    /// Uncovers a row's trailing actions, then its leading ones, then none.
    func cycleRowActions(for item: ItemKey) {
      let shown = revealedRowActions.flatMap { $0.path == shownSnapshot.path(of: item) ? $0.side : nil }
      let next: [RowAction.Side] = shown == nil ? [.trailing, .leading] : shown == .trailing ? [.leading] : []
      if !next.contains(where: { revealRowActions(for: item, side: $0) }) { hideRowActions() }
    }
  }
#endif
