import SectionalCore

/// Sections stacked along the scroll axis: all of a collection's layout, with no cells and no data.
///
/// ``CollectionView`` is built on it; use it directly to place views of your own toolkit.
/// Rectangles and frames are in content coordinates. A section gets a state only once something asks about it.
public final class CollectionGeometry {
  /// Answers questions about sizes, in real axes.
  public struct Sizer {
    var size: (ElementPath, SizeProposal) -> CellSize
    var span: (ItemPath) -> Int
    var isOverBudget: () -> Bool = { false }

    /// Creates a sizer from its answers: an element's own size, and an item's masonry span.
    public init(
      size: @escaping (ElementPath, SizeProposal) -> CellSize, span: @escaping (ItemPath) -> Int = { _ in 1 }
    ) {
      self.size = size
      self.span = span
    }
  }

  let space: ContentSpace
  @exclusivity(unchecked) private var shapes: [SectionShape]
  @exclusivity(unchecked) private var sections: [SectionGeometry?]
  /// Each section's length, with the spacing after it.
  private var extents: LengthTree = LengthTree(count: 0, estimate: 0)
  private let firstShown: Int
  private let lastShown: Int
  private var overhang: Double = 0
  private(set) var listAppearances: Set<ListAppearance> = []
  /// Sections that have items, of which their layout shows none. Of neighbours that are alike, only the first is here.
  private(set) var droppedSections: [Int] = []

  /// Stacks sections, with nothing measured yet.
  public convenience init(
    _ shapes: [SectionShape], environment: LayoutEnvironment, settings: CollectionSettings = CollectionSettings()
  ) {
    self.init(shapes, environment: environment, settings: settings, replacing: nil) { _ in nil }
  }

  /// - Parameter history: For a section, the one of an earlier geometry that it continues and what happened to its
  ///   items, or nil for that if their measurements no longer hold. The earlier geometry is used up.
  init(
    _ shapes: [SectionShape], environment: LayoutEnvironment, settings: CollectionSettings,
    replacing old: CollectionGeometry?, history: (Int) -> (section: Int, change: ItemChange?)?
  ) {
    space = ContentSpace(environment, settings)
    self.shapes = shapes
    sections = Array(repeating: nil, count: shapes.count)
    firstShown = shapes.firstIndex { !$0.isHidden } ?? 0
    lastShown = shapes.lastIndex { !$0.isHidden } ?? 0
    var lengths: [Double] = []
    lengths.reserveCapacity(shapes.count)
    // Neighbours are often alike, and then one state tells the estimated length of them all.
    var sample: (index: Int, extent: Double)?
    for index in shapes.indices {
      if let (source, change) = history(index), let previous = old?.sections[source] {
        let isUnchanged =
          change?.isEmpty == true && previous.context == context(at: index) && old?.shapes[source] == shapes[index]
        sections[index] = isUnchanged ? previous : successor(of: previous, at: index, after: change)
        if section(index).dropsItems { droppedSections.append(index) }
        lengths.append(extent(of: section(index), at: index))
      } else if let sample, sample.index > firstShown, index < lastShown, shapes[sample.index] == shapes[index] {
        lengths.append(sample.extent)
      } else {
        let section = SectionGeometry(shapes[index], context: context(at: index))
        if section.dropsItems { droppedSections.append(index) }
        lengths.append(extent(of: section, at: index))
        sample = (index, lengths[index])
      }
    }
    extents = LengthTree(lengths: lengths)
  }

  /// Applies a change to the items of one section, in O(log n).
  ///
  /// Returns false, and does nothing, if the change does not fit the section or would hide or show it.
  @discardableResult
  public func update(section index: Int, change: ItemChange) -> Bool {
    guard shapes.indices.contains(index) else { return false }
    let oldCount = context(at: index).itemCount
    let newCount = oldCount + change.inserted.count - change.removed.count
    guard change.fits(oldCount: oldCount, newCount: newCount),
      shapes[index].whenEmpty != .hide || (oldCount > 0) == (newCount > 0)
    else { return false }
    let previous = section(index)
    // A row that resizes is the commonest change, and moves nothing until it is measured.
    if change.firstShifted == nil, let column = previous.state as? ColumnState {
      column.invalidate(change.invalidated)
      return true
    }
    shapes[index].itemCount = newCount
    sections[index] = successor(of: previous, at: index, after: change)
    refreshExtent(index)
    return true
  }

  private func successor(of previous: SectionGeometry, at index: Int, after change: ItemChange?) -> SectionGeometry {
    let section = SectionGeometry(shapes[index], context: context(at: index))
    section.inherit(from: previous, after: change)
    return section
  }

