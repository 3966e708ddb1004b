#if Window && XML
  import Foundation
  import Sectional
  import Testing

  /// The real `sectional open`, on a display of its own. Its one box is red until it has been tapped, and then green.
  private struct RunningApp {
    static let (red, green): (UInt32, UInt32) = (0xAA0000, 0x00AA00)

    let display: VirtualDisplay

    static func with(_ test: (RunningApp) async throws -> Void) async throws {
      let app = RunningApp(display: try await VirtualDisplay())
      defer { app.display.close() }
      // The server would otherwise end with the first launch.
      try app.display.start(["xprop", "-root", "-spy"], log: "keeper")
      try await eventually("xprop connects") { app.display.text(of: "keeper.out").isEmpty ? nil : true }
      try app.write(
        """
        <screen version="1" app="org.example.Shelf" title="My Shelf">
          <state name="taps" persist="true" value="0"/>
          <section><box id="box" height="100" background="{taps == 0 ? '#aa0000' : '#00aa00'}">
            <on-tap><set state="taps" value="{taps + 1}"/></on-tap>
          </box></section>
        </screen>
        """)
      try await test(app)
    }

    var store: String { display.folder.path + "/data/org.example.Shelf" }
    var errors: String { display.text(of: "app.err") }
    var command: [String] {
      ["XDG_DATA_HOME=\(display.folder.path)/data", RunningPreview.tool, "open", display.folder.path + "/app.xml"]
    }

    func write(_ text: String, to name: String = "app.xml") throws {
      try writeFile(Array(text.utf8), to: "\(display.folder.path)/\(name)")
    }

    func start(_ options: String...) throws -> Process { try display.start(command + options, log: "app") }

    @discardableResult func box(_ color: UInt32) async throws -> Rect {
      try await eventually("the box shows. \(errors)") { try display.screenshot().frame(of: color) }
    }

    func tapRedBox() async throws {
      let box = try await box(Self.red)
      try await display.run(["xdotool", "mousemove", "\(Int(box.maxX) - 20)", "\(Int(box.y) + 20)", "click", "1"])
      // Under the pointer it has another shade.
      try await display.run(["xdotool", "mousemove", "990", "690"])
      try await self.box(Self.green)
    }

    func end(_ process: Process, by signal: Int32? = SIGTERM) async throws -> Int32 {
      if let signal { kill(process.processIdentifier, signal) }
      try await eventually("the app ends. \(errors)") { process.isRunning ? nil : true }
      return process.terminationStatus
    }

    /// Waits until some windows with the app's name show, and returns their ids.
    @discardableResult func windows(_ count: Int) async throws -> [String] {
      try await eventually("\(count) windows show. \(errors)") {
        _ = try? await display.run(["xdotool", "search", "--onlyvisible", "--name", "^My Shelf$"])
        let ids = display.text(of: "tool.out").split(separator: "\n").map(String.init).sorted()
        return ids.count == count ? ids : nil
      }
    }

    /// Presses keys in the newest of some windows.
    func press(_ keys: String..., inLastOf count: Int) async throws {
      let dialog = try await windows(count)[count - 1]
      try await display.run(["xdotool", "windowfocus", "--sync", dialog, "key"] + keys)
    }
  }

  @Suite(.serialized) struct LauncherTests {
    @Test(arguments: [SIGTERM, SIGINT, SIGHUP]) func aSignalLosesNothing(signal: Int32) async throws {
      try await RunningApp.with { app in
        let first = try app.start("--size", "420x300")
        try await app.tapRedBox()
        #expect(try await app.end(first, by: signal) == 0)
        #expect(try StateStore(reading: app.store).value(named: "taps") == 1)
        #expect(try FileManager.default.attributesOfItem(atPath: app.store)[.posixPermissions] as? Int == 0o700)
        #expect(app.errors == "")
      }
    }

    @Test func theAppHasItsOwnNameAndComesBackAsItWasLeft() async throws {
      try await RunningApp.with { app in
        let first = try app.start("--size", "420x300")
        try await app.tapRedBox()
        try await app.display.run(["xprop", "-id", app.windows(1)[0], "WM_CLASS"])
        #expect(app.display.text(of: "tool.out").contains("org.example.Shelf"))
        // The header bar's close button is above the box's end.
        let box = try await app.box(RunningApp.green)
        try await app.display.run(["xdotool", "mousemove", "\(Int(box.maxX) - 23)", "\(Int(box.y) - 23)", "click", "1"])
        #expect(try await app.end(first, by: nil) == 0)
        try await app.windows(0)
        _ = try app.start()
        #expect(try await app.box(RunningApp.green) == box)
      }
    }

    @Test func anErrorIsShownInADialog() async throws {
      try await RunningApp.with { app in
        try app.write(#"<screen app="org.example.Shelf" title="My Shelf"><nonsense/></screen>"#)
        let process = try app.start()
        try await app.press("Return", inLastOf: 1)
        #expect(try await app.end(process, by: nil) == 1)
        #expect(app.errors.contains("nonsense"))
      }
    }

    @Test func aPersistWithoutAnAppIsRefused() async throws {
      try await RunningApp.with { app in
        try app.write(#"<screen><state name="a" persist="true"/></screen>"#)
        #expect(try await app.display.run(app.command, expecting: 1).contains("needs an app"))
      }
    }

    @Test func aDamagedStoreIsShownToTheUser() async throws {
      try await RunningApp.with { app in
        try app.write("{", to: "data/org.example.Shelf/store.json")
        let process = try app.start()
        try await app.press("Escape", inLastOf: 2)
        try await app.windows(1)
        try await app.tapRedBox()
        #expect(try await app.end(process) == 0)
        #expect(app.errors.contains("store.json.damaged-1"))
      }
    }
  }
#endif
