extension String {
  /// The text with each run of white space made one space, and none at the ends, as in HTML.
  package var collapsingWhiteSpace: String {
    // Most text has nothing to collapse, and is then not copied.
    var previous: UInt8 = 0x20
    let isCollapsed = utf8.allSatisfy { byte in
      defer { previous = byte }
      return byte > 0x20 || (byte == 0x20 && previous != 0x20)
    }
    guard !isCollapsed || previous == 0x20 else { return self }
    return String(decoding: Array(utf8.split { $0 <= 0x20 }.joined(separator: [0x20])), as: UTF8.self)
  }

  /// The text with U+0080 to U+009F read as HTML reads them. Feeds that claim ISO-8859-1 use those for quotes and dashes.
  package var readingControlsAsWindows1252: String {
    guard utf8.contains(0xC2) else { return self }
    let meant = Array("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
    let scalars = unicodeScalars.map { (0x80...0x9F).contains($0.value) ? meant[Int($0.value) - 0x80] : $0 }
    return String(UnicodeScalarView(scalars))
  }
}

extension [Range<Int>] {
  package func shifted(by distance: Int) -> Self { map { $0.lowerBound + distance..<$0.upperBound + distance } }
}
