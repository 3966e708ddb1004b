#if XML
  import Foundation
  import Sectional
  @testable import SectionalCLI
  import Testing

  @MainActor @Suite struct CommandTests {
    private let scratch = Scratch()

    @Test func helpVersionAndFirstSteps() {
      #expect(
        Run([]).output.contains("sectional new hello")
          && Run("--version").output == "sectional \(SectionalCommand.version)\n")
      for command in SectionalCommand.commands.map(\.name) {
        #expect(
          Run("--help").output.contains("  \(command) ")
            && Run(command, "--help").output.hasPrefix("Usage: sectional \(command)"))
      }
    }

    @Test(arguments: [
      (["rendr"], "did you mean 'render'?"), (["layout"], "layout needs FILE"),
      (["layout", "a", "b"], "'b' is one argument too many"),
      (["layout", "a", "--sise", "1x1"], "did you mean '--size'?"),
      (["layout", "a", "--size", "390"], "such as 390x844"), (["layout", "a", "--scale", "0"], "from 0.1"),
      (["layout", "a", "--offset", "nan"], "not a valid --offset"), (["layout", "a", "--size"], "needs a value"),
      (["render", "a"], "needs -o"),
      (["render", "a", "-o", "a.gif"], ".png, .svg or .pdf"), (["kinds", "rwo"], "did you mean 'row'?"),
    ])
    func aWrongCallEndsWithStatus2(arguments: [String], message: String) {
      let run = Run(arguments)
      #expect(run.status == 2 && run.output == "" && run.errors.contains(message), "\(run.errors)")
    }

    @Test func faultyInputEndsWithStatus1AndWarningsWith0() throws {
      let (bad, doubtful) = (
        try scratch.screen("<section><bx/></section>", named: "bad.xml"),
        try scratch.screen("<section><box id='a'/><box id='a'/></section>")
      )
      let run = Run("check", bad, doubtful, "\(scratch.path)/absent.xml")
      #expect(run.status == 1 && run.errors.split(separator: "\n").count == 3 && Run("check", doubtful).status == 0)
      let problem = try Run("check", "--json", bad).json[0]["problems"]?["0"]
      #expect(problem?["severity"] == "error" && problem?["line"] == 1 && problem?["column"] == 30)
    }

    @Test func checkFollowsOpenedScreensAndReadsScripts() throws {
      _ = try scratch.screen("<section><bx/></section>", named: "next.xml")
      #expect(
        Run("check", try scratch.screen("<section><row><on-tap><open src='next.xml'/></on-tap></row></section>")).errors
          .contains("next.xml:1:30"))
      #expect(
        Run("check", try scratch.file("s.xml", "<script><scroll to='1' by='2'/><dmp/></script>")).errors.split(
          separator: "\n"
        ).count == 2)
    }

    @Test func layoutPrintsTheContract() throws {
      let file = try scratch.screen(
        "<section id='s'><header height='20'><text>\"H\"</text></header><box id='a' height='900'/><box height='10'/></section>"
      )
      let all = try Run("layout", file, "--size", "100x200", "--scale", "2", "--safe-area", "54 0 34 0").json[0]
      #expect(
        all["viewport"] == ["width": 100, "height": 200, "scale": 2] && all["offset"] == -54
          && all["contentSize"] == [100, 930])
      #expect(
        all["elements"]?["1"] == [
          "role": "cell", "section": "s", "index": 0, "id": "a", "kind": "box", "frame": [0, 20, 100, 900],
          "selected": false, "parts": [],
        ])
      #expect(all["elements"]?["0"]?["text"] == "\"H\"" && all["elements"]?["2"]?["id"] == .null)
      let visible = try Run("layout", file, "--visible").json[0]
      #expect(visible["elements"]?.list.count == 2 && visible["stats"]?["cellsMeasured"] == 1)
    }

    @Test func showIsReadableWhenPipedAndColouredOnRequest() throws {
      let file = try scratch.screen(
        "<section><row title='Wi-Fi' value='Home' accessory='disclosure'/><box height='16' background='red'/></section>"
      )
      #expect(
        Run("show", file, "--size", "160x200").output == "\n  Wi-Fi     Home ›\n  ────────────────\n"
          + String(repeating: "░", count: 20) + "\n")
      #expect(Run("show", file, "--color", "always").output.contains("\u{1B}[48;2;255;59;48"))
    }

    @Test func diffSaysWhatChanged() throws {
      let old = try scratch.screen(
        "<section id='A'><box id='a'/><box id='b'/><box id='c'/></section><section id='B'><box id='d'/><box/></section>",
        named: "old.xml")
      let new = try scratch.screen(
        "<section id='A'><box id='c' height='1'/><box id='a'/><box id='b'/><box id='d'/></section>", named: "new.xml")
      #expect(
        Run("diff", old, new).output == """
          deleted section 'B' at 1
          deleted item with no id at B[1]
          moved item 'c' from A[2] to A[0]
          moved item 'd' from B[0] to A[3]
          updated item 'c' at A[0]

          """)
      let items = try Run("diff", old, new, "--json").json[0]["items"]
      #expect(
        ["deleted", "inserted", "moved", "updated"].map { items?[$0]?.list.map { $0["id"] } } == [
          [.null], [], ["c", "d"], ["c"],
        ])
      #expect(Run("diff", old, old).output == "No section or item changed.\n")
    }

    @Test func playRunsAScript() throws {
      func rows(_ range: Range<Int>) -> String {
        "<section>" + range.map { "<box id='r\($0)' height='50'/>" }.joined() + "</section>"
      }
      let file = try scratch.file("a.xml", "<screen selection='single'>\(rows(0..<20))</screen>")
      try scratch.file("b.xml", "<screen selection='single'>\(rows(-3..<17))</screen>")
      let script = try scratch.file(
        "s.xml",
        "<script><scroll to='120'/><tap item='r3'/><load src='b.xml'/><resize size='400x100'/><tap item='r19'/><dump/>\n<tap item='never'/></script>"
      )
      let run = Run("play", file, script, "--size", "300x200", "--monospace")
      let dump = try run.json[0]
      #expect(dump["elements"]?.list.map { $0["selected"] } == [false, true, false])
      #expect(dump["elements"]?["0"]?["frame"]?["1"]?.number == dump["offset"]?.number.map { $0 - 20 })
      #expect(
        run.status == 1 && run.errors.contains("warning: there is no item 'r19' any more")
          && run.errors.contains("s.xml:2:1: error: there is no item 'never'"))
    }

    @Test func aSectionWithNoRoomForItsItemsIsNotPassedOverInSilence() throws {
      let file = try scratch.screen(
        "<section>\n<compositional><group height='50'><slot width='500'/></group></compositional><box id='a'/></section>"
      )
      #expect(
        Run("show", file).errors.contains("screen.xml:2:1: warning: no item shows")
          && Run("show", file, "--size", "600x100").errors == "")
      let finding = try Run("audit", file, "--monospace", "--json").json[0]["findings"]?["0"]
      #expect(finding?["rule"] == "off-screen" && finding?["id"] == "a")
    }

    @Test func aFolderMeansItsScreensAtAnyDepth() throws {
      try FileManager.default.createDirectory(atPath: "\(scratch.path)/deep", withIntermediateDirectories: true)
      _ = try scratch.screen("<state name='s'/><include src='deep/part.xml'/>")
      _ = try scratch.screen("<section><text>{s}</text></section>", named: "deep/part.xml")
      try scratch.file("results.xml", "<testsuites/>")
      #expect(Run("check", scratch.path).errors == "")
      _ = try scratch.screen("<include src='loop.xml'/>", named: "deep/loop.xml")
      #expect(Run("check", scratch.path).errors.contains("form a cycle"))
    }

    @Test func expectingAnItemThatIsNeverThereFails() throws {
      let script = try scratch.file("s.xml", "<script><expect item='kettel' visible='false'/></script>")
      let run = Run("play", try scratch.screen("<section><box id='kettle'/></section>"), script, "--monospace")
      #expect(run.status == 1 && (run.errors + run.output).contains("kettel"))
    }

    @Test func aStateCanBeGivenAndASecretIsNotLogged() throws {
      let file = try scratch.screen(
        "<state name='pw'/><section><text-field bind='pw' secure='true'/><button id='go'><on-tap><send event='in' value='{pw}'/></on-tap></button></section>"
      )
      let script = try scratch.file("s.xml", "<script><tap item='go'/><expect event='in' value='hunter'/></script>")
      let run = Run("play", file, script, "--monospace", "--state", "pw=\"hunter\"")
      #expect(run.status == 0 && run.errors == "event: in •••\n")
      #expect(Run("check", file, "--state", "pw=hunter").errors.contains("is not JSON"))
      #expect(Run("show", file, "--state", "px=1").errors.contains("did you mean 'pw'?"))
    }

    @Test func dataCanBeSwapped() throws {
      let file = try scratch.screen("<data name='books' src='absent.json'/><section><text>{books.0}</text></section>")
      let data = try scratch.file("other.json", "[\"swapped\"]")
      #expect(Run("show", file, "--data", "books=\(data)").output == "swapped\n")
      #expect(
        Run("show", file, "--data", "books=\(data)", "--data", "boks=\(data)").errors.contains("did you mean 'books'?"))
    }

    @Test func newWritesAWorkingScreenAndNeverOverwrites() throws {
      let file = "\(scratch.path)/hello.xml"
      #expect(
        Run("new", "\(scratch.path)/hello").status == 0 && Run("check", file).errors == ""
          && Run("show", file).output.contains("Hello"))
      try scratch.file("hello.xml", "mine")
      #expect(
        try Run("new", file).errors.contains("already exists")
          && String(contentsOfFile: file, encoding: .utf8) == "mine")
    }

    @Test func aPluginsKindsAreCheckedListedAndInTheSchema() throws {
      let level = Attribute("level", .integer(0...5), default: "0", help: "How many bars are lit.")
      let plugins = [
        ScreenPlugin(
          "signal",
          cells: [
            CellKind("bars", help: "Signal bars.", attributes: [level]) {
              TextBlock(String(repeating: "|", count: $0[level]))
            }
          ])
      ]
      #expect(
        Run("show", try scratch.screen("<section><bars level='3'/></section>"), plugins: plugins).output == "|||\n")
      #expect(
        Run("check", try scratch.screen("<section><bars levl='3'/></section>"), plugins: plugins).errors.contains(
          "did you mean 'level'?"))
      #expect(
        [["kinds", "bars"], ["schema"]].allSatisfy {
          Run($0, plugins: plugins).output.contains("How many bars are lit.")
        })
      #expect(
        Run("kinds", plugins: plugins + plugins).errors.contains("both the plugin 'signal' and the plugin 'signal'"))
    }

    @Test func renderDrawsOrSaysHowToGetFonts() throws {
      let picture = "\(scratch.path)/out/a.png"
      func render(_ color: String) throws -> Run {
        Run(
          "render", try scratch.screen("<section><box background='\(color)'/></section>"), "-o", picture, "--size",
          "20x20")
      }
      #if Graphics
        let pictures = try ["red", "blue"].map {
          try render($0).status == 0 ? FileManager.default.contents(atPath: picture) : nil
        }
        #expect(
          pictures[0]?.prefix(4) == Data([0x89, 0x50, 0x4E, 0x47]) && pictures[1] != nil && pictures[0] != pictures[1])
        #expect(try render("nope").status == 1 && FileManager.default.contents(atPath: picture) == pictures[1])
      #else
        let run = try render("red")
        #expect(
          run.status == 1 && run.errors.contains("--traits XML,Graphics")
            && run.errors.split(separator: "\n").count == 1)
      #endif
    }
  }
#endif
