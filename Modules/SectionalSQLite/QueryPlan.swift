#if SQLite
  import SectionalData

  /// The steps that `EXPLAIN QUERY PLAN` lists for a statement.
  ///
  /// SQLite may reword them in any release. They are used only to choose a faster way to read, and a step that is not
  /// recognized rules that way out.
  struct QueryPlan {
    private static let plainSteps: [String] = [
      "SCAN ", "SEARCH ", "MULTI-INDEX OR", "BLOOM FILTER", "CORRELATED ", "SCALAR SUBQUERY", "LIST SUBQUERY",
      "REUSE LIST SUBQUERY", "REUSE SUBQUERY", "USING ",
    ]

    /// The steps of the outermost loop, without those of its subqueries.
    private var outerSteps: [String] = []
    /// Whether any step sorts rows, so that even one page takes a pass over all of them.
    private(set) var sorts: Bool = false
    private var hasCompound: Bool = false

    init(of sql: String, on connection: Connection) throws(LoadError) {
      var steps: [(isOuter: Bool, text: String)] = []
      try connection.run("EXPLAIN QUERY PLAN " + sql, [:]) { steps.append(($0[1] == .integer(0), $0[3].text ?? "")) }
      outerSteps = steps.filter(\.isOuter).map(\.text)
      hasCompound = steps.contains { $0.text.hasPrefix("COMPOUND") || $0.text.hasPrefix("MERGE") }
      sorts = steps.contains { $0.text.hasPrefix("USE TEMP B-TREE") }
    }

    /// Whether the statement only filters, joins and sorts ordinary tables.
    ///
    /// Only then does a comparison with a column agree with that column's order. The arms of a compound may differ in
    /// affinity or collation, a virtual table gives comparisons its own meaning, and a condition on a subquery with
    /// `LIMIT`, `DISTINCT`, groups or windows can change which rows it picks.
    var isPlainJoin: Bool {
      !hasCompound
        && outerSteps.allSatisfy { step in
          let isSort = step.hasPrefix("USE TEMP B-TREE") && step.hasSuffix("ORDER BY")
          return isSort
            || (Self.plainSteps.contains(where: step.hasPrefix) && step.firstRange(of: "VIRTUAL TABLE") == nil)
        }
    }

    /// Whether the statement reads one table in the order that it is stored.
    var readsOneTableInOrder: Bool { outerSteps.count == 1 && outerSteps[0].firstRange(of: " INDEX ") == nil }

    /// Whether the statement looks rows up by their rowid.
    var usesRowID: Bool { outerSteps.contains { $0.firstRange(of: "USING INTEGER PRIMARY KEY") != nil } }
  }
#endif
