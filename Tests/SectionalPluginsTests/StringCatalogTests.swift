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

  @Test(arguments: [
    ("%(name)@ has %(count)lld", "Ada has 3"), ("%2$(count).1f for %1$(name)@", "3.0 for Ada"),
    ("%(name)@, %(name)@: %(count)02d", "Ada, Ada: 03"), ("100%(or so) %@", "100%(or so) Ada"),
  ])
  func placeholdersMayHaveNames(format: String, expected: String) throws {
    #expect(try catalog(unit(format)).text(for: "key", "Ada", 3, by: PlainLocalizer()) == expected)
  }

  @Test(
    arguments: [
      ("%.1f", 1, "1.0 stars"), ("%.0f", 1.2, "1 star"), ("%lld", 0.6, "1 star"), ("%lld", 0.2, "none"),
      ("%f", 1.0000001, "1 star"), ("%@", "1.0", "1.0 stars"), ("%@", 1, "1 star"), ("%.1f", 0.2, "0.2 stars"),
    ] as [(String, DataValue, String)])
  func aPluralFollowsTheDigitsShown(specifier: String, count: DataValue, expected: String) throws {
    let strings = try catalog(plural(["zero": "none", "one": "\(specifier) star", "other": "\(specifier) stars"]))
    #expect(try strings.text(for: "key", count, by: PlainLocalizer()) == expected)
  }

  @Test(arguments: [(".1f", "Tap 1.2 miles"), ("lld", "Tap 1 mile"), ("@", "Tap 1.24 miles")])
  func aSubstitutionHasItsSpecifierAlsoBesideDevices(specifier: String, expected: String) throws {
    let forms = plural(["one": "%arg mile", "other": "%arg miles"])["variations"] ?? .null
    let entry: DataValue = [
      "substitutions": ["way": ["argNum": 1, "formatSpecifier": .text(specifier), "variations": forms]],
      "variations": ["device": ["mac": unit("Click %#@way@"), "other": unit("Tap %#@way@")]],
    ]
    #expect(try catalog(entry).text(for: "key", 1.24, by: PlainLocalizer()) == expected)
  }

  @Test func aSubstitutionMayUseAnotherButNotItself() throws {
    func text(inner: String) throws -> String {
      let parts: DataValue = ["a": plural(["other": "%arg \(inner)"]), "b": plural(["other": "times"])]
      return try catalog(["stringUnit": ["value": "%#@a@"], "substitutions": parts])
        .text(for: "key", 2, by: PlainLocalizer())
    }
    #expect(try text(inner: "%#@b@") == "2 times")
    #expect(throws: ValueError.self) { try text(inner: "%#@a@%#@a@") }
  }

  @Test func aKeyWithNoTextIsItsOwn() throws {
    let strings = try StringCatalog([
      "sourceLanguage": "en", "strings": ["Hello, %@": [:], "Brand": ["shouldTranslate": false]],
    ])
    #expect(try strings.text(for: "Hello, %@", "Ada", by: PlainLocalizer()) == "Hello, Ada")
    #expect(strings.lacksTranslation(of: "Hello, %@", into: "de", by: PlainLocalizer()))
    #expect(!strings.lacksTranslation(of: "Hello, %@", into: "en-GB", by: PlainLocalizer()))
    #expect(!strings.lacksTranslation(of: "Brand", into: "de", by: PlainLocalizer()))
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
