import SectionalCore

/// Items that are read a page at a time.
package protocol PagingProvider {
  /// Each cache, with the items that its records come to.
  var pagings: [(cache: PageCache, items: Range<Int>, itemsPerRecord: Int)] { get }
}

/// The records of a query as a section's items, read a page at a time.
///
/// It holds only the pages near the view. In a window or a terminal a page is read in the background, and its rows are blank
/// until then. A record's id is its key: an `Int` if that is a whole number, and otherwise a `String`.
public struct PagedProvider: DataProvider {
  /// The number of records.
  public let count: Int
  package let cache: PageCache

  package init(_ cache: PageCache, count: Int) {
    self.cache = cache
    self.count = count
  }

  /// Counts the records and reads their first page, and blocks until then.
  public init(
    _ source: some RecordSource, arguments: [String: DataValue] = [:], cancellation: Cancellation = Cancellation()
  ) throws {
    cache = PageCache(try source.results(for: arguments, cancellation: cancellation), key: source.key)
    let first = try cache.load(page: 0, cancellation: cancellation)
    count = first.count < PageCache.pageSize ? first.count : try cache.results.count(cancellation: cancellation)
  }

  /// Does the same on another thread. Cancelling the task stops the query.
  public static func load(_ source: some RecordSource, arguments: [String: DataValue] = [:]) async throws
    -> PagedProvider
  {
    try await runBlocking { try PagedProvider(source, arguments: arguments, cancellation: $0) }
  }

  /// The record at an index. Nil if there is none, while it is on its way, and if it cannot be read.
  public func item(at index: Int) -> DataValue? {
    guard (0..<count).contains(index), case .success(let records)? = cache.page(holding: index, among: count) else {
      return nil
    }
    return records.dropFirst(index % PageCache.pageSize).first
  }

  /// The record's key, or its position where it has none.
  public func id(at index: Int) -> ItemID { id(of: item(at: index), at: index) }

  private func id(of record: DataValue?, at index: Int) -> ItemID {
    switch cache.key.flatMap({ record?[$0] }) {
    case .integer(let number)?: ItemID(number)
    case let key?: ItemID(key.text ?? "")
    case nil: ItemID(place: String(index))
    }
  }

  /// The index of the record with a key.
  public func index(of id: ItemID, occurrence: Int = 0) -> Int? {
    guard occurrence == 0 else { return nil }
    return heldIndex(of: id)
      ?? (id.isAnonymous ? nil : cache.lookUp(key: id.description)).flatMap { self.id(at: $0) == id ? $0 : nil }
  }

  private func heldIndex(of wanted: ItemID) -> Int? {
    guard cache.key != nil else {
      return Int(wanted.description.dropFirst()).flatMap { wanted.isAnonymous && $0 < count ? $0 : nil }
    }
    for (number, records) in cache.heldPages {
      let start = number * PageCache.pageSize
      if let offset = records.indices.first(where: { id(of: records[$0], at: start + $0) == wanted }) {
        return start + offset
      }
    }
    return nil
  }
}

extension PagedProvider: TracingProvider, PagingProvider {
  package var pagings: [(cache: PageCache, items: Range<Int>, itemsPerRecord: Int)] { [(cache, 0..<count, 1)] }
  package var sourceID: ObjectIdentifier { ObjectIdentifier(cache) }
  package var isComputed: Bool { true }

  package func difference(since old: PagedProvider, comparingAtMost limit: Int) -> ItemDifference {
    cache === old.cache ? .listed(Changeset()) : .followed { heldIndex(of: old.id(at: $0)) }
  }

  package func occurrence(at index: Int) -> Int { 0 }

  package func isEqual(at index: Int, to other: PagedProvider, at otherIndex: Int) -> Bool {
    item(at: index) == other.item(at: otherIndex)
  }
}
