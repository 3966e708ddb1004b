#if XML
  import Foundation
  import Sectional
  import Testing

  /// The screens and generated files that the repository holds.
  @MainActor @Suite struct RepositoryTests {
    private let config = "\(repository)/Config"

    private func text(_ path: String) throws -> String {
      try String(contentsOfFile: "\(repository)/\(path)", encoding: .utf8)
    }

    #if SQLite
      private nonisolated static let hasSQLite = true
    #else
      private nonisolated static let hasSQLite = false
    #endif

    @Test func everyScreenThatNeedsNoDatabaseIsClean() throws {
      let run = Run(["check"] + (try XMLFile.find(in: [config]).map(\.path).filter { !$0.hasSuffix("/catalogue.xml") }))
      #expect(run.status == 0 && run.errors == "")
    }

    @Test(.enabled(if: hasSQLite, "Config/catalogue.xml is passed over, since this build has no SQLite"))
    func theCatalogueIsSearched() {
      #expect(Run("check", "\(config)/catalogue.xml").errors == "")
      #expect(Run("play", "\(config)/catalogue.xml", "\(config)/scripts/find-teapot.xml", "--monospace").status == 0)
    }

    #if ICU
      @Test(arguments: [("de", "Gesamt 61,35\u{A0}€"), ("sv-SE", "Totalt 61,35\u{A0}€")]) func theCartIsTranslated(
        locale: String, total: String
      ) throws {
        #expect(Run("check", "\(config)/cart.xml", "\(config)/contacts.xml", "--locale", locale).errors == "")
        let elements = try Run("layout", "\(config)/cart.xml", "--monospace", "--locale", locale).json[0]["elements"]?
          .list
        #expect(elements?.first { $0["id"] == "total" }?["text"] == .text(total))
      }

      @Test func eachReaderHasASnapshotOfTheirOwn() throws {
        let scratch = Scratch()
        let file = try scratch.screen("<section><text>{1798891200|time} {1798880400|relative}</text></section>")
        let reader = [
          "--locale", "ar-EG", "--time-zone", "America/Port-au-Prince", "--now", "2027-01-02T12:00:00Z", "--language",
          "fa",
        ]
        #expect(Run(["test", "--record", "--monospace", file] + reader).status == 0)
        #expect(Run("test", "--monospace", scratch.path).output.hasSuffix("1 passed, 0 failed.\n"))
        #expect(Run("show", file, "--locale", "english").status == 2)
      }
    #endif

    @Test func generatedFilesAreCurrent() throws {
      let isCurrent =
        try Run("schema", config).output == text("Config/sectional.xsd")
        && Run("kinds", "--markdown").output == text("docs/reference.md")
      #expect(isCurrent, "Run `make docs`.")
    }

    @Test func theSettingsScreenWorks() throws {
      let screen = try Screen(contentsOf: "\(config)/settings.xml")
      func network() -> String? { screen.report().elements.first { $0.id == "networks" }?.text }
      screen.tap("networks")
      screen.tap("studio")
      #expect(network() == "Network Studio")
      screen.tap("wifi")
      #expect(network() == nil)
    }

    // These need programs and data that `make test` installs.
    #if Graphics
      @Test func theSchemaAcceptsEveryScreenAndRejectsSlips() throws {
        func validates(_ files: [String]) throws -> Bool {
          try status(of: ["xmllint", "--noout", "--schema", "\(config)/sectional.xsd"] + files) == 0
        }
        #expect(
          try validates(
            FileManager.default.subpathsOfDirectory(atPath: config).filter { $0.hasSuffix(".xml") }.map {
              "\(config)/\($0)"
            }))
        let scratch = Scratch()
        #expect(
          try validates([scratch.screen("<section><flow columns='{n}' item-width='1/3w'/><box> </box></section>")]))
        for slip in [
          "<flow colums='2'/>", "<list appearance='inset'/>", "<box height='12px'/>", "<bx/>",
          "<photo-card image='a'/>", "<box>text</box>",
        ] {
          #expect(try !validates([scratch.screen("<section>\(slip)</section>")]), "\(slip)")
        }
      }

      @Test func realJSONRendersAsItIs() throws {
        let scratch = Scratch()
        let file = try scratch.screen(
          """
          <data name="iso"/><for-each in="iso.3166-1" as="letter" sort-by="name" group-by="name|initial"><section id="{letter.key}">
            <for-each in="letter.items" as="c"><row id="{c.alpha_2}" title="{c.flag} {c.name}" subtitle="{c.official_name|default:}"/></for-each>
          </section></for-each>
          """)
        let data = ["--data", "iso=/usr/share/iso-codes/json/iso_3166-1.json"]
        let cells = try Run(["layout", file] + data).json[0]["elements"]?.list.filter { $0["role"] == "cell" } ?? []
        #expect(cells.count > 240 && cells.prefix(3).map { $0["id"] } == ["AF", "AX", "AL"])
        #expect(Run(["render", file, "-o", "\(scratch.path)/a.png"] + data).status == 0)
      }
    #endif
  }
#endif
