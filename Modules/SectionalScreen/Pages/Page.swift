import SectionalData

/// One open screen. It owns its collection, its state, its loads and its input, and all of them end when it closes.
@MainActor
package final class Page {
  private static let pollInterval: Duration = .milliseconds(500)

  package let collection: CollectionView
  package let state: PageState
  package let tasks: PageTasks = PageTasks()
  /// What makes its content from its state. A page that is built in Swift has none.
  package var model: (any PageModel)?
  /// The navigator that it is open on, until it closes.
  package private(set) weak var navigator: Navigator?
  package private(set) var context: ScreenContext
  package private(set) lazy var input: InputRouter = InputRouter(for: self)
  package private(set) var definition: ScreenDefinition
  package var edgeShadows: EdgeShadows = EdgeShadows()

  /// While it is open on another screen's stack, the screen that it was made by.
  var owner: Screen?
  /// What one of its sections has opened last.
  var destination: Destination?
  /// What the app did to the model's sections, to be done again whenever they are made anew.
  var edits: [(inout Snapshot) -> Void] = []
  var userOrder: UserOrder = UserOrder()
  var transitionClock: TransitionClock = TransitionClock()
  /// Seconds on the host's clock, at its last frame.
  var frameTime: Double = 0
  let models: ModelChanges = ModelChanges()
  private(set) lazy var nearEnd: NearEndGate = NearEndGate(for: self)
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
      let changesCells = status.fontFile != oldValue.fontFile || status.theme != oldValue.theme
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
    collection.pageStatus = status
    tasks.onChange = { [weak self] in self?.tasksDidChange() }
    tasks.onLoad = { [weak self] in self?.nearEnd.noteLoad(succeeded: $0) }
  }

  package var isInFront: Bool { navigator?.front === self }

  // MARK: Its life

  func join(_ navigator: Navigator) {
    self.navigator = navigator
    context = navigator.context
    collection.host = context.metrics
  }

  /// Runs when it has come to the front. While it was covered, it has followed neither its state nor its models.
  func appear() {
    // A host's frame follows the changes. Without one, a task does.
    models.setWake { [weak self, queue = context.loader.queue] in
      queue.post(from: Cancellation()) { [weak self] in
        guard let self else { return }
        if let host = context.host { host.setNeedsFrame() } else { navigator?.front.models.follow() }
      }
    }
    collection.observer = self
    refresh(animated: false)
    willShow(collection.shownSnapshot)
    updateStatus()
    models.follow()
  }

  func disappear(isClosing: Bool) {
    collection.endDisplay()
    collection.observer = nil
    pollTimer.take()?.cancel()
    // A list goes on listening for its destination, which closes if its item leaves.
    if isClosing || destination == nil { models.setWake(nil) }
  }

  /// Cancels its loads and actions. A page that another screen lent goes back to that screen.
  func close() {
    navigator = nil
    tasks.cancelAll()
    guard let owner = owner.take() else { return }
    join(owner.navigator)
    appear()
  }

  func adoptHost() {
    context.connectImages()
    records.subscribe(to: collection.shownSnapshot, in: context)
    schedulePoll()
    updateStatus()
  }

  private func tasksDidChange() {
    context.host?.setNeedsFrame()
    nearEnd.tasksDidChange()
    selection.tasksDidChange()
  }

  /// Only a page that someone is looking at follows the clock and its databases.
  private func schedulePoll() {
    guard context.host != nil, pollTimer == nil, model?.needsPolling == true else { return }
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
    var snapshot = Snapshot(sections)
    for edit in edits { edit(&snapshot) }
    collection.apply(snapshot)
  }

  /// Shows what its model makes of the present state. After an error it stays as it was.
  package func refresh(animated: Bool) {
    guard let model else { return }
    do { show(try model.definition(), animated: animated) } catch { return context.problems.report(error) }
    model.pageDidUpdate()
    collection.whenUpdated { [weak self] in
      self?.selection.showIfNeeded()
      self?.carousels.reconcile()
    }
    if context.connectImages(), collection.hasLaidOut { collection.invalidateAllSizes() }
    schedulePoll()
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
    new.backTitle = navigator?.pages.first === self ? nil : translation(of: "Back")
    new.menuTitle = translation(of: "Menu")
    new.hostShowsToolbar = (context.host as? any ToolbarHost)?.showsToolbar == true
    status = new
  }

  /// One of the product's own words, in the reader's language.
  package func translation(of word: String) -> String { context.translate?(word) ?? definition.translate(word) }

  private func show(_ new: ScreenDefinition, animated: Bool) {
    let settings = collection.settings.following(definition.settings, to: new.settings)
    let search = zip(new.searches, definition.searches).first { $0.terms != $1.terms }?.0
    if new.fontFile != definition.fontFile { status.fontFile = new.fontFile }
    status.title = new.title
    definition = new
    reportedFaults = []
    collection.reportsNearEnd = new.onNearEnd != nil
    selection.whilePaused { collection.settings = settings }
    var snapshot = new.snapshot
    for edit in edits { edit(&snapshot) }
    collection.apply(userOrder.arranging(snapshot), animated: animated)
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
