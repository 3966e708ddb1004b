import SectionalData
import SectionalPlugins
import SectionalScreen

/// Keeps a page's `<data>` in step with its state. It loads each in the background whenever what that asks for is not
/// what it last got.
@MainActor
final class DataLoader {
  /// One load of one `<data>`.
  private final class Load: PageTask {
    var data: DataDeclaration
    let answer: ScreenDocument.CompletedRequest
    /// Whether the states that start from the data start again, even where their initial value is the same.
    let restartsStates: Bool
    /// The editor is kept alive, since it remembers what the user enters meanwhile.
    var editor: StateEditor
    /// The latest user entry when the load began.
    var firstEntry: Int
    var isLoading: Bool = true
    var work: Cancellation?
    var onCancel: (() -> Void)?

    init(
      _ data: DataDeclaration, answer: ScreenDocument.CompletedRequest, restartsStates: Bool, editor: StateEditor,
      firstEntry: Int
    ) {
      self.data = data
      self.answer = answer
      self.restartsStates = restartsStates
      self.editor = editor
      self.firstEntry = firstEntry
    }

    func cancel() { onCancel?() }
  }

  private unowned let page: DocumentPage
  /// By the data's name.
  private var running: [String: Load] = [:]
  /// The loads that have failed. What the user entered during one is still kept when it is tried again.
  private var failed: [String: Load] = [:]
  /// For data with a `debounce`, the states that it read when it was last looked at.
  private var lastStates: [String: [Variable: DataValue]] = [:]
  private var lastTime: DataValue = .null

  init(for page: DocumentPage) { self.page = page }

  private var document: ScreenDocument { page.document }

  // MARK: Deciding what to load

  func follow() {
    document.noteSecrets(
      in: &page.context.problems.secrets, state: page.state.values, services: page.context.pageServices ?? [])
    // Another version of the screen may have dropped some.
    for load in running.values where !document.dataNames.contains(load.data.name) { cancel(load) }
    for data in document.program.data where data.isDeferred {
      let (wanted, load, delay) = (request(of: data), running[data.name], takeDelay(of: data))
      if let load, load.data !== data {
        // The file has been read again, and the load goes on for its new version.
        load.data = data
        load.editor = page.editor(for: page.moment)
        load.firstEntry = 0
      }
      guard wanted == nil || wanted != load?.answer.request else { continue }
      if let wanted, wanted != document.answers[data.name]?.request {
        start(data, requesting: wanted, after: delay)
      } else if let load {
        cancel(load)
      }
      if wanted == nil, document.holdsLoadedValue(of: data) { clear(data, answer: nil) }
    }
  }

  /// Looks for changes that nothing announces: in a database, and of the time.
  func poll() {
    let evaluator = Evaluator(page.moment)
    for data in document.program.data where running[data.name] == nil {
      guard let version = data.store?.version, let answer = document.answers[data.name], version != answer.version,
        let request = request(of: data)
      else { continue }
      start(data, requesting: request, restartingStates: false)
    }
    guard document.readsClock, evaluator.globals[Environment.now] != lastTime else { return }
    lastTime = evaluator.globals[Environment.now]
    page.page?.refresh(animated: false)
  }

  func reload(_ data: DataDeclaration) {
    if let request = request(of: data) { start(data, requesting: request, revalidating: true) }
  }

  private func request(of data: DataDeclaration) -> DataRequest? {
    let request = data.request(using: Evaluator(page.moment), services: page.services)
    page.context.problems.secrets.note(headerValues: request?.web.request.headers.values.compactMap(\.self) ?? [])
    return request
  }

  /// The data's `debounce` if a state that it or a service reads has changed since the last call, and otherwise zero.
  private func takeDelay(of data: DataDeclaration) -> Duration {
    guard data.debounce > .zero, case let globals = page.moment.globals else { return .zero }
    let reads = document.program.services.reduce(data.reads) { $0.union($1.reads.all) }
    let states = Dictionary(uniqueKeysWithValues: reads.filter { $0.origin == .state }.map { ($0, globals[$0]) })
    let earlier = lastStates.updateValue(states, forKey: data.name) ?? [:]
    // The variables are other ones once the file has been read again.
    return earlier.contains { states[$0.key] ?? $0.value != $0.value } ? data.debounce : .zero
  }

