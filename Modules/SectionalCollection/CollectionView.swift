import SectionalCore

/// A scrolling, updating, selectable list of sections that any host can drive.
///
/// It makes cells only near the viewport and lays out lazily: whatever reads its geometry brings it up to date.
///
/// A call that takes an item's id scans the items, in O(*n*), for the first few times after an update. From then on it
/// uses an index, in O(1). Scrolling and layout cost what is in view, and O(log *n*) besides.
@MainActor
public final class CollectionView {
  /// The device and settings. Changing them keeps the reader's place.
  public var environment: LayoutEnvironment {
    didSet { if environment != oldValue { setNeedsGeometry() } }
  }
  /// The axis, insets and other things that hold for all sections.
  public var settings: CollectionSettings {
    didSet { if settings != oldValue { settingsDidChange(from: oldValue) } }
  }
  /// Whatever the host offers to its cells, passed on in each ``CellContext``.
  public weak var host: AnyObject?
  /// Updates that compare more items than this are diffed off the main actor, and land a moment later. By default none is.
  public var backgroundDiffThreshold: Int = .max

  package weak var models: (any ModelObserver)? {
    didSet { viewport.makeLayoutTracker = { [weak self] in self?.makeLayoutTracker() } }
  }
  /// Passed on in each cell's context.
  package var pageStatus: (any Sendable)?
  package weak var observer: (any CollectionObserver)?

  /// Whether the observer is to hear when the end is near.
  package var reportsNearEnd: Bool = false
  /// Which item in view keeps its place when items are inserted. With nil, a list that rests at its start stays there.
  package var insertionAnchor: InsertionAnchor?
  /// The bars that every snapshot gets besides its own sections.
  package var addedBars: [AnySection] = [] {
    didSet { apply(snapshot) }
  }
  /// Counts the scrolls to a place, as opposed to those by a distance. A host ends its fling at each.
  package internal(set) var jumpCount: Int = 0

  // Each part owns its state and knows none of the others. The extensions of this class only pass between them.
  let viewport: Viewport
  let cells: CellStore = CellStore()
  let events: EventQueue = EventQueue()
  var updates: Updates = Updates()
  var states: ItemStates = ItemStates()
  var tracked: TrackedElements = TrackedElements()
  var display: DisplayTracker = DisplayTracker()
  var drag: DragSession?
  var callbacks: CollectionCallbacks = CollectionCallbacks()

  /// What the last layout pass came to, or nil before the first. Cells read this, since the geometry is then in use.
  private var result: (elements: [VisibleElement], contentSize: Size, offsetRange: ClosedRange<Double>)?
  /// Changes whenever what the bars show may have.
  package private(set) var barRevision: Int = 0
  private var barTracker: (any ReadTracker)?
  package private(set) var needsLayout: Bool = true
  /// Whether the environment or the settings were set since the geometry took them. With a NaN they never compare equal.
  private var wasReconfigured: Bool = false
  /// While this is set, cells may be running: the geometry is in use, and updates and events wait.
  private(set) var isLayingOut: Bool = false

  /// Creates an empty collection.
  public init(environment: LayoutEnvironment = LayoutEnvironment(), settings: CollectionSettings = CollectionSettings())
  {
    self.environment = environment
    self.settings = settings
    viewport = Viewport(environment: environment, settings: settings)
  }

  /// The content coordinate at the viewport's top or leading edge. It rests at minus the inset there.
  public var offset: Double { afterLayout { viewport.offset } }
  /// The least and greatest offset.
  public var offsetRange: ClosedRange<Double> { afterLayout { result?.offsetRange ?? 0...0 } }
  /// The content's size, with estimates for what is not measured yet.
  public var contentSize: Size { afterLayout { result?.contentSize ?? .zero } }
  /// Everything in view, section by section.
  public var visibleElements: [VisibleElement] { afterLayout { laidOutElements } }
  /// How many cells have been made, and how many times one was measured for an item.
  public var statistics: (cellsCreated: Int, cellsMeasured: Int) {
    afterLayout { (cells.createdCount, cells.measuredCount) }
  }

  /// Why nothing is in view, while more elements would be than a collection shows at once.
  public var refusal: ScreenError? { afterLayout { viewport.crowding.map { ScreenError([diagnostic(for: $0)]) } } }

  /// Throws if there is a ``refusal``.
  package func requireUncrowded() throws(ScreenError) { if let refusal { throw refusal } }

