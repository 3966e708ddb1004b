import SectionalCore

/// A reader's place, which can be restored in another collection or after the data has changed.
public struct SavedPosition: Hashable, Sendable {
  /// The item that the viewport held on to, or nil if it rested at its resting edge.
  public var item: ItemKey?
  /// The item's distance from the viewport's top or leading edge.
  public var distance: Double
  /// The offsets of the carousels that had been scrolled, by section id.
  public var carouselOffsets: [ItemID: Double]

  /// Creates a position, as from values that the app has stored.
  public init(item: ItemKey? = nil, distance: Double = 0, carouselOffsets: [ItemID: Double] = [:]) {
    self.item = item
    self.distance = distance
    self.carouselOffsets = carouselOffsets
  }
}

extension CollectionView {
  /// Scrolls to an offset, or as near as the content allows.
  public func scroll(to offset: Double) {
    if !offset.isNaN { scroll(holding: .offset(offset)) }
  }

  /// Scrolls by a distance. What is in view moves by exactly that, however wrong the estimates of what comes into view.
  public func scroll(by distance: Double) {
    let target = offset + distance
    guard !target.isNaN else { return }
    // After a leap nothing of the old view is left to keep steady.
    let isStep = !isLayingOut && abs(distance) <= geometry.space.viewport.height
    let held = isStep ? ScrollAnchor.first(of: visible.map(\.placement), at: target, in: geometry) : nil
    guard case .element(let path, let distance)? = held else { return scroll(holding: .offset(target)) }
    scroll(holding: .step(path, distance: distance))
  }

  /// Scrolls to the very start or the very end.
  public func scroll(toEdge edge: CollectionSettings.RestingEdge) { scroll(holding: edge == .start ? .start : .end) }

  /// Scrolls an item into place, clear of pinned headers and footers. Returns false if there is no such item.
  ///
  /// - Parameters:
  ///   - item: An item's id, or an ``ItemKey``.
  ///   - alignment: Where in the viewport to bring it. Nil scrolls as little as it takes.
  @discardableResult
  public func scroll(toItem item: some Hashable & Sendable, at alignment: ScrollAlignment? = .start) -> Bool {
    guard let path = shownSnapshot.path(of: item) else { return false }
    scroll(to: ElementPath(path), at: alignment)
    return true
  }

  package func scroll(to path: ElementPath, at alignment: ScrollAlignment?) {
    if alignment == nil { layoutIfNeeded() }
    var alignment = alignment
    withGeometry {
      if alignment == nil, let frame = geometry.verticalPlacement(of: path)?.frame {
        let (clear, top) = (geometry.clearRange(inSection: path.section), frame.y - currentOffset)
        alignment = top < clear.lowerBound ? .start : top + frame.height > clear.upperBound ? .end : nil
      }
      revealInCarousel(path, at: alignment)
    }
    scroll(holding: alignment.map { .target(path, $0) } ?? anchor)
  }

  private func scroll(holding newAnchor: ScrollAnchor) {
    anchor = newAnchor
    states.revealed = nil
    setNeedsLayout()
  }

  private func anchor(at offset: Double) -> ScrollAnchor {
    let measured = nearbyPlacements(in: geometry.viewport(at: offset.clamped(to: -1e15...1e15)), pinnedAt: offset)
    return ScrollAnchor.first(of: measured.filter { !$0.isEstimated }, at: offset, in: geometry) ?? .offset(offset)
  }

  // MARK: Settling

  /// Measures around the anchor until the viewport is filled with true sizes, and takes the offset from the anchor.
  func settle() {
    var questions = 0
    var sizer = makeSizer { questions += 1 }
    sizer.isSpent = { questions > LayoutLimits.elementsInView }
    let reach = geometry.space.viewport.height
    func locate() -> Double {
      let range = geometry.offsetRange(restingAt: settings.anchor)
      let wanted = anchor.resolve(in: geometry, range: range) ?? (currentOffset, currentOffset)
      currentOffset = wanted.offset.clamped(to: range)
      return wanted.pivot.clamped(to: currentOffset...currentOffset + reach)
    }
    if let path = anchor.path, geometry.verticalPlacement(of: path)?.isEstimated == true || anchor.isTarget {
      geometry.measure(path, using: sizer)
    }
    var pivot = locate()
    // Each round measures something new, so only a faulty layout of a plugin's could reach the limit.
    for _ in 0..<1000 where !geometry.space.layoutContext.container.isEmpty {
      questions = 0
      let before = (questions, geometry.length, currentOffset)
      geometry.measure(from: pivot, distance: currentOffset + reach - pivot, using: sizer)
      pivot = locate()
      geometry.measure(from: pivot, distance: currentOffset - pivot, using: sizer)
      pivot = locate()
      if before == (questions, geometry.length, currentOffset) { break }
      if sizer.isSpent(), placementsInView().isEmpty, crowding != nil { break }
    }
    if !geometry.space.layoutContext.container.isEmpty { anchor = restingAnchor() }
  }

