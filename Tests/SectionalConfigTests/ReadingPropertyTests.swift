#if XML
  import Foundation
  import Sectional
  import SectionalTesting
  import Testing

  struct ReadingPropertyTests {
    @Test(arguments: 0..<40) func aFaultyAttributeIsFoundAtItsOwnLineAndColumn(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      var names = ["id", "title", "subtitle", "value", "xmlns:x"].shuffled(using: &random).prefix(random.integer(0...5))
      names.insert("qqq", at: random.integer(0...names.count))
      let attributes = names.map { name in
        let value = name == "xmlns:x" ? "urn:x" : random.pick("", "plain words", "é", "a &amp; b", "東京 🌲 = >", "&#233;")
        let quote = random.pick("'", "\"")
        return random.pick(" ", "  ", "\n  ") + name + random.pick("=", " = ") + quote + value + quote
      }
      let file = "<screen><section><!-- λ --> <row\(attributes.joined())/></section></screen>"
      let before = file.components(separatedBy: "qqq")[0].components(separatedBy: "\n")
      let place = "screen.xml:\(before.count):\(before[before.count - 1].unicodeScalars.count + 1): error: <row> has no"
      #expect(try Folder(nil, ["screen.xml": file]).problems().contains { $0.hasPrefix(place) }, "\(file)")
    }

    @Test(arguments: 0..<20) func jsonOfChangingShapesReadsBackAsItWasWritten(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      func value(depth: Int) -> (value: DataValue, json: String) {
        switch random.integer(0...(depth < 3 ? 7 : 4)) {
        case 0: return (.null, "null")
        case 1: return random.pick((true, "true"), (false, "false"))
        case 2: return random.pick((7, "7"), (7, "7.0"), (9_007_199_254_740_993, "9007199254740993"))
        case 3: return random.pick((-1.5, "-1.5"), (1e300, "1e300"))
        case 4: return random.pick(("", #""""#), ("7", #""7""#), ("é\n", #""\u00e9\n""#))
        case 5:
          let elements = (0..<random.integer(0...4)).map { _ in value(depth: depth + 1) }
          return (.list(elements.map(\.value)), "[\(elements.map(\.json).joined(separator: ","))]")
        default:
          let members = ["a", "b", "c", "k\(random.integer(0...2000))"].filter { _ in !random.oneIn(4) }
            .map { ($0, value(depth: depth + 1)) }
          return (
            .object(DataObject(members.map { ($0, $1.value) })),
            "{\(members.map { "\"\($0)\":\($1.json)" }.joined(separator: ","))}"
          )
        }
      }
      let records = (0..<(seed == 0 ? 2000 : 30)).map { _ in value(depth: 0) }
      let folder = try Folder(nil, ["d.json": "[\(records.map(\.json).joined(separator: ","))]"])
      #expect(try DataValue(contentsOfJSONFile: folder.path + "/d.json") == .list(records.map(\.value)))
    }

    @Test(arguments: [
      ("<row id='a' title='x' value='y'/>", false), ("<row id='a' value='y' title='x'/>", false),
      ("<row id='a' title='x' value='z'/>", true), ("<row id='a' title='x' subtitle='y'/>", true),
      ("<row id='a' title='xy' value=''/>", true), ("<row id='a' title='x' value='y'><on-tap/></row>", true),
    ])
    func aWrittenItemIsUpdatedOnlyIfItsValuesDiffer(row: String, isUpdated: Bool) throws {
      let snapshots = try ["<row id='a' title='x' value='y'/>", "<box id='b'/>" + row].map { cells in
        try ScreenDocument(xml: "<screen><section id='s'>\(cells)</section></screen>", options: .standard)
          .definition(state: [:], environment: LayoutEnvironment()).snapshot
      }
      #expect(SnapshotDifference(from: snapshots[0], to: snapshots[1]).changeset.updates.count == (isUpdated ? 1 : 0))
    }
  }
#endif
