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

  private struct State {
    var world: World
    var requests: [String] = []
  }

  package let queue: LoadQueue = LoadQueue()
  package let timers: Timers = Timers()
  private let state: Locked<State>

  package init(_ world: World) { state = Locked(State(world: world)) }

  package var world: World {
    get { state.withLock { $0.world } }
    set { state.withLock { $0.world = newValue } }
  }

  /// The latest requests, oldest first, each as its method and URL.
  package var requests: [String] {
    get { state.withLock { $0.requests } }
    set { state.withLock { $0.requests = newValue } }
  }

  /// Takes over another's world and time, but none of its timers.
  package func `continue`(from other: Loader) {
    world = other.world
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

  /// Starts a download, and returns at once. The completion does not run after a cancellation.
  package func download(
    _ url: String, over network: (any URLLoader)?, revalidating: Bool = false,
    completion: @escaping @MainActor (Result<Download, LoadError>) -> Void
  ) -> Cancellation {
    let world = logRequest(for: url, over: network)
    // Waiting for a response that only the manual clock releases would never end.
    let work = world.holdsBack(url) ? Cancellation() : queue.begin()
    let finish: @Sendable (Result<Download, LoadError>) -> Void = { [weak queue] result in
      queue?.post(from: work) { completion(result) }
    }
    if let stub = world.response(to: url), stub.delay > .zero {
      timers.schedule(after: stub.delay, on: world.clock, unless: work) { finish(stub.result(for: url)) }
    } else {
      send(url, in: world, revalidating: revalidating, cancellation: work, completion: finish)
    }
    return work
  }

  /// Downloads a URL, and blocks until then. A stub's delay is left out, since nothing can happen meanwhile.
  package func downloadNow(_ url: String, over network: (any URLLoader)?) throws(LoadError) -> Download {
    let outcome = Locked<Result<Download, LoadError>?>(nil)
    send(url, in: logRequest(for: url, over: network), revalidating: false, cancellation: Cancellation()) { result in
      outcome.withLock { $0 = result }
    }
    return try outcome.wait { $0.take() }.get()
  }

  /// Returns the world that the request is made in. Each screen file says for itself which hosts it may reach.
  private func logRequest(for url: String, over network: (any URLLoader)?) -> World {
    state.withLock { state in
      if state.requests.count >= 2 * Self.maxLoggedRequests { state.requests.removeFirst(Self.maxLoggedRequests) }
      state.requests.append("GET " + url.withoutFragment.asSentURL)
      var world = state.world
      world.network = network
      return world
    }
  }

  private func send(
    _ url: String, in world: World, revalidating: Bool, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<Download, LoadError>) -> Void
  ) {
    if let stub = world.response(to: url) { return completion(stub.result(for: url)) }
    guard let network = world.network else { return completion(.failure(world.refusalWithoutNetwork(of: url))) }
    if let refusal = network.refusal(of: url) { return completion(.failure(refusal)) }
    network.load(url, revalidating: revalidating, cancellation: cancellation, completion: completion)
  }
}
