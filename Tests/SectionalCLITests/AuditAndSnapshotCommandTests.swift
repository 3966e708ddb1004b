#if XML
  import Foundation
  import SectionalCLI
  import Testing

  @MainActor @Suite struct AuditAndSnapshotCommandTests {
    private let scratch = Scratch()
    private let examples = repository + "/Config"
    private var folder: String { scratch.path }

    @discardableResult
    private func screen(_ name: String, _ cells: String) throws -> String {
      try scratch.file(name, "<screen selection=\"single\">\n<section id=\"s\">\(cells)</section></screen>")
    }

    @Test func auditPrintsJSONForTheChosenConfigurations() throws {
      struct Finding: Decodable, Equatable {
        let rule: String
        let id: String
        let path: String
        let line: Int
        let configurations: [String]
      }
      struct Output: Decodable { let findings: [Finding] }
      let path = try screen("a.xml", #"<box id="a" height="20"/>"#)
      let result = Run(
        "audit", path, "--json", "--monospace", "--size", "320x480", "--text-size", "s,ax1", "--direction", "rtl",
        "--appearance", "dark")
      #expect(result.status == 1)
      #expect(
        try JSONDecoder().decode(Output.self, from: Data(result.output.utf8)).findings == [
          Finding(
            rule: "small-target", id: "a", path: path, line: 2,
            configurations: ["320x480 s rtl dark", "320x480 ax1 rtl dark"])
        ])
      #expect(Run("audit", path, "--monospace", "--device", "ipad,nokia").status == 2)
    }

    @Test func aBrokenFileFailsTheAuditButHidesNoOther() throws {
      try screen("a.xml", "<bx/>")
      try screen("b.xml", #"<row title="Fine"/>"#)
      let result = Run("audit", folder, "--monospace")
      #expect(result.status == 1 && result.errors.contains("a.xml:2:"))
      #expect(result.output == "No findings in 1 screen, over 36 configurations.\n")
    }

    @Test func recordsAndComparesAFolder() throws {
      try screen("list.xml", #"<row id="a" title="A &amp; B"/>"#)
      try screen("other.xml", "<box/>")
      try scratch.file("shared/theme.xml", "<screen/>")
      try scratch.file("list-tap.xml", #"<script><tap item="a"/><expect item="a" selected="true"/></script>"#)
      try scratch.file(
        "scripts/named.xml", #"<script screen="../list.xml"><expect item="a" y="0" text="A &amp; B"/></script>"#)
      #expect(Run("test", folder, "--monospace").status == 1)
      #expect(Run("test", folder, "--monospace", "--record").output.hasSuffix("4 recorded, 0 failed.\n"))
      #expect(Run("test", folder, "--monospace").status == 0)
      #expect(Run("test", folder, "--monospace", "--device", "ipad").output.contains("list~ipad-monospace.snap"))

      try screen("list.xml", #"<row id="a" title="A &lt; B"/>"#)
      let result = Run("test", folder, "--monospace", "--junit", "\(folder)/out/junit")
      #expect(result.status == 1 && result.output.contains(#"cell 'a' in 's' says "A < B" instead of "A & B""#))
      #expect(result.errors.contains("named.xml:1:30: error: 'a' says 'A < B', not 'A & B'"))
      let junit = try String(contentsOfFile: "\(folder)/out/junit", encoding: .utf8)
      #expect(junit.contains(#"tests="4" failures="2" errors="1""#) && junit.contains("&quot;A &lt; B&quot;"))
    }

    @Test func aScriptMustSayWhichOfSeveralScreensItIsFor() throws {
      try screen("a.xml", "<box/>")
      try screen("b.xml", "<box/>")
      let script = try scratch.file("steps.xml", "<script><dump/></script>")
      #expect(Run("test", script, "--monospace", "--record").errors.contains("cannot tell which screen"))
      #expect(Run("test", "\(folder)/a.xml", script, "--monospace", "--record").status == 0)
    }

    #if Graphics
      // The examples use locales and a database.
      #if ICU && SQLite
        @Test func theExamplesPassTheAuditWithNoRuleSwitchedOff() throws {
          // A debug build takes minutes over every configuration, so CI audits the rest with a release build.
          let result = Run(
            "audit", examples, "--device", "iphone-se", "--text-size", "ax5", "--direction", "rtl", "--appearance",
            "dark")
          #expect(result.status == 0 && result.errors.isEmpty, "\(result.output)")
          for name in try FileManager.default.subpathsOfDirectory(atPath: examples) where name.hasSuffix(".xml") {
            #expect(try !String(contentsOfFile: "\(examples)/\(name)", encoding: .utf8).contains("audit-ignore"))
          }
        }

        @Test func theExamplesMatchTheirSnapshots() {
          let result = Run("test", examples, "--failures", folder)
          // They were recorded on Debian 12. Elsewhere each script must still run, and each difference must name its cause.
          let failures = result.output.components(separatedBy: "FAILED ").dropFirst()
          let unexplained = failures.filter { !$0.contains(/\n  (the fonts|the locale data) changed/) }
          #expect(unexplained.isEmpty, "\(result.errors)")
          withKnownIssue("This system has other fonts or another ICU than the snapshots were recorded with.") {
            #expect(result.status == 0)
          } when: {
            !failures.isEmpty && unexplained.isEmpty
          }
        }
      #endif

      @Test func drawsASheet() throws {
        let path = try screen("a.xml", #"<box height="20"/>"#)
        #expect(Run("audit", path, "--size", "99x99", "--text-size", "l", "--sheet", "\(folder)/sheet.png").status == 1)
        #expect(FileManager.default.contents(atPath: "\(folder)/sheet.png")?.starts(with: [0x89, 0x50]) == true)
      }
    #else
      @Test(arguments: ["audit", "test"]) func saysHowToGetRealFonts(command: String) {
        let result = Run(command, examples)
        #expect(result.status == 1 && result.errors.contains("Graphics") && result.errors.count { $0 == "\n" } == 1)
      }
    #endif
  }
#endif
