import Dispatch

/// Brings the results of work on other threads to the main actor.
///
/// A task delivers them where the main actor's tasks run. A script or a terminal, which keeps the main thread to itself,
/// calls ``deliver()``.
package final class LoadQueue: Sendable {
  package typealias Delivery = @MainActor () -> Void

  private struct State {
    /// The work that is neither finished nor cancelled.
    var pending: Set<ObjectIdentifier> = []
    var ready: [(work: Cancellation, deliver: Delivery)] = []
    var wake: (@Sendable () -> Void)?
  }

  private let state: Locked<State> = Locked(State())

  package init() {}

  /// Sets what wakes a host that waits for something else. It runs on any thread.
  package func setWake(_ wake: (@Sendable () -> Void)?) { state.withLock { $0.wake = wake } }

  /// Whether any work is under way or undelivered.
  package var isBusy: Bool { state.withLock { !$0.pending.isEmpty || !$0.ready.isEmpty } }

  /// Notes some work, which must be finished or cancelled.
  package func begin() -> Cancellation {
    let work = Cancellation()
    let id = ObjectIdentifier(work)
    state.withLock { _ = $0.pending.insert(id) }
    work.onCancel { [weak self] in self?.state.withLock { _ = $0.pending.remove(id) } }
    return work
  }

  /// Hands over a result. It is dropped if the work is cancelled before it is delivered.
  package func post(from work: Cancellation, _ delivery: @escaping Delivery) {
    let isFirst = state.withLock { state in
      state.pending.remove(ObjectIdentifier(work))
      state.ready.append((work, delivery))
      state.wake?()
      return state.ready.count == 1
    }
    if isFirst { Task { @MainActor in self.deliver() } }
  }

  /// Delivers something after some real time, unless some work has ended by then. Nobody waits for it.
  package func post(after delay: Duration, unless work: Cancellation, _ delivery: @escaping Delivery) {
    DispatchQueue.global().asyncAfter(deadline: .now() + delay / .seconds(1)) { [weak self] in
      if !work.isCancelled { self?.post(from: work, delivery) }
    }
  }

  /// Runs blocking work on a thread of its own, and delivers its result. Returns what cancels it.
  package func run<Value: Sendable>(
    _ work: @escaping @Sendable (Cancellation) throws -> Value,
    completion: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) -> Cancellation {
    let cancellation = begin()
    runBlocking { [weak self] in
      let result = Result { try work(cancellation) }
      self?.post(from: cancellation) { completion(result) }
    }
    return cancellation
  }

  @MainActor package func deliver() {
    var ready: [(work: Cancellation, deliver: Delivery)] = []
    state.withLock { swap(&ready, &$0.ready) }
    for (work, deliver) in ready where !work.isCancelled { deliver() }
  }

  /// Blocks until there is something to deliver. Returns false if no work is left.
  package func waitForResult() -> Bool { state.wait { !$0.ready.isEmpty ? true : $0.pending.isEmpty ? false : nil } }
}

/// Runs blocking work on a thread of its own, since the shared pools have only one for each core.
package func runBlocking(_ work: @escaping @Sendable () -> Void) {
  DispatchQueue(label: "sectional.load").async(execute: work)
}

/// Runs blocking work on a thread of its own, and passes on the task's cancellation.
package func runBlocking<Value: Sendable>(_ work: @escaping @Sendable (Cancellation) throws -> Value) async throws
  -> Value
{
  let cancellation = Cancellation()
  let result = await withTaskCancellationHandler {
    await withCheckedContinuation { continuation in
      runBlocking { continuation.resume(returning: Result { try work(cancellation) }) }
    }
  } onCancel: {
    cancellation.cancel()
  }
  try Task.checkCancellation()
  return try result.get()
}

extension Cancellation {
  /// One that cancels itself after a while.
  static func after(_ delay: Duration) -> Cancellation {
    let cancellation = Cancellation()
    DispatchQueue(label: "sectional.deadline").asyncAfter(deadline: .now() + delay / .seconds(1)) {
      cancellation.cancel()
    }
    return cancellation
  }
}
