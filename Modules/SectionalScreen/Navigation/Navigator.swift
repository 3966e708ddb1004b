import SectionalData

/// Owns a screen's pages, and decides which of them show.
///
/// The pages are one flat list, from the first to the one in front. A page with tabs is followed by the stack of its
/// selected tab, and keeps the other tabs' stacks aside. A sheet's first page starts a new level. Every change is a new
/// list, from which ``PaneLayout`` works out what shows where. So a sidebar that comes or goes with the width moves no page.
@MainActor
package final class Navigator {
  /// Past this many pages, opening another is an error.
  private static let maxDepth: Int = 100

  package let context: ScreenContext
  /// The pages from the first to the one in front. It is never empty.
  package private(set) var pages: [Page]
  package private(set) var layout: PaneLayout
  package let questions: QuestionQueue = QuestionQueue()
  package private(set) lazy var toasts: Toasts = Toasts(on: self)
  private(set) lazy var input: PaneInput = PaneInput(for: self)
  private(set) lazy var hooks: HookQueue = HookQueue(for: self)
  /// The facade that the host knows.
  weak var screen: Screen?
  var motion: PaneMotion = PaneMotion()
  var sideOptions: PaneLayout.SideOptions = PaneLayout.SideOptions() {
    didSet { arrange() }
  }

  private var changeDepth: Int = 0
  private var needsArranging: Bool = false

  init(showing definition: ScreenDefinition, environment: LayoutEnvironment, metrics: any ContentMetrics) {
    context = ScreenContext(metrics: metrics)
    pages = [Page(definition: definition, state: PageState(), environment: environment, context: context)]
    layout = PaneLayout(size: environment.size, safeArea: environment.safeArea)
    front.join(self)
    arrange(in: environment)
    questions.page = front
  }

  /// A page that another screen has lent holds that screen, which holds the page, until the page goes back.
  isolated deinit { for page in allPages.reversed() where page.owner != nil { page.close() } }

  package var front: Page { pages[pages.count - 1] }

  /// The open pages, with those of the tabs that are not selected.
  package var allPages: [Page] { pages.flatMap(\.withParkedPages) }

  /// Whether its one page shows on another navigator, which then decides everything about it.
  var isLent: Bool { pages[0].navigator !== self }

  // MARK: The environment

  /// The environment of the whole screen.
  package var environment: LayoutEnvironment {
    get {
      layout.isWhole ? front.collection.environment : front.collection.environment.sized(layout.size, layout.safeArea)
    }
    set { if newValue != environment { arrange(in: newValue) } }
  }

  /// The environment that a page's bindings read. A page that is hidden keeps the size that it last had.
  package func environment(of page: Page) -> LayoutEnvironment {
    let own = page.collection.environment
    return page.isLive ? own : environment.sized(own.size, own.safeArea)
  }

  func setTheme(_ theme: Theme) {
    context.theme = theme
    arrange()
  }

  /// Where the pages would stand in an environment.
  func layout(in environment: LayoutEnvironment) -> PaneLayout {
    PaneLayout(of: pages, in: environment, theme: context.theme, grid: context.metrics.grid, options: sideOptions)
  }

  func setNeedsArranging() { changing { needsArranging = true } }

  /// Gives each page its place, and has those that come into view or leave it follow.
  private func arrange(in given: LayoutEnvironment? = nil) {
    needsArranging = false
    guard !isLent else { return }
    let environment = given ?? environment
    changing {
      let before = layout.livePages
      layout = layout(in: environment)
      let live = layout.livePages
      for page in before where page.navigator === self && !live.contains(page) { page.disappear() }
      // Every page gets its environment first, since updating one may run code that looks at another.
      let resized = live.filter { $0.resize(to: layout.environment(of: $0, in: environment)) }
      for page in live where layout.livePages.contains(page) {
        page.show(isInFront: layout.isInFront(page), wasResized: resized.contains(page))
      }
      input.followLayout()
      updateBars()
      context.host?.setNeedsFrame()
    }
  }

  /// Gives each pane its tab bar, its toast and its sheet's header.
  func updateBars() {
    for pane in layout.panes where !pane.page.isInert { pane.page.addedBars = addedBars(of: pane) }
  }

  func addedBars(of pane: Pane) -> AddedBars {
    // A desktop's sheet cannot be dragged or tapped away, so it needs a close button.
    let needsHeader = pane.sheet != nil && context.theme.idiom == .desktop && !pane.page.hasNavigationBar
    return AddedBars(tabs: pane.tabs?.bar, toast: pane.page === front ? toasts.bar : nil, hasHeader: needsHeader)
  }

  /// The page that a pane's own back button closes. What stands right beside the side pane has no such button.
  func backButtonTarget(of pane: Pane) -> Page? {
    guard pane.sheet == nil, !pane.isSide, let side = layout.side, side.page.tabs == nil else { return pane.closable }
    return pages.firstIndex(of: pane.page).map { pages[$0 - 1] } === side.page ? nil : pane.closable
  }

  // MARK: Opening

  /// A blank page, to be given its content and then opened.
  package func makePage(state: PageState) -> Page {
    let page = Page(definition: ScreenDefinition(), state: state, environment: environment, context: context)
    page.collection.backgroundDiffThreshold = front.collection.backgroundDiffThreshold
    return page
  }

  /// The pages that one which is opened from another lies over, or replaces.
  package func pages(under origin: Page, for presentation: PagePresentation) -> [Page] {
    // What a sidebar or a list opens takes the place of its content.
    guard presentation == .push, origin === layout.side?.page, origin.tabs == nil, origin.isInFront,
      let index = pages.firstIndex(of: origin)
    else { return pages }
    return Array(pages[...index])
  }

  package func open(_ page: Page, as presentation: PagePresentation, from origin: Page) throws(ScreenError) {
    var kept = presentation == .root ? [] : pages(under: origin, for: presentation)
    page.entry = presentation == .sheet ? .sheet : .pushed
    if presentation == .replace {
      guard let index = pages.firstIndex(of: origin) else {
        throw ScreenError("a page that does not show cannot be replaced")
      }
      guard origin.entry != .tab || !page.hasTabs else { throw ScreenError(TabSet.nestingMessage) }
      kept.removeSubrange(index...)
      page.entry = origin.entry
      // Whoever waits for a page's value gets it from the page that replaces it.
      page.onClose = origin.onClose.take()
    }
    guard kept.count < Self.maxDepth else {
      throw ScreenError("no more pages can open, since the stack is at its limit of \(Self.maxDepth)")
    }
    // Its button would act on pages that are gone, such as those of a user who has signed out.
    if presentation == .root, toasts.current?.buttonTitle != nil { toasts.hide() }
    turn(to: kept + [page])
    if origin === layout.listBesideDetail, presentation == .push { input.giveKeyboard(to: origin) }
  }

  // MARK: Closing

  /// Closes the page in front, with a value for whoever waits for it. Returns false if no page can close.
  @discardableResult package func goBack(returning value: SourcedValue? = nil) -> Bool {
    guard let page = layout.closablePage else { return false }
    close(page, returning: value)
    return true
  }

  /// Closes a page and all that lie over it.
  func close(_ page: Page, returning value: SourcedValue? = nil) {
    guard let index = pages.firstIndex(of: page), index > 0 else { return }
    page.result = value
    turn(to: Array(pages[..<index]))
  }

  /// Closes every page, question and toast, and returns the blank page that takes their place.
  package func startAgain() -> Page {
    toasts.hide()
    questions.removeAll()
    turn(to: [makePage(state: PageState())])
    // What the old pages had yet to do, such as their actions for losing the focus, ends with them.
    hooks.removeAll()
    return front
  }

  /// Takes back the page that it has lent to another navigator.
  func takeBack(_ page: Page) {
    page.entry = .pushed
    page.join(self)
    hooks.isStarted = false
    layout = PaneLayout(size: layout.size, safeArea: layout.safeArea)
    arrange(in: page.collection.environment)
  }

  // MARK: Changing the list of pages

  var isChanging: Bool { changeDepth > 0 }

  /// Runs a change. The tabs and the panes follow when the outermost has ended, and so never in the middle of one.
  func changing(_ body: () -> Void) {
    changeDepth += 1
    defer { changeDepth -= 1 }
    body()
    while changeDepth == 1, !isLent {
      if let tabs = pages.lazy.compactMap(\.tabs).first(where: \.needsSwitch) {
        tabs.switchTab(on: self)
      } else if needsArranging {
        arrange()
      } else {
        break
      }
    }
  }

  /// Replaces the list of pages. Those that leave it close, unless their tab has set them aside.
  func turn(to stack: [Page]) {
    let (old, left, environment) = (pages, front, environment)
    let kept = Set(stack.flatMap(\.withParkedPages))
    let closed = allPages.filter { !kept.contains($0) }
    let isSheetChange = stack.count(where: \.isSheet) != old.count(where: \.isSheet)
    changing {
      let keyboardPage = input.keyboardPage
      // The side pane goes on as it was while its content changes, and so does a sheet while the tab under it does.
      for pane in layout.activePanes
      where pane.page !== stack.last && (!pane.isSide || isSheetChange || !stack.contains(pane.page)) {
        input.abandon(pane.page)
        pane.page.input.abandon(keepingFocus: isSheetChange && pane.page === keyboardPage && kept.contains(pane.page))
      }
      let departure = PaneMotion.Departure(of: self)

      pages = stack
      for page in stack where page.navigator !== self {
        page.state.takeOver(from: closed.map(\.state))
        page.collection.inheritCallbacks(from: left.collection)
        page.join(self)
      }
      arrange(in: environment)
      motion.begin(after: departure, arrivingAt: layout, from: old, to: stack)
      if closed.contains(left), !isSheetChange { front.restOnDestinationItem() }
      if isSheetChange { input.keyboardPage.input.focus.restore() }
      if front !== left { questions.page = front }
    }
    for page in closed.reversed() { page.close() }
    if let screen { context.host?.screenDidNavigate(screen) }
    context.onNavigate?()
  }
}
