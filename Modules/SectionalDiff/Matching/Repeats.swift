/// Each later copy of an id, in order, paired with the id's first copy.
@inlinable @inline(__always)
package func repeats<ID: Hashable>(count: Int, idAt: (Int) -> ID) -> [PositionPair<Int>] {
  let pool = IDPool(count: count, hasher: IDHasher<ID>(), idAt: idAt)
  var pairs: [PositionPair<Int>] = []
  for position in 0..<count where pool.states[position] != IDPool<ID>.onlyCopy {
    guard let first = pool.find(idAt(position), idAt: idAt).position, first != position else { continue }
    pairs.append(PositionPair(from: first, to: position))
  }
  return pairs
}
