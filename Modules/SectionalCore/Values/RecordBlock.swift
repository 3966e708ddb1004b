/// Some thousands of records that hold only scalars, stored end to end.
///
/// Most records of a long list are never shown. So reading one allocates nothing, and a member becomes a value only when
/// it is asked for. A ``DataBuilder`` fills a block once, before anyone else can reach it.
final class RecordBlock: @unchecked Sendable {
  private(set) var scalars: PackedScalars = PackedScalars()
  private(set) var keyTables: [KeyTable] = []

  func fill(with scalars: PackedScalars, keyTables: [KeyTable]) {
    self.scalars = scalars
    self.keyTables = keyTables
  }
}

/// Scalars as they are spelled, each followed by a byte for its type.
struct PackedScalars {
  enum Kind: UInt8 {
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

  private var bytes: [UInt8] = []
  private var ends: [Int32] = []

  var count: Int { ends.count }
  var byteCount: Int { bytes.count }

  /// An empty one with room for as much as this one holds.
  var successor: PackedScalars {
    var next = PackedScalars()
    next.bytes.reserveCapacity(byteCount + 4096)
    next.ends.reserveCapacity(count + 256)
    return next
  }

  private func start(of index: Int) -> Int { index == 0 ? 0 : Int(ends[index - 1]) }

  subscript(index: Int) -> DataValue {
    let last = Int(ends[index]) - 1
    return bytes.withUnsafeBufferPointer {
      Kind(rawValue: $0[last])?.value(spelled: UnsafeBufferPointer(rebasing: $0[start(of: index)..<last])) ?? .null
    }
  }

  mutating func append(_ kind: Kind, spelled spelling: UnsafeBufferPointer<UInt8>) {
    bytes.append(contentsOf: spelling)
    bytes.append(kind.rawValue)
    ends.append(Int32(bytes.count))
  }

  /// Takes out those from an index on, and appends their values to a list.
  mutating func move(from first: Int, to values: inout [DataValue]) {
    for index in first..<count { values.append(self[index]) }
    bytes.removeLast(bytes.count - start(of: first))
    ends.removeLast(count - first)
  }
}
