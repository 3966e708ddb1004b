import SectionalCore
import SectionalData
import SectionalICU
import SectionalPlugins
import SectionalTesting
import Testing

#if ICU
  private func localizer(_ locale: String?, in zone: String? = nil) throws -> any Localizer {
    var environment = LayoutEnvironment()
    if let locale { try environment.adopt(locale: locale) }
    if let zone { try environment.adopt(timeZone: zone) }
    return environment.localizer
  }

  private func time(_ text: String) throws -> Timestamp { try #require(Timestamp(.text(text))) }

  extension String {
    /// Which space ICU sets varies with its version.
    fileprivate var plainlySpaced: String { String(map { $0.isWhitespace ? " " : $0 }) }
  }

  @Suite struct ICUTests {
    @Test(arguments: [
      ("de", "1234567.891", NumberStyle.decimal(), "1.234.567,891"),
      ("sv", "-1234.5", .decimal(places: 2), "−1 234,50"), ("en-IN", "12345678", .decimal(), "1,23,45,678"),
      ("ar-EG", "12", .decimal(), "١٢"),
      ("de", "123456789012345678901234567890", .decimal(), "123.456.789.012.345.678.901.234.567.890"),
      ("de", "2.345", .currency("EUR"), "2,35 €"), ("en-US", "1234.5", .currency("JPY"), "¥1,235"),
      ("de", "-0.001", .decimal(places: 1), "0,0"),
      ("de", "0.256", .percent(places: 1), "25,6 %"), ("en", "1250000", .compact, "1.3M"),
    ])
    func numbers(locale: String, digits: String, style: NumberStyle, expected: String) throws {
      #expect(try localizer(locale).format(digits: digits, as: style).plainlySpaced == expected)
    }

    @Test(arguments: 0..<20) func thePlainSpellingsAreThoseOfAmericanEnglish(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      let (plain, american) = (PlainLocalizer(), try localizer("en-US"))
      let digits = "\(random.integer(-9_999_999...9_999_999)).\(random.integer(0...99_999_999))"
      for style in [
        NumberStyle.decimal(), .decimal(places: seed % 4), .percent(places: seed % 3),
        .currency(random.pick("USD", "EUR", "GBP")),
      ] {
        #expect(try plain.format(digits: digits, as: style) == american.format(digits: digits, as: style))
      }
      let date = try #require(Timestamp(secondsSince1970: Double(random.integer(-30_000_000_000...30_000_000_000))))
      for style in DateStyle.allCases where style != .time {
        #expect(try plain.format(date, as: style) == american.format(date, as: style))
      }
    }

    @Test func aTimeMovesToTheReadersZoneOnlyIfItNamesOne() throws {
      let (german, far) = (try localizer("de-DE", in: "Europe/Berlin"), try localizer(nil, in: "America/Los_Angeles"))
      #expect(try german.format(time("2026-03-29T00:30:00Z"), as: .time) == "01:30")
      #expect(try german.format(time("2026-03-29T01:30:00Z"), as: .time) == "03:30")
      #expect(try german.format(time("2026-12-31T23:30:00Z"), as: .full) == "Freitag, 1. Januar 2027")
      #expect(try far.format(time("2026-03-05T01:00:00Z"), as: .medium) == "Mar 4, 2026")
      #expect(try far.format(time("2026-03-05"), as: .medium) == "Mar 5, 2026")
      #expect(try far.format(time("2026-03-05 01:00"), as: .time) == "01:00")
      #expect(try localizer("en-US").format(time("2026-03-05T14:05:00+09:00"), as: .time).plainlySpaced == "2:05 PM")
    }

    @Test(arguments: [
      ("2027-01-02T11:59:30Z", "now"), ("2027-01-02T11:55:00Z", "5 minutes ago"),
      ("2027-01-02T15:00:00Z", "in 3 hours"), ("2027-01-01T08:00:00Z", "yesterday"),
      ("2026-12-31T23:00:00Z", "2 days ago"), ("2027-01-02", "today"), ("2027-01-03", "tomorrow"),
      ("2026-12-19", "2 weeks ago"), ("2026-12-03", "1 month ago"),
      ("2026-11-02", "2 months ago"), ("2026-01-03", "11 months ago"), ("2025-01-02", "2 years ago"),
    ])
    func relativeDates(date: String, expected: String) throws {
      #expect(try localizer(nil).format(time(date), relativeTo: time("2027-01-02T12:00:00Z")) == expected)
    }

    @Test func textSortsByItsAlphabet() throws {
      let names = ["Öl", "Zebra", "Ära", "Ofen", "apa", "Åsa"]
      #expect(try localizer("sv").sorted(names, by: \.self) == ["apa", "Ofen", "Zebra", "Åsa", "Ära", "Öl"])
      #expect(try localizer(nil).sorted(names, by: \.self) == ["apa", "Ära", "Åsa", "Ofen", "Öl", "Zebra"])
      #expect(try localizer("cs").sorted(["chata", "hora", "ivan"], by: \.self) == ["hora", "chata", "ivan"])
    }

    @Test(arguments: [
      ("sv", "östen", "Ö"), ("de", "Östen", "O"), ("es", "ñu", "Ñ"), ("cs", "chata", "CH"), ("tr", "izmir", "İ"),
      ("ja", "ガラス", "か"), ("zh", "张伟", "Z"),
      ("sv", "яма", "Я"), ("sv", " 3M", "#"), ("sv", "", ""),
    ])
    func initials(locale: String, text: String, expected: String) throws {
      #expect(try localizer(locale).initial(of: text) == expected)
    }

    @Test(arguments: [
      ("Ｔｏｋｙｏ", "tokyo"), ("Nguyễn", "nguyen"), ("Straße", "STRASSE"), ("أَحْمَد", "احمد"), ("ﬁne", "fi"),
      ("İzmir", "izmir"), ("Łódź", "lodz"),
    ])
    func aSearchIgnoresCaseAccentsAndWidth(text: String, term: String) throws {
      #expect(try localizer(nil).text(text, contains: term))
      #expect(try !localizer(nil).text(text, contains: term + "q"))
    }

    @Test func pluralsFollowTheLanguage() throws {
      #expect(
        try [0, 1, 2, 3, 11, 100].map { try localizer(nil).pluralCategory(of: $0, in: "ar") } == [
          "zero", "one", "two", "few", "many", "other",
        ])
    }

    @Test func aLocaleSetsTheDirectionAndTheLanguage() throws {
      var environment = LayoutEnvironment()
      try environment.adopt(locale: "ar_EG.UTF-8")
      #expect(environment.locale == "ar-EG")
      #expect(environment.language == "ar-EG")
      #expect(environment.direction == .rightToLeft)
      #expect(try localizer("es-MX").languages.suffix(3) == ["es-419", "es", "es-ES"])
      #expect(try localizer("no").languages.contains("nb"))
      #expect(try localizer("zh-TW").languages.contains("zh-Hant"))
      for tag in ["xx", "german", "", "C", "de DE", "und"] {
        #expect(throws: LoadError.self, "\(tag)") { try environment.adopt(locale: tag) }
      }
      #expect(throws: LoadError.self) { try environment.adopt(timeZone: "Europe/Berln") }
    }
  }
#else
  @Test func aBuildWithoutTheTraitSaysSo() {
    var environment = LayoutEnvironment()
    #expect(
      #expect(throws: LoadError.self) { try environment.adopt(locale: "de") }?.description.contains("trait 'ICU'")
        == true)
  }
#endif
