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

  /// How many characters the bytes are as UTF-8, counted eight bytes at a time.
  var characterCount: Int {
    guard count >= 8 else { return count { $0 & 0xC0 != 0x80 } }
    func word(at offset: Int) -> UInt64 {
      UInt64(littleEndian: UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }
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
}
