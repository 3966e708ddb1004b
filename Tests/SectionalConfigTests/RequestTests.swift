#if XML
  import Sectional
  import Testing

  /// Answers with a body that is chosen by the URL, and keeps what it was sent.
  private final class RecordingNetwork: URLLoader {
    private let bodies: [String: String]
    private let log: Locked<[WebRequest]> = Locked([])

    init(_ bodies: [String: String] = [:]) { self.bodies = bodies }

    /// The URL and the header `token` of each request since the last call.
    func takeTokens() -> [String] {
      log.withLock { log in
        defer { log = [] }
        return log.map { "\($0.url.dropFirst("https://".count)) \($0.allHeaders["token"] ?? "-")" }
      }
    }

    func refusal(of url: String) -> LoadError? { nil }

    func load(
      _ url: String, revalidating: Bool, cancellation: Cancellation,
      completion: @escaping @Sendable (Result<Download, LoadError>) -> Void
    ) { Issue.record("A screen asks only through `send`.") }

    func send(
      _ request: WebRequest, cancellation: Cancellation,
      completion: @escaping @Sendable (Result<WebResponse, LoadError>) -> Void
    ) {
      log.withLock { $0.append(request) }
      completion(.success(WebResponse(url: request.url, bytes: Array((bodies[request.url] ?? "").utf8))))
    }
  }

  private func tappable(_ id: String, _ actions: String) -> String {
    "<section><button id='\(id)'>\(id)<on-tap>\(actions)</on-tap></button></section>"
  }

  @MainActor @Suite struct RequestTests {
    private let service: String = "<service url='https://a.test/api/' headers='{record(Token: token)}'/>"

    @Test func aWriteSendsItsBodyOnceAndGivesTheAnswer() throws {
      let post = "<fetch src='https://a.test/x' method='POST' body='{record(a: [1, n], b: null)}'"
      try Folder(
        "<state name='n' value='0'/><state name='made'/><state name='s'/>"
          + tappable("json", post + " into='made' status='s'/><set state='n' value='{n + 1}'/>")
          + tappable("form", post + " body-format='form'/>")
      ).play(
        """
        <respond url="https://a.test/x" method="POST" status="201" body="7" headers='{"X-Left": "9"}' after="1"/>
        <tap item="json"/><expect request="POST https://a.test/x" body='{"b": null, "a": [1, 0]}'/>
        <tap item="json"/><wait seconds="5"/>
        <expect state="n" value="1"/><expect state="made" value="7"/>
        <expect state="s.code" value="201"/><expect state="s.headers.x-left" value="9"/>
        <tap item="form"/><expect request="POST https://a.test/x" body="a=1&amp;a=1"/>
        <expect request="POST https://a.test/x" body='{"a": [1, 1]}'/>
        """)
    }

    @Test func aSecondTapIsIgnoredOnlyOnTheSameRow() throws {
      let screen = try Folder(
        """
        <state name="rows" value="{[record(id: 'a'), record(id: 'b')]}"/>
        <section><for-each in="rows" as="r"><row id="{r.id}" title="{r.id}">
          <on-tap><fetch src="https://a.test/{r.id}" method="DELETE"/><remove state="r"/></on-tap>
        </row></for-each></section>
        """
      ).play(
        """
        <respond url="https://a.test/*" method="DELETE" body="not JSON" after="2"/>
        <tap item="a"/><wait seconds="1"/><tap item="b"/><expect request="DELETE https://a.test/b"/>
        <wait seconds="1"/><expect state="rows" value='[{"id": "b"}]'/><tap item="b"/>
        """)
      #expect(screen.requests == [])
    }

    @Test(arguments: [
      (#"status="422" body='{"message": "No title"}'"#, "422 No title"), ("status='502' body='&lt;html>'", "502 "),
      ("fail='true'", " "), ("status='401'", "signed out"),
    ])
    func onErrorRunsInPlaceOfTheRest(response: String, shown: String) throws {
      let screen = try Folder(
        "<state name='s'/><state name='note'/>"
          + tappable(
            "b",
            """
            <fetch src="https://a.test/x" method="PUT" status="s">
              <on-error unless="s.code == 401"><set state="note" value="{s.code} {s.body.message}"/></on-error>
              <on-error if="s.code == 401"><set state="note" value="signed out"/></on-error>
            </fetch><set state="note" value="saved"/>
            """)
      ).play("<respond url='https://a.test/x' method='PUT' \(response)/><tap item='b'/>")
      #expect(screen.state["note"] == .text(shown))
    }

    @Test(arguments: [200, 500]) func aWriteOutlivesItsPage(status: Int) throws {
      let folder = try Folder(
        "<state name='n' value='0'/>" + tappable("open", "<open src='b.xml'/>"),
        [
          "b.xml": "<screen version='1'><state name='n'/><state name='s'/>"
            + tappable("save", "<fetch src='https://a.test/x' method='POST' status='s'/><set state='n' value='1'/>")
            + "</screen>"
        ])
      let screen = try folder.play(
        """
        <respond url="https://a.test/x" method="POST" status="\(status)" after="1"/>
        <tap item="open"/><tap item="save"/><back/><wait seconds="1"/>
        """)
      #expect(screen.state["n"] == (status == 200 ? 1 : 0))
      if status == 500 { try folder.play("<tap item='confirm'/>", on: screen) }
    }

    @Test func theAppWaitsForAWriteAndWhatFollowsIt() throws {
      let post = "<fetch src='https://a.test/x' method='POST'/>"
      let folder = try Folder("<state name='n' value='0'/>" + tappable("b", post + post + "<set state='n' value='1'/>"))
      folder.options.world.responses = [StubResponse("https://a.test/x", method: "POST", delay: .milliseconds(20))]
      let screen = try folder.screen()
      screen.tap("b")
      screen.prepareToExit()
      #expect(screen.state["n"] == 1)
    }

    @Test func linksPageAndAFailedPageCanBeTriedAgain() throws {
      let folder = try Folder(
        """
        <data name="first" src="https://a.test/list" status="load"/><state name="all" value="{first}"/>
        <state name="page"/><state name="second" value="{load.links.next}"/>
        """
          + tappable(
            "more",
            "<fetch src='{load.links.next}' into='page' status='load'/><append state='all' value='{page}' each='true'/>"
          ))
      folder.options.world.responses = [
        StubResponse("https://a.test/list", headers: ["Link": "<?page=2>; rel=next"], body: "[1]")
      ]
      try folder.play(
        """
        <expect state="second" value="https://a.test/list?page=2"/>
        <respond url="https://a.test/list?page=2" status="500"/><tap item="more"/><expect state="load.code" value="500"/>
        <respond url="https://a.test/list?page=2" body="[2]"/><tap item="more"/><tap item="more"/>
        <expect state="all" value="[1, 2]"/>
        """)
    }

    @Test func debounceDelaysOnlyAChangeOfState() throws {
      let folder = try Folder(
        "<state name='n' value='0'/><data name='d' src='https://a.test/?n={n}' debounce='0.3'/>"
          + tappable("next", "<set state='n' value='{n + 1}'/>") + tappable("again", "<reload data='d'/>"))
      folder.options.world.responses = [StubResponse("https://a.test/*", body: "1")]
      folder.options.waitsForData = false
      let screen = try folder.play("<expect request='https://a.test/?n=0'/>")
      #expect(try folder.play("<tap item='next'/><wait seconds='0.2'/><tap item='next'/>", on: screen).requests == [])
      #expect(try folder.play("<wait seconds='0.2'/>", on: screen).requests == [])
      #expect(try folder.play("<wait seconds='0.1'/>", on: screen).requests == ["GET https://a.test/?n=2"])
      #expect(
        try folder.play("<tap item='next'/><tap item='again'/>", on: screen).requests == ["GET https://a.test/?n=3"])
      #expect(try folder.play("<wait seconds='1'/>", on: screen).requests == [])
    }

    @Test func aServiceCoversItsPageAndThoseOpenedFromIt() throws {
      let network = RecordingNetwork()
      let folder = try Folder(
        "<state name='token' value='one'/>\(service)<data name='a' src='https://a.test/api/a'/>"
          + "<data name='b' src='https://a.test/b'/>" + tappable("open", "<open src='b.xml'/>"),
        [
          "b.xml": "<screen version='1'><state name='token'/><data name='c' src='https://a.test/api/c'/>"
            + tappable("renew", "<set state='token' value='two'/>") + "</screen>"
        ])
      folder.options.urlLoader = network
      let screen = try folder.screen()
      #expect(network.takeTokens() == ["a.test/api/a one", "a.test/b -"])
      try folder.play("<tap item='open'/><tap item='renew'/><back/>", on: screen)
      #expect(network.takeTokens() == ["a.test/api/c one", "a.test/api/c two", "a.test/api/a two"])
    }

    @Test(arguments: [("a.test/api", "one"), ("b.test", "-")])
    func aScreenFromTheNetworkInheritsOnlyTheServiceThatItCameFrom(place: String, token: String) throws {
      let network = RecordingNetwork([
        "https://\(place)/s.xml": "<screen version='1'><include src='https://c.test/i.xml'/>"
          + tappable("b", "<fetch src='https://a.test/api/x' method='POST'/><fetch src='https://c.test/x'/>")
          + "</screen>",
        "https://c.test/i.xml": "<screen version='1'/>",
      ])
      let folder = try Folder(
        "<state name='token' value='one'/>\(service)" + tappable("open", "<open src='https://\(place)/s.xml'/>"))
      folder.options.urlLoader = network
      folder.options.world.services = [WebService("https://c.test/", headers: ["Token": "app"])]
      try folder.play("<tap item='open'/><tap item='b'/>")
      #expect(
        network.takeTokens() == ["\(place)/s.xml \(token)", "c.test/i.xml -", "a.test/api/x \(token)", "c.test/x -"])
    }

    @Test func aHeaderWithALineBreakIsNeverSent() throws {
      let network = RecordingNetwork()
      let folder = try Folder(
        "<state name='token' value='hush&#10;X: 1'/>\(service)" + tappable("b", "<fetch src='https://a.test/api/x'/>"))
      folder.options.urlLoader = network
      let error = try #require(#expect(throws: ScreenError.self) { try folder.play("<tap item='b'/>") })
      #expect(error.description.contains("the header 'token' holds a line break"))
      #expect(!error.description.contains("hush"))
      #expect(network.takeTokens() == [])
    }

    @Test func stubsRedirectAndAreCachedAsAServerIs() throws {
      try Folder(
        "<state name='v'/>" + tappable("get", "<fetch src='https://a.test/old' into='v'/>")
          + tappable("post", "<fetch src='https://a.test/w' method='POST'/>")
      ).play(
        """
        <respond url="https://a.test/old" status="302" headers='{"Location": "/new"}'/>
        <respond url="https://a.test/w" method="POST"/>
        <respond url="https://a.test/new" body="1" headers='{"Cache-Control": "max-age=60", "ETag": "a"}' after="1"/>
        <tap item="get"/><expect request="https://a.test/new"/><wait seconds="1"/><expect state="v" value="1"/>
        <respond url="https://a.test/new" status="304"/>
        <wait seconds="61"/><tap item="get"/><expect request="https://a.test/new"/><expect state="v" value="1"/>
        <respond url="https://a.test/new" body="2"/><tap item="get"/><expect state="v" value="1"/>
        <tap item="post"/><tap item="get"/><expect state="v" value="2"/>
        """)
    }

    @Test func aStubOfTheFirstLoadIsCachedToo() throws {
      let folder = try Folder("<data name='d' src='https://a.test/'/>" + tappable("again", "<reload data='d'/>"))
      folder.options.world.responses = [StubResponse("https://a.test/", headers: ["ETag": "a"], body: "1")]
      try folder.play(
        "<respond url='https://a.test/' status='304'/><tap item='again'/><expect request='https://a.test/'/>")
    }

    #if Graphics
      @Test func anImageIsLoadedAgainWithANewToken() throws {
        let network = RecordingNetwork()
        let folder = try Folder(
          "<state name='token' value='one'/>\(service)"
            + "<section><image src='https://a.test/api/i.png'/><image src='https://a.test/j.png'/></section>")
        folder.options.urlLoader = network
        let screen = try Screen(folder.document(), metrics: CairoGraphics())
        _ = screen.report()
        #expect(network.takeTokens() == ["a.test/api/i.png one", "a.test/j.png -"])
        screen.setState("token", to: "two")
        _ = screen.report()
        #expect(network.takeTokens() == ["a.test/api/i.png two"])
      }
    #endif

    @Test func eachRecordKeepsTheURLOfItsOwnResponse() throws {
      let page = #"[{"next": "more.json", "inner": ["in.json"]}]"#
      let network = RecordingNetwork(["https://a.test/one/": page, "https://a.test/two/": page])
      let folder = try Folder(
        """
        <data name="first" src="https://a.test/one/"/><state name="all" value="{first}"/><state name="page"/>
        <section><for-each in="all" as="r"><row id="r{loop.index}" title="x"><on-tap>
          <set state="r.seen" value="true"/><fetch src="{r.next}"/>
          <for-each in="r.inner" as="name"><fetch src="{name}"/></for-each>
        </on-tap></row></for-each></section>
        """
          + tappable(
            "more", "<fetch src='https://a.test/two/' into='page'/><append state='all' value='{page}' each='true'/>"))
      folder.options.urlLoader = network
      try folder.play("<tap item='more'/><tap item='r0'/><tap item='r1'/>")
      #expect(
        network.takeTokens().dropFirst(2) == [
          "a.test/one/more.json -", "a.test/one/in.json -", "a.test/two/more.json -", "a.test/two/in.json -",
        ])
    }

    @Test(arguments: [
      (tappable("b", "<fetch src='https://a.test/' body='1'/>"), "only a write has a body"),
      (tappable("b", "<fetch src='https://a.test/' method='POST' body-format='form'/>"), "does nothing without"),
      (tappable("b", "<on-error/>"), "cannot stand in <on-tap>"), ("<service url='api/'/>", "a whole URL"),
      (tappable("b", "<fetch src='https://a.test/' headers='A: b'/>"), "takes an object"),
      ("<service url='https://a.test/' headers='x'/>", "takes an object"),
      ("<data name='d' src='screen.xml' headers='{record(a: 1)}'/>", "are for a URL"),
    ])
    func aSlipIsTold(body: String, message: String) throws { #expect(try problem(body).contains(message)) }

    @Test func theClientLivesInTheScreensWorld() throws {
      let screen = try Folder("").screen()
      screen.world.clock = .manual
      screen.world.responses = [
        StubResponse("https://a.test/", method: "POST", status: 409, body: "3", delay: .seconds(1))
      ]
      var answer: WebResponse?
      screen.client.send(WebRequest("https://a.test/", method: "POST")) {
        if case .failure(let error) = $0 { answer = error.response }
      }.cancel()
      screen.wait(.seconds(1))
      #expect(answer?.status == 409)
      #expect(screen.requests == ["POST https://a.test/"])
    }

    @Test(arguments: [("", true), (".", true), ("a/.", true), ("/", true), ("..", true), ("7", false), ("a/b", false)])
    func aWriteNeverReachesWhatHoldsItsRecord(id: String, fails: Bool) throws {
      let screen = try Folder(
        "<state name='id' value=\"{'\(id)'}\"/><state name='s'/>"
          + tappable("go", "<fetch src='https://a.test/db/{id}' method='DELETE' status='s'/>")
      ).play(
        "<respond url='https://a.test/*' method='DELETE'/><tap item='go'/><expect state='s.failed' value='\(fails)'/>")
      #expect(screen.requests.isEmpty == fails)
    }

    @Test func aWriteToWhatIsNoURLSaysSo() throws {
      let screen = try Folder(
        "<state name='server' value='localhost:5984'/><state name='s'/>"
          + tappable("go", "<fetch src='{server}/db' method='PUT' status='s'/>")
      ).play("<tap item='go'/>")
      #expect(screen.state["s"]?["error"]?.text?.contains("does not begin with https://") == true)
    }

    @Test(arguments: [
      ("https://me:{v}@a.test/x", "https://me:a%2Fb%3A%40@a.test/x"),
      ("https://a.test/{v}", "https://a.test/a/b%3A%40"),
      ("https://a.test/{v|segment}/{v}", "https://a.test/a%2Fb%3A%40/a/b%3A%40"),
    ])
    func aValueKeepsItsPlaceInAURL(source: String, sent: String) throws {
      let screen = try Folder("<state name='v' value='a/b:@'/>" + tappable("go", "<fetch src='\(source)'/>"))
        .play("<respond url='https://*'/><tap item='go'/>")
      #expect(screen.requests == ["GET " + sent])
    }

    @Test func aBodyOfTextIsSentAsItIs() throws {
      try Folder(
        tappable(
          "go", "<fetch src='https://a.test/x' method='PUT' body=\"{('Åsa' + ':x')|base64}\" body-format='text'/>")
      ).play(
        """
        <respond url="https://a.test/x" method="PUT"/><tap item="go"/>
        <expect request="PUT https://a.test/x" body="w4VzYTp4"/>
        """)
    }

    @Test(arguments: [("", "new", ""), ("<set state='log' value='{log}{found}'/>", "old", "newold")])
    func aLateWriteLeavesANewerResponseUnlessItsActionsNeedItsOwn(after: String, found: String, log: String) throws {
      let search = "<fetch src='https://a.test/find' method='POST' into='found'/>" + after
      try Folder("<state name='found'/><state name='log' value=''/>" + tappable("a", search) + tappable("b", search))
        .play(
          """
          <respond url="https://a.test/find" method="POST" body='"old"' after="2"/><tap item="a"/>
          <respond url="https://a.test/find" method="POST" body='"new"' after="1"/><tap item="b"/>
          <wait seconds="3"/><expect state="found" value="\(found)"/><expect state="log" value="\(log)"/>
          """)
    }

    @Test func aWriteWithANullBindingFails() throws {
      try Folder(
        "<state name='id'/><state name='s'/>"
          + tappable("go", "<fetch src='https://a.test/db/{id}' method='DELETE' status='s'/>")
      ).play("<tap item='go'/><expect state='s.failed' value='true'/>")
    }

    @Test func aFailedPageKeepsItsLinkWhateverTheServerLinksTo() throws {
      try Folder("<state name='s'/>" + tappable("go", "<fetch src='https://a.test/x' status='s'/>")).play(
        """
        <respond url="https://a.test/x" headers='{"Link": "&lt;/2>; rel=next"}'/><tap item="go"/>
        <respond url="https://a.test/x" status="503" headers='{"Link": "&lt;/help>; rel=help"}'/><tap item="go"/>
        <expect state="s.links.next" value="https://a.test/2"/>
        """)
    }

    @Test func aLargeIntegerStaysANumber() {
      #expect(DataValue.list([.largeInteger("-12345678901234567890123")]).jsonLine == "[-12345678901234567890123]")
    }

    @Test func aBoundServiceWithAStarIsAnError() throws {
      #expect(
        try problem("<state name='s' value='https://a.test'/><service url='{s}/api/*'/>").contains("no query or *"))
    }

    @Test func aSecretIsMaskedHoweverARequestSpellsIt() {
      var mask = SecretMask()
      mask.note("p/ss+wörd", ofState: "password")
      #expect(mask.masking("/u/p/ss%2Bw%C3%B6rd?k=p%2Fss%2Bw%C3%B6rd cC9zcyt3w7ZyZA==") == "/u/•••?k=••• •••")
    }

    @Test func aStoredOriginHasNoSecret() throws {
      let screen = try Folder(
        "<state name='token' value='hunter2hunter2'/><state name='me' persist='true'/>" + service
          + tappable("go", "<fetch src='https://a.test/api/{token}/me' into='me'/>")
      ).play("<respond url='https://a.test/*' body='1'/><tap item='go'/>")
      #expect(screen.world.store?.origin(of: "me").location == "https://a.test/api/•••/me")
    }
  }
#endif
