/// Takes numbers, words and signs from the front of some UTF-8. What it cannot take, it leaves in place.
///
/// It does not own the bytes, so it must not outlive them.
package struct ByteScanner {
  private let bytes: UnsafeBufferPointer<UInt8>
  package private(set) var position: Int = 0

  package init(_ bytes: UnsafeBufferPointer<UInt8>) { self.bytes = bytes }

  package var isAtEnd: Bool { position == bytes.count }

  /// The next byte.
  package var next: Unicode.Scalar? { isAtEnd ? nil : Unicode.Scalar(bytes[position]) }

  /// How many digits come next.
  package var digitCount: Int {
    var count = 0
    while byte(at: count) &- UInt8(ascii: "0") < 10 { count += 1 }
    return count
  }

  private var letterCount: Int {
    var count = 0
    while isLetter(at: count) { count += 1 }
    return count
  }

  /// Past the end there are zeros.
  private func byte(at distance: Int) -> UInt8 { position + distance < bytes.count ? bytes[position + distance] : 0 }

  private func isLetter(at distance: Int) -> Bool { (byte(at: distance) | 0x20) &- UInt8(ascii: "a") < 26 }

  package mutating func take(_ sign: Unicode.Scalar) -> Bool {
    guard next == sign else { return false }
    position += 1
    return true
  }

  /// Takes a whole run of digits, if its length is in a range.
  package mutating func takeNumber(digits counts: ClosedRange<Int>) -> Int? {
    let count = digitCount
    guard counts.contains(count) else { return nil }
    var number = 0
    for distance in 0..<count { number = number * 10 + Int(byte(at: distance) - UInt8(ascii: "0")) }
    position += count
    return number
  }

  /// Takes a decimal point or comma with its digits. Without those, the fraction is zero.
  mutating func takeFraction() -> Double {
    var rest = self
    guard rest.take(".") || rest.take(","), case let count = rest.digitCount, count > 0 else { return 0 }
    var digits = 0.0
    var scale = 1.0
    for distance in 0..<count {
      digits = digits * 10 + Double(rest.byte(at: distance) - UInt8(ascii: "0"))
      scale *= 10
    }
    position = rest.position + count
    return digits / scale
  }

  package mutating func takeLetters() -> String? {
    let count = letterCount
    guard count > 0 else { return nil }
    position += count
    return String(decoding: UnsafeBufferPointer(rebasing: bytes[position - count..<position]), as: UTF8.self)
  }

  /// Takes a whole word in either case. The word is given in small letters.
  mutating func take(word: StaticString) -> Bool {
    let count = word.utf8CodeUnitCount
    for distance in 0..<count where byte(at: distance) | 0x20 != word.utf8Start[distance] { return false }
    guard !isLetter(at: count) else { return false }
    position += count
    return true
  }

  /// Takes one of some names, or at least its first three letters, in either case. Returns its index.
  mutating func takeName(among names: [String]) -> Int? {
    let count = letterCount
    guard count >= 3 else { return nil }
    let index = names.firstIndex { name in
      var distance = 0
      for letter in name.utf8 {
        guard distance < count, letter | 0x20 == byte(at: distance) | 0x20 else { break }
        distance += 1
      }
      return distance == count
    }
    if index != nil { position += count }
    return index
  }

  /// Skips ASCII's white space, and the two no-break spaces that formatted dates have.
  mutating func skipSpaces() {
    while true {
      switch byte(at: 0) {
      case 0x20, 0x09...0x0D: position += 1
      case 0xC2 where byte(at: 1) == 0xA0: position += 2
      case 0xE2 where byte(at: 1) == 0x80 && byte(at: 2) == 0xAF: position += 3
      default: return
      }
    }
  }

  var afterSpaces: ByteScanner {
    var rest = self
    rest.skipSpaces()
    return rest
  }

  /// Skips a pair of brackets with what is in them, if that comes next.
  package mutating func skip(from opening: Unicode.Scalar, through closing: Unicode.Scalar) {
    guard next == opening, let end = bytes[position...].firstIndex(of: UInt8(ascii: closing)) else { return }
    position = end + 1
  }
}
