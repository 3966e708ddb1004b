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

  /// Its loop has no branch and no early exit, so that the compiler turns it into vector instructions.
  var isOneLineOfASCII: Bool {
    var marks: UInt8 = 0
    for index in 0..<count { marks |= self[index] | (self[index] == 0x0A ? 0x80 : 0) }
    return marks < 0x80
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
