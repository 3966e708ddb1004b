/// Some hundreds of records that hold only scalars, as places in the text that they were read from.
///
/// Most records of a long list are never shown. So reading one allocates nothing, and a member becomes a value only when
/// it is asked for. A ``DataBuilder`` fills a block once, before anyone else can reach it.
final class RecordBlock: @unchecked Sendable {
  private(set) var keyTables: [KeyTable] = []
  private var scalars: [PackedScalar] = []
  private var source: [UInt8] = []
  /// The spellings that the source does not hold.
  private var copies: [UInt8] = []

  func fill(with pending: borrowing PendingScalars, keyTables: [KeyTable]) {
    scalars = Array(pending.scalars.elements)
    source = pending.source
    copies = pending.copies
    self.keyTables = keyTables
  }

  subscript(index: Int) -> DataValue { scalars[index].value(source: source, copies: copies) }
}

enum ScalarKind: UInt8 {
  case null, yes, no, number, text

  func value(spelled bytes: UnsafeBufferPointer<UInt8>) -> DataValue {
    switch self {
    case .null: .null
    case .yes: .bool(true)
    case .no: .bool(false)
    case .number: DataValue(spelledNumber: String(decoding: bytes, as: UTF8.self))
    case .text: .text(String(decoding: bytes, as: UTF8.self))
    }
  }
}

/// A scalar's type, and where it is spelled.
struct PackedScalar: BitwiseCopyable {
  let start: UInt32
  let length: UInt16
  let kind: ScalarKind
  let isCopy: Bool

  func value(source: [UInt8], copies: [UInt8]) -> DataValue {
    (isCopy ? copies : source).withUnsafeBufferPointer {
      kind.value(spelled: UnsafeBufferPointer(rebasing: $0[Int(start)..<Int(start) + Int(length)]))
    }
  }
}

/// The scalars of a block that is being filled.
struct PendingScalars: ~Copyable {
  static var longestSpelling: Int { Int(UInt16.max) }

  fileprivate let source: [UInt8]
  private let sourceAddresses: Range<Int>
  fileprivate var scalars: ScratchStack<PackedScalar> = ScratchStack()
  fileprivate var copies: [UInt8] = []

  init(source: [UInt8]) {
    self.source = source
    let start = source.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
    sourceAddresses = start..<start + min(source.count, Int(Int32.max))
  }

  var count: Int { scalars.count }

  mutating func append(_ kind: ScalarKind, spelled spelling: UnsafeBufferPointer<UInt8>) {
    let address = Int(bitPattern: spelling.baseAddress)
    let isCopy = !sourceAddresses.contains(address)
    let start = isCopy ? copies.count : address - sourceAddresses.lowerBound
    if isCopy, !spelling.isEmpty { copies += spelling }
    scalars.push(then: PackedScalar(start: UInt32(start), length: UInt16(spelling.count), kind: kind, isCopy: isCopy))
  }

  /// Takes out those from an index on, and appends their values to a list.
  mutating func move(from first: Int, to values: inout [DataValue]) {
    let moved = scalars.elements[first...]
    for scalar in moved { values.append(scalar.value(source: source, copies: copies)) }
    if let copy = moved.first(where: \.isCopy) { copies.removeLast(copies.count - Int(copy.start)) }
    scalars.truncate(to: first)
  }

  mutating func removeAll() {
    scalars.truncate(to: 0)
    copies = []
  }
}
