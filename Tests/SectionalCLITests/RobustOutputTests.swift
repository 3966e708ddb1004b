#if XML
  import Foundation
  import Sectional
  import SectionalCLI
  import Testing

  @MainActor struct RobustOutputTests {
    private let scratch: Scratch = Scratch()

    /// A screen whose title, ids and text hold markup, braces, quotes, control characters and a noncharacter.
    private func hostileScreen(ending: String = "end") throws -> String {
      try scratch.file(
        "d.json", #"{"t": "<b>&amp;{x} \"q\" ) \\ \u001b[31m \u009b \u007f \u0000 \u202e \uffff \r\n]]> \#(ending)"}"#)
      return try scratch.file(
        "screen.xml",
        """
        <screen title='{d.t}'><data name='d' src='d.json'/><section id='{d.t}'>
        <text id='{d.t}'>{d.t}</text><text id='{d.t}' color='white'>x</text></section></screen>
        """)
    }

    @Test(arguments: [
      "show", "layout --monospace", "check", "check --json", "export --uikit", "audit --monospace --device iphone-se",
      "audit --json --monospace --device iphone-se",
    ])
    func noControlCharacterIsPrinted(command: String) throws {
      let run = Run(command.split(separator: " ").map(String.init) + [try hostileScreen()])
      #expect((run.output + run.errors).contains("&amp;{x}"))
      #expect(!(run.output + run.errors).unicodeScalars.contains { $0 != "\n" && $0.isUnprintable })
    }

    @Test func jsonGivesTheTextBackUnchanged() throws {
      let printed = try Run("layout", hostileScreen(), "--monospace").json.first?["elements"]?["0"]?["text"]
      #expect(try printed == DataValue(contentsOfJSONFile: scratch.path + "/d.json")["t"])
    }

    @Test func junitStaysWellFormed() throws {
      #expect(Run("test", try hostileScreen(), "--record", "--monospace").status == 0)
      let report = scratch.path + "/junit.xml"
      #expect(Run("test", try hostileScreen(ending: "other"), "--monospace", "--junit", report).status == 1)
      #expect(try String(contentsOfFile: report, encoding: .utf8).contains("&lt;b&gt;&amp;amp;{x}"))
      // libxml2 reads the whole report before its root is looked at.
      #expect(Run("show", report).errors.contains("the file's root is <testsuites>"))
    }

    #if Graphics
      @Test func picturesStayWellFormed() throws {
        let (screen, stem) = (try hostileScreen(), scratch.path + "/out")
        for format in ["svg", "pdf"] { #expect(Run("render", screen, "-o", "\(stem).\(format)").status == 0) }
        #expect(try status(of: ["xmllint", "--noout", stem + ".svg"]) == 0)
        #expect(try status(of: ["pdftotext", stem + ".pdf"]) == 0)
        #expect(try String(contentsOfFile: stem + ".txt", encoding: .utf8).contains("<b>&amp;{x} \"q\" ) \\"))
      }

      @Test func endlessPagesAreRefused() throws {
        let screen = try scratch.screen("<section><box height='1e9'/></section>")
        #expect(
          Run("render", screen, "--full", "-o", scratch.path + "/out.pdf").errors.contains("limit of 100000 pages"))
      }

      @Test func oneHugeWordIsBrokenIntoLines() throws {
        let screen = try scratch.screen("<section><text>\(String(repeating: "x", count: 100_000))</text></section>")
        let height = try #require(Run("layout", screen).json.first?["contentSize"]?["1"]?.number)
        #expect((40_000...70_000).contains(height))
      }
    #endif

    @Test(arguments: [
      ("--size 80008x16", "limit of 10000 columns"), ("--size 8000x1000000", "use a smaller --size"),
      ("--full", "leave out --full"),
    ])
    func aTerminalDrawingPastTheLimitIsRefused(options: String, message: String) throws {
      let screen = try scratch.screen("<section><box height='1e9'/></section>")
      let run = Run(["show", screen] + options.split(separator: " ").map(String.init))
      #expect(run.status == 1 && run.errors.contains(message) && run.output.isEmpty)
    }

    @Test(arguments: ["show", "layout --monospace", "audit --monospace", "test --record --monospace"])
    func aCrowdedScreenIsRefusedAtItsLayout(command: String) throws {
      let screen = try scratch.screen("<section>\n<radial/>\(String(repeating: "<box/>", count: 20_001))</section>")
      let run = Run(command.split(separator: " ").map(String.init) + [screen])
      #expect(run.status == 1)
      #expect(run.errors.contains("screen.xml:2:1: error: section 0 brings the elements in view past the limit"))
    }

    @Test func aReplacedFileKeepsItsPermissionsAndItsLink() throws {
      let (file, link, manager) = (try scratch.file("old", "old"), scratch.path + "/link", FileManager.default)
      try manager.setAttributes([.posixPermissions: 0o600], ofItemAtPath: file)
      try manager.createSymbolicLink(atPath: link, withDestinationPath: file)
      try writeFile(Array("new".utf8), to: link)
      #expect(try String(contentsOfFile: file, encoding: .utf8) == "new")
      #expect(try manager.attributesOfItem(atPath: file)[.posixPermissions] as? Int == 0o600)
    }

    @Test func aReadOnlyFileIsLeftAlone() throws {
      let file = try scratch.file("old", "old")
      try FileManager.default.setAttributes([.posixPermissions: 0o444], ofItemAtPath: file)
      let error = #expect(throws: ScreenError.self) { try writeFile(Array("new".utf8), to: file) }
      #expect(error?.description.hasSuffix("it is read-only") == true)
      #expect(try String(contentsOfFile: file, encoding: .utf8) == "old")
    }

    @Test(arguments: [
      ("", "it is a folder"), ("pipe", "it is not a regular file, or a link to one"),
      ("file/inside", "a file stands in the way"), (String(repeating: "x", count: 300), "its name is too long"),
    ])
    func aPathThatCannotBeWrittenSaysWhy(name: String, reason: String) throws {
      try scratch.file("file", "")
      mkfifo(scratch.path + "/pipe", 0o600)
      let error = #expect(throws: ScreenError.self) { try writeFile([1], to: "\(scratch.path)/\(name)") }
      #expect(error?.description.hasSuffix(reason) == true, "\(String(describing: error))")
    }

    @Test func aWriteThatFailsHalfwayLeavesOnlyTheOldFile() async {
      await #expect(processExitsWith: .success) {
        let scratch = Scratch()
        let file = try scratch.file("old", "old")
        signal(SIGXFSZ, SIG_IGN)
        #expect(try status(of: ["prlimit", "--pid", String(getpid()), "--fsize=1000"]) == 0)
        let bytes = [UInt8](repeating: 1, count: 5000)
        #expect(throws: ScreenError.self) { try writeFile(bytes, to: file) }
        #expect(throws: ScreenError.self) { try writeFile(bytes, to: scratch.path + "/new", overwriting: false) }
        #expect(try String(contentsOfFile: file, encoding: .utf8) == "old")
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.path) == ["old"])
      }
    }

    @Test func aClosedPipeDoesNotHideAFailure() async {
      await #expect(processExitsWith: .exitCode(1)) {
        var ends: [Int32] = [0, 0]
        pipe(&ends)
        close(ends[0])
        dup2(ends[1], STDOUT_FILENO)
        signal(SIGPIPE, SIG_IGN)
        exit(await SectionalCommand.run(["check", "--json", "no-such-screen.xml"]))
      }
    }
  }
#endif
