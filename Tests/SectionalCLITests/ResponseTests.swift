#if XML
  import Testing

  @MainActor @Suite struct ResponseTests {
    private let scratch: Scratch = Scratch()
    private let screen: String

    init() throws {
      screen = try scratch.screen(
        "<data name='d' src='https://a.test/issues'/><section><text id='t'>{d}</text></section>")
    }

    @Test func theCommandAddsItsOwnAdviceToARefusedHost() {
      #expect(Run("show", screen).errors.contains("--allow-host a.test"))
    }

    @Test func anyCommandTakesResponsesOrAFolder() throws {
      let responses = try scratch.file(
        "stubs/r.xml", "<script><respond url='https://a.test/*' body='41' after='9'/></script>")
      try scratch.file("stubs/issues.json", "42")
      #expect(Run("show", screen, "--responses", responses).output.contains("41"))
      #expect(Run("show", screen, "--map-url", "https://a.test/=\(scratch.path)/stubs").output.contains("42"))
      let mixed = try scratch.file("stubs/mixed.xml", "<script>\n<back/></script>")
      #expect(Run("show", screen, "--responses", mixed).errors.contains(":2:1: error: a file of responses holds only"))
    }

    @Test func aSnapshotRemembersItsResponses() throws {
      let responses = try scratch.file("r.xml", "<script><respond url='https://a.test/*' body='41'/></script>")
      #expect(Run("test", screen, "--monospace", "--record", "--responses", responses).status == 0)
      #expect(Run("test", screen, "--monospace").status == 0)
      try scratch.file("r.xml", "<script><respond url='https://a.test/*' body='5'/></script>")
      #expect(Run("test", screen, "--monospace").status == 1)
    }

    @Test func checkFailsOnAFaultThatShowsOnlyInAnotherState() throws {
      let hidden = try scratch.screen(
        "<state name='open' value='false'/><state name='all' value='{[1]}'/><section><text if='open'>{all}</text></section>"
      )
      #expect(Run("show", hidden).status == 0)
      #expect(Run("check", hidden).status == 1)
    }
  }
#endif
