#if XML
  import Foundation
  import Sectional
  import Testing

  struct RobustSpellingTests {
    @Test(arguments: [
      ("<box padding='8px 16px'/>", "with no unit: write '8 16'"),
      ("<box padding='8, 16'/>", "write '8 16', with no comma"),
      ("<box height='1,000'/>", "write '1.000' with a point, or '1000'"),
      ("<flow item-width='50,5%'/>", "write '50.5%' with a point"),
      ("<box margin='−3'/>", "write '-3', with a plain hyphen"),
      ("<box height='“15”'/>", "write '15', with no quotes of its own"),
      ("<box height=\"15”/><box/>", "close the value before it with a straight quote"),
      ("<text>a\u{1}b</text>", "XML cannot hold this control character; remove it"),
      ("<text>&#27;</text>", "XML cannot hold this control character; remove it"),
    ])
    func aSlipIsToldWhatToType(body: String, advice: String) throws {
      #expect(try problem("<section>\(body)</section>").hasSuffix(advice))
    }

    @Test(arguments: [
      ("utf-16", "", "the file is not in the encoding that it declares"),
      ("Shift_JIS", "\u{FF}\u{FF}", "the file is not in the encoding that it declares"),
      ("ansi", "", "there is no encoding 'ansi'"),
    ])
    func aWrongEncodingIsNamed(encoding: String, text: String, message: String) throws {
      let folder = try Folder()
      let xml = "<?xml version='1.0' encoding='\(encoding)'?><screen title='\(text)'/>"
      try folder.write("screen.xml", Data(xml.unicodeScalars.map { UInt8($0.value) }))
      #expect(folder.problems().map { $0.contains(message) } == [true], "\(folder.problems())")
    }

    @Test(arguments: ["false", "False", " FALSE "]) @MainActor func falseIsFalseHoweverItIsTyped(word: String) throws {
      let screen = try Folder(
        """
        <state name='a' value='\(word)'/><state name='b' value='true'/>
        <template name='t'><param name='p'/><vstack><text if='p'>on</text><text>[{p}]</text></vstack></template>
        <section><text if='a'>a</text><text id='b' if='b'>b<on-tap><set state='b' value='\(word)'/></on-tap></text>
        <t p='\(word)'/></section>
        """
      ).screen()
      screen.tap("b")
      #expect(screen.texts == ["[\(word)]"])
    }
  }
#endif
