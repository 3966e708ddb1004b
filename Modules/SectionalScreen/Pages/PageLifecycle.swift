import SectionalData

/// Something that a page does again and again while it is in front.
package struct PageTimer: Sendable {
  /// Tells it from the page's other timers, from one update to the next.
  let id: Int
  let interval: Duration
  let hook: any PageHook

  package init(id: Int, interval: Duration, hook: any PageHook) {
    self.id = id
    self.interval = interval
    self.hook = hook
  }
}

/// Runs what a page does because of where it is: its actions for coming to the front, its timers and its tasks.
@MainActor
final class PageLifecycle {
  private struct RunningTimer {
    let interval: Duration
    let clock: World.Clock
    let cancellation: Cancellation
  }

  /// What the app has added to whatever the page's file says.
  var appAppearHooks: [any PageHook] = []
  var appTimers: [PageTimer] = []
  var taskBodies: [@MainActor () async -> Void] = []

  private unowned let page: Page
  private var runningTimers: [Int: RunningTimer] = [:]
  /// The timers whose last run has not ended. They skip their turn, so that a slow server gets one request at a time.
  private var busyTimers: Set<Int> = []
  private var tasks: [Task<Void, Never>] = []
  private var isAppearanceDue: Bool = false

  init(for page: Page) { self.page = page }

  deinit {
    for timer in runningTimers.values { timer.cancellation.cancel() }
    for task in tasks { task.cancel() }
  }

  var appearHooks: [any PageHook] { [page.definition.onAppear].compactMap(\.self) + appAppearHooks }
  var timers: [PageTimer] { page.definition.timers + appTimers }

  func didComeToFront() {
    isAppearanceDue = true
    page.navigator?.hooks.post { [weak page] in page?.lifecycle.runAppearance() }
  }

  func didLeaveFront() {
    isAppearanceDue = false
    updateTimers()
  }

  /// A sheet leaves the tasks of the page under it running, as it does in SwiftUI.
  func didLeaveView() {
    for task in tasks { task.cancel() }
    tasks = []
  }

  private func runAppearance() {
    guard isAppearanceDue, !page.isInert else { return }
    isAppearanceDue = false
    tasks += taskBodies.dropFirst(tasks.count).map { body in Task { await body() } }
    updateTimers()
    for hook in appearHooks { hook.run(on: page, completion: nil) }
  }

  /// Starts and stops timers to match the page. They run for a host or on a manual clock, so a picture never races one.
  func updateTimers() {
    guard !runningTimers.isEmpty || !appTimers.isEmpty || !page.definition.timers.isEmpty else { return }
    let clock = page.context.loader.world.clock
    let isActive = page.isInFront && !page.isInert && !isAppearanceDue && (page.host != nil || clock == .manual)
    let wanted = isActive ? timers : []
    for (id, timer) in runningTimers
    where timer.clock != clock || !wanted.contains(where: { $0.id == id && $0.interval == timer.interval }) {
      runningTimers.removeValue(forKey: id)?.cancellation.cancel()
    }
    for timer in wanted where runningTimers[timer.id] == nil {
      let cancellation = page.context.loader.schedule(after: timer.interval) { [weak page] in
        page?.lifecycle.fire(timer.id)
      }
      runningTimers[timer.id] = RunningTimer(interval: timer.interval, clock: clock, cancellation: cancellation)
    }
  }

  private func fire(_ id: Int) {
    runningTimers[id] = nil
    updateTimers()
    guard let timer = timers.first(where: { $0.id == id }), busyTimers.insert(id).inserted else { return }
    page.context.actingByItself { timer.hook.run(on: page) { [weak self] _ in self?.busyTimers.remove(id) } }
  }
}
