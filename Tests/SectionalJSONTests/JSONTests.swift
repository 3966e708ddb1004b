import SectionalCore
import SectionalJSON
import SectionalPlugins
import SectionalTesting
import Testing

private func read(_ text: String) throws -> DataValue { try DataValue(json: Array(text.utf8), named: "d.json") }

private func lines(_ text: String) throws -> DataValue {
  guard case .whole(let read) = ScreenPlugin.json.sources[1].reader else { return .null }
  return try read(DataInput(name: "d.jsonl") { Array(text.utf8) })
}

private func fault(_ read: () throws -> DataValue) -> String {
  (#expect(throws: ScreenError.self, performing: read))?.description ?? ""
}

@Suite struct JSONTests {
  @Test func numbersAreExact() throws {
    let numbers = try read(
      #"[7, 1E2, -0.0, 0.1, 9007199254740993, 12345678901234567890123, {"n": 18446744073709551616}]"#)
    #expect(
      numbers == [
        7, 100, 0, 0.1, 9_007_199_254_740_993, .largeInteger("12345678901234567890123"),
        ["n": .largeInteger("18446744073709551616")],
      ])
  }

  @Test(arguments: [
    (#"a\ud83d"#, "a\u{FFFD}"), (#"\uDE00\uD83D\uD83D\uDE00"#, "\u{FFFD}\u{FFFD}😀"), (#"\ud83d\u0041"#, "\u{FFFD}A"),
    (#"\\ud83d\ud7a3"#, #"\ud83d힣"#), (#"\ud83d\\ude00"#, "\u{FFFD}\\ude00"),
  ])
  func halfOfASurrogatePairIsAReplacementCharacter(written: String, text: String) throws {
    #expect(try read("{\"\(written)\": \"\(written)\"}") == [text: .text(text)])
  }

  @Test func aFileAsPeopleSaveItGivesTheSameValue() throws {
    let (text, value): (String, DataValue) = ("{\"é\":\r\n[\"😀\",],}\r\n", ["é": ["😀"]])
    #expect(try read(text) == value)
    #expect(try read("\u{FEFF}" + text) == value)
    let units = Array(("\u{FEFF}" + text).utf16)
    #expect(try DataValue(json: units.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }, named: "") == value)
    #expect(try DataValue(json: units.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }, named: "") == value)
  }

  @Test func linesMakeAList() throws {
    #expect(try lines("{\"a\": 1}\r\n\r\n[2]\n3") == [["a": 1], [2], 3])
    #expect(try lines("\n") == [])
    #expect(fault { try lines("1\n2\n{x}\n") }.hasPrefix("d.jsonl:3:"))
  }

  @Test func nestingIsLimited() throws {
    func nested(_ depth: Int) -> String { String(repeating: "[", count: depth) + String(repeating: "]", count: depth) }
    #expect(try read(nested(129)).isTrue)
    #expect(fault { try read(nested(130)) }.contains("limit of 128"))
  }

  @Test(arguments: 0..<40) func anyValueComesBackAsItWasWritten(seed: Int) throws {
    var random = SeededGenerator(seed: seed)
    func make(depth: Int) -> (value: DataValue, text: String) {
      switch Int.random(in: 0..<(depth > 3 ? 4 : 7), using: &random) {
      case 0: return (.null, "null")
      case 1: return (true, "true")
      case 2:
        let number = Int.random(in: .min ... .max, using: &random)
        return (.integer(number), String(number))
      case 3:
        let count = Int.random(in: 0..<900, using: &random)
        return (.text(String(repeating: "é\n", count: count)), "\"\(String(repeating: "é\\n", count: count))\"")
      case 4:
        let elements = (0..<Int.random(in: 0..<9, using: &random)).map { _ in make(depth: depth + 1) }
        return (.list(elements.map(\.value)), "[\(elements.map(\.text).joined(separator: ","))]")
      default:
        let members = ["a", "", "@b", "c d"].shuffled(using: &random).prefix(.random(in: 0...4, using: &random)).map {
          ($0, make(depth: depth + 1))
        }
        return (
          .object(DataObject(members.map { ($0, $1.value) })),
          "{\(members.map { "\"\($0)\":\($1.text)" }.joined(separator: ","))}"
        )
      }
    }
    let records = (0..<30).map { _ in make(depth: 1) }
    #expect(try read("[\(records.map(\.text).joined(separator: ","))]") == .list(records.map(\.value)))
  }

  #if JSON
    @Test func membersKeepTheirOrderAndTheLastTwinWins() throws {
      for last in ["4", "[4]"] {
        guard case .object(let members) = try read(#"{"2": 1, "10": 2, "1": 3, "2": \#(last)}"#) else {
          throw CancellationError()
        }
        #expect(members.keys == ["2", "10", "1"])
        #expect(try members["2"] == read(last))
      }
      #expect(try read("[0e1]") == [0])
    }

    @Test(arguments: [
      ("{\n  \"é\": 1\n  \"b\": 2}", "3:3", "expected ',' or '}'"), ("[1, // c\n2]", "1:5", "no comments"),
      ("{a: 1}", "1:2", "a key in straight"),
      ("[\"a\nb\"]", "1:4", "no closing quote"), (#"["C:\dir"]"#, "1:5", "backslash"),
      ("[1,\n", "2:1", "the file ends"), ("", "1:1", "the file ends"),
      ("[NaN]", "1:2", "expected a value"), ("{}\n{}", "2:1", "jsonl"), ("[1]\0", "1:4", "more after"),
      ("[1e999]", "1:2", "too large"),
      ("\u{FEFF}[x]", "1:2", "expected a value"),
    ])
    func aFaultIsLocated(json: String, place: String, cause: String) {
      let message = fault { try read(json) }
      #expect(message.hasPrefix("d.json:\(place): error: this is not valid JSON"))
      #expect(message.contains(cause))
    }

    @Test func textInAnotherEncodingIsRefused() {
      #expect(
        fault { try DataValue(json: Array("[\n\"caf".utf8) + [0xE9] + "\"]".utf8, named: "d") }.contains(
          "d:2:6: error: this is not valid JSON: this text is not UTF-8"))
    }
  #endif
}
