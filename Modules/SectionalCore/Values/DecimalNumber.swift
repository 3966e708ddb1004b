/// A number as decimal digits, so that spelling, rounding and comparing it lose none of them.
package struct DecimalNumber: Comparable, Sendable, CustomStringConvertible {
  private static var greatestExponent: Int { 400 }

  package private(set) var isNegative: Bool
  /// The digits before the point, with no leading zero.
  package private(set) var whole: [UInt8]
  /// The digits after the point, with no trailing zero.
  package private(set) var fraction: [UInt8]

  /// Reads digits with an optional sign, point and exponent.
  package init?(_ text: String) {
    let parts = text.utf8.split(maxSplits: 1, omittingEmptySubsequences: false) { $0 | 0x20 == UInt8(ascii: "e") }
    guard let exponent = parts.count == 1 ? 0 : Int(Substring(parts[1])), exponent.magnitude <= Self.greatestExponent
    else { return nil }
    isNegative = parts[0].first == UInt8(ascii: "-")
    let unsigned = parts[0].dropFirst(isNegative || parts[0].first == UInt8(ascii: "+") ? 1 : 0)
    let sides = unsigned.split(separator: UInt8(ascii: "."), maxSplits: 1, omittingEmptySubsequences: false)
    var digits = sides.joined().map { $0 &- UInt8(ascii: "0") }
    guard !digits.isEmpty, digits.allSatisfy({ $0 <= 9 }) else { return nil }

    let point = sides[0].count + exponent
    digits += repeatElement(0, count: max(0, point - digits.count))
    digits.insert(contentsOf: repeatElement(0, count: max(0, -point)), at: 0)
    whole = Array(digits[..<max(0, point)])
    fraction = Array(digits[max(0, point)...])
    normalize()
  }

  private mutating func normalize() {
    whole.removeFirst(whole.firstIndex { $0 != 0 } ?? whole.count)
    while fraction.last == 0 { fraction.removeLast() }
    if whole.isEmpty, fraction.isEmpty { isNegative = false }
  }

  /// The number with at most so many decimals. A half goes away from zero.
  package func rounded(toPlaces places: Int) -> DecimalNumber {
    guard fraction.count > places else { return self }
    var digits = [0] + whole + fraction[..<places]
    if fraction[places] >= 5, let last = digits.lastIndex(where: { $0 != 9 }) {
      digits[last] += 1
      for index in last + 1..<digits.count { digits[index] = 0 }
    }
    var result = self
    result.whole = digits.dropLast(places)
    result.fraction = digits.suffix(places)
    result.normalize()
    return result
  }

  /// The number with no exponent, and with at least so many decimals.
  package func spelled(leastPlaces: Int = 0, groupsThousands: Bool = false) -> String {
    var bytes: [UInt8] = isNegative ? [UInt8(ascii: "-")] : []
    for (index, digit) in (whole.isEmpty ? [0] : whole).enumerated() {
      if groupsThousands, index > 0, (whole.count - index).isMultiple(of: 3) { bytes.append(UInt8(ascii: ",")) }
      bytes.append(UInt8(ascii: "0") + digit)
    }
    let decimals = fraction + repeatElement(0, count: max(0, leastPlaces - fraction.count))
    if !decimals.isEmpty { bytes += [UInt8(ascii: ".")] + decimals.map { UInt8(ascii: "0") + $0 } }
    return String(decoding: bytes, as: UTF8.self)
  }

  package var description: String { spelled() }

  package static func < (a: DecimalNumber, b: DecimalNumber) -> Bool {
    guard a.isNegative == b.isNegative else { return a.isNegative }
    let (smaller, larger) = a.isNegative ? (b, a) : (a, b)
    guard smaller.whole.count == larger.whole.count else { return smaller.whole.count < larger.whole.count }
    return (smaller.whole + smaller.fraction).lexicographicallyPrecedes(larger.whole + larger.fraction)
  }
}
