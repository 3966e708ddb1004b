#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct LocaleTests {
    private let catalog = """
      {"sourceLanguage": "en", "strings": {
        "Search": {"localizations": {"de": {"stringUnit": {"value": "Suchen"}}}},
        "Back": {"localizations": {"de": {"stringUnit": {"value": "Zurück"}}, "ru": {"stringUnit": {"value": "Назад"}}}},
        "files": {"localizations": {
          "en": {"variations": {"plural": {"one": {"stringUnit": {"value": "%lld file"}}, "other": {"stringUnit": {"value": "%lld files"}}}}},
          "de": {"variations": {"plural": {"one": {"stringUnit": {"value": "%lld Datei"}}, "other": {"stringUnit": {"value": "%lld Dateien"}}}}}}}}}
      """

    private func folder(_ cells: String) throws -> Folder {
      try Folder(
        "<strings src='a.xcstrings'/><state name='n' value='1'/><section>\(cells)</section>", ["a.xcstrings": catalog])
    }

    @Test func withNoLocaleStringsAreInTheSourceLanguage() throws {
      let folder = try folder(
        "<text>{localized('files', n)} {1234.5|currency:EUR} {0.25|percent} {'2026-03-05'|date:full}</text>")
      #expect(try folder.screen().texts == ["1 file €1,234.50 25% Thursday, March 5, 2026"])
      #expect(
        try folder.document().untranslatedStrings(in: LayoutEnvironment()).map(\.message) == [
          "the string 'files' has no translation into ru"
        ])
    }

    @Test func aSlipInAStringIsNamed() throws {
      #expect(
        try folder("<text if='false'>{localized('file')}</text>").problems().map {
          $0.hasSuffix("there is no string 'file', so the key shows; did you mean 'files'?")
        } == [true])
      #expect(
        try folder("<text>{localized('files')}</text>").problems().map { $0.hasSuffix("its plural needs a number") }
          == [true])
      #expect(
        try folder("<text>{'2026-03-05'|date:yyyy}</text>").problems().map {
          $0.contains("warning: 'date' takes short, medium")
        } == [true])
    }

    @Test func aTemplateOrAFormatterOfTheUsersHidesANewerName() throws {
      let folder = try Folder(
        "<strings/><template name='strings'><section><text>{1|currency}</text></section></template>")
      try folder.options.registry.register(
        ScreenPlugin("own", formatters: [BindingFormatter("currency", help: "") { _, _ in "own" }]))
      #expect(try folder.screen().texts == ["own"])
    }

    #if ICU
      @Test func aRunningScreenFollowsItsLocale() throws {
        let names =
          "<for-each in=\"['Öl', 'Zoo', 'Ofen']\" as='x' sort-by='x'><text id='{x}'>{x|initial}</text></for-each>"
        let screen = try folder("<text>{localized('files', n * 1021)}</text><search-field/>\(names)").screen()
        func texts(in locale: String) throws -> [String] {
          try screen.environment.adopt(locale: locale)
          return screen.texts
        }
        #expect(try texts(in: "de-AT").dropFirst() == ["Suchen", "O", "O", "Z"])
        #expect(screen.page.translation(of: "Back") == "Zurück")
        #expect(try texts(in: "de")[0] == "1.021 Dateien")
        #expect(try texts(in: "sv").suffix(3) == ["O", "Z", "Ö"])
        // In Russian 1021 takes the form for one, but the English text must not.
        #expect(try texts(in: "ru")[0].hasSuffix("021 files"))
      }

      @Test func relativeDatesFollowTheClock() throws {
        let screen = try folder("<text>{'2027-01-02T09:00:00Z'|relative}</text>").screen()
        for (hours, expected) in [(3.0, "3 hours ago"), (30, "yesterday")] {
          screen.environment.now = 1_798_880_400 + hours * 3600
          #expect(screen.texts == [expected])
        }
      }
    #endif
  }
#endif
