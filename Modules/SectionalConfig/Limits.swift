import SectionalCore
import SectionalPlugins

/// The sizes past which a screen is refused. Each is far above real use.
enum Limits {
  /// Bytes in one screen, script or data file.
  static let fileSize: Int = DataLimits.size
  /// Bytes in a screen with all that it includes.
  static let totalSize: Int = 512 << 20
  /// Elements and texts that a screen and its includes write out.
  static let writtenElements: Int = 10_000_000
  /// Attributes of one element.
  static let attributes: Int = 1000
  /// Values in one data file.
  static let dataValues: Int = DataLimits.values
  /// Files that a screen from the network includes.
  static let remoteIncludes: Int = 100
  /// Rows of a database that are read whole.
  static let wholeRows: Int = 1_000_000
  /// Elements inside one another, counting through templates; also includes inside one another.
  static let nesting: Int = 64
  /// Lists and objects inside one another, in data.
  static let dataNesting: Int = DataLimits.nesting
  /// Bytes in one text or attribute value, with its bindings filled in.
  static let textLength: Int = DataValue.greatestTextLength
  /// Elements that one cell expands to.
  static let elementsPerCell: Int = 10_000
  /// Bytes in all the texts and attributes of one cell.
  static let textPerCell: Int = 1_000_000
  /// Cells in one screen.
  static let items: Int = 2_000_000
  /// Sections in one screen.
  static let sections: Int = 200_000
  /// Elements and rounds of loops that a whole screen expands to.
  static let elements: Int = 20_000_000
  /// Operators, keys and formatters that an expression puts one inside another.
  static let expressionDepth: Int = 128
  /// Parts of one expression, with each `<let>` written out.
  static let expressionSize: Int = 50_000
  /// Elements of lists that expressions go through in one update.
  static let listVisits: Int = 50_000_000
  /// Bytes of computed text that one update keeps for the elements of its lists, counting only texts past `shortText`.
  static let keptText: Int = 256 << 20
  static let shortText: Int = 256
  /// What one element counts as, inside three or more aggregates.
  static let nestedVisitWeight: Int = 10
  /// Invalid values that are each given advice. Past these, the screen is refused without checking more.
  static let invalidValues: Int = 1000
  /// Problems reported in one run.
  static let problems: Int = 1000
}

extension ValueError {
  static let tooMuchText: ValueError = ValueError(
    "the texts that are worked out for a list come to more than the limit of \(Limits.keptText >> 20) MB")
}
