import SectionalCore
import SectionalPlugins

/// A path into the data, and the formatters that its value goes through.
final class Binding: Sendable {
  let path: [String]
  let root: String
  let steps: [(formatter: BindingFormatter, argument: String?)]
  let hasDefault: Bool
  var spelling: String { path.joined(separator: ".") }

  init(_ text: some StringProtocol, formatters: [String: BindingFormatter]) throws(ValueError) {
    let parts = text.split(separator: "|", omittingEmptySubsequences: false)
    let spelling = parts.first?.trimmed ?? ""
    path = spelling.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    guard !spelling.isEmpty,
      path.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" } })
    else {
      throw ValueError(
        "\(spelling.quoted) is not a path: keys and positions are joined by dots, as in sizes.0.url, and there are no expressions"
      )
    }
    steps = try parts.dropFirst().map { (part) throws(ValueError) in
      let colon = part.firstIndex(of: ":")
      let name = part[..<(colon ?? part.endIndex)].trimmed
      guard let formatter = formatters[name] else {
        throw ValueError(
          "there is no formatter \(name.quoted)"
            + (didYouMean(name, among: formatters.keys.sorted()) ?? "; `sectional kinds` lists them"))
      }
      return (formatter, colon.map { String(part[part.index(after: $0)...]) })
    }
    root = path[0]
    hasDefault = steps.contains { $0.formatter.name == "default" }
  }
}

/// Text with bindings in it.
final class Pattern: Sendable {
  enum Piece {
    case literal(String)
    case binding(Binding)
  }

  let pieces: [Piece]
  /// The binding, if the text is nothing else.
  let only: Binding?

  var bindings: [Binding] { pieces.compactMap { if case .binding(let binding) = $0 { binding } else { nil } } }

  private init(_ pieces: [Piece]) {
    self.pieces = pieces
    only = if pieces.count == 1, case .binding(let binding) = pieces[0] { binding } else { nil }
  }

  /// Reads an attribute that is a path by nature, such as `if`. Braces around it are allowed.
  convenience init(path text: String, formatters: [String: BindingFormatter]) throws(ValueError) {
    let trimmed = text.trimmed
    let bare = trimmed.first == "{" && trimmed.last == "}" ? trimmed.dropFirst().dropLast() : trimmed[...]
    self.init([.binding(try Binding(bare, formatters: formatters))])
  }

  convenience init(_ text: String, formatters: [String: BindingFormatter]) throws(ValueError) {
    var pieces: [Piece] = []
    var (rest, literal, openBraces) = (text.unicodeScalars[...], String.UnicodeScalarView(), 0)
    while let scalar = rest.popFirst() {
      if scalar == "{", rest.first != "{" {
        guard let close = rest.firstIndex(of: "}") else {
          throw ValueError("a '{' has no '}'; write '{{' for a literal brace")
        }
        if !literal.isEmpty { pieces.append(.literal(String(literal))) }
        do {
          pieces.append(.binding(try Binding(String(rest[..<close]), formatters: formatters)))
        } catch {
          throw ValueError(
            (error.advice ?? "") + (error.advice?.hasPrefix("there") == true ? "" : "; write '{{' for a literal brace"))
        }
        (rest, literal) = (rest[close...].dropFirst(), String.UnicodeScalarView())
        continue
      }
      // A doubled closing brace is single only where it answers a doubled opening one.
      if scalar == "{" || (scalar == "}" && openBraces > 0 && rest.first == "}") { rest.removeFirst() }
      openBraces = max(0, openBraces + (scalar == "{" ? 1 : scalar == "}" ? -1 : 0))
      literal.append(scalar)
    }
    if !literal.isEmpty { pieces.append(.literal(String(literal))) }
    self.init(pieces)
  }
}

extension DataValue {
  var isNull: Bool { if case .null = self { true } else { false } }
  var isText: Bool { if case .text = self { true } else { false } }

  var kindInWords: String {
    switch self {
    case .null: "null"
    case .bool: "true or false"
    case .integer, .largeInteger, .number: "a number"
    case .text: "text"
    case .list: "a list"
    case .object: "an object"
    }
  }
}

extension String {
  var collapsingWhiteSpace: String {
    var bytes: [UInt8] = []
    utf8.collapseWhiteSpace { bytes.append($0) }
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension Sequence<UInt8> {
  /// Hands on the bytes with each run of white space made one space, and none at the ends, as in HTML.
  func collapseWhiteSpace(into take: (UInt8) -> Void) {
    var (hasBegun, owesSpace) = (false, false)
    for byte in self {
      guard byte > 0x20 else {
        owesSpace = hasBegun
        continue
      }
      if owesSpace { take(0x20) }
      take(byte)
      (hasBegun, owesSpace) = (true, false)
    }
  }
}
