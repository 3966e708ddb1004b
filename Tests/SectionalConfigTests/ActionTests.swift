#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct ActionTests {
    @Test func stateReachesTheScreenThroughTheDiff() throws {
      let screen = try Folder(
        """
        <state name="wifi" value="true"/>
        <section><row id="wifi" accessory="switch" on="{wifi}"><on-tap><toggle state="wifi"/></on-tap></row>
          <text if="wifi">networks</text><text>anonymous</text></section>
        """
      ).screen()
      let last = screen.collection.visibleElements.last?.cell as? ContentCell
      screen.tap("wifi")
      #expect(screen.texts == ["anonymous"] && screen.cells[0].isOn == false && screen.state["wifi"] == false)
      #expect(screen.collection.visibleElements.last?.cell === last)
    }

    @Test func aLoopBesideAStateChangeKeepsItsItemsAndOneThatReadsItFollows() throws {
      let screen = try Folder(
        """
        <data name="d" src="d.json"/><state name="on" value="true"/>
        <section><text if="on">top</text><for-each in="d" as="e"><row title="{e}"/></for-each>
          <for-each in="d" as="e"><text>{e} {on}</text></for-each></section>
        """, ["d.json": "[1, 2]"]
      ).screen()
      screen.setState("on", to: false)
      #expect(screen.texts == ["1", "2", "1 false", "2 false"])
      #expect(screen.report().elements.contains { $0.role == .separator })
    }

    @Test func screensOpenShareStateAndGoBack() throws {
      let detail =
        "<screen><state name='pick'/><section><button id='done'>{pick.name}<on-tap><set state='pick' value='{pick.name}!'/><back/></on-tap></button></section></screen>"
      let folder = try Folder(
        """
        <data name="d" src="d.json"/><state name="pick"/><state name="done"/>
        <section><row id="open"><on-tap><set state="pick" value="{d}"/><open src="sub/detail.xml"/><send event="opened" value="{d.n}"/></on-tap></row></section>
        """, ["d.json": #"{"name": "Fig", "n": 3}"#, "sub/detail.xml": detail])
      let screen = try folder.screen()
      var events: [DataValue] = []
      screen.onEvent = { events += [.text($0), $1] }
      screen.tap("open")
      #expect(screen.texts == ["Fig"] && screen.canGoBack && events == ["opened", 3])
      screen.tap("done")
      #expect(!screen.canGoBack && screen.state["pick"] == "Fig!")
    }

    @Test(arguments: ["<open src='detail.xml'/>", ""]) func aScriptFailsOnAScreenWithAnError(opening: String) throws {
      let detail = "<state name='p'/><section><text>{p.nmae}</text></section>"
      let list = """
        <data name='d' src='d.json'/>
        <section><row id='a' title='A'><on-tap><set state='p' value='{d}'/>\(opening)</on-tap></row></section>
        """
      let folder = try Folder(
        list + (opening.isEmpty ? detail : "<state name='p'/>"),
        [
          "d.json": #"{"name": "Ada"}"#, "detail.xml": "<screen>\(detail)</screen>",
          "script.xml": "<script>\n<tap item='a'/></script>",
        ])
      let (screen, script) = (try folder.screen(), try ScreenScript(contentsOf: folder.path + "/script.xml"))
      let problems = try #require(throws: ScreenError.self) { try screen.play(script) { _ in } }.diagnostics
      #expect(problems.count == 2 && problems[0].message.contains("did you mean 'name'?"))
      #expect(
        problems.last?.description.hasSuffix("script.xml:2:1: error: this step leads to a screen with an error") == true
      )
    }

    @Test func aScriptForAMissingScreenIsBlamed() throws {
      let folder = try Folder(nil, ["script.xml": "<script screen='nope.xml'/>"])
      let error = try #require(throws: ScreenError.self) {
        try ScreenScript.screen(ofScriptAt: folder.path + "/script.xml")
      }
      #expect(error.description.hasSuffix("script.xml:1:9: error: there is no screen file 'nope.xml'"))
    }

    @Test func aTargetIsLookedUpWhenTheActionRuns() throws {
      let filler = String(repeating: "<box height='500'/>", count: 4)
      let screen = try Folder(
        """
        <state name="late"/><state name="gone"/>
        <section><header pinned="true"><hstack height="44">
          <button id="move"><on-tap><toggle state="late"/><scroll item="target"/></on-tap></button>
          <button id="drop"><on-tap><toggle state="gone"/><scroll item="target"/></on-tap></button></hstack></header>
          <box if="late" height="700"/>\(filler)<box id="target" unless="gone"/>\(filler)</section>
        """
      ).screen()
      var warnings: [Diagnostic] = []
      screen.onWarning = { warnings.append($0) }
      screen.tap("move")
      #expect(screen.collection.frame(of: "target")?.y == screen.collection.offset + 44)
      screen.tap("drop")
      #expect(
        warnings.map(\.message) == ["cannot scroll: there is no item 'target'"] && warnings[0].place?.line == 4
          && screen.cells.count == 9)
    }

    @Test func swiftSectionsAndTheUsersOrderSurviveAStateChange() throws {
      let screen = try Folder(
        "<state name='n' value='1'/><section id='s' reorderable='true'><text id='a'>a{n}</text><text id='b'>b</text></section>"
      ).screen()
      try screen.customize { try $0.append { ListSection(id: "own", items: ["swift"]) { TextBlock($0) } } }
      try screen.play(ScreenScript([ScreenScript.Step(.drag(ItemKey("a"), onto: ItemKey("b")))])) { _ in }
      screen.setState("n", to: 2)
      #expect(screen.texts == ["b", "a2", "swift"])
    }

    @Test func outlinesBadgesAndRowActionsWorkFromXML() throws {
      let screen = try Folder(
        """
        <section><list/><row id="top" title="top"><row-action title="Pin"><send event="pin"/></row-action></row><row id="inner" title="inner" outline-level="1"/></section>
        <section><compositional><group height="50"><slot><badge name="b"><text>std</text></badge></slot></group></compositional>
          <box/><box><item-badge name="b"><text>own</text></item-badge></box><box><item-badge name="b"/></box></section>
        """
      ).screen()
      var events: [String] = []
      screen.onEvent = { name, _ in events.append(name) }
      #expect(screen.texts == ["top", "std", "own"])
      try screen.play(
        ScreenScript(
          [.tap(ItemKey("top")), .swipe(ItemKey("top"), .trailing, action: "Pin")].map { ScreenScript.Step($0) })
      ) { _ in }
      #expect(screen.texts == ["top", "inner", "std", "own"] && events == ["pin"])
    }
  }
#endif
