import SectionalCore
import SectionalData
import SectionalPlugins

/// A `<data>`, compiled.
final class DataDeclaration: Sendable {
  let variable: Variable
  let place: SourcePlace
  /// Nil if it has no `src`.
  let source: Expression?
  let status: Variable?
  let debounce: Duration
  /// Whether it is loaded only once the state is known, and again whenever what it asks for changes.
  let isDeferred: Bool
  /// For paged data, what it is read from, and the variable that holds its number of rows.
  let store: (any RecordSource)?
  let rowCount: Variable?
  private let headers: Expression?
  private let mayFailSilently: Bool
  private let parameters: [Variable]
  /// The first place that needs all its rows.
  private let wholeRead: SourcePlace?
  private let override: String?
  private let format: DataSourceKind?
  private let settings: [String]

  init(
    _ written: WrittenData, variable: Variable, source: Expression?, headers: Expression?, parameters: [Variable],
    status: Variable?, rowCount: Variable?, wholeRead: SourcePlace?
  ) {
    self.variable = variable
    self.source = source ?? written.override.map { Expression(.constant(.text($0)), at: written.place) }
    self.headers = headers
    self.parameters = parameters
    self.status = status
    self.rowCount = rowCount
    self.wholeRead = wholeRead
    place = written.source?.place ?? written.place
    isDeferred = written.isDeferred
    debounce = written.debounce
    mayFailSilently = written.mayFailSilently
    store = written.store
    override = written.override
    format = written.format
    settings = written.settings
  }

  var name: String { variable.name }

  /// The variables that it sets.
  var outputs: [Variable] { [variable, rowCount].compactMap(\.self) }

  /// The variables that a state may start from, and then starts again from after each load.
  var outputsAndStatus: [Variable] { outputs + [status].compactMap(\.self) }

  /// The variables that decide what it loads.
  var reads: Set<Variable> { (source?.reads ?? []).union(headers?.reads ?? []).union(parameters) }

  /// Whether it can show what another version of it has loaded.
  func accepts(_ result: DataResult) -> Bool {
    result.request.settings == settings && result.isCounted && (result.pages == nil || wholeRead == nil)
  }

  /// What it asks for just now. Nil if that is nothing.
  func request(using evaluator: Evaluator, services: [WebService]) -> DataRequest? {
    guard let source, evaluator.moment.options.data[name] == nil else { return nil }
    var location: Location.Lookup? = override.map { .success(.file(path: $0, real: $0)) }
    var web = WebRequest("", services: services, source: RequestSource(place: place, mayFailSilently: mayFailSilently))
    do {
      if location == nil { location = try evaluator.location(of: .data, namedBy: source, in: nil) }
      if case .success(.url(let url))? = location {
        web.url = url
        web.headers = try evaluator.headers(of: headers)
      }
    } catch {
      location = .failure(FileResolver.Problem(severity: .error, topic: error.topic, message: error.message()))
    }
    return location.map { location in
      DataRequest(
        location: location, web: DataRequest.Web(request: web), settings: settings,
        arguments: Dictionary(uniqueKeysWithValues: parameters.map { ($0.name, evaluator.globals[$0]) }),
        originOfArguments: evaluator.origin(ofAny: Set(parameters), in: nil),
        isWhole: wholeRead != nil || evaluator.moment.options.readsEveryRow,
        terms: reads.filter { $0.origin == .state }.sorted { $0.name < $1.name }.map { evaluator.globals[$0] }.filter(
          \.isText))
    }
  }

  // MARK: Loading, on any thread

  /// How a load goes about it.
  struct LoadPolicy: Sendable {
    /// Whether the first page is given before the rows are counted.
    var defersCount: Bool = false
    /// Other pages to read, so that the reader's place holds.
    var pages: [Int] = []
    /// The rows that show now, in which that place is looked up.
    var earlier: PageCache?
  }

  /// Loads it, and blocks until then.
  func loadNow(_ request: DataRequest, using reader: LocationReader, formats: DataFormats) throws -> DataResult {
    guard store == nil else { return try query(request) }
    return try reader.readNow(request.location, as: request.web.request, reportingAt: place) {
      try read($0, for: request, formats: formats)
    }
  }

