#if XML
  import Foundation
  import Sectional
  import Testing

  @Suite struct DiagnosticTests {
    @Test func oneRunReportsEveryProblemWithItsPlace() throws {
      let body = """

          <data name="books" src="books.json"/>
          <section>
            <flow insets="8"
                  colums="2"/>
            <txt>é</txt> <box background="bleu"/>
            <for-each in="books" as="book"><text>{book.titel}</text></for-each>
            <text>{book.title}</text>
          </section>
        """
      let problems = try Folder(body, ["books.json": #"[{"title": "A"}, {"title": "B"}]"#]).problems()
      #expect(
        problems == [
          "screen.xml:5:11: error: <flow> has no attribute 'colums'; did you mean 'columns'?",
          "screen.xml:6:5: error: unknown kind <txt>: no plugin registers it and no template defines it; did you mean <text>?",
          "screen.xml:6:23: error: 'bleu' is not a valid 'background': did you mean 'blue'?",
          "screen.xml:7:42: error: in element 0 of the loop, 'book.titel' is missing: 'book' has no key 'titel'; did you mean 'title'? (and 1 more like it)",
          "screen.xml:8:11: error: 'book' is not defined here; a loop variable exists only inside its <for-each>",
        ])
    }

    @Test(arguments: [
      ("", "1:1: error: the file is empty"), ("<!DOCTYPE html>\n<html></html>", "this is an HTML page"),
      ("<html><body><br></body></html>", "this is an HTML page"),
      ("<screen>\n\n\n<section><text>a & b</text></section></screen>", "4:19: error: a bare '&'"),
      ("<!DOCTYPE screen [<!ENTITY x SYSTEM 'other.xml'>]><screen>&x;</screen>", "a DOCTYPE is not allowed"),
      ("<screen version=\"2\"><hologram/></screen>", "version 2 of the format"),
      ("\n<?xml version=\"1.0\"?><screen/>", "must be the very first thing"),
      ("<screen title=“x”/>", "straight quotes"), ("<screen><Section/></screen>", "did you mean <section>?"),
      ("{\"a\": 1}", "this is not XML"),
      ("<screen><section></screen>", "malformed XML"), ("<list/>", "it must be <screen>"),
      ("<screen>" + String(repeating: "<section>", count: 100), "nested more than 64 deep"),
    ])
    func aFaultyFileGetsOneMessageThatNamesTheCause(file: String, cause: String) throws {
      let problems = try Folder(nil, ["screen.xml": file]).problems()
      #expect(problems.count == 1 && problems[0].hasPrefix("screen.xml:") && problems[0].contains(cause), "\(problems)")
    }

    @Test(arguments: [
      ("<text>x</text>", "put it in a <section>"), ("<section>stray</section>", "put it in a <text>"),
      ("<section><box/><list/></section>", "must come first"),
      ("<section><list/><flow/></section>", "at most one layout"),
      ("<section><header><box/><box/></header></section>", "holds one cell"),
      ("<section><header/></section>", "needs a cell inside"),
      ("<section><footer><box/></footer><footer><box/></footer></section>", "at most one <footer>"),
      ("<section><box><text>x</text></box></section>", "<text> cannot stand in <box>"),
      ("<section><image/></section>", "needs the attribute 'src'"),
      ("<section><flow columns='2' min-column-width='9'/></section>", "not both"),
      ("<section><label>a</label></section>", "did you mean <text>?"),
      ("<section><text color='systemBlue'>a</text></section>", "did you mean 'blue'?"),
      ("<section><button>a<br/>b</button></section>", "<br> cannot stand in <button>"),
      ("<section><icon name='cart.badge.plus'/></section>", "`sectional kinds --markdown` lists"),
      ("<section><box if='env.dark|is:{env.rtl}x'/></section>", "plain text or one binding"),
      ("<section><for-each in='env' as='e' if='e.key'><box/></for-each></section>", "use 'where'"),
      ("<section><compositional/></section>", "exactly one <group>"),
      ("<section><compositional><group><slot x='3'/></group></compositional></section>", "custom"),
      (
        "<section><compositional><group axis='vertical' height='auto' count='2'><slot/></group></compositional></section>",
        "warning: 'count' divides the height"
      ),
      ("<section><text>{1 + }</text></section>", "expected a value at '}'"),
      ("<section><text>a { b</text></section>", "write '{{'"),
      ("<section><text>{env.width|numbr}</text></section>", "did you mean 'number'?"),
      ("<section><box if='env.darc'/></section>", "did you mean 'dark'?"),
      ("<section><row><on-tap><toggle state='x'/></on-tap></row></section>", "there is no state 'x'"),
      ("<section><row><on-tap><open src='gone.xml'/></on-tap></row></section>", "there is no screen file 'gone.xml'"),
      ("<section><image src='gone.png'/></section>", "warning: there is no image file 'gone.png'"),
      ("<section><vstack><row><row-action title='x'/></row></vstack></section>", "directly in an item"),
      ("<section><children/></section>", "only inside a <template>"),
      ("<section><box xmlns:q='q' q:width='3'/></section>", "no attribute 'q:width'"),
      ("<data name='d'/>", "nothing supplies it"),
      ("<state name='a'/><state name='a'/>", "already declared at screen.xml:1:21"),
    ])
    func nothingIsSilentlyIgnored(body: String, message: String) throws { #expect(try problem(body).contains(message)) }

    @Test func aRepeatedIDIsAWarningThatNamesBothPlaces() throws {
      #expect(
        try problem("<section id='s'>\n<box id='a'/>\n<box id='a'/></section><section><box id='a'/></section>")
          == "screen.xml:3:1: warning: the id 'a' is repeated in section 's': here and at screen.xml:2:1; copies are matched in order"
      )
    }

    @Test(arguments: [
      ("é", "e\u{301}"), ("K", "\u{212A}"), ("ltr", "{env.direction}"),
      ("a long id, kept apart", "a long id, kept apart"),
    ])
    func anIDIsRepeatedHoweverItIsSpelled(first: String, second: String) throws {
      #expect(
        try problem("<section><box id='z'/><box id='\(first)'/><box/><box id='#1'/><box id='\(second)'/></section>")
          .contains(
            "is repeated"))
    }

    @Test @MainActor func aLenientLoadShowsAPlaceholderForAnUnknownKind() throws {
      let folder = try Folder(
        "<section><hologram id='h' depth='3'><beam/></hologram><text>rest</text></section><gallery/>")
      folder.options.isLenient = true
      #expect(try folder.screen().texts == ["<hologram>", "rest", "<gallery>"])
      #expect(folder.problems().count { $0.contains("warning: unknown kind") } == 2)
    }

    @Test func aFaultInJSONIsToldOnce() throws {
      let message = try problem("<data name='d' src='d.json'/><section><text>{d.a}</text></section>", ["d.json": "{a}"])
      #expect(message.hasPrefix("d.json:1:"))
      #expect(message.contains("error: this is not valid JSON"))
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .windowsCP1252]) @MainActor
    func aFileAsPeopleSaveItGivesTheSameScreen(encoding: String.Encoding) throws {
      let start = encoding == .windowsCP1252 ? "<?xml version='1.0' encoding='windows-1252'?>" : "\u{FEFF}"
      let text =
        start
        + "<screen>\r\n<!-- c --><section><list appearance=' Plain '/>\r\n<text>\r\n  Café <![CDATA[& <b>]]>\r\n  €5 </text></section></screen>"
      let folder = try Folder()
      try folder.write("screen.xml", #require(text.data(using: encoding)))
      #expect(try folder.screen().texts == ["Café & <b> €5"])
    }
  }

  @Suite struct ConfinementTests {
    @Test(arguments: ["../secret.xml", "link.xml", "ABSOLUTE", "sub/../../secret.xml", "../missing.xml"])
    func noSourceReadsOutsideTheRoot(source: String) throws {
      let folder = try Folder(nil, ["secret.xml": "<screen/>", "app/sub/x": ""])
      try FileManager.default.createSymbolicLink(
        atPath: folder.path + "/app/link.xml", withDestinationPath: "../secret.xml")
      let path = source == "ABSOLUTE" ? folder.path + "/secret.xml" : source
      try folder.write("app/d.json", "{\"p\": \"\(path)\"}")
      for body in [
        "<include src='\(path)'/>", "<data name='d' src='\(path)'/>", "<section><image src='\(path)'/></section>",
        "<data name='d' src='d.json'/><section><row image='{d.p}'/></section>",
        "<section><row><on-tap><open src='\(path)'/></on-tap></row></section>",
      ] {
        try folder.write("app/s.xml", "<screen>\(body)</screen>")
        #expect(
          folder.problems("app/s.xml").map { $0.contains("error:") && $0.contains("lies outside") } == [true], "\(body)"
        )
      }
    }

    @Test func aWiderRootAdmitsIt() throws {
      let folder = try Folder(
        nil, ["theme.xml": "<screen/>", "app/s.xml": "<screen><include src='../theme.xml'/></screen>"])
      folder.options.root = folder.path
      #expect(folder.problems("app/s.xml") == [])
    }

    @Test func anImageURLComesFromAMappedFolderOrNotAtAll() throws {
      let images = ["a%20b.png?w=2", "../screen.xml"].map { "<image src='https://example.invalid/i/\($0)'/>" }
      let folder = try Folder(
        "<section>\(images[0])</section>",
        ["cache/a b.png": "", "escape.xml": "<screen><section>\(images[1])</section></screen>"])
      #expect(folder.problems()[0].contains("the host example.invalid is not allowed"))
      folder.options.urlFolders = ["https://example.invalid/i/": folder.path + "/cache"]
      #expect(try folder.document().images.map { $0.hasSuffix("/cache/a b.png") } == [true])
      #expect(folder.problems("escape.xml")[0].contains("there is no local file for it"))
    }

    @Test func cyclesAreRefusedWithTheirChain() throws {
      let files = [
        "a.xml": "<screen><include src='b.xml'/></screen>", "b.xml": "<screen><include src='a.xml'/></screen>",
      ]
      #expect(
        try problem("<include src='a.xml'/>", files)
          == "b.xml:1:18: error: includes form a cycle: screen.xml -> a.xml -> b.xml -> a.xml")
      #expect(
        try problem(
          "<template name='a'><b/></template><template name='b'><vstack><a/></vstack></template><section><a/></section>"
        ).hasSuffix("cycle: a -> b -> a"))
    }

    @Test func explosionsAreRefused() throws {
      let laughs = (1...12).map {
        "<template name='t\($0)'><vstack>" + String(repeating: "<t\($0 - 1)/>", count: 10) + "</vstack></template>"
      }
      #expect(
        try problem("<template name='t0'><box/></template>\(laughs.joined())<section><t12/></section>").contains(
          "past the limit of 100000 elements: t5 -> t4"))

      let doubling = (1...40).map { "<template name='t\($0)'><param name='a'/><t\($0 - 1) a='{a}{a}'/></template>" }
      #expect(
        try problem(
          "<template name='t0'><param name='a'/><text>{a}</text></template>\(doubling.joined())<section><t40 a='xx'/></section>"
        ).contains("longer than the limit"))

      let list = ["d.json": "[\((0..<1000).map(String.init).joined(separator: ","))]"]
      let loops =
        "<for-each in='d' as='a'><for-each in='d' as='b'><for-each in='d' as='c'><box/></for-each></for-each></for-each>"
      #expect(
        try problem("<data name='d' src='d.json'/><section>\(loops)</section>", list).contains(
          "past the limit of 2000000 cells"))

      let twice = "<template name='twice'><vstack><children/><children/></vstack></template>"
      let nested = String(repeating: "<twice>", count: 30) + "<box/>" + String(repeating: "</twice>", count: 30)
      #expect(
        try problem("\(twice)<section>\(nested)</section>").contains(
          "one cell expands past the limit of 10000 elements: twice -> twice"))
    }
  }
#endif
