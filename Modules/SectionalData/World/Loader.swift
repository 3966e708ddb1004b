#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// One screen's way to its ``World``. Every request and every timer goes through it, and ends on the main actor.
package final class Loader: Sendable {
  /// Noon UTC on 1 January 2027, in seconds since 1970.
  private static let manualStart: Double = 1_798_804_800
  /// The log is for tests, so an app that runs for days keeps only its latest requests.
  private static let maxLoggedRequests: Int = 10_000

  /// As many as the real client follows by default.
  private static let maxRedirects: Int = 10

  /// What its requests so far have left behind. A running screen takes that over from the loading of its file.
  package struct History: Sendable {
    fileprivate var requests: [SentRequest] = []
    /// A date in a stub would go out of date, so only `Cache-Control` makes one fresh.
    fileprivate var stubCache: ResponseCache = ResponseCache { _ in nil }

    package init() {}
  }

  private struct State {
    var world: World
    var history: History = History()
    var writeCount: Int = 0
    var onFailedWrite: (@MainActor (WebRequest, LoadError) -> Void)?
  }

  package let queue: LoadQueue = LoadQueue()
  package let timers: Timers = Timers()
  private let state: Locked<State>

  package init(_ world: World) { state = Locked(State(world: world)) }

  package var world: World {
    get { state.withLock { $0.world } }
    set { state.withLock { $0.world = newValue } }
  }

  /// The latest requests, oldest first.
  package var requests: [SentRequest] {
    get { state.withLock { $0.history.requests } }
    set { state.withLock { $0.history.requests = newValue } }
  }

  package var history: History {
    get { state.withLock { $0.history } }
    set { state.withLock { $0.history = newValue } }
  }

  /// Takes over another's world and time, but none of its timers. A copy must not repeat the original's writes.
  package func `continue`(from other: Loader) {
    world = other.world
    world.sendsWrites = false
    _ = timers.fireNext(until: other.timers.elapsed)
  }

  // MARK: The clock

  /// The time in seconds since 1970.
  ///
  /// The system's time is given by the minute, so that what reads it is seldom evaluated again.
  ///
  /// - Parameter start: A time that was asked for. It stands still, unless the manual clock moves on from it.
  package func now(startingAt start: Double?) -> Double {
    switch world.clock {
    case .system: start ?? Double(time(nil) / 60 * 60)
    case .manual: (start ?? Self.manualStart) + timers.elapsed / .seconds(1)
    }
  }

  /// Runs a closure after a delay. Nothing that waits for loads waits for it.
  package func schedule(after delay: Duration, _ fire: @escaping @MainActor () -> Void) -> Cancellation {
    let timer = Cancellation()
    guard delay > .zero else {
      queue.post(from: timer, fire)
      return timer
    }
    timers.schedule(after: delay, on: world.clock, unless: timer) { [weak queue] in queue?.post(from: timer, fire) }
    return timer
  }

  // MARK: The network

  /// Starts a request, and returns at once.
  ///
  /// - Parameters:
  ///   - request: The request, with all of its services.
  ///   - network: What reaches the hosts that are allowed. Each screen file says for itself which those are.
  ///   - completion: Takes a response with a status from 200 to 299, or else an error.
  /// - Returns: What cancels a read, whose completion then does not run. A write is never cancelled.
  package func send(
    _ request: WebRequest, over network: (any URLLoader)?,
    completion: @escaping @MainActor (Result<WebResponse, LoadError>) -> Void
  ) -> Cancellation {
    guard request.isWrite else {
      let whole = Cancellation()
      follow(request, over: network, redirects: 0, unless: whole, completion: completion)
      return whole
    }
    let write = beginWrite()
    follow(request, over: network, redirects: 0, unless: Cancellation()) { [weak self] result in
      if case .failure(let error) = result { self?.state.withLock { $0.onFailedWrite }?(request, error) }
      completion(result)
      write.cancel()
    }
    return Cancellation()
  }

  /// Sends a read, and blocks until it is answered. A stub's delay is left out, since nothing can happen meanwhile.
  package func sendNow(_ request: WebRequest, over network: (any URLLoader)?) throws(LoadError) -> WebResponse {
    var (request, redirects) = (request, 0)
    while true {
      let outcome = Locked<Result<WebResponse, LoadError>?>(nil)
      route(of: request, over: network).start(Cancellation()) { result in outcome.withLock { $0 = result } }
      let response = try outcome.wait { $0.take() }.get()
      guard let next = try request.redirected(by: response, after: redirects, limit: Self.maxRedirects) else {
        return try response.result.get()
      }
      request = next
      redirects += 1
    }
  }

  package var isWriting: Bool { state.withLock { $0.writeCount > 0 } }

  /// Blocks until no write is under way, and delivers whatever arrives meanwhile.
  ///
  /// A write that waits for the manual clock does not count.
  @MainActor package func finishWrites(onFailure: @escaping @MainActor (WebRequest, LoadError) -> Void) {
    state.withLock { $0.onFailedWrite = onFailure }
    defer { state.withLock { $0.onFailedWrite = nil } }
    while isWriting, queue.waitForResult() { queue.deliver() }
  }

  /// Counts as a write until the result is cancelled.
  package func beginWrite() -> Cancellation {
    let write = Cancellation()
    state.withLock { $0.writeCount += 1 }
    write.onCancel { [weak self] in self?.state.withLock { $0.writeCount -= 1 } }
    return write
  }

  /// Drops the cached responses of stubs, as a restart drops the real ones.
  package func forgetResponses() { state.withLock { $0.history.stubCache.removeAll() } }

  /// Sends one request, and then any that a stub redirects it to. The network follows its own redirects.
  private func follow(
    _ request: WebRequest, over network: (any URLLoader)?, redirects: Int, unless whole: Cancellation,
    completion: @escaping @MainActor (Result<WebResponse, LoadError>) -> Void
  ) {
    let (route, clock) = (route(of: request, over: network), world.clock)
    // Waiting for a response that only the manual clock releases would never end.
    let work = clock == .manual && route.delay > .zero ? Cancellation() : queue.begin()
    whole.onCancel(work.cancel)
    let deliver: @MainActor (Result<WebResponse, LoadError>) -> Void = { [weak self] result in
      do throws(LoadError) {
        let response = try result.get()
        guard let next = try request.redirected(by: response, after: redirects, limit: Self.maxRedirects) else {
          return completion(response.result)
        }
        self?.follow(next, over: network, redirects: redirects + 1, unless: whole, completion: completion)
      } catch { completion(.failure(error)) }
    }
    let start: @Sendable () -> Void = { [weak queue] in
      route.start(work) { [weak queue] result in queue?.post(from: work) { deliver(result) } }
    }
    if route.delay > .zero { timers.schedule(after: route.delay, on: clock, unless: work, start) } else { start() }
  }

  /// What will answer a request, as decided at the time that it is made.
  private struct Route: Sendable {
    var delay: Duration = .zero
    let start: @Sendable (Cancellation, @escaping @Sendable (Result<WebResponse, LoadError>) -> Void) -> Void

    static func answering(_ result: Result<WebResponse, LoadError>) -> Route { Route { $1(result) } }
  }

  private func route(of request: WebRequest, over network: (any URLLoader)?) -> Route {
    if let fault = request.fault { return .answering(.failure(fault)) }
    var world = world
    world.network = network
    guard let stub = world.response(to: request.url, method: request.method) else {
      log(request, isStubbed: false)
      do {
        let network = try world.network(for: request)
        return Route { network.send(request, cancellation: $0, completion: $1) }
      } catch { return .answering(.failure(error)) }
    }
    let now = cacheTime
    let lookup = state.withLock { $0.history.stubCache.lookUp(request, at: now) }
    if let fresh = lookup.fresh { return .answering(.success(fresh)) }
    log(request, isStubbed: true)
    return Route(delay: stub.delay) { [weak self] _, completion in
      guard let self else { return }
      let (answer, now) = (Result { () throws(LoadError) in try stub.response(to: request) }, cacheTime)
      completion(
        state.withLock { state in
          if request.isWrite { state.history.stubCache.noteWrite(to: request.url) }
          return answer.map { state.history.stubCache.receive($0, for: request, after: lookup, at: now) }
        })
    }
  }

  private var cacheTime: Double { world.clock == .manual ? now(startingAt: nil) : Double(time(nil)) }

  private func log(_ request: WebRequest, isStubbed: Bool) {
    state.withLock { state in
      if state.history.requests.count >= 2 * Self.maxLoggedRequests {
        state.history.requests.removeFirst(Self.maxLoggedRequests)
      }
      // Only a test asks for a body, and an app would keep each of its uploads for days.
      let body = state.world.clock == .manual ? request.body : nil
      state.history.requests.append(
        SentRequest(
          method: request.method, url: request.url.withoutFragment.asSentURL, body: body, source: request.source,
          isStubbed: isStubbed))
    }
  }
}

/// A request as a test may ask about it. It has no headers, since they may be secrets.
package struct SentRequest: Sendable {
  package let method: String
  package let url: String
  package let body: WebRequest.Body?
  package let source: RequestSource
  package let isStubbed: Bool

  package var line: String { "\(method) \(url)" }
}
