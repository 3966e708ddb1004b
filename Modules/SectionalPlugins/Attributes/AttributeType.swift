import SectionalCore

/// Why a piece of text is not a value of its type.
public struct ValueError: Error, Equatable, Sendable {
  /// What to type instead, or nil to say which forms the type takes.
  public var advice: String?

  /// Creates an error.
  public init(_ advice: String? = nil) { self.advice = advice }
}

/// How the values of one type are spelled. Messages, the schema and the reference all come from it.
public struct ValueSyntax: Sendable {
  /// What a loader must do with the text, beyond parsing it.
  public enum Treatment: Hashable, Sendable {
    /// Trim and parse it.
    case value
    /// Take it as it is: any text is valid.
    case text
    /// Find the image file that it names, which must lie inside the root.
    case image
    /// Find the screen file that it names, which must lie inside the root.
    case screen
    /// Find the font file that it names, which must lie inside the root.
    case font
    /// Find the file that it names, which must lie inside the root.
    case file
    /// Keep the type of the value that a binding brings.
    case anyValue
    /// Read it as a path into the state, which an action uses in some way.
    case statePath(StatePath.Use)
    /// Find the data file or the URL that it names, once an action loads it.
    case dataLocation
    /// Check that the screen has a `<data>` of that name.
    case dataName
    /// Check that there is a format of data of that name.
    case dataFormat
    /// Percent-encode what bindings bring into it, as in a URL.
    case link
  }

  /// The type's name, such as `dimension`.
  public var name: String
  /// The forms that it takes, in words.
  public var forms: String
  /// The words that an editor can offer.
  public var keywords: [String] = []
  /// An XSD pattern for the forms that are not keywords. With neither, the schema accepts any text.
  public var pattern: String?
  /// What a loader must do with the text.
  public var treatment: Treatment = .value

  /// Whether any text is a value of the type, with the white space around it.
  package var takesAnyText: Bool { treatment == .text || treatment == .anyValue }
}

/// A type of attribute value, and how to read it.
public struct AttributeType<Value: Sendable>: Sendable {
  /// How it is spelled.
  public package(set) var syntax: ValueSyntax
  private let read: @Sendable (String) throws -> Value

  /// Creates a type.
  ///
  /// - Parameters:
  ///   - name: The type's name.
  ///   - forms: The forms that it takes, as they complete "expected …".
  ///   - keywords: The words that an editor can offer.
  ///   - pattern: An XSD pattern for the other forms.
  ///   - parse: Reads trimmed text, and throws a ``ValueError`` if it cannot.
  public init(
    _ name: String, forms: String, keywords: [String] = [], pattern: String? = nil,
    parse: @escaping @Sendable (String) throws -> Value
  ) {
    syntax = ValueSyntax(name: name, forms: forms, keywords: keywords, pattern: pattern)
    read = parse
  }

  /// Reads a value. The error always says what to type.
  public func parse(_ text: String) throws(ValueError) -> Value {
    let trimmed = syntax.takesAnyText ? text : text.trimmed
    do {
      return try read(trimmed)
    } catch {
      let advice =
        typoAdvice(in: trimmed) { (try? read($0)) != nil } ?? (error as? ValueError)?.advice
        ?? suggestion(for: trimmed, among: syntax.keywords).map { "did you mean '\($0)'?" }
      throw ValueError(advice ?? "expected \(syntax.forms)")
    }
  }

  func treated(as treatment: ValueSyntax.Treatment) -> AttributeType {
    var copy = self
    copy.syntax.treatment = treatment
    return copy
  }
}

extension AttributeType {
  /// One of a list of words, in any letter case.
  public static func keyword(_ choices: [(String, Value)]) -> AttributeType {
    let words = choices.map(\.0)
    return AttributeType(
      words.joined(separator: " | "), forms: "one of " + words.joined(separator: ", "), keywords: words
    ) { text in
      let word = text.lowercased()
      guard let choice = choices.first(where: { $0.0 == word }) else { throw ValueError() }
      return choice.1
    }
  }
}

extension AttributeType where Value: CaseIterable & RawRepresentable<String> {
  /// The raw value of one of an enum's cases.
  public static var keyword: AttributeType { .keyword(Value.allCases.map { ($0.rawValue, $0) }) }
}

extension StringProtocol {
  package var trimmed: String {
    // Asking whether a character is white space is slow, and nearly every value begins and ends with visible ASCII.
    func isVisible(_ scalar: Unicode.Scalar?) -> Bool { scalar.map { $0 > " " && $0 <= "~" } ?? false }
    if isVisible(unicodeScalars.first), isVisible(unicodeScalars.last) { return String(self) }
    guard let first = firstIndex(where: { !$0.isWhitespace }), let last = lastIndex(where: { !$0.isWhitespace }) else {
      return ""
    }
    return String(self[first...last])
  }
}

extension String {
  /// The text in quotes, cut short if it is long.
  package var quoted: String { count > 60 ? "'\(prefix(57))…'" : "'\(self)'" }
}
