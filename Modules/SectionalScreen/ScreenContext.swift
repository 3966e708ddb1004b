import SectionalData

/// What all the pages of one screen have in common: the host, the look, the world, and the app's handlers.
@MainActor
package final class ScreenContext {
  let metrics: any ContentMetrics
  package let loader: Loader = Loader(World())
  package let problems: ProblemReporter = ProblemReporter()
  package lazy var app: AppState = AppState(in: self)
  package internal(set) weak var host: (any ScreenHost)?
  var theme: Theme = .iOS
  /// Whether cells note the colours that they draw with, for an audit.
  package var recordsColors: Bool = false
  var suppressesAnimation: Bool = false
  /// Whether an action that begins now comes from a timer or the like, and not from the user.
  package private(set) var isActingByItself: Bool = false
  var translate: ((String) -> String)?

  var onEvent: ((_ name: String, _ value: DataValue) -> Void)?
  /// Hears of each event too, while a script plays.
  package var eventObserver: ((_ name: String, _ value: DataValue) -> Void)?
  package internal(set) var onStateChange: ((_ name: String, _ value: DataValue) -> Void)?
  var onRefresh: (() -> Void)?
  var onNavigate: (() -> Void)?
  /// Runs when a page's data has arrived, so that a preview can drop what was wrong with it before.
  package var onDataArrival: (() -> Void)?

  /// The services of the screen file that was last in front, which its images are asked for with.
  package var pageServices: [WebService]?
  // Each cast is made once, since these are asked for in every frame.
  private let imageMetrics: (any RemoteImageMetrics)?
  private let fontMetrics: (any FontFileMetrics)?

  init(metrics: any ContentMetrics) {
    self.metrics = metrics
    imageMetrics = metrics as? any RemoteImageMetrics
    fontMetrics = metrics as? any FontFileMetrics
  }

  var remoteImages: RemoteImages? { imageMetrics?.remoteImages }

  var animates: Bool { !suppressesAnimation && host?.animates == true }

  /// Sends an event to the app's handler, or to another in its place.
  package func send(event name: String, value: DataValue, handler: ((String, DataValue) -> Void)? = nil) {
    eventObserver?(name, value)
    (handler ?? onEvent)?(name, value)
  }

  /// Runs what a page does with no tap or key of the user's.
  func actingByItself(_ body: () -> Void) {
    let was = isActingByItself
    isActingByItself = true
    body()
    isActingByItself = was
  }

  /// Has the metrics load their images in this screen's world. Returns whether that is a change.
  @discardableResult func connectImages() -> Bool {
    guard let imageMetrics else { return false }
    let world = loader.world
    let isOffline = world.network == nil && world.responses.isEmpty
    let isChange = !isOffline && remoteImages?.loads(like: loader) != true
    if isChange { imageMetrics.remoteImages = RemoteImages(loader) }
    // With a host nothing may block a frame. With none, whatever is asked for is waited for.
    remoteImages?.waits = host == nil
    let stale = remoteImages?.adopt(pageServices ?? world.services) ?? []
    if !stale.isEmpty { forgetImages(where: stale.contains) }
    return isChange || !stale.isEmpty
  }

  func disconnectImages() { imageMetrics?.remoteImages = nil }

  func forgetImages(where isStale: (String) -> Bool) { imageMetrics?.forgetImages(where: isStale) }

  package func reportFontProblems() {
    for problem in fontMetrics?.takeFontProblems() ?? [] { problems.warnOnce(problem) }
  }
}
