/// What UIKit and HTML call things that have another name here.
private let foreignNames: [String: String] = [
  "label": "text", "p": "text", "span": "text", "img": "image", "div": "vstack", "stack": "vstack", "cell": "row",
  "item": "slot",
]

/// The known word that a wrong one most likely stands for, if any is near enough.
package func suggestion(for word: String, among known: some Sequence<String>) -> String? {
  func letters(_ text: String) -> [UInt8] {
    text.lowercased().utf8.filter { $0 != UInt8(ascii: "-") && $0 != UInt8(ascii: "_") }
  }
  func alphabet(_ letters: [UInt8]) -> UInt64 { letters.reduce(0) { $0 | 1 << ($1 & 63) } }
  guard word.utf8.count <= 64, case let whole = letters(word) else { return nil }
  // UIKit's colours are `systemBlue` and the like.
  let typed = whole.starts(with: "system".utf8) && whole.count > 6 ? Array(whole.dropFirst(6)) : whole
  guard !typed.isEmpty else { return nil }
  let translation = foreignNames[word.lowercased()]
  let allowed = max(1, (typed.count + 1) / 3)
  var best: (word: String, distance: Int)?
  for candidate in known where candidate != word {
    if candidate == translation { return candidate }
    let other = letters(candidate)
    let isPart = typed.count >= 4 && (other.starts(with: typed) || other.reversed().starts(with: typed.reversed()))
    // Each letter that only one of the two has takes an edit, which rules out most words without counting.
    let isFar =
      abs(other.count - typed.count) > allowed || (alphabet(other) ^ alphabet(typed)).nonzeroBitCount > 2 * allowed
    let edits = isFar ? Int.max : editDistance(typed, other)
    let distance = edits <= allowed ? edits : isPart ? allowed + 1 : Int.max
    if distance < best?.distance ?? .max { best = (candidate, distance) }
  }
  return best?.word
}

/// The end of a message that offers the nearest known word, or nothing.
package func didYouMean(_ word: String, among known: some Sequence<String>) -> String? {
  suggestion(for: word, among: known).map { "; did you mean '\($0)'?" }
}

/// Counts insertions, deletions, replacements and swaps of neighbours.
private func editDistance(_ a: [UInt8], _ b: [UInt8]) -> Int {
  var (beforeLast, last) = ([Int](), Array(0...b.count))
  for i in a.indices {
    var row = [i + 1]
    for j in b.indices {
      var cost = min(last[j + 1] + 1, row[j] + 1, last[j] + (a[i] == b[j] ? 0 : 1))
      if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = min(cost, beforeLast[j - 1] + 1) }
      row.append(cost)
    }
    (beforeLast, last) = (last, row)
  }
  return last[b.count]
}
