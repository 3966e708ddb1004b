#if SQLite
  import SectionalCore
  import SectionalData
  import SectionalPlugins

  /// A query's rows for some arguments.
  ///
  /// No statement stays open between pages, since its lock would hold up writers. A page is read in one of three ways, which
  /// all give the rows of one ordered statement:
  ///
  /// - A plain join in the order of a key is read from the nearest key that is known, by a `KeySeeker`.
  /// - Any other query is run again with an `OFFSET`.
  /// - A query is run once into a `RowCopy` if it calls `random()`, or if each far page would sort its rows again.
  final class QueryResults: RecordSet {
    private let pool: ConnectionPool
    private let arguments: [String: Argument]
    private let names: [String]
    private let keyColumn: Int?
    private let order: RowOrder
    private let countStatement: String
    private let seeker: KeySeeker?
    private let copiesFarRows: Bool
    private let copy: Locked<RowCopy?> = Locked(nil)

    init(_ query: SQLiteQuery, arguments given: [String: DataValue], cancellation: Cancellation) throws(LoadError) {
      arguments = try Self.arguments(for: query.parameters, from: given)
      pool = ConnectionPool(path: query.path)
      let connection = try pool.take(cancellation)
      names = try connection.columnNames(of: RowOrder(select: query.text.select).select("*"))
      for name in [query.orderColumn, query.key].compactMap(\.self) where !names.contains(name) {
        throw LoadError(
          "the query gives no column '\(name)'"
            + (didYouMean(name, among: names) ?? "; it gives " + names.joined(separator: ", ")))
      }
      keyColumn = query.key.flatMap(names.firstIndex)
      order = RowOrder(query)
      countStatement = "SELECT count(*) FROM " + RowOrder(select: query.text.unorderedSelect).table
      let isRandom = connection.hasSeenRandom
      let isSeekable = query.key != nil && !order.columns.isEmpty && !isRandom
      seeker = isSeekable ? try KeySeeker(order, arguments: arguments, on: connection) : nil
      copiesFarRows = seeker == nil ? try QueryPlan(of: order.select("*"), on: connection).sorts : false
      if isRandom { try makeCopy(on: connection) } else { pool.add(connection) }
    }

    private static func arguments(for parameters: [String], from given: [String: DataValue]) throws(LoadError)
      -> [String: Argument]
    {
      var arguments: [String: Argument] = [:]
      for name in parameters {
        guard let value = given[name] else { throw LoadError("the query's :\(name) is given no value") }
        guard value.text != nil else {
          throw LoadError("the query's :\(name) is a list or an object, and must be text or a number")
        }
        arguments[":" + name] = .data(value)
      }
      return arguments
    }

    func count(cancellation: Cancellation) throws -> Int {
      if let copy = copy.withLock({ $0 }) { return copy.count }
      let count = try pool.withConnection(cancellation) {
        try $0.integer(countStatement, arguments) ?? 0
      }
      seeker?.note(count: count)
      return count
    }

    func records(in range: Range<Int>, cancellation: Cancellation) throws -> [DataValue] {
      // The row after the last shows whether its key repeats.
      let limit = range.count + 1
      if let seeker {
        return try pool.withConnection(cancellation) { connection in
          let statement = try seeker.statement(from: range.lowerBound, limit: limit, on: connection)
          return try read(range.count, of: statement.sql, statement.arguments, on: connection)
        }
      }
      if copiesFarRows, range.lowerBound >= KeySeeker.checkpointSpacing, copy.withLock({ $0 == nil }) {
        try makeCopy(on: pool.take(cancellation))
      }
      return try withOrderedRows(cancellation) { sql, connection in
        try read(range.count, of: sql, arguments.selecting(limit, after: range.lowerBound), on: connection)
      }
    }

    func index(ofKey text: String, cancellation: Cancellation) throws -> Int? {
      guard let keyColumn else { return nil }
      if let seeker { return try pool.withConnection(cancellation) { try seeker.index(ofKey: text, on: $0) } }
      return try withOrderedRows(cancellation) { sql, connection in
        try connection.firstIndex(in: sql, arguments.selecting(-1, after: 0)) { $0[keyColumn].text == text }
      }
    }

    private func makeCopy(on connection: Connection) throws(LoadError) {
      let made = try RowCopy(
        of: order.select("*"), arguments.selecting(-1, after: 0), columnCount: names.count, on: connection)
      copy.withLock { $0 = made }
    }

    /// Passes on a statement that reads `$limit` rows after `$offset`, and the connection to run it on.
    private func withOrderedRows<Value>(_ cancellation: Cancellation, _ body: (String, Connection) throws -> Value)
      throws -> Value
    {
      guard let copy = copy.withLock({ $0 }) else {
        return try pool.withConnection(cancellation) { try body(order.select("*"), $0) }
      }
      return try copy.withConnection(cancellation) { try body(RowCopy.select, $0) }
    }

    /// Makes records of a statement's first rows, and checks the keys of all its rows.
    private func read(_ count: Int, of sql: String, _ arguments: [String: Argument], on connection: Connection)
      throws(LoadError) -> [DataValue]
    {
      var builder = DataBuilder()
      var (position, keys, size) = (0, Set<DataValue>(), 0)
      builder.beginList()
      try connection.run(sql, arguments) { (row) throws(LoadError) in
        defer { position += 1 }
        if let keyColumn, case let key = row[keyColumn], key == .null || !keys.insert(key).inserted {
          throw LoadError(repeatedKey: key, in: names[keyColumn])
        }
        guard position < count else { return }
        builder.beginObject()
        for (column, name) in names.enumerated() {
          let value = row[column]
          if case .text(let text) = value { size += text.utf8.count }
          builder.add(key: name)
          builder.add(value)
        }
        builder.end()
        if let excess = builder.excess { throw LoadError(excess) }
        guard size <= DataLimits.size else {
          throw LoadError("the rows are larger than the limit of \(DataLimits.size >> 20) MB")
        }
      }
      guard case .list(let records) = builder.finish() else { return [] }
      return records
    }
  }
#endif
