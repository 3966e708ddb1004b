import SectionalCore
import SectionalData
import SectionalICU
import SectionalPlugins
import SectionalTesting
import Testing

#if ICU
  func localizer(_ locale: String?, in zone: String? = nil) throws -> any Localizer {
    var environment = LayoutEnvironment()
    if let locale { try environment.adopt(locale: locale) }
    if let zone { try environment.adopt(timeZone: zone) }
    return environment.localizer
  }

  func time(_ text: String) throws -> Timestamp { try #require(Timestamp(.text(text))) }

  extension String {
    /// Which space ICU sets varies with its version.
    var plainlySpaced: String { String(map { $0.isWhitespace ? " " : $0 }) }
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
      ("sv", "яма", "Я"), ("sv", " 3M", "#"), ("sv", "", ""), ("en", "\u{200E} Zoo", "Z"), ("en", "茶", "…"),
      ("ja", "茶", "…"), ("en", "감자", "ㄱ"), ("en", "काम", "क"), ("en", "เก", "ก"), ("en", "йод", "Й"), ("en", "Ђак", "Ђ"),
      ("en", "άλφα", "Α"), ("de", "ガラス", "か"),
    ])
    func initials(locale: String, text: String, expected: String) throws {
      #expect(try localizer(locale).initial(of: text) == expected)
    }

    @Test(arguments: [
      ("Ｔｏｋｙｏ", "tokyo"), ("Nguyễn", "nguyen"), ("Straße", "STRASSE"), ("أَحْمَد", "احمد"), ("ﬁne", "fi"),
      ("İzmir", "izmir"), ("Łódź", "lodz"), ("Baker’s", "baker's"), ("it's", "it’s"), ("„Ja“", "\"ja\""),
      ("1914–18", "1914-18"), ("so…", "so..."), ("Donau\u{AD}dampf", "donaudampf"),
    ])
    func aSearchIgnoresCaseAccentsAndWidth(text: String, term: String) throws {
      #expect(try localizer(nil).text(text, contains: term))
      #expect(try !localizer(nil).text(text, contains: term + "q"))
    }

    @Test func pluralsFollowTheLanguage() throws {
      #expect(
        try [0, 1, 2, 3, 11, 100].map { try localizer(nil).pluralCategory(ofDigits: "\($0)", in: "ar") } == [
          "zero", "one", "two", "few", "many", "other",
        ])
    }

    @Test(arguments: [("1", "en", "one"), ("1.0", "en", "other"), ("-21", "ru", "one"), ("1.5", "cs", "many")])
    func pluralsFollowTheDigits(digits: String, language: String, expected: String) throws {
      #expect(try localizer(nil).pluralCategory(ofDigits: digits, in: language) == expected)
    }

    @Test(
      arguments: [
        ("en-AU", "en-GB"), ("en-IN", "en-GB"), ("en-US", "en"), ("es-MX", "es-419"), ("es-ES", "es"),
        ("pt-PT", "pt-BR"),
        ("zh-TW", "zh-Hant"), ("zh-HK", "zh-Hant"), ("zh", "zh-Hans"), ("no", "nb"), ("de-AT", "de"), ("ja", nil),
      ] as [(String, String?)])
    func aReaderGetsTheClosestLanguage(locale: String, expected: String?) throws {
      let offered = ["en", "de", "en-GB", "es", "es-419", "nb", "pt-BR", "zh-Hans", "zh-Hant"]
      #expect(try localizer(nil).language(closestTo: locale, among: offered) == expected)
    }

    @Test func aTranslationMayReorderNamedPlaceholders() throws {
      let texts: DataValue = [
        "en": ["stringUnit": ["value": "%(name)@ has %(count)lld"]],
        "de": ["stringUnit": ["value": "%(count)lld hat %(name)@"]],
      ]
      let strings = try StringCatalog(["sourceLanguage": "en", "strings": ["key": ["localizations": texts]]])
      #expect(try strings.text(for: "key", "Ada", 1200, by: localizer("de-DE")) == "1.200 hat Ada")
    }

    @Test func capitalsFollowTheLanguage() throws {
      #expect(try localizer("tr").uppercased("istanbul") == "İSTANBUL")
      #expect(try localizer("tr").lowercased("ISPARTA") == "ısparta")
      #expect(try localizer("el").uppercased("οδός") == "ΟΔΟΣ")
      #expect(try localizer(nil).uppercased("istanbul") == "ISTANBUL")
      #expect(try localizer(nil).lowercased("ΟΔΟΣ") == "οδος")
    }

    @Test(
      arguments: [
        ("de", "12,50", "12.5"), ("de", " -1.234,5 ", "-1234.5"), ("de", "1.500", "1500"), ("de", "1.5", nil),
        ("de", "0.500", nil), ("de", "1,2,3", nil), ("de", "1.23.456", nil), ("de", "", nil), ("de", ",", nil),
        ("de", "12 €", nil), ("en", "1,5", nil), ("en", ".5", "0.5"), ("fr", "1 234,5", "1234.5"), ("fr", "1.5", nil),
        ("de-CH", "1'234.5", "1234.5"), ("en-IN", "12,34,567", "1234567"), ("ar-EG", "١٢٫٥", "12.5"),
        ("ar-EG", "12.5", "12.5"), ("es", "1.234", "1234"), ("ja", "１２", "12"),
      ] as [(String, String, String?)])
    func aTypedNumberIsReadStrictly(locale: String, text: String, expected: String?) throws {
      #expect(try localizer(locale).digits(ofTyped: text) == expected)
    }

    @Test func theDesktopMaySetCategoriesApart() throws {
      func shown(_ variables: [String: String]) throws -> String {
        var environment = LayoutEnvironment()
        environment.adoptSystemLocale { variables[$0] }
        let own = environment.localizer
        return try [
          own.language ?? "none", own.format(1234.5, as: .decimal()), own.format(5, as: .currency("EUR")),
          own.format(time("2026-03-05"), as: .medium), own.sorted(["Z", "Ö"], by: \.self).joined(),
        ].joined(separator: " | ").plainlySpaced
      }
      let apart = [
        "LANG": "en_US.UTF-8", "LC_NUMERIC": "de_DE.UTF-8", "LC_MONETARY": "fr_FR", "LC_TIME": "en_GB",
        "LC_COLLATE": "sv_SE",
      ]
      #expect(try shown(apart) == "en-US | 1.234,5 | 5,00 € | 5 Mar 2026 | ZÖ")
      #expect(try shown(apart.merging(["LC_ALL": "en_US"]) { $1 }) == "en-US | 1,234.5 | €5.00 | Mar 5, 2026 | ÖZ")
      #expect(try shown(["LANG": "de_DE", "LC_MESSAGES": "C"]) == "none | 1.234,5 | 5,00 € | 05.03.2026 | ÖZ")
      #expect(
        try shown(["LANG": "de_DE", "LANGUAGE": "fr:de", "LC_NUMERIC": "C"])
          == "fr | 1,234.5 | 5,00 € | 05.03.2026 | ÖZ")
    }

    @Test func aLocaleSetsTheDirectionAndTheLanguage() throws {
      var environment = LayoutEnvironment()
      try environment.adopt(locale: "ar_EG.UTF-8")
      #expect(environment.locale == "ar-EG")
      #expect(environment.language == "ar-EG")
      #expect(environment.direction == .rightToLeft)
      try environment.adopt(locale: "sr_RS.UTF-8@latin")
      #expect(environment.locale == "sr-Latn-RS")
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
