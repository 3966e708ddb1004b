#if XML
  import Sectional
  import SectionalTesting
  import Testing

  @MainActor @Suite struct FunctionTests {
    private static let list: String =
      "<state name='l' value='{[record(id: 1, done: true), record(id: 2, done: false), record(id: 3, done: true)]}'/>"

    private func value(of expression: String, zone: String? = nil) throws -> String {
      let screen = try Folder("\(Self.list)<section><text>({\(expression)})</text></section>").screen()
      screen.environment.now = 1_772_719_500.25
      if let zone { try screen.environment.adopt(timeZone: zone) }
      return String(screen.texts[0].dropFirst().dropLast())
    }

    @Test(arguments: [
      ("add('2026-03-05', 3, 'days')", "2026-03-08"), ("add('2026-01-31', 1, 'months')", "2026-02-28"),
      ("add('2024-02-29', -1, 'years')", "2023-02-28"), ("add('Mar 5, 2026', -10, 'weeks')", "2025-12-25"),
      ("add('2026-03-05', 1.5, 'hours')", "2026-03-05T01:30:00"),
      ("add(env.now, 1, 'day')|iso", "2026-03-06T14:05:00Z"),
      ("add('2026-01-30T23:00-05:00', 1, 'months')", "2026-02-28T23:00:00-05:00"), ("add(null, 1, 'days')", ""),
      ("add('2026-03-05T23:50+01:00', 20, 'minutes')|iso", "2026-03-05T23:10:00Z"),
      ("days('2026-03-05T23:59', '2026-03-06T00:01')", "1"), ("days(env.now, '2025-03-05')", "-365"),
      ("'5 March 2026'|iso", "2026-03-05"), ("env.now|iso:date", "2026-03-05"), ("env.now|iso:time", "14:05"),
      ("'9:05'|time", "09:05"), ("add(env.now, 1, 'days') > env.now", "true"),
      ("[x.id for x in l if x.done]|json", "[1,3]"), ("[x for x in l if not x.done]|json", #"[{"done":false,"id":2}]"#),
      ("[[y.id for y in l if y.id > x.id] for x in l]|json", "[[2,3],[3],[]]"), ("[x for x in null]|json", "[]"),
      ("sum([x.id * 2 for x in l])", "12"), ("split('a,,b,', ',')|json", #"["a","","b",""]"#),
      ("split('', ',')|count", "0"), ("split('né', '')|join:+", "n+é"), ("split('a--b', '--').1", "b"),
      ("null|json", "null"), (#"'a"/'|json"#, #""a\"/""#), ("contrasting('#fbca04')", "#000000"),
      ("contrasting('#0052cc')", "#ffffff"), ("contrasting('white/black')", "#000000/#ffffff"),
    ])
    func gives(expression: String, expected: String) throws { #expect(try value(of: expression) == expected) }

    @Test(arguments: [
      ("add('2026-03-05', 1, 'fortnights')", "one of minutes"), ("add('soon', 1, 'days')", "it takes a date"),
      ("add('2026-03-05', 0.5, 'days')", "whole number"), ("add('2026-03-05', 9000, 'years')", "outside the years"),
      ("add('2026-03-05', 1e300, 'hours')", "outside the years"), ("[x for x in 3]", "list"), ("[x for 3]", "a name"),
      ("split(l, ',')", "takes text"), ("contrasting('ee0701')", "#ee0701"),
    ])
    func refuses(expression: String, words: String) throws {
      #expect(try problem("\(Self.list)<section><text>{\(expression)|json}</text></section>").contains(words))
    }

    @Test func daysUndoAdd() throws {
      var generator = SeededGenerator(seed: 30)
      for _ in 0..<20 {
        let (start, count) = (
          Int.random(in: 0...4_000_000_000, using: &generator), Int.random(in: -9999...9999, using: &generator)
        )
        #expect(try value(of: "days(\(start), add(\(start), \(count), 'days'))") == String(count))
      }
    }

    @Test func aColourAlwaysHasAReadableContrast() {
      var generator = SeededGenerator(seed: 30)
      for _ in 0..<500 {
        let color = ThemeColor(UInt32.random(in: 0...0xFFFFFF, using: &generator))
        #expect(color.contrasting.light.contrast(against: color.light) >= 4.5)
      }
    }

    @Test func aComprehensionFollowsItsList() throws {
      try Folder(
        """
        \(Self.list)<section><text id='t'>{[x.id for x in l if x.done]|join}</text>
        <button id='b' title='Go'><on-tap><toggle state='l.1.done'/></on-tap></button></section>
        """
      ).play("<tap item='b'/><expect item='t' text='1, 2, 3'/>")
    }

    @Test func declaredNamesComeFirst() throws {
      let folder = try Folder(
        """
        <state name='days' value='2'/><template name='date-picker'><param name='days'/>
        <text>{add('2026-03-05', days, 'days')}</text></template>
        <section><date-picker days='{days}'/></section>
        """)
      #expect(try folder.screen().texts == ["2026-03-07"])
      try folder.options.registry.register(
        ScreenPlugin("own", functions: [BindingFunction("add", help: "", argumentCounts: 3...3) { $0[1] }]))
      #expect(try folder.screen().texts == ["2"])
    }

    #if ICU
      @Test(arguments: [
        ("add('2026-03-28T11:00Z', 1, 'days')|iso", "2026-03-29T10:00:00Z"),
        ("add('2026-03-28T11:00Z', 24, 'hours')|iso", "2026-03-29T11:00:00Z"),
        ("add('2026-03-29T01:30', 1, 'hours')", "2026-03-29T03:30:00"),
        ("add('2026-03-28T01:30Z', 1, 'days')|iso:time", "03:30"),
        ("add('2026-10-25T01:30Z', 0, 'days')|iso", "2026-10-25T01:30:00Z"),
        ("days('2026-03-05T22:30Z', '2026-03-05T23:30Z')", "1"), ("'2026-03-05T23:30Z'|iso:date", "2026-03-06"),
      ])
      func followsTheTimeZone(expression: String, expected: String) throws {
        #expect(try value(of: expression, zone: "Europe/Berlin") == expected)
      }

      @Test(arguments: [
        ("'12345', '^[0-9]{5}$'", true), ("'123456', '^[0-9]{5}$'", false), ("'a 12', '\\d+'", true),
        ("'Émile', '^\\w+$'", true), ("'ABC', '(?i)b'", true), ("null, '^$'", true),
      ])
      func matches(arguments: String, expected: Bool) throws {
        #expect(try value(of: "matches(\(arguments))") == String(expected))
      }

      @Test(arguments: [("(a+)+$", "too many steps"), ("a(", "no regular expression")])
      func refusesAPattern(pattern: String, words: String) throws {
        let text = String(repeating: "a", count: 60) + "!"
        #expect(try problem("<section><text>{matches('\(text)', '\(pattern)')}</text></section>").contains(words))
      }
    #endif
  }
#endif