  /// Runs in the middle of each update, for whoever keeps something by path. It must not call the collection.
  package var onDifference: ((SnapshotDifference) -> Void)?

  /// Whether the end was within a viewport at the last layout pass, where anyone hears of that.
  package var isNearEnd: Bool { display.countNearEnd != nil }

  // MARK: The layout pass

  package var hasLaidOut: Bool { result != nil }
  package var laidOutElements: [VisibleElement] { result?.elements ?? [] }
  private var isGeometryStale: Bool {
    wasReconfigured && (environment != viewport.environment || settings != viewport.settings)
  }

  private func setNeedsGeometry() {
    wasReconfigured = true
    setNeedsLayout()
  }

  func afterLayout<Value>(_ read: () -> Value) -> Value {
    layoutIfNeeded()
    return read()
  }

  package func setNeedsLayout() {
    needsLayout = true
    setNeedsDisplay()
  }

  func setNeedsDisplay() {
    observer?.collectionNeedsDisplay(self)
    callbacks.onNeedsDisplay?()
  }

  func deliverEvents() { if !isLayingOut { events.deliver() } }

  /// Brings the geometry and the cells up to date, and then delivers the events that this caused.
  public func layoutIfNeeded() {
    // A handler may scroll or update, which needs another pass. One that always does must not hang the app.
    for _ in 0..<16 where needsLayout && !isLayingOut {
      layOut()
      deliverEvents()
      startNextUpdate()
    }
  }

  /// One pass, if one is due and the collection has been seen, with no events delivered.
  func catchUp() { if hasLaidOut, needsLayout { layOut() } }

  private func layOut() {
    withGeometry { viewport.settle(using: sizer) }
    needsLayout = isGeometryStale
    isLayingOut = true
    defer { isLayingOut = false }

    let wasCrowded = viewport.crowding != nil
    viewport.collectPlacements()
    if let crowding = viewport.crowding, !wasCrowded { warn(diagnostic(for: crowding).message) }
    result = (laidOutElements, viewport.geometry.contentSize, viewport.offsetRange)
    let elements = showCells() + showBars()
    result?.elements = elements
    verifySizesOfFreshCells()
    display.follow(viewport, showing: updates.shown, in: events)
    if onNearEnd != nil || reportsNearEnd, let count = display.countOnNearingEnd(of: viewport, showing: updates.shown) {
      if let onNearEnd, count > 0 { events.post { onNearEnd() } }
    }
    tellObserver { $0.collectionDidLayOut($1) }
  }

  func tellObserver(_ tell: @escaping @MainActor (any CollectionObserver, CollectionView) -> Void) {
    guard observer != nil else { return }
    events.post { [weak self] in if let self, let observer { tell(observer, self) } }
  }

  /// Runs something that may measure, on a geometry that fits the environment. From inside a cell it does nothing.
  func withGeometry(_ body: () -> Void) {
    guard !isLayingOut else { return }
    isLayingOut = true
    let isStale = isGeometryStale
    wasReconfigured = false
    if isStale, !viewport.adopt(environment, settings, showing: updates.shown) { cells.forgetContents() }
    if viewport.areBarsStale { measureBars() }
    body()
    isLayingOut = false
    needsLayout = true
  }

  private func measureBars() {
    func measure() { viewport.measureBars(of: updates.shown, using: sizer) }
    barRevision += 1
    barTracker = makeBarTracker()
    barTracker?.track(measure) ?? measure()
  }

  func refreshGeometry() { if isGeometryStale { withGeometry {} } }

  func warn(_ message: String) { if let onWarning { events.post { onWarning(message) } } }

  private func diagnostic(for crowding: ElementLimitError) -> Diagnostic {
    let section = updates.shown.sections.dropFirst(crowding.section).first
    let name = section.flatMap { $0.id.isAnonymous ? nil : "'\($0.id)'" } ?? String(crowding.section)
    return Diagnostic(
      .error,
      "section \(name) brings the elements in view past the limit of \(LayoutLimits.elementsInView); "
        + "make its items larger or fewer, or the viewport smaller", at: section?.parts.layoutOrigin?.place)
  }

  private func settingsDidChange(from old: CollectionSettings) {
    wasReconfigured = true
    if settings.anchor != old.anchor, !hasLaidOut { viewport.hold(settings.anchor == .start ? .start : .end) }
    if settings.selection != old.selection { trimSelection() }
    setNeedsLayout()
  }
}
