import SectionalCore
import SectionalData
import SectionalJSON

/// The layout of a store's file, which `docs/store.md` describes. Every release must read what an earlier one wrote.
enum StoreFormat {
  /// Why a file gives no states.
  enum Fault: Error, Equatable {
    case damaged(reason: String)
    case newer(version: Int)
  }

  /// The members that stand for what JSON cannot say. A key of the app's that starts with `$` gets a second one.
  enum Tag {
    static let number: String = "$number"
    static let integer: String = "$integer"
    static let element: String = "$element"
    static let keys: String = "$keys"
  }

  static let fileName: String = "store.json"
  static let name: String = "sectional-store"
  static let version: Int = 1

  /// The most lists and objects inside one another in a value. The rest of what a reader takes is for the file's own.
  static let maxNesting: Int = DataLimits.nesting - 8

  /// The pieces of a file, in order.
  ///
  /// - Throws: If the file would be too large to be read again.
  static func pieces(of states: [String: EncodedState]) throws(ScreenError) -> [[UInt8]] {
    var pieces = [Array(#"{"format":"\#(name)","version":\#(version),"states":{"#.utf8)]
    for (name, state) in states.sorted(by: { $0.key < $1.key }) {
      var label = Array((pieces.count == 1 ? "\n" : ",\n").utf8)
      label.appendJSON(name)
      pieces += [label + ":".utf8, state.bytes]
    }
    pieces.append(Array("\n}}\n".utf8))
    // Four values are the file's own.
    guard states.values.reduce(4, { $0 + $1.valueCount }) <= DataLimits.values else {
      throw ScreenError(DataLimits.tooManyValues)
    }
    guard pieces.reduce(0, { $0 + $1.count }) <= DataLimits.size else {
      throw ScreenError("the data is larger than the limit of \(DataLimits.size >> 20) MB")
    }
    return pieces
  }

  static func states(in bytes: consuming [UInt8]) throws(Fault) -> [String: SourcedValue] {
    guard let file = try? DataValue(json: bytes, named: fileName) else {
      throw .damaged(reason: "it is not valid JSON")
    }
    guard file["format"] == .text(name), case .integer(let written)? = file["version"], written >= 1 else {
      throw .damaged(reason: "it does not name its format and version")
    }
    guard written <= version else { throw .newer(version: written) }
    guard case .object(let entries)? = file["states"] else { throw .damaged(reason: "it has no states") }
    var states: [String: SourcedValue] = [:]
    for (name, entry) in entries {
      guard let state = StateDecoder.decode(entry) else {
        throw .damaged(reason: "the state '\(name)' cannot be read")
      }
      states[name] = state
    }
    return states
  }
}
