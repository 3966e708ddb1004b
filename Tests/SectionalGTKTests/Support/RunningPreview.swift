#if Window
  import Foundation
  import SectionalGTK
  import Testing

  /// The real `sectional preview` on a display of its own, with a screen of 300 by 400.
  struct RunningPreview {
    static let tool: String =
      URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent().path + "/sectional"
    static let size: Size = Size(width: 300, height: 400)

    let display: VirtualDisplay
    let process: Process
    /// Where the screen is on the display, in pixels.
    private(set) var viewport: Rect = .zero

    /// Opens a blank screen, to find out where it shows, and hands it to a test.
    static func with(
      scale: Int = 1, opening name: String = "screen.xml", files: [String: String] = [:],
      _ test: (RunningPreview) async throws -> Void
    ) async throws {
      let display = try await VirtualDisplay(scale: scale)
      defer { display.close() }
      let folder = display.folder.appendingPathComponent("screens")
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      for (name, text) in files.merging(
        ["screen.xml": ##"<screen version="1" background="#123456"/>"##], uniquingKeysWith: { $1 })
      {
        try Data(text.utf8).write(to: folder.appendingPathComponent(name))
      }
      var preview = RunningPreview(
        display: display,
        process: try display.start(
          [tool, "preview", folder.path + "/" + name, "--size", "300x400", "--allow-host", "127.0.0.1"], log: "preview")
      )
      preview.viewport = try await eventually("the window opens: \(preview.errors)") {
        try display.screenshot().frame(of: 0x123456).flatMap {
          $0.width == size.width * Double(scale) && $0.height == size.height * Double(scale) ? $0 : nil
        }
      }
      // With no window manager, the keys go to the window under the pointer.
      try await preview.xdotool("mousemove \(preview.at(150, 390))")
      try await test(preview)
      #expect(preview.process.isRunning)
      #expect(!preview.errors.contains("allocat"), "GTK complains: \(preview.errors)")
    }

    var errors: String { display.text(of: "preview.err") }
    var output: String { display.text(of: "preview.out") }

    func path(_ name: String) -> String { display.folder.path + "/screens/" + name }

    func save(_ text: String, as name: String = "screen.xml", byRenaming: Bool = true) throws {
      try Data(text.utf8).write(to: URL(fileURLWithPath: path(name)), options: byRenaming ? .atomic : [])
    }

    /// A point of the screen, as xdotool takes it.
    func at(_ x: Int, _ y: Int) -> String { "\(Int(viewport.x) + x) \(Int(viewport.y) + y)" }

    func xdotool(_ words: String) async throws {
      try await display.run(["xdotool"] + words.split(separator: " ").map(String.init))
    }

    func click(_ x: Int, _ y: Int, button: Int = 1) async throws {
      try await xdotool("mousemove \(at(x, y)) click \(button)")
    }

    func screen() throws -> Pixels { try display.screenshot().cropped(to: viewport) }

    /// Waits until the screen shows something.
    func expect(_ what: String, _ holds: (Pixels) -> Bool) async throws {
      try await eventually("\(what). \(errors)") { holds(try screen()) ? true : nil }
    }

    /// Waits until a colour begins at a height.
    func expect(_ color: UInt32, at y: Double) async throws {
      try await expect("\(String(color, radix: 16)) shows at \(y)") { $0.frame(of: color)?.y == y }
    }
  }

  /// The colour of the box with a number.
  func color(_ number: Int) -> UInt32 { 0xC08000 + UInt32(number) }

  /// Boxes 50 high, each in its own colour.
  func boxes(_ numbers: some Sequence<Int>) -> String {
    numbers.map { ##"<box id="r\##($0)" height="50" background="#\##(String(color($0), radix: 16))"/>"## }.joined(
      separator: "\n")
  }

  func screenXML(_ attributes: String = "", _ content: String) -> String {
    "<screen version=\"1\" \(attributes)>\n\(content)\n</screen>"
  }

  func section(_ content: String, _ attributes: String = "") -> String {
    "<section id=\"s\" \(attributes)>\n\(content)\n</section>"
  }

  /// The colour of the focus ring and of a selection's outline.
  let accent: UInt32 = 0x0068DA
#endif
