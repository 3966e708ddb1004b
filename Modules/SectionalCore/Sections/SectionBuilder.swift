/// Builds a list of sections of any types from statements, conditions and loops.
@resultBuilder
public enum SectionBuilder {
  /// Takes one section.
  public static func buildExpression<Item>(_ section: ListSection<Item>) -> [AnySection] { [AnySection(section)] }
  /// Takes several sections of one type.
  public static func buildExpression<Item>(_ sections: [ListSection<Item>]) -> [AnySection] {
    sections.map(AnySection.init)
  }
  /// Takes an erased section.
  public static func buildExpression(_ section: AnySection) -> [AnySection] { [section] }
  /// Takes several sections of any types.
  public static func buildExpression(_ sections: [AnySection]) -> [AnySection] { sections }
  /// Takes a snapshot's sections.
  public static func buildExpression(_ snapshot: Snapshot) -> [AnySection] { snapshot.sections }
  /// Joins statements.
  public static func buildBlock(_ parts: [AnySection]...) -> [AnySection] { Array(parts.joined()) }
  /// Joins the rounds of a loop.
  public static func buildArray(_ parts: [[AnySection]]) -> [AnySection] { Array(parts.joined()) }
  /// Takes an `if` with no `else`.
  public static func buildOptional(_ part: [AnySection]?) -> [AnySection] { part ?? [] }
  /// Takes the first branch.
  public static func buildEither(first part: [AnySection]) -> [AnySection] { part }
  /// Takes the second branch.
  public static func buildEither(second part: [AnySection]) -> [AnySection] { part }
}
