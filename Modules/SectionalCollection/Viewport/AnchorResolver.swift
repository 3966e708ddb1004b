import SectionalCore

/// The item in view that keeps its place when others are inserted.
package enum InsertionAnchor: Sendable {
  case firstItem
  /// This suits a list that loads at its start, where the first item may be a spinner that stays above the new ones.
  case lastItem
}

/// Chooses what a viewport holds on to after an update, from its geometry before the update.
@MainActor
struct AnchorResolver {
  let difference: SnapshotDifference
  let viewport: Viewport

  /// The anchor if the update leaves it in place, or else the first visible item that it neither moves nor deletes.
  func anchor(hasBeenSeen: Bool) -> ScrollAnchor {
    let (anchor, offset, geometry) = (viewport.anchor, viewport.offset, viewport.geometry)
    guard let path = anchor.path else { return anchor }
    if case .target(_, let alignment) = anchor {
      return difference.newPath(of: path).map { .target($0, alignment) } ?? .offset(offset)
    }
    if case .element(_, let distance) = anchor, !hasBeenSeen || !difference.isMoved(section: path.section),
      let new = kept(path)
    {
      return .element(new, distance: distance)
    }

    let inView = viewport.placements.filter { kept($0.path) != nil }
    if !inView.contains(where: { $0.path.role == .cell }), let carried = anchorOnMovedView() { return carried }
    let inPlace = inView.filter { !difference.isMoved(section: $0.path.section) }
    // If all that was in view is gone, what came before it holds still.
    let earlier = (max(0, path.item - 1000)..<path.item).reversed().lazy.map {
      ElementPath(section: path.section, item: $0)
    }
    let chosen =
      ScrollAnchor.first(of: inPlace, at: offset, in: geometry) ?? ScrollAnchor.first(
        of: inView, at: offset, in: geometry)
      ?? earlier.first { kept($0) != nil }.flatMap { ScrollAnchor.holding($0, at: offset, in: geometry) }
    guard case .element(let old, let distance)? = chosen, let new = kept(old) else { return .offset(offset) }
    return .element(new, distance: distance)
  }

  /// Nil if nothing is inserted, or the reader follows the end or a scroll to an item.
  func anchor(on held: InsertionAnchor) -> ScrollAnchor? {
    switch viewport.anchor {
    case .end, .target: return nil
    case .start, .offset, .element, .step: break
    }
    guard !difference.changeset.inserts.isEmpty || difference.new.itemCount > difference.old.itemCount else {
      return nil
    }
    let cells = viewport.placements.map(\.path).filter { $0.role == .cell && kept($0) != nil }
    guard let old = held == .firstItem ? cells.first : cells.last, let new = kept(old),
      case .element(_, let distance)? = ScrollAnchor.holding(old, at: viewport.offset, in: viewport.geometry)
    else { return nil }
    return .element(new, distance: distance)
  }

  private func kept(_ path: ElementPath) -> ElementPath? {
    path.itemPath.map(difference.isMoved) == true ? nil : difference.newPath(of: path)
  }

  /// Where all the items in view moved as one, as when their section is renamed, the reader goes with them.
  private func anchorOnMovedView() -> ScrollAnchor? {
    let old = viewport.placements.map(\.path).filter { $0.role == .cell }
    let new = old.compactMap { difference.newPath(of: $0)?.itemPath }
    guard let first = old.first, new.count == old.count, zip(new, new.dropFirst()).allSatisfy({ $0 < $1 }),
      new.count > 1 || difference.newSection(of: first.section) != new[0].section,
      case .element(_, let distance)? = ScrollAnchor.holding(first, at: viewport.offset, in: viewport.geometry)
    else { return nil }
    return .element(ElementPath(new[0]), distance: distance)
  }
}
