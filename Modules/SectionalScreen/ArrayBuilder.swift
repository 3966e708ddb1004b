/// Builds a list from statements, conditions and loops.
@resultBuilder
public enum ArrayBuilder<Element> {
  /// Takes one element.
  public static func buildExpression(_ item: Element) -> [Element] { [item] }
  /// Takes a list.
  public static func buildExpression(_ items: [Element]) -> [Element] { items }
  /// Joins statements.
  public static func buildBlock(_ parts: [Element]...) -> [Element] { Array(parts.joined()) }
  /// Joins the rounds of a loop.
  public static func buildArray(_ parts: [[Element]]) -> [Element] { Array(parts.joined()) }
  /// Takes an `if` with no `else`.
  public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }
  /// Takes the first branch.
  public static func buildEither(first part: [Element]) -> [Element] { part }
  /// Takes the second branch.
  public static func buildEither(second part: [Element]) -> [Element] { part }
}
