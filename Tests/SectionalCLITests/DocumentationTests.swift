import Foundation
import Testing

/// The README and the manual. `Scripts/check-examples` compiles their Swift.
@MainActor @Suite struct DocumentationTests {
  @Test(arguments: try ManualPage.all) func linksAndPicturesLeadSomewhere(_ page: ManualPage) throws {
    for link in page.links {
      let parts = link.components(separatedBy: "#")
      let path = parts[0].isEmpty ? page.path : (page.path.hasPrefix("docs/") ? "docs/" : "") + parts[0]
      let exists = FileManager.default.fileExists(atPath: "\(repository)/\(path)")
      #expect(exists, "\(page.path) links to \(link)")
      guard exists, parts.count > 1 else { continue }
      #expect(try ManualPage(path).anchors.contains(parts[1]), "\(page.path) links to \(link)")
    }
  }

  @Test func theReadmeListsEveryPage() throws {
    let links = try ManualPage("README.md").links
    #expect(try ManualPage.all.dropFirst().map(\.path).filter { !links.contains($0) } == [])
  }

  #if XML
    /// Examples stand in a copy of `Config`, under the names that their fences give, and the later replace the earlier.
    @Test func everyXMLExampleLoadsWithoutWarnings() throws {
      var count = 0
      for page in try ManualPage.all where page.blocks.contains(where: { $0.language == "xml" }) {
        let scratch = Scratch()
        try FileManager.default.copyItem(atPath: "\(repository)/Config", toPath: "\(scratch.path)/Config")
        for block in page.blocks where ["xml", "json"].contains(block.language) {
          let file = try scratch.file("Config/\(block.fileName ?? "example.\(block.language)")", block.text)
          guard block.language == "xml" else { continue }
          #if !SQLite
            if block.text.contains(".sqlite") { continue }
          #endif
          let root = ["--root", "\(scratch.path)/Config"]
          var runs = [Run(["check", file] + root)]
          if let screen = block.text.firstMatch(of: /<script screen="([^"]+)"/)?.1 {
            let folder = URL(fileURLWithPath: file).deletingLastPathComponent().path
            runs.append(Run(["play", "\(folder)/\(screen)", file, "--monospace"] + root))
          }
          for run in runs {
            // No example's server exists.
            let problems = run.errors.split(separator: "\n").filter { !$0.contains(/did not load.*example\.com/) }
            #expect(run.status == 0 && problems.isEmpty, "\(page.path):\(block.line): \(run.errors)")
          }
          count += 1
        }
      }
      #expect(count > 0)
    }
  #endif

  #if XML && Graphics
    @Test func theTutorialGoesAsItSays() throws {
      let (scratch, blocks) = (Scratch(), try ManualPage("docs/tutorial.md").blocks)
      for block in blocks where block.language != "swift" {
        if let name = block.fileName { try scratch.file(name, block.text) }
      }
      let screen = "\(scratch.path)/shelf.xml"
      func edit(_ old: String, to new: String) throws {
        try scratch.file("shelf.xml", String(contentsOfFile: screen, encoding: .utf8).replacing(old, with: new))
      }

      let outputs = blocks.filter(\.language.isEmpty).map(\.text)
      try #require(outputs.count == 3)
      #expect(Run("audit", screen).output.contains(outputs[0]))
      try edit(#" height="64""#, to: "")
      #expect(Run("audit", screen).output.contains(outputs[1]))
      #expect(Run("test", "--record", scratch.path).status == 0)
      #expect(Run("test", scratch.path).output.hasSuffix("2 passed, 0 failed.\n"))
      try edit("10 16", to: "14 16")
      let mismatch = Run("test", scratch.path)
      #expect(mismatch.status == 1)
      #expect(mismatch.output.contains(outputs[2]))
    }
  #endif
}
