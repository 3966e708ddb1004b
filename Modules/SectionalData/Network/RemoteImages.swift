/// Metrics that can draw images from the network.
package protocol RemoteImageMetrics: AnyObject {
  var remoteImages: RemoteImages? { get set }
}

/// The bytes of images that come by URL.
package final class RemoteImages: Sendable {
  package typealias Outcome = Result<[UInt8], LoadError>

  private struct State {
    var waits: Bool = true
    /// Those of the images in view, which stay whatever their size.
    var shown: [String: Outcome] = [:]
    var earlier: RecentCache<String, Outcome> = RecentCache(budget: 128 << 20)
    var running: [String: Cancellation] = [:]
    /// The images that a size was asked of before they were there.
    var missed: Set<String> = []
  }

  package let loader: any URLLoader
  private let state: Locked<State> = Locked(State())

  package init(_ loader: any URLLoader) { self.loader = loader }

  /// Whether asking for an image loads it, and blocks until then.
  package var waits: Bool {
    get { state.withLock { $0.waits } }
    set { state.withLock { $0.waits = newValue } }
  }

  /// Nil while it is not there yet.
  package func outcome(for url: String) -> Outcome? {
    if let known = state.withLock({ $0.shown[url] ?? $0.earlier.value(for: url) }) { return known }
    guard waits else { return nil }
    let outcome = Result { () throws(LoadError) in try loader.wait(for: url).bytes }
    state.withLock { $0.earlier.insert(outcome, for: url, cost: Self.cost(of: outcome)) }
    return outcome
  }

  /// Notes that something was measured without an image's size.
  package func noteMiss(of url: String) {
    state.withLock { state in
      if state.missed.count > 10_000 { state.missed = Set(state.running.keys) }
      state.missed.insert(url)
    }
  }

  /// Loads the images that are in view, in order, and cancels all others. One that failed is tried again once it has left
  /// the view and come back.
  package func show(
    _ urls: [String], through queue: LoadQueue,
    onArrival: @escaping @MainActor (_ url: String, _ wasMeasured: Bool) -> Void
  ) {
    let wanted = Set(urls)
    let (left, started) = state.withLock { state in
      let left = state.running.filter { !wanted.contains($0.key) }
      for url in left.keys { state.running[url] = nil }
      for (url, outcome) in state.shown where !wanted.contains(url) {
        state.shown[url] = nil
        if case .success = outcome { state.earlier.insert(outcome, for: url, cost: Self.cost(of: outcome)) }
      }
      var started: [(url: String, work: Cancellation)] = []
      for url in urls where state.shown[url] == nil && state.running[url] == nil {
        state.shown[url] = state.earlier.value(for: url)
        guard state.shown[url] == nil, case let work = queue.begin() else { continue }
        state.running[url] = work
        started.append((url, work))
      }
      return (left.values, started)
    }
    for work in left { work.cancel() }
    for (url, work) in started {
      loader.load(url, revalidating: false, cancellation: work) { [weak self] result in
        queue.post(from: work) { if let self { onArrival(url, self.keep(result.map(\.bytes), for: url)) } }
      }
    }
  }

  /// Returns whether anything was measured without it.
  private func keep(_ outcome: Outcome, for url: String) -> Bool {
    state.withLock { state in
      state.running[url] = nil
      state.shown[url] = outcome
      return state.missed.remove(url) != nil
    }
  }

  private static func cost(of outcome: Outcome) -> Int { 1000 + ((try? outcome.get())?.count ?? 0) }
}
