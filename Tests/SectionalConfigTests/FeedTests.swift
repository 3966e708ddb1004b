#if XML
  import Foundation
  import SectionalCore
  import SectionalPlugins
  import Testing

  @testable import SectionalConfig

  @Suite struct FeedTests {
    private func read(_ bytes: some Sequence<UInt8>, type: String? = nil, from name: String = "https://a.test/x/feed")
      throws -> DataValue
    {
      try DataFormats(Registry()).read(
        InputFile(bytes: Array(bytes), contentType: type), named: name, as: .xml, reportingAt: SourcePlace(path: "s"))
    }

    private func failure(_ xml: String) -> String {
      #expect(throws: ScreenError.self) { try read(xml.utf8) }?.description ?? ""
    }

    @Test(arguments: [
      ("It&rsquo;s &eacute;&euro; &lt;&amp;lt;", "It’s é€ <&lt;"), ("&check; &check;", "&check; &check;"),
      ("AT&T &lt;b&gt; & ?a=1&b=2&&mdash;", "AT&T <b> & ?a=1&b=2&—"), ("&#; &#xZ; &1; &", "&#; &#xZ; &1; &"),
      ("a\u{B}b\u{1}c&#8;d", "a bcd"), ("&#55357;&#56832; &#xD83D;.", "😀 \u{FFFD}."), ("It&#146;s", "It’s"),
    ])
    func slipsInTextLoseNothing(written: String, meant: String) throws {
      let feed = try read("<rss><a v='\(written)'/><m:t>\(written)</m:t></rss>".utf8)
      #expect(feed["a"]?["@v"] == .text(meant))
      #expect(feed["m:t"] == .text(meant))
    }

    @Test func aRepairLeavesCDATAAloneAndDropsWhatFollowsTheFeed() throws {
      let xml =
        "\u{FEFF}\n<?xml version='1.0'?><rss><!-- <![CDATA[ --><a>&</a><b><![CDATA[& </rss>]]></b></rss><b>Warning"
      #expect(try read(xml.utf8).description == #"{"a": "&", "b": "& </rss>"}"#)
    }

    @Test func aFeedThatIsCutShortIsRefusedWhereverItEnds() {
      let xml = "<rss><channel><item><title>A & B&rsquo;<![CDATA[</rss>]]></title><m:a b='c'/></item></channel></rss>"
      for length in 1..<xml.count { #expect(!failure(String(xml.prefix(length))).isEmpty) }
    }

    @Test(arguments: ["<rss><a>x<br>y</a></rss>", "<rss/><rss></rss>", "Not found", "{}", "<!DOCTYPE html><p>&nbsp;"])
    func whatHasNoSingleReadingIsRefused(xml: String) { #expect(failure(xml).contains("feed:1:")) }

    @Test(arguments: ["content type='xhtml'", "description"]) func paragraphsDoNotRunTogether(tag: String) throws {
      let name = String(tag.prefix { $0 != " " })
      #expect(
        try read("<r><\(tag)><p>O<b>ne</b></p><p>two<br/>three</p></\(name)></r>".utf8)[name]?.text == "One two three")
    }

    @Test func aDoctypeMayDeclarePlainText() throws {
      let doctype = "<!DOCTYPE rss [<!ENTITY % l PUBLIC 'latin' 'none.ent'> %l; <!ENTITY us 'Park &#38;#38; Co'>]>"
      #expect(failure(doctype + "<rss/>").contains("entities"))
      let feed = try read((doctype.replacing("&#38;#38;", with: "&#233;") + "<rss a='&us;'>&us;&uuml;&us;</rss>").utf8)
      #expect(feed["@a"] == "Park é Co")
      #expect(feed.text == "Park é CoüPark é Co")
    }

    @Test(arguments: ["<r>#</r>", "<r a='#'/>"]) func entitiesCannotExpandWithoutBound(root: String) {
      #expect(failure("<!DOCTYPE r [<!ENTITY a 'x'><!ENTITY b '&a;&a;'>]><r>&b;</r>").contains("other entities"))
      let (text, uses) = (String(repeating: "x", count: 10_000), String(repeating: "&a;", count: 10_000))
      #expect(!failure("<!DOCTYPE r [<!ENTITY a '\(text)'>]>" + root.replacing("#", with: uses)).isEmpty)
    }

    @Test func manyOfHTMLsEntitiesAreNoBomb() throws {
      #expect(try read("<r>\(String(repeating: "&mu;", count: 30_000))</r>".utf8).text?.count == 30_000)
    }

    @Test func aDTDIsNeverLoaded() throws {
      let folder = try Folder(nil, ["e.dtd": "<!ENTITY e 'secret'>"])
      for doctype in ["SYSTEM '\(folder.path)/e.dtd'", "[<!ENTITY % p SYSTEM '\(folder.path)/e.dtd'> %p;]"] {
        #expect(try read("<!DOCTYPE r \(doctype)><r>&e;</r>".utf8).text == "&e;")
      }
    }

    @Test(
      arguments: [
        ("ISO-8859-1", nil, [0xE9, 0x92], "é’"), ("\"windows-1251\"", nil, [0xE9], "й"),
        ("iso-8859-1", "UTF-8", [0xE9], "é"), ("koi8-r", "ISO-8859-1", [0xCA], "й"),
        ("utf-8", "ISO-8859-1", [0xC3, 0xA9], "é"), ("utf-8", "ISO-8859-1", [0xE9], "é"),
        ("iso-8859-1", "UTF-8", [0xC3, 0xA9], "é"), ("iso-8859-1", "windows-1251", [0xE9], "й"),
        ("Shift_JIS", nil, [0x92, 0x83], "茶"), ("none", nil, [0xC3, 0xA9], "é"),
      ] as [(String, String?, [UInt8], String)])
    func theCharsetOfAResponseDecodesIt(charset: String, declared: String?, bytes: [UInt8], text: String) throws {
      let start = declared.map { "<?xml version='1.0' encoding='\($0)'?>" } ?? ""
      let body = Array("\(start)<r>".utf8) + bytes + Array("&euro;</r>".utf8)
      #expect(try read(body, type: "text/xml; Charset=\(charset)").text == text + "€")
    }

    @Test func aByteOrderMarkGoesBeforeTheCharset() throws {
      let body = try #require("<r>é&euro;</r>".data(using: .utf16))
      #expect(try read(body, type: "text/xml; charset=koi8-r").text == "é€")
    }

    @Test(arguments: [
      ("https://a.test/x/feed", "https://b.test/p/", "https://b.test/p/q/"), ("feed.atom", "p/", "p/q/"),
      ("https://a.test/x/feed", "../p/index", "https://a.test/p/q/"),
    ])
    func linksAreRelativeToTheirBase(name: String, base: String, folder: String) throws {
      let entry = "<e xml:base='q/'><link href='a?b' rel='c'/><icon>i.png</icon><id>1</id><uri>mailto:a@b</uri></e>"
      let feed = try read("<feed><plain href='a'/><g xml:base='\(base)'>\(entry)</g></feed>".utf8, from: name)
      let inner = try #require(feed["g"]?["e"])
      #expect(inner["link"]?["@href"] == .text(folder + "a?b"))
      #expect(inner["icon"] == .text(folder + "i.png"))
      #expect(
        [inner["link"]?["@rel"], inner["id"], inner["uri"], feed["plain"]?["@href"]] == ["c", "1", "mailto:a@b", "a"])
    }

    @Test(arguments: ["", "\r\n"]) func anEmptyResponseIsNullButAnEmptyFileIsNot(body: String) throws {
      #expect(try read(body.utf8) == .null)
      #expect(throws: ScreenError.self) { try read(body.utf8, from: "feed.xml") }
    }
  }
#endif
