#if SQLite
  /// Writes the statements that read a query's rows in order.
  struct RowOrder: Sendable {
    /// Where a statement starts to read.
    enum Start {
      case edge
      /// At the row whose ordering columns have the values of the parameters. The first of those may be null.
      case checkpoint(isNull: Bool)
    }

    /// The query, as a table. Only a SELECT can stand there.
    let table: String
    /// The columns to order by. The last is the key, if there is one. With none, the query keeps its own order.
    let names: [String]
    /// The same names, in quotes.
    let columns: [String]
    let isDescending: Bool

    init(select: String, columns: [String] = [], isDescending: Bool = false) {
      // The line break ends a comment.
      table = "(\(select)\n)"
      names = columns
      self.columns = columns.map { "\"" + $0.flatMap { $0 == "\"" ? "\"\"" : String($0) } + "\"" }
      self.isDescending = isDescending
    }

    /// Orders by the query's `orderColumn`, or else by its own ORDER BY, or else by its key.
    init(_ query: SQLiteQuery) {
      var columns = [query.orderColumn, query.key == query.orderColumn ? nil : query.key].compactMap(\.self)
      var isDescending = query.isDescending
      if query.orderColumn == nil, !isDescending, let key = query.key?.uppercased() {
        switch query.text.orderTokens {
        case [], [key], [key, "ASC"]: break
        case [key, "DESC"]: isDescending = true
        default: columns = []
        }
      }
      self.init(select: query.text.select, columns: columns, isDescending: isDescending)
    }

    /// The parameter that holds a checkpoint's value for one of the columns.
    static func parameter(_ column: Int) -> String { "$checkpoint\(column)" }

    var columnList: String { columns.joined(separator: ", ") }

    /// Reads `$limit` rows after skipping `$offset`.
    func select(_ what: String, from start: Start = .edge, backwards: Bool = false) -> String {
      let descends = isDescending != backwards
      return select(what, where: filters(from: start, descending: descends), descending: descends)
    }

    /// The same rows as ``select(_:from:backwards:)``, in consecutive parts, each with a statement that counts it.
    /// SQLite skips the rows of one part several times faster than it merges those of all.
    func parts(_ what: String, from start: Start) -> [(select: String, count: String)] {
      filters(from: start, descending: isDescending).map {
        (select(what, where: [$0], descending: isDescending), "SELECT count(*) FROM \(table)\($0)")
      }
    }

    private func filters(from start: Start, descending: Bool) -> [String] {
      guard case .checkpoint(let isNull) = start else { return [""] }
      return ranges(descending: descending, isNull: isNull, isInclusive: true).map { " WHERE \($0)" }
    }

    private func select(_ what: String, where filters: [String], descending descends: Bool) -> String {
      let order =
        columns.isEmpty ? "" : " ORDER BY " + columns.map { $0 + (descends ? " DESC" : "") }.joined(separator: ", ")
      return filters.map { "SELECT \(what) FROM \(table)\($0)" }.joined(separator: " UNION ALL ")
        + "\(order) LIMIT $limit OFFSET $offset"
    }

    /// Reads the ordering columns of the rows whose key is `$text`, `$number` or `$blob`.
    var selectByKey: String {
      "SELECT \(columnList) FROM \(table) WHERE \(columns[columns.count - 1]) IN ($text, $number, $blob)"
    }

    /// Reads all rows in the order of the key alone.
    var selectInKeyOrder: String { "SELECT * FROM \(table) ORDER BY \(columns[columns.count - 1]) LIMIT $limit" }

    /// Reads the keys of up to two rows that are level with a checkpoint.
    var selectTies: String {
      let conditions = columns.enumerated().map { "\($1) IS \(Self.parameter($0))" }.joined(separator: " AND ")
      return "SELECT \(columns[columns.count - 1]) FROM \(table) WHERE \(conditions) LIMIT 2"
    }

    /// Counts the rows before a checkpoint.
    func countBefore(isNull: Bool) -> String {
      "SELECT "
        + ranges(descending: !isDescending, isNull: isNull, isInclusive: false).map {
          "(SELECT count(*) FROM \(table) WHERE \($0))"
        }.joined(separator: " + ")
    }

    /// The conditions for the rows beyond a checkpoint. Each is one range of an index, where a comparison of row values would
    /// step over all the rows that tie, and miss the nulls, which are least.
    private func ranges(descending: Bool, isNull: Bool, isInclusive: Bool) -> [String] {
      let sign = descending ? "<" : ">"
      let byKey = "\(columns[columns.count - 1]) \(sign)\(isInclusive ? "=" : "") \(Self.parameter(columns.count - 1))"
      guard columns.count == 2, case (let column, let value) = (columns[0], Self.parameter(0)) else { return [byKey] }
      if isNull { return ["\(column) IS NULL AND \(byKey)"] + (descending ? [] : ["\(column) IS NOT NULL"]) }
      return ["\(column) = \(value) AND \(byKey)", "\(column) \(sign) \(value)"]
        + (descending ? ["\(column) IS NULL"] : [])
    }
  }

  extension [String: Argument] {
    /// Returns the arguments with `$limit` and `$offset`. A negative limit is none.
    func selecting(_ limit: Int, after offset: Int) -> Self {
      merging(["$limit": .data(.integer(limit)), "$offset": .data(.integer(offset))]) { $1 }
    }
  }
#endif
