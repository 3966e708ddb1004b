#if XML
  import Sectional
  import Testing

  @MainActor @Suite struct WorldTests {
    private let url: String = "https://a.test/n?x=1"

    @discardableResult private func play(_ commands: ScreenScript.Command...) throws -> Screen {
      let xml = """
        <screen><data name="n" src="\(url)" status="s"/><on-refresh><reload data="n"/></on-refresh>
        <section><text id="n">{n} {s.loading} {s.error}</text><text id="now">{env.now}</text></section></screen>
        """
      let script = ScreenScript(commands.map { ScreenScript.Step($0) })
      var options = LoadOptions.standard
      options.world = script.world()
      let screen = try Screen(ScreenDocument(xml: xml, options: options), metrics: MonospaceMetrics())
      try screen.play(script)
      return screen
    }

    private func shows(_ text: String, in id: String = "n") -> ScreenScript.Command {
      .expect(ItemExpectation(ItemKey(id), containing: text))
    }

    @Test func aResponseArrivesWhenItsTimeHasPassedAndNoSooner() throws {
      let tenth = ScreenScript.Command.wait(.milliseconds(100))
      try play(
        .respond(StubResponse(url, body: "7", delay: .milliseconds(300))), tenth, tenth, shows("true"), tenth,
        shows("7 false"))
    }

    @Test func theLatestMatchAtTheTimeOfTheRequestWins() throws {
      try play(
        .respond(StubResponse(url, body: "1")),
        .respond(StubResponse("https://a.test/*", body: "2", delay: .seconds(1))),
        .wait(.zero), .respond(StubResponse(url, status: 503)), .wait(.seconds(1)), shows("2 false"), .refresh,
        shows("503"),
        .respond(.brokenConnection(url)), .refresh, shows("cut off"))
    }

    @Test func aRequestCountsOnlyForTheStepThatMadeIt() throws {
      let (stub, expectation) = (
        StubResponse(url, body: "1"), ScreenScript.Command.expectRequest("GET https://a.test/n*")
      )
      #expect(try play(.respond(stub), expectation, .refresh, expectation).requests == ["GET " + url])
      #expect(throws: ScreenError.self) { try play(.respond(stub), .refresh, .wait(.seconds(1)), expectation) }
    }

    @Test func theClockStartsAtAFixedInstantAndOnlyAWaitMovesIt() throws {
      try play(
        .respond(StubResponse(url, body: "1")), .refresh, shows("1798804800", in: "now"), .wait(.seconds(90)),
        shows("1798804890", in: "now"))
    }
  }
#endif
