@usableFromInline
struct IDHasher<ID: Hashable> {
  @inlinable
  init() {}

  @inlinable @inline(__always)
  func hash(_ id: ID) -> UInt64 { UInt64(truncatingIfNeeded: id.hashValue) }

  @inlinable @inline(__always)
  func areEqual(_ first: ID, _ second: ID) -> Bool { first == second }
}
