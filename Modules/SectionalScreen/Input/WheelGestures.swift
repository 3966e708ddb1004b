#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Scrolling by wheel and touchpad.
@MainActor
final class WheelGestures {
  private let collection: CollectionView
  private let scroller: Scroller
  /// What the fingers on the touchpad hold, from their first movement until they lift.
  private var swipe: (target: Scroller.Target, axis: ScrollAxis)?

  init(_ collection: CollectionView, scroller: Scroller) {
    self.collection = collection
    self.scroller = scroller
  }

  func turn(by notches: Point, at point: Point, isSideways: Bool) -> Bool {
    let turned = isSideways ? Point(x: notches.y, y: notches.x) : notches
    guard let (target, axis) = aim(turned, at: point) else { return false }
    // A fine wheel sends a notch in many parts, which must not each turn a page.
    if target != .content, abs(turned[axis]) < 1, scroller.isMoving { return true }
    scroller.step(target, by: turned[axis] * collection.wheelNotch * scroller.sign(along: axis))
    return true
  }

  func slide(by distance: Point, at point: Point) -> Bool {
    swipe = swipe ?? aim(distance, at: point)
    guard let (target, axis) = swipe else { return false }
    scroller.pan(target, by: distance[axis] * scroller.sign(along: axis))
    return true
  }

  func lift(velocity: Point) {
    if let (target, axis) = swipe { scroller.fling(target, velocity: velocity[axis] * scroller.sign(along: axis)) }
    swipe = nil
  }

  /// An ordinary wheel also moves a horizontal screen.
  private func aim(_ movement: Point, at point: Point) -> (target: Scroller.Target, axis: ScrollAxis)? {
    guard movement != .zero, case let axis = movement.mainAxis else { return nil }
    return (scroller.target(along: axis, at: point) ?? (axis == .vertical ? .content : nil)).map { ($0, axis) }
  }
}

extension CollectionView {
  /// How far one notch of a wheel scrolls. It grows with the viewport, as in GTK's own lists.
  package var wheelNotch: Double { pow(environment.sanitized.size[settings.axis], 2 / 3).rounded() }
}
