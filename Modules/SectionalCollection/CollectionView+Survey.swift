import SectionalCore

extension CollectionView {
  /// The viewport in content coordinates.
  package var viewportBounds: Rect {
    layoutIfNeeded()
    return geometry.viewport(at: currentOffset)
  }

  /// Measures the first items of the first sections and all that surrounds them, and places them with nothing pinned.
  ///
  /// - Parameter counts: How many items to take from each section.
  package func placements(ofFirstItems counts: [Int]) -> [Placement] {
    layoutIfNeeded()
    let paths = counts.enumerated().flatMap { section, count in
      let badges = geometry.conventions(ofSection: section).badgeNames.indices
      let items = (0..<count).flatMap { item in
        [ElementPath(section: section, item: item)]
          + badges.map { ElementPath(.badge, section: section, item: item, badge: $0) }
      }
      return [.decoration, .header, .placeholder].map { ElementPath($0, section: section) } + items
        + [ElementPath(.footer, section: section)]
    }
    withGeometry {
      let sizer = makeSizer()
      for path in paths { geometry.measure(path, using: sizer) }
    }
    layoutIfNeeded()
    return paths.compactMap(geometry.placement(of:))
  }

  /// The part of the content in which scrolling can bring an element into view.
  package func reachableBounds(for path: ElementPath) -> Rect {
    let (range, space, section) = (offsetRange, geometry.space, geometry.section(path.section))
    let travel = path.itemPath == nil ? 0 : section.greatestCarouselOffset ?? 0
    let bounds = Rect(
      x: path.itemPath == nil ? 0 : -section.carouselOffset, y: range.lowerBound, width: space.viewport.width + travel,
      height: range.upperBound - range.lowerBound + space.viewport.height)
    return space.content(bounds, contentLength: geometry.length)
  }
}
