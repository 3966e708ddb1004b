import SectionalCore
import SectionalPlugins

/// Reads expressions by recursive descent. No word is reserved: each is a keyword only where a name cannot stand.
struct ExpressionParser {
  /// What ends the expression, and so a formatter's argument in it.
  private enum Terminator: Unicode.Scalar {
    case brace = "}"
    case parenthesis = ")"
  }

  private var rest: Substring.UnicodeScalarView
  private var depth: Int = 0
  private var collapsesSpace: Bool = false

  private init(_ text: String) { rest = text[...].unicodeScalars }

  // MARK: Entry points

  /// Reads an attribute that is an expression by nature, such as `if`.
  static func expression(_ text: String) throws(ValueError) -> Syntax {
    var parser = ExpressionParser(text.trimmed)
    let syntax = try parser.pipeline(closedBy: nil)
    try parser.requireEnd()
    return syntax
  }

  /// Reads the keys of `sort-by`, each with the direction that it names.
  static func sortKeys(_ text: String) throws(ValueError) -> [(key: Syntax, isDescending: Bool?)] {
    var parser = ExpressionParser(text.trimmed)
    var keys: [(Syntax, Bool?)] = []
    repeat {
      let start = if let path = parser.memberPath() { path } else { try parser.conditional() }
      let key = try parser.formatters(after: start, closedBy: nil)
      keys.append((key, parser.take(word: "descending") ? true : parser.take(word: "ascending") ? false : nil))
    } while parser.take(",")
    guard parser.next == nil else { throw parser.unexpected("',', 'ascending' or 'descending'") }
    return keys
  }

  /// Reads text with bindings in braces. If its white space collapses, that inside quotes stays as it is.
  static func pieces(_ text: String, collapsingSpace: Bool = false) throws(ValueError) -> [Syntax.Piece] {
    var parser = ExpressionParser(text)
    parser.collapsesSpace = collapsingSpace
    var pieces: [Syntax.Piece] = []
    var (literal, openBraces) = (String.UnicodeScalarView(), 0)
    while let scalar = parser.rest.popFirst() {
      if scalar == "{", parser.rest.first != "{" {
        if !literal.isEmpty { pieces.append(.literal(parser.words(literal, trimsStart: pieces.isEmpty))) }
        literal = String.UnicodeScalarView()
        guard parser.rest.contains("}") else { throw ValueError("a '{' has no '}'; write '{{' for a literal brace") }
        do {
          pieces.append(.binding(try parser.enclosed(by: .brace)))
        } catch {
          // One that already has its cure is not about braces.
          throw error.reason.contains(";") ? error : ValueError(error.reason + "; write '{{' for a literal brace")
        }
        continue
      }
      // A doubled closing brace is single only where it answers a doubled opening one.
      if scalar == "{" || (scalar == "}" && openBraces > 0 && parser.rest.first == "}") { parser.rest.removeFirst() }
      openBraces = max(0, openBraces + (scalar == "{" ? 1 : scalar == "}" ? -1 : 0))
      literal.append(scalar)
    }
    let last = Syntax.Piece.literal(parser.words(literal, trimsStart: pieces.isEmpty, trimsEnd: true))
    return (pieces + [last]).filter { if case .literal("") = $0 { false } else { true } }
  }

  private func words(_ text: some Sequence<Unicode.Scalar>, trimsStart: Bool = false, trimsEnd: Bool = false) -> String
  {
    var result = String.UnicodeScalarView()
    for scalar in text {
      let isSpace = collapsesSpace && scalar <= " "
      if !isSpace || (result.isEmpty ? !trimsStart : result.last != " ") { result.append(isSpace ? " " : scalar) }
    }
    if collapsesSpace, trimsEnd, result.last == " " { result.removeLast() }
    return String(result)
  }

  // MARK: From loosest to tightest

  private mutating func enclosed(by closer: Terminator) throws(ValueError) -> Syntax {
    let inner = try pipeline(closedBy: closer)
    try require(String(closer.rawValue))
    return inner
  }

