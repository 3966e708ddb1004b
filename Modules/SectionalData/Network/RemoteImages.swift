/// Metrics that can draw images from the network.
package protocol RemoteImageMetrics: AnyObject {
  var remoteImages: RemoteImages? { get set }
}

/// The bytes of images that come by URL.
package final class RemoteImages: Sendable {
  package typealias Outcome = Result<[UInt8], LoadError>

  private struct Viewer {
    weak var queue: LoadQueue?
    var wanted: Set<String> = []
    var running: [String: Cancellation] = [:]
  }

  private struct State {
    var waits: Bool = true
    /// Those of the images in view, which stay whatever their size.
    var shown: [String: Outcome] = [:]
    var earlier: RecentCache<String, Outcome> = RecentCache(budget: 128 << 20)
    /// By the queue of each screen that shows some, since two panes may share their metrics.
    var viewers: [ObjectIdentifier: Viewer] = [:]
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
      if state.missed.count > 10_000 { state.missed = Set(state.viewers.values.flatMap(\.wanted)) }
      state.missed.insert(url)
    }
  }

  /// Whether anything was measured without an image's size.
  package var hasMisses: Bool { state.withLock { !$0.missed.isEmpty } }

  /// Whether an image in view is there now, and something was measured without it.
  package func hasArrivedLate(_ url: String) -> Bool {
    state.withLock { state in
      guard case .success = state.shown[url] else { return false }
      return state.missed.contains(url)
    }
  }

  /// Loads the images that are in view, in order, and cancels the queue's others. One that failed is tried again once it
  /// has left the view and come back.
  package func show(
    _ urls: [String], through queue: LoadQueue,
    onArrival: @escaping @MainActor (_ url: String, _ wasMeasured: Bool) -> Void
  ) {
    let id = ObjectIdentifier(queue)
    let (left, started) = state.withLock { state in
      state.viewers = state.viewers.filter { $0.value.queue != nil }
      var viewer = state.viewers[id] ?? Viewer(queue: queue)
      viewer.wanted = Set(urls)
      let left = viewer.running.filter { !viewer.wanted.contains($0.key) }
      for url in left.keys { viewer.running[url] = nil }
      var started: [(url: String, work: Cancellation)] = []
      for url in urls where state.shown[url] == nil && viewer.running[url] == nil {
        state.shown[url] = state.earlier.value(for: url)
        guard state.shown[url] == nil, case let work = queue.begin() else { continue }
        viewer.running[url] = work
        started.append((url, work))
      }
      state.viewers[id] = viewer
      for (url, outcome) in state.shown where !state.viewers.values.contains(where: { $0.wanted.contains(url) }) {
        state.shown[url] = nil
        if case .success = outcome { state.earlier.insert(outcome, for: url, cost: Self.cost(of: outcome)) }
      }
      return (left.values, started)
    }
    for work in left { work.cancel() }
    for (url, work) in started {
      loader.load(url, revalidating: false, cancellation: work) { [weak self] result in
        queue.post(from: work) { if let self { onArrival(url, self.keep(result.map(\.bytes), for: url, viewer: id)) } }
      }
    }
  }

  /// Returns whether anything was measured without it.
  private func keep(_ outcome: Outcome, for url: String, viewer: ObjectIdentifier) -> Bool {
    state.withLock { state in
      state.viewers[viewer]?.running[url] = nil
      state.shown[url] = outcome
      return state.missed.contains(url)
    }
  }

  private static func cost(of outcome: Outcome) -> Int { 1000 + ((try? outcome.get())?.count ?? 0) }
}
