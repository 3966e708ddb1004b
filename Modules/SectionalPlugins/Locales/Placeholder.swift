import SectionalCore

/// A placeholder of a catalog's string: `%@`, `%lld`, `%.2f`, `%2$@`, `%(count)lld`, `%#@name@` and the like.
struct Placeholder: Sendable {
  enum Kind: Equatable {
    case text, integer, fraction, percentSign
    case substitution(String)
    case ownArgument, unsupported
  }

  let kind: Kind
  /// The argument's position, from 1.
  private(set) var position: Int?
  private(set) var name: Substring?
  private(set) var precision: Int?
  /// The least number of digits, where zeros are to fill them.
  private(set) var paddedWidth: Int?
  private(set) var showsPlus: Bool = false

  /// Takes what follows a percent sign. Nil if that is no placeholder, as in "50% off".
  init?(taking text: inout Substring) {
    var rest = text
    func takeNumber() -> Int? {
      let digits = rest.prefix { $0.isASCII && $0.isNumber }
      rest = rest[digits.endIndex...]
      return Int(digits)
    }
    func take(_ prefix: String) -> Bool {
      guard rest.hasPrefix(prefix) else { return false }
      rest = rest.dropFirst(prefix.count)
      return true
    }
    func takeName() -> Substring? {
      let name = rest.dropFirst().prefix { $0.isLetter || $0.isNumber || $0 == "_" }
      return !name.isEmpty && take("(\(name))") ? name : nil
    }
    if let number = takeNumber(), take("$") { position = number } else { rest = text }
    if rest.first == "(" { name = takeName() }
    let flags = rest.prefix { "+-'0".contains($0) }
    rest = rest[flags.endIndex...]
    showsPlus = flags.contains("+")
    if let width = takeNumber(), flags.contains("0") { paddedWidth = min(width, 20) }
    if take(".") { precision = takeNumber() }
    if rest.first == "(" { name = takeName() }
    if take("arg") {
      kind = .ownArgument
    } else if take("#@"), case let name = rest.prefix(while: { $0 != "@" }) {
      kind = .substitution(String(name))
      rest = rest.dropFirst(name.count + 1)
    } else {
      rest = rest.drop { "lhqzt".contains($0) }
      // By scalar, since a combining mark may follow.
      switch rest.unicodeScalars.popFirst() {
      case "@", "s": kind = .text
      case "d", "i", "u", "D", "U": kind = .integer
      case "f", "F", "g": kind = .fraction
      case "%": kind = .percentSign
      case "x", "X", "c", "C", "e", "E", "p": kind = .unsupported
      default: return nil
      }
    }
    text = rest
  }

  /// The placeholders of a string that stand for arguments.
  static func all(in format: String) -> [Placeholder] {
    var found: [Placeholder] = []
    var rest = format[...]
    while let scalar = rest.unicodeScalars.popFirst() {
      if scalar == "%", let placeholder = Placeholder(taking: &rest), placeholder.kind != .percentSign {
        found.append(placeholder)
      }
    }
    return found
  }

  /// How many decimals it shows. Nil for as many as the number has, up to six.
  var places: Int? { kind == .integer ? 0 : precision.map { min($0, 9) } }
}

/// Finds the argument of each placeholder of one string in turn.
struct ArgumentCounter {
  /// The position of each name. A name that is used again stands for the same argument.
  private(set) var names: [Substring: Int]
  private var used: Int = 0

  init(names: [Substring: Int] = [:]) { self.names = names }

  mutating func position(of placeholder: Placeholder) -> Int {
    let known = placeholder.position ?? placeholder.name.flatMap { names[$0] }
    if let known, placeholder.position == nil { used = max(used, known) }
    if known == nil { used += 1 }
    if let name = placeholder.name { names[name] = known ?? used }
    return known ?? used
  }
}
