import SectionalCore
import SectionalPlugins

/// The names that are visible at a point of the source. The innermost hides the others.
struct Names {
  /// What a name of the whole screen stands for. A `<let>` is compiled when it is first asked for.
  struct Globals {
    var names: [String] = []
    var lookUp: (String, SourcePlace) throws(ValueError) -> Expression? = { _, _ in nil }
    var declares: (String) -> Bool = { _ in false }
  }

  private enum Local {
    case variable(Variable)
    case constant(Expression)
  }

  let theme: [String: DataValue]
  /// Empty in a template, which sees only its parameters, `theme` and `env`.
  var globals: Globals = Globals()
  private var locals: [(name: String, meaning: Local)] = []

  init(theme: [String: DataValue]) { self.theme = theme }

  var all: [String] { ["theme", "env"] + globals.names + locals.map(\.name) }

  func adding(_ variable: Variable) -> Names { adding(variable.name, .variable(variable)) }
  func adding(_ name: String, meaning expression: Expression) -> Names { adding(name, .constant(expression)) }

  private func adding(_ name: String, _ meaning: Local) -> Names {
    var copy = self
    copy.locals.append((name, meaning))
    return copy
  }

  func isLocal(_ name: String) -> Bool { locals.contains { $0.name == name } }
  func declares(_ name: String) -> Bool { isLocal(name) || globals.declares(name) }

  /// The members of `theme` or `env`, unless a name of the screen's own hides it.
  func ambientMembers(of name: String) -> [String]? {
    guard name == "theme" || name == "env", !declares(name) else { return nil }
    return name == "theme" ? Array(theme.keys) : Array(Environment.variables.keys)
  }

  func meaning(of name: String, at place: SourcePlace) throws(ValueError) -> Expression? {
    func named(_ kind: Expression.Kind) -> Expression {
      Expression(.named(name, Expression(kind, at: place)), at: place)
    }
    switch locals.last(where: { $0.name == name })?.meaning {
    case .variable(let variable): return Expression(.variable(variable), at: place)
    case .constant(let expression): return Expression(.named(name, expression), at: place)
    case nil: break
    }
    if let global = try globals.lookUp(name, place) { return global }
    if name == "theme" { return named(.constant(.object(DataObject(theme)))) }
    guard name == "env" else { return nil }
    return named(
      .record(Environment.variables.sorted { $0.key < $1.key }.map { ($0, Expression(.variable($1), at: place)) }))
  }
}