  private func context(at index: Int) -> LayoutContext {
    var context = space.layoutContext
    context.itemCount = shapes[index].itemCount.clamped(to: 0...LayoutLimits.itemsInSection)
    (context.isFirstSection, context.isLastSection) = (index <= firstShown, index >= lastShown)
    (context.hasHeader, context.hasFooter) = (shapes[index].header != nil, shapes[index].footer != nil)
    return context
  }

  func section(_ index: Int) -> SectionGeometry {
    if let section = sections[index] { return section }
    let section = SectionGeometry(shapes[index], context: context(at: index))
    sections[index] = section
    return section
  }

  private func extent(of section: SectionGeometry, at index: Int) -> Double {
    overhang = max(overhang, section.overhang)
    if let look = section.conventions.listAppearance, !listAppearances.contains(look) { listAppearances.insert(look) }
    return section.length + (index < lastShown && !shapes[index].isHidden ? space.sectionSpacing : 0)
  }

  private func refreshExtent(_ index: Int) {
    let extent = extent(of: section(index), at: index)
    if extent != extents.line(index).length { extents.set(index, to: extent) }
  }

  // MARK: Frames

  /// The carousels that have been scrolled.
  var carouselOffsets: [(section: Int, offset: Double)] {
    sections.indices.map { ($0, sections[$0]?.carouselOffset ?? 0) }.filter { $0.1 > 0 }
  }

  /// The carousels whose sections touch a rectangle, each with the band that its items scroll in.
  func carousels(in rect: Rect) -> [(section: Int, frame: Rect)] {
    let search = space.vertical(rect, contentLength: length)
    var found: [(section: Int, frame: Rect)] = []
    extents.forEachLine(from: search.y - overhang, to: search.maxY + overhang) { line in
      guard case let section = section(line.index), section.greatestCarouselOffset != nil, section.bodyLength > 0 else {
        return
      }
      let band = Rect(x: 0, y: line.start + section.bodyStart, width: space.viewport.width, height: section.bodyLength)
      found.append((line.index, space.content(band, contentLength: length)))
    }
    return found
  }

  /// The content's length along the scroll axis, with estimates for what is not measured.
  public var length: Double { extents.total }

  /// The content's size, with estimates for what is not measured.
  public var contentSize: Size {
    let size = Size(
      width: space.viewport.width,
      height: space.axis == .horizontal && space.isMirrored ? space.mirroredWidth(contentLength: length) : length)
    return space.axis == .vertical ? size : size.transposed
  }

  /// The viewport in content coordinates.
  public func viewport(at offset: Double) -> Rect {
    space.content(Rect(origin: Point(x: 0, y: offset), size: space.viewport), contentLength: length)
  }

  /// An element's unpinned placement, or nil if there is no such element.
  public func placement(of path: ElementPath) -> Placement? {
    guard var placement = verticalPlacement(of: path) else { return nil }
    placement.frame = space.content(placement.frame, contentLength: length)
    return placement
  }

  /// The band around a section's start in which a dragged item enters it. It is as thick as a finger needs.
  func dropZone(ofEmptySection index: Int) -> Rect {
    let band = Rect(x: 0, y: extents.line(index).start - 22, width: space.viewport.width, height: 44)
    return space.content(band, contentLength: length)
  }

  /// An element's unpinned placement in the vertical space.
  func verticalPlacement(of path: ElementPath) -> Placement? {
    guard shapes.indices.contains(path.section), case let section = section(path.section),
      var placement = section.placement(of: path)
    else { return nil }
    let frame = placement.frame.offsetBy(dx: space.insets.leading, dy: extents.line(path.section).start)
    placement.frame = space.snap(frame, awayFromZero: section.conventions.roundsAwayFromZero)
    placement.path.section = path.section
    return placement
  }

  /// Everything that touches a rectangle, with headers and footers pinned for an offset if one is given.
  public func placements(in rect: Rect, pinnedAt offset: Double? = nil) -> [Placement] {
    (try? placements(in: rect, pinnedAt: offset, limit: .max)) ?? []
  }

