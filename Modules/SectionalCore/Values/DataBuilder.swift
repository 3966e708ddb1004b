/// Makes a value from a parser's events, in a fraction of the time and memory that nested values would take.
///
/// In an object, each value follows its key. Every list and object that is begun must be ended.
package struct DataBuilder: ~Copyable {
  /// A list or an object that is not ended yet.
  private struct Container {
    /// Where its values begin in `values`, and its keys in `keyBytes`.
    let firstValue: Int
    let firstKeyByte: Int
    let isObject: Bool
    let isElement: Bool
  }

  /// The keys of some objects as they are written.
  private final class Shape {
    let spelling: [UInt8]
    let keys: KeyTable
    /// For each written key, its index in the table. Nil unless a key repeats.
    let slots: [Int]?
    let count: Int
    /// Its index among the key tables of a block, by that block's number.
    var place: (block: Int, index: Int) = (-1, 0)

    init(spelling: [UInt8]) {
      var (keys, slots) = (KeyTable(isElement: spelling.last == 1), [Int]())
      for bytes in spelling.split(separator: DataBuilder.keyEnd, omittingEmptySubsequences: false).dropLast() {
        let key = String(decoding: bytes, as: UTF8.self)
        slots.append(keys.index(of: key) ?? keys.names.count)
        if slots.last == keys.names.count { keys.append(key) }
      }
      self.spelling = spelling
      self.keys = keys
      count = keys.names.count
      self.slots = slots.count == keys.names.count ? nil : slots
    }
  }

  /// UTF-8 never has this byte.
  private static var keyEnd: UInt8 { 0xFF }
  private static var blockSize: Int { 4096 }
  private static var mostShapes: Int { 4096 }

  private var open: [Container] = []
  /// The values and the keys of all open containers, the innermost last.
  private var values: [DataValue] = []
  private var keyBytes: ScratchStack<UInt8> = ScratchStack()
  private var shapes: [[UInt8]: Shape] = [:]
  private var latestShape: Shape?

  private var block: RecordBlock = RecordBlock()
  private var blockNumber: Int = 0
  private var blockKeys: [KeyTable] = []
  private var scalars: PendingScalars
  /// While the innermost container is an object of nothing but scalars, the index of its first one.
  private var firstScalar: Int?
  private var valuesLeft: Int

  /// - Parameters:
  ///   - source: The text that is parsed. The value keeps it, and what is added from inside it is not copied.
  ///   - mostValues: The limit on their number.
  package init(source: [UInt8] = [], mostValues: Int = DataLimits.values) {
    scalars = PendingScalars(source: source)
    valuesLeft = mostValues
  }

  /// False once the value has passed a limit. A reader stops there, and says where that is.
  package var isWithinLimits: Bool {
    // A plain getter would copy the whole builder.
    mutating get { valuesLeft >= 0 && open.count <= DataLimits.nesting + 1 }
  }

  /// The limit that the value has passed, if any, in words.
  package var excess: String? {
    mutating get {
      isWithinLimits ? nil : valuesLeft < 0 ? DataLimits.tooManyValues : DataLimits.tooDeep
    }
  }

  /// Begins a list.
  package mutating func beginList() { begin(isObject: false, isElement: false) }

  /// Begins an object.
  package mutating func beginObject() { begin(isObject: true, isElement: false) }

  /// Begins an object that stands for an XML element.
  package mutating func beginElement() { begin(isObject: true, isElement: true) }

  /// Adds the key of the next value.
  package mutating func add(key utf8: UnsafeBufferPointer<UInt8>) {
    keyBytes.push(utf8, then: Self.keyEnd)
  }

  /// Adds the key of the next value.
  package mutating func add(key: String) {
    var key = key
    key.withUTF8 { add(key: $0) }
  }

  /// Adds text.
  package mutating func add(text utf8: UnsafeBufferPointer<UInt8>) { add(.text, spelled: utf8) }

  /// Adds a number, as JSON spells it. A whole one keeps all its digits.
  package mutating func add(number spelling: UnsafeBufferPointer<UInt8>) { add(.number, spelled: spelling) }

  /// Adds any value.
  package mutating func add(_ value: DataValue) {
    switch value {
    case .null: add(.null, spelled: UnsafeBufferPointer(start: nil, count: 0))
    case .bool(let flag): add(flag ? .yes : .no, spelled: UnsafeBufferPointer(start: nil, count: 0))
    case .text(var text): text.withUTF8 { add(text: $0) }
    default:
      unpack()
      valuesLeft -= 1
      values.append(value)
    }
  }

  /// Ends the innermost list or object.
  package mutating func end() {
    guard let container = open.popLast() else { return }
    guard container.isObject else { return values.append(.list(takeValues(of: container))) }
    let shape = takeShape(of: container)
    if let first = firstScalar, shape.slots == nil, scalars.count - first == shape.count,
      scalars.count > first
    {
      return values.append(.object(packedObject(from: first, shape: shape)))
    }
    unpack()
    let written = takeValues(of: container)
    guard shape.slots != nil || written.count != shape.count else {
      return values.append(.object(DataObject(keys: shape.keys, values: written)))
    }
    var members = [DataValue](repeating: .null, count: shape.count)
    for (slot, value) in zip(shape.slots ?? Array(members.indices), written) { members[slot] = value }
    values.append(.object(DataObject(keys: shape.keys, values: members)))
  }

  /// The value that was built, or null if there is none.
  package mutating func finish() -> DataValue {
    while !open.isEmpty { end() }
    finishBlock()
    return values.popLast() ?? .null
  }

  private mutating func begin(isObject: Bool, isElement: Bool) {
    unpack()
    valuesLeft -= 1
    open.append(
      Container(firstValue: values.count, firstKeyByte: keyBytes.count, isObject: isObject, isElement: isElement))
    if isObject { firstScalar = scalars.count }
  }

  private mutating func add(_ kind: ScalarKind, spelled spelling: UnsafeBufferPointer<UInt8>) {
    valuesLeft -= 1
    if spelling.count > PendingScalars.longestSpelling { unpack() }
    if firstScalar == nil {
      values.append(kind.value(spelled: spelling))
    } else {
      scalars.append(kind, spelled: spelling)
    }
  }

  /// Makes plain values of the innermost object's members. A block cannot hold a list, whose records would hold the block.
  private mutating func unpack() {
    if let first = firstScalar.take() { scalars.move(from: first, to: &values) }
  }

  private mutating func takeValues(of container: Container) -> [DataValue] {
    var taken: [DataValue] = []
    if container.firstValue == 0, open.isEmpty {
      swap(&taken, &values)
    } else {
      taken = Array(values[container.firstValue...])
      values.removeLast(taken.count)
    }
    return taken
  }

  private mutating func takeShape(of container: Container) -> Shape {
    keyBytes.push(then: container.isElement ? 1 : 0)
    defer { keyBytes.truncate(to: container.firstKeyByte) }
    let written = UnsafeBufferPointer(rebasing: keyBytes.elements[container.firstKeyByte...])
    if let latestShape, latestShape.spelling.withUnsafeBufferPointer({ $0.hasSameBytes(as: written) }) {
      return latestShape
    }
    let spelling = Array(written)
    let shape = shapes[spelling] ?? Shape(spelling: spelling)
    if shapes.count == Self.mostShapes { shapes = [:] }
    shapes[spelling] = shape
    latestShape = shape
    return shape
  }

  private mutating func packedObject(from first: Int, shape: Shape) -> DataObject {
    if shape.place.block != blockNumber {
      shape.place = (blockNumber, blockKeys.count)
      blockKeys.append(shape.keys)
    }
    let object = DataObject(in: block, keys: shape.place.index, first: first)
    firstScalar = nil
    if scalars.count >= Self.blockSize { finishBlock() }
    return object
  }

  private mutating func finishBlock() {
    block.fill(with: scalars, keyTables: blockKeys)
    block = RecordBlock()
    blockNumber += 1
    blockKeys = []
    scalars.removeAll()
  }
}

extension UnsafeBufferPointer<UInt8> {
  /// Compares with no branch, so that the loop is vectorized.
  fileprivate func hasSameBytes(as other: Self) -> Bool {
    count == other.count && indices.reduce(0) { $0 | (self[$1] ^ other[$1]) } == 0
  }
}

/// The sizes past which data is refused.
package enum DataLimits {
  /// Bytes in one file or response.
  package static var size: Int { 256 << 20 }
  /// Values in one of them.
  package static var values: Int { 10_000_000 }
  /// Lists and objects inside one another.
  package static var nesting: Int { 128 }

  package static var tooManyValues: String { "the data has more values than the limit of \(values)" }
  package static var tooDeep: String { "the data is nested deeper than the limit of \(nesting)" }
}
