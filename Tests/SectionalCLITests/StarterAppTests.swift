#if XML
  import Foundation
  import Sectional
  import Testing

  @MainActor @Suite struct StarterAppTests {
    #if Graphics
      private static let metrics: [String] = []
    #else
      private static let metrics: [String] = ["--monospace"]
    #endif

    private let scratch: Scratch = Scratch()

    @Test func itPassesItsOwnCheckTestAndAudit() {
      let folder = scratch.path + "/shelf"
      #expect(Run("new", "--app", folder).errors == "")
      for command in [["check"], ["test"] + Self.metrics, ["audit", "--explore"] + Self.metrics] {
        let run = Run(command + [folder])
        #expect(run.status == 0, "\(run.output)")
        #expect(run.errors == "")
      }
    }

    @Test(arguments: [
      ("my shelf", "org.example.MyShelf", "My Shelf"), ("2048", "org.example._2048", "2048"),
      ("<a&b>{c}", "org.example.ABC", "A B C"), ("本棚/", "org.example._603fbbe0", "本棚"),
    ])
    func anyNameGivesAValidApp(name: String, id: String, title: String) throws {
      #expect(Run("new", "--app", "\(scratch.path)/\(name)").status == 0)
      let app = try AppDescription(ofScreenAt: "\(scratch.path)/\(name)/app.xml", root: nil)
      #expect([app.id, app.name] == [id, title])
    }

    @Test func itWritesNothingIfAnyFileIsInTheWay() throws {
      try scratch.file("shelf/icon.svg", "mine")
      #expect(Run("new", "--app", scratch.path + "/shelf").errors.contains("already exists"))
      #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.path + "/shelf") == ["icon.svg"])
    }
  }
#endif
