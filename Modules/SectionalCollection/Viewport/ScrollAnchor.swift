import SectionalCore

/// What the viewport holds on to while the content changes around it.
enum ScrollAnchor: Equatable {
  case start
  case end
  /// A bare offset, until something is seen there.
  case offset(Double)
  /// An element, at a distance from the viewport's edge.
  case element(ElementPath, distance: Double)
  /// An element that was in view before a scroll, which holds only until the scroll has settled.
  case step(ElementPath, distance: Double)
  /// An item that is being scrolled to.
  case target(ElementPath, ScrollAlignment)

  var path: ElementPath? {
    switch self {
    case .element(let path, _), .step(let path, _), .target(let path, _): path
    case .start, .end, .offset: nil
    }
  }

  /// Holds the first of the elements that are in view at an offset: a cell if there is one, and a measured one first.
  static func first(of placements: [Placement], at offset: Double, in geometry: CollectionGeometry) -> ScrollAnchor? {
    let candidates = placements.filter { !$0.isPinned && !$0.frame.isEmpty }
    let cells = candidates.filter { $0.path.role == .cell }
    let chosen =
      cells.first { !$0.isEstimated } ?? cells.first
      ?? candidates.first { [.header, .placeholder, .footer].contains($0.path.role) }
    return chosen.flatMap { holding($0.path, at: offset, in: geometry) }
  }

  static func holding(_ path: ElementPath, at offset: Double, in geometry: CollectionGeometry) -> ScrollAnchor? {
    geometry.verticalPlacement(of: path).map { .element(path, distance: $0.frame.y - offset) }
  }

  /// The offset that the anchor asks for, and the position that must not move while its surroundings are measured.
  func resolve(in geometry: CollectionGeometry, range: ClosedRange<Double>) -> (offset: Double, pivot: Double)? {
    let frame = path.flatMap { geometry.verticalPlacement(of: $0)?.frame }
    switch (self, frame) {
    case (.start, _):
      return (range.lowerBound, range.lowerBound)
    case (.end, _):
      return (range.upperBound, geometry.length)
    case (.offset(let offset), _):
      return (offset, offset)
    case (.element(_, let distance), let frame?), (.step(_, let distance), let frame?):
      return (frame.y - distance, frame.y)
    case (.target(let path, let alignment), let frame?):
      let clear = geometry.clearRange(inSection: path.section)
      let fraction = alignment == .start ? 0 : alignment == .center ? 0.5 : 1
      return (frame.y - clear.lowerBound - fraction * (clear.upperBound - clear.lowerBound - frame.height), frame.y)
    case (.element, nil), (.step, nil), (.target, nil):
      return nil
    }
  }
}

extension CollectionGeometry {
  /// The part of the viewport that neither insets nor a section's pinned header and footer cover.
  func clearRange(inSection index: Int) -> ClosedRange<Double> {
    let pinned = section(index).pinnedLengths
    let start = space.insets.top - space.collapsibleLength + pinned.start
    return start...max(start, space.viewport.height - space.insets.bottom - pinned.end)
  }

  func offsetRange(restingAt edge: CollectionSettings.RestingEdge) -> ClosedRange<Double> {
    let (start, end) = (0 - space.insets.top, length + space.insets.bottom - space.viewport.height)
    return end >= start ? start...end : edge == .start ? start...start : end...end
  }
}
