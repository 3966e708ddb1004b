import SectionalData
import SectionalPlugins
import SectionalScreen

/// Carries out one list of actions, in order, each as the body of its `ActionKind`.
///
/// The bodies are async, and run as one task on an executor that the run drains by hand. So the task has gone as far as
/// it can by the time ``start()`` returns, and goes on the moment that a wait ends. Between two waits nothing else runs.
/// The changes are committed at each wait and at the end, and an error drops those since the last commit.
@MainActor
final class ActionRun: PageTask {
  /// How long a script or a command waits for an action's own async work, which no clock of ours controls.
  private static let patience: Duration = .seconds(30)

  /// Something that the run has started and is waiting for.
  private struct Wait {
    let id: Int
    let isLoad: Bool
    let cancel: @MainActor () -> Void
  }

  /// The page whose actions these are. Its state outlives it for as long as they run.
  let home: DocumentPage
  let editor: StateEditor
  /// The page that the actions have navigated to. It cancels the run when it closes.
  weak var page: Page?
  /// The action that is running.
  private(set) var step: ActionStep?
  /// The latest user entry when the run first began to load.
  var entryAtFirstLoad: Int?
  /// Undo what steps have promised, if an error drops their changes.
  var rollbackHandlers: [@MainActor (any Error) -> Void] = []
  var outcome: TaskOutcome = .succeeded
  /// The element that began it, unless that may begin another run while this one writes.
  var trigger: (node: Node, scope: Scope?)?
  /// Whether it waits for a write. Nothing cancels it then.
  var isWriting: Bool = false
  /// Whether a tap or a key began it, and not a timer or the like.
  let isUserInitiated: Bool

  private let executor: MainThreadExecutor = MainThreadExecutor()
  private let scopes: [Scope?]
  private let completion: (@MainActor (TaskOutcome) -> Void)?
  private var queue: ActionQueue
  private var budget: Budget = Budget()
  private var task: Task<Void, Never>?
  private var waits: [Wait] = []
  private var waitCount: Int = 0
  /// Set while a body waits for async work of its own.
  private var outsideWork: Cancellation?
  private weak var owner: PageTasks?
  private var isDraining: Bool = false
  private var hasEnded: Bool = false

  /// - Parameter lists: The actions, each list with a scope that the editor tracks. The run releases those.
  init(
    _ lists: [(nodes: [Node], scope: Scope?)], on home: DocumentPage, editor: StateEditor,
    completion: (@MainActor (TaskOutcome) -> Void)?
  ) {
    self.home = home
    self.editor = editor
    self.completion = completion
    page = home.page
    isUserInitiated = !home.context.isActingByItself
    scopes = lists.map(\.scope)
    queue = ActionQueue(lists, editor: editor)
  }

  /// Whether another page has come to the front, or the page has closed. The run then leaves the view alone.
  var isCovered: Bool { page?.isInFront != true }

  /// Whether a body is running just now, or a rollback handler.
  var isActive: Bool { isDraining && !hasEnded }

  var isLoading: Bool { waits.isEmpty || waits.contains(where: \.isLoad) }

  /// Whether it is waiting for data, and will go on to read or change any of some states.
  func isLoading(for states: Set<String>) -> Bool {
    waits.contains(where: \.isLoad)
      && queue.reads.union(step?.node.reads.all ?? []).contains { $0.origin == .state && states.contains($0.name) }
  }

  func goesOnToRead(_ state: Variable) -> Bool { queue.reads.contains(state) }

  func start() {
    editor.runs.append(self)
    task = Driver(executor: executor).assumeIsolated { $0.start(self) }
    drain()
  }

  /// Stops a run that is waiting. One that has itself closed its page goes on to its end.
  func cancel() {
    guard !isDraining, !hasEnded, !isWriting else { return }
    outcome = .cancelled
    queue.removeAll()
    executor.setWake(nil)
    task?.cancel()
    for wait in waits { wait.cancel() }
    resume()
  }

  func skipRemainingActions() { queue.removeAll() }

  func replaceRemainingActions(with nodes: [Node], in scope: Scope?) { queue.replaceAll(with: nodes, in: scope) }

  /// Shows the changes so far, and runs code that may look at the screen or change it.
  func leavingTransaction<Value>(_ body: () throws -> Value) rethrows -> Value {
    commit()
    defer { catchUp() }
    return try body()
  }

  // MARK: Waiting

