/// Takes a collection's transitions from start to finish on the frame clock.
@MainActor
struct TransitionClock {
  private static let duration: Double = 0.25
  private static let longestFrame: Double = 0.05

  private weak var running: Transition?
  private var start: Double = 0
  private var lastFrame: Double = -.infinity
  private var progress: Double = 0

  /// How far a transition has come, eased.
  func progress(of transition: Transition?) -> Double { transition == nil ? 1 : transition === running ? progress : 0 }

  /// Returns true once the time is up. A transition starts at its first frame, however long that took to come.
  ///
  /// One that takes over from another starts a frame earlier, or an update in every frame would hold everything still.
  mutating func advance(_ transition: Transition, to time: Double) -> Bool {
    if transition !== running {
      running = transition
      start = progress < 1 && time - lastFrame < Self.duration ? max(lastFrame, time - Self.longestFrame) : time
    }
    lastFrame = time
    progress = Self.eased((time - start) / Self.duration)
    return progress == 1
  }

  /// How far an animation that slows toward its end has come, after some fraction of its time.
  nonisolated static func eased(_ fraction: Double) -> Double {
    let rest = max(0, 1 - fraction)
    return 1 - rest * rest * rest
  }
}
