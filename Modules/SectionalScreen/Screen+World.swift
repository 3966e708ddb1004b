import SectionalData

extension Screen {
  private static let maxConsecutiveLoads: Int = 1000
  private static let maxTimersInOneWait: Int = 100_000

  /// The clock and the network that the screen lives in. A screen file brings that of its `LoadOptions`.
  public var world: World {
    get { context.loader.world }
    set {
      context.loader.world = newValue
      if context.connectImages(), collection.hasLaidOut { collection.invalidateAllSizes() }
    }
  }

  /// What loads the images whose source is a URL. It is the ``world``'s network.
  public var urlLoader: (any URLLoader)? {
    get { world.network }
    set {
      if newValue == nil, urlLoader != nil { context.disconnectImages() }
      world.network = newValue
    }
  }

  /// The latest requests that the screen has made, oldest first, as in `GET https://api.test/me`.
  public var requests: [String] { context.loader.requests.map(\.line) }

  /// Sends requests in the screen's ``world``, with that world's services.
  public var client: WebClient { WebClient(context.loader) }

  /// Whether any data, image or screen is on its way. A response that waits for the manual clock does not count.
  public var isLoading: Bool { context.loader.queue.isBusy }

  /// Blocks until every load has ended and shows, with those that it leads to. A script does this after each step.
  public func finishLoading() {
    let queue = context.loader.queue
    // A download comes to the main actor twice: when it has arrived, and when it has been parsed.
    for _ in 0..<2 * Self.maxConsecutiveLoads {
      settle()
      if host != nil { collection.layoutIfNeeded() }
      guard queue.waitForResult() else { return }
      queue.deliver()
    }
    guard page.tasks.isLoading else { return }
    context.problems.report(
      ScreenError("the screen is still loading after the limit of \(Self.maxConsecutiveLoads) loads in a row"))
  }

  /// Moves the clock on, and lets all happen that is due meanwhile. It takes no real time.
  ///
  /// The ``world``'s clock is manual from then on.
  public func wait(_ duration: Duration) {
    world.clock = .manual
    finishLoading()
    let timers = context.loader.timers
    let end = timers.elapsed + max(.zero, duration)
    var count = 0
    while timers.fireNext(until: end) {
      finishLoading()
      count += 1
      guard count >= Self.maxTimersInOneWait else { continue }
      return context.problems.report(ScreenError("more timers are due in one wait than the limit of \(count)"))
    }
    for page in navigator.layout.livePages { page.model?.poll() }
    finishLoading()
  }

  /// Loads a scene's images all at once, where painting would load one after another.
  package func loadingImages(of scene: ScreenScene) -> ScreenScene {
    if host == nil { context.remoteImages?.loadNow(scene.layers.flatMap(\.list.imageURLs)) }
    return scene
  }
}
