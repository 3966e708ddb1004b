extension String {
  /// The same answer as `==`, sooner when the bytes settle it.
  ///
  /// Marked as free of effects so that callers do not retain the strings, which would cost more than the comparison.
  @usableFromInline @_effects(readonly)
  func isQuicklyEqual(to other: String) -> Bool {
    let verdict = utf8.withContiguousStorageIfAvailable { first in
      other.utf8.withContiguousStorageIfAvailable { Self.equality(.init(first), .init($0)) }
    }
    if case let verdict??? = verdict { return verdict }
    return self == other
  }

  /// Nil when Unicode's rules have to decide.
  @inline(__always)
  private static func equality(_ first: UnsafeRawBufferPointer, _ second: UnsafeRawBufferPointer) -> Bool? {
    guard first.count == second.count, first.count >= 16 else { return nil }
    func load<Chunk: BitwiseCopyable>(_ offset: Int, as type: Chunk.Type) -> (Chunk, Chunk) {
      (first.loadUnaligned(fromByteOffset: offset, as: type), second.loadUnaligned(fromByteOffset: offset, as: type))
    }
    // No normalisation reconciles strings whose ASCII beginnings differ.
    let (left, right) = load(0, as: UInt64.self)
    if left != right { return (left | right) & 0x8080_8080_8080_8080 == 0 ? false : nil }
    var offset = 8
    while offset < first.count &- 16 {
      let (left, right) = load(offset, as: SIMD2<UInt64>.self)
      if left != right { return nil }
      offset &+= 16
    }
    let last = load(first.count &- 16, as: SIMD2<UInt64>.self)
    return last.0 == last.1 ? true : nil
  }
}