  // MARK: Loading

  private func start(
    _ data: DataDeclaration, requesting request: DataRequest, after delay: Duration = .zero,
    revalidating: Bool = false, restartingStates: Bool = true
  ) {
    let moment = page.moment
    let (earlier, replaced, editor) = (moment.results[data.name], running[data.name], page.editor(for: moment))
    let isNewList = earlier?.request.terms != request.terms
    let policy = DataDeclaration.LoadPolicy(
      defersCount: isNewList && page.context.host != nil,
      pages: isNewList ? [] : earlier?.pages?.cache.heldPages.prefix(4).map(\.number) ?? [],
      earlier: earlier?.pages?.cache)
    // To the user, a first load began when the page opened, and a repeated request when it was first made.
    let isFirst = earlier == nil && replaced == nil && document.answers[data.name] == nil
    let lastTry = replaced ?? failed[data.name]
    let firstEntry = lastTry.flatMap { $0.answer.request == request && $0.editor === editor ? $0.firstEntry : nil }
    let load = Load(
      data, answer: ScreenDocument.CompletedRequest(request: request, version: data.store?.version),
      restartsStates: restartingStates, editor: editor, firstEntry: isFirst ? 0 : firstEntry ?? editor.entries.latest)
    var web = request.web.request
    web.revalidates = revalidating
    let (loader, reader, formats) = (page.context.loader, page.reader, moment.program.grammar.formats)
    func begin(completion: @escaping @MainActor (Result<DataResult, any Error>) -> Void) -> Cancellation {
      guard data.store == nil else {
        return loader.queue.run({ try data.query(request, policy: policy, cancellation: $0) }, completion: completion)
      }
      return reader.read(
        request.location, as: web, reportingAt: data.place,
        parse: { try data.read($0, for: request, formats: formats) }, completion: completion)
    }
    run(load) { completion in
      guard delay > .zero else { return begin(completion: completion) }
      let whole = Cancellation()
      whole.onCancel(loader.schedule(after: delay) { whole.onCancel(begin(completion: completion).cancel) }.cancel)
      return whole
    }
    showStatus(of: data)
  }

  private func run(_ load: Load, start: (@escaping @MainActor (Result<DataResult, any Error>) -> Void) -> Cancellation)
  {
    guard let tasks = page.page?.tasks else { return }
    tasks.add(load)
    if let replaced = running.updateValue(load, forKey: load.data.name) ?? failed.removeValue(forKey: load.data.name) {
      replaced.work?.cancel()
      tasks.remove(replaced)
    }
    load.onCancel = { [weak self, unowned load] in self?.cancel(load) }
    load.work = start { [weak self, weak load] result in if let load { self?.finish(load, with: result) } }
  }

  private func cancel(_ load: Load) {
    // The load's editor may be all that keeps the page's model, and so this loader.
    withExtendedLifetime(load) {
      load.work?.cancel()
      running[load.data.name] = nil
      failed[load.data.name] = nil
      showStatus(of: load.data)
      page.page?.tasks.remove(load)
    }
  }

  private func finish(_ load: Load, with outcome: Result<DataResult, any Error>) {
    let (data, tasks) = (load.data, page.page?.tasks)
    running[data.name] = nil
    // It counts as running until what it brought shows.
    defer {
      load.isLoading = false
      if failed[data.name] === load { tasks?.noteChange() } else { tasks?.remove(load) }
    }
    page.context.onDataArrival?()
    do {
      try show(outcome.get(), of: load)
      tasks?.noteLoad(succeeded: true)
    } catch {
      var answer = load.answer
      answer.failure = LoadFailure(error, at: data.place)
      failed[data.name] = load
      fail(load, with: answer)
      let paging = document.program.root.children.filter { $0.rule.part == .onNearEnd }
      if paging.contains(where: { document.program.depend($0.reads.all, on: data) }) {
        tasks?.noteLoad(succeeded: false)
      }
      // Data that the screen cannot show is its author's to hear of, whether or not it handles failures.
      if data.status == nil || (try? outcome.get()) != nil {
        page.context.problems.report(ScreenError(error, at: data.place))
      }
    }
  }

