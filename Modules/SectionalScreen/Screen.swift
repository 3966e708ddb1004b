import SectionalData

/// A running screen: a stack of pages of drawn cells, with their state, actions and input.
///
/// It is a facade. A navigator owns the pages, and each page owns its own state, loads, focus and input.
@MainActor
public final class Screen {
  package let navigator: Navigator
  /// The one page that it stands for, if it is a view of a pane.
  private let pinnedPage: Page?

  /// Creates a screen of sections built in Swift.
  ///
  /// They are built again, at most once a frame, whenever an observable property that the title or the builder has read
  /// changes. To change sections that read none, apply a snapshot to ``collection``.
  public init(
    @_implicitSelfCapture title: @autoclosure @escaping @MainActor () -> String? = nil, background: ThemeColor? = nil,
    settings: CollectionSettings = CollectionSettings(),
    environment: LayoutEnvironment = LayoutEnvironment(), metrics: any ContentMetrics,
    @SectionBuilder @_implicitSelfCapture sections: @escaping @MainActor () -> [AnySection] = { [] }
  ) {
    navigator = Navigator(
      showing: ScreenDefinition(background: background, settings: settings), environment: environment, metrics: metrics)
    pinnedPage = nil
    navigator.screen = self
    page.follow { (title(), sections()) }
  }

  /// Creates a view of one page of another screen, in which points and sizes are those of that page's own viewport.
  package init(pane page: Page, of screen: Screen) {
    navigator = screen.activeNavigator
    pinnedPage = page
  }

  package var context: ScreenContext { navigator.context }
  /// The page in front. A list counts as that while the screen that it has opened stands beside it.
  package var page: Page {
    pinnedPage ?? navigator.layout.listBesideDetail.flatMap { $0.isInFront ? $0 : nil } ?? navigator.front
  }

  /// The page that it was made with, whatever has opened since.
  var ownPage: Page { pinnedPage ?? navigator.pages[0] }

  /// Whether it stands for one page, and not for all that shows.
  var isPane: Bool { pinnedPage != nil || navigator.isLent }

  /// A view of each page that takes input, with that of ``page`` first.
  package var activePanes: [Screen] {
    guard !isPane, !navigator.layout.isWhole else { return [self] }
    let others = navigator.layout.activePanes.map(\.page).filter { $0 !== page }
    return ([page] + others).map { Screen(pane: $0, of: self) }
  }

  // MARK: What shows

  /// The collection of the page in front. That of a page which opens takes over the callbacks of the one before.
  public var collection: CollectionView { page.collection }
  /// The name of the page in front.
  public var title: String? { page.definition.title }
  /// The source of the sizes of text and images.
  public var metrics: any ContentMetrics { context.metrics }

  /// The path of the font file that the page in front sets its text in, in place of the system font.
  public var fontFile: String? {
    get { page.status.fontFile }
    set { page.status.fontFile = newValue }
  }

  /// The device and settings. Changing them keeps the reader's place.
  public var environment: LayoutEnvironment {
    get { isPane ? collection.environment : navigator.environment }
    set { navigator.environment = newValue }
  }

  /// The colours, font and measurements of this screen and of all that it opens.
  public var theme: Theme {
    get { context.theme }
    set { navigator.setTheme(newValue) }
  }

  /// What shows the screen and feeds it input, if anything does.
  public var host: (any ScreenHost)? {
    get { context.host }
    set {
      context.host = newValue
      for page in navigator.layout.livePages where !navigator.isLent { page.adoptHost() }
      if newValue == nil { settle() }
    }
  }

  /// Adds or replaces sections of the page in front. For a screen file, the edit is made again after each update.
  public func customize(_ edit: @escaping (inout Snapshot) throws -> Void) throws { try page.customize(edit) }

  // MARK: State

  /// The values that bindings read and actions change. A name is looked up on the page in front, and then further down.
  ///
  /// The states of a screen from the network are not among them.
  public var state: [String: DataValue] { navigator.state(includingIsolated: false) }

  /// Changes the state that ``state`` has under a name. The screen follows, through the diff.
  public func setState(_ name: String, to value: DataValue) { navigator.setState(name, to: value) }

  // MARK: Handlers

  /// Receives the events that `<send>` and links send.
  public var onEvent: ((_ name: String, _ value: DataValue) -> Void)? {
    get { context.onEvent }
    set { context.onEvent = newValue }
  }

  /// Runs for each state that has changed, once the screen has followed.
  public var onStateChange: ((_ name: String, _ value: DataValue) -> Void)? {
    get { context.onStateChange }
    set { context.onStateChange = newValue }
  }

  /// Runs when the user pulls the screen down from its start, or presses Ctrl+R.
  public var onRefresh: (() -> Void)? {
    get { context.onRefresh }
    set { context.onRefresh = newValue }
  }

  /// Receives what went wrong while the screen ran, in place of standard error. The screen itself stays as it was.
  public var onWarning: ((Diagnostic) -> Void)? {
    get { context.problems.onWarning }
    set { context.problems.onWarning = newValue }
  }

  /// Runs when ``collection`` has become another one, by opening a page or going back.
  public var onNavigate: (() -> Void)? {
    get { context.onNavigate }
    set { context.onNavigate = newValue }
  }

  /// Translates the product's own words, such as "Back", in place of a screen file's string catalog.
  public var translate: ((String) -> String)? {
    get { context.translate }
    set { context.translate = newValue }
  }

  // MARK: Navigation

  /// The navigator that this screen's page is open on: another screen's, or else its own.
  package var activeNavigator: Navigator { page.navigator ?? navigator }

  /// Whether there is a page to go back to.
  public var canGoBack: Bool { activeNavigator.layout.closablePage != nil }

  /// Shows another screen over this one. It keeps its own `collection`, and takes this one's environment and theme.
  ///
  /// A screen that was loaded from a file is opened afresh from that, and shares state as `<open>` would.
  /// - Throws: If the screen already shows, or 100 pages are open.
  public func open(_ other: Screen, as presentation: PagePresentation = .push) throws(ScreenError) {
    try page.open(other, as: presentation)
  }

  /// Returns to the page before, where the reader left it. Returns false if there is none.
  @discardableResult public func goBack() -> Bool { activeNavigator.goBack() }

  /// The least width at which a screen that the first page opens shows beside it, as ``detail``. With nil it never does.
  public var splitWidth: Double? {
    get { navigator.sideOptions.splitWidth }
    set { navigator.sideOptions.splitWidth = newValue }
  }

  /// The screen that shows beside a list or a sidebar, if it was built in Swift.
  public var detail: Screen? {
    guard let side = navigator.layout.side?.page, let index = navigator.pages.firstIndex(of: side) else { return nil }
    return navigator.pages.dropFirst(index + 1).prefix { !$0.isSheet }.last?.owner
  }

  /// Asks a question over the screen, after any that are waiting, and runs a closure unless the user cancels.
  public func confirm(_ confirmation: Confirmation, then action: @escaping @MainActor () -> Void) {
    page.confirm(confirmation, then: action)
  }

  /// Covers a row's actions and runs one of them.
  public func run(_ action: RowAction) { page.run(action) }

  /// Does what pulling the screen down does. Returns false if that is nothing.
  @discardableResult public func pullToRefresh() -> Bool { page.pullToRefresh() }
}
