extension Changeset {
  /// Finds the edits from `old` to `new`, matching elements by `id` and comparing their content with `==`.
  ///
  /// The nth copy of a repeated id in `old` is matched with its nth copy in `new`. The moves are the fewest possible
  /// for that matching.
  ///
  /// - Complexity: O(n log n), O(n) when few elements move, and O(1) for arrays that share their storage.
  @inlinable
  public init<Old: Collection, New: Collection>(from old: Old, to new: New)
  where Old.Element: Identifiable & Equatable, New.Element == Old.Element {
    let (old, new) = (ContiguousArray(old), ContiguousArray(new))
    if old.sharesStorage(with: new) {
      self.init(sortedDeletes: [], inserts: [], moves: [], updates: [])
    } else {
      self.init(from: old, to: new, id: { $0.id }, isEqual: { $0 == $1 })
    }
  }

  /// Finds the edits from `old` to `new` for elements of any type, by the rules of ``init(from:to:)``.
  ///
  /// - Parameters:
  ///   - old: The list before the change.
  ///   - new: The list after the change.
  ///   - id: An element's identity. It may be asked for more than once.
  ///   - isEqual: Whether an old element and a new one with the same id have the same content.
  @inlinable @inline(__always)
  public init<Old: Collection, New: Collection, ID: Hashable>(
    from old: Old, to new: New, id: (Old.Element) -> ID, isEqual: (Old.Element, Old.Element) -> Bool
  ) where New.Element == Old.Element {
    // An array shares its storage here; any other collection is read once.
    let (old, new) = (ContiguousArray(old), ContiguousArray(new))
    self = old.withUnsafeBufferPointer { old in
      new.withUnsafeBufferPointer { new in
        ListPair(old: old, new: new).changes(id: id, isEqual: isEqual)
      }
    }
  }
}

extension ContiguousArray {
  @inlinable
  func sharesStorage(with other: Self) -> Bool {
    count == other.count
      && withUnsafeBufferPointer { own in other.withUnsafeBufferPointer { own.baseAddress == $0.baseAddress } }
  }
}
