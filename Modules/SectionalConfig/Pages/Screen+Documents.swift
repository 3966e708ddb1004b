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
      context.loader.history = document.firstRequests
      DocumentPage.setRestart(from: document, on: navigator)
    }
    // A file that shows already, as the owner of the tabs or beside the page in front, is updated where it is.
    let identity = ScreenDocument.identity(ofFile: document.path)
    let shown = ([page] + navigator.layout.livePages.reversed()).first {
      $0.model.map { ScreenDocument.identity(ofFile: $0.file.path) } == identity
    }
    let (problems, handler) = (context.problems, context.problems.onError)
    var tabErrors: [Diagnostic] = []
    if document.hasTabs { problems.onError = { tabErrors += $0.diagnostics } }
    defer { problems.onError = handler }
    try DocumentPage.load(document, on: shown ?? page, of: navigator, animated: animated)
    if !tabErrors.isEmpty { throw ScreenError(tabErrors) }
  }

  /// Shows another screen file, as a new page.
  ///
  /// - Parameters:
  ///   - document: The file.
  ///   - presentation: How its page relates to those that are open.
  ///   - states: Values for the new page's states, as `<open with>` passes them.
  public func open(
    _ document: ScreenDocument, as presentation: PagePresentation = .push, passing states: [String: DataValue] = [:]
  ) throws(ScreenError) {
    try DocumentPage.open(
      document, as: presentation, passing: states.mapValues { SourcedValue($0, from: .screen) }, from: page)
  }
}
