import SectionalData

/// The loads that one page has under way, each under a name.
@MainActor
package final class PageTasks {
  private struct Running {
    let work: Cancellation
    var onAbandon: @MainActor () -> Void = {}
    var states: @MainActor () -> Set<String> = { [] }
  }

  /// Whether a pull to refresh started any that is under way.
  var isRefreshing: Bool = false
  /// Runs when the last has ended, with whether that one succeeded.
  var onIdle: ((Bool) -> Void)?
  private let queue: LoadQueue
  private var running: [String: Running] = [:]

  init(queue: LoadQueue) { self.queue = queue }

  deinit { for task in running.values { task.work.cancel() } }

  var isBusy: Bool { !running.isEmpty }

  /// Starts some work on another thread, in place of any of the same name.
  ///
  /// - Parameters:
  ///   - name: What it loads.
  ///   - states: The states that it and its completion work on.
  ///   - onAbandon: Runs if it is cancelled.
  ///   - work: The work, which may block.
  ///   - completion: Takes the result, and says whether all went well.
  package func start<Value: Sendable>(
    _ name: String, states: @escaping @MainActor () -> Set<String> = { [] },
    onAbandon: @escaping @MainActor () -> Void = {},
    work: @escaping @Sendable (Cancellation) throws -> Value,
    completion: @escaping @MainActor (Result<Value, any Error>) -> Bool
  ) {
    abandon(name)
    let cancellation = queue.begin()
    running[name] = Running(work: cancellation, onAbandon: onAbandon, states: states)
    runBlocking { [weak self, queue] in
      let result = Result { try work(cancellation) }
      queue.post(from: cancellation) { [weak self] in self?.finish(name, cancellation) { completion(result) } }
    }
  }

  /// It counts as running until its completion has shown what it brought.
  private func finish(_ name: String, _ work: Cancellation, completion: () -> Bool) {
    running[name] = Running(work: work)
    let succeeded = completion()
    if running[name]?.work === work { running[name] = nil }
    noteEnd(succeeded: succeeded)
  }

  private func noteEnd(succeeded: Bool) {
    guard !isBusy else { return }
    isRefreshing = false
    onIdle?(succeeded)
  }

  package func cancel(_ name: String) { if abandon(name) { noteEnd(succeeded: true) } }

  /// Cancels what works on any of some states, which have started again.
  package func cancel(workingOn states: Set<String>) {
    for (name, task) in running where !task.states().isDisjoint(with: states) { cancel(name) }
  }

  func cancelAll() { for name in running.keys { cancel(name) } }

  /// Returns whether there was such a load.
  @discardableResult private func abandon(_ name: String) -> Bool {
    guard let task = running.removeValue(forKey: name) else { return false }
    task.work.cancel()
    task.onAbandon()
    return true
  }
}
