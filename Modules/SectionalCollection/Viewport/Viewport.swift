import SectionalCore

/// More elements lie in one rectangle than a query was willing to take.
struct ElementLimitError: Error {
  /// The section in which the count passed the limit.
  let section: Int
}

/// The geometry, and the part of it that the reader looks at.
///
/// The offset is never stored for its own sake. The viewport holds an anchor, measures outwards from it until it is
/// full, and then takes the offset from it, so that neither wrong estimates nor updates move what the reader sees.
@MainActor
final class Viewport {
  private(set) var geometry: CollectionGeometry
  /// What the geometry was made for.
  private(set) var environment: LayoutEnvironment
  private(set) var settings: CollectionSettings
  private(set) var anchor: ScrollAnchor
  private(set) var offset: Double = 0
  /// How far the content is pulled past an end.
  var overscroll: Double = 0
  /// What was in view after the last ``collectPlacements()``.
  private(set) var placements: [Placement] = []
  private(set) var crowding: ElementLimitError?
  private(set) var bars: Bars = Bars()
  /// Whether the bars must be measured again.
  var areBarsStale: Bool = false

  /// The anchored element's length when it was anchored.
  private var anchorLength: Double?
  private var wasResized: Bool = false

  /// Makes what notes the reads of the closures that choose layouts.
  var makeLayoutTracker: () -> (any ReadTracker)? = { nil }
  private var layoutTracker: (any ReadTracker)?

  init(environment: LayoutEnvironment, settings: CollectionSettings) {
    self.environment = environment
    self.settings = settings
    geometry = CollectionGeometry([], environment: environment, settings: settings)
    anchor = settings.anchor == .start ? .start : .end
  }

  /// The viewport in content coordinates.
  var bounds: Rect { geometry.viewport(at: offset + overscroll) }
  var offsetRange: ClosedRange<Double> { geometry.offsetRange(restingAt: settings.anchor) }
  var placedBars: [PlacedBar] {
    guard !bars.isEmpty else { return [] }
    let scrolled = settings.axis == .vertical ? offset + overscroll - offsetRange.lowerBound : 0
    return bars.placed(in: environment.sanitized, scrolled: scrolled)
  }

  private var length: Double { geometry.space.viewport.height }

  // MARK: Changing the geometry

  /// Takes another environment. Returns false if the sizes that cells gave no longer hold.
  func adopt(_ newEnvironment: LayoutEnvironment, _ newSettings: CollectionSettings, showing snapshot: Snapshot) -> Bool
  {
    var resized = environment
    resized.size = newEnvironment.size
    resized.safeArea = newEnvironment.safeArea
    let sizesHold = resized == newEnvironment && newSettings.axis == settings.axis
    environment = newEnvironment
    settings = newSettings
    wasResized = true
    areBarsStale = true
    rebuild(for: snapshot) { ($0, sizesHold ? ItemChange() : nil) }
    return sizesHold
  }

  func measureBars(of snapshot: Snapshot, using sizer: CollectionGeometry.Sizer) {
    let old = bars
    areBarsStale = false
    bars = Bars(of: snapshot, in: environment.sanitized, size: sizer.size)
    guard bars.insets != old.insets || bars.collapsibleLength != old.collapsibleLength else { return }
    rebuild(for: snapshot) { ($0, ItemChange()) }
  }

  func rebuild(for snapshot: Snapshot, history: (Int) -> (section: Int, change: ItemChange?)?) {
    var settings = settings
    settings.insets = settings.insets.map(\.asLength) + bars.insets
    settings.collapsibleLength = settings.axis == .vertical ? bars.collapsibleLength : 0
    func shapes() -> [SectionShape] { snapshot.sections.map { $0.shape(in: environment) } }
    layoutTracker = makeLayoutTracker()
    geometry = CollectionGeometry(
      layoutTracker?.track(shapes) ?? shapes(), environment: environment, settings: settings,
      replacing: geometry, history: history)
  }

  /// - Parameters:
  ///   - difference: The update.
  ///   - hasBeenSeen: Whether anything was laid out before.
  ///   - held: The item to keep in place if the update inserts any.
  func follow(_ difference: SnapshotDifference, hasBeenSeen: Bool, holding held: InsertionAnchor?) {
    let resolver = AnchorResolver(difference: difference, viewport: self)
    let next = held.flatMap(resolver.anchor(on:)) ?? resolver.anchor(hasBeenSeen: hasBeenSeen)
    if next.path == nil || next.path != anchor.path.flatMap(difference.newPath(of:)) { anchorLength = nil }
    anchor = next
    areBarsStale = true
    rebuild(for: difference.new) { index in difference.oldSections[index].map { ($0, difference.itemChanges[index]) } }
  }

  // MARK: Scrolling

  func hold(_ newAnchor: ScrollAnchor) {
    if newAnchor != anchor { anchorLength = nil }
    anchor = newAnchor
  }

