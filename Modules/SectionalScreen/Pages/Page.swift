import SectionalData

/// One open screen. It owns its collection, its state, its loads and its input, and all of them end when it closes.
@MainActor
package final class Page {
  /// How a page came to stand over the one before it.
  enum Entry {
    case pushed
    /// It is the first page of a sheet.
    case sheet
    /// It is the first page of a tab of the page before it.
    case tab
  }

  private static let pollInterval: Duration = .milliseconds(500)

  package let collection: CollectionView
  package let state: PageState
  package let tasks: PageTasks = PageTasks()
  /// What makes its content from its state. A page that is built in Swift has none.
  package var model: (any PageModel)? {
    // The page was blank when it came to the front.
    didSet { if oldValue == nil, isInFront { lifecycle.didComeToFront() } }
  }
  /// Runs once it has closed, with the value that it went back with, if any.
  package var onClose: (@MainActor (SourcedValue?) -> Void)?
  /// Whether it is in view or owns the tabs that are, and so follows its state and its models.
  package private(set) var isLive: Bool = false
  /// Whether it takes input, or owns the tabs that do. A sheet leaves the page under it live, and not in front.
  package private(set) var isInFront: Bool = false
  /// The navigator that it is open on, until it closes.
  package private(set) weak var navigator: Navigator?
  package private(set) var context: ScreenContext
  package private(set) lazy var input: InputRouter = InputRouter(for: self)
  package private(set) var definition: ScreenDefinition
  package var edgeShadows: EdgeShadows = EdgeShadows()

  /// While it is open on another screen's stack, the screen that it was made by.
  var owner: Screen?
  var entry: Entry = .pushed
  /// The value that it is closing with.
  var result: SourcedValue?
  /// Whether it is a copy that is only looked at, and so runs no timer and nothing for coming to the front.
  var isInert: Bool = false
  /// Whether it loads more when an edge is near. A copy that must keep its original's very state does not.
  var loadsAtEdges: Bool = true
  /// What the app has set in place of what the definition says.
  var overrides: (sidebarWidth: Double?, sheetHeight: Double?, onNearStart: (any PageHook)?) = (nil, nil, nil) {
    didSet { adoptPresentation(since: (nil, nil)) }
  }
  /// The sheets and alerts that follow the app's models.
  var presentations: BoundPresentations?
  private(set) var tabs: TabSet?
  private(set) var sidebar: Sidebar?
  var addedBars: AddedBars = AddedBars() {
    didSet { if addedBars != oldValue { collection.addedBars = addedBars.sections } }
  }
  /// Whether the next update prepends items, and so must keep the first in view where it is.
  package var holdsPlaceInNextUpdate: Bool = false
  /// What one of its sections has opened last.
  var destination: Destination?
  /// What the app did to the model's sections, to be done again whenever they are made anew.
  var edits: [(inout Snapshot) -> Void] = []
  var userOrder: UserOrder = UserOrder()
  var transitionClock: TransitionClock = TransitionClock()
  /// Seconds on the host's clock, at its last frame.
  var frameTime: Double = 0
  let prose: ProseMemory = ProseMemory()
  let models: ModelChanges = ModelChanges()
  private(set) lazy var lifecycle: PageLifecycle = PageLifecycle(for: self)
  private(set) lazy var gates: [NearEdgeGate] = [
    NearEdgeGate(for: .start, of: self), NearEdgeGate(for: .end, of: self),
  ]
  private(set) lazy var selection: SelectionSync = SelectionSync(for: self)
  private(set) lazy var carousels: CarouselSync = CarouselSync(for: self)
  private(set) lazy var images: VisibleImages = VisibleImages(in: collection)
  private(set) lazy var records: RecordPages = RecordPages(in: collection)
  private(set) var toolbar: Toolbar?
  /// The errors that rows have shown, so that each is reported once.
  var reportedFaults: Set<Diagnostic> = []
  var status: PageStatus = PageStatus() {
    didSet {
      guard status != oldValue else { return }
      collection.pageStatus = status
      let changesCells =
        status.fontFile != oldValue.fontFile || status.theme != oldValue.theme
        || status.recordsColors != oldValue.recordsColors
      if changesCells { collection.invalidateAllSizes() } else { collection.invalidateBars() }
    }
  }

  private var builderTracker: (any ReadTracker)?
  private var pollTimer: Cancellation?

  init(definition: ScreenDefinition, state: PageState, environment: LayoutEnvironment, context: ScreenContext) {
    self.definition = definition
    self.state = state
    self.context = context
    collection = CollectionView(environment: environment, settings: definition.settings)
    collection.models = models
    status.prose = prose
    collection.pageStatus = status
    prose.allowsImage = { [weak self] url in
      MainActor.assumeIsolated { url.isURL && self?.context.loader.world.refusal(of: url) == nil }
    }
    tasks.onChange = { [weak self] in self?.tasksDidChange() }
    tasks.onLoad = { [weak self] in for gate in self?.gates ?? [] { gate.noteLoad(succeeded: $0) } }
  }

  var isSheet: Bool { entry == .sheet }
  /// A file's tabs are known before its page has shown them.
  var hasTabs: Bool { tabs != nil || model?.file.hasTabs == true }
  var sidebarWidth: Double? { isInert ? nil : overrides.sidebarWidth ?? definition.sidebarWidth }
  var sheetHeight: Double? { overrides.sheetHeight ?? definition.sheetHeight }
  var onNearStart: (any PageHook)? { overrides.onNearStart ?? definition.onNearStart }
  package var reportsNearStart: Bool { onNearStart != nil }
  /// It, and the pages of its tabs that are not selected.
  var withParkedPages: [Page] { [self] + (tabs?.parkedPages.flatMap(\.withParkedPages) ?? []) }

  func gate(at edge: CollectionSettings.RestingEdge) -> NearEdgeGate { gates[edge == .start ? 0 : 1] }

  // MARK: Its life

  func join(_ navigator: Navigator) {
    // A page that another screen lends has been in front there, where nobody saw it.
    if self.navigator != nil { disappear() }
    self.navigator = navigator
    context = navigator.context
    collection.host = context.metrics
    presentations?.join(navigator)
  }

  /// Returns whether that is a change.
  func resize(to environment: LayoutEnvironment) -> Bool {
    guard environment != collection.environment else { return false }
    collection.environment = environment
    return true
  }

  /// Takes its place in view. While it was hidden, it has followed neither its state nor its models.
  func show(isInFront isNowInFront: Bool, wasResized: Bool) {
    let (wasLive, wasInFront) = (isLive, isInFront)
    isLive = true
    isInFront = isNowInFront
    if !wasLive {
      models.setWake(navigator?.waker)
      collection.observer = self
    }
    if !wasLive || wasResized {
      refresh(animated: false)
      sidebar?.noteResize()
    }
    updateStatus()
    if !wasLive {
      willShow(collection.shownSnapshot)
      models.follow()
    }
    guard isInFront != wasInFront else { return }
    if isInFront { lifecycle.didComeToFront() } else { lifecycle.didLeaveFront() }
    tasksDidChange()
  }

  func disappear() {
    guard isLive else { return }
    isLive = false
    isInFront = false
    lifecycle.didLeaveFront()
    lifecycle.didLeaveView()
    collection.endDisplay()
    images.hide(in: context)
    collection.observer = nil
    addedBars.toast = nil
    pollTimer.take()?.cancel()
    // A list goes on listening for its destination, which closes if its item leaves.
    if destination == nil { models.setWake(nil) }
  }

  /// Cancels its loads and actions. A page that another screen lent goes back to that screen.
  func close() {
    disappear()
    navigator = nil
    models.setWake(nil)
    tabs?.reset()
    tasks.cancelAll()
    let (onClose, result) = (onClose.take(), result.take())
    if let owner = owner.take() { owner.navigator.takeBack(self) }
    onClose?(result)
  }

  func adoptHost() {
    context.connectImages()
    records.subscribe(to: collection.shownSnapshot, in: context)
    schedulePoll()
    updateStatus()
  }

  private func tasksDidChange() {
    context.host?.setNeedsFrame()
    for gate in gates { gate.tasksDidChange() }
    selection.tasksDidChange()
  }

  /// Only a page that someone is looking at follows the clock and its databases.
  private func schedulePoll() {
    guard isLive, context.host != nil, pollTimer == nil, model?.needsPolling == true else { return }
    pollTimer = context.loader.schedule(after: Self.pollInterval) { [weak self] in
      self?.pollTimer = nil
      self?.model?.poll()
      self?.schedulePoll()
    }
  }

  // MARK: Its content

  /// Shows what a builder makes, now and whenever an observable property that it has read changes.
  func follow(_ build: @escaping @MainActor () -> (title: String?, sections: [AnySection])) {
    let tracker = models.makeTracker { [weak self] _ in
      guard let self else { return }
      follow(build)
      collection.whenUpdated { [collection] in collection.reconfigureVisibleCells() }
    }
    builderTracker = tracker
    let (title, sections) = tracker.track(build)
    definition.title = title
    status.title = title
    definition.tabs = sections.lazy.compactMap(\.links?.tabs).first
    if definition.tabs != nil, sections.count > 1 {
      context.problems.warnOnce("a screen with a TabBar shows nothing else; put the rest in the screen of a tab")
    }
    var snapshot = Snapshot(sections)
    for edit in edits { edit(&snapshot) }
    apply(snapshot, animated: true)
  }

  /// Shows some sections, or else the definition's tabs.
  private func apply(_ snapshot: Snapshot, animated: Bool) {
    // The update that brings the last of the older items may also take the hook away.
    let loadsAtStart = onNearStart != nil || (holdsPlaceInNextUpdate && collection.insertionAnchor == .lastItem)
    collection.insertionAnchor = loadsAtStart ? .lastItem : holdsPlaceInNextUpdate ? .firstItem : nil
    holdsPlaceInNextUpdate = false
    // Once a file has lost its tabs, their stacks must close as those of tabs that have gone.
    guard let new = definition.tabs ?? tabs.map({ _ in TabsDefinition([], selection: nil) }) else {
      collection.apply(snapshot, animated: animated)
      if navigator?.layout.pane(of: self)?.sheet != nil { navigator?.updateBars() }
      return
    }
    let set = tabs ?? TabSet(new, of: self)
    set.definition = new
    tabs = set
    collection.apply(definition.tabs == nil ? snapshot : Snapshot([set.sidebarSection]), animated: animated)
    navigator?.changing { navigator?.updateBars() }
    if definition.tabs == nil, !set.needsSwitch { tabs = nil }
  }

  /// Has the navigator follow, if the page now asks for another place.
  private func adoptPresentation(since old: (sidebarWidth: Double?, sheetHeight: Double?)) {
    sidebar = sidebarWidth == nil ? nil : sidebar ?? Sidebar(self)
    if onNearStart != nil { collection.insertionAnchor = .lastItem }
    if isLive, old != (sidebarWidth, sheetHeight) { navigator?.setNeedsArranging() }
  }

  /// Shows what its model makes of the present state. After an error it stays as it was.
  package func refresh(animated: Bool) {
    guard let model else { return }
    guard let navigator else { return refresh(from: model, animated: animated) }
    navigator.changing { refresh(from: model, animated: animated) }
  }

  private func refresh(from model: any PageModel, animated: Bool) {
    do { show(try model.definition(), animated: animated) } catch { return context.problems.report(error) }
    model.pageDidUpdate()
    collection.whenUpdated { [weak self] in
      self?.selection.showIfNeeded()
      self?.carousels.reconcile()
    }
    if context.connectImages(), collection.hasLaidOut { collection.invalidateAllSizes() }
    schedulePoll()
    lifecycle.updateTimers()
  }

  func customize(_ edit: @escaping (inout Snapshot) throws -> Void) throws {
    var snapshot = collection.snapshot
    try edit(&snapshot)
    edits.append { [problems = context.problems] snapshot in
      do { try edit(&snapshot) } catch {
        problems.warn("a change to the screen's sections no longer applies: \(error)")
      }
    }
    if model == nil { collection.apply(snapshot) } else { refresh(animated: true) }
  }

  func willShow(_ snapshot: Snapshot) {
    records.subscribe(to: snapshot, in: context)
    status.indexEntries = SectionIndex.entries(of: snapshot)
    toolbar = snapshot.sections.lazy.compactMap { $0.parts.bar?.content.model as? Toolbar }.first
    selection.adopt(snapshot)
  }

  /// Tells its cells what they need to know of the screen and its host.
  package func updateStatus() {
    var new = status
    new.theme = context.theme
    new.background = definition.background
    prose.isLazy = context.host != nil
    new.recordsColors = isInert || context.recordsColors
    let pane = navigator?.layout.pane(of: self)
    if !isInert {
      let closable = pane.flatMap { navigator?.backButtonTarget(of: $0) }
      new.backClosesSheet = closable?.isSheet == true
      new.backTitle = closable.map { translation(of: $0.isSheet ? "Close" : "Back") }
    }
    new.moreTitle = translation(of: "More")
    new.menuTitle = translation(of: "Menu")
    new.hostShowsToolbar = pane?.sheet == nil && (context.host as? any ToolbarHost)?.showsToolbar == true
    new.hostShowsTitle = new.hostShowsToolbar && navigator?.pageThatTitlesWindow === self
    status = new
  }

  /// One of the product's own words, in the reader's language.
  package func translation(of word: String) -> String { context.translate?(word) ?? definition.translate(word) }

  private func show(_ new: ScreenDefinition, animated: Bool) {
    let settings = collection.settings.following(definition.settings, to: new.settings)
    let search = zip(new.searches, definition.searches).first { $0.terms != $1.terms }?.0
    if new.fontFile != definition.fontFile { status.fontFile = new.fontFile }
    status.title = new.title
    let place = (sidebarWidth, sheetHeight)
    definition = new
    reportedFaults = []
    collection.reportsNearEnd = new.onNearEnd != nil
    selection.whilePaused { collection.settings = settings }
    var snapshot = new.snapshot
    for edit in edits { edit(&snapshot) }
    apply(userOrder.arranging(snapshot), animated: animated)
    adoptPresentation(since: place)
    updateStatus()
    records.pinSelection()
    if let search { collection.whenUpdated { [weak self] in self?.showResults(from: search.firstSection) } }
  }

  /// A new search opens at its first result, with as much as fits of what stands before that.
  private func showResults(from section: ItemID?) {
    guard collection.hasLaidOut else { return }
    guard collection.settings.anchor == .start else { return collection.scroll(toEdge: .end) }
    guard let index = section.flatMap({ collection.shownSnapshot.index(ofSection: $0) }),
      collection.shownSnapshot.sections[index].count > 0
    else { return }
    collection.scrollCarousel(ofSection: collection.shownSnapshot.sections[index].id, to: 0)
    let first = ElementPath(section: index, item: 0)
    guard let top = collection.visibleElements.first(where: { $0.placement.path.role == .cell }),
      top.placement.path.section >= index,
      collection.offset > collection.offsetRange.lowerBound
    else { return }
    collection.scroll(toEdge: .start)
    if collection.visibleFrame(at: first) == nil { collection.scroll(to: first, at: .start) }
  }
}

extension Page: Hashable {
  package nonisolated static func == (a: Page, b: Page) -> Bool { a === b }

  package nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension CollectionSettings {
  /// These settings, with each that differs between two others taken from the newer. What the app has set thus stays.
  fileprivate func following(_ old: CollectionSettings, to new: CollectionSettings) -> CollectionSettings {
    var settings = self
    func follow(_ setting: WritableKeyPath<CollectionSettings, some Equatable>) {
      if new[keyPath: setting] != old[keyPath: setting] { settings[keyPath: setting] = new[keyPath: setting] }
    }
    follow(\.axis)
    follow(\.sectionSpacing)
    follow(\.insets)
    follow(\.anchor)
    follow(\.selection)
    return settings
  }
}
