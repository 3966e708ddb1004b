import SectionalCore

/// The pages of some results that are near the view.
///
/// Asking for a page that it lacks blocks, unless a live screen has subscribed. The page is then read in the background.
package final class PageCache: Sendable {
  /// Whom to tell when a page that was missed has come.
  package struct Subscriber: Sendable {
    let queue: LoadQueue
    let onArrival: LoadQueue.Delivery

    package init(queue: LoadQueue, onArrival: @escaping LoadQueue.Delivery) {
      self.queue = queue
      self.onArrival = onArrival
    }
  }

  package typealias Page = Result<[DataValue], LoadError>

  private struct State {
    var pages: [Int: (page: Page, lastUse: ContinuousClock.Instant)] = [:]
    /// When to read each page again whose failure may pass.
    var retries: [Int: ContinuousClock.Instant] = [:]
    var pinned: Set<Int> = []
    var subscriber: Subscriber?
    /// The pages to read next, the most urgent last.
    var wanted: [Int] = []
    var reading: (number: Int, work: Cancellation)?
    var hasMissed: Bool = false
    /// No key is looked up before then, since the last look-up took too long.
    var lookUpsResume: ContinuousClock.Instant = .now

    func needs(_ number: Int) -> Bool { pages[number] == nil || retries[number] != nil }
  }

  package static let pageSize: Int = 256
  /// It keeps so many pages. Beyond those it keeps what was used in the last second, up to what a viewport can show.
  private static let usualCount: Int = 8
  private static let greatestCount: Int = LayoutLimits.elementsInView / pageSize + 8
  private static let longestLookUp: Duration = .milliseconds(100)
  /// A failed page is not read again for each of its rows by a caller that waits.
  private static let retryDelay: Duration = .seconds(1)

  package let results: any RecordSet
  package let key: String?
  private let state: Locked<State> = Locked(State())

  package init(_ results: any RecordSet, key: String?) {
    self.results = results
    self.key = key
  }

  deinit { state.withLock { $0.reading }?.work.cancel() }

  package func subscribe(_ subscriber: Subscriber?) { state.withLock { $0.subscriber = subscriber } }

  /// Keeps the pages of some records, such as the selected ones, in place of those before.
  package func pin(_ indices: some Sequence<Int>) {
    let pages = Set(Set(indices.lazy.map { $0 / Self.pageSize }).prefix(Self.greatestCount))
    state.withLock { $0.pinned = pages }
  }

  /// The pages that it holds, the latest used first.
  package var heldPages: [(number: Int, records: [DataValue])] {
    state.withLock { $0.pages }.sorted { $0.value.lastUse > $1.value.lastUse }.map {
      ($0.key, (try? $0.value.page.get()) ?? [])
    }
  }

  /// Whether asking for a page blocks.
  package var waits: Bool { state.withLock { $0.subscriber == nil } }

  /// Reads a page now.
  @discardableResult package func load(page number: Int, cancellation: Cancellation) throws -> [DataValue] {
    let records = try Self.read(page: number, of: results, cancellation: cancellation).get()
    keep(.success(records), as: number)
    return records
  }

  /// The page that holds a record. Nil while it is on its way.
  package func page(holding index: Int, among count: Int) -> Page? {
    let number = index / Self.pageSize
    let held = state.withLock { state in
      state.pages[number]?.lastUse = .now
      return state.pages[number]?.page
    }
    guard !waits else {
      let isRetryDue = state.withLock { $0.retries[number].map { .now >= $0 } == true }
      return (isRetryDue ? nil : held) ?? read(page: number, cancellation: Cancellation())
    }
    let neighbor = number + (index % Self.pageSize < Self.pageSize / 2 ? -1 : 1)
    state.withLock { state in
      state.hasMissed = state.hasMissed || state.needs(number)
      for wanted in [neighbor, number] where wanted >= 0 && wanted * Self.pageSize < count && state.needs(wanted) {
        // What has scrolled by is never read.
        state.wanted = (state.wanted.filter { $0 != wanted } + [wanted]).suffix(4)
      }
    }
    readNext()
    return held
  }

  /// Asks the source where a key is, and reads that page. A live screen waits only briefly.
  package func lookUp(key: String) -> Int? {
    guard state.withLock({ .now >= $0.lookUpsResume }) else { return nil }
    let deadline = waits ? Cancellation() : .after(Self.longestLookUp)
    do {
      guard let index = try results.index(ofKey: key, cancellation: deadline) else { return nil }
      try load(page: index / Self.pageSize, cancellation: deadline)
      return index
    } catch {
      if deadline.isCancelled { state.withLock { $0.lookUpsResume = .now + .seconds(1) } }
      return nil
    }
  }

  /// Reads the records that some pages of an earlier cache held, wherever they are now, so that the reader's place and the
  /// selection survive a change to the store.
  package func load(pages numbers: [Int], of earlier: PageCache?, among count: Int, cancellation: Cancellation) throws {
    func loadOnce(_ number: Int) throws -> [DataValue] {
      guard number * Self.pageSize < count else { return [] }
      return try state.withLock { try $0.pages[number]?.page.get() } ?? load(page: number, cancellation: cancellation)
    }
    let pinned = earlier?.state.withLock { $0.pinned } ?? []
    let wanted = numbers + pinned.subtracting(numbers).sorted().prefix(Self.usualCount / 2)
    let loaded = try wanted.flatMap(loadOnce)
    guard let key, let earlier else { return }
    var found = Set(loaded.compactMap { $0[key] })
    for (number, records) in earlier.heldPages where wanted.contains(number) {
      // Neighbours move together, so a few records of a page lead to all the others.
      for offset in records.indices where offset.isMultiple(of: Self.pageSize / 8) || offset == records.count - 1 {
        guard let value = records[offset][key], !found.contains(value),
          let index = try? results.index(ofKey: value.text ?? "", cancellation: cancellation)
        else { continue }
        found.formUnion(try loadOnce(index / Self.pageSize).compactMap { $0[key] })
      }
    }
  }

  private func read(page number: Int, cancellation: Cancellation) -> Page {
    let page = Self.read(page: number, of: results, cancellation: cancellation)
    keep(page, as: number)
    return page
  }

  private static func read(page number: Int, of results: any RecordSet, cancellation: Cancellation) -> Page {
    Result { try results.records(in: number * pageSize..<(number + 1) * pageSize, cancellation: cancellation) }.mapError
    { $0 as? LoadError ?? LoadError("\($0)") }
  }

  private func readNext() {
    let next = state.withLock { state -> (number: Int, work: Cancellation, subscriber: Subscriber)? in
      guard state.reading == nil, !state.wanted.isEmpty, let subscriber = state.subscriber else { return nil }
      state.wanted = state.wanted.filter(state.needs)
      guard let number = state.wanted.popLast(), case let work = subscriber.queue.begin() else { return nil }
      state.reading = (number, work)
      return (number, work, subscriber)
    }
    guard let (number, work, subscriber) = next else { return }
    runBlocking { [weak self, results] in
      let page = Self.read(page: number, of: results, cancellation: work)
      // It comes between frames, so that a blank row keeps its id for a whole frame.
      subscriber.queue.post(from: work) { [weak self] in
        if self?.finishReading(page, as: number) == true { subscriber.onArrival() }
      }
    }
  }

  /// Returns whether any record has been missed.
  private func finishReading(_ page: Page, as number: Int) -> Bool {
    keep(page, as: number)
    defer { readNext() }
    return state.withLock { state in
      defer { state.hasMissed = false }
      state.reading = nil
      return state.hasMissed
    }
  }

  private func keep(_ page: Page, as number: Int) {
    state.withLock { state in
      state.pages[number] = (page, .now)
      state.retries[number] = nil
      if case .failure(let error) = page, error.isTransient { state.retries[number] = .now + Self.retryDelay }
      let spare = state.pages.filter { $0.key != 0 && !state.pinned.contains($0.key) }.sorted {
        $0.value.lastUse > $1.value.lastUse
      }
      for (rank, entry) in spare.enumerated().dropFirst(Self.usualCount)
      where rank >= Self.greatestCount || .now - entry.value.lastUse > .seconds(1) {
        state.pages[entry.key] = nil
        state.retries[entry.key] = nil
      }
    }
  }
}
