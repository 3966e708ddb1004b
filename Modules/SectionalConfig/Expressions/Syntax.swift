import SectionalCore

/// An expression as it is written, before its names are looked up.
indirect enum Syntax {
  /// What follows a formatter's colon.
  enum Argument {
    case text(String)
    case binding(Syntax)
  }

  /// A part of text with bindings in it.
  enum Piece {
    case literal(String)
    case binding(Syntax)
  }

  case literal(DataValue)
  case name(String)
  case member(Syntax, String)
  case index(Syntax, Syntax)
  case list([Syntax])
  case call(String, [(label: String?, value: Syntax)])
  /// It names its aggregate, or none if it makes a list.
  case comprehension(String?, body: Syntax, variable: String, list: Syntax, filter: Syntax?)
  case not(Syntax)
  case and(Syntax, Syntax)
  case or(Syntax, Syntax)
  case arithmetic(Arithmetic, Syntax, Syntax)
  case comparison(Comparison, Syntax, Syntax)
  case conditional(Syntax, Syntax, Syntax)
  case format(Syntax, String, Argument?)

  /// The name that it starts at, if it is nothing but keys and positions.
  var pathRoot: String? {
    switch self {
    case .name(let name): name
    case .member(let base, _), .index(let base, _): base.pathRoot
    default: nil
    }
  }

  /// Whether it is keys joined by dots, with or without formatters.
  var isPath: Bool {
    switch self {
    case .name: true
    case .member(let base, _), .format(let base, _, _): base.isPath
    default: false
    }
  }
}
