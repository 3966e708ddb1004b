#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension UnsafeBufferPointer<UInt8> {
  func holds(_ byte: UInt8) -> Bool { baseAddress.map { memchr($0, Int32(byte), count) != nil } ?? false }

  func equals(_ other: Self) -> Bool {
    guard count == other.count, let own = baseAddress, let others = other.baseAddress else {
      return isEmpty && other.isEmpty
    }
    return memcmp(own, others, count) == 0
  }

  /// How many characters the bytes are as UTF-8, counted eight bytes at a time.
  var characterCount: Int {
    let (raw, whole) = (UnsafeRawBufferPointer(self), count / 8 * 8)
    let ones: UInt64 = 0x0101_0101_0101_0101
    var continuations = self[whole...].count { $0 & 0xC0 == 0x80 }
    for offset in stride(from: 0, to: whole, by: 8) {
      let word = raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
      continuations &+= Int(truncatingIfNeeded: (((word >> 7) & (~word >> 6) & ones) &* ones) >> 56)
    }
    return count - continuations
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
