import SectionalCore

/// A value's place in an order: numbers and dates by value, then text, and last whatever has no value.
package struct SortKey: Sendable {
  /// As much of a key as two words hold, which decides nearly every comparison.
  private struct Head: Comparable {
    var high: UInt64 = 0
    var low: UInt64 = 0

    static func < (a: Head, b: Head) -> Bool { a.high != b.high ? a.high < b.high : a.low < b.low }
  }

  private enum Rank: UInt8 { case number, text, nothing }

  private static var headLength: Int { 16 }

  private let rank: Rank
  private var head: Head = Head()
  /// The whole key, where the head is not all of it.
  private var bytes: [UInt8] = []

  private init(bytes: [UInt8]) {
    rank = .text
    for (index, byte) in bytes.prefix(Self.headLength).enumerated() {
      if index < 8 {
        head.high |= UInt64(byte) << (56 - 8 * index)
      } else {
        head.low |= UInt64(byte) << (120 - 8 * index)
      }
    }
    if bytes.count > Self.headLength { self.bytes = bytes }
  }

  package init(number: Double) {
    rank = .number
    let bits = (number + 0).bitPattern
    head.high = number < 0 ? ~bits : bits | 1 << 63
  }

  package init(_ value: DataValue, by localizer: any Localizer) {
    switch value.scalar {
    case .bool, .integer, .largeInteger, .number:
      let number = value.number ?? (value.isTrue ? 1 : 0)
      self.init(number: number)
      // A Double cannot tell it from its neighbours.
      guard abs(number) >= 0x1p53, let digits = value.decimal?.whole else { return }
      bytes = ([UInt8(clamping: digits.count)] + digits).map { number < 0 ? ~$0 : $0 }
    case .text(let text): self.init(bytes: localizer.sortKey(for: text.withoutLeadingBlanks))
    case .null, .list, .object: self = Self.nothing
    }
  }

  private init(rank: Rank) { self.rank = rank }

  /// The key of a missing value, which comes last in either direction.
  package static var nothing: SortKey { SortKey(rank: .nothing) }

  /// Whether it comes first. Nil if the two are equal.
  package func precedes(_ other: SortKey, descending: Bool = false) -> Bool? {
    guard rank == other.rank else { return rank.rawValue < other.rank.rawValue }
    guard head == other.head else { return (head < other.head) != descending }
    return bytes == other.bytes ? nil : bytes.lexicographicallyPrecedes(other.bytes) != descending
  }

  /// The positions of some keys, in order.
  ///
  /// - Parameters:
  ///   - keys: The keys.
  ///   - descending: Whether the greatest of each rank comes first.
  ///   - breakTie: Whether one position goes before another that has an equal key.
  /// - Returns: Each position once.
  package static func order(
    of keys: [SortKey], descending: Bool = false, breakTie: (Int32, Int32) -> Bool = { $0 < $1 }
  ) -> [Int32] {
    // Sorting the heads alone counts no references, and reads memory in order.
    let flip: UInt64 = descending ? .max : 0
    var entries = keys.indices.map { index in
      (
        rank: keys[index].rank.rawValue, position: Int32(index),
        head: Head(high: keys[index].head.high ^ flip, low: keys[index].head.low ^ flip)
      )
    }
    entries.sort { a, b in
      guard a.rank == b.rank else { return a.rank < b.rank }
      guard a.head == b.head else { return a.head < b.head }
      return keys[Int(a.position)].precedes(keys[Int(b.position)], descending: descending)
        ?? breakTie(a.position, b.position)
    }
    return entries.map(\.position)
  }
}
