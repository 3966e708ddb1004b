import SectionalCore

/// Sets a run of groups into its section: down the screen, or across it as a carousel.
final class CompositionalState: BoundedLayoutState, PagedLayoutState {
  private let groups: any GroupRun
  private let insets: Insets
  private let scrolling: CompositionalLayout.Scrolling
  private let baseConventions: LayoutConventions
  private let viewportWidth: Double
  /// The tallest group that a carousel has measured. It only grows, so that scrolling never shakes what is below.
  private var tallest: (height: Double, items: ClosedRange<Int>)?

  init(
    _ groups: any GroupRun, insets: Insets, scrolling: CompositionalLayout.Scrolling, conventions: LayoutConventions,
    context: LayoutContext
  ) {
    self.groups = groups
    self.insets = insets
    self.scrolling = scrolling
    baseConventions = conventions
    viewportWidth = context.container.width
  }

  private var axis: ScrollAxis { groups.solver.runAxis }

  var conventions: LayoutConventions {
    var conventions = baseConventions
    conventions.overhang = groups.overhang.height
    return conventions
  }

  var length: Double {
    guard !groups.isEmpty else { return 0 }
    return insets.vertical + (axis == .vertical ? groups.length : tallest?.height ?? groups.estimatedSize.height)
  }

  var carouselLength: Double? {
    guard axis == .horizontal, !groups.isEmpty else { return nil }
    return origin.x + groups.length + (centringRoom(forGroupAt: groups.length) ?? insets.trailing)
  }

  /// Where the first group starts.
  private var origin: Point { Point(x: centringRoom(forGroupAt: 0) ?? insets.leading, y: insets.top) }

  private func centringRoom(forGroupAt position: Double) -> Double? {
    guard scrolling == .groupPagingCentered else { return nil }
    var width = groups.estimatedSize.width
    groups.forEachGroup(from: position - 1e-3, to: position, limit: LayoutLimits.elementsInView) { line, _, _ in
      width = line.length
    }
    return (viewportWidth - width) / 2
  }

  func placement(ofItem item: Int) -> Placement? {
    groups.placement(ofItem: item)?.shifted(by: origin.x, along: .horizontal).shifted(by: origin.y, along: .vertical)
  }

  func collectPlacements(in rect: Rect, limit: Int, into placements: inout [Placement]) {
    let (origin, axis) = (origin, axis)
    let (start, reach) = (rect.origin[axis] - origin[axis], groups.overhang[axis])
    groups.forEachGroup(from: start - reach, to: start + rect.size[axis] + reach, limit: limit) { line, _, contents in
      for var placement in contents {
        placement.frame = placement.frame.offsetBy(dx: origin.x, dy: origin.y)
        placements.append(placement.shifted(by: line.start, along: axis))
      }
    }
  }

  func measure(_ region: MeasureRegion, using sizer: ItemSizer) {
    // A cell that sticks out of its group can be in view while the group is not.
    let reach = Insets(-groups.overhang[axis])
    switch region {
    case .item(let item):
      groups.measure(region, origin: origin[axis], using: sizer)
      if axis == .horizontal, let frame = groups.placement(ofItem: item)?.frame {
        noteHeights(from: frame.x, to: frame.maxX)
      }
    case .forward(let rect) where axis == .vertical:
      groups.measure(.forward(rect.inset(by: reach)), origin: origin.y, using: sizer)
    case .backward(let rect) where axis == .vertical:
      groups.measure(.backward(rect.inset(by: reach)), origin: origin.y, using: sizer)
    case .forward(let rect), .backward(let rect):
      groups.measure(.forward(rect.inset(by: reach).transposed), origin: origin.x, using: sizer)
      noteHeights(from: rect.x - origin.x, to: rect.maxX - origin.x)
    }
  }

  private func noteHeights(from start: Double, to end: Double) {
    // A rectangle wider than the viewport is the whole section, measured on purpose.
    let limit = end - start > 2 * LayoutLimits.viewportSide ? Int.max : LayoutLimits.elementsInView
    groups.forEachGroup(from: start, to: end, limit: limit) { line, height, contents in
      guard line.isMeasured, height >= tallest?.height ?? 0 else { return }
      let items = contents.lazy.map(\.path.item)
      tallest = (height, (items.min() ?? 0)...(items.max() ?? 0))
    }
  }

  func inheritMeasurements(from old: any LayoutState, after change: ItemChange) {
    guard let old = old as? CompositionalState else { return }
    groups.inherit(from: old.groups, after: change)
    guard let (height, items) = old.tallest, old.groups.solver.measuresAlike(groups.solver) else { return }
    // It stands while its group holds the same items, unchanged.
    let standsAlone =
      !groups.solver.fillsByMeasure && groups.solver.solve(itemCount: 2) { _, _ in CellSize() }.itemCount == 1
    let firstChanged = min(
      change.firstShifted ?? .max, groups.solver.fillsByMeasure ? change.invalidated.min() ?? .max : .max)
    let kept =
      standsAlone
      ? change.newIndex(ofKept: items.lowerBound).map { $0...$0 } : firstChanged > items.upperBound + 1 ? items : nil
    if let kept, !change.invalidated.contains(where: kept.contains) { tallest = (height, kept) }
  }

  func restingCarouselOffset(near offset: Double) -> Double {
    scrolling == .none || scrolling == .continuous ? offset : page(near: offset).offset
  }

  /// With plain paging a page is a viewport, and otherwise a group.
  func page(near offset: Double) -> (index: Int, offset: Double) {
    guard viewportWidth > 0 else { return (0, offset) }
    let end = max(0, (carouselLength ?? 0) - viewportWidth)
    var stops: [(index: Int, offset: Double)] = []
    var lastPage = 0
    if scrolling == .paging {
      let page = offset.clamped(to: 0...end) / viewportWidth
      stops = [page.rounded(.down), page.rounded(.up)].map { (Int(min($0, 1e15)), $0 * viewportWidth) }
      lastPage = Int(min(end / viewportWidth - 1e-9, 1e15).rounded(.up))
    } else {
      let (origin, reach) = (origin.x, viewportWidth + groups.estimatedSize.width)
      groups.forEachGroup(from: offset - reach, to: offset + reach, limit: LayoutLimits.elementsInView) { line, _, _ in
        stops.append(
          (
            line.index,
            scrolling == .groupPagingCentered ? origin + line.start + (line.length - viewportWidth) / 2 : line.start
          ))
        lastPage = line.index
      }
    }
    // The end is a stop too, or the last group might never show whole.
    let nearest =
      (stops + [(lastPage, end)]).map { (index: $0.index, offset: $0.offset.clamped(to: 0...end)) }
      .min { abs($0.offset - offset) < abs($1.offset - offset) } ?? (0, offset)
    return nearest.offset == end && end > 0 ? (lastPage, end) : nearest
  }
}