  /// The anchor that moves what is in view by exactly a distance, however wrong the estimates of what comes in.
  func anchor(scrolledBy distance: Double) -> ScrollAnchor {
    // After a leap nothing of the old view is left to keep steady.
    let held = abs(distance) <= length ? ScrollAnchor.first(of: placements, at: offset + distance, in: geometry) : nil
    guard case .element(let path, let fromEdge)? = held else { return .offset(offset + distance) }
    return .step(path, distance: fromEdge)
  }

  /// The least scrolling that shows an element whole, or nil if it needs none.
  func alignment(revealing path: ElementPath) -> ScrollAlignment? {
    guard let frame = geometry.verticalPlacement(of: path)?.frame else { return nil }
    let clear = geometry.clearRange(inSection: path.section)
    let top = frame.y - offset
    return top < clear.lowerBound ? .start : top + frame.height > clear.upperBound ? .end : nil
  }

  // MARK: Settling

  /// Measures around the anchor until the viewport is filled with true sizes, and takes the offset from the anchor.
  func settle(using cells: CollectionGeometry.Sizer) {
    var questions = 0
    var sizer = cells
    sizer.size = { path, proposal in
      questions += 1
      return cells.size(path, proposal)
    }
    sizer.isOverBudget = { questions > LayoutLimits.elementsInView }

    if let path = anchor.path, geometry.verticalPlacement(of: path)?.isEstimated == true || anchor.isTarget {
      geometry.measure(path, using: sizer)
    }
    stayInsideAnchoredElement()
    var pivot = locate()
    let container = geometry.space.layoutContext.container
    guard container.width > 0, container.height > 0 else { return }
    // Each round measures something new, so only a faulty layout of a plugin's could reach the limit.
    for _ in 0..<1000 {
      questions = 0
      let before = (geometry.length, offset)
      geometry.measure(from: pivot, distance: offset + length - pivot, using: sizer)
      pivot = locate()
      geometry.measure(from: pivot, distance: offset - pivot, using: sizer)
      pivot = locate()
      if questions == 0, before == (geometry.length, offset) { break }
      if sizer.isOverBudget(),
        (try? geometry.placements(in: bounds, pinnedAt: offset, limit: LayoutLimits.elementsInView)) == nil
      {
        break
      }
    }
    anchor = restingAnchor()
    anchorLength = anchor.path.flatMap(geometry.verticalPlacement(of:))?.frame.height
    wasResized = false
  }

  /// Takes the offset from the anchor, and returns the position that must not move while its surroundings are measured.
  private func locate() -> Double {
    let range = offsetRange
    let wanted = anchor.resolve(in: geometry, range: range) ?? (offset, offset)
    offset = wanted.offset.clamped(to: range)
    return wanted.pivot.clamped(to: offset...offset + length)
  }

  /// A reader who is partway through an element stays as far through it when it wraps anew, or would slip out of view.
  private func stayInsideAnchoredElement() {
    guard case .element(let path, let distance) = anchor, distance < 0, let old = anchorLength, old > 0,
      let new = geometry.verticalPlacement(of: path)?.frame.height, -distance >= new || (wasResized && old > length)
    else { return }
    anchor = .element(path, distance: distance * new / old)
  }

  private func restingAnchor() -> ScrollAnchor {
    if settings.anchor == .start, offset <= offsetRange.lowerBound + 1e-6 { return .start }
    if settings.anchor == .end, offset >= offsetRange.upperBound - 1e-3 { return .end }
    if case .step = anchor { return firstMeasuredAnchor() }
    return anchor.path.flatMap { ScrollAnchor.holding($0, at: offset, in: geometry) } ?? firstMeasuredAnchor()
  }

  private func firstMeasuredAnchor() -> ScrollAnchor {
    let near = geometry.nearbyPlacements(in: geometry.viewport(at: offset.clamped(to: -1e15...1e15)), pinnedAt: offset)
    return ScrollAnchor.first(of: near.filter { !$0.isEstimated }, at: offset, in: geometry) ?? .offset(offset)
  }

  /// Finds what is in view. If that is too much, it notes the crowding and finds nothing.
  func collectPlacements() {
    do {
      placements = try geometry.placements(
        in: bounds, pinnedAt: offset + overscroll, limit: LayoutLimits.elementsInView
      )
      .filter { !$0.frame.isEmpty }
      crowding = nil
      if overscroll < 0 { placements = placements.map { geometry.stretched($0, by: -overscroll) } }
    } catch {
      placements = []
      crowding = error
    }
  }
}

extension ScrollAnchor {
  fileprivate var isTarget: Bool { if case .target = self { true } else { false } }
}

extension CollectionGeometry {
  /// What touches a rectangle about as large as some viewports, or nothing if that is too much.
  func nearbyPlacements(in rect: Rect, pinnedAt offset: Double? = nil, viewports: Int = 1) -> [Placement] {
    (try? placements(in: rect, pinnedAt: offset, limit: viewports * LayoutLimits.elementsInView)) ?? []
  }
}
