#if XML
  import Foundation
  import Sectional
  import SectionalTesting
  import Testing

  @MainActor @Suite struct AroundTheListTests {
    private func screen(_ body: String, metrics: any ContentMetrics = MonospaceMetrics(), path: String = "./screen.xml")
      throws -> Screen
    {
      try Screen(
        ScreenDocument(xml: "<screen title='T'>\(body)</screen>", path: path, options: .standard),
        environment: LayoutEnvironment(size: Size(width: 300, height: 400), scale: 1), metrics: metrics)
    }

    private func texts(of screen: Screen) -> [TextRun] {
      screen.scene().layers.flatMap { layer in
        layer.list.commands.compactMap { command in
          guard case .text(var run) = command else { return nil }
          run.frame = run.frame.offsetBy(dx: layer.frame.x, dy: layer.frame.y)
          return run
        }
      }
    }

    @Test(arguments: [
      ("<bar/>", "<bar> needs a cell"), ("<bar><box/><box/></bar>", "holds one cell"),
      ("<bar edge='left'><box/></bar>", "top, bottom"),
      ("<section><bar><box/></bar></section>", "cannot stand in <section>"),
      ("<navigation-bar/><navigation-bar/>", "at most one <navigation-bar>"),
      ("<navigation-bar><box align-self='top'/></navigation-bar>", "leading, trailing or bottom"),
      ("<for-each in='[1]' as='n'><bar><box/></bar></for-each>", "directly in <screen>"),
      ("<section><hstack><box><menu-item title='A'/></box></hstack></section>", "directly in an item"),
      ("<section><text font='none.ttf'>A</text></section>", "no font file"),
      ("<section><text font='https://example.com/a.ttf'>A</text></section>", "must be a local file"),
    ])
    func slipsAreErrors(body: String, message: String) {
      #expect(#expect(throws: ScreenError.self) { try screen(body) }?.description.contains(message) == true)
    }

    @Test func aTemplateNamedBarKeepsItsMeaning() throws {
      let old = try screen("<template name='bar'><section><text>Old</text></section></template><bar/>")
      #expect(old.report().elements.map(\.role) == [.cell])
    }

    @Test(arguments: [("confirm", 1), ("cancel", 0)]) func actionsAfterAQuestionWaitForIt(answer: String, count: Int)
      throws
    {
      let screen = try screen(
        """
        <state name="asked" value="0"/><state name="done" value="0"/>
        <bar><button id="go">Go<on-tap>
          <set state="asked" value="1"/><confirm title="Sure?"/><set state="done" value="{done + 1}"/>
        </on-tap></button></bar>
        """)
      screen.tap("go")
      #expect(screen.state == ["asked": 1, "done": 0])
      screen.tap(answer)
      #expect(screen.state["done"] == .integer(count))
    }

    @Test(arguments: [
      ("", 16), ("<flow insets='20'/>", 20), ("<flow insets='2'/>", 16), ("<masonry insets='12'/>", 12),
      ("<list/>", 16),
      ("<compositional insets='0 24'><group height='9'><slot/></group></compositional>", 24),
    ])
    func aBareHeaderLinesUpWithItsItems(layout: String, x: Double) throws {
      let screen = try screen("<section>\(layout)<header><text>Title</text></header><box height='9'/></section>")
      #expect(texts(of: screen).map(\.frame.x) == [x])
    }

    @Test func moreShowsOnlyWhileTheTextIsCut() throws {
      let long = String(repeating: "word ", count: 30)
      let screen = try screen(
        "<section><text id='a' lines='2' more='more'>Short</text><text id='b' lines='2' more='more'>\(long)</text></section>"
      )
      #expect(texts(of: screen).filter { $0.paragraph.text == "more" }.map(\.frame.maxX) == [300])
      #expect(!screen.tap("a-more"))
      let cut = screen.collection.contentSize.height

      #expect(screen.tap("b-more"))
      #expect(texts(of: screen).count == 2)
      #expect(screen.collection.contentSize.height > cut + 40)
    }

    @Test func theAuditJudgesAMaterialOverAnything() throws {
      func rules(color: String) throws -> [AuditRule] {
        try audit(screen("<bar background='material'><text color='\(color)'>Words</text></bar>")).findings.map(\.rule)
      }
      for name in ["blue", "secondary-label", "tertiary-label", "orange"] { #expect(try rules(color: name) == []) }
      // Each just meets WCAG AA on the screen's own background.
      #expect(try rules(color: "#767676/#767676") == [.lowContrast])
    }

    #if Graphics
      @Test func aFontFileSetsTheTextAndItsSiblingsSupplyBold() throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        func copy(_ installed: String, as name: String) throws {
          try Data(contentsOf: URL(filePath: "/usr/share/fonts/truetype/dejavu/\(installed).ttf")).write(
            to: folder.appending(path: name))
        }
        func width(_ attributes: String) throws -> Double {
          let body = "<section><flow/><text style='body 100' \(attributes)>iii</text></section>"
          return try screen(body, metrics: CairoGraphics(), path: folder.path + "/screen.xml").report().elements[0]
            .frame.width
        }
        try copy("DejaVuSerif", as: "Own-Regular.ttf")
        try copy("DejaVuSerif-Bold", as: "Own-Bold.ttf")
        // An i is 0.320 of the size wide in the regular, and 0.380 in the bold.
        #expect(try width("font='Own-Regular.ttf'") == 96)
        #expect(try width("font='Own-Regular.ttf' weight='bold'") == 114)
        #expect(try width("font='Own-Bold.ttf'") == 114)

        try Data("no font".utf8).write(to: folder.appending(path: "bad.ttf"))
        let bad = try screen(
          "<section><text font='bad.ttf'>A</text></section>", metrics: CairoGraphics(), path: folder.path + "/s.xml")
        var warnings: [String] = []
        bad.onWarning = { warnings.append($0.message) }
        _ = bad.scene()
        #expect(warnings == ["the font 'bad.ttf' cannot be used: it must be a readable .ttf, .otf or .ttc file"])
      }
    #endif
  }
#endif
