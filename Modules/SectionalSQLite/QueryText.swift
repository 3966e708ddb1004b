import SectionalData

/// What a query's words tell before a database is opened.
struct QueryText: Sendable {
  /// The statement, with no semicolon.
  let select: String
  /// The statement without its outermost ORDER BY. It has as many rows, and counting them needs no sort.
  let unorderedSelect: String
  private(set) var parameters: [String] = []
  /// The words and signs of its outermost ORDER BY, in capitals. A quoted text or name counts as one quote mark.
  private(set) var orderTokens: [String] = []

  private static let quotes: KeyValuePairs<String, String> = ["'": "'", "\"": "\"", "`": "`", "[": "]"]
  private static let comments: KeyValuePairs<String, String> = ["--": "\n", "/*": "*/"]
  private static let refusal: LoadError = LoadError("the query must be one SELECT")

  init(_ text: String) throws(LoadError) {
    var (rest, depth, isInOrder) = (text.utf8[...], 0, false)
    var (firstWord, end) = (String?.none, String.Index?.none)
    var orderStart: String.Index?
    var limitStart: String.Index?
    while let byte = rest.first {
      let start = rest.startIndex
      if Self.skip(Self.comments, in: &rest) { continue }
      guard end == nil || byte <= 0x20 || byte == UInt8(ascii: ";") else { throw Self.refusal }
      if Self.skip(Self.quotes, in: &rest) {
        if isInOrder { orderTokens.append("'") }
        continue
      }
      if let word = Self.takeWord(from: &rest)?.uppercased() {
        firstWord = firstWord ?? word
        if depth == 0, word == "ORDER" || word == "LIMIT" {
          isInOrder = word == "ORDER"
          if isInOrder { orderStart = start } else { limitStart = start }
        } else if isInOrder, word != "BY" {
          orderTokens.append(word)
        }
        continue
      }
      if byte == UInt8(ascii: ";") { end = end ?? rest.startIndex }
      if isInOrder, end == nil, byte > 0x20 { orderTokens.append(String(Unicode.Scalar(byte))) }
      rest.removeFirst()
      switch Unicode.Scalar(byte) {
      case "(": depth += 1
      case ")": depth -= 1
      case ":": if let name = Self.takeWord(from: &rest), !parameters.contains(name) { parameters.append(name) }
      case "?", "@", "$": throw LoadError("a parameter of the query is written as :name")
      default: break
      }
      guard depth >= 0 else { throw LoadError("the query closes a parenthesis that it has not opened") }
    }
    guard ["SELECT", "WITH", "VALUES"].contains(firstWord) else { throw Self.refusal }
    select = String(text[..<(end ?? text.endIndex)])
    let statement = text.utf8[..<(end ?? text.endIndex)]
    let limit = limitStart.map { statement[$0...] } ?? statement.suffix(0)
    unorderedSelect = orderStart.map { String(decoding: Array(statement[..<$0]) + limit, as: UTF8.self) } ?? select
  }

  private static func skip(_ pairs: KeyValuePairs<String, String>, in rest: inout Substring.UTF8View) -> Bool {
    guard let (opener, closer) = pairs.first(where: { rest.starts(with: $0.key.utf8) }) else { return false }
    rest.removeFirst(opener.utf8.count)
    while !rest.isEmpty, !rest.starts(with: closer.utf8) { rest.removeFirst() }
    rest = rest.dropFirst(closer.utf8.count)
    return true
  }

  private static func takeWord(from rest: inout Substring.UTF8View) -> String? {
    let word = rest.prefix { $0 >= 0x80 || ($0 | 0x20) &- 0x61 < 26 || $0 &- 0x30 < 10 || $0 == UInt8(ascii: "_") }
    rest = rest[word.endIndex...]
    return word.isEmpty ? nil : String(word)
  }
}
