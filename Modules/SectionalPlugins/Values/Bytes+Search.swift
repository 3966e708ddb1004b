import CPosix

extension [UInt8] {
  /// Where some bytes first stand, at or after an offset.
  package func firstOffset(of part: [UInt8], from start: Int) -> Int? {
    guard !part.isEmpty else { return start }
    return withUnsafeBytes { whole in
      guard let base = whole.baseAddress else { return nil }
      return sectional_memmem(base + start, count - start, part, part.count).map { $0 - base }
    }
  }
}
