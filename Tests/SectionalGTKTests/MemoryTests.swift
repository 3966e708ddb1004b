#if Window
  import Foundation
  import Sectional
  import Testing

  @testable import SectionalGTK
  @testable import SectionalPreview

  extension WindowTests {
    struct Memory {
      @Test func aLongScrollLeavesMemoryFlat() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { _ in
            let screen = Screen {
              ListSection(id: "s", items: Array(0..<100_000)) {
                TextBlock("Row \($0), which is long enough to wrap once in this window")
              }
            }
            let view = try ScreenWidget(screen)
            let window = try TestWindow(showing: view)
            let growth = try residentGrowth(warmUp: 120, rounds: 200) { _ in
              screen.collection.scroll(by: 600)
              try window.nextFrame()
            }
            // Keeping these 3,000 rows' pixels would take 200 MB, and their shaped text 15.
            #expect(screen.collection.offset > 190_000)
            #expect(growth < 3 << 20)
          }
        }
      }

      @Test func aWidgetAndItsScreenAreFreedWhenThePreviewMovesOn() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { folder in
            let file = folder.path + "/screen.xml"
            try screenXML("", section("<text-field id='f'/><slider/><row title='A' accessory='switch'/>")).write(
              toFile: file, atomically: false, encoding: .utf8)
            let preview = try WindowPreview(path: file, options: .standard, environment: LayoutEnvironment())
            let window = try TestWindow(preview.window.window)
            preview.screen?.tap("f")
            try window.nextFrame()
            weak let screen = preview.screen
            weak let view = preview.live?.view
            weak let canvas = preview.live?.view.widget
            weak let cell: AnyObject? = preview.screen?.collection.cell(for: "f")
            #expect(cell != nil)
            try preview.open(file)
            try window.run { screen == nil && view == nil && canvas == nil && cell == nil }
          }
        }
      }

      @Test func aThousandReloadsLeaveMemoryFlat() async {
        await #expect(processExitsWith: .success) {
          try await withToolkit { folder in
            let file = folder.path + "/screen.xml"
            func save(_ round: Int) throws {
              let rows = (round..<round + 10).map { "<row id=\"r\($0)\" title=\"Row \($0)\" value=\"\(round % 3)\"/>" }
              try screenXML("", section(round % 7 == 6 ? "<faulty/>" : rows.joined())).write(
                toFile: file, atomically: false, encoding: .utf8)
            }
            try save(0)
            let preview = try WindowPreview(path: file, options: .standard, environment: LayoutEnvironment())
            let (window, live) = (try TestWindow(preview.window.window), try #require(preview.live))
            let growth = try residentGrowth(warmUp: 500, rounds: 1000) { round in
              try save(round)
              live.reloader.reload()
              live.view.screen.collection.transition?.finish()
              if round % 20 == 0 { try window.nextFrame() }
            }
            #expect(live.view.screen.collection.shownSnapshot.path(of: "r1508") != nil)
            #expect(growth < 3 << 20)
          }
        }
      }
    }
  }

  /// How many bytes the process grows by over some rounds of work, once its caches are full.
  @MainActor
  private func residentGrowth(warmUp: Int, rounds: Int, _ work: (Int) throws -> Void) throws -> Int {
    func resident() throws -> Int {
      let fields = try String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(separator: " ")
      return try #require(Int(fields[1])) * Int(getpagesize())
    }
    for round in 0..<warmUp { try work(round) }
    let before = try resident()
    for round in warmUp..<warmUp + rounds { try work(round) }
    return try resident() - before
  }
#endif
