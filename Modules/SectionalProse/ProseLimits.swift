import SectionalRender

/// Past these, a text is refused.
enum ProseLimits {
  /// Quotes and lists inside one another.
  static let depth: Int = 32
  static let columns: Int = 64
  /// In one table. All of them must be measured to find the widths of its columns.
  static let cells: Int = 10_000
  /// In all tables. Short rows are filled up, so a few bytes can ask for many.
  static let totalCells: Int = 100_000
  /// Tags or brackets that are open at once, and attributes of one tag. The parsers take quadratic time over each.
  static let pending: Int = 2000
  /// The bytes of all links' addresses and titles. Each use of a defined link copies it.
  static let linkBytes: Int = 8_000_000
}

extension ProseFormat.Refusal {
  static var tooDeep: Self { Self("its quotes and lists are nested past the limit of \(ProseLimits.depth)") }

  static var tableTooLarge: Self {
    Self("a table is past the limit of \(ProseLimits.columns) columns or \(ProseLimits.cells) cells")
  }

  static var tooManyCells: Self { Self("its tables are past the limit of \(ProseLimits.totalCells) cells in all") }

  static var linksTooLong: Self { Self("its links are past the limit of \(ProseLimits.linkBytes) bytes in all") }

  static func tooMany(_ things: String) -> Self { Self("it is past the limit of \(ProseLimits.pending) \(things)") }
}
