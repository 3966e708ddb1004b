/// Reads an input as a series of decisions, so that every input builds something valid. Past its end, each is the first.
final class Choices {
  private var bytes: ArraySlice<UInt8>

  init(_ bytes: [UInt8]) { self.bytes = bytes[...] }

  var isSpent: Bool { bytes.isEmpty }

  func below(_ count: Int) -> Int { Int(bytes.popFirst() ?? 0) % count }
  func flag() -> Bool { below(2) == 1 }
  func pick<Value>(_ values: [Value]) -> Value { values[below(values.count)] }
  func pick<Value>(_ values: Value...) -> Value { pick(values) }
  func any<Value: CaseIterable>() -> Value { pick(Array(Value.allCases)) }
  func maybe<Value>(_ make: () -> Value) -> Value? { flag() ? make() : nil }
  func several<Value>(upTo count: Int, _ make: () -> Value) -> [Value] { (0..<below(count + 1)).map { _ in make() } }
}
