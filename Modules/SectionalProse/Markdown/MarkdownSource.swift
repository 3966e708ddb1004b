#if Markdown
  import SectionalRender

  /// The lines of some Markdown, and what can be told of them without parsing.
  struct MarkdownSource {
    /// No real text has so many markers at the start of a line, and they take cmark-gfm quadratic time.
    private static let maxMarkersInLine: Int = 1000

    let bytes: [UInt8]
    /// The offset of each line. The last has no line break yet, and may be empty.
    private(set) var lineStarts: [Int] = [0]

    init(_ bytes: [UInt8]) {
      self.bytes = bytes
      for (offset, byte) in bytes.enumerated()
      where byte == 0x0A || (byte == 0x0D && offset + 1 < bytes.count && bytes[offset + 1] != 0x0A) {
        lineStarts.append(offset + 1)
      }
    }

    subscript(line line: Int) -> ArraySlice<UInt8> {
      guard lineStarts.indices.contains(line) else { return [] }
      return bytes[lineStarts[line]..<(line + 1 < lineStarts.count ? lineStarts[line + 1] : bytes.count)]
    }

    func isBlank(line: Int) -> Bool { self[line: line].allSatisfy { $0 <= 0x20 } }

    func opensFence(atLine line: Int) -> Bool {
      let start = self[line: line].drop { $0 == 0x20 }
      return start.startIndex - self[line: line].startIndex < 4
        && (start.starts(with: "```".utf8) || start.starts(with: "~~~".utf8))
    }

    /// The white space and the markers of quotes and lists that a line begins with.
    private func markers(ofLine line: Int) -> ArraySlice<UInt8> {
      let own = self[line: line].dropFirst(line == 0 && bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0)
      return own.prefix { $0 <= 0x20 || $0 &- 0x30 < 10 || ">*+-.)".utf8.contains($0) }
    }

    /// Whether a line may define a link, which bears on the text before it as well as after.
    var mayDefineLinks: Bool {
      lineStarts.indices.contains { line in
        let rest = bytes[markers(ofLine: line).endIndex...].prefix(1002)
        guard markers(ofLine: line).endIndex < self[line: line].endIndex, rest.first == UInt8(ascii: "[") else {
          return false
        }
        return zip(rest, rest.dropFirst()).contains { $0 == UInt8(ascii: "]") && $1 == UInt8(ascii: ":") }
          && !isInlineLink(rest)
      }
    }

    /// Whether the first bracket that closes is followed by anything but a colon, as that of a link or a task is.
    private func isInlineLink(_ text: ArraySlice<UInt8>) -> Bool {
      guard let end = text.indices.first(where: { text[$0] == UInt8(ascii: "]") && text[$0 - 1] != UInt8(ascii: "\\") })
      else { return false }
      return end + 1 < text.endIndex && text[end + 1] != UInt8(ascii: ":") && !text[..<end].contains(UInt8(ascii: "\\"))
    }

    /// Refuses what would take cmark-gfm far more time or memory than its length warrants.
    func requireWithinLimits() throws(ProseFormat.Refusal) {
      try requireFewInlines()
      var columnCount = 0
      var cellCount = 0
      for line in lineStarts.indices {
        let (own, start) = (self[line: line], markers(ofLine: line))
        if start.count > Self.maxMarkersInLine,
          start.count(where: { $0 == UInt8(ascii: ">") })
            + start.split(separator: 0x20).count(where: { ($0.last ?? 0) &- 0x30 >= 10 }) > Self.maxMarkersInLine
        {
          throw .tooDeep
        }
        if isBlank(line: line) {
          columnCount = 0
        } else if own.allSatisfy({ $0 <= 0x20 || "|-:>".utf8.contains($0) }), own.contains(UInt8(ascii: "|")) {
          // Each row of a table is filled up to the width of the line under its header.
          columnCount = max(
            columnCount, own.split(separator: UInt8(ascii: "|")).count { $0.contains(UInt8(ascii: "-")) })
        }
        cellCount += columnCount
        guard cellCount <= 2 * ProseLimits.totalCells else { throw .tooManyCells }
      }
    }

    /// For each link, cmark-gfm goes through the open brackets of its paragraph, or for a bare one the rest of its word.
    private func requireFewInlines() throws(ProseFormat.Refusal) {
      var openCount = 0
      var bracketCount = 0
      var bareLinkCount = 0
      for line in lineStarts.indices {
        if isBlank(line: line) { openCount = 0 }
        for index in self[line: line].indices {
          switch bytes[index] {
          case UInt8(ascii: "["):
            openCount += 1
            bracketCount += 1
          case UInt8(ascii: "]"): openCount = max(0, openCount - 1)
          case UInt8(ascii: "w") where bytes[index...].starts(with: "www.".utf8): bareLinkCount += 1
          case ...0x20: bareLinkCount = 0
          default: continue
          }
          guard openCount <= ProseLimits.pending else { throw .tooMany("open brackets") }
          guard bareLinkCount <= ProseLimits.pending else { throw .tooMany("addresses in one word") }
        }
      }
      // Any bracket may use the longest definition. The exact sum is known only after the parser has copied them all.
      guard mayDefineLinks, bracketCount * longestDefinition > 20 * ProseLimits.linkBytes else { return }
      throw .linksTooLong
    }

    /// At least the length of any link's definition, which ends before a blank line or the next definition.
    private var longestDefinition: Int {
      var longest = 0
      var length: Int?
      for line in lineStarts.indices {
        let own = self[line: line]
        if isBlank(line: line) { length = nil }
        if zip(own, own.dropFirst()).contains(where: { $0 == UInt8(ascii: "]") && $1 == UInt8(ascii: ":") }) {
          length = 0
        }
        length? += own.count
        longest = max(longest, length ?? 0)
      }
      return longest
    }
  }
#endif
