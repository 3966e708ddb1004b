#if SQLite
  import SectionalData

  /// The rows of one run of a query, in a temporary table. SQLite moves a large one to a file, and deletes that at the end.
  final class RowCopy: Sendable {
    /// In bytes.
    static let greatestSize: Int = 1 << 30
    /// Reads `$limit` rows after skipping `$offset`.
    static let select: String = "SELECT * FROM temp.\(table) WHERE rowid > $offset ORDER BY rowid LIMIT $limit"
    /// The name must hide no table of the query.
    private static let table: String = "sectional_row_copy"

    let count: Int
    private let connection: Locked<Connection>

    /// Runs a statement on a connection, which the copy then keeps.
    init(of select: String, _ arguments: [String: Argument], columnCount: Int, on connection: Connection)
      throws(LoadError)
    {
      // Columns with no type keep each value as it is.
      let columns = (0..<columnCount).map { "c\($0)" }.joined(separator: ", ")
      try connection.run("CREATE TEMP TABLE \(Self.table)(\(columns))", [:]) { _ in }
      let pageSize = try connection.integer("PRAGMA temp.page_size") ?? 4096
      try connection.run("PRAGMA temp.max_page_count = \(Self.greatestSize / pageSize)", [:]) { _ in }
      try connection.run("INSERT INTO temp.\(Self.table) \(select)", arguments) { _ in }
      count = try connection.integer("SELECT max(rowid) FROM temp.\(Self.table)") ?? 0
      self.connection = Locked(connection)
    }

    func withConnection<Value>(_ cancellation: Cancellation, _ body: (Connection) throws -> Value) throws -> Value {
      try connection.withLock { connection in
        connection.begin(cancellation)
        return try body(connection)
      }
    }
  }
#endif
