import Foundation
import SectionalDiff
import Testing

import struct SectionalTesting.SeededGenerator

/// The id types with short cuts must match exactly as their own `==` does.
struct IDTypeTests {
  private struct Colliding: Hashable {
    let value: Int
    func hash(into hasher: inout Hasher) {}
  }

  /// Laid out like a UUID, but with an equality that ignores half of its bytes.
  private struct HalfIgnored: Hashable {
    let value: Int
    let noise: Int
    static func == (lhs: Self, rhs: Self) -> Bool { lhs.value == rhs.value }
    func hash(into hasher: inout Hasher) { hasher.combine(value) }
  }

  private func checkSeededEdits<ID: Hashable & Sendable>(_ id: (Int) -> ID) throws {
    var random = SeededGenerator(seed: 4)
    for _ in 0..<40 {
      let old = (0..<random.below(80)).map { _ in Item(id: random.below(200)) }
      let new = random.edited(old, edits: random.below(10), idLimit: 200)
      try checkDiff(old.map { Item(id: id($0.id)) }, new.map { Item(id: id($0.id), content: $0.content) })
    }
  }

  @Test func integers() throws {
    try checkSeededEdits { Int.min + $0 << 32 }
    try checkSeededEdits { UInt64.max - UInt64($0) }
    try checkSeededEdits { UInt8($0) }
  }

  @Test func uuidsThatDifferInOneByte() throws {
    try checkSeededEdits { UUID(uuid: (UInt8($0 % 2), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, UInt8($0 / 2))) }
  }

  @Test func customTypes() throws {
    var noise = SeededGenerator(seed: 5)
    try checkSeededEdits(Colliding.init)
    try checkSeededEdits { HalfIgnored(value: $0, noise: noise.below(1000)) }
  }

  @Test func stringsOfEveryShortLengthThatDifferInOnePlace() throws {
    let strings = (0..<44).flatMap { length in
      (0...length).map { place in String((0..<length).map { $0 == place ? "b" : "a" }) }
    }
    try checkDiff(strings.map { Item(id: $0) }, strings.reversed().map { Item(id: $0) })
    for string in strings {
      try checkDiff([Item(id: string)], [Item(id: String(repeating: "a", count: string.count))])
    }
  }

  @Test(arguments: [0, 3, 7, 20])
  func canonicallyEquivalentStringsMatch(padding: Int) throws {
    var spellings = [("\u{E9}", "e\u{301}"), ("\u{D55C}", "\u{1112}\u{1161}\u{11AB}"), ("\u{212B}", "\u{C5}")]
    spellings.append(("q\u{307}\u{323}", "q\u{323}\u{307}"))
    spellings += Self.scalarsEqualToASCII
    let (head, tail) = (String(repeating: "-", count: padding), String(repeating: "-", count: padding * 3))
    let old = spellings.map { Item(id: head + $0.0 + tail) }
    let new = spellings.map { Item(id: head + $0.1 + tail) }
    #expect(Changeset(from: old, to: new).isEmpty)
    try checkDiff(old, new.reversed())
    try checkDiff(new, old.reversed())
  }

  /// Searched for rather than listed, so that a new Unicode version with one more fails the test.
  private static let scalarsEqualToASCII: [(String, String)] = {
    let ascii = Set((0..<128).map { String(Unicode.Scalar($0 as UInt8)) })
    return (128..<0x20000).compactMap { Unicode.Scalar($0 as UInt32).map { String($0) } }.compactMap { string in
      ascii.firstIndex(of: string).map { (string, ascii[$0]) }
    }
  }()
}
