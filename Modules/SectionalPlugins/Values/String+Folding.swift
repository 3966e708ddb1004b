extension String {
  /// The text in small letters with no accents and plain punctuation, as sorting and searching see it. So Åland sorts among the As.
  package var folded: String {
    guard utf8.contains(where: { $0 >= 0x80 }) else {
      return String(unsafeUninitializedCapacity: utf8.count) { buffer in
        for (offset, byte) in utf8.enumerated() { buffer[offset] = byte &- 0x41 < 26 ? byte | 0x20 : byte }
        return utf8.count
      }
    }
    var result = UnicodeScalarView()
    for scalar in lowercased().unicodeScalars {
      if scalar.isASCII {
        result.append(scalar)
      } else if let plain = plainLetters[scalar] {
        result.append(contentsOf: plain.unicodeScalars)
      } else if !ignored.contains(where: { $0.contains(scalar.value) }) {
        result.append(scalar)
      }
    }
    return String(result)
  }

  /// The text from its first visible character on, which decides where it is filed.
  package var withoutLeadingBlanks: String {
    guard let first = utf8.first, first <= 0x20 || first >= 0x80 else { return self }
    return String(unicodeScalars.drop { $0.properties.isWhitespace || $0.properties.isDefaultIgnorableCodePoint })
  }
}

/// The combining marks of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic, with its stretch and hamza.
/// The soft hyphen and the other invisible marks follow.
private let ignored: [ClosedRange<UInt32>] = [
  0x300...0x36F, 0x5B0...0x5BD, 0x5C1...0x5C2, 0x640...0x640, 0x64B...0x655, 0x670...0x670, 0xAD...0xAD,
  0x200B...0x200B, 0x200E...0x200F, 0x2060...0x2060, 0xFEFF...0xFEFF,
]

/// What a keyboard has, with the typographer's signs that it stands for.
private let punctuation: [String: String] = [
  "'": "‘’‚‛′‹›ʹʻʼ׳", "\"": "“”„‟″«»״", "-": "‐‑‒–—―−־", "...": "…", " ": "\u{A0}\u{2007}\u{2009}\u{202F}",
]

/// The standard library has no decomposition, but a name such as LATIN SMALL LETTER A WITH RING ABOVE tells it.
private let plainLetters: [Unicode.Scalar: String] = {
  let letters = [0x61...0x7A, 0xE0...0x24F, 0x3AC...0x3CE, 0x1E00...0x1FFF].joined().compactMap {
    Unicode.Scalar(UInt32($0))
  }
  let named = letters.filter(\.properties.isLowercase).compactMap { letter in
    letter.properties.name.map { ($0, letter) }
  }
  let byName = Dictionary(named) { first, _ in first }
  var plain: [Unicode.Scalar: String] = ["ß": "ss", "ς": "σ", "ё": "е", "й": "и", "ı": "i", "æ": "ae", "œ": "oe"]
  for (name, letter) in named {
    let base = name.split(separator: " ").prefix { $0 != "WITH" }.joined(separator: " ")
    if let base = byName[base], base != letter { plain[letter] = plain[base] ?? String(base) }
  }
  for (key, signs) in punctuation {
    for sign in signs.unicodeScalars { plain[sign] = key }
  }
  return plain
}()