  /// Gives up once the layouts have offered more elements than the limit, counting those of no size.
  func placements(in rect: Rect, pinnedAt offset: Double?, limit: Int) throws(ElementLimitError) -> [Placement] {
    let (space, contentLength) = (space, length)
    // Snapping may carry a frame into the rectangle from half a pixel outside.
    let search = space.vertical(rect, contentLength: contentLength).inset(by: Insets(-0.5 / space.scale))
    var found: [Placement] = []
    found.reserveCapacity(48)
    var (room, crowding) = (limit, ElementLimitError?.none)
    extents.forEachLine(from: search.y - overhang, to: search.maxY + overhang) { line in
      guard crowding == nil else { return }
      let (section, first) = (section(line.index), found.count)
      let visible = offset.map { offset in
        let start = (offset.isNaN ? 0 : offset) + space.insets.top - line.start
        return start - space.collapsibleLength...start + section.context.visibleLength
      }
      section.collectPlacements(
        in: search.offsetBy(dx: -space.insets.leading, dy: -line.start), visible: visible, limit: room, into: &found)
      room -= found.count - first
      guard room >= 0 else { return crowding = ElementLimitError(section: line.index) }
      let awayFromZero = section.conventions.roundsAwayFromZero
      var kept = first
      found.withUnsafeMutableBufferPointer { found in
        for index in first..<found.count {
          var placement = found[index]
          let frame = space.snap(
            placement.frame.offsetBy(dx: space.insets.leading, dy: line.start), awayFromZero: awayFromZero)
          placement.frame = space.content(frame, contentLength: contentLength)
          placement.path.section = line.index
          guard placement.frame.intersects(rect) else { continue }
          found[kept] = placement
          kept += 1
        }
      }
      found.removeLast(found.count - kept)
    }
    if let crowding { throw crowding }
    return found
  }

  /// The placement, reaching further back if it is a header that stretches, at the very start of the content.
  func stretched(_ placement: Placement, by distance: Double) -> Placement {
    let path = placement.path
    guard path.role == .header, path.section == firstShown, shapes[path.section].header?.stretches == true else {
      return placement
    }
    var stretched = placement
    let frame = space.vertical(placement.frame, contentLength: length).inset(by: Insets(top: -distance))
    stretched.frame = space.content(frame, contentLength: length)
    return stretched
  }

  func conventions(ofSection index: Int) -> LayoutConventions { section(index).conventions }

  // MARK: Measuring

  /// Measures whatever decides one element's frame.
  public func measure(_ path: ElementPath, using sizer: Sizer) {
    guard shapes.indices.contains(path.section) else { return }
    section(path.section).measure(path, using: self.sizer(for: path.section, sizer))
    refreshExtent(path.section)
  }

  /// Measures every element.
  public func measureEverything(using sizer: Sizer) {
    for index in shapes.indices {
      section(index).measure(.everything, backward: false, using: self.sizer(for: index, sizer))
      refreshExtent(index)
    }
  }

  /// Measures enough to cover a distance from a position along the scroll axis: forward, or backward if it is negative.
  ///
  /// Content moves as it is measured, so callers find their position again and repeat until nothing is measured.
  public func measure(from position: Double, distance: Double, using sizer: Sizer) {
    guard !shapes.isEmpty, distance != 0 else { return }
    let backward = distance < 0
    let line = position <= 0 ? extents.line(0) : extents.line(at: position - (backward ? 1e-6 : 0))
    var (index, local, remaining) = (line.index, position - line.start, abs(distance))
    while shapes.indices.contains(index), remaining > 1e-6, !sizer.isOverBudget() {
      let (section, oldExtent) = (section(index), extents.line(index).length)
      let rect = Rect(
        x: -space.insets.leading, y: backward ? local - remaining : local, width: space.viewport.width,
        height: remaining)
      if rect.maxY > 0, rect.y <= section.length {
        section.measure(rect, backward: backward, using: self.sizer(for: index, sizer))
      }
      let newExtent = extent(of: section, at: index)
      if newExtent != oldExtent { extents.set(index, to: newExtent) }
      remaining -= backward ? local + newExtent - oldExtent : newExtent - local
      index += backward ? -1 : 1
      local = backward && index >= 0 ? extents.line(index).length : 0
    }
  }

  /// Has a header, footer or placeholder measured again.
  func invalidate(_ role: ElementRole, inSection index: Int) { sections[index]?.invalidate(role) }

  private func sizer(for section: Int, _ sizer: Sizer) -> SectionSizer {
    let (isVertical, geometry) = (space.axis == .vertical, self.section(section))
    return SectionSizer(
      size: { path, proposal in
        let path = ElementPath(path.role, section: section, item: path.item)
        let real = isVertical ? proposal : proposal.transposed
        if case .upTo(let limit) = real.width { geometry.offeredWidths[path.role] = limit }
        return isVertical ? sizer.size(path, real) : sizer.size(path, real).transposed
      }, span: { sizer.span(ItemPath(section: section, item: $0)) }, isOverBudget: sizer.isOverBudget)
  }
}
