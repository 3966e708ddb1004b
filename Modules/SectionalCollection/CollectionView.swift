import SectionalCore

/// A scrolling, updating, selectable list of sections that any host can drive.
///
/// It makes cells only near the viewport and lays out lazily: whatever reads its geometry brings it up to date.
@MainActor
public final class CollectionView {
  /// The device and settings. Changing them keeps the reader's place.
  public var environment: LayoutEnvironment {
    didSet { if environment != oldValue { setNeedsLayout() } }
  }
  /// The axis, insets and other things that hold for all sections.
  public var settings: CollectionSettings {
    didSet { if settings != oldValue { settingsDidChange(from: oldValue) } }
  }
  /// Whatever the host offers to its cells, passed on in each ``CellContext``.
  public weak var host: AnyObject?
  /// Updates that compare more items than this are diffed off the main actor, and land a moment later.
  ///
  /// That holds only while a host listens to ``onNeedsDisplay``. Without one there are no frames to keep smooth, and
  /// the code that applied the update is about to read its result.
  public var backgroundDiffThreshold: Int = 20_000

  /// Runs when what is in view may have changed, so that the host can schedule a frame.
  public var onNeedsDisplay: (() -> Void)?
  /// Receives each animated update, and must finish it. Without a handler, updates finish at once.
  public var onTransition: ((Transition) -> Void)?
  /// Runs once for each change of the selection, after the change.
  public var onSelectionChange: ((SelectionChange) -> Void)?
  /// Runs when the user has dropped an item in a new place.
  public var onMove: ((ItemMove) -> Void)?
  /// Runs when the end of the content is within one viewport, and again when it still is after the item count changed.
  public var onNearEnd: (() -> Void)?
  /// Receives a message for each repeated id that an update brings in, and for a ``refusal``.
  public var onWarning: ((String) -> Void)?

  package var onDrop: ((ItemMove) -> Void)?

  /// The latest snapshot that was applied, even if its update is still waiting.
  public internal(set) var snapshot: Snapshot = Snapshot()
  /// What is shown now, without collapsed items. The paths of visible elements refer to this.
  public internal(set) var shownSnapshot: Snapshot = Snapshot()
  /// The transition that the host is animating, if any.
  public internal(set) var transition: Transition?

  var geometry: CollectionGeometry
  /// What the geometry and the cells were made for.
  var laidOutEnvironment: LayoutEnvironment
  var laidOutSettings: CollectionSettings
  var anchor: ScrollAnchor
  var currentOffset: Double = 0
  var visible: [VisibleElement] = []
  var liveCells: [ElementPath: LiveCell] = [:]
  var pool: ReusePool = ReusePool()
  var sizeCache: SizeCache = SizeCache()
  var queue: UpdateQueue = UpdateQueue()
  var states: ItemStates = ItemStates()
  var outline: Outline = Outline()
  var drag: Drag?
  var crowding: Crowding?
  var events: DisplayEvents = DisplayEvents()
  var measuredCount: Int = 0
  var needsLayout: Bool = true
  var hasLaidOut: Bool = false
  /// While this is set, cells may be running: the geometry is in use, and updates wait.
  var isLayingOut: Bool = false
  private var lastContentSize: Size = .zero
  private var lastOffsetRange: ClosedRange<Double> = 0...0

  /// Creates an empty collection.
  public init(environment: LayoutEnvironment = LayoutEnvironment(), settings: CollectionSettings = CollectionSettings())
  {
    (self.environment, laidOutEnvironment) = (environment, environment)
    (self.settings, laidOutSettings) = (settings, settings)
    geometry = CollectionGeometry([], environment: environment, settings: settings)
    anchor = settings.anchor == .start ? .start : .end
  }

  /// The content coordinate at the viewport's top or leading edge. It rests at minus the inset there.
  public var offset: Double { afterLayout { currentOffset } }
  /// The least and greatest offset.
  public var offsetRange: ClosedRange<Double> { afterLayout { lastOffsetRange } }
  /// The content's size, with estimates for what is not measured yet.
  public var contentSize: Size { afterLayout { lastContentSize } }
  /// Everything in view, section by section.
  public var visibleElements: [VisibleElement] { afterLayout { visible } }

  /// How many cells have been made, and how many times one was measured for an item.
  public var statistics: (cellsCreated: Int, cellsMeasured: Int) { afterLayout { (pool.createdCount, measuredCount) } }

  /// Everything in view, part of the way (0 to 1) through the running transition.
  public func visibleElements(atProgress progress: Double) -> [VisibleElement] {
    let current = visibleElements
    guard let transition, !isLayingOut else { return current }
    return transition.blend(current, viewportOrigin: geometry.viewport(at: currentOffset).origin, progress: progress)
  }

  /// An item's frame in content coordinates. Far from the viewport it rests on estimates.
  public func frame(of item: some Hashable & Sendable) -> Rect? {
    layoutIfNeeded()
    guard !isLayingOut, let path = shownSnapshot.path(of: item) else { return nil }
    return geometry.placement(of: ElementPath(path))?.frame
  }

