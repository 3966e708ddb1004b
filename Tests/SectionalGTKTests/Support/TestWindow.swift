#if Window
  import Foundation
  import Sectional

  @testable import SectionalGTK

  /// Runs a test with GTK started in this process, which must be an exit test's own.
  func withToolkit(_ test: @MainActor (_ folder: URL) throws -> Void) async throws {
    try await withToolkitAndDisplay { try test($0.folder) }
  }

  /// Likewise for a test that lets tasks run, or starts programs on the display.
  @MainActor func withToolkitAndDisplay(_ test: @MainActor (VirtualDisplay) async throws -> Void) async throws {
    let display = try await VirtualDisplay()
    defer { display.removeFolder() }
    for (name, value) in display.environment { setenv(name, value, 1) }
    setenv("GTK_A11Y", "test", 1)
    // The test runner drains the main queue itself.
    Toolkit.runsMainActor = true
    try Toolkit.start()
    try await test(display)
  }

  /// A window that a test runs frame by frame.
  @MainActor
  final class TestWindow {
    let window: WidgetHandle
    private(set) var paintedFrames: Int = 0
    /// Runs after each frame.
    var onFrame: (() -> Void)?

    init(_ window: WidgetHandle) throws {
      self.window = window
      gtk_window_present(window.cast())
      connect(gtk_widget_get_frame_clock(window.pointer), "after-paint") { [weak self] _ in
        self?.paintedFrames += 1
        self?.onFrame?()
      }
      try nextFrame()
      try nextFrame()
    }

    convenience init(showing view: ScreenWidget, height: Int32 = 600) throws {
      let window = WidgetHandle(gtk_window_new())
      gtk_window_set_decorated(window.cast(), 0)
      gtk_window_set_default_size(window.cast(), 300, height)
      gtk_window_set_child(window.cast(), view.widget.pointer)
      try self.init(window)
    }

    func run(until isDone: () -> Bool, line: Int = #line) throws {
      let deadline = ContinuousClock.now + patience
      while !isDone() {
        guard ContinuousClock.now < deadline else { throw TestFailure(description: "line \(line) waited in vain") }
        if g_main_context_iteration(nil, 0) == 0 { usleep(1000) }
      }
    }

    /// Like `run(until:)`, and lets the main actor's tasks run too.
    func wait(until isDone: () -> Bool, line: Int = #line) async throws {
      let deadline = ContinuousClock.now + patience
      while !isDone() {
        guard ContinuousClock.now < deadline else { throw TestFailure(description: "line \(line) waited in vain") }
        g_main_context_iteration(nil, 0)
        try await Task.sleep(for: .milliseconds(1))
      }
    }

    /// Runs xdotool to its end, while the window takes its events as they come.
    func xdotool(_ words: String, on display: VirtualDisplay) async throws {
      let process = try display.start(["xdotool"] + words.split(separator: " ").map(String.init), log: "tool")
      try await wait { !process.isRunning }
    }

    /// Runs one phase of the frame clock now, by the name of its signal.
    func runPhase(_ signal: String) {
      var clock = GValue()
      g_value_init(&clock, gdk_frame_clock_get_type())
      defer { g_value_unset(&clock) }
      g_value_set_object(&clock, UnsafeMutableRawPointer(gtk_widget_get_frame_clock(window.pointer)))
      g_signal_emitv(&clock, g_signal_lookup(signal, gdk_frame_clock_get_type()), 0, nil)
    }

    func nextFrame() throws {
      let before = paintedFrames
      gtk_widget_queue_draw(window.pointer)
      try run { paintedFrames > before }
    }
  }

  extension WidgetHandle {
    /// The widgets of its cells, without the lists and groups around them.
    var cells: [UnsafeMutablePointer<GtkWidget>] {
      let children = gtk_widget_get_first_child(pointer).map {
        Array(sequence(first: $0, next: { gtk_widget_get_next_sibling($0) }))
      }
      return (children ?? []).filter { gtk_widget_get_ancestor($0, gtk_scrollbar_get_type()) == nil }.flatMap { child in
        let role = gtk_accessible_get_accessible_role(OpaquePointer(child))
        return role == GTK_ACCESSIBLE_ROLE_GROUP || role == GTK_ACCESSIBLE_ROLE_LIST
          ? WidgetHandle(child).cells : [child]
      }
    }
  }

  /// A section of rows 45 high.
  @MainActor
  func plainRows(_ numbers: [Int]) -> ListSection<Numbered> {
    ListSection(id: "s", items: numbers.map(Numbered.init)) { _ in Box(.red).size(height: 45) }
  }

  struct Numbered: Identifiable, Equatable {
    let id: Int
  }
#endif
