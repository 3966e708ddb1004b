#if XML
  import Foundation
  import Testing

  /// Every secret here holds the word "hush", which must be in nothing that a command writes.
  @MainActor @Suite struct SecretTests {
    private let scratch: Scratch = Scratch()

    private func expectNoSecret(in runs: Run...) throws {
      let files = try FileManager.default.subpathsOfDirectory(atPath: scratch.path).filter {
        $0.hasSuffix(".snap") || $0.hasSuffix(".html")
      }
      let written = try files.map { try String(contentsOfFile: "\(scratch.path)/\($0)", encoding: .utf8) }
      let lines = (runs.flatMap { [$0.output, $0.errors] } + written).flatMap { $0.split(separator: "\n") }
      #expect(lines.filter { $0.contains("hush") } == [])
    }

    @Test func aTokenIsInNoSnapshotReportOrMessage() throws {
      let screen = try scratch.screen(
        """
        <state name="token" value="hush-one"/><state name="s"/>
        <service url="https://a.test/" headers="{record(Authorization: 'token ' + token)}"/>
        <section>
          <button id="go">Go<on-tap>
            <fetch src="https://a.test/x" headers="{record(Key: 'hush-two')}" status="s">
              <on-error><send event="failed" value="{s.body}"/></on-error>
            </fetch>
            <set state="token" value="hush-three"/>
          </on-tap></button>
          <text id="echo" width="40" height="8">{s.body.message}</text>
        </section>
        """)
      let steps = """
        <respond url="https://a.test/x" status="401" body='{"message": "hush-two hush-four"}'/><tap item="go"/>
        """
      let script = try scratch.file("s.xml", "<script>\(steps)</script>")
      let failing = try scratch.file("more/f.xml", "<script>\(steps)<expect item='echo' text='other'/></script>")
      let options = ["--monospace", "--state", "token=\"hush-four\""]
      let (test, play) = (
        Run(["test", screen, script, "--record"] + options), Run(["play", screen, failing] + options)
      )
      let audit = Run(["audit", screen, script, "--report", "\(scratch.path)/r.html"] + options)
      #expect(test.status == 0)
      #expect(play.errors.contains("••• •••"))
      #expect(audit.output.contains("•••"))
      #expect(Run(["test", screen, script] + options).status == 0)
      try expectNoSecret(in: test, play, audit)
    }

    @Test(arguments: ["{record(A: 'hush-one' + [1])}", #"{"A": "hush-one"}"#, "record(A: 'hush-one' + t)"])
    func aSlipInHeadersIsToldWithoutTheirValues(headers: String) throws {
      let escaped = headers.replacing("\"", with: "&quot;")
      let run = Run(
        "check",
        try scratch.screen("<state name='t' value='x'/><service url='https://a.test/' headers=\"\(escaped)\"/>"))
      #expect(run.status == 1)
      try expectNoSecret(in: run)
    }
  }
#endif
