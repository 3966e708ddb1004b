/// Random numbers that a seed decides, so that a failing test can be run again.
public struct SeededGenerator: RandomNumberGenerator, Sendable {
  private var state: UInt64

  /// Creates a generator.
  public init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

  /// The next number, by SplitMix64.
  public mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
    return second ^ second >> 31
  }

  /// A whole number in a range.
  public mutating func integer(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }

  /// A whole number from zero up to, and without, a limit.
  package mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }

  /// A length in a range, in quarters of a point.
  public mutating func length(_ range: ClosedRange<Double>) -> Double {
    (Double.random(in: range, using: &self) * 4).rounded() / 4
  }

  /// True one time in so many.
  public mutating func oneIn(_ count: Int) -> Bool { integer(1...max(1, count)) == 1 }

  /// One of some choices.
  public mutating func pick<Value>(_ first: Value, _ others: Value...) -> Value {
    ([first] + others)[integer(0...others.count)]
  }
}
