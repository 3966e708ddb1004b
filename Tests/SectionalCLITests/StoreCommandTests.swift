#if XML
  import Foundation
  import Sectional
  import Testing

  @MainActor @Suite struct StoreCommandTests {
    private static let tool: String =
      URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent().path + "/sectional"

    private let scratch: Scratch = Scratch()
    private let screen: String
    private let add: String

    private var store: String { scratch.path + "/store" }

    init() throws {
      screen = try scratch.screen(
        """
        <state name="count" persist="true" value="0"/><state name="log" persist="true" value="{[]}"/>
        <section><button id="add">Count {count}<on-tap>
          <append state="log" value="a line of some length"/><set state="count" value="{count + 1}"/>
        </on-tap></button></section>
        """)
      add = try scratch.file("add.xml", "<script screen='screen.xml'><tap item='add'/></script>")
    }

    private func stored(_ name: String) throws -> DataValue? { try StateStore(reading: store).value(named: name) }

    private func play(_ script: String) -> Run { Run("play", screen, script, "--monospace", "--store", store) }

    @Test func playWritesAStoreAndOtherCommandsOnlyReadIt() throws {
      #expect([play(add).status, play(add).status] == [0, 0])
      #expect(Run("show", screen, "--store", store).output.contains("Count 2"))
      #expect(Run("show", screen).output.contains("Count 0"))
      #expect(Run("test", add, "--monospace", "--record", "--store", store).status == 0)
      #expect(Run("audit", screen, "--monospace", "--explore", "--store", store).status != 2)
      #expect(try stored("count") == 2)
    }

    @Test func readingMakesNoFolder() {
      #expect(Run("show", screen, "--store", store).errors.contains("is not a folder"))
      #expect(!FileManager.default.fileExists(atPath: store))
    }

    @Test func aFailingScriptStillSavesWhatItDid() throws {
      #expect(play(try scratch.file("fail.xml", "<script><tap item='add'/><tap item='none'/></script>")).status == 1)
      #expect(try stored("count") == 1)
    }

    @Test func runRefusesAPersistWithoutAnApp() {
      let run = Run("run", screen)
      #expect(run.status == 1)
      #expect(run.errors.contains("'persist' needs an app"))
    }

    @Test func onlyACommandThatWritesSetsADamagedStoreAside() throws {
      try scratch.file("store/store.json", "{")
      #expect(Run("show", screen, "--store", store).status == 1)
      let run = play(add)
      #expect(run.status == 0)
      #expect(run.errors.components(separatedBy: "is kept as").count == 2)
      #expect(try stored("count") == 1)
    }

    @Test func aSecondCopyIsRefused() throws {
      let first = try StateStore(folder: store)
      #expect(play(add).errors.contains("already running"))
      try first.close()
    }

    @Test func textFromAResponseNamesNoLocalFileAfterARestart() throws {
      try scratch.screen("<section><text>Private</text></section>", named: "private.xml")
      try scratch.screen(
        """
        <state name="next" persist="true" value="screen.xml"/><section>
          <button id="get">Get<on-tap><fetch src="https://a.test/next" into="next"/></on-tap></button>
          <button id="open">Open<on-tap><open src="{next}"/></on-tap></button>
        </section>
        """)
      let open = try scratch.file(
        "open.xml",
        """
        <script><respond url="https://a.test/private.xml" body="&lt;screen title='Remote'/>"/>
        <tap item="open"/><dump/></script>
        """)
      let get = try scratch.file(
        "get.xml", #"<script><respond url="https://a.test/next" body='"private.xml"'/><tap item="get"/></script>"#)
      #expect(Run("play", screen, open, "--monospace", "--state", #"next="private.xml""#).output.contains("Private"))
      #expect(play(get).errors == "")
      let after = play(open)
      #expect(after.errors == "")
      #expect(!after.output.contains("Private"))
    }

    #if os(Linux)
      @Test func aWriteThatFindsNoRoomIsReportedAndTheOldDataStays() throws {
        #expect(play(add).status == 0)
        let command = [Self.tool, "play", screen, add, "--monospace", "--store", store]
        #expect(try status(of: ["sh", "-c", #"ulimit -f 0; exec "$@""#, "sh"] + command) == 1)
        #expect(try stored("count") == 1)
        #expect(try FileManager.default.contentsOfDirectory(atPath: store) == ["store.json"])
      }

      @Test func afterAKillAWholeStateOpens() throws {
        let endless = try scratch.file(
          "long.xml", "<script>\(String(repeating: "<tap item='add'/>", count: 20_000))</script>")
        for delay: UInt32 in [0, 70_000, 150_000] {
          let (before, process) = (try stored("count"), Process())
          process.executableURL = URL(fileURLWithPath: Self.tool)
          process.arguments = ["play", screen, endless, "--monospace", "--store", store]
          try process.run()
          while try process.isRunning && stored("count") == before { usleep(2000) }
          usleep(delay)
          kill(process.processIdentifier, SIGKILL)
          process.waitUntilExit()
          #expect(try stored("count") != before)
          #expect(try stored("count") == stored("log").map { .integer($0.list.count) })
        }
        #expect(play(add).errors == "")
      }
    #endif
  }
#endif
