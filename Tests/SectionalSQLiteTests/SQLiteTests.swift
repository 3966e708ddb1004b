import Foundation
import Sectional
import SectionalTesting
import Testing

@Suite struct QueryTextTests {
  @Test(arguments: [
    "DELETE FROM t", "SELECT 1; DROP TABLE t", "ATTACH 'x' AS x", "PRAGMA user_version = 1", "",
    "SELECT 1) UNION SELECT (2", "SELECT ?", "SELECT @a",
  ])
  func onlyOneSelectIsTaken(text: String) { #expect(throws: LoadError.self) { try SQLiteQuery(text, in: "a.db") } }

  @Test func parametersAreFoundOutsideQuotesAndComments() throws {
    let query = try SQLiteQuery("-- :a\nSELECT ':b;', \":c\", [:d], :é_1 /* :f? */, :g, :g; -- end", in: "a.db")
    #expect(query.parameters == ["é_1", "g"])
  }
}

#if SQLite
  import CSQLite

  /// A temporary database, with a connection that writes.
  final class Database {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
    private var handle: OpaquePointer?

    /// - Parameter rows: How many rows the statement gets from `n(i)`, counted from 1.
    init(rows: Int, _ select: String) throws {
      try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
      sqlite3_open(path, &handle)
      run(
        "PRAGMA synchronous = OFF; CREATE TABLE t AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < \(rows)) \(select)"
      )
    }

    deinit {
      sqlite3_close(handle)
      try? FileManager.default.removeItem(atPath: folder)
    }

    var path: String { folder + "/a.db" }

    func run(_ sql: String) {
      #expect(sqlite3_exec(handle, sql, nil, nil, nil) == SQLITE_OK, "\(String(cString: sqlite3_errmsg(handle)))")
    }

    func failure(of select: String = "SELECT * FROM t", key: String = "id", file: String = "a.db") -> String {
      #expect(throws: LoadError.self) { try PagedProvider(SQLiteQuery(select, in: "\(folder)/\(file)", key: key)) }?
        .description ?? ""
    }
  }

  @Suite struct QueryTests {
    @Test(arguments: 0..<16) func anyPageAndAnyKeyAgreeWithTheWholeOrder(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      let (isOrdered, isDescending) = (seed & 1 == 1, seed & 2 == 2)
      let key = ["i + 40", "i * i", "'k' || i", "i / 2.0"][seed / 4]
      let database = try Database(
        rows: 13_000,
        "SELECT \(key) AS id, CASE WHEN i % 5 < 2 THEN NULL WHEN i % 5 = 2 THEN i % 3 ELSE 'x' || i * 7 % 1000 END AS rank FROM n"
      )
      if random.oneIn(2) { database.run("CREATE UNIQUE INDEX a ON t(id); CREATE INDEX b ON t(rank, id)") }
      let direction = isDescending ? " DESC" : ""
      let plain = try SQLiteQuery(
        "SELECT * FROM t ORDER BY \(isOrdered ? "rank\(direction), " : "")id\(direction)", in: database.path)
      let all = try plain.results(for: [:], cancellation: Cancellation()).records(
        in: 0..<20_000, cancellation: Cancellation())
      let provider = try PagedProvider(
        SQLiteQuery(
          "SELECT * FROM t", in: database.path, key: "id", orderBy: isOrdered ? "rank" : nil, descending: isDescending))
      #expect(provider.count == 13_000)
      for index in (0..<8).map({ _ in random.integer(0...12_999) }) + [4096, 8191, 12_999] {
        #expect(
          try provider.cache.results.index(ofKey: all[index]["id"]?.text ?? "", cancellation: Cancellation()) == index)
        #expect(provider.item(at: index) == all[index])
      }
      #expect(provider.index(of: ItemID("none")) == nil)
    }

