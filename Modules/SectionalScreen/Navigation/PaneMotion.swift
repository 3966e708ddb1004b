/// What moves between pages: a page that slides over another, and a sheet that rises, sinks or is being dragged.
@MainActor
struct PaneMotion {
  /// The pane in front before a change, as it last looked.
  @MainActor struct Departure {
    let pane: Pane
    let scene: ScreenScene
    let sheetOffset: Double

    /// Nil if nothing is to be animated.
    init?(of navigator: Navigator) {
      guard navigator.context.animates, let pane = navigator.layout.panes.last, pane.page.collection.hasLaidOut else {
        return nil
      }
      pane.page.collection.finishTransitions()
      self.pane = pane
      scene = SceneBuilder(pane.page).viewportScene().withoutPaths
      sheetOffset = navigator.motion.sheetOffset
    }
  }

  /// A sheet that has closed, and is on its way out.
  struct LeavingSheet {
    let shape: SheetShape
    let scene: ScreenScene
    var offset: Tween
  }

  private(set) var slide: PageSlide?
  private(set) var leavingSheet: LeavingSheet?
  /// How much of the sheet in front is out of view, from 0 to 1.
  private(set) var sheetOffset: Double = 0
  private var sheetTween: Tween?

  var isMoving: Bool { slide != nil || leavingSheet != nil || sheetTween != nil }

  /// Starts what a change of pages calls for. A change of tab, and a page that replaces another, show at once.
  ///
  /// - Parameters:
  ///   - departure: What was in front.
  ///   - layout: What shows now.
  ///   - old: The pages before the change.
  ///   - new: The pages after it.
  mutating func begin(after departure: Departure?, arrivingAt layout: PaneLayout, from old: [Page], to new: [Page]) {
    guard let arrival = layout.panes.last, old.last !== new.last else { return }
    self = PaneMotion()
    guard let departure, case let left = departure.pane else { return }
    if arrival.level > left.level {
      sheetOffset = 1
      sheetTween = Tween(from: 1, to: 0)
    } else if let shape = left.sheet, arrival.level < left.level {
      leavingSheet = LeavingSheet(
        shape: shape, scene: departure.scene, offset: Tween(from: departure.sheetOffset, to: 1))
    } else if arrival.frame == left.frame, new.contains(left.page) || old.contains(arrival.page),
      arrival.page.entry != .tab || old.contains(arrival.page)
    {
      slide = PageSlide(from: departure.scene, isGoingBack: old.contains(arrival.page))
    }
  }

  /// Has the sheet in front follow the pointer.
  mutating func holdSheet(at offset: Double) {
    sheetTween = nil
    sheetOffset = offset.clamped(to: 0...1)
  }

  /// Lets a sheet that was not dragged far enough go back.
  mutating func releaseSheet(animated: Bool) {
    sheetTween = animated && sheetOffset > 0 ? Tween(from: sheetOffset, to: 0) : nil
    if sheetTween == nil { sheetOffset = 0 }
  }

  mutating func advance(to time: Double) {
    if slide?.advance(to: time) == false { slide = nil }
    if leavingSheet?.offset.advance(to: time) == false { leavingSheet = nil }
    guard var tween = sheetTween else { return }
    sheetTween = tween.advance(to: time) ? tween : nil
    sheetOffset = tween.value
  }

  /// Takes all that moves by itself to its end.
  mutating func finish() {
    slide = nil
    leavingSheet = nil
    if sheetTween.take() != nil { sheetOffset = 0 }
  }
}
