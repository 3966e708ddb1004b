#if XML
  import SectionalCore
  import SectionalRender

  /// Takes out of HTML what libxml2 would read otherwise than a browser does, and refuses what would take it too long.
  struct HTMLSource {
    /// The elements that have no end tag, or usually go without one.
    private static let selfEnding: Set<String> = [
      "area", "base", "br", "col", "hr", "img", "input", "link", "meta", "param", "p", "li", "dt", "dd", "tr", "td",
      "th",
      "option",
    ]

    private var rest: ArraySlice<UInt8>
    private var kept: [UInt8] = []
    /// The elements that are open, by name.
    private var openCounts: [String: Int] = [:]
    private var openCount: Int = 0

    static func cleaned(_ html: String) throws(ProseFormat.Refusal) -> String {
      // libxml2 stops at a NUL, and drops a form feed, which is white space.
      var source = HTMLSource(rest: html.utf8.compactMap { $0 == 0 ? nil : $0 == 0x0C ? 0x20 : $0 }[...])
      while let start = source.rest.firstIndex(of: UInt8(ascii: "<")) {
        source.keep(upTo: start)
        try source.readMarkup()
      }
      return String(decoding: source.kept + source.rest, as: UTF8.self)
    }

    private mutating func keep(upTo end: Int) {
      kept += rest[..<end]
      rest = rest[end...]
    }

    private mutating func readMarkup() throws(ProseFormat.Refusal) {
      // A browser passes over whatever begins with `<!`, and libxml2 would show all but comments as text.
      guard !rest.starts(with: "<!".utf8) else { return skipDeclaration() }
      let isEnd = rest.starts(with: "</".utf8)
      let letters = rest.dropFirst(isEnd ? 2 : 1).prefix(40).prefix { $0 > 0x20 && !"/<>".utf8.contains($0) }
      guard let first = letters.first, (first | 0x20) &- 0x61 < 26 else { return keep(upTo: rest.startIndex + 1) }
      let name = String(decoding: letters, as: UTF8.self).lowercased()
      let end = try endOfTag()
      let isEmpty = rest[..<end].suffix(2).elementsEqual("/>".utf8)
      keep(upTo: end)
      if isEnd {
        guard openCounts[name, default: 0] > 0 else { return }
        openCounts[name, default: 0] -= 1
        openCount -= 1
      } else if !isEmpty, name == "script" || name == "style" {
        skipRawText(of: name)
      } else if !isEmpty, !Self.selfEnding.contains(name) {
        openCounts[name, default: 0] += 1
        openCount += 1
        guard openCount <= ProseLimits.pending else { throw .tooMany("open tags") }
      }
    }

    private mutating func skipDeclaration() {
      let isComment = rest.starts(with: "<!--".utf8)
      let end = rest.indices.dropFirst(2).first { index in
        guard rest[index] == UInt8(ascii: ">") else { return false }
        let before = rest[..<index]
        return !isComment || before.suffix(2).elementsEqual("--".utf8)
          || (before.count > 6 && before.suffix(3).elementsEqual("--!".utf8))
      }
      rest = rest[(end.map { $0 + 1 } ?? rest.endIndex)...]
    }

    private mutating func skipRawText(of name: String) {
      let ending = Array("</\(name)".utf8)
      let end = rest.indices.first { index in
        rest[index] == ending[0] && rest[index...].starts(with: ending) { $0 | 0x20 == $1 | 0x20 }
      }
      rest = rest[(end ?? rest.endIndex)...]
    }

    /// The offset after the tag that comes next. A quoted value may hold any character.
    private func endOfTag() throws(ProseFormat.Refusal) -> Int {
      var index = rest.startIndex
      var attributeCount = 0
      var isAtValue = false
      while index < rest.endIndex {
        let byte = rest[index]
        if byte == UInt8(ascii: ">") { return index + 1 }
        let isQuote = isAtValue && (byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'"))
        if isQuote { index = rest[(index + 1)...].firstIndex(of: byte) ?? rest.endIndex }
        if isQuote || (byte <= 0x20 && rest[index - 1] > 0x20 && !"\"'".utf8.contains(rest[index - 1])) {
          attributeCount += 1
        }
        guard attributeCount <= ProseLimits.pending else { throw .tooMany("attributes in a tag") }
        if byte > 0x20 { isAtValue = byte == UInt8(ascii: "=") }
        index += 1
      }
      return rest.endIndex
    }
  }
#endif
