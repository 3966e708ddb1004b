#if XML
  import Sectional
  import Testing

  /// Answers from a table. It holds back those that it has no answer for.
  private final class StubLoader: URLLoader {
    let bodies: Locked<[String: String]>
    private let log = Locked<[(path: String, cancellation: Cancellation)]>([])

    /// - Parameter bodies: By path. An empty one fails.
    init(_ bodies: [String: String]) { self.bodies = Locked(bodies) }

    var paths: [String] { log.withLock { $0.map(\.path) } }

    func awaitRequest(_ path: String) -> Cancellation { log.wait { $0.first { $0.path == path }?.cancellation } }

    func refusal(of url: String) -> LoadError? { url.hasPrefix("https://a.test/") ? nil : LoadError("not allowed") }

    func load(
      _ url: String, revalidating: Bool, cancellation: Cancellation,
      completion: @escaping @Sendable (Result<Download, LoadError>) -> Void
    ) {
      let path = String(url.dropFirst("https://a.test".count))
      log.withLock { $0.append((path, cancellation)) }
      guard let body = bodies.withLock({ $0[path] }) else {
        return cancellation.onCancel { completion(.failure(.cancelled)) }
      }
      completion(
        body.isEmpty ? .failure(LoadError("it is down")) : .success(Download(url: url, bytes: Array(body.utf8))))
    }
  }

  @MainActor @Suite struct LoadingTests {
    private func folder(_ body: String, _ loader: StubLoader, files: [String: String] = [:]) throws -> Folder {
      let folder = try Folder(body, files)
      folder.options.urlLoader = loader
      return folder
    }

    private func button(_ actions: String, id: String = "go") -> String {
      "<section><box id='\(id)' height='9'><on-tap>\(actions)</on-tap></box></section>"
    }

    @Test func aScreenShowsLoadingAndFailureAndKeepsItsLastGoodData() throws {
      let loader = StubLoader(["/d": ""])
      let status = "<section><text>{s.loading} {s.failed} [{s.error}] {d.n}</text></section>"
      let folder = try folder(
        "<data name='d' src='https://a.test/d' status='s'/>\(status)\(button("<reload data='d'/>"))", loader)
      let (screen, failure) = (try folder.screen(), "[cannot load 'https://a.test/d': it is down]")
      #expect(screen.texts == ["false true \(failure) "])
      for (body, expected) in [
        ("{\"n\": 1}", "false false [] 1"), ("", "false true \(failure) 1"), ("{\"n\": 2}", "false false [] 2"),
      ] {
        loader.bodies.withLock { $0["/d"] = body }
        screen.tap("go")
        #expect(screen.texts[0].hasPrefix("true false []"))
        screen.finishLoading()
        #expect(screen.texts == [expected])
      }
      var reported: [String] = []
      screen.onWarning = { reported.append($0.message) }
      loader.bodies.withLock { $0["/d"] = "{\"other\": 3}" }
      screen.tap("go")
      screen.finishLoading()
      #expect(screen.texts[0].hasSuffix("] 2"))
      #expect(reported.map { $0.hasPrefix("'d.n' is missing") } == [true])
    }

    @Test func aFailureThatIsNotHandledIsAnError() throws {
      #expect(
        try folder("<data name='d' src='https://a.test/d'/>", StubLoader(["/d": ""])).problems().map {
          $0.hasSuffix("error: cannot load 'https://a.test/d': it is down")
        } == [true])
      #expect(try problem("<data name='d' src='https://b.test/d'/>").contains("the host b.test is not allowed"))
      #expect(
        try problem("<data name='d' src='https://a.test/{s}'/><state name='s' value='{d.next}'/>").contains(
          "depends on 'd' itself"))
    }

    @Test func dataFollowsTheStateAndANewerRequestCancelsTheOlder() throws {
      let loader = StubLoader(["/s?q=": "\"all\"", "/s?q=a%26b": "\"some\""])
      let screen = try folder(
        "<state name='q' value=''/><data name='d' src='https://a.test/s?q={q}'/><section><text>{d}</text></section>",
        loader
      ).screen()
      screen.setState("q", to: "a")
      let slow = loader.awaitRequest("/s?q=a")
      #expect(screen.texts == ["all"])
      screen.setState("q", to: "a&b")
      #expect(slow.isCancelled)
      screen.finishLoading()
      #expect(screen.texts == ["some"])
    }

    @Test func dataWaitsForWhatItsSourceReads() throws {
      let loader = StubLoader(["/me": "{\"id\": 7}", "/7": "[\"x\"]"])
      let folder = try folder(
        "<data name='b' src='https://a.test/{a.id}'/><data name='a' src='https://a.test/me'/><state name='s' value='{b}'/><section><text>{s.0}.</text></section>",
        loader)
      #expect(try folder.screen().texts == ["x."])
      folder.options.waitsForData = false
      let screen = try folder.screen()
      #expect(screen.texts == ["."])
      screen.finishLoading()
      #expect(screen.texts == ["x."])
      #expect(loader.paths == ["/me", "/7", "/me", "/7"])
    }

    @Test func theActionsAfterAFetchWaitForItAndAreDroppedIfItFails() throws {
      let actions = """
        <set state='log' value='{[0]}'/><for-each in='[1, 2, 3]' as='n'><fetch src='https://a.test/{n}' into='got'/>
        <append state='log' value='{got}' if='got'/></for-each><append state='log' value='end'/>
        """
      let loader = StubLoader(["/1": "10", "/2": "0", "/3": "30"])
      let screen = try folder("<state name='log'/><state name='got'/>\(button(actions))", loader).screen()
      var warnings: [String] = []
      screen.onWarning = { warnings.append($0.message) }
      screen.tap("go")
      #expect(screen.state["log"] == [0])
      screen.finishLoading()
      #expect(screen.state["log"] == [0, 10, 30, "end"])
      loader.bodies.withLock { $0["/2"] = "" }
      screen.tap("go")
      screen.finishLoading()
      #expect(screen.state["log"] == [0, 10])
      #expect(warnings == ["cannot load 'https://a.test/2': it is down"])
    }

    @Test func aFetchLandsInItsOwnRecordThoughTheListHasChanged() throws {
      let rows =
        "<for-each in='all' as='x'><box id='{x.id}' height='9'><on-tap><fetch src='{x.id}.json' into='x.got'/></on-tap></box></for-each>"
      let body =
        "<state name='all' value=\"{[record(id: 'a'), record(id: 'b')]}\"/><section>\(rows)</section>\(button("<remove state='all.0'/>"))"
      let folder = try Folder(body, ["b.json": "5"])
      let screen = try folder.screen()
      screen.tap("b")
      screen.tap("go")
      screen.finishLoading()
      #expect(screen.state["all"] == [["id": "b", "got": 5]])
    }

    @Test(arguments: ["[]", ""]) func theEndStopsAskingWhenNothingChangesOrItFails(last: String) throws {
      let loader = StubLoader(["/0": "[1]", "/1": "[2]", "/2": last])
      let body = """
        <state name='all' value='{[]}'/><state name='page'/><state name='s'/>
        <on-near-end><fetch src='https://a.test/{all|count}' into='page' status='s'/><append state='all' value='{page}' each='true'/></on-near-end>
        <section><for-each in='all' as='x'><text>{x}</text></for-each><text if='s.loading'>Loading</text><text if='s.failed'>Failed</text></section>
        """
      let screen = try folder(body, loader).screen()
      screen.finishLoading()
      #expect(screen.texts == ["1", "2"] + (last.isEmpty ? ["Failed"] : []))
      // The first empty page still changes a state, so the actions run once more.
      #expect(loader.paths == ["/0", "/1", "/2"] + (last.isEmpty ? [] : ["/2"]))
    }

    private let pagedList = """
      <state name='topic' value='a'/><data name='first' src='https://a.test/{topic}'/>
      <state name='posts' value='{first.posts}'/><state name='page'/>
      """
    private let loadMore =
      "<fetch src='https://a.test/more' into='page'/><append state='posts' value='{page}' each='true'/>"

    @Test func aReloadStartsItsStatesAgainThoughTheDataIsTheSame() throws {
      let loader = StubLoader(["/a": "{\"posts\": [0]}", "/more": "[1]"])
      let folder = try folder(pagedList + button(loadMore) + button("<reload data='first'/>", id: "again"), loader)
      let screen = try folder.play("<tap item='go'/>")
      #expect(screen.state["posts"] == [0, 1])
      #expect(try folder.play("<tap item='again'/>", on: screen).state["posts"] == [0])
    }

    @Test func newDataCancelsAFetchForTheOld() throws {
      let loader = StubLoader(["/a": "{\"posts\": [0]}", "/b": "{\"posts\": [5]}"])
      let screen = try folder(pagedList + button(loadMore), loader).screen()
      screen.tap("go")
      let more = loader.awaitRequest("/more")
      screen.setState("topic", to: "b")
      screen.finishLoading()
      #expect(more.isCancelled)
      #expect(screen.state["posts"] == [5])
    }

    @Test func eachVisitLoadsItsOwnRecordAndEachScreenHasItsOwnStatus() throws {
      let loader = StubLoader(["/list": "", "/1": "{\"name\": \"one\"}", "/2": ""])
      let detail = """
        <screen><state name='n'/><data name='d' src='https://a.test/{n}' status='s'/><state name='who' value='{d.name}'/>
        <state name='shared' value='{d.name}'/><section><text>[{who}] {shared} {s.failed}</text></section></screen>
        """
      let opens = [1, 2].map { button("<open src='b.xml' with='{record(n: \($0))}'/>", id: "go\($0)") }.joined()
      let folder = try folder(
        "<state name='shared' value='mine'/><data name='all' src='https://a.test/list' status='s'/>" + opens, loader,
        files: ["b.xml": detail])
      let screen = try folder.play("<tap item='go1'/>")
      #expect(screen.texts == ["[one] one false"])
      #expect(try folder.play("<back/>", on: screen).state["s"]?["failed"] == true)
      #expect(screen.state["shared"] == "mine")
      #expect(try folder.play("<tap item='go2'/>", on: screen).texts == ["[]  true"])
    }

    @Test func postponedActionsLeaveAScreenThatHasOpenedSinceAlone() throws {
      let body =
        "<state name='got'/>" + button("<fetch src='d.json' into='got'/><back/><set state='got' value='done'/>")
        + button("<open src='b.xml'/>", id: "open")
      let folder = try Folder(body, ["d.json": "1", "b.xml": "<screen/>"])
      let screen = try folder.screen()
      screen.tap("go")
      screen.tap("open")
      screen.finishLoading()
      #expect(screen.canGoBack)
      #expect(screen.state["got"] == "done")
    }

    @Test func aPathInAFetchedResponseStaysOnItsHost() throws {
      let loader = StubLoader([
        "/api/1": "{\"next\": \"o.json?u=http://b/ö%20[]\"}", "/api/o.json?u=http://b/ö%20[]": "\"remote\"",
      ])
      let first = button("<fetch src='https://a.test/api/1' into='page'/><set state='next' value='{page.next}'/>")
      let folder = try folder(
        "<state name='page'/><state name='next'/>" + first + button("<fetch src='{next}' into='page'/>", id: "more"),
        loader)
      #expect(try folder.play("<tap item='go'/><tap item='more'/>").state["page"] == "remote")
    }

    @Test func aScreenThatIsLetGoCancelsItsFetch() throws {
      let loader = StubLoader([:])
      var screen: Screen? = try folder(
        "<state name='got'/>" + button("<fetch src='https://a.test/slow' into='got'/>"), loader
      ).screen()
      screen?.tap("go")
      let request = loader.awaitRequest("/slow")
      screen = nil
      #expect(request.isCancelled)
    }

    @Test func aRefreshThatIsCancelledEnds() throws {
      let loader = StubLoader(["/a": "1"])
      let screen = try folder(
        "<state name='q' value='a'/><data name='d' src='https://a.test/{q}'/><on-refresh><set state='q' value='slow'/></on-refresh>",
        loader
      ).screen()
      screen.pullToRefresh()
      #expect(screen.isAnimating)
      screen.setState("q", to: "a")
      #expect(!screen.isAnimating)
    }

    @Test func goingBackCancelsAFetchAndLeavesNoStatusBehind() throws {
      let (loader, states) = (StubLoader([:]), "<state name='got'/><state name='s'/>")
      let other = "<screen>\(states)\(button("<fetch src='https://a.test/slow' into='got' status='s'/>"))</screen>"
      let folder = try folder(states + button("<open src='b.xml'/>"), loader, files: ["b.xml": other])
      let screen = try folder.screen()
      screen.tap("go")
      screen.tap("go")
      let request = loader.awaitRequest("/slow")
      screen.goBack()
      #expect(request.isCancelled)
      #expect(screen.state["s"] == .null)
    }

    @Test func aScreenFromTheNetworkSeesOnlyWhatItIsPassed() throws {
      let remote = """
        <screen><include src='part.xml'/><data name='d' src='../d.json'/><state name='secret' value='none'/><state name='id'/>
        <section><text>{secret} {id} {d}</text></section>\(button("<set state='secret' value='changed'/><back/><set state='secret' value='after'/>"))</screen>
        """
      let loader = StubLoader([
        "/s/b.xml": remote, "/s/part.xml": "<screen><section><text>part</text></section></screen>",
        "/d.json": "\"remote\"",
      ])
      let open = "<open src='https://a.test/s/b.xml' with='{record(id: 7)}'/><set state='secret' value='{secret}!'/>"
      let folder = try folder(
        "<state name='secret' value='mine'/>" + button(open), loader, files: ["d.json": "\"local\""])
      folder.options.data["d"] = "the app's"
      folder.options.state["secret"] = "given"
      let screen = try folder.play("<tap item='go'/>")
      screen.setState("id", to: 8)
      #expect(screen.texts == ["part", "none 7 remote"])
      try folder.play("<tap item='go'/>", on: screen)
      #expect(screen.state["secret"] == "given!")
    }

    @Test(
      arguments: [
        "<data name='d' src='#'/>", "<include src='#'/>", "<strings src='#'/>",
        "<data name='d' src='#' format='sqlite' query='SELECT 1'/>",
      ], ["", "file://"])
    func aScreenFromTheNetworkReadsNoLocalFile(element: String, scheme: String) throws {
      let loader = StubLoader([:])
      let folder = try folder(button("<open src='https://a.test/b.xml'/>"), loader, files: ["local": "{}"])
      let path = folder.path + "/local"
      loader.bodies.withLock { bodies in
        bodies["/b.xml"] = "<screen>\(element.replacing("#", with: scheme + path))</screen>"
        bodies[path] = ""
        bodies[String(("file://" + path).dropFirst("https://a.test".count))] = ""
      }
      let error = #expect(throws: ScreenError.self) { try folder.play("<tap item='go'/>") }
      #expect(
        error?.description.contains("cannot load '\(scheme.isEmpty ? "https://a.test" : scheme)\(path)'") == true,
        "\(error as Any)")
    }

    @Test func aMappedURLIsMatchedFirst() throws {
      let loader = StubLoader([:])
      let folder = try folder(
        "<data name='d' src='https://a.test/api/d.json?x=1'/><section><text>{d}</text></section>", loader,
        files: ["mock/d.json": "1"])
      folder.options.urlFolders = ["https://a.test/api/": folder.path + "/mock"]
      #expect(try folder.screen().texts == ["1"])
      #expect(loader.paths == [])
    }
  }
#endif
