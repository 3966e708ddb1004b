/// Runs the app's own code for one of a page's events.
struct ClosureHook: PageHook {
  enum Body {
    case immediate(@MainActor () -> Void)
    /// The page counts as loading until it returns, and cancels it on closing.
    case async(@MainActor () async -> Void)
  }

  @MainActor private final class Work: PageTask {
    var task: Task<Void, Never>?
    var isLoading: Bool { true }

    func cancel() { task?.cancel() }
  }

  let body: Body

  var summary: String { ClosureAction {}.summary }

  func run(on page: Page, completion: (@MainActor (TaskOutcome) -> Void)?) {
    switch body {
    case .immediate(let body):
      body()
      completion?(.succeeded)
    case .async(let body):
      let work = Work()
      page.tasks.add(work)
      work.task = Task { [weak page] in
        await body()
        page?.models.follow()
        completion?(Task.isCancelled ? .cancelled : .succeeded)
        page?.tasks.remove(work)
      }
    }
  }
}
