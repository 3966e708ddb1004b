#if SQLite
  import CSQLite
  import SectionalCore
  import SectionalData

  /// A value as SQLite stores it, so that binding it again compares exactly.
  final class StoredValue: @unchecked Sendable {
    fileprivate let pointer: OpaquePointer?

    fileprivate init(copying value: OpaquePointer?) { pointer = sqlite3_value_dup(value) }

    deinit { sqlite3_value_free(pointer) }
  }

  /// What a parameter is bound to.
  enum Argument: Sendable {
    case data(DataValue)
    case stored(StoredValue)
    case blob([UInt8])

    /// Creates the BLOB that is shown as some text, or null if there is none.
    init(hexDigits text: String) {
      let digits = text.compactMap(\.hexDigitValue)
      guard digits.count == text.utf8.count, digits.count.isMultiple(of: 2) else {
        self = .data(.null)
        return
      }
      self = .blob(stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] << 4 | digits[$0 + 1]) })
    }

    var isNull: Bool {
      if case .stored(let value) = self { sqlite3_value_type(value.pointer) == SQLITE_NULL } else { false }
    }
  }

  /// The row that a statement is at.
  struct ResultRow {
    /// Longer ones are not spelled out.
    private static let longestBlob: Int = 1024

    fileprivate let statement: OpaquePointer?

    func stored(at column: Int) -> Argument {
      .stored(StoredValue(copying: sqlite3_column_value(statement, Int32(column))))
    }

    subscript(column: Int) -> DataValue {
      let column = Int32(column)
      func bytes(_ start: UnsafeRawPointer?) -> UnsafeRawBufferPointer {
        UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
      }
      switch sqlite3_column_type(statement, column) {
      case SQLITE_INTEGER: return .integer(Int(sqlite3_column_int64(statement, column)))
      case SQLITE_FLOAT:
        let number = sqlite3_column_double(statement, column)
        // Data has no infinite number, so it is spelled as SQLite spells it.
        guard number.isFinite else { return .text(number < 0 ? "-Inf" : "Inf") }
        return abs(number) < 0x1p53 ? Int(exactly: number).map(DataValue.integer) ?? .number(number) : .number(number)
      case SQLITE_TEXT: return .text(String(decoding: bytes(sqlite3_column_text(statement, column)), as: UTF8.self))
      case SQLITE_BLOB:
        let blob = bytes(sqlite3_column_blob(statement, column))
        return .text(
          blob.count > Self.longestBlob
            ? "BLOB of \(blob.count) bytes" : blob.map { String(0x100 + Int($0), radix: 16).dropFirst() }.joined())
      default: return .null
      }
    }
  }

  /// A read-only connection, for one thread at a time.
  final class Connection: @unchecked Sendable {
    private static let queryTimeout: Duration = .seconds(20)
    private static let longestValue: Int32 = 64 << 20

    /// Whether any statement so far, or a view in it, calls a function that gives random values.
    private(set) var hasSeenRandom: Bool = false
    private let lockTimeout: Duration
    /// The clock must outlive the handle.
    private let clock: StoppedClock?
    private var handle: OpaquePointer?
    private var statements: [String: OpaquePointer] = [:]
    private var cancellation: Cancellation = Cancellation()
    private var start: ContinuousClock.Instant = .now

    init(path: String, clock: StoppedClock? = nil, lockTimeout: Duration = .seconds(2)) throws(LoadError) {
      self.clock = clock
      self.lockTimeout = lockTimeout
      // A name such as `:memory:` or `file:…` would mean something else.
      let status = sqlite3_open_v2(
        path.hasPrefix("/") ? path : "./" + path, &handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX,
        clock?.fileSystemName)
      guard status == SQLITE_OK else { throw failure(status) }
      sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0)
      sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, Self.longestValue)
      let context = Unmanaged.passUnretained(self).toOpaque()
      sqlite3_progress_handler(
        handle, 20_000, { Connection.from($0)?.shouldContinue(for: Connection.queryTimeout) == true ? 0 : 1 }, context)
      sqlite3_busy_handler(
        handle,
        { context, _ in
          sqlite3_sleep(10)
          return Connection.from(context).map { $0.shouldContinue(for: $0.lockTimeout) } == true ? 1 : 0
        }, context)
      sqlite3_set_authorizer(
        handle,
        { context, action, _, function, _, _ in
          if action == SQLITE_FUNCTION, sqlite3_strlike("random%", function, 0) == 0 {
            Connection.from(context)?.hasSeenRandom = true
          }
          return SQLITE_OK
        }, context)
    }

    deinit {
      for statement in statements.values { sqlite3_finalize(statement) }
      sqlite3_close(handle)
    }

    private static func from(_ context: UnsafeMutableRawPointer?) -> Connection? {
      context.map { Unmanaged<Connection>.fromOpaque($0).takeUnretainedValue() }
    }

    private func shouldContinue(for limit: Duration) -> Bool { !cancellation.isCancelled && .now - start < limit }

    /// Starts the clock on a task, which may run many statements.
    func begin(_ cancellation: Cancellation) {
      self.cancellation = cancellation
      start = .now
    }

    func columnNames(of sql: String) throws(LoadError) -> [String] {
      let statement = try prepared(sql)
      return (0..<sqlite3_column_count(statement)).map {
        sqlite3_column_name(statement, $0).map { String(cString: $0) } ?? ""
      }
    }

    /// Runs a statement to its end, so that no lock outlasts the call.
    ///
    /// - Parameters:
    ///   - sql: The statement.
    ///   - arguments: By name, with the sign before it.
    ///   - take: Receives each row.
    func run(_ sql: String, _ arguments: [String: Argument], take: (ResultRow) throws(LoadError) -> Void)
      throws(LoadError)
    {
      _ = try firstIndex(in: sql, arguments) { (row) throws(LoadError) in
        try take(row)
        return false
      }
    }

    /// Runs a statement that gives one whole number.
    func integer(_ sql: String, _ arguments: [String: Argument] = [:]) throws(LoadError) -> Int? {
      var result: Int?
      try run(sql, arguments) { if case .integer(let number) = $0[0] { result = number } }
      return result
    }

    /// Runs a statement as far as the first row that matches, and returns the position of that row.
    func firstIndex(
      in sql: String, _ arguments: [String: Argument], where matches: (ResultRow) throws(LoadError) -> Bool
    )
      throws(LoadError) -> Int?
    {
      guard shouldContinue(for: Self.queryTimeout) else { throw failure(SQLITE_INTERRUPT) }
      let statement = try prepared(sql)
      defer { sqlite3_reset(statement) }
      for (name, argument) in arguments {
        bind(argument, to: sqlite3_bind_parameter_index(statement, name), of: statement)
      }
      var index = 0
      while case let status = sqlite3_step(statement), status != SQLITE_DONE {
        guard status == SQLITE_ROW else { throw failure(status) }
        if try matches(ResultRow(statement: statement)) { return index }
        index += 1
      }
      return nil
    }

    private func prepared(_ sql: String) throws(LoadError) -> OpaquePointer? {
      if let known = statements[sql] { return known }
      var statement: OpaquePointer?
      let status = sqlite3_prepare_v2(handle, sql, -1, &statement, nil)
      guard status == SQLITE_OK else { throw failure(status) }
      statements[sql] = statement
      return statement
    }

    private func bind(_ argument: Argument, to index: Int32, of statement: OpaquePointer?) {
      switch argument {
      case _ where index == 0: break
      case .stored(let value): sqlite3_bind_value(statement, index, value.pointer)
      case .blob(let bytes): sectional_bind_blob(statement, index, bytes, Int32(clamping: bytes.count))
      case .data(.null): sqlite3_bind_null(statement, index)
      case .data(.bool(let flag)): sqlite3_bind_int(statement, index, flag ? 1 : 0)
      case .data(.integer(let number)): sqlite3_bind_int64(statement, index, Int64(number))
      case .data(.number(let number)): sqlite3_bind_double(statement, index, number)
      case .data(let other):
        let text = other.text ?? ""
        sectional_bind_text(statement, index, text, Int32(clamping: text.utf8.count))
      }
    }

    private func failure(_ status: Int32) -> LoadError {
      guard !cancellation.isCancelled else { return .cancelled }
      let message = String(cString: sqlite3_errmsg(handle))
      return switch status {
      case SQLITE_BUSY, SQLITE_LOCKED:
        .transient(
          "the database is locked by another program, and stayed so for \(lockTimeout.components.seconds) seconds")
      case SQLITE_READONLY where sqlite3_extended_errcode(handle) == sectional_readonly_directory():
        LoadError(
          "the database is in WAL mode, which needs to create files in its folder, and that is read-only; "
            + "make the folder writable, or run PRAGMA journal_mode = DELETE on the database")
      case SQLITE_READONLY:
        LoadError("a write to the database was interrupted; open it once with a program that may write, to recover it")
      case SQLITE_FULL:
        LoadError(
          "the query needs more temporary space than there is, or than the limit of \(RowCopy.greatestSize >> 20) MB")
      case SQLITE_CANTOPEN: LoadError("the database is missing, or there is no permission to read it")
      case SQLITE_NOTADB: LoadError("it is not an SQLite database, or it is encrypted")
      case SQLITE_CORRUPT: LoadError("the database is damaged (\(message))")
      case SQLITE_INTERRUPT:
        LoadError(
          "the query takes longer than the limit of \(Self.queryTimeout.components.seconds) seconds; an index may help")
      case SQLITE_TOOBIG: LoadError("a value is larger than the limit of \(Self.longestValue >> 20) MB")
      case SQLITE_ERROR: LoadError("the query fails: \(message)")
      default: LoadError(message)
      }
    }
  }
#endif
