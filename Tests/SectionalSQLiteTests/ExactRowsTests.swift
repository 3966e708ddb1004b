#if SQLite
  import CSQLite
  import Foundation
  import Sectional
  import SectionalTesting
  import Testing

  extension Database {
    /// The first column of a statement, straight from SQLite.
    func firstColumn(of sql: String) -> [String] {
      var handle: OpaquePointer?
      var statement: OpaquePointer?
      sqlite3_open(path, &handle)
      defer { sqlite3_close(handle) }
      #expect(sqlite3_prepare_v2(handle, sql, -1, &statement, nil) == SQLITE_OK, "\(sql)")
      defer { sqlite3_finalize(statement) }
      var values: [String] = []
      while sqlite3_step(statement) == SQLITE_ROW { values.append(String(cString: sqlite3_column_text(statement, 0))) }
      return values
    }
  }

  extension RecordSet {
    fileprivate func ids(in range: Range<Int>) throws -> [String] {
      try records(in: range, cancellation: Cancellation()).map { $0["id"]?.text ?? "" }
    }
  }

  @Suite struct ExactRowsTests {
    /// Each gives a unique `id` and a value `v`.
    private static let queries: [String] = [
      "SELECT id, v FROM a", "SELECT id, v FROM a WHERE g <> 2", "SELECT id, v COLLATE NOCASE AS v FROM a",
      "SELECT id, CASE g WHEN 1 THEN v ELSE g END AS v FROM a", "SELECT id, CAST(v AS TEXT) AS v FROM a",
      "SELECT id, v FROM a UNION ALL SELECT -id, v FROM b", "SELECT id, v FROM b UNION SELECT -id, g FROM a",
      "SELECT id, v FROM both_tables", "SELECT id, v FROM filtered", "SELECT id, v FROM some WHERE g > 0",
      "SELECT a.id, b.v FROM a LEFT JOIN b ON b.id = a.id + 700", "SELECT a.id, b.v FROM a JOIN b USING (id)",
      "SELECT id, v FROM a LIMIT 4700", "SELECT id, v FROM a ORDER BY g, id DESC LIMIT 4500 OFFSET 300",
      "SELECT id, (SELECT v FROM b WHERE b.id = a.id LIMIT 1) AS v FROM a", "SELECT DISTINCT id, v FROM a",
      "SELECT id, max(v) AS v FROM a GROUP BY id", "SELECT id, rank() OVER (ORDER BY v) AS v FROM a",
      "SELECT rowid AS id, rank AS v FROM words WHERE words MATCH 'tea'", "SELECT 'k' || id AS id, v FROM a",
      "SELECT id, v FROM a ORDER BY v DESC, id", "SELECT id, v FROM a ORDER BY id DESC",
      "SELECT id, v FROM a ORDER BY -id", "SELECT id, v FROM a UNION ALL SELECT -id, v FROM b ORDER BY 2, 1",
    ]

    private func makeDatabase(using random: inout SeededGenerator, hasWords: Bool) throws -> Database {
      func pick(_ choices: String...) -> String { choices[random.integer(0...choices.count - 1)] }
      let database = try Database(rows: random.oneIn(2) ? 5200 : 9000, "SELECT i FROM n")
      for table in ["a", "b"] {
        let type = pick("", "TEXT", "INTEGER", "REAL", "NUMERIC") + pick("", " COLLATE NOCASE", " COLLATE RTRIM")
        let noise = "(i * \(random.integer(1000...9000)) % \(pick("7", "101", "9973")))"
        let value = """
          CASE \(noise) % \(pick("3", "7")) WHEN 0 THEN \(noise) WHEN 1 THEN '' || \(noise) WHEN 2 THEN NULL
          WHEN 3 THEN \(noise) / 4.0 WHEN 4 THEN char(65 + i % 3 + i % 2 * 32) WHEN 5 THEN 'a ' ELSE x'01' END
          """
        database.run(
          """
          CREATE TABLE \(table)(id INTEGER PRIMARY KEY, v \(type), g INTEGER) \(pick("", "", "WITHOUT ROWID"));
          INSERT INTO \(table) SELECT \(pick("i", "i + 9", "i + i / 100")), \(value), i % 4 FROM t;
          \(pick("", "CREATE INDEX \(table)_v ON \(table)(v)", "CREATE INDEX \(table)_g ON \(table)(g, v DESC)"))
          """)
      }
      database.run(
        """
        CREATE VIEW both_tables AS SELECT id, v FROM a UNION ALL SELECT -id, v FROM b;
        CREATE VIEW filtered AS SELECT * FROM a WHERE id % 9 > 0; CREATE VIEW some AS SELECT * FROM a LIMIT 8000
        """)
      if hasWords {
        database.run(
          "CREATE VIRTUAL TABLE words USING fts5(body); INSERT INTO words SELECT 'tea' || substr(' a b c', 1, i % 7) FROM t"
        )
      }
      return database
    }

    @Test func aCompoundInsideAColumnRulesOutSeeking() throws {
      var random = SeededGenerator(seed: 0)
      let database = try makeDatabase(using: &random, hasWords: false)
      database.run(
        "CREATE TABLE c(id INTEGER PRIMARY KEY, code TEXT, n INT); INSERT INTO c SELECT i, i % 100, i FROM t")
      let select = "SELECT id, (SELECT c.code UNION ALL SELECT c.n LIMIT 1) AS v FROM c"
      let expected = database.firstColumn(of: select + " ORDER BY v, id")
      let results = try SQLiteQuery(select, in: database.path, key: "id", orderBy: "v")
        .results(for: [:], cancellation: Cancellation())
      let pages = try stride(from: 0, to: expected.count, by: 256).map { try results.ids(in: $0..<$0 + 256) }
      #expect(Array(pages.joined()) == expected)
    }

    @Test(arguments: 0..<96) func everyPageAgreesWithSQLiteAfterAnyJump(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      let select = Self.queries[seed % Self.queries.count]
      let database = try makeDatabase(using: &random, hasWords: select.contains("words"))
      let (hasKey, isOrdered) = [(true, true), (true, false), (false, false), (true, true)][
        seed / Self.queries.count % 4]
      let isDescending = isOrdered && random.oneIn(2)
      let direction = isDescending ? "DESC" : ""
      let hasOwnOrder = select.replacing("(ORDER", with: "").contains("ORDER")
      let order = isOrdered ? "v \(direction), id \(direction)" : hasKey && !hasOwnOrder ? "id" : nil
      // Without an outer LIMIT, SQLite would sort before it applies the query's own, and so pick other rows.
      let expected = database.firstColumn(
        of: order.map { "SELECT * FROM (\(select)) ORDER BY \($0) LIMIT -1" } ?? select)
      let query = try SQLiteQuery(
        select, in: database.path, key: hasKey ? "id" : nil, orderBy: isOrdered ? "v" : nil, descending: isDescending)
      let results = try query.results(for: [:], cancellation: Cancellation())
      #expect(try results.count(cancellation: Cancellation()) == expected.count, "\(select)")
      let jumps = (0..<4).map { _ in random.integer(0...expected.count - 1) }
      for start in [0, 256] + jumps + [4000, 4096, 8192, expected.count - 9, 300] where start < expected.count {
        #expect(
          try results.ids(in: start..<start + 120) == Array(expected[start...].prefix(120)), "\(start): \(select)")
      }
      for index in jumps where hasKey {
        #expect(try results.index(ofKey: expected[index], cancellation: Cancellation()) == index, "\(select)")
      }
    }

    @Test(arguments: ["SELECT * FROM t ORDER BY random()", "SELECT * FROM shuffled"], [nil, "id"])
    func aRandomOrderHasEachRowOnce(select: String, key: String?) throws {
      let database = try Database(rows: 1000, "SELECT i AS id FROM n")
      database.run("CREATE VIEW shuffled AS SELECT id, randomblob(4) AS noise FROM t")
      let query = try SQLiteQuery(select, in: database.path, key: key, orderBy: select.hasSuffix(")") ? nil : "noise")
      let results = try query.results(for: [:], cancellation: Cancellation())
      let ids = try (0..<10).flatMap { try results.ids(in: $0 * 100..<$0 * 100 + 100) }
      #expect(ids.compactMap { Int($0) }.sorted() == Array(1...1000))
      #expect(ids != (1...1000).map(String.init))
      #expect(try results.ids(in: 0..<1000) == ids)
    }

    @Test func everyPageSeesTheSameMoment() throws {
      let database = try Database(rows: 1, "SELECT 1")
      let query = try SQLiteQuery("SELECT strftime('%s %f', 'now') AS id", in: database.path)
      let results = try query.results(for: [:], cancellation: Cancellation())
      let first = try results.ids(in: 0..<1)
      sqlite3_sleep(5)
      #expect(try results.ids(in: 0..<1) == first)
      #expect(try query.results(for: [:], cancellation: Cancellation()).ids(in: 0..<1) != first)
    }

    @Test(arguments: ["(id REAL UNIQUE)", "(id INTEGER PRIMARY KEY) WITHOUT ROWID", "(id INTEGER PRIMARY KEY DESC)"])
    func keysThatOnlyLookConsecutiveAreNotCalculated(definition: String) throws {
      let database = try Database(rows: 5000, "SELECT iif(i = 5, 4500.5, i) FROM n")
      database.run("CREATE TABLE u\(definition); INSERT INTO u SELECT * FROM t")
      let provider = try PagedProvider(SQLiteQuery("SELECT * FROM u", in: database.path, key: "id"))
      #expect(provider.item(at: 4200) == ["id": 4202])
    }

    @Test(arguments: ["i - (i = 4097)", "iif(i = 4097, 'K4096', printf('k%04d', i)) COLLATE NOCASE"])
    func aRepeatedKeyNeverShiftsLaterPages(key: String) throws {
      let database = try Database(rows: 5000, "SELECT i FROM n")
      let query = try SQLiteQuery("SELECT \(key) AS id FROM t", in: database.path, key: "id")
      let results = try query.results(for: [:], cancellation: Cancellation())
      #expect(
        #expect(throws: LoadError.self) { try results.ids(in: 4608..<4864) }?.description.contains("unique") == true)
    }

    @Test func aFarBlobKeyIsFound() throws {
      let database = try Database(rows: 5000, "SELECT CAST(printf('%04d', i) AS BLOB) AS id FROM n")
      let provider = try PagedProvider(SQLiteQuery("SELECT * FROM t", in: database.path, key: "id"))
      #expect(provider.index(of: ItemID("34353030")) == 4499)
    }

    @Test func eachCommitChangesTheVersionAlsoBehindALink() throws {
      let database = try Database(rows: 1, "SELECT 0 AS id")
      database.run("PRAGMA journal_mode = WAL")
      try FileManager.default.createSymbolicLink(atPath: database.folder + "/link.db", withDestinationPath: "a.db")
      let query = try SQLiteQuery("SELECT * FROM t", in: database.folder + "/link.db")
      for _ in 0..<20 {
        let before = query.version
        #expect(query.version == before)
        database.run("UPDATE t SET id = id + 1")
        #expect(query.version != before)
      }
    }

    @Test func aReplacedFileChangesTheVersion() throws {
      let (database, other) = (try Database(rows: 1, "SELECT 1 AS id"), try Database(rows: 1, "SELECT 2 AS id"))
      let query = try SQLiteQuery("SELECT * FROM t", in: database.path)
      let before = query.version
      #expect(rename(other.path, database.path) == 0)
      #expect(query.version != before)
    }

    @Test func aPageThatMetALockLoadsOnceItIsGone() throws {
      let database = try Database(rows: 1000, "SELECT i AS id FROM n")
      let query = try SQLiteQuery("SELECT * FROM t", in: database.path, key: "id")
      let (provider, version) = (try PagedProvider(query), query.version)
      database.run("BEGIN EXCLUSIVE")
      #expect(provider.item(at: 700) == nil)
      #expect(query.version == version)
      database.run("ROLLBACK")
      #expect(query.version != version)
      sqlite3_sleep(1000)
      #expect(provider.item(at: 700) == ["id": 701])
    }
  }

  #if XML
    @MainActor @Suite struct ChangingDatabaseTests {
      private final class Host: ScreenHost {
        var animates: Bool { false }
        func setNeedsFrame() {}
      }

      private func screen(_ database: Database, query: String = "SELECT * FROM t") throws -> Screen {
        let rows = "<section><for-each in='t' as='r'><row id='{r.id}' title='{r.id}'/></for-each></section>"
        let xml = "<screen selection='single'><data name='t' src='a.db' key='id' query=\"\(query)\"/>\(rows)</screen>"
        return try Screen(
          ScreenDocument(xml: xml, path: database.folder + "/s.xml", options: .standard), metrics: MonospaceMetrics())
      }

      private func ids(on screen: Screen) -> [String] {
        screen.report().elements.filter { $0.role == .cell }.compactMap(\.id)
      }

      @Test(arguments: ["\n", "\r\n", "&#10;"]) func aCommentEndsWithItsLine(lineBreak: String) throws {
        let database = try Database(rows: 5, "SELECT i AS id FROM n")
        let query = ["SELECT * FROM t -- é &lt; 😀", " WHERE id &lt; 4 -- few", "AND id > 1 -- the end"]
        #expect(try ids(on: screen(database, query: query.joined(separator: lineBreak))) == ["2", "3"])
      }

      @Test func aLiveScreenTriesALockedPageAgain() throws {
        let (database, host) = (try Database(rows: 2000, "SELECT i AS id FROM n"), Host())
        let screen = try screen(database)
        screen.host = host
        screen.finishLoading()
        database.run("BEGIN EXCLUSIVE")
        screen.collection.scroll(to: ElementPath(section: 0, item: 1050), at: .start)
        while !screen.report().elements.contains(where: { $0.text?.contains("locked") == true }) {
          try #require(screen.context.loader.queue.waitForResult())
          screen.context.loader.queue.deliver()
        }
        database.run("ROLLBACK")
        screen.finishLoading()
        #expect(ids(on: screen).first == "1051")
        withExtendedLifetime(host) {}
      }

      @Test(arguments: [
        "DELETE FROM t WHERE id <= 600", "DELETE FROM t WHERE id < 5990",
        "INSERT INTO t SELECT -id FROM t WHERE id < 3000",
      ])
      func theTopRowAndTheSelectionStayThroughALargeChange(change: String) throws {
        let (database, host) = (try Database(rows: 9000, "SELECT i AS id FROM n"), Host())
        let screen = try screen(database)
        screen.host = host
        screen.collection.scroll(to: ElementPath(section: 0, item: 5999), at: .start)
        screen.finishLoading()
        screen.collection.select("6002")
        database.run(change)
        screen.page.model?.poll()
        screen.finishLoading()
        #expect(ids(on: screen).first == "6000")
        #expect(screen.report().elements.filter(\.state.isSelected).map(\.id) == ["6002"])
        withExtendedLifetime(host) {}
      }
    }
  #endif
#endif
