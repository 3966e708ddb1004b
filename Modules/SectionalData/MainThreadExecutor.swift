/// Runs an actor's jobs on the main thread, whenever its owner drains it.
///
/// The main actor's own executor would not do. A tap must have its effect before it returns, and a script or a terminal
/// keeps the main thread to itself, so the main actor's jobs would never run.
package final class MainThreadExecutor: SerialExecutor {
  private let jobs: Locked<[UnownedJob]> = Locked([])
  private let onEnqueue: Locked<(@Sendable () -> Void)?> = Locked(nil)

  package init() {}

  /// Sets what hears of a job that arrives, on any thread. It must arrange for ``drain()`` to be called.
  package func setWake(_ wake: (@Sendable () -> Void)?) {
    onEnqueue.withLock { $0 = wake }
    // A job may have come from another thread since the last drain.
    if jobs.withLock({ !$0.isEmpty }) { wake?() }
  }

  package func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    jobs.withLock { $0.append(job) }
    onEnqueue.withLock { $0 }?()
  }

  /// Runs the jobs that are waiting, and those that they lead to.
  @MainActor package func drain() {
    while let job = jobs.withLock({ $0.isEmpty ? nil : $0.removeFirst() }) {
      job.runSynchronously(on: asUnownedSerialExecutor())
    }
  }

  package func asUnownedSerialExecutor() -> UnownedSerialExecutor { UnownedSerialExecutor(ordinary: self) }

  package func checkIsolated() { MainActor.preconditionIsolated() }
}

@available(macOS 15, iOS 18, *)
extension MainThreadExecutor: TaskExecutor {}

extension MainThreadExecutor {
  /// Suspends until a continuation is resumed, and is then ready to go on at the next ``drain()``.
  ///
  /// A continuation goes back to its actor by way of the task's preferred executor. By default that is the shared pool,
  /// which would make the rest of an action late, or stall it while the pool is busy.
  package func suspend<Value: Sendable>(
    isolation: isolated any Actor, _ start: (CheckedContinuation<Value, any Error>) -> Void
  ) async throws -> Value {
    guard #available(macOS 15, iOS 18, *) else { return try await withCheckedThrowingContinuation(start) }
    return try await withTaskExecutorPreference(self) {
      _ = isolation
      return try await withCheckedThrowingContinuation(start)
    }
  }
}
