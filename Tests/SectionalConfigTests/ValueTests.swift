#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct ValueTests {
    private func shown(_ json: String, _ text: String, loop: String = "") throws -> [String] {
      try Folder(
        "<data name='d' src='d.json'/><section><for-each in='d' as='x' \(loop)><text>\(text)</text></for-each></section>",
        ["d.json": json]
      ).screen().texts
    }

    @Test func integersKeepTheirDigits() throws {
      let numbers =
        "[12345678901234567892, -9007199254740993, 9007199254740993, 12345678901234567891, 9007199254740992]"
      #expect(
        try shown(numbers, "{x}", loop: "sort-by='x'") == [
          "-9007199254740993", "9007199254740992", "9007199254740993", "12345678901234567891", "12345678901234567892",
        ])
      #expect(
        try shown("[9007199254740993]", "{x|number:1} {x|below:9007199254740994} {x|below:9007199254740993}") == [
          "9,007,199,254,740,993.0 true false"
        ])
    }

    @Test func noNumberHasAnExponent() throws {
      #expect(try shown("[0.00001, -2.5e-7, 1e21]", "{x}") == ["0.00001", "-0.00000025", "1000000000000000000000"])
    }

    @Test func datesSortByTheirInstants() throws {
      let dates = #"["2026-05-01T23:02:00Z", "", "Fri, 01 May 2026 19:22:00 -0400", "2026-05-02T00:30:00+03:00"]"#
      #expect(try shown(dates, "{x|time|default:none}", loop: "sort-by='x'") == ["00:30", "23:02", "19:22", "none"])
    }

    @Test func aFormattedKeySortsByItsValue() throws {
      #expect(try shown(#"["100", "99", "1000.5"]"#, "{x}", loop: "sort-by='x|number'") == ["99", "100", "1000.5"])
      #expect(
        try shown(#"["2026-04-01", "2026-01-01"]"#, "{x|month}", loop: "sort-by='x|month'") == [
          "January 2026", "April 2026",
        ])
    }

    @Test func aDefaultOfFalseIsFalseAndAChoiceTellsObjectsApart() throws {
      let body = """
        <data name='d' src='d.json'/><section><for-each in='d' as='x'><text if='x.done|default:false'>done</text>
        <choose on='x'><case value='{d.1}'><text>{x.name}</text></case></choose></for-each></section>
        """
      #expect(
        try Folder(body, ["d.json": #"[{"name": "a", "done": true}, {"name": "b"}]"#]).screen().texts == ["done", "b"])
    }

    @Test func anArgumentThatAFormatterDoesNotTakeIsToldOf() throws {
      #expect(try problem("<section><text>{env.direction|upper:banana}</text></section>").contains("remove ':banana'"))
    }

    @Test func aStateStartsFromDataOrFromAStateAboveIt() throws {
      let body =
        "<data name='d' src='d.json'/><state name='a' value='{d.n}'/><state name='b' value='{a}!'/><state name='c' value='{}'/>"
      #expect(try Folder(body, ["d.json": #"{"n": 3}"#]).screen().state == ["a": 3, "b": "3!", "c": "{}"])
    }

    @Test func anActionSeesWhatTheOneBeforeDidAlsoThroughATemplate() throws {
      let screen = try Folder(
        """
        <state name='a' value='0'/><state name='b'/><state name='c'/>
        <template name='go'><param name='v'/><row><on-tap><set state='a' value='5'/><set state='b' value='{v}'/><set if='v' state='c' value='yes'/></on-tap></row></template>
        <section><go id='go' v='{a}'/></section>
        """
      ).screen()
      screen.tap("go")
      #expect(screen.state == ["a": 5, "b": 5, "c": "yes"])
    }
  }
#endif
