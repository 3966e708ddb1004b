#if Window
  /// Takes a collection's transitions from start to finish on the frame clock.
  @MainActor
  struct TransitionClock {
    private static let duration: Double = 0.25

    /// How far the running transition has come, eased.
    private(set) var progress: Double = 1
    private var start: Double?

    /// Starts from the next frame, however long that takes to come.
    mutating func restart() { (progress, start) = (0, nil) }

    /// Returns true once the time is up.
    mutating func advance(to time: Double) -> Bool {
      start = start ?? time
      let rest = max(0, 1 - (time - (start ?? time)) / Self.duration)
      progress = 1 - rest * rest * rest
      return rest == 0
    }
  }
#endif
