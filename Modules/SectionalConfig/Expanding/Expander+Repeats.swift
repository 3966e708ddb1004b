import SectionalCore

extension Expander {
  /// Warns once for each place that repeats an earlier id.
  @inline(__always)
  func warnOfRepeats(
    count: Int, id: (Int) -> ItemID, node: (Int) -> Int, noun: String, in context: @autoclosure () -> String
  ) {
    guard count > 1, !hasStopped else { return }
    // No two places are alike, so only written ids can repeat.
    var written: [Int32] = []
    written.reserveCapacity(count)
    for index in 0..<count where !id(index).isAnonymous { written.append(Int32(index)) }
    for pair in repeats(count: written.count, idAt: { id(Int(written[$0])).description }) {
      let (first, index) = (Int(written[pair.from]), Int(written[pair.to]))
      let places =
        node(first) == node(index)
        ? "positions \(first) and \(index)" : "here and at \(markup.place(of: node(first)))"
      problems.add(
        .warning, at: markup.place(of: node(index)), topic: "repeat",
        "the \(noun) \(id(index).description.quoted) is repeated\(context()): \(places); copies are matched in order")
    }
  }
}
