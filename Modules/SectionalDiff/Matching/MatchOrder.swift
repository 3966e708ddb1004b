/// The old positions of the new elements, in new order, from which the fewest moves follow.
@usableFromInline
struct MatchOrder: ~Copyable {
  /// An old position plus one, or 0 for an element without a match.
  @usableFromInline let sources: Scratch
  @usableFromInline var count: Int = 0

  @inlinable
  init(capacity: Int) { sources = Scratch(count: capacity) }

  @inlinable
  mutating func appendUnmatched() { count += 1 }

  @inlinable
  mutating func append(source: Int) {
    sources[count] = source + 1
    count += 1
  }

  /// Moves every match outside one longest increasing subsequence, found by patience sorting.
  @usableFromInline
  func fewestMoves(offsetBy offset: Int) -> [Changeset.Pair] {
    let tails = Scratch(count: count)
    let piles = Scratch(count: count)
    var length = 0
    for index in 0..<count where sources[index] != 0 {
      var (low, high) = (0, length)
      while low < high {
        let middle = (low + high) / 2
        if tails[middle] < sources[index] { low = middle + 1 } else { high = middle }
      }
      tails[low] = sources[index]
      piles[index] = low
      length = max(length, low + 1)
    }
    var moves: [Changeset.Pair] = []
    for index in (0..<count).reversed() where sources[index] != 0 {
      if piles[index] == length - 1 {
        length -= 1
      } else {
        moves.append(.init(from: sources[index] - 1 + offset, to: index + offset))
      }
    }
    return moves.reversed()
  }
}
