import SectionalCore

/// Fills the placeholders of a catalog's string: `%@`, `%lld`, `%.2f`, `%2$@`, `%#@name@` and the like.
struct MessageWriter {
  private struct Placeholder {
    enum Kind {
      case text, integer, fraction, percentSign
      case substitution(String)
      case ownArgument, unsupported
    }

    let kind: Kind
    /// From 1.
    var position: Int?
    var precision: Int?
    /// The least number of digits, where zeros are to fill them.
    var paddedWidth: Int?
    var showsPlus: Bool = false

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
      if let number = takeNumber(), take("$") { position = number } else { rest = text }
      let flags = rest.prefix { "+-'0".contains($0) }
      rest = rest[flags.endIndex...]
      showsPlus = flags.contains("+")
      if let width = takeNumber(), flags.contains("0") { paddedWidth = min(width, 20) }
      if take(".") { precision = takeNumber() }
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
  }

  let arguments: [DataValue]
  let language: String
  let localizer: any Localizer
  private(set) var text: String = ""
  private(set) var isolates: [Range<Int>] = []

  init(arguments: [DataValue], language: String, localizer: any Localizer) {
    self.arguments = arguments
    self.language = language
    self.localizer = localizer
  }

  /// - Parameter subject: Inside a substitution, the position of the argument that it is about.
  mutating func write(_ message: Message, about subject: Int? = nil) throws {
    switch message {
    case .format(let format, let substitutions): try write(format: format, substitutions: substitutions, about: subject)
    case .plural(let forms):
      let count =
        try subject.map(argument) ?? arguments.first { $0.number != nil && $0.text.map(DataValue.text) != $0 }
        ?? arguments.first { $0.number != nil }
      guard let number = count?.number else { throw ValueError("its plural needs a number") }
      // As on iOS, a form for zero is used in every language.
      let category = number == 0 && forms["zero"] != nil ? "zero" : localizer.pluralCategory(of: number, in: language)
      if let form = forms[category] ?? forms["other"] { try write(form, about: subject) }
    }
  }

  private mutating func write(
    format: String, substitutions: [String: (argument: Int?, message: Message)], about subject: Int?
  ) throws {
    var (rest, used) = (format[...], 0)
    while let scalar = rest.unicodeScalars.popFirst() {
      // With no arguments a string is not a format, but for a doubled sign.
      guard scalar == "%", !arguments.isEmpty || rest.first.map({ "%@#l1".contains($0) }) == true,
        let placeholder = Placeholder(taking: &rest)
      else {
        text.unicodeScalars.append(scalar)
        continue
      }
      if case .unsupported = placeholder.kind {
        throw ValueError(
          "its text in \(language) has a placeholder other than %@, %d and %f; write a percent sign as %%")
      }
      if case .percentSign = placeholder.kind {
        text += "%"
        continue
      }
      if placeholder.position == nil { used += 1 }
      let position = placeholder.position ?? subject ?? used
      if case .substitution(let name) = placeholder.kind {
        guard let part = substitutions[name] else {
          throw ValueError("its text in \(language) has no substitution '\(name)'")
        }
        try write(part.message, about: placeholder.position ?? part.argument ?? used)
      } else {
        try append(spelling(of: argument(at: position), for: placeholder))
      }
    }
  }

  private mutating func append(_ value: String) throws {
    let start = text.utf8.count
    text += value
    guard text.utf8.count <= DataValue.greatestTextLength else {
      throw ValueError("its text is longer than the limit of \(DataValue.greatestTextLength) bytes")
    }
    if !value.isEmpty { isolates.append(start..<text.utf8.count) }
  }

  private func argument(at position: Int) throws -> DataValue {
    guard position >= 1, position <= arguments.count else {
      throw ValueError("its text in \(language) needs argument \(position), and it is given \(arguments.count)")
    }
    return arguments[position - 1]
  }

  private func spelling(of value: DataValue, for placeholder: Placeholder) throws -> String {
    if case .text = placeholder.kind {
      guard let text = value.text else { throw ValueError("it takes text and numbers, not a list or an object") }
      return text
    }
    guard let digits = value.decimal?.description else {
      throw ValueError("its text in \(language) needs a number where it is given '\(value.text ?? "…")'")
    }
    let places: Int? = if case .integer = placeholder.kind { 0 } else { placeholder.precision.map { min($0, 9) } }
    let spelled = try localizer.format(digits: digits, as: .decimal(places: places))
    guard !digits.hasPrefix("-") else { return spelled }
    let zeros = String(
      repeating: try localizer.format(digits: "0", as: .decimal()),
      count: max(0, (placeholder.paddedWidth ?? 0) - spelled.count))
    return (placeholder.showsPlus ? "+" : "") + zeros + spelled
  }
}