  private func restingAnchor() -> ScrollAnchor {
    let range = geometry.offsetRange(restingAt: settings.anchor)
    if settings.anchor == .start, currentOffset <= range.lowerBound + 1e-6 { return .start }
    if settings.anchor == .end, currentOffset >= range.upperBound - 1e-3 { return .end }
    if case .step = anchor { return anchor(at: currentOffset) }
    return anchor.path.flatMap { ScrollAnchor.holding($0, at: currentOffset, in: geometry) }
      ?? anchor(at: currentOffset)
  }

  // MARK: Carousels

  /// How far a carousel is scrolled, or nil if the section is none.
  public func carouselOffset(ofSection id: some Hashable & Sendable) -> Double? {
    layoutIfNeeded()
    return carousel(id)?.carouselOffset
  }

  /// Scrolls a carousel. Returns false if the section is none.
  @discardableResult
  public func scrollCarousel(ofSection id: some Hashable & Sendable, to offset: Double) -> Bool {
    guard let section = carousel(id) else { return false }
    section.carouselOffset = offset
    setNeedsLayout()
    return true
  }

  /// Where a carousel comes to rest when it is let go at an offset, or nil if the section is none.
  public func restingCarouselOffset(ofSection id: some Hashable & Sendable, near offset: Double) -> Double? {
    guard let section = carousel(id), let end = section.greatestCarouselOffset else { return nil }
    return section.state.restingCarouselOffset(near: offset > 0 ? min(offset, end) : 0)
  }

  private func carousel(_ id: some Hashable & Sendable) -> SectionGeometry? {
    guard !isLayingOut, let index = shownSnapshot.index(ofSection: id) else { return nil }
    if environment != laidOutEnvironment || settings != laidOutSettings { withGeometry {} }
    let section = geometry.section(index)
    return section.greatestCarouselOffset == nil ? nil : section
  }

  private func revealInCarousel(_ path: ElementPath, at alignment: ScrollAlignment?) {
    let section = geometry.section(path.section)
    guard path.role == .cell, section.greatestCarouselOffset != nil else { return }
    geometry.measure(path, using: makeSizer())
    section.revealInCarousel(path.item, at: alignment)
  }

  // MARK: Saving

  /// The reader's place.
  public func savePosition() -> SavedPosition {
    layoutIfNeeded()
    var position = SavedPosition()
    guard !isLayingOut else { return position }
    if case .element(let path, let distance) = anchor, let item = path.itemPath {
      (position.item, position.distance) = (shownSnapshot.key(at: item), distance)
    }
    for (index, offset) in geometry.carouselOffsets {
      position.carouselOffsets[shownSnapshot.sections[index].id] = offset
    }
    return position
  }

  /// Returns to a saved place. If its item is gone, only the carousels are restored and the result is false.
  @discardableResult
  public func restorePosition(_ position: SavedPosition) -> Bool {
    for (id, offset) in position.carouselOffsets { scrollCarousel(ofSection: id, to: offset) }
    guard let item = position.item else {
      scroll(toEdge: settings.anchor)
      return true
    }
    guard let path = shownSnapshot.path(of: item) ?? shownSnapshot.path(of: item.id) else { return false }
    scroll(holding: .element(ElementPath(path), distance: position.distance.asDistance))
    return true
  }
}

extension ScrollAnchor {
  fileprivate var isTarget: Bool { if case .target = self { true } else { false } }
}

extension Size {
  fileprivate var isEmpty: Bool { width <= 0 || height <= 0 }
}
