#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct PersistenceTests {
    private let books: String = "<state name='books' persist='true' value='{[]}'/>"
    private let add: String = button("add", "<append state='books' value='1'/>")
    private let open: String = button("open", "<open src='b.xml'/>")

    @Test func aRestartKeepsOnlyWhatIsPersisted() throws {
      try Folder(
        books + "<state name='n' value='0'/><state name='atLaunch' value='{books|count}'/>"
          + button("add", "<append state='books' value='1'/><set state='n' value='5'/><open src='b.xml'/>"),
        ["b.xml": "<screen>\(button("ask", "<confirm title='Sure?'/>"))</screen>"]
      ).play(
        """
        <tap item="add"/><tap item="ask"/><restart/>
        <expect state="books" value="[1]"/><expect state="n" value="0"/><expect state="atLaunch" value="1"/>
        <tap item="add"/><restart/><restart/><expect state="books" value="[1, 1]"/>
        """)
    }

    @Test func aLocalPageSharesItUnlessItsDeclarationSaysOtherwise() throws {
      func booksAfterVisit(declaring declaration: String, with passed: String = "") throws -> DataValue? {
        try Folder(
          books + button("open", "<open src='b.xml' \(passed)/>"), ["b.xml": "<screen>\(declaration)\(add)</screen>"]
        ).play("<tap item='open'/><tap item='add'/><restart/>").state["books"]
      }
      #expect(try booksAfterVisit(declaring: "<state name='books'/>") == [1])
      #expect(try booksAfterVisit(declaring: "<state name='books' persist='true' value='{[9]}'/>") == [1])
      #expect(try booksAfterVisit(declaring: "<state name='books' value='{[]}' scope='page'/>") == [])
      #expect(try booksAfterVisit(declaring: books, with: "with='{record(books: [])}'") == [])
    }

    @Test func itOutlivesThePageThatDeclaresIt() throws {
      try Folder(open, ["b.xml": "<screen>\(books)\(add)</screen>"]).play(
        """
        <tap item="open"/><tap item="add"/><back/><expect state="books" value="[1]"/>
        <tap item="open"/><tap item="add"/><restart/><tap item="open"/><expect state="books" value="[1, 1]"/>
        """)
    }

    @Test func aPlainStateFurtherDownIsPointedOut() throws {
      let folder = try Folder("<state name='books'/>" + open, ["b.xml": "<screen>\(books)</screen>"])
      let screen = try folder.screen()
      var warnings: [String] = []
      screen.onWarning = { warnings.append($0.message) }
      try withExtendedLifetime(folder) { try screen.play(ScreenScript([.init(.tap(ItemKey("open")))])) }
      #expect(warnings.map { $0.contains("give it persist=\"true\" too") } == [true])
    }

    @Test func theFirstRequestAlreadyHasTheStoredValue() throws {
      let folder = try Folder(
        "<state name='id' persist='true' value='0'/><data name='d' src='https://a.test/{id}'/>"
          + button("set", "<set state='id' value='2'/>"))
      folder.options.world.store = StateStore(["id": 1])
      folder.options.world.responses = [StubResponse("https://a.test/*", body: "1")]
      let screen = try folder.screen()
      #expect(screen.requests == ["GET https://a.test/1"])
      try folder.play("<tap item='set'/><restart/>", on: screen)
      #expect(screen.requests == ["GET https://a.test/2"])
    }

    @Test(arguments: [Duration.zero, .seconds(1)]) func dataGivesOnlyTheFirstValue(delay: Duration) throws {
      let folder = try Folder(
        "<data name='d' src='https://a.test/d'/><state name='x' persist='true' value='{d}'/>"
          + button("reload", "<reload data='d'/>"))
      folder.options.world.clock = .manual
      folder.options.world.responses = [StubResponse("https://a.test/d", body: "1", delay: delay)]
      try folder.play(
        """
        <wait seconds="1"/><expect state="x" value="1"/><respond url="https://a.test/d" body="2"/>
        <tap item="reload"/><expect state="x" value="1"/><restart/><expect state="x" value="1"/>
        """)
    }

    @Test func aNewVersionKeepsWhatIsStoredAndWhatItDoesNotKnow() throws {
      let newer = "<screen><state name='books' persist='true' value='{[9]}'/><state name='n' value='2'/></screen>"
      let (folder, store) = (try Folder(books + add, ["new.xml": newer]), StateStore(["unknown": 1]))
      folder.options.world.store = store
      try folder.play("<tap item='add'/><load src='new.xml'/><restart/><expect state='n' value='2'/>")
      #expect(store.names.map(store.value) == [[1], 1])
    }

    @Test func screensWithOneStoreFollowEachOtherAndTheApp() throws {
      let (folder, store) = (try Folder(books + add + "<section><text>{books|count}</text></section>"), StateStore())
      folder.options.world.store = store
      let other = try folder.screen()
      try folder.play("<tap item='add'/>")
      #expect(other.texts == ["1"])
      store.setValue([1, 2, 3], named: "books")
      #expect(other.texts == ["3"])
    }

    @Test func aCopyOfAScreenLeavesTheStoreAlone() throws {
      let (folder, store) = (try Folder(books + add), StateStore(["books": [5]]))
      folder.options.world.store = store
      let copy = try folder.screen().copy(environment: LayoutEnvironment(), metrics: MonospaceMetrics())
      #expect(try folder.play("<tap item='add'/>", on: copy).state["books"] == [5, 1])
      #expect(store.value(named: "books") == [5])
    }

    @Test func aGivenStateWinsOverTheStoreUntilItChanges() throws {
      let (folder, store) = (try Folder(books + add), StateStore(["books": [5]]))
      folder.options.world.store = store
      folder.options.state["books"] = [7]
      let screen = try folder.play("<expect state='books' value='[7]'/>")
      #expect(store.value(named: "books") == [5])
      try folder.play("<tap item='add'/><restart/><expect state='books' value='[7, 1]'/>", on: screen)
    }

    @Test func faultyDeclarationsAreErrors() throws {
      func problem(_ xml: String) throws -> String { try Folder(nil, ["screen.xml": xml]).problems().joined() }
      #expect(try problem("<screen app='Shelf'/>").contains("org.example.Shelf"))
      #expect(try problem("<screen app='a.b' icon='none.svg'/>").contains("no icon file 'none.svg'"))
      let fetch = button("b", "<fetch src='screen.xml' status='a'/>")
      #expect(try problem("<screen><state name='a' persist='true'/>\(fetch)</screen>").contains("cannot be persisted"))
      #expect(try problem("<screen icon='../x.svg'/>").contains("outside"))
      #expect(try problem("<screen><state name='a' persist='{true}'/></screen>").contains("cannot hold a binding"))
      #expect(
        try problem("<screen><state name='a' persist='true' scope='page'/></screen>").contains("belongs to the app"))
    }

    @Test(arguments: ["<screen app='a.b'/>", "<screen><state name='books' persist='true'/></screen>"])
    func aScreenFromTheNetworkCannotUseThem(remote: String) throws {
      let folder = try Folder(books + button("open", "<open src='https://a.test/s.xml'/>"))
      folder.options.world.responses = [StubResponse("https://a.test/s.xml", body: remote)]
      let error = #expect(throws: ScreenError.self) { try folder.play("<tap item='open'/>") }
      #expect(error?.description.contains("a screen from the network cannot") == true)
    }

    @Test func aScreenFromTheNetworkSeesNoPersistedState() throws {
      let folder = try Folder(books + add + button("open", "<open src='https://a.test/s.xml'/>"))
      let remote = "<screen><state name='books' value='{[]}'/>\(add)</screen>"
      folder.options.world.responses = [StubResponse("https://a.test/s.xml", body: remote)]
      try folder.play(
        """
        <tap item="add"/><tap item="open"/><expect state="books" value="[]"/><tap item="add"/><tap item="add"/>
        <restart/><expect state="books" value="[1]"/>
        """)
    }
  }
#endif
