#if SQLite
  import SectionalCore
  import SectionalData
  import SectionalPlugins

  /// Reaches far rows of a plain join by their keys.
  ///
  /// SQLite reaches a position only by stepping over every row before it, but reaches a key at once. So this remembers the
  /// keys at some positions, its checkpoints, and reads each page from the nearest.
  final class KeySeeker: Sendable {
    /// The values of the ordering columns in one row.
    private typealias Checkpoint = [Argument]

    private struct State {
      var count: Int?
      var checkpoints: [Int: Checkpoint] = [:]
      /// The first key, if the keys are rowids with no gap. Nil until that has been asked.
      var firstOfRun: Int??
    }

    static let checkpointSpacing: Int = 4096
    /// A step to the next checkpoint that takes longer than this is sorting the whole table.
    private static let slowStepThreshold: Duration = .milliseconds(20)

    private let order: RowOrder
    private let arguments: [String: Argument]
    /// Only rowids are sure to be distinct whole numbers, so that the first and the last tell whether there is a gap.
    private let isKeyRowID: Bool
    private let state: Locked<State> = Locked(State())

    /// Returns nil unless the query is a plain join. The last column of the order must be the key.
    init?(_ order: RowOrder, arguments: [String: Argument], on connection: Connection) throws(LoadError) {
      let ordered = try QueryPlan(of: order.select("*"), on: connection)
      let filtered = try QueryPlan(of: order.selectByKey, on: connection)
      guard ordered.isPlainJoin, filtered.isPlainJoin else { return nil }
      self.order = order
      self.arguments = arguments
      isKeyRowID =
        filtered.usesRowID ? try QueryPlan(of: order.selectInKeyOrder, on: connection).readsOneTableInOrder : false
    }

    func note(count: Int) { state.withLock { $0.count = count } }

    /// Returns a statement that reads some rows from a position on, with its arguments.
    func statement(from position: Int, limit: Int, on connection: Connection) throws(LoadError) -> (
      sql: String, arguments: [String: Argument]
    ) {
      var nearest: (position: Int, values: Checkpoint)?
      if position >= Self.checkpointSpacing, let first = try firstOfRun(on: connection) {
        let (key, overflows) = first.addingReportingOverflow(order.isDescending ? -position : position)
        if !overflows { nearest = (position, [.data(.integer(key))]) }
      }
      if nearest == nil { nearest = try checkpoint(near: position, on: connection) }
      return (
        order.select("*", from: start(at: nearest?.values)),
        bindings(from: nearest?.values, offset: position - (nearest?.position ?? 0), limit: limit)
      )
    }

    /// Returns the position of the row whose key is shown as some text.
    func index(ofKey text: String, on connection: Connection) throws(LoadError) -> Int? {
      let spellings: [String: Argument] = [
        "$text": .data(.text(text)), "$number": .data(DataValue(literal: text)), "$blob": Argument(hexDigits: text),
      ]
      var found: Checkpoint?
      // A collation or an affinity can match other keys too.
      try connection.run(order.selectByKey, arguments.merging(spellings) { $1 }) { row in
        if found == nil, row[order.columns.count - 1].text == text { found = order.columns.indices.map(row.stored) }
      }
      guard let found else { return nil }
      if let number = Int(text), let first = try firstOfRun(on: connection) { return abs(number &- first) }
      try checkIsUnique(found, on: connection)
      return try connection.integer(order.countBefore(isNull: found[0].isNull), bindings(from: found))
    }

    private func bindings(from checkpoint: Checkpoint?, offset: Int = 0, limit: Int = 1) -> [String: Argument] {
      var all = arguments.selecting(limit, after: offset)
      for (column, value) in (checkpoint ?? []).enumerated() { all[RowOrder.parameter(column)] = value }
      return all
    }

    private func start(at checkpoint: Checkpoint?) -> RowOrder.Start {
      checkpoint.map { .checkpoint(isNull: $0[0].isNull) } ?? .edge
    }

    /// The first key, if each key is one from the last, as in a table that has lost no row.
    private func firstOfRun(on connection: Connection) throws(LoadError) -> Int? {
      guard isKeyRowID, order.columns.count == 1, let count = state.withLock({ $0.count }) else { return nil }
      if let known = state.withLock({ $0.firstOfRun }) { return known }
      var first = try connection.integer(order.select(order.columnList), bindings(from: nil))
      let last = try connection.integer(order.select(order.columnList, backwards: true), bindings(from: nil))
      if let start = first, last.map({ (max(start, $0) &- min(start, $0)) == count - 1 }) != true { first = nil }
      state.withLock { $0.firstOfRun = .some(first) }
      return first
    }

    /// The checkpoint at or before a position. On the way there it notes all others, so that the next jump is quick.
    private func checkpoint(near position: Int, on connection: Connection) throws(LoadError) -> (
      position: Int, values: Checkpoint
    )? {
      guard case let target = position / Self.checkpointSpacing * Self.checkpointSpacing, target > 0 else { return nil }
      var known = state.withLock { $0.checkpoints.filter { $0.key <= target }.max { $0.key < $1.key } }
      var (reached, step) = (known?.key ?? 0, Self.checkpointSpacing)
      while reached < target {
        reached = min(target, reached + step)
        let began = ContinuousClock.now
        guard let found = try checkpoint(reached - (known?.key ?? 0), rowsAfter: known?.value, on: connection) else {
          break
        }
        if .now - began > Self.slowStepThreshold { step = target }
        try checkIsUnique(found, on: connection)
        known = (reached, found)
        state.withLock { $0.checkpoints[reached] = found }
      }
      return known.map { ($0.key, $0.value) }
    }

    private func checkpoint(_ distance: Int, rowsAfter origin: Checkpoint?, on connection: Connection) throws(LoadError)
      -> Checkpoint?
    {
      var offset = distance
      for part in order.parts(order.columnList, from: start(at: origin)) {
        var found: Checkpoint?
        try connection.run(part.select, bindings(from: origin, offset: offset)) {
          found = order.columns.indices.map($0.stored)
        }
        if let found { return found }
        offset -= try connection.integer(part.count, bindings(from: origin)) ?? 0
      }
      return nil
    }

    /// A checkpoint that ties with another row would shift every page after it.
    private func checkIsUnique(_ checkpoint: Checkpoint, on connection: Connection) throws(LoadError) {
      guard !isKeyRowID else { return }
      var keys: [DataValue] = []
      try connection.run(order.selectTies, bindings(from: checkpoint)) { keys.append($0[0]) }
      guard keys.count > 1 || keys == [.null] else { return }
      throw LoadError(repeatedKey: keys[0], in: order.names[order.names.count - 1])
    }
  }

  extension LoadError {
    /// Creates the error for a key that is null, or that two rows have.
    init(repeatedKey key: DataValue, in column: String) {
      let fault = key == .null ? "a row has none" : "two rows have '\(key.text ?? "")'"
      self.init("the key '\(column)' must be unique and never null, and \(fault)")
    }
  }
#endif
