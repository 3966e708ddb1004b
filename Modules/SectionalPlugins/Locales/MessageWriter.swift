import SectionalCore

/// Picks the plural forms of a catalog's string, and fills its placeholders.
struct MessageWriter {
  /// The substitution that is being written.
  private struct Subject {
    let position: Int
    let placeholder: Placeholder?
    /// The substitutions of the string around it, which it may use in turn.
    let siblings: [String: Message.Substitution]
  }

  /// Substitutions may name each other, so this many ends a cycle.
  private static var mostSubstitutions: Int { 64 }

  private let arguments: [DataValue]
  private let language: String
  private let localizer: any Localizer
  /// The source language gives each name its position, so that a translation may reorder them.
  private let names: [Substring: Int]
  private var substitutionCount: Int = 0
  private(set) var text: String = ""
  private(set) var isolates: [Range<Int>] = []

  init(arguments: [DataValue], source: Message, language: String, localizer: any Localizer) {
    self.arguments = arguments
    self.language = language
    self.localizer = localizer
    var counter = ArgumentCounter()
    if arguments.count > 1, source.generalFormat.utf8.contains(UInt8(ascii: "(")) {
      for placeholder in Placeholder.all(in: source.generalFormat) { _ = counter.position(of: placeholder) }
    }
    names = counter.names
  }

  mutating func write(_ message: Message) throws { try write(message, about: nil) }

  private mutating func write(_ message: Message, about subject: Subject?) throws {
    switch message {
    case .format(let format, let substitutions): try write(format: format, substitutions: substitutions, about: subject)
    case .plural(let forms):
      let digits = try shownCount(in: message.generalFormat, about: subject)
      // As on iOS, a form for zero is used in every language.
      let isZero = forms["zero"] != nil && Double(digits) == 0
      let category = isZero ? "zero" : localizer.pluralCategory(ofDigits: digits, in: language)
      if let form = forms[category] ?? forms["other"] { try write(form, about: subject) }
    }
  }

  /// The number that a plural goes by, with the decimals that a format shows it with.
  private func shownCount(in format: String, about subject: Subject?) throws -> String {
    let first =
      arguments.firstIndex { $0.number != nil && $0.text.map(DataValue.text) != $0 }
      ?? arguments.firstIndex { $0.number != nil }
    guard let position = subject?.position ?? first.map({ $0 + 1 }), case let value = try argument(at: position),
      let number = value.decimal
    else { throw ValueError("its plural needs a number") }
    var counter = ArgumentCounter(names: names)
    let written = Placeholder.all(in: format).first { self.position(of: $0, by: &counter, about: subject) == position }
    let placeholder = written.map { resolved($0, about: subject) } ?? subject?.placeholder
    if placeholder?.kind == .text {
      let decimals = value.text?.drop { $0 != "." }.dropFirst().prefix(while: \.isNumber)
      return number.spelled(leastPlaces: decimals?.count ?? 0)
    }
    return number.rounded(toPlaces: placeholder?.places ?? 6).spelled(leastPlaces: placeholder?.places ?? 0)
  }

  private func position(of placeholder: Placeholder, by counter: inout ArgumentCounter, about subject: Subject?) -> Int
  {
    let counted = counter.position(of: placeholder)
    let isExplicit = placeholder.position != nil || placeholder.name.flatMap { names[$0] } != nil
    return isExplicit ? counted : subject?.position ?? counted
  }

  /// `%arg` stands for the format specifier of its substitution.
  private func resolved(_ placeholder: Placeholder, about subject: Subject?) -> Placeholder {
    placeholder.kind == .ownArgument ? subject?.placeholder ?? placeholder : placeholder
  }

  private mutating func write(format: String, substitutions: [String: Message.Substitution], about subject: Subject?)
    throws
  {
    var rest = format[...]
    var counter = ArgumentCounter(names: names)
    while let scalar = rest.unicodeScalars.popFirst() {
      // With no arguments a string is not a format, but for a doubled sign.
      guard scalar == "%", !arguments.isEmpty || rest.first.map({ "%@#l1(".contains($0) }) == true,
        let placeholder = Placeholder(taking: &rest)
      else {
        text.unicodeScalars.append(scalar)
        continue
      }
      switch placeholder.kind {
      case .percentSign: text += "%"
      case .substitution(let name):
        let position = position(of: placeholder, by: &counter, about: subject)
        let known = subject?.siblings ?? substitutions
        guard let part = substitutions[name] ?? known[name] else {
          throw ValueError("its text in \(language) has no substitution '\(name)'")
        }
        substitutionCount += 1
        guard substitutionCount <= Self.mostSubstitutions else {
          throw ValueError("its text in \(language) has more substitutions than the limit of \(Self.mostSubstitutions)")
        }
        let own = placeholder.position ?? part.argument ?? position
        try write(part.message, about: Subject(position: own, placeholder: part.placeholder, siblings: known))
      default:
        let position = position(of: placeholder, by: &counter, about: subject)
        try append(spelling(ofArgumentAt: position, for: resolved(placeholder, about: subject)))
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

  private func spelling(ofArgumentAt position: Int, for placeholder: Placeholder) throws -> String {
    guard placeholder.kind != .unsupported else {
      throw ValueError("its text in \(language) has a placeholder other than %@, %d and %f; write a percent sign as %%")
    }
    let value = try argument(at: position)
    // With no format specifier, `%arg` takes text too.
    if placeholder.kind == .text || (placeholder.kind == .ownArgument && value.decimal == nil) {
      guard let text = value.text else { throw ValueError("it takes text and numbers, not a list or an object") }
      return text
    }
    guard let digits = value.decimal?.description else {
      throw ValueError("its text in \(language) needs a number where it is given '\(value.text ?? "…")'")
    }
    let spelled = try localizer.format(digits: digits, as: .decimal(places: placeholder.places))
    guard !digits.hasPrefix("-") else { return spelled }
    let zeros = String(
      repeating: try localizer.format(digits: "0", as: .decimal()),
      count: max(0, (placeholder.paddedWidth ?? 0) - spelled.count))
    return (placeholder.showsPlus ? "+" : "") + zeros + spelled
  }
}
