#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension UnsafeBufferPointer<UInt8> {
  func address(of byte: UInt8) -> UnsafePointer<UInt8>? {
    baseAddress.flatMap { UnsafePointer(memchr($0, Int32(byte), count)?.assumingMemoryBound(to: UInt8.self)) }
  }

  func holds(_ byte: UInt8) -> Bool { address(of: byte) != nil }

  func equals(_ other: Self) -> Bool {
    guard count == other.count, let own = baseAddress, let others = other.baseAddress else {
      return isEmpty && other.isEmpty
    }
    return memcmp(own, others, count) == 0
  }

  /// How many bytes are left once white space is collapsed.
  var collapsedCount: Int {
    var (count, isInWord) = (0, false)
    for byte in self {
      if byte > 0x20 { count += isInWord || count == 0 ? 1 : 2 }
      isInWord = byte > 0x20
    }
    return count
  }

  /// How many characters the bytes are as UTF-8, counted eight bytes at a time.
  var characterCount: Int {
    guard count >= 8 else { return count { $0 & 0xC0 != 0x80 } }
    func continuations(in word: UInt64) -> Int {
      let ones: UInt64 = 0x0101_0101_0101_0101
      return Int(truncatingIfNeeded: (((word >> 7) & (~word >> 6) & ones) &* ones) >> 56)
    }
    var (offset, characters) = (0, count)
    while offset < count &- 8 {
      characters &-= continuations(in: word(at: offset))
      offset &+= 8
    }
    // The last eight overlap those before them.
    return characters &- continuations(in: word(at: count &- 8) &>> (8 &* (offset &+ 8 &- count)))
  }

  /// A hash of the length and both ends, for a table that may forget.
  var roughHash: UInt64 {
    let ends: (UInt64, UInt64) =
      count >= 8
      ? (word(at: 0), word(at: count &- 8))
      : count >= 4
        ? (UInt64(word(at: 0, as: UInt32.self)), UInt64(word(at: count &- 4, as: UInt32.self)))
        : (reduce(0) { $0 << 8 | UInt64($1) }, 0)
    return (ends.0 &* 0x9E37_79B9_7F4A_7C15) ^ (ends.1 &+ UInt64(count))
  }

  private func word<Word: FixedWidthInteger & BitwiseCopyable>(at offset: Int, as type: Word.Type = UInt64.self) -> Word
  {
    Word(littleEndian: UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: type))
  }
}

extension Array {
  /// Reserves room, in large pages where Linux has them: faulting in small ones takes a tenth of a long screen's load.
  mutating func reserveLargeCapacity(_ wanted: Int) {
    reserveCapacity(wanted)
    #if os(Linux)
      let (size, page) = (wanted * MemoryLayout<Element>.stride, 2 << 20)
      guard size >= 2 * page else { return }
      withUnsafeMutableBufferPointer { buffer in
        let start = (Int(bitPattern: buffer.baseAddress) + page - 1) / page * page
        _ = madvise(UnsafeMutableRawPointer(bitPattern: start), size - page, MADV_HUGEPAGE)
      }
    #endif
  }
}
