import Sectional

/// Loads URLs from any host that the user allows. A request to another waits while the user is asked, once for each host.
package final class AskingLoader: URLLoader {
  private struct State {
    var client: (any URLLoader)?
    var allowed: [String]
    var denied: Set<String> = []
    /// What waits for an answer, by host.
    var waiting: [String: [@Sendable (_ isAllowed: Bool) -> Void]] = [:]
    /// Nil while there is nobody to ask.
    var ask: (@Sendable (_ host: String) -> Void)?
    var hasStopped: Bool = false
  }

  private let makeClient: @Sendable ([String]) throws -> any URLLoader
  private let state: Locked<State>

  /// - Parameters:
  ///   - hosts: The hosts that are allowed already.
  ///   - makeClient: Makes a loader for some hosts. It first runs when a screen names a URL.
  package init(allowing hosts: [String], makeClient: @escaping @Sendable ([String]) throws -> any URLLoader) {
    self.makeClient = makeClient
    state = Locked(State(allowed: hosts))
  }

  /// Sets what asks the user, on any thread. It must lead to ``answer(_:for:)``, or to ``stopAsking()``.
  func startAsking(_ ask: @escaping @Sendable (_ host: String) -> Void) {
    let hosts = state.withLock { state in
      state.ask = ask
      return state.waiting.keys.sorted()
    }
    hosts.forEach(ask)
  }

  /// Denies each host that is not allowed by now, so that nothing waits for a window that has closed.
  func stopAsking() {
    let hosts = state.withLock { state in
      state.hasStopped = true
      return Array(state.waiting.keys)
    }
    for host in hosts { answer(false, for: host) }
  }

  func answer(_ isAllowed: Bool, for host: String) {
    let waiting = state.withLock { state in
      if isAllowed {
        state.allowed.append(host)
        state.client = nil
      } else {
        state.denied.insert(host)
      }
      return state.waiting.removeValue(forKey: host) ?? []
    }
    for resume in waiting { resume(isAllowed) }
  }

  /// A host that is not allowed is no fault of the screen's, since the user may allow it.
  package func refusal(of url: String) -> LoadError? {
    do { return try client().refusal(of: url).flatMap { $0.refusedHost == nil ? $0 : nil } } catch { return error }
  }

  package func load(
    _ url: String, revalidating: Bool, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<Download, LoadError>) -> Void
  ) {
    var request = WebRequest(url)
    request.revalidates = revalidating
    send(request, cancellation: cancellation) { completion($0.flatMap(\.result).map(Download.init)) }
  }

  package func send(
    _ request: WebRequest, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<WebResponse, LoadError>) -> Void
  ) {
    let client: any URLLoader
    do { client = try self.client() } catch { return completion(.failure(error)) }
    let sendIfAllowed: @Sendable (LoadError) -> Void = { [self] refusal in
      whenDecided(refusal, by: client) { [self] isAllowed in
        isAllowed ? send(request, cancellation: cancellation, completion: completion) : completion(.failure(refusal))
      }
    }
    if let refusal = client.refusal(of: request.url) { return sendIfAllowed(refusal) }
    client.send(request, cancellation: cancellation) { [self] result in
      guard case .failure(let error) = result, error.refusedHost != nil else { return completion(result) }
      // It was redirected to another host. A write has already been sent, and so is never sent again.
      guard request.isWrite else { return sendIfAllowed(error) }
      whenDecided(error, by: client) { _ in }
      completion(result)
    }
  }

  private func client() throws(LoadError) -> any URLLoader {
    try state.withLock { (state) throws(LoadError) in
      do {
        let client = try state.client ?? makeClient(state.allowed)
        state.client = client
        return client
      } catch { throw error as? LoadError ?? LoadError("\(error)") }
    }
  }

  /// Tells whether the host that a client has refused is allowed after all, asking the user if that is still open.
  private func whenDecided(
    _ refusal: LoadError, by client: any URLLoader, then resume: @escaping @Sendable (_ isAllowed: Bool) -> Void
  ) {
    guard let host = refusal.refusedHost else { return resume(false) }
    // What is to be done next runs outside the lock.
    let next = state.withLock { state -> () -> Void in
      // A client that was made before the user answered has not heard of it.
      if state.allowed.contains(host) { return { [isStale = state.client !== client] in resume(isStale) } }
      if state.hasStopped || state.denied.contains(host) { return { resume(false) } }
      let ask = state.waiting[host] == nil ? state.ask : nil
      state.waiting[host, default: []].append(resume)
      return { ask?(host) }
    }
    next()
  }
}

extension LoadError {
  fileprivate var refusedHost: String? { if case .hostNotAllowed(let host) = cause { host } else { nil } }
}
