import SectionalCore

/// Finds where a file that `JSONDecoder` refused goes wrong, since on Linux the decoder does not say.
struct JSONFaultLocator {
  private struct Fault: Error { let cause: String }

  private let bytes: [UInt8]
  private var offset: Int

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    offset = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
  }

  mutating func explain(path: String) -> ScreenError {
    var cause = "it holds an escape or a character that is not Unicode; save it as UTF-8"
    do {
      try skipValue(depth: 0)
      if next() != nil { throw Fault(cause: "there is more after the value; put several values in a list") }
      offset = 0
    } catch {
      cause = (error as? Fault)?.cause ?? cause
    }
    let lines = bytes[..<min(offset, bytes.count)].split(separator: 0x0A, omittingEmptySubsequences: false)
    let column = 1 + (lines.last?.count { $0 & 0xC0 != 0x80 } ?? 0)
    return ScreenError(
      "this is not valid JSON: \(cause)", at: SourcePlace(path: path, line: lines.count, column: column))
  }

  /// The next character that is not white space.
  private mutating func next() -> Unicode.Scalar? {
    while offset < bytes.count, " \t\r\n".utf8.contains(bytes[offset]) { offset += 1 }
    return offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil
  }

  private mutating func take(_ wanted: Unicode.Scalar) -> Bool {
    guard next() == wanted else { return false }
    offset += 1
    return true
  }

  private mutating func expected(_ what: String) -> Fault {
    Fault(
      cause: next() == nil
        ? "the file ends where \(what) should follow" : next() == "/" ? "JSON has no comments" : "expected \(what)")
  }

  private mutating func skipValue(depth: Int) throws {
    guard depth <= Limits.dataNesting else {
      throw Fault(cause: "it is nested deeper than the limit of \(Limits.dataNesting)")
    }
    guard let close: Unicode.Scalar = take("{") ? "}" : take("[") ? "]" : nil else {
      return try next() == "\"" ? skipString() : skipWord()
    }
    if take(close) { return }
    repeat {
      if next() == close { throw Fault(cause: "remove the comma before this '\(close)'") }
      if close == "}" {
        guard next() == "\"" else { throw expected("a key in straight double quotes") }
        try skipString()
        guard take(":") else { throw expected("':'") }
      }
      try skipValue(depth: depth + 1)
    } while take(",")
    guard take(close) else { throw expected("',' or '\(close)'") }
  }

  private mutating func skipString() throws {
    let start = offset
    repeat {
      let isEscape = bytes[offset] == UInt8(ascii: "\\")
      if isEscape, !bytes[(offset + 1)...].prefix(1).allSatisfy(#""\/bfnrtu"#.utf8.contains) {
        throw Fault(cause: #"write a backslash as \\"#)
      }
      offset += isEscape ? 2 : 1
      guard offset < bytes.count, bytes[offset] >= 0x20 else {
        throw Fault(cause: #"the text has no closing quote; write a line break as \n and a tab as \t"#)
      }
    } while bytes[offset] != UInt8(ascii: "\"")
    guard String(decoding: bytes[start..<offset], as: UTF8.self).utf8.elementsEqual(bytes[start..<offset]) else {
      offset = start
      throw Fault(cause: "this text is not UTF-8; save the file as UTF-8")
    }
    offset += 1
  }

  private mutating func skipWord() throws {
    let word = String(decoding: bytes[offset...].prefix { $0 > 0x20 && !",]}".utf8.contains($0) }, as: UTF8.self)
    let digits = Array(word.drop { $0 == "-" }.prefix(2))
    let isNumber =
      Double(word)?.isFinite == true && digits.first?.isNumber == true && word.last != "."
      && (digits.count < 2 || digits[0] != "0" || ".eE".contains(digits[1]))
    guard isNumber || ["true", "false", "null"].contains(word) else {
      throw expected("a value: text in straight double quotes, a number, true, false or null")
    }
    offset += word.utf8.count
  }
}