  private mutating func pipeline(closedBy closer: Terminator?) throws(ValueError) -> Syntax {
    try formatters(after: conditional(), closedBy: closer)
  }

  private mutating func formatters(after start: Syntax, closedBy closer: Terminator?) throws(ValueError) -> Syntax {
    var (syntax, outerDepth) = (start, depth)
    defer { depth = outerDepth }
    while next == "|", !rest.starts(with: "||".unicodeScalars) {
      rest.removeFirst()
      try descend()
      skipSpace()
      guard let name = takeKey() else { throw unexpected("the name of a formatter") }
      syntax = .format(syntax, name, take(":") ? try argument(closedBy: closer) : nil)
      var ahead = self
      if ahead.takeComparison() != nil || ahead.take(word: "and") || ahead.take(word: "or")
        || "+-*/%?".unicodeScalars.contains(where: { $0 == next })
      {
        throw ValueError(
          "a formatter takes all that stands before it, and ends the expression; put it in parentheses, as in (…|\(name))"
        )
      }
    }
    return syntax
  }

  private mutating func argument(closedBy closer: Terminator?) throws(ValueError) -> Syntax.Argument {
    let start = rest
    if next == "{", rest.dropFirst().first != "{",
      closer != .brace || rest.lazy.filter({ $0 == "}" }).dropFirst().first != nil
    {
      rest.removeFirst()
      let binding = try enclosed(by: .brace)
      guard next == nil || next == "|" || next == closer?.rawValue else {
        throw ValueError("a formatter's argument is plain text or one binding, and not a mix of them")
      }
      return .binding(binding)
    }
    rest = start
    var open = 0
    let text = take { scalar in
      if closer == .parenthesis { open += scalar == "(" ? 1 : scalar == ")" ? -1 : 0 }
      return scalar != "|" && open >= 0 && (scalar != "}" || closer == nil)
    }
    return .text(words(text.unicodeScalars))
  }

  private mutating func conditional() throws(ValueError) -> Syntax {
    try descend()
    defer { depth -= 1 }
    let condition = try chain(of: Self.conjunction) { $0.take(word: "or", as: Syntax.or) }
    guard take("?") else { return condition }
    let first = try conditional()
    try require(":")
    return .conditional(condition, first, try conditional())
  }

  private static func conjunction(_ parser: inout Self) throws(ValueError) -> Syntax {
    try parser.chain(of: negation) { $0.take(word: "and", as: Syntax.and) }
  }

  private static func negation(_ parser: inout Self) throws(ValueError) -> Syntax {
    var ahead = parser
    guard ahead.take(word: "not"), let next = ahead.next, next.isKeyPart || "('[{".unicodeScalars.contains(next) else {
      return try parser.comparison()
    }
    parser = ahead
    try parser.descend()
    defer { parser.depth -= 1 }
    return .not(try negation(&parser))
  }

  private mutating func comparison() throws(ValueError) -> Syntax {
    let left = try Self.sum(&self)
    guard let comparison = takeComparison() else { return left }
    let right = try Self.sum(&self)
    guard takeComparison() == nil else { throw ValueError("comparisons do not chain; join them with 'and'") }
    return .comparison(comparison, left, right)
  }

  private static func sum(_ parser: inout Self) throws(ValueError) -> Syntax {
    try parser.chain(of: product) { $0.takeArithmetic([.add, .subtract]) }
  }

  private static func product(_ parser: inout Self) throws(ValueError) -> Syntax {
    try parser.chain(of: signed) { $0.takeArithmetic([.multiply, .divide, .remainder]) }
  }

  private static func signed(_ parser: inout Self) throws(ValueError) -> Syntax {
    guard parser.next == "-", parser.rest.dropFirst().first?.isDigit != true else { return try parser.postfixed() }
    parser.rest.removeFirst()
    return .arithmetic(.subtract, .literal(0), try parser.postfixed())
  }

