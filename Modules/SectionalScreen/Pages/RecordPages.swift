import SectionalData

/// Ties the sections whose records are read a page at a time to the collection that shows them.
@MainActor
final class RecordPages {
  private let collection: CollectionView
  private var hasPagedSections: Bool = false

  init(in collection: CollectionView) { self.collection = collection }

  /// With a host, missing records are read in the background. With none, whatever is asked for is waited for.
  func subscribe(to snapshot: Snapshot, in context: ScreenContext) {
    guard context.host != nil || hasPagedSections else { return }
    let subscriber = PageCache.Subscriber(queue: context.loader.queue) { [weak collection] in
      guard let collection else { return }
      // Blank rows have only an estimate, so the end moves when they are filled.
      let isAtEnd =
        collection.offset >= collection.offsetRange.upperBound && collection.offset > collection.offsetRange.lowerBound
      collection.invalidateAllSizes()
      if isAtEnd { collection.scroll(toEdge: .end) }
    }
    for paging in snapshot.sections.lazy.flatMap(pagings) {
      hasPagedSections = true
      paging.cache.subscribe(context.host == nil ? nil : subscriber)
    }
  }

  /// Keeps the selected records, whose ids may be asked for at any time.
  func pinSelection() {
    guard hasPagedSections else { return }
    let selected = collection.selectedPaths
    for (index, section) in collection.shownSnapshot.sections.enumerated() {
      for (cache, items, width) in pagings(in: section) {
        let own = selected.filter { $0.section == index && items.contains($0.item) }
        cache.pin(own.map { ($0.item - items.lowerBound) / width })
      }
    }
  }

  private func pagings(in section: AnySection) -> [(cache: PageCache, items: Range<Int>, itemsPerRecord: Int)] {
    section.items.isComputed ? section.items.typedProvider(as: (any PagingProvider).self)?.pagings ?? [] : []
  }
}
