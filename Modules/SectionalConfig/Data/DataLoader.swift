import SectionalData
import SectionalScreen

/// Loads a page's databases and URLs in the background, whenever what they ask for is not what they last got.
@MainActor
final class DataLoader: PageLoader {
  private weak var page: Page?
  private weak var screen: Screen?
  /// By name, what is being loaded.
  private var running: [String: DataRequest] = [:]
  private var minute: DataValue = .null

  init(page: Page, screen: Screen) {
    self.page = page
    self.screen = screen
  }

  private var document: ScreenDocument? { page?.source as? ScreenDocument }

  private var evaluator: Evaluator? {
    guard let page, let screen else { return nil }
    return document.map { Evaluator($0.moment(state: page.store.values, environment: screen.environment)) }
  }

  func follow() {
    // Another version of the screen may have dropped some.
    for name in running.keys where document?.dataNames.contains(name) != true {
      page?.tasks.cancel(Self.taskName(of: name))
    }
    for data in document?.program.data ?? [] where data.isDeferred {
      guard let evaluator, case let wanted = data.request(using: evaluator), wanted != running[data.name] else {
        continue
      }
      if let wanted, wanted != document?.answers[data.name]?.request {
        start(wanted, of: data, at: evaluator.moment)
      } else if running[data.name] != nil {
        page?.tasks.cancel(Self.taskName(of: data.name))
      }
    }
  }

  func poll() {
    guard let document, let evaluator else { return }
    for data in document.program.data where running[data.name] == nil {
      if let version = data.store?.version, let answer = document.answers[data.name], version != answer.version {
        reload(data)
      }
    }
    guard document.readsClock, evaluator.globals[Environment.now] != minute else { return }
    minute = evaluator.globals[Environment.now]
    screen?.refresh(animated: false)
  }

  func reload(_ data: DataDeclaration) {
    if let evaluator, let request = data.request(using: evaluator) {
      start(request, of: data, at: evaluator.moment, revalidates: true)
    }
  }

  private static func taskName(of data: String) -> String { "data \(data)" }

  private func start(_ request: DataRequest, of data: DataDeclaration, at moment: Moment, revalidates: Bool = false) {
    let earlier = moment.results[data.name]
    let isNewList = earlier?.request.terms != request.terms
    let manner = DataDeclaration.Manner(
      revalidates: revalidates, countsLater: isNewList && screen?.host != nil,
      pages: isNewList ? [] : earlier?.pages?.cache.heldPages.prefix(4).map(\.number) ?? [])
    run(ScreenDocument.Answer(request: request, version: data.store?.version), of: data) {
      try data.load(request, at: moment, manner: manner, cancellation: $0)
    }
    setStatus(LoadStatus.loading, of: data)
  }

  private func run(
    _ answer: ScreenDocument.Answer, of data: DataDeclaration,
    work: @escaping @Sendable (Cancellation) throws -> DataResult
  ) {
    let abandon: @MainActor () -> Void = { [weak self] in
      // A newer request may have taken its place.
      guard let self, running[data.name] == answer.request else { return }
      running[data.name] = nil
      setStatus(LoadStatus.idle, of: data)
    }
    running[data.name] = nil
    page?.tasks.start(Self.taskName(of: data.name), onAbandon: abandon, work: work) { [weak self] in
      self?.finish(answer, of: data, with: $0) ?? false
    }
    running[data.name] = answer.request
  }

  /// Returns whether it succeeded. After a failure the last good data stays.
  private func finish(
    _ answer: ScreenDocument.Answer, of data: DataDeclaration, with outcome: Result<DataResult, any Error>
  ) -> Bool {
    running[data.name] = nil
    guard let page, let screen, var document else { return false }
    document.answers[data.name] = answer
    func status(_ value: DataValue) -> [String: DataValue] { data.status.map { [$0.name: value] } ?? [:] }
    screen.onDataArrival?()
    do {
      let result = try outcome.get()
      if !result.isCounted { run(answer, of: data) { try data.counting(result, cancellation: $0) } }
      try screen.load(
        document.receiving(result, for: data.name), on: page,
        setting: status(result.isCounted ? LoadStatus.idle : LoadStatus.loading))
      return true
    } catch {
      try? screen.load(document, on: page, setting: status(LoadStatus.failed(error)))
      // Data that the screen cannot show is its author's to hear of, whether or not it handles failures.
      if data.status == nil || (try? outcome.get()) != nil {
        screen.report(error as? ScreenError ?? ScreenError(error.reason, at: data.place))
      }
      return false
    }
  }

  private func setStatus(_ value: DataValue, of data: DataDeclaration) {
    guard let name = data.status?.name, let store = page?.store, store.values[name] != value else { return }
    screen?.adopt([name: value], in: store)
  }
}