  private mutating func postfixed() throws(ValueError) -> Syntax {
    var (syntax, outerDepth) = (try primary(), depth)
    defer { depth = outerDepth }
    while let opener = rest.first, opener == "." || opener == "[" {
      rest.removeFirst()
      try descend()
      if opener == "[" {
        syntax = .index(syntax, try conditional())
        try require("]")
      } else {
        guard let key = takeKey() else { throw unexpected("a key, as in sizes.0.url or row['unit price'],") }
        syntax = .member(syntax, key)
      }
    }
    return syntax
  }

  private mutating func primary() throws(ValueError) -> Syntax {
    if take("(") { return try enclosed(by: .parenthesis) }
    if take("{") { return try enclosed(by: .brace) }
    if take("'") { return .literal(.text(try quotedText())) }
    if take("[") {
      let (elements, meetsFor) = try arguments(closedBy: "]", takingLabels: false)
      return meetsFor ? try comprehension(nil, of: elements[0].value, closedBy: "]") : .list(elements.map(\.value))
    }
    if next == "-" || next?.isDigit == true { return .literal(try number()) }
    guard let name = takeKey() else { throw unexpected("a value") }
    guard rest.first == "(" else { return .name(name) }
    rest.removeFirst()
    let (arguments, meetsFor) = try arguments(closedBy: ")", takingLabels: true)
    return meetsFor ? try comprehension(name, of: arguments[0].value, closedBy: ")") : .call(name, arguments)
  }

  private mutating func comprehension(_ aggregate: String?, of body: Syntax, closedBy closer: String) throws(ValueError)
    -> Syntax
  {
    try require("for")
    skipSpace()
    guard let variable = takeKey(), Registry.isName(variable) else { throw unexpected("a name") }
    guard take(word: "in") else { throw unexpected("'in'") }
    let list = try conditional()
    let filter = take(word: "if") ? try conditional() : nil
    try require(closer)
    return .comprehension(aggregate, body: body, variable: variable, list: list, filter: filter)
  }

  /// Stops before the `for` of a comprehension, and otherwise after the closer. Only a call has labels.
  private mutating func arguments(closedBy closer: String, takingLabels: Bool) throws(ValueError)
    -> (arguments: [(label: String?, value: Syntax)], meetsFor: Bool)
  {
    var arguments: [(label: String?, value: Syntax)] = []
    while !take(closer) {
      if !arguments.isEmpty, !take(",") { throw unexpected("',' or '\(closer)'") }
      var ahead = self
      let word = ahead.take("'") ? try? ahead.quotedText() : ahead.takeKey()
      let label = takingLabels && ahead.take(":") ? word : nil
      if label != nil { self = ahead }
      arguments.append((label, try conditional()))
      ahead = self
      if arguments.count == 1, label == nil, ahead.take(word: "for") { return (arguments, true) }
    }
    return (arguments, false)
  }

  // MARK: Tokens

  /// A key that begins with a digit, which only a path inside a loop's element can.
  private mutating func memberPath() -> Syntax? {
    var ahead = self
    guard ahead.next?.isDigit == true,
      case let keys = ahead.take(while: { $0.isKeyPart || $0 == "." }).split(separator: "."),
      ahead.next.map({ "+-*/%<>=!?".unicodeScalars.contains($0) }) != true, keys.count < Limits.expressionDepth
    else { return nil }
    self = ahead
    return keys.dropFirst().reduce(.name(String(keys[0]))) { .member($0, String($1)) }
  }

  private mutating func number() throws(ValueError) -> DataValue {
    let text = (take("-") ? "-" : "") + take { $0.isKeyPart || $0 == "." }
    guard let exact = DecimalNumber(text), let value = DataValue(exactly: exact) else {
      throw ValueError(
        "\(text.quoted) is not a number" + (text.dropFirst().contains("-") ? "; put spaces around a minus" : ""))
    }
    return value
  }

  private mutating func quotedText() throws(ValueError) -> String {
    var text = ""
    while true {
      text += take { $0 != "'" }
      guard rest.popFirst() != nil else {
        throw ValueError("a text has no closing quote; write a quote inside it twice")
      }
      guard rest.first == "'" else { return text }
      text.unicodeScalars.append(rest.removeFirst())
    }
  }