  /// The cell that shows an item, if it is in view.
  public func cell(for item: some Hashable & Sendable) -> (any Cell)? {
    afterLayout { shownSnapshot.path(of: item).flatMap { liveCells[ElementPath($0)]?.cell } }
  }

  /// Measures every item, and returns the size at which the collection shows them all without scrolling.
  @discardableResult
  public func sizeThatFits() -> Size {
    withGeometry { geometry.measureEverything(using: makeSizer()) }
    var size = contentSize
    size[settings.axis] = geometry.length + geometry.space.insets.vertical
    return size
  }

  /// Measures every item, and returns the rectangle that holds all the content and its insets, or else the viewport.
  package func fullBounds() -> Rect {
    let (length, space) = (sizeThatFits()[settings.axis], geometry.space)
    let whole = Rect(
      x: 0, y: offsetRange.lowerBound, width: space.viewport.width, height: max(length, space.viewport.height))
    return space.content(whole, contentLength: geometry.length)
  }

  /// Whether the content with its insets is longer than a limit. It measures no more than it takes to tell.
  package func contentExceeds(_ limit: Double) -> Bool {
    withGeometry { geometry.measure(from: 0, distance: limit + 1, using: makeSizer()) }
    return geometry.length + geometry.space.insets.vertical > limit
      && (geometry.length > limit + 1 || sizeThatFits()[settings.axis] > limit)
  }

  /// What touches a rectangle of the content, with nothing pinned.
  package func placements(in rect: Rect) -> [Placement] { afterLayout { geometry.placements(in: rect) } }

  /// The sections whose layout has no room for any of their items.
  package var droppedSections: [AnySection] {
    withGeometry {}
    return geometry.droppedSections.map { shownSnapshot.sections[$0] }
  }

  /// The looks of the lists among the sections.
  package var listAppearances: Set<ListAppearance> { afterLayout { geometry.listAppearances } }

  /// Every element, in view or not, with headers and footers pinned for the current offset.
  package func allPlacements() -> [Placement] {
    layoutIfNeeded()
    return geometry.placements(in: .everything, pinnedAt: currentOffset)
      .filter { $0.path.role != .badge || supplement(for: $0.path) != nil }
  }

  /// A badge's name, or nil for any other element.
  public func badgeName(at path: ElementPath) -> String? {
    guard path.role == .badge, shownSnapshot.sections.indices.contains(path.section) else { return nil }
    let names = geometry.conventions(ofSection: path.section).badgeNames
    return names.indices.contains(path.badge) ? names[path.badge] : nil
  }

  // MARK: The layout pass

  private func afterLayout<Value>(_ read: () -> Value) -> Value {
    layoutIfNeeded()
    return read()
  }

  func setNeedsLayout() {
    needsLayout = true
    onNeedsDisplay?()
  }

  /// Brings the geometry and the cells up to date, and then delivers the events that this caused.
  public func layoutIfNeeded() {
    // A handler may scroll or update, which needs another pass. One that always does must not hang the app.
    for _ in 0..<16 where needsLayout && !isLayingOut {
      layOut()
      deliverEvents()
      startNextUpdate()
    }
  }

  func layOut() {
    withGeometry(settle)
    needsLayout = environment != laidOutEnvironment || settings != laidOutSettings
    isLayingOut = true
    (lastContentSize, lastOffsetRange) = (geometry.contentSize, geometry.offsetRange(restingAt: settings.anchor))
    updateCells()
    (isLayingOut, hasLaidOut) = (false, true)
  }

  /// Runs something that may measure, on a geometry that fits the environment. From inside a cell it does nothing.
  func withGeometry(_ body: () -> Void) {
    guard !isLayingOut else { return }
    isLayingOut = true
    if environment != laidOutEnvironment || settings != laidOutSettings { adoptEnvironment() }
    body()
    (isLayingOut, needsLayout) = (false, true)
  }

  private func adoptEnvironment() {
    var resized = laidOutEnvironment
    (resized.size, resized.safeArea) = (environment.size, environment.safeArea)
    let sizesHold = resized == environment && settings.axis == laidOutSettings.axis
    (laidOutEnvironment, laidOutSettings) = (environment, settings)
    if !sizesHold { forgetCellContents() }
    rebuildGeometry { ($0, sizesHold ? ItemChange() : nil) }
  }

  func rebuildGeometry(history: (Int) -> (section: Int, change: ItemChange?)?) {
    geometry = CollectionGeometry(
      shownSnapshot.sections.map { $0.shape(in: laidOutEnvironment) }, environment: laidOutEnvironment,
      settings: laidOutSettings, replacing: geometry, history: history)
  }

  private func settingsDidChange(from old: CollectionSettings) {
    if settings.anchor != old.anchor, !hasLaidOut { anchor = settings.anchor == .start ? .start : .end }
    if settings.selection != old.selection, settings.selection != .multiple {
      let kept = settings.selection == .single ? states.selected.keys.min() : nil
      announce(states.deselect { $0 != kept })
    }
    setNeedsLayout()
  }
}
