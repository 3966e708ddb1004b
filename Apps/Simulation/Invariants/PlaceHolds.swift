#if XML
  import Sectional

  /// While the user does nothing, some item that was in view stays where it was.
  final class PlaceHolds: Invariant {
    private struct Place {
      weak var page: Page?
      let jumpCount: Int
      let tops: [(key: ItemKey, y: Double)]
    }

    private var before: Place?
    /// How the number of items has changed in each update of the step.
    private var growths: [Int] = []

    func willTake(_ step: Step, in run: Run) {
      before = nil
      let page = run.screen.page
      // A list that rests at an edge keeps to that edge instead.
      guard step.isPassive, run.isStill, run.pointer == nil, !isAtEdge(page.collection) else { return }
      let tops = page.collection.visibleElements.compactMap { element -> (ItemKey, Double)? in
        guard element.placement.path.role == .cell, let path = element.placement.path.itemPath else { return nil }
        return page.collection.shownItems.key(at: path).map { ($0, element.frame.y) }
      }
      growths = []
      page.collection.onDifference = { [weak self] in self?.growths.append($0.new.itemCount - $0.old.itemCount) }
      before = Place(page: page, jumpCount: page.collection.jumpCount, tops: tops)
    }

    func didTake(_ step: Step, in run: Run) throws {
      // Looking would lay the screen out, which only a frame may do.
      guard case .frame = step, let before, let page = before.page, page === run.screen.page,
        case let collection = page.collection, collection.jumpCount == before.jumpCount, !isAtEdge(collection)
      else { return }
      // A list that was cut short and has grown again within one step had to move in between.
      guard !growths.dropLast().contains(where: { $0 < 0 }) else { return }
      let kept = before.tops.compactMap { key, y in collection.shownItems.path(of: key).map { (path: $0, y: y) } }
      // Items that were put in another order have no place to hold.
      guard !kept.isEmpty, zip(kept, kept.dropFirst()).allSatisfy({ $0.path < $1.path }),
        !kept.contains(where: { abs((collection.visibleFrame(at: ElementPath($0.path))?.y ?? .infinity) - $0.y) < 1 })
      else { return }
      throw Violation("the reader's place holds", "each of \(before.tops.map(\.key.id)) has moved")
    }

    private func isAtEdge(_ collection: CollectionView) -> Bool {
      collection.offset < collection.offsetRange.lowerBound + 1
        || collection.offset > collection.offsetRange.upperBound - 1
    }
  }
#endif