  private mutating func chain(
    of operand: (inout Self) throws(ValueError) -> Syntax, joinedBy joint: (inout Self) -> ((Syntax, Syntax) -> Syntax)?
  ) throws(ValueError) -> Syntax {
    var (syntax, outerDepth) = (try operand(&self), depth)
    defer { depth = outerDepth }
    while let join = joint(&self) {
      try descend()
      syntax = join(syntax, try operand(&self))
    }
    return syntax
  }

  private mutating func descend() throws(ValueError) {
    depth += 1
    guard depth <= Limits.expressionDepth else { throw .tooDeep }
  }

  private mutating func take(word: String, as join: @escaping (Syntax, Syntax) -> Syntax) -> (
    (Syntax, Syntax) -> Syntax
  )? {
    take(word: word) ? join : nil
  }

  private mutating func takeArithmetic(_ operators: [Arithmetic]) -> ((Syntax, Syntax) -> Syntax)? {
    operators.first { take($0.rawValue) }.map { found in { .arithmetic(found, $0, $1) } }
  }

  private mutating func takeComparison() -> Comparison? {
    Comparison.allCases.first { $0 == .contains ? take(word: $0.rawValue) : take($0.rawValue) }
  }

  /// The next character that is not white space.
  private var next: Unicode.Scalar? {
    mutating get {
      skipSpace()
      return rest.first
    }
  }

  private mutating func skipSpace() { while rest.first?.properties.isWhitespace == true { rest.removeFirst() } }

  private mutating func take(while isPart: (Unicode.Scalar) -> Bool) -> String {
    let part = rest.prefix(while: isPart)
    rest = rest[part.endIndex...]
    return String(part)
  }

  private mutating func takeKey() -> String? { rest.first?.isKeyPart == true ? take(while: \.isKeyPart) : nil }

  private mutating func take(_ symbol: String) -> Bool {
    skipSpace()
    guard rest.starts(with: symbol.unicodeScalars) else { return false }
    rest.removeFirst(symbol.unicodeScalars.count)
    return true
  }

  private mutating func take(word: String) -> Bool {
    skipSpace()
    return rest.prefix(while: \.isKeyPart).elementsEqual(word.unicodeScalars) && take(word)
  }

  private mutating func require(_ symbol: String) throws(ValueError) {
    guard take(symbol) else { throw unexpected("'\(symbol)'") }
  }

  private mutating func requireEnd() throws(ValueError) { if next != nil { throw unexpected("an operator") } }

  private static let commonMistakes: KeyValuePairs<String, String> = [
    "&&": "write 'and'", "||": "write 'or'", "=": "write '==' or '!=' to compare", "!": "write 'not'",
    "|": "a formatter inside a larger expression needs parentheses of its own",
    "\"": "text stands in single quotes", "“": "text stands in straight single quotes",
    "‘": "text stands in straight single quotes", "’": "text stands in straight single quotes",
    "AND ": "write 'and'", "OR ": "write 'or'", "in ": "write 'list contains value'",
    "if ": "write 'condition ? a : b'", "@": "such a key stands in brackets, as in x['@url']",
    ":": "a key with a colon stands in brackets, as in x['dc:creator']",
  ]

  private mutating func unexpected(_ wanted: String) -> ValueError {
    guard next != nil else { return ValueError("the expression ends where \(wanted) should follow") }
    let found = String(rest.prefix(24))
    let advice = Self.commonMistakes.first { found.hasPrefix($0.key) }.map { "; \($0.value)" } ?? ""
    return ValueError("expected \(wanted) at \(found.quoted)\(advice)")
  }
}

extension ValueError {
  static var tooDeep: ValueError {
    ValueError("the expression is nested deeper than the limit of \(Limits.expressionDepth)")
  }
}

extension Unicode.Scalar {
  fileprivate var isDigit: Bool { ("0"..."9").contains(self) }

  fileprivate var isKeyPart: Bool {
    self == "-" || self == "_" || properties.isAlphabetic || properties.numericType != nil
      || (!isASCII && (properties.isGraphemeExtend || properties.generalCategory == .spacingMark))
  }
}
