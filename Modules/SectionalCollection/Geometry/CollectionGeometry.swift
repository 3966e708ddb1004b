import SectionalCore

/// Sections stacked along the scroll axis: all of a collection's layout, with no cells and no data.
///
/// Rectangles and frames are in content coordinates. A section gets a state only once something asks about it.
package final class CollectionGeometry {
  /// Answers questions about sizes, in real axes.
  package struct Sizer {
    var size: (ElementPath, SizeProposal) -> CellSize
    var span: (ItemPath) -> Int

    package init(
      size: @escaping (ElementPath, SizeProposal) -> CellSize, span: @escaping (ItemPath) -> Int = { _ in 1 }
    ) {
      self.size = size
      self.span = span
    }
  }

  let space: ContentSpace
  private var shapes: [SectionShape]
  private var sections: [SectionGeometry?]
  /// Each section's length, with the spacing after it.
  private var extents: LengthTree = LengthTree(count: 0, estimate: 0)
  private let firstShown: Int
  private let lastShown: Int
  private var overhang: Double = 0
  private(set) var listAppearances: Set<ListAppearance> = []

  /// - Parameter history: For a section, the one of an earlier geometry that it continues and what happened to its
  ///   items, or nil for that if their measurements no longer hold. The earlier geometry is used up.
  package init(
    _ shapes: [SectionShape], environment: LayoutEnvironment, settings: CollectionSettings = CollectionSettings(),
    replacing old: CollectionGeometry? = nil, history: (Int) -> (section: Int, change: ItemChange?)? = { _ in nil }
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
        lengths.append(extent(of: replace(previous, at: index, after: change), at: index))
      } else if let sample, sample.index > firstShown, index < lastShown, shapes[sample.index] == shapes[index] {
        lengths.append(sample.extent)
      } else {
        lengths.append(extent(of: SectionGeometry(shapes[index], context: context(at: index)), at: index))
        sample = (index, lengths[index])
      }
    }
    extents = LengthTree(lengths: lengths)
  }

  /// Applies a change to the items of one section that is not hidden before or after it, in O(log n).
  package func update(section index: Int, change: ItemChange) {
    let previous = section(index)
    shapes[index].itemCount += change.inserted.count - change.removed.count
    replace(previous, at: index, after: change)
    refreshExtent(index)
  }

  @discardableResult
  private func replace(_ previous: SectionGeometry, at index: Int, after change: ItemChange?) -> SectionGeometry {
    var section = previous
    let context = context(at: index)
    if change?.isEmpty != true || previous.context != context || previous.shape != shapes[index] {
      section = SectionGeometry(shapes[index], context: context)
      section.inherit(from: previous, after: change)
    }
    sections[index] = section
    return section
  }

  private func context(at index: Int) -> LayoutContext {
    var context = space.layoutContext
    context.itemCount = max(0, shapes[index].itemCount)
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

  @discardableResult
  private func refreshExtent(_ index: Int) -> Double {
    let extent = extent(of: section(index), at: index)
    extents.set(index, to: extent)
    return extent
  }

  // MARK: Frames

  /// The carousels that have been scrolled.
  var carouselOffsets: [(section: Int, offset: Double)] {
    sections.indices.map { ($0, sections[$0]?.carouselOffset ?? 0) }.filter { $0.1 > 0 }
  }

  /// The content's length along the scroll axis, with estimates for what is not measured.
  package var length: Double { extents.total }

  package var contentSize: Size {
    let size = Size(width: space.viewport.width, height: length)
    return space.axis == .vertical ? size : size.transposed
  }

  /// The viewport in content coordinates.
  package func viewport(at offset: Double) -> Rect {
    space.content(Rect(origin: Point(x: 0, y: offset), size: space.viewport), contentLength: length)
  }

  package func placement(of path: ElementPath) -> Placement? {
    guard var placement = verticalPlacement(of: path) else { return nil }
    placement.frame = space.content(placement.frame, contentLength: length)
    return placement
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
  package func placements(in rect: Rect, pinnedAt offset: Double? = nil) -> [Placement] {
    let (space, contentLength) = (space, length)
    // Snapping may carry a frame into the rectangle from half a pixel outside.
    let search = space.vertical(rect, contentLength: contentLength).inset(by: Insets(-0.5 / space.scale))
    var found: [Placement] = []
    found.reserveCapacity(48)
    extents.forEachLine(from: search.y - overhang, to: search.maxY + overhang) { line in
      let (section, first) = (section(line.index), found.count)
      let visible = offset.map { offset in
        let start = offset + space.insets.top - line.start
        return start...start + section.context.visibleLength
      }
      section.collectPlacements(
        in: search.offsetBy(dx: -space.insets.leading, dy: -line.start), visible: visible, into: &found)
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
    return found
  }

  package func conventions(ofSection index: Int) -> LayoutConventions { section(index).conventions }

  // MARK: Measuring

  /// Measures whatever decides one element's frame.
  package func measure(_ path: ElementPath, using sizer: Sizer) {
    section(path.section).measure(path, using: self.sizer(for: path.section, sizer))
    refreshExtent(path.section)
  }

  package func measureEverything(using sizer: Sizer) {
    for index in shapes.indices {
      section(index).measure(.everything, backward: false, using: self.sizer(for: index, sizer))
      refreshExtent(index)
    }
  }

  /// Measures enough to cover a distance from a position along the scroll axis: forward, or backward if it is negative.
  ///
  /// Content moves as it is measured, so callers find their position again and repeat until nothing is measured.
  package func measure(from position: Double, distance: Double, using sizer: Sizer) {
    guard !shapes.isEmpty, distance != 0 else { return }
    let backward = distance < 0
    let line = position <= 0 ? extents.line(0) : extents.line(at: position - (backward ? 1e-6 : 0))
    var (index, local, remaining) = (line.index, position - line.start, abs(distance))
    while shapes.indices.contains(index), remaining > 1e-6 {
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
      }, span: { sizer.span(ItemPath(section: section, item: $0)) })
  }
}
