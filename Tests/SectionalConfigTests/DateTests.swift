#if XML
  import Sectional
  import SectionalTesting
  import Testing

  @MainActor @Suite struct DateTests {
    private func screen(_ json: String, _ text: String, loop: String = "") throws -> Screen {
      let screen = try Folder(
        "<data name='d' src='d.json'/><section><for-each in='d' as='x' \(loop)><text>\(text)</text></for-each></section>",
        ["d.json": json]
      ).screen()
      screen.environment.now = Timestamp("2026-03-05T12:00:00Z")?.instant
      return screen
    }

    @Test func anUnreadableDateMovesOnlyItself() throws {
      let dates = #"["Fri, 06 Feb 2026 10:00:00 GMT", "TBD", "Mar 2, 2026", null, 1767780000]"#
      let text = "{date(x)|month|default:{x}}"
      #expect(
        try screen(dates, text, loop: "sort-by='x'").texts.prefix(4) == [
          "January 2026", "February 2026", "March 2026", "TBD",
        ])
      #expect(
        try screen(dates, text, loop: "sort-by='x descending'").texts.prefix(4) == [
          "March 2026", "February 2026", "January 2026", "TBD",
        ])
    }

    @Test func aFewDatesAmongTitlesLeaveThoseInOrder() throws {
      let titles = #"["Zoo", "2026-03-05", "10 things", "Apple", "Feb 1, 2026", "1984"]"#
      #expect(
        try screen(titles, "{x}", loop: "sort-by='x'").texts == [
          "10 things", "1984", "Feb 1, 2026", "2026-03-05", "Apple", "Zoo",
        ])
    }

    @Test func countsSince1970SortAsDatesInAnyUnit() throws {
      #expect(
        try screen(#"[1799085000, 1767780000000, "20261103", 2025]"#, "{x|month}", loop: "sort-by='date(x)'").texts == [
          "January 2025", "January 2026", "November 2026", "January 2027",
        ])
    }

    @Test func everyFormComparesWithNow() throws {
      let dates = #"["2026-03-01", "Thu, 05 Mar 2026 13:00:00 +0100", 1772600000000, "1772800000", "2027"]"#
      for date in ["x", "date(x)"] {
        #expect(
          try screen(dates, "{\(date) &lt; env.now} {env.now == \(date)}").texts == [
            "true false", "false true", "true false", "false false", "false false",
          ])
      }
    }

    @Test(arguments: [
      ("x.0 == x.1", "true"), ("x.0 != x.2", "false"), ("x.0 >= x.1", "true"), ("x.0 > x.1", "false"),
      ("[x.0] contains x.1", "true"), ("max(x)|date", "Mar 6, 2026"), ("min(x.3, env.now)|date", "Mar 5, 2026"),
      ("date(x.2) - date(x.0)", "0"), ("date(x.2) - env.now", "3600"), ("'2026-01-01' == '2026'", "false"),
    ])
    func spellingsOfOneInstantAreEqual(expression: String, expected: String) throws {
      let dates = #"[["2026-03-05T13:00:00Z", "Thu, 05 Mar 2026 08:00:00 EST", 1772715600, "2026-03-06"]]"#
      #expect(try screen(dates, "{\(expression)}").texts == [expected])
    }

    @Test func spellingsOfOneInstantShareAGroup() throws {
      let dates =
        #"["2026-03-05T13:00:00Z", "2026-03-06", "Thu, 05 Mar 2026 08:00:00 EST", 1772715600000, "March 6, 2026"]"#
      #expect(try screen(dates, "{x.items|count}", loop: "group-by='date(x)'").texts == ["3", "2"])
    }

    @Test func anEmptyOrUnreadableDateIsNeitherFirstNorLast() throws {
      #expect(
        try screen(#"[["2026-03-01", "TBD", "", "Mar 9, 2026"]]"#, "{min(x)} to {max(x)}").texts == [
          "2026-03-01 to Mar 9, 2026"
        ])
      #expect(try screen(#"[["2026-03-01", "Apple", "Zoo"]]"#, "{max(x)}").texts == ["Zoo"])
      #expect(try screen(#"[""]"#, "{x &lt; env.now} {x >= env.now}").texts == ["false false"])
      #expect(try problem("<section><text>{'TBD' &lt; env.now}</text></section>").contains("date(…) a date"))
    }

    @Test func anUnknownZoneIsReported() throws {
      #expect(
        try problem("<section><text>{'5 Mar 2026 10:00 XYZT'|time}</text></section>").contains("time zone 'XYZT'"))
    }

    @Test(arguments: 0..<5) func aListThatIsEditedSortsLikeOneThatIsLoaded(seed: Int) throws {
      var random = SeededGenerator(seed: seed)
      func value(isDate: Bool) -> DataValue {
        let day = random.integer(1...28)
        return .text(isDate ? random.pick("2026-03-\(day)", "\(day) Feb 2026 10:00 EST") : "Note \(day)")
      }
      let folder = try Folder(
        "<state name='d' value='{[]}'/><section><for-each in='d' as='x' sort-by='x descending'><text>{x}</text></for-each></section>"
      )
      var values = (0..<40).map { value(isDate: $0 < 22) }
      let edited = try folder.screen()
      for index in 0..<6 {
        values[index] = value(isDate: false)
        let fresh = try folder.screen()
        for screen in [edited, fresh] { screen.setState("d", to: .list(values)) }
        #expect(edited.texts == fresh.texts)
      }
    }

    #if ICU
      @Test func aDayBeginsOnTheReadersClock() throws {
        let screen = try screen(
          #"["2026-03-06", "2026-03-05T11:30:00Z"]"#, "{x|date} {x &lt; env.now}", loop: "sort-by='x'")
        #expect(screen.texts == ["Mar 5, 2026 true", "Mar 6, 2026 false"])
        try screen.environment.adopt(timeZone: "Pacific/Auckland")
        #expect(screen.texts == ["Mar 6, 2026 true", "Mar 6, 2026 true"])
      }
    #endif
  }
#endif
