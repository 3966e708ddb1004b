import SectionalData
import SectionalScreen

extension Screen {
  /// Creates a screen from a loaded screen file. It lives in the world of the file's ``LoadOptions``.
  public convenience init(
    _ document: ScreenDocument, environment: LayoutEnvironment = LayoutEnvironment(), metrics: any ContentMetrics
  ) throws(ScreenError) {
    self.init(environment: environment, metrics: metrics)
    try load(document)
  }

  /// The screen file that the page in front was made from, with the data that it has loaded so far.
  public var document: ScreenDocument? { (page.model as? DocumentPage)?.document }

  /// Shows another screen file on the page in front, as an update.
  ///
  /// The reader's place, the selection and the state survive, except for states that the new file starts differently.
  public func load(_ document: ScreenDocument, animated: Bool = true) throws(ScreenError) {
    if navigator.pages.allSatisfy({ $0.model == nil }) {
      world.adopt(document.start.options.world)
      context.loader.requests = document.firstRequests
      DocumentPage.setRestart(from: document, on: navigator)
    }
    try DocumentPage.load(document, on: page, of: navigator, animated: animated)
  }

  /// Shows another screen file, as a new page over the one in front.
  ///
  /// - Parameters:
  ///   - document: The file.
  ///   - states: Values for the new page's states, as `<open with>` passes them.
  public func open(_ document: ScreenDocument, passing states: [String: DataValue] = [:]) throws(ScreenError) {
    try DocumentPage.open(document, passing: states.mapValues { SourcedValue($0, from: .screen) }, on: activeNavigator)
  }
}
