/// Hashes and compares ids, with short cuts for the common id types that always agree with their own `==`.
///
/// The tests of `ID` fold away when the caller's code is specialised, except the one for UUID.
@usableFromInline
struct IDHasher<ID: Hashable> {
  @usableFromInline let mixer: HashMixer = .shared
  @usableFromInline let uuidType: ObjectIdentifier? = foundationUUIDType

  @inlinable
  init() {}

  @inlinable @inline(__always)
  func hash(_ id: ID) -> UInt64 {
    if ID.self == Int.self || ID.self == UInt.self { return mixer.hash(UInt64(unsafeBitCast(id, to: UInt.self))) }
    if ID.self == Int64.self || ID.self == UInt64.self { return mixer.hash(unsafeBitCast(id, to: UInt64.self)) }
    if ID.self == String.self { return mixer.hash(unsafeBitCast(id, to: String.self)) }
    if let (low, high) = uuidWords(of: id) { return mixer.hash(low, high) }
    return UInt64(truncatingIfNeeded: id.hashValue)
  }

  @inlinable @inline(__always)
  func areEqual(_ first: ID, _ second: ID) -> Bool {
    if ID.self == String.self {
      return unsafeBitCast(first, to: String.self).isQuicklyEqual(to: unsafeBitCast(second, to: String.self))
    }
    if let first = uuidWords(of: first), let second = uuidWords(of: second) { return first == second }
    return first == second
  }

  @inlinable @inline(__always)
  func uuidWords(of id: ID) -> (UInt64, UInt64)? {
    guard MemoryLayout<ID>.size == 16, _isPOD(ID.self), ObjectIdentifier(ID.self) == uuidType else { return nil }
    return withUnsafeBytes(of: id) { $0.loadUnaligned(as: (UInt64, UInt64).self) }
  }
}

/// Found by its mangled name, so that this module need not link Foundation. Without it, UUIDs are only slower.
@usableFromInline
let foundationUUIDType: ObjectIdentifier? =
  (_typeByName("20FoundationEssentials4UUIDV") ?? _typeByName("10Foundation4UUIDV")).map { ObjectIdentifier($0) }
