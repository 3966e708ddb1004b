#if ICU
  import SectionalCore

  #if canImport(Glibc)
    import Glibc
  #else
    import Darwin
  #endif

  /// One zone of the system's time zone database, in the TZif format of RFC 8536.
  ///
  /// The C library reads these files only for the whole process's zone, and each screen may have another.
  struct ZoneFile: Sendable {
    private static var greatestSize: Int { 1 << 16 }
    private static var headerSize: Int { 44 }

    /// The instants at which the offset changes, in order.
    private let transitions: [Double]
    /// The offset before the first transition, and then that after each.
    private let offsets: [Double]
    /// What holds after the last transition.
    private let rule: RecurringZoneRule?

    /// Nil if the system has no such zone. A name never leads out of the database's folder.
    init?(named name: String) {
      guard !name.contains("."), !name.hasPrefix("/") else { return nil }
      let folder = getenv("TZDIR").map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
      guard let file = fopen("\(folder ?? "/usr/share/zoneinfo")/\(name)", "rb") else { return nil }
      defer { fclose(file) }
      self.init(
        [UInt8](unsafeUninitializedCapacity: Self.greatestSize) { buffer, count in
          count = buffer.baseAddress.map { fread($0, 1, Self.greatestSize, file) } ?? 0
        })
    }

    /// Nil unless the bytes are a whole file of version 2 or later, with no leap seconds.
    init?(_ bytes: [UInt8]) {
      func number(at start: Int, size: Int) -> UInt64 { bytes[start..<start + size].reduce(0) { $0 << 8 | UInt64($1) } }
      func block(at start: Int, timeSize: Int) -> (transitions: Int, types: Int, end: Int)? {
        guard start + Self.headerSize <= bytes.count, bytes[start...].starts(with: "TZif".utf8) else { return nil }
        func count(_ index: Int) -> Int { Int(number(at: start + 20 + 4 * index, size: 4)) }
        let indicators = count(0) + count(1)
        let end = start + Self.headerSize + count(3) * (timeSize + 1) + count(4) * 6 + count(5) + indicators
        return count(2) == 0 && end <= bytes.count ? (transitions: count(3), types: count(4), end: end) : nil
      }
      // The first block repeats the second with 32-bit times.
      guard let old = block(at: 0, timeSize: 4), let block = block(at: old.end, timeSize: 8) else { return nil }
      let timesStart = old.end + Self.headerSize
      let indicesStart = timesStart + 8 * block.transitions
      let typesStart = indicesStart + block.transitions
      let types = [0] + bytes[indicesStart..<typesStart].map(Int.init)
      guard types.allSatisfy({ $0 < block.types }) else { return nil }
      transitions = (0..<block.transitions).map { Double(Int64(bitPattern: number(at: timesStart + 8 * $0, size: 8))) }
      offsets = types.map { Double(Int32(truncatingIfNeeded: number(at: typesStart + 6 * $0, size: 4))) }
      rule = RecurringZoneRule(String(decoding: bytes[block.end...].filter { $0 != UInt8(ascii: "\n") }, as: UTF8.self))
    }

    func offset(at instant: Double) -> Double {
      let passed = transitions.partitionPoint { $0 > instant }
      if passed == transitions.count, let rule { return rule.offset(at: instant) }
      return offsets[passed]
    }
  }
#endif
