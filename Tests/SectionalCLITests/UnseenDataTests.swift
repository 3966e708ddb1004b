#if XML
  import Sectional
  import Testing

  /// No command passes a screen whose data never came.
  @MainActor @Suite struct UnseenDataTests {
    private let scratch: Scratch = Scratch()

    private func screen(source: String) throws -> String {
      try scratch.screen(
        """
        <state name='name' value='gone'/><data name='d' src='\(source)' status='load'/>
        <section><text id='sorry' if='load.failed'>Sorry</text><for-each in='d' as='x'><text>{x}</text></for-each></section>
        """)
    }

    @Test(arguments: [["audit"], ["audit", "--explore"], ["test", "--record"]], ["https://a.test/d", "{name}.json"])
    func aStatusDoesNotHideAFailure(command: [String], source: String) throws {
      let run = Run(command + [try screen(source: source), "--monospace"])
      #expect(run.status == 1)
      #expect(run.errors.contains("screen.xml:1:"))
      #expect(run.errors.contains("error: the data 'd' did not load"), "\(run.errors)")
    }

    @Test func dataThatOnlyOneConfigurationAsksForMustLoadToo() throws {
      try scratch.file("light.json", "[1]")
      let path = try screen(source: "{env.appearance}.json")
      #expect(Run("audit", path, "--monospace", "--appearance", "light").status == 0)
      #expect(Run("audit", path, "--monospace").errors.contains("dark.json"))
    }

    @Test(arguments: [["audit"], ["test", "--record"]]) func aScriptMayLookAtTheFailure(command: [String]) throws {
      _ = try screen(source: "https://a.test/d")
      let script = try scratch.file("s.xml", "<script screen='screen.xml'><dump/><expect item='sorry'/></script>")
      #expect(Run(command + [script, "--monospace"]).status == 0)
    }

    @Test func checkSaysWhatItLeftOut() throws {
      let run = Run("check", try screen(source: "https://a.test/d"))
      #expect(run.status == 0)
      #expect(run.errors.contains("warning: the data 'd' did not load, so what shows it was not checked"))
      #expect(run.errors.contains("a.test"))
    }
  }
#endif
