import SectionalData

/// Owns a screen's pages, and decides which shows where: the stack, the second pane, and the questions over them.
@MainActor
package final class Navigator {
  /// Past this many pages, opening another is an error.
  private static let maxDepth: Int = 100

  package let context: ScreenContext
  /// The stack, from the first page to the one in front. It is never empty.
  package private(set) var pages: [Page]
  package let questions: QuestionQueue = QuestionQueue()
  package private(set) lazy var panes: Panes = Panes(of: self)
  /// The facade that the host knows.
  weak var screen: Screen?
  /// The navigator in whose second pane this one shows.
  weak var paneOwner: Navigator?
  /// The animation of the last change of page, while it runs.
  var slide: PageSlide?

  init(showing definition: ScreenDefinition, environment: LayoutEnvironment, metrics: any ContentMetrics) {
    context = ScreenContext(metrics: metrics)
    pages = [Page(definition: definition, state: PageState(), environment: environment, context: context)]
    front.join(self)
    front.appear()
    questions.page = front
  }

  package var front: Page { pages[pages.count - 1] }

  package var environment: LayoutEnvironment {
    get { front.collection.environment }
    set {
      guard newValue != environment else { return }
      front.collection.environment = newValue
      front.refresh(animated: false)
      panes.arrange()
    }
  }

  func setTheme(_ theme: Theme) {
    context.theme = theme
    front.updateStatus()
    panes.arrange()
  }

  // MARK: The stack

  /// A blank page, to be given its content and then passed to ``push(_:)``.
  package func makePage(state: PageState) throws(ScreenError) -> Page {
    try requireRoom()
    let page = Page(definition: ScreenDefinition(), state: state, environment: environment, context: context)
    page.collection.backgroundDiffThreshold = front.collection.backgroundDiffThreshold
    return page
  }

  package func push(_ page: Page) { turn(to: pages + [page]) }

  func open(_ other: Screen) throws(ScreenError) {
    if let model = other.page.model { return try model.openAgain(on: self) }
    guard other.navigator !== self, other.activeNavigator === other.navigator, other.navigator.paneOwner == nil,
      other.host == nil, other.navigator.pages.count == 1
    else { throw ScreenError("a screen that already shows cannot be opened") }
    guard !panes.show(other) else { return }
    try requireRoom()
    other.page.owner = other
    push(other.page)
  }

  /// Closes the page in front, or else a second pane. Returns false if there is neither.
  @discardableResult package func goBack() -> Bool {
    guard pages.count > 1 else { return (paneOwner ?? self).panes.closeDetail() != nil }
    turn(to: pages.dropLast())
    if let item = front.destination.flatMap({ front.collection.shownItems.path(of: $0.item) }) {
      front.input.focus.rest(at: ElementPath(item))
    }
    return true
  }

  /// Closes every page, and returns the blank one that takes their place.
  package func startAgain() -> Page {
    _ = panes.closeDetail()
    turn(to: [Page(definition: ScreenDefinition(), state: PageState(), environment: environment, context: context)])
    slide = nil
    return front
  }

  /// Goes back to the first page, and returns the screens that lay over it, lowest first. Nil if any came from a file.
  func takeOpenedScreens() -> [Screen]? {
    let opened = pages.dropFirst().compactMap(\.owner)
    guard opened.count == pages.count - 1 else { return nil }
    for _ in opened { goBack() }
    slide = nil
    return opened
  }

  private func requireRoom() throws(ScreenError) {
    guard pages.count >= Self.maxDepth else { return }
    throw ScreenError("no more pages can open, since the stack is at its limit of \(Self.maxDepth)")
  }

  /// Replaces the stack with one that has another page in front.
  private func turn(to stack: [Page]) {
    let left = front
    let closed = pages.filter { page in !stack.contains { $0 === page } }
    left.input.abandon()
    left.collection.finishTransitions()
    let isAnimated = context.host?.animates == true && left.collection.hasLaidOut
    slide = isAnimated ? PageSlide(from: SceneBuilder(left).viewportScene(), isGoingBack: !closed.isEmpty) : nil
    left.disappear(isClosing: !closed.isEmpty)

    pages = stack
    front.collection.inheritCallbacks(from: left.collection)
    front.collection.environment = left.collection.environment
    front.join(self)
    front.appear()
    for page in closed { page.close() }
    questions.page = front
    if let screen { context.host?.screenDidNavigate(screen) }
    context.host?.setNeedsFrame()
    context.onNavigate?()
  }

  // MARK: State

  /// Every page's state. Where several have a name, the one nearest the front counts.
  package func state(includingIsolated: Bool) -> [String: DataValue] {
    ([context.app.state] + pages.map(\.state)).filter { includingIsolated || !$0.isIsolated }.reduce(into: [:]) {
      $0.merge($1.values.mapValues(\.value)) { $1 }
    }
  }

  /// A name that no page has goes to the first, where any page that opens later can share it.
  func setState(_ name: String, to value: DataValue) {
    let state = ([context.app.state] + pages.map(\.state)).last { !$0.isIsolated && $0[name] != nil } ?? pages[0].state
    guard state[name]?.value != value else { return }
    // The app may be passing on a part of what the state held, so the origin stays.
    state.assign([name: SourcedValue(value, from: state[name]?.origin ?? .screen)])
    stateDidChange([name], in: state)
  }

  /// Updates the page in front if it sees any of some states, and then tells the app.
  package func stateDidChange(_ names: [String], in state: PageState, refreshes: Bool = true) {
    if refreshes, names.contains(where: { front.state.shares($0, with: state) }) { front.refresh(animated: true) }
    guard !state.isIsolated else { return }
    for name in names.sorted() { context.onStateChange?(name, state[name]?.value ?? .null) }
  }
}
