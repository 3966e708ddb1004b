import SectionalCore

extension Expander {
  /// Warns once for each place that repeats an earlier id.
  ///
  /// - Parameter hashes: For each id, ``ItemID/quickHash``.
  func warnOfRepeats(
    hashes: [UInt64], id: (Int) -> ItemID, node: (Int) -> Int, noun: String, in context: @autoclosure () -> String
  ) {
    guard hashes.count > 1, !hasStopped else { return }
    // Only the ids that share a hash are made, and compared.
    let alike = hashes.withUnsafeBufferPointer { hashes in repeats(count: hashes.count) { hashes[$0] } }
    guard !alike.isEmpty else { return }
    let suspects = Set(alike.lazy.flatMap { [$0.from, $0.to] }).sorted()
    for pair in repeats(count: suspects.count, idAt: { id(suspects[$0]) }) {
      let (first, index) = (suspects[pair.from], suspects[pair.to])
      let places =
        node(first) == node(index)
        ? "positions \(first) and \(index)" : "here and at \(markup.place(of: node(first)))"
      problems.add(
        .warning, at: markup.place(of: node(index)), topic: "repeat",
        "the \(noun) \(id(index).description.quoted) is repeated\(context()): \(places); copies are matched in order")
    }
  }
}

extension ItemID {
  /// A hash for the ids of screen files, which are all text or places.
  var quickHash: UInt64 { HashMixer.shared.hash(description) }
}
