import SectionalData

/// Runs what pages do by themselves, such as `<on-appear>` and `<on-blur>`, at a moment when nothing else is under way.
///
/// Those may open and close pages, so they must not run in the middle of a change of pages or of another action.
@MainActor
final class HookQueue {
  /// Past this many rounds in which hooks set off more hooks, the rest are dropped.
  private static let maxRounds: Int = 200

  /// Whether the screen has been shown or asked to settle. Until then the app may still be setting it up, or may open it
  /// on another screen, and so nothing runs.
  var isStarted: Bool = false

  private unowned let navigator: Navigator
  private var waiting: [@MainActor () -> Void] = []
  private var isRunning: Bool = false

  init(for navigator: Navigator) { self.navigator = navigator }

  func post(_ hook: @escaping @MainActor () -> Void) {
    waiting.append(hook)
    if isStarted, !isRunning, waiting.count == 1 { navigator.waker() }
  }

  func removeAll() { waiting = [] }

  func run() {
    guard !isRunning, !waiting.isEmpty else { return }
    isRunning = true
    defer { isRunning = false }
    for _ in 0..<Self.maxRounds where !waiting.isEmpty {
      let round = waiting
      waiting = []
      for hook in round { navigator.context.actingByItself(hook) }
    }
    guard !waiting.isEmpty else { return }
    waiting = []
    navigator.context.problems.report(
      ScreenError(
        "pages keep opening or moving the focus by themselves, past the limit of \(Self.maxRounds) times in a row",
        at: navigator.front.model.map { SourcePlace(path: $0.file.path) }))
  }
}

extension Navigator {
  /// Follows what has changed in the models, and runs what pages have to do by themselves.
  func follow() {
    guard !isLent else { return }
    hooks.isStarted = true
    changing {
      for page in allPages { page.presentations?.follow() }
      for page in layout.livePages { page.models.follow() }
    }
    guard !isChanging else { return }
    layout.side?.page.sidebar?.follow()
    hooks.run()
    for page in layout.livePages { page.lifecycle.updateTimers() }
  }

  /// Has ``follow()`` run soon, from any thread: in the host's next frame, or else in a task.
  var waker: @Sendable () -> Void {
    { [weak self, queue = context.loader.queue] in
      queue.post(from: Cancellation()) { [weak self] in
        guard let self else { return }
        if let host = context.host {
          host.setNeedsFrame()
        } else if hooks.isStarted {
          follow()
        } else if !isLent {
          front.models.follow()
        }
      }
    }
  }
}