  // MARK: Showing what has come

  private func show(_ result: DataResult, of load: Load) throws {
    let data = load.data
    var new = try document.receiving(result, for: data.name)
    // A list that is not counted yet is no answer, since its count may be cancelled.
    new.answers[data.name] = result.isCounted ? load.answer : nil
    let restarted = load.restartsStates ? document.statesToRestart(for: data, sharing: page.state) : []
    try update(to: new, restarting: restarted, keepingEntriesAfter: load.firstEntry, statusOf: data) {
      guard !result.isCounted else { return }
      let count = Load(data, answer: load.answer, restartsStates: false, editor: load.editor, firstEntry: .max)
      run(count) { page.context.loader.queue.run({ try data.counting(result, cancellation: $0) }, completion: $0) }
    }
  }

  /// The last good value stays only if it answers the same request. Otherwise it would be another record's.
  private func fail(_ load: Load, with answer: ScreenDocument.CompletedRequest) {
    let data = load.data
    if let good = document.start.results[data.name], good.request != answer.request {
      return clear(data, answer: answer, keepingEntriesAfter: load.firstEntry)
    }
    var new = document
    new.answers[data.name] = answer
    page.show(new, setting: status(of: data, in: new))
  }

  /// Makes the data null, as it was before its first load.
  private func clear(
    _ data: DataDeclaration, answer: ScreenDocument.CompletedRequest?, keepingEntriesAfter entry: Int = .max
  ) {
    let restarted =
      document.start.results[data.name] == nil ? [] : document.statesToRestart(for: data, sharing: page.state)
    var new = document
    do {
      new = try document.receiving(nil, for: data.name)
      new.answers[data.name] = answer
      try update(to: new, restarting: restarted, keepingEntriesAfter: entry, statusOf: data) {}
    } catch {
      // Showing it reports the error, and the answer keeps the same request from being tried for ever.
      new.answers[data.name] = answer
      new.forgetResult(of: data)
      page.show(new, setting: status(of: data, in: new))
    }
  }

  /// Shows a new version of the document, with some states started again.
  ///
  /// - Throws: If the screen would then have an error. Nothing has changed in that case.
  private func update(
    to new: ScreenDocument, restarting restarted: Set<String>, keepingEntriesAfter entry: Int,
    statusOf data: DataDeclaration, onceChecked: () -> Void
  ) throws {
    page.cancelLoads(workingOn: restarted)
    let editor = page.editor(for: new.start)
    do {
      try editor.keepingEntries(after: entry) { () throws(ValueError) in
        for (name, initial) in new.initialValues where restarted.contains(name) {
          if let state = new.program.states[name] { try editor.set(DataPath(root: state), to: initial) }
        }
      }
      try page.check(new, setting: editor.changes.merging(status(of: data, in: new)) { $1 })
    } catch {
      editor.rollBack()
      throw error
    }
    let changes = editor.takeChanges()
    onceChecked()
    page.show(new, setting: changes.merging(status(of: data, in: new)) { $1 })
  }

  // MARK: The status

  private func status(of data: DataDeclaration, in document: ScreenDocument) -> [String: SourcedValue] {
    guard let name = data.status?.name else { return [:] }
    return [
      name: running[data.name] == nil ? document.status(of: data) : SourcedValue(LoadStatus.loading, from: .screen)
    ]
  }

  private func showStatus(of data: DataDeclaration) {
    let changes = status(of: data, in: document).filter { page.state[$0.key]?.value != $0.value.value }
    if !changes.isEmpty { page.assign(changes) }
  }
}
