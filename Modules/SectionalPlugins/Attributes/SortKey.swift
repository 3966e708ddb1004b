extension String {
  /// The text in small letters with the accents of Latin letters taken off, so that Åland sorts among the As.
  package var sortKey: String {
    guard !utf8.allSatisfy({ $0 < 0x80 }) else { return lowercased() }
    return String(
      lowercased().map { character in
        guard let first = character.unicodeScalars.first else { return character }
        guard !first.isASCII else { return Character(first) }
        // The standard library has no decomposition, but a name such as LATIN SMALL LETTER A WITH RING ABOVE tells it.
        let words = first.properties.name?.split(separator: " ") ?? []
        let isAccented = words.count > 4 && words[0] == "LATIN" && words[3].count == 1 && words[4] == "WITH"
        return isAccented ? Character(words[3].lowercased()) : character
      })
  }
}
