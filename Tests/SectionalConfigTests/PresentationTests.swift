#if XML
  import Sectional
  import Testing

  private func page(_ body: String, _ attributes: String = "") -> String {
    "<screen version=\"1\" \(attributes)>\(body)</screen>"
  }

  private func buttons(_ actions: KeyValuePairs<String, String>) -> String {
    "<section>" + actions.map { "<button id=\"\($0)\">\($0)<on-tap>\($1)</on-tap></button>" }.joined() + "</section>"
  }

  private let longList = #"<section><for-each in="range" as="n"><row id="r{n}" title="Row {n}"/></for-each></section>"#
  private let range = #"<let name="range" value="{[\#((0..<60).map(String.init).joined(separator: ", "))]}"/>"#

  @MainActor @Suite struct SheetTests {
    private func folder() throws -> Folder {
      try Folder(
        #"<state name="edited" value="none"/><state name="after" value="0"/><state name="count" value="0"/>"#
          + buttons([
            "edit": #"<open src="edit.xml" as="sheet" into="edited"/><set state="after" value="{after + 1}"/>"#,
            "other": #"<set state="count" value="99"/>"#,
          ]) + #"<section><text id="shown">{count}</text></section>"#,
        [
          "edit.xml": page(
            #"<state name="count"/><navigation-bar/>"#
              + buttons([
                "save": #"<back value="{record(a: 1)}"/>"#, "null": #"<back value="{null}"/>"#, "drop": "<back/>",
                "more": #"<open src="more.xml"/>"#, "next": #"<open src="more.xml" as="replace"/>"#,
                "bump": #"<set state="count" value="7"/>"#, "ask": #"<confirm title="Sure?"/><back value="yes"/>"#,
              ]), #"sheet-height="500""#),
          "more.xml": page(buttons(["done": #"<back value="deep"/>"#])),
        ])
    }

    @Test(arguments: [
      (#"<tap item="save"/>"#, #"{"a": 1}"#, 1), (#"<tap item="null"/>"#, "null", 1),
      (#"<tap item="drop"/>"#, "none", 0),
      ("<back/>", "none", 0), (#"<key name="escape"/>"#, "none", 0), (#"<tap item="back"/>"#, "none", 0),
      (#"<tap x="100" y="20"/>"#, "none", 0), (#"<tap item="next"/><tap item="done"/>"#, "deep", 1),
      (#"<tap item="more"/><tap item="done"/><tap item="drop"/>"#, "none", 0),
      (#"<tap item="ask"/><tap item="confirm"/>"#, "yes", 1),
    ])
    func onlyBackWithAValueGivesOne(steps: String, value: String, runs: Int) throws {
      let screen = try folder().play(
        #"<tap item="edit"/>\#(steps)<expect state="edited" value='\#(value)'/><expect state="after" value="\#(runs)"/>"#
      )
      #expect(!screen.canGoBack)
    }

    @Test func thePageUnderItFollowsItsStateAndTakesNoInput() throws {
      let screen = try folder().play(#"<tap item="edit"/><tap item="bump"/>"#)
      let drawn = screen.scene().layers.flatMap(\.list.commands).compactMap { command in
        if case .text(let run) = command { run.paragraph.text } else { nil }
      }
      #expect(drawn.contains("7"))
      #expect(!screen.tap("other"))
      #expect(screen.report().environment.size.height < screen.environment.size.height)
    }

    @Test(arguments: [(40.0, 1.0, true), (300, 1, false), (60, 0.04, false)])
    func aDragFarOrFastEnoughClosesIt(distance: Double, seconds: Double, stays: Bool) throws {
      let screen = try folder().play(#"<tap item="edit"/>"#)
      let top = screen.environment.size.height - screen.report().environment.size.height
      screen.send(.pointerDown(Point(x: 200, y: top + 6), .finger), at: 0)
      for step in 1...10 {
        screen.send(
          .pointerMoved(Point(x: 200, y: top + 6 + distance * Double(step) / 10)), at: seconds * Double(step) / 10)
      }
      screen.send(.pointerUp(Point(x: 200, y: top + 6 + distance)), at: seconds)
      #expect(screen.canGoBack == stays)
      #expect(screen.state["after"] == 0)
    }

    @Test func itKeepsTheKeyboardAndGivesTheFocusBack() throws {
      let tabs = String(repeating: #"<key name="tab"/>"#, count: 9)
      try folder().play(
        #"""
        <key name="tab"/><key name="enter"/>\#(tabs)<expect item="back" focused="true"/>
        <key name="escape"/><expect item="edit" focused="true"/>
        """#)
    }

    @Test func aPageCannotWaitForItsReplacement() throws {
      let body = #"<state name="x"/>"# + buttons(["go": #"<open src="screen.xml" as="root" into="x"/>"#])
      #expect(try problem(body).hasSuffix(#"'into' needs this page to stay open, and as="root" closes it"#))
    }

    @Test(arguments: ["push", "sheet"]) func theDepthHasALimit(presentation: String) throws {
      let folder = try Folder(buttons(["go": #"<open src="screen.xml" as="\#(presentation)"/>"#]))
      defer { withExtendedLifetime(folder) {} }
      let screen = try folder.screen()
      var problems: [String] = []
      screen.onWarning = { problems.append($0.message) }
      for _ in 0..<100 { screen.tap("go") }
      #expect(problems == ["no more pages can open, since the stack is at its limit of 100"])
    }
  }

  @MainActor @Suite struct ReplacingTests {
    private let files = [
      "in.xml": page(
        #"<state name="user"/>"#
          + buttons(["root": #"<open src="home.xml" as="root"/>"#, "swap": #"<open src="home.xml" as="replace"/>"#])),
      "home.xml": page(
        #"<state name="user" value="nobody"/>"# + buttons(["me": #"<open src="me.xml"/>"#]), #"title="Home""#),
      "me.xml": page(
        #"<state name="user" value="unshared"/>"# + buttons(["rename": #"<set state="user" value="Bo"/><back/>"#])),
    ]

    @Test(arguments: [("root", false), ("swap", true)])
    func thePageTakesOverWhatItWouldHaveShared(button: String, canGoBack: Bool) throws {
      let folder = try Folder(#"<state name="user" value="Ann"/>"# + buttons(["in": #"<open src="in.xml"/>"#]), files)
      let screen = try folder.play(
        #"""
        <tap item="in"/><tap item="\#(button)"/><expect state="user" value="Ann"/>
        <tap item="me"/><tap item="rename"/><expect state="user" value="Bo"/>
        """#)
      #expect(screen.title == "Home")
      #expect(screen.canGoBack == canGoBack)
    }

    @Test func pagesThatReplaceEachOtherForEverAreStopped() throws {
      let folder = try Folder(#"<on-appear><open src="screen.xml" as="replace"/></on-appear>"#)
      defer { withExtendedLifetime(folder) {} }
      let screen = try folder.screen()
      var problems: [String] = []
      screen.onWarning = { problems.append($0.message) }
      screen.finishLoading()
      #expect(problems.count == 1)
      #expect(problems.first?.contains("past the limit of 200") == true)
    }

    @Test(arguments: [
      (#"<on-appear><copy value="x"/></on-appear>"#, "can copy only"),
      (#"<every seconds="1"><open-url href="https://a.test/"/></every>"#, "can open a URL only"),
      (buttons(["go": #"<open src="r.xml" as="root"/>"#]), "can replace only itself"),
      (buttons(["go": #"<back/><open src="r.xml" as="replace"/>"#]), "can replace only itself"),
    ])
    func aScreenFromTheNetworkIsHeldBack(body: String, reason: String) throws {
      let folder = try Folder(buttons(["open": #"<open src="https://a.test/r.xml"/>"#]))
      folder.options.world.clock = .manual
      folder.options.world.responses = [StubResponse("https://a.test/r.xml", body: page(body))]
      let screen = try folder.screen()
      var log: [String] = []
      screen.onWarning = { log.append($0.message) }
      screen.onEvent = { name, _ in log.append(name) }
      screen.tap("open")
      screen.finishLoading()
      screen.tap("go")
      screen.wait(.seconds(1))
      #expect(log.count == 1)
      #expect(log.first?.contains(reason) == true)
    }
  }

  @MainActor @Suite struct TabTests {
    private func folder(_ extra: String = "") throws -> Folder {
      try Folder(
        #"""
        <state name="cart" value="{[]}"/><state name="tab"/><state name="admin" value="true"/>\#(extra)
        <tabs bind="tab">
          <tab id="shop" title="Shop" icon="house" src="shop.xml"/>
          <tab id="basket" title="Basket" icon="cart" badge="{cart|count}" src="basket.xml"/>
          <tab id="tools" title="Tools" src="detail.xml" if="admin"/>
        </tabs>
        """#,
        [
          "shop.xml": page(
            #"<state name="cart"/><state name="tab"/><state name="ticks" value="0"/>\#(range)"#
              + #"<every seconds="1"><set state="ticks" value="{ticks + 1}"/></every>"#
              + buttons([
                "add": #"<append state="cart" value="tea"/>"#, "more": #"<open src="detail.xml"/>"#,
                "pay": #"<set state="tab" value="basket"/><open src="detail.xml"/>"#,
              ]) + longList, #"title="Shop""#),
          "basket.xml": page(
            #"<state name="cart"/><section><text id="count">{cart|count}</text></section>"#, #"title="Basket""#),
          "detail.xml": page(
            #"<state name="admin"/>"#
              + buttons([
                "out": #"<open src="basket.xml" as="root"/>"#, "resign": #"<set state="admin" value="false"/>"#,
              ]),
            #"title="Detail""#),
        ])
    }

    @Test func eachKeepsItsStackAndItsPlace() throws {
      let screen = try folder().play(
        #"""
        <expect item="basket" text="Basket"/><tap item="add"/><expect item="basket" text="Basket 1"/>
        <scroll item="r30" at="start"/><tap item="basket"/><expect item="count" text="1"/><expect state="tab" value="basket"/>
        <tap item="shop"/><expect item="r30" y="0"/>
        <tap item="more"/><tap item="basket"/><tap item="shop"/><expect item="out" visible="true"/>
        <tap item="shop"/><expect item="r30" y="0"/><tap item="shop"/><expect item="add" visible="true"/>
        """#)
      #expect(!screen.canGoBack)
      #expect(screen.report().elements.last?.parts.map(\.id) == ["shop", "basket", "tools"])
    }

    @Test func onlyTheSelectedTabsTimersRun() throws {
      try folder().play(
        #"<wait seconds="2"/><tap item="basket"/><wait seconds="9"/><tap item="shop"/><wait seconds="1"/><expect state="ticks" value="3"/>"#
      )
    }

    @Test func actionsGoOnInTheTabThatTheySelect() throws {
      let screen = try folder().play(
        #"<tap item="pay"/><expect item="basket" selected="true"/><expect item="out"/><back/>"#)
      #expect(screen.title == "Basket")
    }

    @Test func aTabThatGoesIsClosedAndRootClosesThemAll() throws {
      let folder = try folder()
      let screen = try folder.play(#"<tap item="tools"/>"#)
      weak let tools = screen.collection
      try folder.play(#"<tap item="resign"/><expect item="shop" selected="true"/>"#, on: screen)
      weak let shop = screen.collection
      try folder.play(
        #"<tap item="add"/><tap item="more"/><tap item="out"/><expect item="count" text="1"/>"#, on: screen)
      #expect(screen.report().elements.allSatisfy { $0.role != .bar })
      #expect(tools == nil)
      #expect(shop == nil)
    }

    @Test func theOwnersHooksRunWhileAnyTabShows() throws {
      try folder(#"<every seconds="1"><append state="cart" value="x"/></every>"#).play(
        #"<wait seconds="1"/><tap item="basket"/><wait seconds="2"/><expect item="count" text="3"/>"#)
    }

    @Test(arguments: [ReadingDirection.leftToRight, .rightToLeft])
    func aWideDesktopShowsThemAsASidebar(direction: ReadingDirection) throws {
      let folder = try folder()
      let screen = try folder.play(#"<tap item="more"/>"#)
      screen.theme = .desktop
      screen.environment = LayoutEnvironment(size: Size(width: 900, height: 500), direction: direction)
      try folder.play(
        #"<expect item="out"/><expect item="shop" selected="true"/><tap item="basket"/><expect item="count"/>"#,
        on: screen)
      #expect(screen.report().environment.size.width == 679)
      screen.tap(at: Point(x: direction == .leftToRight ? 100 : 800, y: 30))
      #expect(screen.title == "Detail")
      try folder.play(#"<key name="down"/><expect state="tab" value="basket"/><resize size="400x500"/>"#, on: screen)
      #expect(screen.report().elements.last?.id == "tab-bar")
    }

    @Test func tabsThatDoNotFitGoIntoAMenu() throws {
      let folder = try Folder(
        range
          + #"<tabs><for-each in="range" as="n"><tab id="t{n}" title="Tab {n}" src="one.xml" with="{record(n: n)}"/></for-each></tabs>"#,
        ["one.xml": page(#"<state name="n"/><section><text id="n">{n}</text></section>"#)])
      try folder.play(
        #"<tap item="t2"/><expect item="n" text="2"/><tap item="more-tabs"/><tap item="Tab 7"/><expect item="n" text="7"/>"#
      )
    }

    @Test(arguments: [
      (#"<tabs/>"#, "needs a <tab>"),
      (#"<tabs><tab id="a" title="A" src="a.xml"/></tabs><section/>"#, "no list of its own"),
      (
        #"<tabs><tab id="a" title="A" src="a.xml"/><tab id="a" title="B" src="a.xml"/></tabs>"#,
        "two tabs have the id 'a'"
      ),
      (
        #"<state name="t" value="shpo"/><tabs bind="t"><tab id="shop" title="A" src="a.xml"/></tabs>"#,
        "did you mean 'shop'"
      ),
    ])
    func mistakesAreNamed(body: String, reason: String) throws {
      #expect(try problem(body, ["a.xml": page("")]).contains(reason))
    }

    @Test func aFirstTabThatCannotOpenIsAnError() throws {
      let folder = try Folder(#"<tabs><tab id="a" title="A" src="screen.xml"/></tabs>"#)
      let error = #expect(throws: ScreenError.self) { try folder.screen() }
      #expect(error?.description.contains("cannot have tabs of its own") == true)
    }
  }

  @MainActor @Suite struct SidebarTests {
    private func screen(width: Double) throws -> (Folder, Screen) {
      let folder = try Folder(
        nil,
        [
          "screen.xml": page(
            #"""
            <state name="folders" value="{['a', 'b', 'c']}"/><state name="folder"/>
            <section selection="single" selected="folder"><for-each in="folders" as="f">
              <row id="{f}" title="{f}"><on-tap><send event="open"/><open src="one.xml" with="{record(name: f)}"/></on-tap></row>
            </for-each></section>
            """#, #"sidebar="200""#),
          "one.xml": page(
            #"<state name="name"/><state name="folder"/><state name="folders"/>"#
              + buttons([
                "deeper": #"<open src="one.xml" with="{record(name: 'deep')}"/>"#,
                "last": #"<set state="folder" value="c"/>"#,
                "delete": #"<remove state="folders.0"/>"#,
              ]), #"title="{name}""#),
        ])
      let screen = try folder.screen()
      screen.environment.size = Size(width: width, height: 400)
      return (folder, screen)
    }

    @Test func itsContentIsAlwaysOpenAndFollowsTheSelection() throws {
      let (folder, screen) = try screen(width: 800)
      var opened = 0
      screen.onEvent = { _, _ in opened += 1 }
      var titles: [String?] = []
      for step in ["", #"<tap item="delete"/>"#, #"<tap item="last"/>"#, #"<tap item="deeper"/>"#, #"<tap item="b"/>"#]
      {
        titles.append(try folder.play(step, on: screen).title)
      }
      #expect(titles == ["a", "b", "c", "deep", "b"])
      #expect(opened == 4)
      #expect(!screen.goBack())
      #expect(screen.report().environment.size.width == 599)
    }

    @Test func withNoRoomItIsTheFirstPageOfAStack() throws {
      let (folder, screen) = try screen(width: 400)
      try folder.play(
        #"<expect state="folder" value="null"/><tap item="b"/><back/><resize size="800x400"/>"#, on: screen)
      #expect(screen.title == "b")
    }

    @Test func theDividerCanBeDraggedAndStays() throws {
      let (folder, screen) = try screen(width: 800)
      screen.settle()
      for event in [
        InputEvent.pointerDown(Point(x: 201, y: 50)), .pointerMoved(Point(x: 301, y: 50)),
        .pointerUp(Point(x: 301, y: 50)),
      ] {
        screen.send(event)
      }
      try folder.play(#"<resize size="400x400"/><resize size="800x400"/>"#, on: screen)
      #expect(screen.report().environment.size.width == 499)
    }

    @Test func aTapOnTheSelectedItemLeavesItsContentAsItIs() throws {
      let (folder, screen) = try screen(width: 800)
      try folder.play(#"<tap item="deeper"/><tap item="a"/><expect state="folder" value="a"/>"#, on: screen)
      #expect(screen.title == "deep")
    }

    @Test func withNoRoomOnADesktopOneClickOpensAnItem() throws {
      let (folder, screen) = try screen(width: 400)
      defer { withExtendedLifetime(folder) {} }
      screen.theme = .desktop
      screen.settle()
      screen.tap(at: try #require(screen.collection.visibleFrame(at: ElementPath(section: 0, item: 1))).center)
      screen.settle()
      #expect(screen.title == "b")
    }

    @Test(arguments: [800.0, 300]) func itsFieldKeepsTheCaretWhenItsContentOpensLate(firstWidth: Double) throws {
      let folder = try Folder(
        nil,
        [
          "screen.xml": page(
            #"""
            <data name="folders" src="https://a.test/f" status="load"/><state name="q" value=""/>
            <section><search-field id="q" bind="q"/></section>
            <section selection="single"><for-each in="folders" as="f">
              <row id="{f}" title="{f}"><on-tap><open src="one.xml"/></on-tap></row>
            </for-each></section>
            """#, #"sidebar="200""#),
          "one.xml": page("<section><text>One</text></section>"),
        ])
      folder.options.world.clock = .manual
      folder.options.world.responses = [StubResponse("https://a.test/f", body: #"["a"]"#, delay: .seconds(1))]
      let screen = try folder.screen()
      screen.environment.size = Size(width: firstWidth, height: 400)
      try folder.play(#"<type item="q" text="a"/>"#, on: screen)
      screen.environment.size = Size(width: 800, height: 400)
      try folder.play(
        #"<wait seconds="1"/><key name="b"/><expect state="q" value="ab"/>"#, on: screen)
      #expect(screen.activePanes.count == 2)
    }

    @Test func theContentOfItsLastItemClosesWithThat() throws {
      let (folder, screen) = try screen(width: 800)
      try folder.play(String(repeating: #"<tap item="delete"/>"#, count: 3), on: screen)
      #expect(screen.navigator.pages.count == 1)
    }
  }

  @MainActor @Suite struct MessageTests {
    @Test func anAlertWaitsForItsButtonAndTakesItsTurn() throws {
      let folder = try Folder(
        #"<state name="log" value=""/>"#
          + buttons([
            "late": #"<wait seconds="1"/><alert title="Late"/><set state="log" value="{log}L"/>"#,
            "ask": #"<confirm title="Sure?"/><set state="log" value="{log}C"/>"#,
          ]))
      try folder.play(
        #"""
        <tap item="late"/><tap item="ask"/><wait seconds="2"/><tap item="confirm"/><expect state="log" value="C"/>
        <tap x="2" y="2"/><expect state="log" value="C"/><tap item="confirm"/><expect state="log" value="CL"/>
        """#)
    }

    private func list() throws -> Folder {
      try Folder(
        #"""
        <state name="items" value="{[record(id: 'a'), record(id: 'b'), record(id: 'c')]}"/><state name="after" value="0"/>
        <section><for-each in="items" as="i"><row id="{i.id}" title="{i.id}"><on-tap>
          <remove state="i"/>
          <toast text="Removed {i.id}" button="Undo"><append state="items" value="{i}" at="{loop.index}"/></toast>
          <set state="after" value="{after + 1}"/>
        </on-tap></row></for-each></section>
        """# + buttons(["open": #"<open src="other.xml"/>"#]),
        [
          "other.xml": page(
            #"<state name="after"/><state name="own" value="5"/>"#
              + buttons(["go": #"<toast text="Saved" button="Undo"><set state="after" value="{own}"/></toast><back/>"#])
          )
        ])
    }

    @Test func aToastUndoesAndHoldsNothingUp() throws {
      let screen = try list().play(
        #"""
        <tap item="a"/><tap item="c"/><expect state="after" value="2"/><expect item="toast" text="Removed c Undo"/>
        <wait seconds="3.9"/><tap item="toast-button"/><expect item="toast" visible="false"/>
        """#)
      #expect(screen.cells.compactMap(\.id) == ["b", "c", "open"])
    }

    @Test func aToastGoesByItselfAndMovesNothing() throws {
      let screen = try list().play(#"<tap item="b"/>"#)
      let range = screen.collection.offsetRange
      screen.wait(.seconds(4))
      #expect(!screen.tap("toast-button"))
      #expect(screen.collection.offsetRange == range)
    }

    @Test func aToastOutlivesItsPage() throws {
      try list().play(#"<tap item="open"/><tap item="go"/><tap item="toast-button"/><expect state="after" value="5"/>"#)
    }

    @Test func aButtonOpensItsMenu() throws {
      let folder = try Folder(
        #"""
        <state name="n" value="0"/><section><row title="Row"><button id="more">More
          <for-each in="[1, 2]" as="k"><menu-item title="Set {k}"><set state="n" value="{k}"/></menu-item></for-each>
        </button></row></section>
        """#)
      try folder.play(#"<tap item="more"/><wait seconds="1"/><tap item="Set 2"/><expect state="n" value="2"/>"#)
    }

    @Test(arguments: [
      (#"<copy value="{q}"/>"#, "copy", "a&amp;b c"),
      (#"<open-url href="https://a.test/?q={q}"/>"#, "open-url", "https://a.test/?q=a%26b%20c"),
      (#"<open-url href="TEL:+441234"/>"#, "open-url", "TEL:+441234"),
    ])
    func aScriptGetsEventsForOtherApps(action: String, event: String, value: String) throws {
      try Folder(#"<state name="q" value="a&amp;b c"/>"# + buttons(["go": action]))
        .play(#"<tap item="go"/><expect event="\#(event)" value="\#(value)"/>"#)
    }

    @Test(arguments: ["file:///etc/passwd", "javascript:alert(1)", "--help", "https://a.test/&#10;x", "http:"])
    func otherURLsAreRefused(url: String) throws {
      #expect(try problem(buttons(["go": #"<open-url href="\#(url)"/>"#])).contains("only http, https, mailto and tel"))
      let screen = try Folder(#"<state name="u" value="\#(url)"/>"# + buttons(["go": #"<open-url href="{u}"/>"#]))
        .screen()
      var log: [String] = []
      screen.onEvent = { name, _ in log.append(name) }
      screen.onWarning = { log.append($0.severity.rawValue) }
      screen.tap("go")
      #expect(log == ["error"])
    }

    @Test func oneEnterClosesAnAlert() throws {
      let screen = try Folder(buttons(["go": #"<alert title="Hi"/>"#])).play(#"<tap item="go"/><key name="enter"/>"#)
      #expect(screen.question == nil)
    }

    @Test(arguments: [(#"button="Undo""#, false), ("", true)])
    func onlyAToastWithNoButtonOutlivesAllPages(button: String, stays: Bool) throws {
      let screen = try Folder(
        buttons(["out": #"<toast text="Done" \#(button)/><open src="other.xml" as="root"/>"#]),
        ["other.xml": page("<section><text>Other</text></section>")]
      ).play(#"<tap item="out"/>"#)
      #expect((screen.navigator.toasts.current != nil) == stays)
    }

    @Test func aToastStaysWhileThePointerRestsOnIt() throws {
      let screen = try Folder(buttons(["go": #"<toast text="Done" button="Undo"/>"#])).play(#"<tap item="go"/>"#)
      let bar = try #require(screen.collection.visibleFrame(at: screen.target(ItemKey("toast"))?.path))
      screen.send(.pointerMoved(bar.center))
      screen.wait(.seconds(10))
      #expect(screen.navigator.toasts.current != nil)
      screen.send(.pointerMoved(.zero))
      screen.wait(.seconds(1))
      #expect(screen.navigator.toasts.current == nil)
    }
  }

  @MainActor @Suite struct LifecycleTests {
    private func folder() throws -> Folder {
      try Folder(
        #"""
        <state name="seen" value="0"/><state name="ticks" value="0"/><state name="on" value="true"/>
        <on-appear><set state="seen" value="{seen + 1}"/></on-appear>
        <every seconds="2" if="on"><set state="ticks" value="{ticks + 1}"/></every>
        """#
          + buttons([
            "push": #"<open src="other.xml"/>"#, "sheet": #"<open src="other.xml" as="sheet"/>"#,
            "stop": #"<toggle state="on"/>"#,
          ]),
        [
          "other.xml": page(
            #"<state name="ticks"/><every seconds="1"><wait seconds="2.5"/><set state="ticks" value="{ticks + 100}"/></every>"#
          )
        ])
    }

    @Test(arguments: ["push", "sheet"]) func hooksRunOnlyInFront(button: String) throws {
      let folder = try folder()
      let screen = try folder.play(
        #"""
        <expect state="seen" value="1"/><wait seconds="5"/><expect state="ticks" value="2"/>
        <tap item="\#(button)"/><wait seconds="7"/><expect state="ticks" value="202"/>
        """#)
      weak let closed = screen.collection
      try folder.play(
        #"""
        <back/><expect state="seen" value="2"/><wait seconds="4"/><expect state="ticks" value="204"/>
        <tap item="stop"/><wait seconds="60"/><expect state="ticks" value="204"/>
        """#, on: screen)
      #expect(closed == nil)
    }

    @Test func anEventAtTheStartReachesAHandlerThatIsSetAfterLoading() throws {
      let screen = try Folder(#"<on-appear><send event="hello"/></on-appear>"#).screen()
      var events: [String] = []
      screen.onEvent = { name, _ in events.append(name) }
      screen.settle()
      #expect(events == ["hello"])
    }

    @Test func aTimerOfNoLengthIsRefused() throws {
      #expect(try problem(#"<every seconds="0"><back/></every>"#).hasSuffix("<every> takes at least 0.01 seconds"))
    }

    @Test(arguments: ["", #"<spinner id="spin"/>"#], ["start", "end"])
    func olderItemsComeWithNoJump(spinner: String, anchor: String) throws {
      func records(_ ids: Range<Int>) -> String { "[" + ids.map { #"{"id": \#($0)}"# }.joined(separator: ",") + "]" }
      let folder = try Folder(
        nil,
        [
          "screen.xml": page(
            #"""
            <data name="first" src="first.json"/><state name="all" value="{first}"/><state name="page"/>
            <on-near-start if="all.0.id > 0">
              <fetch src="https://a.test/older" into="page"/><append state="all" value="{page}" each="true" at="start"/>
            </on-near-start>
            <section>\#(spinner)<for-each in="all" as="m"><row id="m{m.id}" title="{m.id}"/></for-each></section>
            """#, #"anchor="\#(anchor)""#),
          "first.json": records(50..<100),
        ])
      folder.options.world.clock = .manual
      folder.options.world.responses = [StubResponse("https://a.test/older", body: records(0..<50), delay: .seconds(1))]
      let screen = try folder.play(#"<scroll edge="start"/>"#)
      let top = try #require(screen.report().elements.first { $0.id == "m51" }).frame.y - screen.collection.offset
      try folder.play(
        #"<wait seconds="1"/><expect state="all.0.id" value="0"/><expect item="m51" y="\#(top)"/>"#, on: screen)
    }

    @Test(arguments: [("start", "r0"), ("0", "new")]) func onlyStartHoldsThePlaceAtTheTop(place: String, first: String)
      throws
    {
      try Folder(
        range
          + #"""
          <state name="extra" value="{[]}"/>
          <section><for-each in="extra" as="e"><row id="{e}" title="{e}"/></for-each></section>\#(longList)
          <bar edge="bottom"><button id="add">Add<on-tap><append state="extra" value="new" at="\#(place)"/></on-tap></button></bar>
          """#
      ).play(#"<tap item="add"/><expect item="\#(first)" y="0"/>"#)
    }
  }

  @MainActor @Suite struct FocusTests {
    private func folder() throws -> Folder {
      try Folder(
        #"""
        <state name="name" value="Notes"/><state name="editing" value="false"/><state name="log" value=""/>
        <section>
          <button id="rename">Rename<on-tap><set state="editing" value="true"/><focus item="field"/></on-tap></button>
          <text-field id="field" bind="name" if="editing">
            <on-focus><set state="log" value="{log}F"/></on-focus>
            <on-submit><set state="editing" value="false"/></on-submit>
            <on-blur><set state="log" value="{log}B({value})"/><set state="editing" value="false"/></on-blur>
          </text-field>
          <button id="save">Save<on-tap><set state="log" value="{log}S"/></on-tap></button>
        </section>
        """#)
    }

    @Test(arguments: [
      (#"<key name="x"/><key name="y"/><key name="enter"/>"#, "xy", "F"),
      (#"<key name="x"/><key name="escape"/>"#, "Notes", "FB(Notes)"),
      (#"<key name="end"/><key name="x"/><tap item="save"/>"#, "Notesx", "FB(Notesx)S"),
      (#"<key name="backspace"/><key name="tab"/>"#, "", "FB()"),
    ])
    func aRenameFieldHasItsTextSelected(steps: String, name: String, log: String) throws {
      try folder().play(
        #"""
        <tap item="rename"/><expect item="field" focused="true"/>\#(steps)
        <expect state="name" value="\#(name)"/><expect state="log" value="\#(log)"/><expect state="editing" value="false"/>
        <tap item="rename"/><expect item="field" focused="true"/><key name="z"/><expect state="name" value="z"/>
        """#)
    }

    @Test func escapeKeepsWhatWasTypedIntoAnEmptyField() throws {
      try Folder(
        #"<state name="q" value=""/><on-appear><focus item="q"/></on-appear><section><text-field id="q" bind="q"/></section>"#
      ).play(#"<key name="a"/><key name="escape"/><key name="b"/><expect state="q" value="a"/>"#)
    }

    @Test func aFieldThatIsNotThereIsNamed() throws {
      let screen = try Folder(buttons(["go": #"<focus item="nope"/>"#])).screen()
      var warnings: [String] = []
      screen.onWarning = { warnings.append($0.message) }
      screen.tap("go")
      #expect(warnings.first?.hasPrefix("cannot give the focus") == true)
    }

    @Test func aScriptTypesOverSelectedText() throws {
      try folder().play(#"<tap item="rename"/><type item="field" text="New"/><expect state="name" value="New"/>"#)
    }

    @Test func anAlertOnlyInterruptsAnEdit() throws {
      let folder = try folder()
      let screen = try folder.play(#"<tap item="rename"/><key name="x"/>"#)
      screen.navigator.questions.alert(title: "Later")
      try folder.play(
        #"""
        <tap item="confirm"/><key name="y"/><expect state="name" value="xy"/><expect state="log" value="F"/>
        <key name="escape"/><expect state="name" value="Notes"/><expect state="log" value="FB(Notes)"/>
        """#, on: screen)
    }

    @Test func theKeysGoOnFromARowThatHasBeenRenamed() throws {
      try Folder(
        #"""
        <state name="editing" value="false"/><state name="name" value="B"/>
        <section>
          <row id="a" title="A"/>
          <row id="b" unless="editing" title="{name}"><on-tap><set state="editing" value="true"/><focus item="f"/></on-tap></row>
          <text-field id="f" if="editing" bind="name"><on-submit><set state="editing" value="false"/></on-submit></text-field>
          <row id="c" title="C"/>
        </section>
        """#
      ).play(#"<tap item="b"/><key name="enter"/><key name="down"/><expect item="c" focused="true"/>"#)
    }

    @Test func onADesktopTabSelectsAFieldsText() throws {
      let folder = try Folder(#"<state name="q" value="old"/><section><text-field bind="q"/></section>"#)
      let screen = try folder.screen()
      screen.theme = .desktop
      try folder.play(#"<key name="tab"/><key name="x"/><expect state="q" value="x"/>"#, on: screen)
    }

    @Test func aSheetThatClosesEndsItsEdit() throws {
      try Folder(
        #"<state name="saved"/>"# + buttons(["edit": #"<open src="edit.xml" as="sheet"/>"#]),
        [
          "edit.xml": page(
            #"<state name="saved"/><section><text-field id="f"><on-blur><set state="saved" value="{value}"/></on-blur></text-field></section>"#
          )
        ]
      ).play(#"<tap item="edit"/><type item="f" text="one"/><back/><expect state="saved" value="one"/>"#)
    }
  }
#endif
