#if XML
  import Foundation
  import Sectional
  import Testing

  @testable import SectionalPreview

  @MainActor @Suite struct ReloaderTests {
    @Test func aScreenFollowsItsFilesThroughAFault() throws {
      let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      defer { try? FileManager.default.removeItem(at: folder) }
      let (screen, watcher) = (Screen(metrics: MonospaceMetrics()), PollingWatcher())
      let reloader = ScreenReloader(screen, path: folder.path + "/a.xml", options: .standard, watcher: watcher)
      var images: [String] = []
      reloader.onImagesChange = { images += $0.map { URL(fileURLWithPath: $0).lastPathComponent } }
      func save(_ text: String, as name: String = "a.xml") throws -> [String] {
        try text.write(to: folder.appendingPathComponent(name), atomically: true, encoding: .utf8)
        watcher.poll()
        return screen.report().elements.compactMap(\.text)
      }

      #expect(try save("<screen><section><text>one</text></section></screen>") == ["one"])
      #expect(
        try save(
          "<screen><data name='d' src='d.json'/><section><text>{d}</text><image src='i.png'/></section></screen>") == [
            "one"
          ])
      #expect(reloader.diagnostics.contains { $0.severity == .error })
      #expect(try save("2", as: "d.json") == ["2"])
      #expect(try save("", as: "i.png") == ["2"])
      #expect(images == ["i.png"])
      #expect(reloader.diagnostics.isEmpty)
    }
  }
#endif
