import Foundation
import SectionalCore
import SectionalStore
import SectionalTesting
import Testing

extension DataValue {
  /// All that tells the value from another, with what equality overlooks: order, signs of zero and Unicode's spellings.
  fileprivate var exactly: String {
    switch self {
    case .null, .bool, .integer: description
    case .largeInteger(let digits): "large \(digits)"
    case .number(let number): "number \(number)"
    case .text(let text): "text \(Array(text.utf8))"
    case .list(let values): "[\(values.map(\.exactly).joined(separator: ","))]"
    case .object(let members):
      "\(members.isElement ? "element" : ""){\(members.map { "\(Array($0.utf8)):\($1.exactly)" }.joined(separator: ","))}"
    }
  }
}

extension SeededGenerator {
  private mutating func text() -> String {
    pick(
      "", "a", "b", "$", "$$", "$number", "$integer", "$keys", "$element", "$\u{301}", "#text", "\u{0}\u{1F}\u{7F}",
      "\"\\/",
      "\\ud800", "line\r\n\t", "e\u{301}", "\u{FEFF}x", "🙂\u{2028}", "1.0", "null")
  }

  fileprivate mutating func value(depth: Int) -> DataValue {
    switch below(depth > 0 ? 10 : 6) {
    case 0: return pick(.null, true, false)
    case 1: return .integer(pick(0, -1, .max, .min, 1 << 53 + 1, Int(truncatingIfNeeded: next())))
    case 2: return .largeInteger(pick("18446744073709551616", "-" + String(repeating: "9", count: 400)))
    case 3: return .number(pick(0, -0.0, 1, 0.1, 1e300, .leastNonzeroMagnitude, 0x1p53, .infinity, -.infinity, .nan))
    case 4: return .number(Double(bitPattern: next() >> 2))
    case 5: return .text(text() + text())
    case 6: return .list((0..<below(5)).map { _ in value(depth: depth - 1) })
    case 7:
      var builder = DataBuilder()
      builder.beginElement()
      for _ in 0..<below(3) {
        builder.add(key: text())
        builder.add(value(depth: depth - 1))
      }
      return builder.finish()
    case 8: return .object(DataObject(["x", "y", "z"].shuffled(using: &self).map { ($0, value(depth: depth - 1)) }))
    default: return .object(DataObject((0..<below(4)).map { _ in (text(), value(depth: depth - 1)) }))
    }
  }
}

@MainActor @Suite struct FormatTests {
  private let scratch: Scratch = Scratch()

  /// A file as version 1 was first released. It must always open.
  private static let released: String = """
    {"format":"sectional-store","version":1,"states":{
    "books":{"value":[{"title":"Emma","price":{"$number":"12.0"},"$$id":1},{"$$id":2,"price":0.5,"title":"","$keys":["$id","price","title"]}],"keys":[["title","price","$id"]]},
    "me":{"origin":"https://a.test/me","value":{"$integer":"18446744073709551616"}}
    }}

    """

  @Test func everyValueComesBackExactly() throws {
    var random = SeededGenerator(seed: 1)
    let values = (0..<400).map { _ in random.value(depth: 4) }
    let store = try scratch.open()
    for (index, value) in values.enumerated() { store.setValue(value, named: "\(index)") }
    store.setValue(.list(values), named: "all \"of\"\nthem")
    try store.close()
    let read = try StateStore(reading: scratch.path)
    for (index, value) in values.enumerated() { #expect(read.value(named: "\(index)")?.exactly == value.exactly) }
    #expect(read.value(named: "all \"of\"\nthem")?.exactly == DataValue.list(values).exactly)
  }

  @Test func theReleasedFormatIsReadAndWrittenAsItWas() throws {
    try scratch.write(Self.released)
    let store = try scratch.open()
    let books: DataValue = [["title": "Emma", "price": 12.0, "$id": 1], ["$id": 2, "price": 0.5, "title": ""]]
    #expect(store.value(named: "books")?.exactly == books.exactly)
    #expect(store.origin(of: "me").location == "https://a.test/me")
    store.setValue(books, named: "books")
    try store.close()
    #expect(scratch.text == Self.released)
  }

  @Test func anOriginLosesItsPasswordAndQuery() throws {
    let store = try scratch.open()
    let origin = ValueOrigin(location: "https://ann:hush@a.test/api/me?token=hush")
    store.update(["me": .value(SourcedValue(1, from: origin))], by: nil)
    try store.close()
    #expect(try StateStore(reading: scratch.path).origin(of: "me").location == "https://a.test/api/me")
  }

  @Test func whatCouldNotBeReadAgainIsNeverWritten() throws {
    func nested(_ depth: Int) -> DataValue { (0..<depth).reduce(DataValue.number(1)) { inner, _ in [inner] } }
    let store = try scratch.open()
    store.setValue(nested(120), named: "deep")
    try store.flush()
    store.setValue(nested(121), named: "deep")
    let error = #expect(throws: ScreenError.self) { try store.flush() }
    #expect(error?.description.contains("'deep' cannot be written, since it is nested deeper") == true)
    #expect(try scratch.stored("deep") == nested(120))
    store.setValue(1, named: "deep")
    try store.flush()
    #expect(try scratch.stored("deep") == 1)
  }

  @Test func aFileThatIsCutShortAnywhereIsDamaged() throws {
    for length in 0..<Self.released.count - 1 {
      try scratch.write(String(Self.released.prefix(length)))
      #expect(throws: ScreenError.self) { try StateStore(reading: scratch.path) }
    }
  }

  @Test(arguments: [
    "[]", #"{"format":"other","version":1,"states":{}}"#, #"{"format":"sectional-store","version":1}"#,
    #"{"format":"sectional-store","version":1,"states":{"a":1}}"#,
    #"{"format":"sectional-store","version":1,"states":{"a":{"value":1,"origin":2}}}"#,
    #"{"format":"sectional-store","version":1,"states":{"a":{"value":{"$number":"x"}}}}"#,
    #"{"format":"sectional-store","version":1,"states":{"a":{"value":{"$unknown":1}}}}"#,
    #"{"format":"sectional-store","version":1,"states":{"a":{"value":{"b":1,"$keys":["c"]}}}}"#,
  ])
  func jsonOfAnotherShapeIsDamaged(text: String) throws {
    try scratch.write(text)
    let error = #expect(throws: ScreenError.self) { try StateStore(reading: scratch.path) }
    #expect(error?.description.contains("is damaged") == true)
    #expect(scratch.names == ["store.json"])
  }
}
