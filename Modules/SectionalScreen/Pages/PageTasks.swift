/// Work that a page has under way: a load, or a list of actions that is waiting.
@MainActor
package protocol PageTask: AnyObject {
  /// Whether it waits for data, and not for the user or the clock.
  var isLoading: Bool { get }
  /// Stops it. It then removes itself from its page's tasks.
  func cancel()
}

/// How a task has ended.
package enum TaskOutcome: Sendable {
  case succeeded, failed, cancelled
}

/// The tasks of one page. They are cancelled when the page closes or is freed.
@MainActor
package final class PageTasks {
  /// Runs when a task has ended, or has begun to wait for something else.
  var onChange: (() -> Void)?
  /// Runs when a load has ended and shows, with whether it succeeded.
  var onLoad: ((Bool) -> Void)?

  private var running: [any PageTask] = []
  /// How many pulls to refresh are still running their actions.
  private var refreshCount: Int = 0
  private var awaitsRefreshLoads: Bool = false

  isolated deinit { for task in running { task.cancel() } }

  package var isLoading: Bool { running.contains(where: \.isLoading) }

  /// Whether the actions of a pull to refresh, or the loads that they began, are under way.
  var isRefreshing: Bool { refreshCount > 0 || awaitsRefreshLoads }

  package func add(_ task: any PageTask) { running.append(task) }

  package func remove(_ task: any PageTask) {
    running.removeAll { $0 === task }
    noteChange()
  }

  package func noteChange() {
    if !isLoading { awaitsRefreshLoads = false }
    onChange?()
  }

  package func noteLoad(succeeded: Bool) { onLoad?(succeeded) }

  func beginRefresh() { refreshCount += 1 }

  func endRefresh() {
    refreshCount -= 1
    awaitsRefreshLoads = true
    noteChange()
  }

  func cancelAll() { for task in running { task.cancel() } }
}
