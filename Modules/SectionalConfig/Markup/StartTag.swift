/// A line and a column in a file.
struct TextPosition {
  var line: Int32
  var column: Int32

  mutating func advance(from start: UnsafePointer<UInt8>, to end: UnsafePointer<UInt8>) {
    for byte in UnsafeBufferPointer(start: start, count: end - start) {
      if byte == 0x0A { (line, column) = (line + 1, 1) } else if byte & 0xC0 != 0x80 { column += 1 }
    }
  }
}

/// Finds where a well-formed start tag and its attributes begin, since libxml2 tells only where the tag ends.
struct StartTag {
  /// Where the tag begins, and later the attribute that was last asked for.
  private(set) var position: TextPosition
  private var cursor: UnsafePointer<UInt8>
  /// Just past that attribute, or the tag's name.
  private var rest: UnsafePointer<UInt8>
  private let end: UnsafePointer<UInt8>
  let isOneLine: Bool
  private let isASCII: Bool

  /// - Parameters:
  ///   - input: Text that ends with the tag, but for its closing bracket.
  ///   - endPosition: Where that text ends.
  ///   - firstValue: The first attribute's value. If it lies in the input, the tag begins a short way before it.
  @inline(__always)
  init(endOf input: UnsafeBufferPointer<UInt8>, at endPosition: TextPosition, firstValue: UnsafePointer<UInt8>?) {
    let base = input.baseAddress.unsafelyUnwrapped
    end = base + input.count
    cursor = end - 1
    if let firstValue, firstValue > base, firstValue < end { cursor = firstValue - 1 }
    while cursor > base, cursor.pointee != UInt8(ascii: "<") { cursor -= 1 }
    rest = cursor
    while rest < end, rest.pointee > 0x20 { rest += 1 }
    let tag = UnsafeBufferPointer(start: cursor, count: end - cursor)
    let length = tag.characterCount
    (isOneLine, isASCII) = (!tag.holds(0x0A), length == tag.count)
    position = TextPosition(line: endPosition.line, column: max(1, endPosition.column - Int32(length)))
    guard !isOneLine else { return }
    var lineStart = cursor
    while lineStart > base, lineStart[-1] != 0x0A { lineStart -= 1 }
    position = TextPosition(line: endPosition.line - Int32(tag.count { $0 == 0x0A }), column: 1)
    position.advance(from: lineStart, to: cursor)
  }

  /// Moves on to the next attribute.
  ///
  /// - Parameter valueEnd: The end of its value, which lies in the tag unless the value had to be decoded.
  mutating func passAttribute(valueEnd: UnsafePointer<UInt8>) {
    skipSpace()
    // libxml2 lists these apart.
    while isAtNamespace {
      skipAttribute()
      skipSpace()
    }
    if isOneLine {
      let passed = UnsafeBufferPointer(start: cursor, count: rest - cursor)
      position.column += Int32(isASCII ? passed.count : passed.characterCount)
    } else {
      position.advance(from: cursor, to: rest)
    }
    cursor = rest
    if valueEnd > rest, valueEnd < end { rest = valueEnd + 1 } else { skipAttribute() }
  }

  /// Returns the current attribute's value with the line breaks that XML has turned into spaces.
  func restoringLineBreaks(in value: UnsafeBufferPointer<UInt8>) -> [UInt8] {
    let attribute = String(decoding: UnsafeBufferPointer(start: cursor, count: rest - cursor), as: UTF8.self)
    var written = attribute.utf8.drop { $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "'") }.dropFirst()
    var restored = Array(value)
    // Each character of the value was written as itself, as a reference, or as a line break of one or two bytes.
    for index in restored.indices where !UTF8.isContinuation(restored[index]) {
      if written.starts(with: "\r\n".utf8) { written.removeFirst() }
      if written.first == 0x0A || written.first == 0x0D { restored[index] = 0x0A }
      if written.first == UInt8(ascii: "&") { written = written.drop { $0 != UInt8(ascii: ";") } }
      written = written.dropFirst().drop(while: UTF8.isContinuation)
    }
    return restored
  }

  private var isAtNamespace: Bool {
    end - rest > 5 && rest.pointee == UInt8(ascii: "x") && (rest[5] <= 0x20 || ":=".utf8.contains(rest[5]))
      && UnsafeBufferPointer(start: rest, count: 5).elementsEqual("xmlns".utf8)
  }

  private mutating func skipSpace() { while rest < end, rest.pointee <= 0x20 { rest += 1 } }

  private mutating func skipAttribute() {
    while rest < end, rest.pointee != UInt8(ascii: "\""), rest.pointee != UInt8(ascii: "'") { rest += 1 }
    guard rest < end else { return }
    rest = UnsafeBufferPointer(start: rest + 1, count: end - rest - 1).address(of: rest.pointee)?.successor() ?? end
  }
}
