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

    @Test func everyScreenIsClean() {
      let run = Run("check", config)
      #expect(run.status == 0 && run.errors == "")
    }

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
