#if XML
  import Testing

  /// `play` prints each event with its value, less the secrets.
  @MainActor @Suite struct EventLogTests {
    private let scratch: Scratch = Scratch()

    @Test(arguments: [
      ("{record(total: [41, 42.5], ok: true)}", #"event: e {"ok":true,"total":[41,42.5]}"#),
      ("{[]}", "event: e []"),
      ("plain text", "event: e plain text"),
      ("{record(user: &apos;ann&apos;, keys: [password])}", #"event: e {"keys":["•••"],"user":"ann"}"#),
      ("Bearer {trim(password)|upper}", "event: e •••"),
      ("{[value]}", #"event: e ["•••"]"#),
    ])
    func anEventHasItsValue(value: String, line: String) throws {
      let screen = try scratch.screen(
        """
        <state name='password' value=' hunter2 '/><section><text-field secure='true' bind='password'/>
        <text-field id='pin' secure='true'><on-change><send event='e' value='\(value)'/></on-change></text-field></section>
        """)
      let script = try scratch.file("s.xml", "<script><type item='pin' text='7'/></script>")
      #expect(Run("play", screen, script, "--monospace").errors == line + "\n")
    }
  }
#endif
