#if SQLite
  /// Writes the statements that read a query's rows in order.
  struct RowOrder: Sendable {
    /// The query, as a table. Only a SELECT can stand there.
    let table: String
    /// The columns to order by, in quotes. If there is a key, it is the last.
    let columns: [String]
    let isDescending: Bool

    init(select: String, columns: [String] = [], isDescending: Bool = false) {
      // The line break ends a comment.
      table = "(\(select)\n)"
      self.columns = columns.map { "\"" + $0.flatMap { $0 == "\"" ? "\"\"" : String($0) } + "\"" }
      self.isDescending = isDescending
    }

    /// The parameter that holds a landmark's value for one of the columns.
    static func parameter(_ column: Int) -> String { "$landmark\(column)" }

    /// Reads `$limit` rows after skipping `$offset`: from a landmark on or else from the start, or likewise backwards.
    func select(_ what: String, fromLandmark: Bool, backwards: Bool = false) -> String {
      let descends = isDescending != backwards
      let filter = fromLandmark ? " WHERE " + comparison(descends ? "<=" : ">=") : ""
      let order =
        columns.isEmpty ? "" : " ORDER BY " + columns.map { $0 + (descends ? " DESC" : "") }.joined(separator: ", ")
      return "SELECT \(what) FROM \(table)\(filter)\(order) LIMIT $limit OFFSET $offset"
    }

    var columnList: String { columns.joined(separator: ", ") }

    /// Counts the rows before a landmark. Null comes first in ascending order, and no comparison finds it.
    func countBefore(isNull: Bool) -> String {
      guard columns.count == 2 else {
        return "SELECT count(*) FROM \(table) WHERE \(comparison(isDescending ? ">" : "<"))"
      }
      let (lacks, sign) = ("\(columns[0]) IS NULL", isDescending ? ">" : "<")
      let parts =
        isNull
        ? ["\(lacks) AND \(columns[1]) \(sign) \(Self.parameter(1))", isDescending ? "NOT \(lacks)" : nil]
        : [comparison(sign), isDescending ? nil : lacks]
      return "SELECT "
        + parts.compactMap(\.self).map { "(SELECT count(*) FROM \(table) WHERE \($0))" }.joined(separator: " + ")
    }

    private func comparison(_ sign: String) -> String {
      "(\(columnList)) \(sign) (\(columns.indices.map(Self.parameter).joined(separator: ", ")))"
    }
  }
#endif
