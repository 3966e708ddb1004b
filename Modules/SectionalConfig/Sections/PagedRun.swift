import SectionalData
import SectionalScreen

/// The items of a loop over rows that are read a page at a time. Each row comes to the same number of them.
final class PagedRun: ItemRun {
  /// So many rows are looked through for an id that is not their key.
  private static let maxLinearScanCount: Int = 100_000

  let node: Node
  let scope: Scope?
  let place: [Int]
  let reads: Set<Variable>
  let cache: PageCache
  let itemsPerRow: Int
  private let rowCount: Int
  private let loop: Loop
  private let origin: ValueOrigin

  /// Nil unless the loop's list is paged just now.
  init?(_ node: Node, in scope: Scope?, using evaluator: Evaluator) {
    guard let loop = node.loop, let (data, width) = loop.paging, let pages = evaluator.moment.results[data.name]?.pages
    else { return nil }
    self.node = node
    self.scope = scope
    self.loop = loop
    place = evaluator.place
    reads = scope.sources(of: loop.bodyReads.all).subtracting([loop.element])
    cache = pages.cache
    itemsPerRow = width
    rowCount = min(pages.count, (evaluator.head(of: node, in: scope)?.element.parsed(Format.limit) ?? nil) ?? .max)
    origin = evaluator.globals.origin(of: data)
  }

  var count: Int { rowCount * itemsPerRow }

  private func rounds(of records: [DataValue], onPage number: Int) -> LoopIterations {
    let first = number * PageCache.pageSize
    let shown = records.count > rowCount - first ? Array(records.prefix(max(0, rowCount - first))) : records
    return LoopIterations(
      loop.element, facts: loop.facts, over: Records(list: shown, origin: origin), firstIndex: first, total: rowCount)
  }

  /// The first rows, page by page. Only the very first are there without waiting.
  func pages(ofFirst rows: Int) -> some Sequence<LoopIterations> {
    stride(from: 0, to: min(cache.waits ? rows : 1, rowCount), by: PageCache.pageSize).lazy.map { [self] row in
      rounds(of: (try? cache.page(holding: row, among: rowCount)?.get()) ?? [], onPage: row / PageCache.pageSize)
    }
  }

  func source(at index: Int, in moment: EvaluationContext) -> ItemSource {
    let row = index / itemsPerRow
    var content: any CellContent = Box()
    switch cache.page(holding: row, among: rowCount) {
    case .success(let records):
      let rounds = rounds(of: records, onPage: row / PageCache.pageSize)
      if let source = source(at: index, among: rounds, using: Evaluator(moment)) { return source }
    case .failure(let error):
      content =
        Diagnostic(
          .error, "cannot read row \(row / PageCache.pageSize * PageCache.pageSize + 1) and those after it: \(error)",
          at: node.place
        ).asContent
    case nil: break
    }
    return ItemSource(
      node: node, scope: scope,
      made: ItemSource.PrebuiltCell(content: content, section: Element(rule: node.rule, node: node)))
  }

  private func source(at index: Int, among rounds: LoopIterations, using evaluator: @autoclosure () -> Evaluator)
    -> ItemSource?
  {
    guard case let round = index / itemsPerRow - rounds.firstIndex, round < rounds.count,
      let candidates = loop.candidates
    else { return nil }
    let inner = Scope(.round(rounds, round), in: scope)
    let shown = candidates.filter { $0.condition.map { (try? evaluator().isTrue($0, in: inner)) == true } ?? true }
    return shown.dropFirst(index % itemsPerRow).first.map { ItemSource(node: $0.node, scope: inner) }
  }

  // MARK: Ids

  func id(at index: Int, using evaluator: Evaluator) -> ItemID {
    id(of: source(at: index, in: evaluator.moment), at: index, using: evaluator)
  }

  /// One with no id of its own follows its row's key.
  private func id(of source: ItemSource, at index: Int, using evaluator: Evaluator) -> ItemID {
    guard source.made == nil, let (rounds, round) = source.scope.round(of: loop.element) else {
      return ItemID(place: place + [-1, index])
    }
    let key = cache.key.flatMap { rounds[round][$0]?.text } ?? String(index / itemsPerRow)
    return evaluator.id(of: source.node, in: source.scope) ?? ItemID(place: "\(place).\(key).\(index % itemsPerRow)")
  }

  func idHashes(using evaluator: Evaluator) -> [UInt32] { [] }

  private func ids(among rounds: LoopIterations, using evaluator: Evaluator) -> [(id: ItemID, index: Int)] {
    (rounds.firstIndex * itemsPerRow..<(rounds.firstIndex + rounds.count) * itemsPerRow).compactMap { index in
      source(at: index, among: rounds, using: evaluator).map { (id(of: $0, at: index, using: evaluator), index) }
    }
  }

  /// The items of the pages that are held.
  func heldIDs(using evaluator: Evaluator) -> [(id: ItemID, index: Int)] {
    cache.heldPages.sorted { $0.number < $1.number }.flatMap {
      ids(among: rounds(of: $0.records, onPage: $0.number), using: evaluator)
    }
  }

  /// Looks for an item beyond the pages that are held.
  func search(for id: ItemID, using evaluator: Evaluator) -> Int? {
    guard !id.isAnonymous, loop.candidates?.contains(where: { $0.id != nil }) == true else { return nil }
    if let row = cache.lookUp(key: id.description), row < rowCount {
      return (row * itemsPerRow..<(row + 1) * itemsPerRow).first { self.id(at: $0, using: evaluator) == id }
    }
    for rounds in pages(ofFirst: Self.maxLinearScanCount) {
      let all = ids(among: rounds, using: evaluator)
      if let found = all.first(where: { $0.id == id }) { return found.index }
      // If the ids are the keys, the source has answered.
      if itemsPerRow == 1, let key = cache.key,
        all.allSatisfy({ $0.id.description == rounds[$0.index - rounds.firstIndex][key]?.text })
      {
        break
      }
    }
    return nil
  }
}
