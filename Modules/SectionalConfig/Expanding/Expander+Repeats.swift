import SectionalCore

extension Expander {
  /// Warns once for each place that repeats an earlier id.
  func warnOfRepeats(count: Int, id: (Int) -> ItemID, node: (Int) -> Int, noun: String, in context: String) {
    guard count > 1 else { return }
    // A dictionary of every id would take a tenth of the load. This holds only each first copy's index and hash.
    let mask = (2 << (Int.bitWidth - count.leadingZeroBitCount)) - 1
    var firsts = [(index: Int32, hash: Int32)](repeating: (-1, 0), count: mask + 1)
    // Hashing first lets the processor fetch many slots at once. No two places are alike, so those are left out.
    let hashes = (0..<count).map { index -> Int? in
      if case let own = id(index), !own.isAnonymous { own.hashValue } else { nil }
    }
    for case (let index, let hash?) in hashes.enumerated() {
      var (slot, tag) = (hash & mask, Int32(truncatingIfNeeded: hash >> 32))
      while firsts[slot].index >= 0, firsts[slot].hash != tag || id(Int(firsts[slot].index)) != id(index) {
        slot = (slot + 1) & mask
      }
      guard case let first = Int(firsts[slot].index), first >= 0 else {
        firsts[slot] = (Int32(index), tag)
        continue
      }
      let places =
        node(first) == node(index)
        ? "positions \(first) and \(index)" : "here and at \(program.markup.place(of: node(first)))"
      problems.add(
        .warning, at: program.markup.place(of: node(index)), topic: "repeat",
        "the \(noun) \(id(index).description.quoted) is repeated\(context): \(places); copies are matched in order")
    }
  }
}
