import SectionalCore
import SectionalData

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// One state as the file holds it.
struct EncodedState: Sendable {
  let bytes: [UInt8]
  /// How many values a reader counts in it.
  let valueCount: Int
}

/// Writes a state as JSON from which ``StateDecoder`` makes exactly the same value.
///
/// `JSONEncoder` would lose the order of members, and takes over a second for a list of 100,000 records.
struct StateEncoder {
  /// The keys of some objects, in one order.
  private struct Shape {
    let keys: [String]
    /// Each key as it is written, with its colon.
    let labels: [[UInt8]]
    /// Whether the same keys were first met in another order, so that each such object must give its own.
    let isException: Bool
  }

  private var bytes: [UInt8] = []
  private var valueCount: Int = 0
  private var shapes: [[String]: Shape] = [:]
  /// By depth. The records of a list mostly have one shape, and comparing is cheaper than hashing.
  private var latestShapes: [Shape?] = Array(repeating: nil, count: StoreFormat.maxNesting)
  private var keySets: Set<Set<String>> = []
  private var keyOrders: [[String]] = []

  /// - Throws: If the value is nested too deeply to be read again.
  static func encode(_ state: SourcedValue) throws(ScreenError) -> EncodedState {
    var encoder = StateEncoder()
    encoder.open("{")
    if let location = state.origin.location {
      encoder.bytes += #""origin":"#.utf8
      // A query may hold a token, and the next launch may have another working directory.
      try encoder.write(.text(state.origin.isRemote ? location.withoutSecrets : URL(fileURLWithPath: location).path))
      encoder.bytes += ",".utf8
    }
    encoder.bytes += #""value":"#.utf8
    try encoder.write(state.value)
    if !encoder.keyOrders.isEmpty {
      encoder.bytes += #","keys":"#.utf8
      try encoder.write(.list(encoder.keyOrders.map { .list($0.map(DataValue.text)) }))
    }
    return EncodedState(bytes: encoder.bytes + "}".utf8, valueCount: encoder.valueCount)
  }

  private mutating func write(_ value: DataValue, depth: Int = 0) throws(ScreenError) {
    switch value {
    case .null: writeScalar("null")
    case .bool(let flag): writeScalar(flag ? "true" : "false")
    case .integer(let whole): writeScalar(String(whole))
    case .largeInteger(let digits): writeTagged(digits, as: StoreFormat.Tag.integer)
    case .number(let number) where number.isFinite && number != number.rounded(): writeScalar(number.description)
    // A reader would take a whole one for an integer.
    case .number(let number): writeTagged(number.description, as: StoreFormat.Tag.number)
    case .text(let text):
      valueCount += 1
      bytes.appendJSON(text)
    case .list(let values):
      try requireRoom(at: depth)
      open("[")
      for index in values.indices {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        try write(values[index], depth: depth + 1)
      }
      bytes.append(UInt8(ascii: "]"))
    case .object(let members):
      try requireRoom(at: depth)
      try write(members, depth: depth)
    }
  }

  private mutating func write(_ members: DataObject, depth: Int) throws(ScreenError) {
    let (shape, values) = (shape(of: members.keys, at: depth), members.values)
    open("{")
    for index in values.indices {
      if index > 0 { bytes.append(UInt8(ascii: ",")) }
      bytes += shape.labels[index]
      try write(values[index], depth: depth + 1)
    }
    if shape.isException {
      bytes += #","\#(StoreFormat.Tag.keys)":"#.utf8
      try write(.list(shape.keys.map(DataValue.text)))
    }
    if members.isElement {
      bytes += #"\#(values.isEmpty ? "" : ",")"\#(StoreFormat.Tag.element)":"#.utf8
      writeScalar("true")
    }
    bytes.append(UInt8(ascii: "}"))
  }

  private mutating func shape(of keys: [String], at depth: Int) -> Shape {
    if let latest = latestShapes[depth], latest.keys == keys { return latest }
    let shape = shapes[keys] ?? addShape(of: keys)
    latestShapes[depth] = shape
    return shape
  }

  private mutating func addShape(of keys: [String]) -> Shape {
    let isFirst = keySets.insert(Set(keys)).inserted
    if isFirst, keys.count > 1 { keyOrders.append(keys) }
    let labels = keys.map { key in
      var label: [UInt8] = []
      label.appendJSON(key.startsLikeTag ? "$" + key : key)
      return label + ":".utf8
    }
    let shape = Shape(keys: keys, labels: labels, isException: !isFirst)
    shapes[keys] = shape
    return shape
  }

  private mutating func open(_ bracket: Unicode.Scalar) {
    valueCount += 1
    bytes.append(UInt8(ascii: bracket))
  }

  private mutating func writeScalar(_ spelling: String) {
    valueCount += 1
    bytes += spelling.utf8
  }

  private mutating func writeTagged(_ spelling: String, as tag: String) {
    valueCount += 2
    bytes += #"{"\#(tag)":"#.utf8
    bytes.appendJSON(spelling)
    bytes.append(UInt8(ascii: "}"))
  }

  private func requireRoom(at depth: Int) throws(ScreenError) {
    guard depth >= StoreFormat.maxNesting else { return }
    throw ScreenError("it is nested deeper than the limit of \(StoreFormat.maxNesting)")
  }
}

extension String {
  /// Bytes are compared, since a combining mark would make another character of the `$`.
  var startsLikeTag: Bool { utf8.first == UInt8(ascii: "$") }
}

extension [UInt8] {
  /// Appends text as a JSON string.
  mutating func appendJSON(_ text: String) {
    var text = text
    append(UInt8(ascii: "\""))
    text.withUTF8 { utf8 in
      var rest = utf8[...]
      while let special = rest.firstIndex(where: { $0 < 0x20 || $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") })
      {
        self += UnsafeBufferPointer(rebasing: rest[..<special])
        switch rest[special] {
        case UInt8(ascii: "\n"): self += #"\n"#.utf8
        case ..<0x20: self += (#"\u00"# + String(0x100 + Int(rest[special]), radix: 16).dropFirst()).utf8
        case let mark: self += [UInt8(ascii: "\\"), mark]
        }
        rest = rest[(special + 1)...]
      }
      self += UnsafeBufferPointer(rebasing: rest)
    }
    append(UInt8(ascii: "\""))
  }
}
