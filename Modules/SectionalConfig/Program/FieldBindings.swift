import SectionalCore
import SectionalPlugins

/// The parts of the state that a screen's fields are bound to, and whose text is therefore in the user's locale.
///
/// This follows from the source alone, through `<let>`s, loops and templates. No value is looked at, so a call of
/// `number()` reads its text in the same way wherever that text has been.
struct FieldBindings: Sendable {
  /// A state's name, and then keys. Nil stands for any key, such as the position of a loop's element.
  private typealias Path = [String?]

  private var paths: Set<Path> = []
  /// The uses of `value` in the actions of fields.
  private var typedValues: Set<ObjectIdentifier> = []

  init(in root: Node) {
    var fieldless: Set<ObjectIdentifier> = []
    collect(in: root, scope: nil, skipping: &fieldless)
  }

  /// Whether an expression's value comes from a field.
  func areRead(by expression: Expression, in scope: Scope?) -> Bool {
    var visited: Set<Variable> = []
    return (!paths.isEmpty || !typedValues.isEmpty) && areRead(by: expression, in: scope, visited: &visited)
  }

  /// Each variable is followed once, or templates that pass one on twice would take exponential time.
  private func areRead(by expression: Expression, in scope: Scope?, visited: inout Set<Variable>) -> Bool {
    if typedValues.contains(ObjectIdentifier(expression)) { return true }
    if case .variable(let variable) = expression.kind, !visited.insert(variable).inserted { return false }
    if let path = Self.path(of: expression, in: scope) {
      return paths.contains { zip($0, path).allSatisfy { $0 == nil || $1 == nil || $0 == $1 } }
    }
    if let (argument, outer) = Self.argument(for: expression, in: scope) {
      return argument.expression.map { areRead(by: $0, in: outer, visited: &visited) } ?? false
    }
    let sources: [Expression] =
      switch expression.kind {
      case .variable(let variable): variable.source.map { [$0.list] } ?? []
      // A key or a condition only chooses the value.
      case .index(let base, _, _): [base]
      case .conditional(_, let a, let b): [a, b]
      case .comprehension(let own): [own.body ?? own.list]
      default: expression.operands
      }
    return sources.contains { areRead(by: $0, in: scope, visited: &visited) }
  }

  // MARK: Finding the fields

  /// Returns whether the node holds a field. A template that holds none is gone through only once.
  @discardableResult
  private mutating func collect(in node: Node, scope: Scope?, skipping fieldless: inout Set<ObjectIdentifier>) -> Bool {
    guard node.isDynamic else { return false }
    var holdsField = false
    switch node.rule.role {
    case .cell(let kind) where kind.boundType?.isTyped == true:
      holdsField = true
      if let path = node[ControlAttributes.bind].flatMap({ Self.path(boundBy: $0, in: scope) }) { paths.insert(path) }
      for child in node.children { collectValues(in: child) }
    case .call(let template) where !fieldless.contains(ObjectIdentifier(template)):
      holdsField = collect(in: template.root, scope: Scope(.call(node), in: scope), skipping: &fieldless)
      if !holdsField { fieldless.insert(ObjectIdentifier(template)) }
    default: break
    }
    for child in node.children { holdsField = collect(in: child, scope: scope, skipping: &fieldless) || holdsField }
    return holdsField
  }

  private mutating func collectValues(in node: Node) {
    for expression in node.settings.compactMap(\.expression) + node.conditions { collectValues(in: expression) }
    for child in node.children { collectValues(in: child) }
  }

  private mutating func collectValues(in expression: Expression) {
    guard expression.reads.contains(.controlValue) else { return }
    if case .variable = expression.kind { typedValues.insert(ObjectIdentifier(expression)) }
    for operand in expression.operands { collectValues(in: operand) }
  }

  // MARK: Paths

  /// The path that a `bind` names. With braces in it, its value is the path's text.
  private static func path(boundBy setting: Setting, in scope: Scope?) -> Path? {
    guard let expression = setting.expression else { return nil }
    guard setting.text.utf8.contains(UInt8(ascii: "{")) else { return path(of: expression, in: scope) }
    return writtenText(of: expression, in: scope).split(separator: ".").map { $0.contains("*") ? nil : String($0) }
  }

  /// The text of an expression, with a star for each part that is not written out.
  ///
  /// Joined text is followed only at the start, where the state's name is, so that the work cannot multiply.
  private static func writtenText(of expression: Expression, in scope: Scope?, isAtStart: Bool = true) -> String {
    if let (argument, outer) = argument(for: expression, in: scope) {
      return argument.expression.map { writtenText(of: $0, in: outer, isAtStart: isAtStart) } ?? argument.text
    }
    return switch expression.kind {
    case .constant(let value): value.text ?? "*"
    case .named(_, let inner): writtenText(of: inner, in: scope, isAtStart: isAtStart)
    case .text(let pieces) where isAtStart:
      pieces.indices.map { writtenText(of: pieces[$0], in: scope, isAtStart: $0 == 0) }.joined()
    default: "*"
    }
  }

  /// The part of the state that an expression names, if it names one.
  private static func path(of expression: Expression, in scope: Scope?) -> Path? {
    if let (argument, outer) = argument(for: expression, in: scope) {
      return argument.expression.flatMap { path(of: $0, in: outer) }
    }
    switch expression.kind {
    case .variable(let variable): return path(of: variable, in: scope)
    case .named(_, let inner): return path(of: inner, in: scope)
    case .member(let base, let key, _):
      if key == "items", case .variable(let group) = base.kind, let source = group.source, source.isGrouped {
        return path(of: source.list, in: scope)
      }
      return path(of: base, in: scope).map { $0 + [key] }
    case .index(let base, let key, _):
      let written: String? = if case .constant(let value) = key.kind { value.text } else { nil }
      return path(of: base, in: scope).map { $0 + [written] }
    default: return nil
    }
  }

  private static func path(of variable: Variable, in scope: Scope?) -> Path? {
    variable.origin == .state
      ? [variable.name] : variable.source.flatMap { path(of: $0.list, in: scope) }.map { $0 + [nil] }
  }

  /// What the call of a template gives for a parameter, with the scope that it is written in.
  private static func argument(for expression: Expression, in scope: Scope?) -> (Setting, Scope?)? {
    guard case .variable(let variable) = expression.kind, case .parameter(let slot, let fallback) = variable.kind,
      let (node, call) = scope.call
    else { return nil }
    return node.argument(at: slot).map { ($0, call.parent) } ?? fallback.map { ($0, nil) }
  }
}
