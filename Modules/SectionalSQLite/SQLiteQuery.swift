import SectionalCore
import SectionalData
import SectionalPlugins

/// One SELECT on an SQLite database, which is only ever read. A `PagedProvider` shows its rows.
///
/// ```swift
/// let books = try PagedProvider(SQLiteQuery("SELECT * FROM books", in: "shop.db", key: "id"))
/// ```
public struct SQLiteQuery: RecordSource {
  /// The unique column that tells rows apart.
  public let key: String?
  let text: QueryText
  let path: String
  let orderColumn: String?
  let isDescending: Bool
  #if SQLite
    private let watcher: Locked<ChangeWatcher>
  #endif

  /// Describes a query. Nothing is opened yet.
  ///
  /// - Parameters:
  ///   - select: The statement. Each `:name` in it is a bound parameter.
  ///   - path: The database's file.
  ///   - key: A unique column that is never null. Without one, a page far down is slower to reach.
  ///   - orderBy: The column to order by. Without it, rows follow the query's ORDER BY, or else the key.
  ///   - descending: Whether the greatest comes first.
  /// - Throws: If the text is not one SELECT.
  public init(_ select: String, in path: String, key: String? = nil, orderBy: String? = nil, descending: Bool = false)
    throws(LoadError)
  {
    text = try QueryText(select)
    self.path = path
    self.key = key
    orderColumn = orderBy
    isDescending = descending
    #if SQLite
      watcher = Locked(ChangeWatcher(path: path))
    #endif
  }

  /// The names of its parameters, with no colon.
  public var parameters: [String] { text.parameters }

  /// Differs after each commit, and when the file is replaced.
  public var version: Int {
    #if SQLite
      watcher.withLock { $0.poll() }
    #else
      0
    #endif
  }

  /// Opens the database, and checks the query against it.
  public func results(for arguments: [String: DataValue], cancellation: Cancellation) throws -> any RecordSet {
    #if SQLite
      try QueryResults(self, arguments: arguments, cancellation: cancellation)
    #else
      throw LoadError.needsTrait("SQLite", for: "SQLite")
    #endif
  }
}

extension ScreenPlugin {
  /// Reads SQLite databases.
  public static let sqlite: ScreenPlugin = {
    let query = Attribute(
      "query", .text, help: "For a database, one SELECT. Each :name in it is the state of that name.")
    let key = Attribute("key", .text, help: "For a database, a unique column that is never null.")
    let order = Attribute(
      "order-by", .text,
      help:
        "For a database, the column to order by, and then perhaps 'descending'. By default the query's ORDER BY, or else the key."
    )
    var kind = DataSourceKind(
      paged: "sqlite", help: "The rows of a query, a page at a time.", fileExtensions: ["sqlite", "db", "sqlite3"],
      attributes: [query, key, order]
    ) { path, element in
      guard let select = element[query] else {
        throw LoadError("a database needs a 'query', such as \"SELECT * FROM books\"")
      }
      var words = NumberSyntax.words(element[order] ?? "")
      let direction = ["descending": true, "desc": true, "ascending": false, "asc": false][
        words.last?.lowercased() ?? ""]
      if direction != nil, words.count > 1 { words.removeLast() }
      return try SQLiteQuery(
        select, in: path, key: element[key]?.trimmed, orderBy: words.isEmpty ? nil : words.joined(separator: " "),
        descending: direction == true)
    }
    kind.review = { element in
      guard let select = element[query] else { return [] }
      let braced = select.split(separator: "{").dropFirst().map { String($0.prefix { $0 != "}" }) }
      let quoted = select.split(separator: "%:").dropFirst().map { String($0.prefix { $0 != "%" && $0 != "'" }) }
      guard let name = (braced + quoted).first(where: Registry.isName) else { return [] }
      return [
        element.warning(
          "'\(name)' is plain text here; for a state, write :\(name) with no quotes, as in LIKE '%' || :\(name) || '%'")
      ]
    }
    return ScreenPlugin("sqlite", sources: [kind]).asOverridable
  }()
}
