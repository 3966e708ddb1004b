/// A multiply-and-fold hash, far cheaper than `Hasher`. Its keys are random, so no fixed set of ids always collides.
@usableFromInline
package struct HashMixer: Sendable {
  @usableFromInline package static let shared: HashMixer = HashMixer()

  // Taken from `Hasher`, so that SWIFT_DETERMINISTIC_HASHING applies here too.
  @usableFromInline let firstKey: UInt64 = UInt64(truncatingIfNeeded: 1.hashValue)
  @usableFromInline let secondKey: UInt64 = UInt64(truncatingIfNeeded: 2.hashValue)

  @inlinable @inline(__always)
  func hash(_ first: UInt64, _ second: UInt64 = 0) -> UInt64 {
    // One round leaves evenly spaced integers in clusters.
    fold(fold(first ^ firstKey, second ^ secondKey), 0x9E37_79B9_7F4A_7C15)
  }

  /// Equal for strings that are canonically equivalent, as `String`'s own equality requires.
  ///
  /// Marked as free of effects so that callers do not retain the string.
  @usableFromInline @_effects(readonly)
  package func hash(_ string: String) -> UInt64 {
    string.utf8.withContiguousStorageIfAvailable { hash(ascii: $0) }.flatMap { $0 } ?? hash(byScalars: string)
  }

  /// The hash of the string that some bytes spell.
  @_effects(readonly)
  package func hash(utf8 bytes: UnsafeBufferPointer<UInt8>) -> UInt64 {
    hash(ascii: bytes) ?? hash(byScalars: String(decoding: bytes, as: UTF8.self))
  }

  /// Nil unless all bytes are ASCII.
  @inline(__always)
  private func hash(ascii bytes: UnsafeBufferPointer<UInt8>) -> UInt64? {
    var state = UInt64(bytes.count) &* secondKey &+ firstKey
    var (last, allBits): (UInt64, UInt64) = (0, 0)
    if bytes.count < 8 {
      for byte in bytes { last = last << 8 | UInt64(byte) }
    } else {
      let raw = UnsafeRawBufferPointer(bytes)
      var offset = 0
      while offset < raw.count &- 8 {
        let word = raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
        state = fold(word ^ state, firstKey)
        allBits |= word
        offset &+= 8
      }
      last = raw.loadUnaligned(fromByteOffset: raw.count &- 8, as: UInt64.self)
    }
    return (allBits | last) & 0x8080_8080_8080_8080 == 0 ? hash(last, state) : nil
  }

  @inline(never)
  private func hash(byScalars string: String) -> UInt64 {
    guard string.unicodeScalars.allSatisfy({ Self.asciiEquivalent(of: $0) != nil }) else {
      return UInt64(truncatingIfNeeded: string.hashValue)
    }
    let ascii = string.unicodeScalars.compactMap(Self.asciiEquivalent)
    return ascii.withUnsafeBufferPointer(hash(ascii:)) ?? 0
  }

  /// Three scalars outside ASCII equal an ASCII character: the Greek question mark, the varia and the Kelvin sign.
  private static func asciiEquivalent(of scalar: Unicode.Scalar) -> UInt8? {
    switch scalar {
    case "\u{037E}": UInt8(ascii: ";")
    case "\u{1FEF}": UInt8(ascii: "`")
    case "\u{212A}": UInt8(ascii: "K")
    default: scalar.isASCII ? UInt8(ascii: scalar) : nil
    }
  }

  @inlinable @inline(__always)
  func fold(_ first: UInt64, _ second: UInt64) -> UInt64 {
    let (high, low) = first.multipliedFullWidth(by: second)
    return high ^ low
  }
}