    @Test func valuesKeepTheirTypesAndArgumentsStayValues() throws {
      let database = try Database(
        rows: 1, "SELECT 9007199254740993 AS id, 0.1 AS real, 'é' AS text, x'00ff' AS blob, NULL AS none")
      let provider = try PagedProvider(
        SQLiteQuery("SELECT *, :a AS a FROM t", in: database.path, key: "id"), arguments: ["a": "'); DROP TABLE t --"])
      #expect(
        provider.item(at: 0) == [
          "id": 9_007_199_254_740_993, "real": 0.1, "text": "é", "blob": "00ff", "none": .null,
          "a": "'); DROP TABLE t --",
        ])
      #expect(provider.id(at: 0) == ItemID(9_007_199_254_740_993))
    }

    @Test func eachFailureIsNamed() throws {
      let database = try Database(rows: 5000, "SELECT i AS id, i / 2 AS half, NULL AS none FROM n")
      #expect(database.failure(file: "none.db").contains("missing"))
      #expect(!FileManager.default.fileExists(atPath: database.folder + "/none.db"))
      #expect(database.failure(of: "SELECT * FROM books") == "the query fails: no such table: books")
      #expect(database.failure(key: "halt") == "the query gives no column 'halt'; did you mean 'half'?")
      #expect(database.failure(key: "half").hasSuffix("two rows have '1'"))
      #expect(database.failure(key: "none").hasSuffix("a row has none"))
      #expect(database.failure(of: "WITH a AS (SELECT 1) DELETE FROM t").contains("syntax error"))
      #expect(database.failure(of: "SELECT load_extension('x') AS id").contains("not authorized"))
      let bytes = try Data(contentsOf: URL(fileURLWithPath: database.path))
      try (bytes.prefix(9000) + Data(repeating: 0xFF, count: bytes.count - 9000)).write(
        to: URL(fileURLWithPath: database.folder + "/damaged.db"))
      #expect(database.failure(file: "damaged.db").hasPrefix("the database is damaged"))
      try Data(repeating: 65, count: 500).write(to: URL(fileURLWithPath: database.folder + "/text.db"))
      #expect(database.failure(file: "text.db").contains("not an SQLite database"))
      database.run("BEGIN EXCLUSIVE")
      #expect(database.failure().contains("locked by another program"))
    }

    @Test func cancellingStopsAQueryThatNeverEnds() async throws {
      let database = try Database(rows: 1, "SELECT 1")
      let query = try SQLiteQuery(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n", in: database.path, key: "i")
      let cancellation = Cancellation()
      DispatchQueue(label: "").asyncAfter(deadline: .now() + 0.05) { cancellation.cancel() }
      #expect(throws: LoadError.cancelled) { try PagedProvider(query, cancellation: cancellation) }
      let task = Task { try await PagedProvider.load(query) }
      task.cancel()
      await #expect(throws: CancellationError.self) { try await task.value }
    }

    @Test(arguments: ["DELETE", "WAL"]) func theVersionFollowsWritesAndNotReads(journal: String) throws {
      let database = try Database(rows: 3, "SELECT i AS id FROM n")
      database.run("PRAGMA journal_mode = \(journal)")
      let query = try SQLiteQuery("SELECT * FROM t", in: database.path)
      let before = query.version
      #expect(try PagedProvider(query).count == 3)
      #expect(query.version == before)
      database.run("CREATE TABLE u(a); INSERT INTO t VALUES (4)")
      #expect(query.version != before)
      #expect(try PagedProvider(query).count == 4)
    }
  }

  #if XML
    private final class Host: ScreenHost {
      var animates: Bool { false }
      func setNeedsFrame() {}
    }

    @MainActor @Suite struct DatabaseScreenTests {
      private func document(_ database: Database, _ attributes: String) throws -> ScreenDocument {
        let rows = "<section><for-each in='t' as='r'><row id='{r.id}' title='{r.name}'/></for-each></section>"
        return try ScreenDocument(
          xml: "<screen selection='single'><state name='q' value=''/><data name='t' \(attributes)/>\(rows)</screen>",
          path: database.folder + "/s.xml", options: .standard)
      }

      @Test func theFirstOfNoRowsIsNull() throws {
        let database = try Database(rows: 1, "SELECT 'a' AS name")
        let xml =
          "<screen><state name='q'/><data name='t' src='a.db' query='SELECT * FROM t WHERE name = :q'/><section><text>[{t.0.name}]</text></section></screen>"
        let screen = try Screen(
          ScreenDocument(xml: xml, path: database.folder + "/s.xml", options: .standard), metrics: MonospaceMetrics())
        #expect(screen.report().elements.map(\.text) == ["[]"])
        screen.setState("q", to: "a")
        screen.finishLoading()
        #expect(screen.report().elements.map(\.text) == ["[a]"])
      }

      @Test func aLiveScreenFollowsTheDatabaseAndKeepsItsPlace() throws {
        let (database, host) = (try Database(rows: 9000, "SELECT i AS id, 'row ' || i AS name FROM n"), Host())
        let screen = try Screen(
          document(database, "src='a.db' key='id' query='SELECT * FROM t'"), metrics: MonospaceMetrics())
        screen.host = host
        screen.collection.scroll(to: ElementPath(section: 0, item: 5999), at: .start)
        screen.finishLoading()
        screen.collection.select("6002")
        database.run(
          "DELETE FROM t WHERE id < 10; UPDATE t SET name = 'changed and longer' WHERE id = 6001; CREATE TABLE u(a)")
        screen.page.model?.poll()
        screen.finishLoading()
        let cells = screen.report().elements.filter { $0.role == .cell }
        #expect(cells.prefix(3).map(\.text) == ["row 6000", "changed and longer", "row 6002"])
        #expect(cells[0].index == 5990)
        #expect(cells.filter(\.state.isSelected).map(\.id) == ["6002"])
        withExtendedLifetime(host) {}
      }

      @Test(arguments: [
        (
          "src='a.db' key='id' query='SELECT * FROM t WHERE name = :qq'",
          "the query's :qq needs a <state> named 'qq'; did you mean 'q'?"
        ),
        ("src='a.db'", "a database needs a 'query'"), ("src='b.db' query='SELECT 1'", "there is no file 'b.db'"),
        ("src='../a.db' query='SELECT 1'", "lies outside"),
        ("src='a.json' query='SELECT 1'", "'query' is for format=\"sqlite\""),
        ("src='a.db' key='id' query=\"SELECT * FROM t WHERE name = '{q}' ORDER BY t.id\"", "write :q with no quotes"),
      ])
      func aSlipIsNamed(attributes: String, message: String) throws {
        let database = try Database(rows: 3, "SELECT i AS id, 'row' AS name FROM n")
        let problems: [Diagnostic]
        do { problems = try document(database, attributes).warnings } catch {
          problems = (error as? ScreenError)?.diagnostics ?? []
        }
        #expect(problems.map { $0.description.contains(message) } == [true], "\(problems)")
      }
    }
  #endif
#endif