  /// Starts a wait, and continues the run when it ends.
  ///
  /// - Parameters:
  ///   - isLoad: Whether the page counts as loading meanwhile.
  ///   - completion: Takes the result, exactly once.
  ///   - start: Begins the work, and returns what cancels it. It may give its result at once.
  func wait(
    isLoad: Bool, completion: @escaping @MainActor (Result<DataValue, any Error>) -> Void,
    start: (_ finish: @escaping @MainActor (Result<DataValue, any Error>) -> Void) -> @MainActor () -> Void
  ) {
    guard outcome != .cancelled, isWriting || page?.navigator != nil else {
      return completion(.failure(CancellationError()))
    }
    waitCount += 1
    let id = waitCount
    var stop: (@MainActor () -> Void)?
    func end(with result: Result<DataValue, any Error>) -> Bool {
      guard let index = waits.firstIndex(where: { $0.id == id }) else { return false }
      waits.remove(at: index)
      executor.setWake(nil)
      completion(result)
      return true
    }
    waits.append(
      Wait(id: id, isLoad: isLoad) {
        _ = end(with: .failure(CancellationError()))
        stop?()
      })
    stop = start { if end(with: $0) { self.resume() } }
  }

  private func resume() {
    guard !isDraining, !hasEnded else { return }
    budget = Budget()
    catchUp()
    drain()
  }

  private func drain() {
    executor.setWake(nil)
    outsideWork.take()?.cancel()
    isDraining = true
    executor.drain()
    isDraining = false
    guard !hasEnded else { return end() }
    if owner !== page?.tasks {
      owner?.remove(self)
      owner = page?.tasks
      owner?.add(self)
    }
    listenForOutsideWork()
    commit()
    owner?.noteChange()
  }

  /// A body may await anything. Its task then comes back on another thread, and the screen's queue brings it here.
  private func listenForOutsideWork() {
    let loads = home.context.loader.queue
    let work = waits.isEmpty ? loads.begin() : Cancellation()
    outsideWork = work
    executor.setWake { loads.post(from: Cancellation()) { self.resume() } }
    guard waits.isEmpty else { return }
    loads.post(after: Self.patience, unless: work) { [weak self] in
      work.cancel()
      guard let self, home.context.host == nil else { return }
      let message =
        "the action has not ended within the limit of 30 seconds; it may be awaiting the main actor, which is held"
      home.context.problems.report(ScreenError(message, at: step?.node.place))
    }
  }

  // MARK: Steps

  /// The next action with the context that its body gets, or nil at the end.
  fileprivate func nextStep() -> (body: ActionKind.Body, context: ActionContext)? {
    step = nil
    let evaluator = editor.evaluator
    if let (node, scope) = queue.next(), case .action(let kind) = node.rule.role,
      let element = evaluator.head(of: node, in: scope)?.element, !evaluator.problems.hasErrors
    {
      let next = ActionStep(node, in: scope, of: self)
      step = next
      let context = ActionContext(
        element: element.kindElement(at: evaluator.moment), performer: next, executor: executor)
      return (kind.body, context)
    }
    if evaluator.problems.hasErrors { fail(with: ScreenError(evaluator.problems.diagnostics)) }
    hasEnded = true
    return nil
  }

  fileprivate func fail(with error: any Error) {
    queue.removeAll()
    guard !(error is CancellationError) else { return }
    outcome = .failed
    let place = step?.node.place
    let problem = ScreenError(
      ScreenError(error, at: place).diagnostics.map {
        Diagnostic($0.severity, $0.message, at: $0.place ?? place, cause: $0.cause)
      })
    editor.rollBack()
    for handler in rollbackHandlers { handler(problem) }
    leavingTransaction { home.context.problems.report(problem) }
  }

  private func commit() {
    rollbackHandlers = []
    budget = editor.evaluator.budget
    let wasInFront = !isCovered
    editor.commit()
    // A run that selects another tab goes on there, as one that opens a page does.
    if wasInFront, let page, let navigator = page.navigator, !navigator.pages.contains(page) {
      self.page = navigator.front
    }
    editor.evaluator.budget = budget
  }

  private func catchUp() {
    editor.catchUp()
    editor.evaluator.budget = budget
  }

  private func end() {
    step = nil
    for scope in scopes { editor.release(scope) }
    editor.runs.removeAll { $0 === self }
    commit()
    // It counts as running until what it brought shows.
    if entryAtFirstLoad != nil, outcome == .succeeded { owner?.noteLoad(succeeded: true) }
    completion?(outcome)
    owner?.remove(self)
  }
}

/// Owns a run's task, so that the task starts on the run's executor and stays there between two bodies.
private actor Driver {
  private let executor: MainThreadExecutor

  init(executor: MainThreadExecutor) { self.executor = executor }

  nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

  func start(_ run: ActionRun) -> Task<Void, Never> { Task { await self.drive(run) } }

  private func drive(_ run: ActionRun) async {
    while let (body, context) = onMainThread({ run.nextStep() }) {
      do { try await context.run(body) } catch { onMainThread { run.fail(with: error) } }
    }
  }

  /// The executor runs every job on the main thread. Awaiting the main actor would let other work in between two actions.
  private func onMainThread<Value: Sendable>(_ body: @MainActor () -> Value) -> Value { MainActor.assumeIsolated(body) }
}
