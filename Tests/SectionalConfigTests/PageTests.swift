#if XML
  import Sectional
  import Testing

  func button(_ id: String, _ actions: String) -> String {
    "<section><box id='\(id)' height='9'><on-tap>\(actions)</on-tap></box></section>"
  }

  @MainActor @Suite struct PageTests {
    /// Opens a second page, sets its `x`, and goes back. Returns what that page saw, and what the first has then.
    private func visit(declaring declarations: String, with passed: String = "") throws -> [DataValue?] {
      let folder = try Folder(
        "<state name='x' value='first'/>" + button("open", "<open src='b.xml' \(passed)/>"),
        [
          "b.xml": "<screen>\(declarations)\(button("set", "<set state='x' value='changed'/>"))</screen>",
          "d.json": "7",
        ])
      let screen = try folder.play("<tap item='open'/>")
      let seen = screen.state["x"]
      return [seen, try folder.play("<tap item='set'/><back/>", on: screen).state["x"]]
    }

    @Test func theNewPagesDeclarationDecidesWhetherAStateIsShared() throws {
      #expect(try visit(declaring: "<state name='x' value='own'/>") == ["first", "changed"])
      #expect(try visit(declaring: "<state name='x' value='own' scope='page'/>") == ["own", "first"])
      #expect(try visit(declaring: "<state name='x'/>", with: "with='{record(x: 1)}'") == [1, "first"])
      #expect(try visit(declaring: "<data name='d' src='d.json'/><state name='x' value='{d}'/>") == [7, "first"])
      #expect(
        try visit(
          declaring: "<state name='n' value='0'/><state name='x' value='{n + 1}'/>", with: "with='{record(n: 2)}'")
          == [3, "first"])
    }

    @Test func twoPagesThatIncludeOneDeclarationShareAStateThatStartsFromData() throws {
      let shared = "<include src='cart.xml'/>"
      try Folder(
        shared + button("open", "<open src='b.xml'/>"),
        [
          "cart.xml": "<screen><data name='d' src='d.json'/><state name='cart' value='{d}'/></screen>", "d.json": "[1]",
          "b.xml": "<screen>\(shared)\(button("add", "<append state='cart' value='2'/>"))</screen>",
        ]
      ).play("<tap item='open'/><tap item='add'/><back/><tap item='open'/><expect state='cart' value='[1, 2]'/>")
    }

    @Test func eachPageOfOneFileHasItsOwnStateWhichEndsWithIt() throws {
      try Folder(
        "<state name='n' value='0'/><state name='draft' value=''/><section><text-field id='f' bind='draft'/></section>"
          + button("next", "<open src='screen.xml' with='{record(n: n + 1)}'/>")
      ).play(
        """
        <type item="f" text="a"/><tap item="next"/><expect state="n" value="1"/><expect item="f" value=""/>
        <type item="f" text="b"/><back/><expect state="n" value="0"/><expect item="f" value="a"/>
        <tap item="next"/><expect item="f" value=""/>
        """)
    }

    @Test func theStackHasALimit() throws {
      let folder = try Folder(button("next", "<open src='screen.xml'/>"))
      defer { withExtendedLifetime(folder) {} }
      let screen = try folder.screen()
      var problems: [String] = []
      screen.onWarning = { problems.append($0.message) }
      for _ in 0..<100 { screen.tap("next") }
      #expect(problems == ["no more pages can open, since the stack is at its limit of 100"])
    }

    @Test func aHiddenRowKeepsItsSelectionAndEntriesAndARemovedOneLosesThem() throws {
      try Folder(
        """
        <state name="all" value="{['a', 'b']}"/><state name="hidden" value=""/><state name="picked" value="{[]}"/>
        <section selection="multiple" selected="picked"><for-each in="all" as="e" where="e != hidden">
          <hstack id="{e}"><text>{e}</text><text-field id="note-{e}"/></hstack>
        </for-each></section>
        """ + button("hide", "<set state='hidden' value='a'/>") + button("show", "<set state='hidden' value=''/>")
          + button("remove", "<remove state='all.0'/>")
      ).play(
        """
        <tap x="2" y="5"/><type item="note-a" text="kept"/><tap item="hide"/><expect item="a" visible="false"/>
        <expect state="picked" value='["a"]'/><tap item="show"/><expect item="a" selected="true"/>
        <expect item="note-a" value="kept"/><tap item="hide"/><tap item="remove"/><expect state="picked" value="[]"/>
        """)
    }

    @Test func aClosedPageIsFreedThoughItsActionWasWaiting() throws {
      let folder = try Folder(
        button("open", "<open src='b.xml'/>"),
        ["b.xml": "<screen><state name='x'/>\(button("get", "<fetch src='https://a.test/' into='x'/>"))</screen>"])
      folder.options.world.responses = [StubResponse("https://a.test/", body: "1", delay: .seconds(5))]
      let screen = try folder.play("<tap item='open'/><tap item='get'/>")
      weak let model = screen.page.model
      weak let collection = screen.collection
      #expect(model != nil)
      try folder.play("<back/><wait seconds='5'/>", on: screen)
      #expect(model == nil)
      #expect(collection == nil)
    }
  }
#endif
