import SectionalDiff
import Testing

@Test func shortStringsHaveHashesOfTheirOwn() {
  let letters = "abcdefghijklmnopqrstuvwxyz".map(String.init)
  let strings = [""] + letters + letters.flatMap { first in letters.map { first + $0 } }
  #expect(Set(strings.map(HashMixer.shared.hash)).count == strings.count)
}

@Test func everyLaterCopyIsPairedWithTheFirst() {
  for list in allLists(length: 6, limit: 3) {
    let expected = list.indices.compactMap { index in
      list[..<index].firstIndex(of: list[index]).map { PositionPair(from: $0, to: index) }
    }
    #expect(repeats(count: list.count) { list[$0] } == expected)
  }
}
