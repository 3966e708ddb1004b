/// A number that eases from one value to another on the frame clock.
struct Tween {
  private static let duration: Double = 0.35

  private(set) var value: Double
  private let range: (from: Double, to: Double)
  private var start: Double?

  init(from: Double, to: Double) {
    value = from
    range = (from, to)
  }

  /// Returns false once it has ended. It starts at its first frame, however long the new page took to lay out.
  mutating func advance(to time: Double) -> Bool {
    start = start ?? time
    let progress = TransitionClock.eased((time - (start ?? time)) / Self.duration)
    value = range.from + (range.to - range.from) * progress
    return progress < 1
  }
}
