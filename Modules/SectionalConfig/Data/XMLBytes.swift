import SectionalCore
import SectionalPlugins

/// The bytes of XML data as publishers really serve them.
///
/// libxml2's own recovery mode is not used, because it loses text without a word: `AT&T` becomes `AT`, and a file that is
/// cut short passes. The few slips that have only one reading are repaired instead, and the result must be well-formed.
struct XMLBytes {
  private var bytes: [UInt8]
  private let contentType: String?

  init(_ bytes: consuming [UInt8], contentType: String?) {
    self.bytes = bytes
    self.contentType = contentType
    // Many feeds are printed with blank lines before their declaration.
    let start = self.bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
    if let first = self.bytes[start...].firstIndex(where: { $0 > 0x20 }), has("<?xml", at: first) {
      self.bytes.removeSubrange(start..<first)
    }
  }

  func parse(path: String) throws(ScreenError) -> Markup {
    let charset = charset
    do { return try MarkupParser.parse(InputFile(bytes: bytes), path: path, as: .data, charset: charset) } catch {
      // UTF-16 and ISO-2022 reuse the bytes of ASCII, and so cannot be repaired byte by byte.
      guard !bytes.prefix(4).contains(0), find("\u{1B}$", from: 0) == nil, case let repaired = repaired(),
        repaired != bytes
      else { throw error }
      return try MarkupParser.parse(InputFile(bytes: repaired), path: path, as: .data, charset: charset)
    }
  }

  // MARK: Encoding

  /// The encoding that overrides the XML declaration. As in RFC 7303, a byte-order mark goes before the header.
  private var charset: String? {
    guard !bytes.starts(with: [0xEF, 0xBB, 0xBF]) else { return "utf-8" }
    // libxml2 tells UTF-16 by its first bytes, with a mark or without.
    guard !bytes.prefix(4).contains(0), !bytes.starts(with: [0xFE, 0xFF]), !bytes.starts(with: [0xFF, 0xFE]) else {
      return nil
    }
    let declaration = String(decoding: bytes.prefix(200).prefix { $0 != UInt8(ascii: ">") }, as: UTF8.self).lowercased()
    if let served = servedCharset(beside: declaration) { return Self.supersets[served] ?? served }
    return declaration.split { $0 == "\"" || $0 == "'" }.lazy.compactMap { Self.supersets[String($0)] }.first
  }

  /// Files with these names for their encodings are written in the larger ones of Windows, as browsers assume too.
  private static let supersets: [String: String] = ["euc-kr": "cp949", "gb2312": "gb18030", "shift_jis": "cp932"]

  private func servedCharset(beside declaration: String) -> String? {
    let parameters = (contentType ?? "").lowercased().filter { !" \t\"'".contains($0) }.split(separator: ";")
    guard let header = parameters.first(where: { $0.hasPrefix("charset=") })?.dropFirst("charset=".count) else {
      return nil
    }
    // Servers send these three by default, whatever a file holds, so the file's own word counts for more.
    guard ["utf-8", "iso-8859-1", "us-ascii"].contains(header) else { return String(header) }
    if String(decoding: bytes, as: UTF8.self).utf8.elementsEqual(bytes) {
      return bytes.contains { $0 >= 0x80 } ? "utf-8" : nil
    }
    let declaresAnother = declaration.firstRange(of: "encoding") != nil && declaration.firstRange(of: "utf-8") == nil
    return declaresAnother || header == "utf-8" ? nil : "iso-8859-1"
  }

  // MARK: Repairs

  /// Returns the bytes with bare ampersands escaped, and without control characters or what follows the end of a feed.
  private func repaired() -> [UInt8] {
    var result: [UInt8] = []
    var offset = 0
    // In a comment or a CDATA section, an ampersand is only text.
    var literalEnd = 0
    let end = feedEnd ?? bytes.count
    while offset < end {
      let byte = bytes[offset]
      if byte == UInt8(ascii: "&"), offset >= literalEnd {
        let (text, length) = repairedReference(at: offset)
        result += text.utf8
        offset += length
        continue
      }
      if byte == UInt8(ascii: "<"), offset >= literalEnd {
        if has("<![CDATA[", at: offset) { literalEnd = find("]]>", from: offset) ?? end }
        if has("<!--", at: offset) { literalEnd = find("-->", from: offset) ?? end }
      }
      if Self.isControl(UInt32(byte)) {
        result += Self.replacement(forControl: UInt32(byte)).utf8
      } else {
        result.append(byte)
      }
      offset += 1
    }
    return result
  }

  /// The offset after a feed's closing tag, where hosts append warnings and scripts.
  private var feedEnd: Int? {
    ["</rss>", "</feed>", "</rdf:RDF>"].compactMap { tag in
      sequence(first: 0) { find(tag, from: $0).map { $0 + tag.utf8.count } }.dropFirst().max()
    }.max()
  }

  /// Returns what to write for an ampersand, and how many bytes that replaces.
  private func repairedReference(at offset: Int) -> (text: String, length: Int) {
    guard let name = referenceName(at: offset) else { return ("&amp;", 1) }
    guard name.hasPrefix("#") else { return name.first?.isLetter == true ? ("&", 1) : ("&amp;", 1) }
    guard let code = Self.code(of: name) else { return ("&amp;", 1) }
    let length = name.utf8.count + 2
    if Self.isControl(code) { return (Self.replacement(forControl: code), length) }
    // Programs that count in UTF-16 write an emoji as two references.
    if (0xD800..<0xDC00).contains(code), let next = referenceName(at: offset + length),
      let trail = Self.code(of: next), (0xDC00..<0xE000).contains(trail)
    {
      return ("&#\(0x10000 + (code - 0xD800) << 10 + (trail - 0xDC00));", length + next.utf8.count + 2)
    }
    let isCharacter = Unicode.Scalar(code) != nil && code != 0xFFFE && code != 0xFFFF
    return ("&#\(isCharacter ? code : 0xFFFD);", length)
  }

  /// Returns what stands between an ampersand and its semicolon, if they form a reference.
  private func referenceName(at offset: Int) -> String? {
    guard has("&", at: offset) else { return nil }
    let start = has("&#", at: offset) ? offset + 2 : offset + 1
    let end = bytes[start...].prefix { ($0 | 0x20) &- 0x61 < 26 || $0 &- 0x30 < 10 || "-_.".utf8.contains($0) }.endIndex
    return has(";", at: end) ? String(decoding: bytes[offset + 1..<end], as: UTF8.self) : nil
  }

  private static func code(of name: String) -> UInt32? {
    guard name.hasPrefix("#") else { return nil }
    return name.lowercased().hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
  }

  private static func isControl(_ code: UInt32) -> Bool { code < 0x20 && code != 0x09 && code != 0x0A && code != 0x0D }

  /// Word processors break lines with a vertical tab or a form feed, so those still part two words.
  private static func replacement(forControl code: UInt32) -> String { code == 0x0B || code == 0x0C ? " " : "" }

  private func has(_ text: String, at offset: Int) -> Bool { bytes[offset...].starts(with: text.utf8) }

  private func find(_ text: String, from offset: Int) -> Int? {
    bytes.firstOffset(of: ArraySlice(text.utf8), from: offset)
  }
}