  /// Parses a file or a response.
  func read(_ input: Input, for request: DataRequest, formats: DataFormats) throws(ScreenError) -> DataResult {
    // A redirect may lead to a name with no ending, so the name that was asked for goes first.
    let kind = format ?? (try? request.location.get()).flatMap { formats.kind(forFile: $0.name) }
    return DataResult(
      request: request, value: try formats.read(input, as: kind, reportingAt: place), origin: input.origin,
      reply: input.reply)
  }

  /// Reads from its database.
  func query(_ request: DataRequest, policy: LoadPolicy = LoadPolicy(), cancellation: Cancellation = Cancellation())
    throws(ScreenError) -> DataResult
  {
    let location = try request.location.require(at: place)
    guard let store else { throw ScreenError("the data \(name.quoted) is not in a database", at: place) }
    return try reportingAt(location) {
      let cache = PageCache(try store.results(for: request.arguments, cancellation: cancellation), key: store.key)
      let first = try cache.load(page: 0, cancellation: cancellation)
      var result = DataResult(
        request: request, value: .list(first),
        origin: ValueOrigin(location: location.name).joined(with: request.originOfArguments))
      guard first.count == PageCache.pageSize else { return result }
      result.pages = PagedProvider(cache, count: first.count)
      result.isCounted = false
      return policy.defersCount && !request.isWhole
        ? result
        : try counting(
          result, reading: policy.pages, of: policy.earlier, cancellation: cancellation)
    }
  }

  /// Completes a result that has only its first page.
  func counting(
    _ first: DataResult, reading pages: [Int] = [], of earlier: PageCache? = nil, cancellation: Cancellation
  ) throws(ScreenError)
    -> DataResult
  {
    guard let cache = first.pages?.cache, let location = try? first.request.location.get() else { return first }
    return try reportingAt(location) {
      var result = first
      let count = try cache.results.count(cancellation: cancellation)
      result.isCounted = true
      guard first.request.isWhole else {
        if !pages.isEmpty { try cache.load(pages: pages, of: earlier, among: count, cancellation: cancellation) }
        result.pages = PagedProvider(cache, count: count)
        return result
      }
      guard count <= Limits.wholeRows else {
        let cure =
          wholeRead == nil
          ? "only what shows a viewport, such as `layout --visible`, takes more"
          : "filter, sort and sum in the query, and loop plainly over its rows"
        throw ScreenError(
          "this needs all \(count) rows of '\(name)' at once, which is past the limit of \(Limits.wholeRows); \(cure)",
          at: wholeRead ?? place)
      }
      result.value = .list(try cache.results.records(in: 0..<count, cancellation: cancellation))
      result.pages = nil
      return result
    }
  }

  private func reportingAt(_ location: Location, _ work: () throws -> DataResult) throws(ScreenError) -> DataResult {
    do { return try work() } catch { throw location.error(error, at: place) }
  }
}

/// All that decides what a load gives.
struct DataRequest: Equatable, Sendable {
  /// How a URL is asked for. A service that does not cover the URL makes no difference.
  struct Web: Equatable {
    let request: WebRequest

    static func == (a: Web, b: Web) -> Bool { a.request.allHeaders == b.request.allHeaders }
  }

  let location: Location.Lookup
  let web: Web
  let settings: [String]
  let arguments: [String: DataValue]
  /// A query may select its own arguments, so its rows have their origin too.
  let originOfArguments: ValueOrigin
  let isWhole: Bool
  /// The texts in the state that it reads. When those change it is a new search.
  let terms: [DataValue]
}

/// What a load has given.
struct DataResult: Sendable {
  let request: DataRequest
  /// For paged data, its first page.
  var value: DataValue
  let origin: ValueOrigin
  /// For a response, its part of a status.
  var reply: DataObject = [:]
  var pages: PagedProvider?
  var isCounted: Bool = true

  var status: SourcedValue { SourcedValue(LoadStatus.status(with: reply), from: reply.isEmpty ? .screen : origin) }
}
