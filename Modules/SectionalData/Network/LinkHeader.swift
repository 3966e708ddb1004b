/// Reads a `Link` header, by RFC 8288, appendix B. A target and a quoted value may both hold commas and semicolons.
struct LinkHeader {
  private var links: [(target: String, parameters: [String: String])] = []
  private var rest: Substring

  init(_ text: String) {
    rest = text[...]
    while true {
      rest = rest.drop { $0 == "," || $0.isWhitespace }
      guard take("<"), case let target = take(until: { $0 == ">" }), take(">") else { return }
      links.append((target, takeParameters()))
    }
  }

  /// By relation, the first link that has it.
  func targets(relativeTo base: String) -> [String: String] {
    var targets: [String: String] = [:]
    // With an anchor, a link is about some other resource.
    for (target, parameters) in links where parameters["anchor"] ?? "" == "" {
      for relation in (parameters["rel"] ?? "").lowercased().split(whereSeparator: \.isWhitespace).map(String.init)
      where targets[relation] == nil {
        targets[relation] = target.resolved(against: base)
      }
    }
    return targets
  }

  private mutating func takeParameters() -> [String: String] {
    var parameters: [String: String] = [:]
    while take(";") {
      skipSpace()
      let name = take { $0.isWhitespace || "=;,".contains($0) }.lowercased()
      let value = !take("=") ? "" : take("\"") ? takeQuoted() : take { ";,".contains($0) }
      if parameters[name] == nil { parameters[name] = value }
    }
    return parameters
  }

  private mutating func takeQuoted() -> String {
    var value = ""
    while let next = rest.popFirst(), next != "\"" { value.append(next == "\\" ? rest.popFirst() ?? next : next) }
    return value
  }

  /// Takes a mark if it comes next, after any white space.
  private mutating func take(_ mark: Character) -> Bool {
    skipSpace()
    return rest.first == mark && rest.popFirst() != nil
  }

  private mutating func take(until isEnd: (Character) -> Bool) -> String {
    let taken = rest.prefix { !isEnd($0) }
    rest = rest[taken.endIndex...]
    return String(taken)
  }

  private mutating func skipSpace() { rest = rest.drop(while: \.isWhitespace) }
}
