/// Metrics that can draw images from the network.
package protocol RemoteImageMetrics: AnyObject {
  var remoteImages: RemoteImages? { get set }
  /// Drops what it has decoded of some images, so that their bytes are asked for again.
  func forgetImages(where isStale: (String) -> Bool)
}

/// The bytes of images that come by URL.
package final class RemoteImages: Sendable {
  package typealias Outcome = Result<[UInt8], LoadError>

  /// What an image's arrival means for what has been made of it.
  package struct Arrival: Sendable {
    /// Whether anything was measured without it.
    package let wasMeasured: Bool
    /// Whether other bytes were there under its URL.
    package let replacesOthers: Bool
  }

  private struct Viewer {
    weak var owner: (any AnyObject & Sendable)?
    var wanted: Set<String> = []
    var running: [String: Cancellation] = [:]
  }

  private struct State {
    var waits: Bool = true
    /// Those of the images in view, which stay whatever their size.
    var shown: [String: Outcome] = [:]
    var earlier: RecentCache<String, Outcome> = RecentCache(budget: 128 << 20)
    /// Each page that shows some. Panes and sheets share their images.
    var viewers: [ObjectIdentifier: Viewer] = [:]
    /// The images that a size was asked of before they were there.
    var missed: Set<String> = []
    /// Those in view that are to be asked for again.
    var expired: Set<String> = []
    var services: [WebService] = []
  }

  private let loader: Loader
  private let network: (any URLLoader)?
  private let state: Locked<State> = Locked(State())

  package init(_ loader: Loader) {
    self.loader = loader
    network = loader.world.network
  }

  /// Whether it would get the same images through another screen's loader, so that the two can share it.
  package func loads(like other: Loader) -> Bool {
    network === other.world.network && (loader === other || (loader.world.responses + other.world.responses).isEmpty)
  }

  /// Sets the services that images are asked for with, and drops each image whose headers that changes.
  ///
  /// - Returns: Those images' URLs.
  package func adopt(_ services: [WebService]) -> Set<String> {
    let (stale, running) = state.withLock { state -> (Set<String>, [Cancellation]) in
      guard state.services != services else { return ([], []) }
      let old = state.services
      state.services = services
      var stale: Set<String> = []
      func isStale(_ url: String) -> Bool {
        let differs = WebRequest(url, services: old).allHeaders != WebRequest(url, services: services).allHeaders
        if differs { stale.insert(url) }
        return differs
      }
      state.earlier.removeAll(where: isStale)
      state.shown = state.shown.filter { !isStale($0.key) }
      let running = state.viewers.values.flatMap(\.running).filter { isStale($0.key) }
      for id in state.viewers.keys { for (url, _) in running { state.viewers[id]?.running[url] = nil } }
      return (stale, running.map(\.value))
    }
    for work in running { work.cancel() }
    return stale
  }

  private func request(for url: String) -> WebRequest {
    WebRequest(url, services: state.withLock { $0.services }, source: RequestSource(isImage: true))
  }

  package func refuses(_ url: String) -> Bool { loader.world.refusal(of: url) != nil }

  /// Whether asking for an image loads it, and blocks until then.
  package var waits: Bool {
    get { state.withLock { $0.waits } }
    set { state.withLock { $0.waits = newValue } }
  }

  /// Nil while it is not there yet.
  package func outcome(for url: String) -> Outcome? {
    if let known = state.withLock({ $0.shown[url] ?? $0.earlier.value(for: url) }) { return known }
    guard waits, !loader.world.holdsBack(url) else { return nil }
    let outcome = Result { () throws(LoadError) in try loader.sendNow(request(for: url), over: network).bytes }
    state.withLock { $0.earlier.insert(outcome, for: url, cost: Self.cost(of: outcome)) }
    return outcome
  }

  /// Loads some images side by side, and blocks until all are there.
  @MainActor package func loadNow(_ urls: [String]) {
    // A loader of its own has a queue of its own, so nothing else is delivered meanwhile.
    let own = Loader(loader.world)
    for url in Set(urls) where state.withLock({ $0.shown[url] ?? $0.earlier.value(for: url) }) == nil {
      _ = own.send(request(for: url), over: network) { [state] result in
        let outcome = result.map(\.bytes)
        state.withLock { $0.earlier.insert(outcome, for: url, cost: Self.cost(of: outcome)) }
      }
    }
    while own.queue.waitForResult() { own.queue.deliver() }
  }

  /// Has every image asked for again. Returns those that are in view, which stay until then.
  package func expire() -> Set<String> {
    state.withLock { state in
      state.earlier.removeAll { _ in true }
      state.expired = Set(state.shown.keys)
      return state.expired
    }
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

  /// Loads the images that are in view, in order, and cancels the viewer's others. One that failed is tried again once it
  /// has left the view and come back.
  @MainActor package func show(
    _ urls: [String], for owner: any AnyObject & Sendable, through loader: Loader,
    onArrival: @escaping @MainActor (_ url: String, Arrival) -> Void
  ) {
    let id = ObjectIdentifier(owner)
    let (left, needed) = state.withLock { state in
      state.viewers = state.viewers.filter { $0.value.owner != nil }
      var viewer = state.viewers[id] ?? Viewer(owner: owner)
      viewer.wanted = Set(urls)
      let left = viewer.running.filter { !viewer.wanted.contains($0.key) }
      for url in left.keys { viewer.running[url] = nil }
      state.viewers[id] = viewer
      for url in urls where state.shown[url] == nil { state.shown[url] = state.earlier.value(for: url) }
      for (url, outcome) in state.shown where !state.viewers.values.contains(where: { $0.wanted.contains(url) }) {
        state.shown[url] = nil
        guard case .success = outcome, state.expired.remove(url) == nil else { continue }
        state.earlier.insert(outcome, for: url, cost: Self.cost(of: outcome))
      }
      return (left.values, urls.filter { state.shown[$0] == nil || state.expired.contains($0) })
    }
    for work in left { work.cancel() }
    for url in needed where state.withLock({ $0.viewers[id]?.running[url] == nil }) {
      let work = loader.send(request(for: url), over: network) { [weak self] result in
        if let self { onArrival(url, keep(result.map(\.bytes), for: url, viewer: id)) }
      }
      state.withLock { $0.viewers[id]?.running[url] = work }
    }
  }

  private func keep(_ outcome: Outcome, for url: String, viewer: ObjectIdentifier) -> Arrival {
    state.withLock { state in
      state.viewers[viewer]?.running[url] = nil
      state.expired.remove(url)
      let old = try? state.shown[url]?.get()
      // If asking again fails, the image that shows is still the best that there is.
      if old == nil || (try? outcome.get()) != nil { state.shown[url] = outcome }
      let new = try? state.shown[url]?.get()
      return Arrival(wasMeasured: state.missed.contains(url), replacesOthers: old != nil && old != new)
    }
  }

  private static func cost(of outcome: Outcome) -> Int { 1000 + ((try? outcome.get())?.count ?? 0) }
}
