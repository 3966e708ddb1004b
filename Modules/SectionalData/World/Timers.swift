import Dispatch

/// A screen's timers, on the system's clock or on a manual one.
package final class Timers: Sendable {
  private struct Timer {
    let due: Duration
    let cancellation: Cancellation
    let fire: @Sendable () -> Void
  }

  private struct State {
    var elapsed: Duration = .zero
    /// The manual clock's timers, in the order that they fire. Those with one due time keep the order they were set in.
    var waiting: [Timer] = []
  }

  private let state: Locked<State> = Locked(State())

  /// How far the manual clock has been moved.
  package var elapsed: Duration { state.withLock { $0.elapsed } }

  /// How far the manual clock must move for its next timer to fire.
  package var nextDelay: Duration? {
    state.withLock { state in state.waiting.first { !$0.cancellation.isCancelled }.map { $0.due - state.elapsed } }
  }

  /// Runs a closure on any thread after a delay, unless it is cancelled first.
  func schedule(
    after delay: Duration, on clock: World.Clock, unless cancellation: Cancellation,
    _ fire: @escaping @Sendable () -> Void
  ) {
    switch clock {
    case .system:
      DispatchQueue.global().asyncAfter(deadline: .now() + delay / .seconds(1)) {
        if !cancellation.isCancelled { fire() }
      }
    case .manual:
      state.withLock { state in
        let timer = Timer(due: state.elapsed + delay, cancellation: cancellation, fire: fire)
        state.waiting.insert(timer, at: state.waiting.partitionPoint { $0.due > timer.due })
      }
    }
  }

  /// Moves the manual clock to its next timer and fires that, or else to an end. Returns false at the end.
  package func fireNext(until end: Duration) -> Bool {
    let next = state.withLock { state -> Timer? in
      state.waiting = Array(state.waiting.drop(while: \.cancellation.isCancelled))
      guard let first = state.waiting.first, first.due <= end else {
        state.elapsed = end
        return nil
      }
      state.elapsed = first.due
      return state.waiting.removeFirst()
    }
    next?.fire()
    return next != nil
  }
}
