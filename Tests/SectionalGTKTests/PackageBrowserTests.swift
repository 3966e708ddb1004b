#if Window
  import Foundation
  import Sectional
  import Testing

  @testable import Packages
  @testable import SectionalGTK

  /// The package browser, used with a real pointer and keyboard.
  @MainActor private struct BrowserDriver {
    let library = Library()
    let display: VirtualDisplay
    let browser: ScreenWindow
    let window: TestWindow

    init(on display: VirtualDisplay) async throws {
      let names = ["git", "vim"] + (100..<400).map { "tool\($0)" }
      let records = names.enumerated().map {
        "Package: \($1)\nSection: group\($0 / 100)\nInstalled-Size: 1000\nVersion: 1.\($0)\nDescription: About \($1)\n"
      }
      let lists = display.folder.appendingPathComponent("Packages")
      try Data(records.joined(separator: "\n").utf8).write(to: lists)
      let screen = Packages.browser(of: library)
      screen.environment.size = Size(width: 900, height: 560)
      self.display = display
      browser = try ScreenWindow(screen, look: .desktop)
      sectional_set_setting("gtk-enable-animations", 0)
      window = try TestWindow(browser.window)
      await library.load(from: lists.path)
    }

    var elements: [LayoutReport.Element] { browser.content.screen.report().elements }
    func ids(in section: String) -> [String] { elements.filter { $0.section == section }.compactMap(\.id) }

    /// Sends input, and waits until it has had an effect.
    func send(_ words: String, until isDone: () -> Bool, line: Int = #line) async throws {
      try window.nextFrame()
      try await display.run(["xdotool"] + words.split(separator: " ").map(String.init))
      try await window.wait(until: isDone, line: line)
    }

    /// The command that moves the pointer onto an item, or a little way from its corner.
    func move(to id: String, in section: String, dx: Double = 30, dy: Double = 12) throws -> String {
      let frame = try #require(elements.first { $0.id == id && $0.section == section }).frame
      var bounds = graphene_rect_t()
      _ = gtk_widget_compute_bounds(browser.content.widget.pointer, browser.window.pointer, &bounds)
      let y = frame.y - browser.content.screen.collection.offset + Double(bounds.origin.y) + dy
      return "mousemove \(Int(frame.x + dx)) \(Int(y))"
    }
  }

  extension WindowTests {
    struct PackageBrowser {
      @Test func searchingSelectingReorderingAndOpening() async {
        await #expect(processExitsWith: .success) {
          try await withToolkitAndDisplay { display in
            let app = try await BrowserDriver(on: display)
            let library = app.library
            try await app.window.wait { app.elements.contains { $0.id == "git" && $0.text?.contains("1 MB") == true } }
            #expect(app.ids(in: "featured") == ["git", "vim"])
            #expect(library.sizes["tool399"] == nil)

            try await app.send("mousemove 300 400 type TOOL12") { app.ids(in: "group0").first == "tool120" }
            #expect(app.ids(in: "featured").isEmpty)

            let (first, last) = (try app.move(to: "tool120", in: "group0"), try app.move(to: "tool122", in: "group0"))
            try await app.send("\(first) click 1 keydown shift \(last) click 1 keyup shift") {
              library.selected.count == 3
            }
            try await app.send("key ctrl+d") { library.favourites.count == 3 }

            let other = try app.move(to: "tool124", in: "group0")
            try await app.send("\(other) click 3 key Down Return") { library.favourites.count == 4 }

            try await app.send("key ctrl+f ctrl+a BackSpace") { app.ids(in: "favourites").count == 4 }
            try await app.send("key Down Down alt+Down") { library.favourites.first?.id == "tool121" }
            #expect(app.ids(in: "favourites") == ["tool121", "tool120", "tool122", "tool124"])

            try await app.send("key ctrl+f ctrl+g") {
              app.elements.first { $0.section == "group0" && $0.role == .cell }?.frame.width ?? 900 < 300
            }
            try await app.send("\(try app.move(to: "vim", in: "featured")) click 1") {
              app.browser.content.screen.detail?.title == "vim"
            }

            // In a narrow window the page goes on the stack.
            gtk_window_set_default_size(app.browser.window.cast(), 500, 560)
            try await app.window.wait { app.browser.content.screen.title == "vim" }
            #expect(app.elements.contains { $0.text?.contains("1.1") == true })
          }
        }
      }
    }
  }
#endif
