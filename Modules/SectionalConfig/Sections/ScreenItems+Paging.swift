import SectionalData
import SectionalScreen

// A section with a paged loop, whose items are too many to go through.
extension ScreenItems: PagingProvider {
  var isComputed: Bool { segments.contains { $0.run is PagedRun } }

  var pagings: [(cache: PageCache, items: Range<Int>, itemsPerRecord: Int)] {
    segments.compactMap { segment in (segment.run as? PagedRun).map { ($0.cache, segment.indices, $0.itemsPerRow) } }
  }

  /// The index of each item that can be had without reading a page.
  private var heldIndices: [ItemID: Int] {
    let evaluator = Evaluator(moment)
    let entries = segments.flatMap { segment in
      let own =
        (segment.run as? PagedRun)?.heldIDs(using: evaluator)
        ?? segment.range.map { (segment.run.id(at: $0, using: evaluator), $0) }
      return own.map { ($0.id, segment.start + $0.index - segment.range.lowerBound) }
    }
    return Dictionary(entries) { first, _ in first }
  }

  func searchPages(for id: ItemID) -> Int? {
    heldIndices[id]
      ?? segments.lazy.compactMap { segment in
        (segment.run as? PagedRun)?.search(for: id, using: Evaluator(moment)).map { segment.start + $0 }
      }.first
  }

  /// Where each of another's items is now, as far as the pages that are held tell.
  func succession(from old: ScreenItems) -> @Sendable (Int) -> Int? {
    let indices = Locked<[ItemID: Int]?>(nil)
    return { index in
      let item = old[index]
      if let run = item.run as? PagedRun,
        let same = segments.first(where: {
          ($0.run as? PagedRun).map { $0.cache === run.cache && $0.node === run.node && $0.place == run.place } == true
        })
      {
        return item.index < same.range.count ? same.start + item.index : nil
      }
      let id = old.id(at: index)
      return indices.withLock { indices in
        if indices == nil { indices = heldIndices }
        return indices?[id]
      }
    }
  }
}
