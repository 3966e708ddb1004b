#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Content that is pulled past an end: it follows less and less, and springs back when it is let go.
struct RubberBand {
  /// How much of the first pull shows.
  private static let resistance: Double = 0.55
  /// Of a critically damped spring, in radians a second.
  private static let frequency: Double = 12

  /// The viewport's length, which the stretch never reaches.
  let limit: Double
  /// How far past the end the content shows, below zero at the start.
  private(set) var stretch: Double = 0
  /// Nil while it is held.
  var velocity: Double?

  init(limit: Double) { self.limit = max(1, limit) }

  /// Follows a finger. Returns what is left of a movement that takes the content back inside its ends.
  mutating func pull(by distance: Double) -> Double {
    let held = stretch * limit / (Self.resistance * max(1, limit - abs(stretch)))
    let pulled = held + distance
    let comesBack = pulled * held < 0
    stretch = comesBack ? 0 : pulled * Self.resistance * limit / (abs(pulled) * Self.resistance + limit)
    velocity = nil
    return comesBack ? pulled : 0
  }

  /// Springs back for some seconds. Returns false once it is at rest.
  mutating func relax(for time: Double) -> Bool {
    guard let speed = velocity else { return true }
    let (drift, decay) = (speed + Self.frequency * stretch, exp(-Self.frequency * time))
    velocity = (speed - Self.frequency * drift * time) * decay
    stretch = ((stretch + drift * time) * decay).clamped(to: -limit / 2...limit / 2)
    guard abs(stretch) < 0.5, abs(velocity ?? 0) < 20 else { return true }
    stretch = 0
    return false
  }
}
