import SectionalRender

/// Past these, a text is refused.
enum ProseLimits {
  /// Quotes and lists inside one another.
  static let depth: Int = 32
  static let columns: Int = 64
  /// In one table. All of them must be set to find the widths of its columns.
  static let cells: Int = 10_000
}

extension ProseFormat.Refusal {
  static var tooDeep: Self { Self("its quotes and lists are nested past the limit of \(ProseLimits.depth)") }

  static var tableTooLarge: Self {
    Self("a table is past the limit of \(ProseLimits.columns) columns or \(ProseLimits.cells) cells")
  }
}
