import SectionalCore
import SectionalPlugins
import SectionalTesting
import Testing

private func unit(_ text: String) -> DataValue { ["stringUnit": ["state": "translated", "value": .text(text)]] }

private func plural(_ forms: [String: String]) -> DataValue {
  ["variations": ["plural": .object(DataObject(forms.mapValues(unit)))]]
}

private func catalog(_ english: DataValue) throws -> StringCatalog {
  try StringCatalog(["sourceLanguage": "en", "strings": ["key": ["localizations": ["en": english]]]])
}

@Suite struct StringCatalogTests {
  @Test(arguments: [
    ("%@ has %lld", "Ada has 1,200"), ("%2$d, %1$@", "1,200, Ada"), ("%1$@: %2$.2f%%", "Ada: 1,200.00%"),
    ("50% off, 100%", "50% off, 100%"), ("%@ %+d", "Ada +1,200"), ("%@\u{301}", "Ada\u{301}"),
  ])
  func placeholdersAreFilled(format: String, expected: String) throws {
    #expect(try catalog(unit(format)).text(for: "key", "Ada", 1200, by: PlainLocalizer()) == expected)
  }

  @Test func zerosFillAWidth() throws {
    #expect(try catalog(unit("%02d:%2$02lld")).text(for: "key", 9, 15, by: PlainLocalizer()) == "09:15")
  }

  @Test func anArgumentStaysText() throws {
    #expect(try catalog(unit("%@ %@")).text(for: "key", "%@", "%n", by: PlainLocalizer()) == "%@ %n")
  }

  @Test func thePluralGoesByTheFirstNumber() throws {
    let strings = try catalog(plural(["zero": "%@: none", "one": "%@: one", "other": "%@: %lld"]))
    #expect(
      try [0, 1, 2].map { try strings.text(for: "key", "1", .integer($0), by: PlainLocalizer()) } == [
        "1: none", "1: one", "1: 2",
      ])
  }

  @Test func eachSubstitutionHasAPluralOfItsOwn() throws {
    func part(_ noun: String, _ argument: Int) -> DataValue {
      [
        "argNum": .integer(argument),
        "variations": plural(["one": "%arg \(noun)", "other": "%arg \(noun)s"])["variations"] ?? .null,
      ]
    }
    let entry: DataValue = [
      "stringUnit": ["value": "%#@files@ in %#@folders@"],
      "substitutions": ["files": part("file", 2), "folders": part("folder", 1)],
    ]
    #expect(
      try catalog(["variations": ["device": ["mac": unit(""), "other": entry]]]).text(
        for: "key", 1, 3, by: PlainLocalizer()) == "3 files in 1 folder")
  }

  @Test func aKeyWithNoTextIsItsOwn() throws {
    let strings = try StringCatalog([
      "sourceLanguage": "en", "strings": ["Hello, %@": [:], "Brand": ["shouldTranslate": false]],
    ])
    #expect(try strings.text(for: "Hello, %@", "Ada", by: PlainLocalizer()) == "Hello, Ada")
    #expect(strings.lacksTranslation(of: "Hello, %@", into: ["de"]))
    #expect(!strings.lacksTranslation(of: "Hello, %@", into: ["en-GB", "en"]))
    #expect(!strings.lacksTranslation(of: "Brand", into: ["de"]))
  }

  @Test func faultsAreErrors() throws {
    for format in ["%@ %@", "%lld", "%0$@", "%#@none@", "%x"] {
      #expect(throws: ValueError.self, "\(format)") {
        try catalog(unit(format)).text(for: "key", "Ada", by: PlainLocalizer())
      }
    }
    #expect(throws: ValueError.self) { try catalog(plural(["one": "a"])) }
    #expect(throws: ValueError.self) { try StringCatalog(["a": 1]) }
  }
}

@Suite struct SortKeyTests {
  @Test(arguments: 0..<30) func keysSortAsTheirValuesCompare(seed: Int) {
    var random = SeededGenerator(seed: seed)
    let numbers = (0..<40).map { _ in random.pick(0, 1 << 60, -(1 << 60)) + random.integer(-20...20) }
    let texts = (0..<40).map { _ in String(repeating: "a", count: random.integer(13...18)) + random.pick("", "b", "ab")
    }
    let values = (numbers.map(DataValue.integer) + texts.map(DataValue.text) + [.null]).shuffled(using: &random)
    let keys = values.map { SortKey($0, by: PlainLocalizer()) }
    #expect(
      SortKey.order(of: keys).map { values[Int($0)] } == numbers.sorted().map(DataValue.integer)
        + texts.sorted().map(DataValue.text) + [.null])
    #expect(
      SortKey.order(of: keys, descending: true).map { values[Int($0)] } == numbers.sorted(by: >).map(DataValue.integer)
        + texts.sorted(by: >).map(DataValue.text) + [.null])
  }
}
