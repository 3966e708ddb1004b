/// A drag that pulls a sheet down, and may pull it away.
@MainActor
struct SheetDrag {
  /// The distance past which letting go closes the sheet, unless a third of its height is less.
  private static let dismissingDistance: Double = 160
  /// The speed that closes it from any distance, in points a second.
  private static let dismissingSpeed: Double = 700

  private let start: Point
  private let frame: Rect
  private var last: (distance: Double, time: Double)
  private var speed: Double = 0

  /// Nil if the pane is no sheet, or if a drag down from the point means something to its page.
  init?(of pane: Pane, from point: Point, isFinger: Bool, at time: Double) {
    guard pane.sheet != nil, case let collection = pane.page.collection, case let local = pane.local(point) else {
      return nil
    }
    let top = collection.visibleBars.last { $0.bar.edge == .top }?.frame.maxY ?? pane.safeArea.top
    if local.y >= max(top, 2 * SheetShape.grabberHeight) {
      let canScrollUp =
        collection.settings.axis == .vertical && collection.offset > collection.offsetRange.lowerBound + 0.5
      let section = collection.element(at: local).map { collection.shownSnapshot.sections[$0.placement.path.section] }
      guard isFinger || pane.page.theme.idiom == .phone, !canScrollUp, !pane.page.isRefreshable,
        section?.acceptsDrags != true
      else { return nil }
    }
    start = point
    frame = pane.frame
    last = (0, time)
  }

  /// Whether the pointer has gone far enough, and mostly downward.
  func begins(at point: Point) -> Bool { point.y - start.y > max(PointerGestures.slop, abs(point.x - start.x)) }

  /// How much of the sheet is out of view with the pointer at a point, from 0 to 1.
  mutating func offset(following point: Point, at time: Double, in screen: Size) -> Double {
    let distance = max(0, point.y.asDistance - start.y)
    speed = 0.3 * speed + 0.7 * (distance - last.distance) / max(0.008, time - last.time)
    last = (distance, time)
    return distance / max(1, screen.height - frame.y)
  }

  /// Whether letting go now closes the sheet.
  func dismisses(at time: Double) -> Bool {
    let isFlung = time - last.time < PointerGestures.flingTime && abs(speed) > Self.dismissingSpeed
    return isFlung ? speed > 0 : last.distance > min(Self.dismissingDistance, frame.height / 3)
  }
}
