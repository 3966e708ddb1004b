import SectionalData

/// The secrets that a screen has held, and a way to hide them in any text, such as a server's echo of a token.
///
/// A very short secret is left alone, since it would match ordinary words. What is known to hold one is never written out.
package struct SecretMask: Sendable {
  private static let minStateLength: Int = 4
  private static let minHeaderLength: Int = 6
  /// A message may cut a long secret short, so this many of its first characters are enough to tell it by.
  private static let tellingLength: Int = 12
  private static let maxHeaderCount: Int = 256

  /// By name, so that what was typed on the way to a password does not count.
  private var states: [String: String] = [:]
  private var headers: [String] = []

  package init() {}

  package mutating func note(_ text: String, ofState name: String) {
    if text.count >= Self.minStateLength { states[name] = text }
  }

  /// Notes some headers' values, each also without a scheme such as `Bearer`.
  package mutating func note(headerValues values: some Sequence<String>) {
    for value in values {
      for text in [value, String(value.split(whereSeparator: \.isWhitespace).last ?? "")]
      where text.count >= Self.minHeaderLength && !headers.contains(text) {
        headers.append(text)
      }
    }
    headers.removeFirst(max(0, headers.count - Self.maxHeaderCount))
  }

  package var isEmpty: Bool { states.isEmpty && headers.isEmpty }

  /// Each secret as it is, and as a request may carry it: in a query, in a path, and in Base64.
  private var spellings: [String] {
    (headers + states.values).flatMap {
      [$0, $0.encodedForURL, $0.encodedForURL.replacing("%2F", with: "/"), $0.base64]
    }
  }

  /// - Parameter spell: How the text would spell a secret, if it has escapes.
  package func masking(_ text: String, spelledBy spell: (String) -> String = { $0 }) -> String {
    Set(spellings.map(spell)).sorted { ($0.count, $0) > ($1.count, $1) }.reduce(text) { text, secret in
      let start = secret.prefix(Self.tellingLength)
      var (masked, rest) = ("", text[...])
      while let found = rest.firstRange(of: start) {
        masked += rest[..<found.lowerBound] + "•••"
        rest = rest[found.lowerBound...]
        rest = rest.dropFirst(zip(rest, secret).prefix { $0 == $1 }.count)
      }
      return masked + rest
    }
  }

  package func masking(_ diagnostic: Diagnostic) -> Diagnostic {
    var masked = diagnostic
    masked.message = masking(diagnostic.message)
    return masked
  }
}
