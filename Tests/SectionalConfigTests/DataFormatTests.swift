#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct DataFormatTests {
    private func shown(_ body: String, of text: String, named name: String = "d.xml", _ attributes: String = "") throws
      -> [String]
    {
      try Folder("<data name='d' src='\(name)' \(attributes)/><section>\(body)</section>", [name: text]).screen().texts
    }

    @Test func anElementIsAnObjectAndALeafIsText() throws {
      let feed = """

        <?xml version="1.0"?><!DOCTYPE rss SYSTEM "none.dtd"><rss version="2.0" xmlns:dc="urn:dc"><dc:creator> A &amp; <![CDATA[<B>]]> </dc:creator>
        <guid isPermaLink="false">7</guid><p>One <b>two</b> <i>three</i></p><empty/></rss>
        """
      let body =
        "<text>{d['@version']}|{d['dc:creator']}|{d.guid} {d.guid['@isPermaLink']} {d.guid == '7'}|{d.p}|{d.empty}|</text>"
      #expect(try shown(body, of: feed) == ["2.0|A & <B>|7 false true|One two three||"])
    }

    @Test(arguments: 0...3, ["<i>#</i>", "<i k='v'>#</i>"]) func aChildIsAListHoweverOftenItOccurs(
      count: Int, element: String
    ) throws {
      let (names, xml) = (
        (0..<count).map { "name\($0)" },
        "<r><other/>\((0..<count).map { element.replacing("#", with: "name\($0)") }.joined())</r>"
      )
      let body =
        "<for-each in='d.i' as='i'><text>{i}</text></for-each><text>{d.i|count} {count(d['i'])} [{d.i|join:+}] {d.i.0|default:none}</text>"
      #expect(
        try shown(body, of: xml) == names + [
          "\(count) \(count) [\(names.joined(separator: "+"))] \(names.first ?? "none")"
        ])
    }

    @Test func oddFeedsCanBeShown() throws {
      let feed = "<feed><a>mer, 16 nov</a><b>2020/1/10 14:33</b><c type='xhtml'><div>One <b>two</b></div></c></feed>"
      #expect(
        try shown("<text>[{date(d.a)|date}] {date(d.b)|date} {d.c}</text>", of: feed) == ["[] Jan 10, 2020 One two"])
    }

    @Test(arguments: [
      ("d.dc:creator", "x['dc:creator']"), ("d.a.@href", "x['@url']"), ("d.a['@href']", "take its first as d.a.0"),
      ("d.feed.a", "the root element itself"),
    ])
    func aSlipInAPathGetsAdvice(path: String, advice: String) throws {
      #expect(
        try problem(
          "<data name='d' src='d.atom'/><section><text>{\(path)}</text></section>",
          ["d.atom": "<feed><a href='1'/><a href='2'/></feed>"]
        ).contains(advice))
    }

    @Test func spaceCollapsesInATextButNotInItsQuotes() throws {
      #expect(
        try shown("<text>\n a \n {'b  c'|count}  {[1, 2]|join:  +\n }{' '}\n</text>", of: "<r/>") == ["a 4 1 + 2 "])
    }

    @Test func anActionReachesAChildThatOccursOnce() throws {
      let rows =
        "<for-each in='s' as='i'><row id='{i.n}' title='{i.n}'><on-tap><remove state='i'/></on-tap></row></for-each>"
      let folder = try Folder(
        "<data name='d' src='d.rss'/><state name='s' value='{d.i}'/><section>\(rows)</section>",
        ["d.rss": "<r><i><n>a</n></i></r>"])
      #expect(try folder.play("<tap item='a'/>").state["s"] == [])
    }

    @Test func theFormatGoesBeforeTheEnding() throws {
      #expect(try shown("<text>{d.1.a}</text>", of: "{}\n{\"a\": 1}\n", named: "d.NDJSON") == ["1"])
      #expect(try shown("<text>{d.a}</text>", of: "{\"a\": 1}", "format='json'") == ["1"])
      #expect(try shown("<text>{d.a}</text>", of: "<r><a>1</a></r>", named: "feed", "format='atom'") == ["1"])
      #expect(try shown("<text>{d.a}</text>", of: "{\"a\": 1}", named: "{old}.csv") == ["1"])
    }

    @Test(arguments: [
      ("d.csv", "a\n1", "(CSV), and not JSON; convert it"), ("d.txt", "a;b\r\n1;2", "(CSV)"),
      ("d.yml", "a: 1", "is YAML"), ("d.json", "<rss/>", "give format=\"xml\""),
      ("d.json", "<!DOCTYPE html>", "an HTML page"), ("d.bin", "SQLite format 3\0", "format=\"sqlite\""),
      ("d.xlsx", "PK\u{3}\u{4}", "a spreadsheet"),
      ("d.xml", "<r>\n<a></r>", "d.xml:2:"),
      ("d.xml", "<!DOCTYPE r [<!ENTITY e SYSTEM 'screen.xml'>]><r>&e;</r>", "entities"),
      ("d.rss", "<html/>", "not XML data"),
    ])
    func whatCannotBeReadIsNamed(name: String, text: String, message: String) throws {
      #expect(try problem("<data name='d' src='\(name)'/>", [name: text]).contains(message))
    }

    @Test func aPluginAddsAFormat() throws {
      let lines = DataSourceKind("lines", help: "", fileExtensions: ["txt"]) {
        .list(try $0.read().split(separator: 10).map { .text(String(decoding: $0, as: UTF8.self)) })
      }
      let folder = try Folder("<data name='d' src='d.txt'/><section><text>{d|join}</text></section>", ["d.txt": "a\nb"])
      try folder.options.registry.register(ScreenPlugin("lines", sources: [lines]))
      #expect(try folder.screen().texts == ["a, b"])
    }

    @Test func aLongListIsCheckedWholeOnlyIfAskedAndOtherwiseInView() throws {
      let folder = try Folder(
        "<data name='d'/><section><for-each in='d' as='x'><text>{x.a}</text></for-each></section>")
      folder.options.data["d"] = .list(Array(repeating: ["a": 1], count: 10_001) + [["b": 1]])
      let screen = try folder.screen()
      var reported: [Diagnostic] = []
      screen.onWarning = { reported.append($0) }
      screen.collection.scroll(toEdge: .end)
      _ = screen.scene()
      folder.options.checksEveryRecord = true
      #expect(reported.map { $0.message.hasPrefix("in element 10001 of the loop") } == [true])
      #expect(folder.problems().map { $0.hasSuffix(reported[0].message) } == [true])
    }
  }
#endif
