import SectionalData
import SectionalPlugins
import SectionalScreen

// A document's data, and how newer data takes its place.
extension ScreenDocument {
  /// The last request for some data that has ended, well or not.
  struct CompletedRequest: Sendable {
    let request: DataRequest
    /// The version of its database, read just before the request so that no commit is missed.
    let version: Int?
    var failure: LoadFailure?
  }

  /// The names that its `<data>` elements declare.
  package var dataNames: [String] { program.data.map(\.name).sorted() }

  /// What loads its URLs, if any host is allowed.
  public var urlLoader: (any URLLoader)? { start.options.urlLoader }

  package var world: World { start.options.world }
  package var isRemote: Bool { path.isURL }
  var readsClock: Bool { program.root.reads.all.contains(Environment.now) }

  /// The value of a `<data>`'s status while it is not loading.
  func status(of data: DataDeclaration) -> SourcedValue {
    guard let answer = answers[data.name], let failure = answer.failure else {
      return start.results[data.name]?.status ?? SourcedValue(LoadStatus.idle, from: .screen)
    }
    // The message may quote the server.
    let origin =
      if case .success(.url(let url)) = answer.request.location { ValueOrigin(location: url) } else {
        ValueOrigin.screen
      }
    return SourcedValue(LoadStatus.failed(failure), from: origin)
  }

  /// Whether a `<data>` has a value or a failure from a load, and not from the app.
  func holdsLoadedValue(of data: DataDeclaration) -> Bool {
    start.results[data.name] != nil || answers[data.name] != nil
  }

  /// The states that start again when a `<data>` has a new value.
  ///
  /// A passed value stays. So does a state that a page further down owns, when this page's data first arrives,
  /// and a persisted state once it has been stored.
  @MainActor func statesToRestart(for data: DataDeclaration, sharing state: PageState) -> Set<String> {
    let isFirst = start.results[data.name] == nil
    return program.states(startingFrom: data.outputsAndStatus).filter {
      state.isPersisted($0) ? !state.isStored($0) : !passedStates.contains($0) && !(isFirst && state.isShared($0))
    }
  }

  /// The same screen with another value for a `<data>`. Each state that starts from that data starts from the new value.
  ///
  /// - Throws: If there is no such data, or a state cannot start from it.
  public func replacingData(_ name: String, with value: DataValue) throws(ScreenError) -> ScreenDocument {
    var options = start.options
    options.data[name] = value
    var copy = self
    copy.start = start.with(start.globals, options: options)
    copy.answers[name] = nil
    try copy.setData(name, to: value, from: nil, keepingGiven: false)
    return copy
  }

  /// - Parameter result: Nil makes the data null.
  func receiving(_ result: DataResult?, for name: String) throws(ScreenError) -> ScreenDocument {
    var copy = self
    try copy.setData(name, to: result?.value ?? .null, from: result)
    return copy
  }

  /// Forgets that a `<data>` was loaded, and leaves its value.
  mutating func forgetResult(of data: DataDeclaration) {
    start = start.with(start.globals, results: start.results.filter { $0.key != data.name })
  }

  /// The same screen with the data that an earlier version of it had loaded, so that nothing blinks while it reloads.
  package func keepingData(of earlier: ScreenDocument) -> ScreenDocument {
    let given = earlier.givenStates.merging(earlier.initialPersistedValues) { own, _ in own }
    var copy = (try? starting(from: given, passed: earlier.passedStates)) ?? self
    for data in program.data where data.isDeferred {
      guard let result = earlier.start.results[data.name], data.accepts(result),
        let kept = try? copy.receiving(result, for: data.name)
      else { continue }
      copy = kept
      copy.answers[data.name] = earlier.answers[data.name].flatMap { $0.request == result.request ? $0 : nil }
    }
    return copy
  }

  private mutating func setData(
    _ name: String, to value: DataValue, from result: DataResult?, keepingGiven: Bool = true
  ) throws(ScreenError) {
    let data = try program.data(named: name, at: SourcePlace(path: path))
    var (globals, results) = (start.globals, start.results)
    // Counting the rows changes no value, but the sections must follow.
    globals[data.variable] =
      if result?.pages != nil, case .list(let page) = value { .list(page.map(\.self)) } else { value }
    if let variable = data.rowCount {
      let count: Int? =
        if case .list(let rows) = value, result?.isCounted != false { result?.pages?.count ?? rows.count } else { nil }
      globals[variable] = count.map(DataValue.integer) ?? .null
    }
    if let result { globals.setOrigin(result.origin, of: data.variable) }
    if let state = data.status {
      globals.assign(result?.status ?? SourcedValue(LoadStatus.idle, from: .screen), to: state)
    }
    results[name] = result
    start = start.with(globals, results: results)
    let problems = startStates(
      noting: Problems(), after: Set(data.outputsAndStatus), keepingGiven: keepingGiven)
    guard !problems.hasErrors else { throw ScreenError(problems.diagnostics) }
  }

  /// Loads all that is deferred, each after what it depends on, and blocks until then.
  ///
  /// If it must not wait, it only looks for what cannot be loaded. A response that the manual clock holds back is left to
  /// the running screen.
  mutating func loadDeferredData(using loader: Loader, noting problems: inout Problems) {
    let (deferred, reader) = (program.data.filter(\.isDeferred), LocationReader(loader: loader, network: urlLoader))
    // With no cycle, each pass settles at least one.
    for data in repeatElement(deferred, count: deferred.count).joined() {
      guard let request = data.request(using: Evaluator(start), services: initialServices),
        request != answers[data.name]?.request
      else {
        continue
      }
      switch request.location {
      case .success(.url(let url)) where loader.world.holdsBack(url): continue
      case .failure where data.reads.isEmpty: break
      default: if !start.options.waitsForData { continue }
      }
      answers[data.name] = CompletedRequest(request: request, version: data.store?.version)
      let result: DataResult
      do { result = try data.loadNow(request, using: reader, formats: program.grammar.formats) } catch {
        let failure = LoadFailure(error, at: data.place)
        answers[data.name]?.failure = failure
        if data.status == nil { problems.add(failure.problem) }
        continue
      }
      do { try setData(data.name, to: result.value, from: result) } catch { problems.add(error) }
    }
    startStatuses()
  }

  mutating func startStatuses() {
    var globals = start.globals
    for data in program.data {
      guard let state = data.status else { continue }
      globals.assign(given(state) ?? status(of: data), to: state)
    }
    start = start.with(globals)
  }
}
