#if SQLite
  import CSQLite
  import SectionalData

  /// A clock that stays at the moment when it was made.
  ///
  /// Each page is a new run of the query. If `'now'` moved between them, so would the rows of a query that reads it.
  final class StoppedClock: @unchecked Sendable {
    private let fileSystem: UnsafeMutablePointer<sqlite3_vfs>? = sectional_stop_clock()

    deinit {
      guard let fileSystem else { return }
      sqlite3_vfs_unregister(fileSystem)
      sqlite3_free(fileSystem)
    }

    /// The name of the file system that gives a connection this clock.
    var fileSystemName: UnsafePointer<CChar>? { fileSystem?.pointee.zName }
  }

  /// Lends each task a connection of its own, so that a slow count holds up no page.
  final class ConnectionPool: Sendable {
    private let path: String
    private let clock: StoppedClock = StoppedClock()
    private let idle: Locked<[Connection]> = Locked([])

    init(path: String) { self.path = path }

    /// Takes a connection out of the pool.
    func take(_ cancellation: Cancellation) throws(LoadError) -> Connection {
      let spare = idle.withLock { $0.popLast() }
      let connection = if let spare { spare } else { try Connection(path: path, clock: clock) }
      connection.begin(cancellation)
      return connection
    }

    func add(_ connection: Connection) { idle.withLock { $0.append(connection) } }

    func withConnection<Value>(_ cancellation: Cancellation, _ body: (Connection) throws -> Value) throws -> Value {
      let connection = try take(cancellation)
      defer { add(connection) }
      return try body(connection)
    }
  }
#endif
