#if XML
  import Foundation
  import Sectional
  import Testing

  /// Input that could be taken for something else.
  @MainActor @Suite struct AmbiguityTests {
    private func shown(_ expression: String, files: [String: Data] = [:]) throws -> [String] {
      let folder = try Folder(
        files.keys.map { "<data name='d' src='\($0)'/>" }.joined() + "<section><text>[{\(expression)}]</text></section>"
      )
      for (name, bytes) in files { try folder.write(name, bytes) }
      return try folder.screen().texts
    }

    @Test(arguments: [
      ("date('March 27, 2027 9:00-11:00 AM')", ""), ("date('March 27, 2027 9:00-11:00')", ""),
      ("date('2027-03-27 9:00-11:00 AM')", ""), ("date(20270327090000)", "2027-03-27T09:00:00"),
      ("[1772668800000] contains '2026-03-05T00:00:00Z'", "true"),
    ])
    func aDateIsReadRightlyOrNotAtAll(expression: String, expected: String) throws {
      #expect(try shown(expression) == ["[\(expected)]"])
    }

    @Test func aFeedIsDecodedAsABrowserWould() throws {
      func feed(_ encoding: String, _ title: [UInt8], mark: [UInt8] = []) -> [String: Data] {
        [
          "f.rss": Data(
            mark + "<?xml version='1.0' encoding='\(encoding)'?><rss><title>".utf8 + title + "</title></rss>".utf8)
        ]
      }
      #expect(try shown("d.title", files: feed("ISO-8859-1", Array("é".utf8), mark: [0xEF, 0xBB, 0xBF])) == ["[é]"])
      #expect(try shown("d.title", files: feed("EUC-KR", [0x8C, 0x63])) == ["[똠]"])
      #expect(try shown("d.title", files: feed("UTF-8", Array("<a href='x'>Link</a>".utf8))) == ["[Link]"])
    }
  }
#endif
