import SectionalCore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Where one list differs from an earlier one. It goes by identity, so it looks inside no record.
struct ListEdit {
  typealias Splice = (old: Range<Int>, new: Range<Int>)

  /// How far ahead it looks for where the lists agree again, and how often, before it takes all the rest as changed.
  private static let reach: Int = 32
  private static let mostSplices: Int = 256

  /// In ascending order.
  private(set) var splices: [Splice] = []

  init(from old: [DataValue], to new: [DataValue]) {
    guard !old.isIdentical(to: new) else { return }
    old.withUnsafeBufferPointer { old in new.withUnsafeBufferPointer { new in compare(old, new) } }
  }

  private mutating func compare(_ old: UnsafeBufferPointer<DataValue>, _ new: UnsafeBufferPointer<DataValue>) {
    // Equal bytes are the same value. Comparing them spares two reference counts an element, and is ten times as fast.
    func agree(_ i: Int, _ j: Int) -> Bool {
      guard let a = old.baseAddress, let b = new.baseAddress else { return false }
      return memcmp(a + i, b + j, MemoryLayout<DataValue>.size) == 0 || old[i].isIdentical(to: new[j])
    }
    var (oldEnd, newEnd) = (old.count, new.count)
    var (i, j) = (0, 0)
    while i < oldEnd, j < newEnd, agree(i, j) { (i, j) = (i + 1, j + 1) }
    while oldEnd > i, newEnd > j, agree(oldEnd - 1, newEnd - 1) { (oldEnd, newEnd) = (oldEnd - 1, newEnd - 1) }

    func nextAgreement() -> (i: Int, j: Int)? {
      for distance in 1...Self.reach {
        for skipped in 0...distance where i + skipped < oldEnd && j + distance - skipped < newEnd {
          if agree(i + skipped, j + distance - skipped) { return (i + skipped, j + distance - skipped) }
        }
      }
      return nil
    }
    while i < oldEnd || j < newEnd {
      let next = (splices.count < Self.mostSplices ? nextAgreement() : nil) ?? (oldEnd, newEnd)
      splices.append((i..<next.i, j..<next.j))
      (i, j) = next
      while i < oldEnd, j < newEnd, agree(i, j) { (i, j) = (i + 1, j + 1) }
    }
  }

  /// Where an element that was left alone is now.
  func newPosition(of old: Int) -> Int? {
    let after = splices.partitionPoint { $0.old.lowerBound > old }
    guard after > 0, case let splice = splices[after - 1] else { return old }
    return splice.old.contains(old) ? nil : old + splice.new.upperBound - splice.old.upperBound
  }

  /// By old position, where the elements that were not left alone are now, if they have no ids to tell it: one that has
  /// moved is still the very same record, and one that has changed stands where it stood.
  func successors(from old: [DataValue], to new: [DataValue]) -> [Int: Int] {
    var found: [Int: Int] = [:]
    var free = Set(splices.lazy.flatMap(\.new))
    if free.count <= Self.mostSplices {
      for position in splices.lazy.flatMap(\.old).prefix(Self.mostSplices) {
        found[position] = free.filter { new[$0].isIdentical(to: old[position]) }.min().flatMap { free.remove($0) }
      }
    }
    for (before, after) in splices.lazy.flatMap({ zip($0.old, $0.new) }) where found[before] == nil {
      found[before] = free.remove(after)
    }
    return found
  }
}
