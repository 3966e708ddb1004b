#if XML && os(Linux)
  import Foundation
  import Testing

  /// The real `sectional run`, on a pseudo-terminal.
  private final class Session {
    private static let tool =
      URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent().path + "/sectional"

    let process = Process()
    private var (master, slave): (Int32, Int32) = (0, 0)
    private var output: [UInt8] = []
    private let original: termios

    init(_ path: String) throws {
      var size = winsize(ws_row: 60, ws_col: 60, ws_xpixel: 0, ws_ypixel: 0)
      try #require(openpty(&master, &slave, nil, nil, &size) == 0)
      var modes = termios()
      tcgetattr(slave, &modes)
      original = modes
      // A child of a worker thread would otherwise have every signal blocked.
      process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      process.arguments = ["--default-signal", Self.tool, "run", path, "--color", "never"]
      process.standardInput = FileHandle(fileDescriptor: slave)
      process.standardOutput = FileHandle(fileDescriptor: slave)
      try process.run()
    }

    deinit {
      if process.isRunning { process.terminate() }
      close(master)
      close(slave)
    }

    func send(_ text: String) { write(master, text, text.utf8.count) }

    func resize(columns: UInt16) {
      var size = winsize(ws_row: 60, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0)
      _ = ioctl(master, UInt(TIOCSWINSZ), &size)
      kill(process.processIdentifier, SIGWINCH)
    }

    /// Reads until some text has come, and forgets all up to it.
    func expect(_ text: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
      var buffer = [UInt8](repeating: 0, count: 4096)
      while output.firstRange(of: text.utf8) == nil {
        var source = pollfd(fd: master, events: Int16(POLLIN), revents: 0)
        try #require(
          poll(&source, 1, 60_000) > 0, "'\(text)' never came: \(String(decoding: output, as: UTF8.self))",
          sourceLocation: sourceLocation)
        output += buffer[..<max(0, read(master, &buffer, buffer.count))]
      }
      output.removeFirst(output.firstRange(of: text.utf8)?.upperBound ?? 0)
    }

    func expectRestored() throws {
      try expect("\u{1B}[?1003l\u{1B}[?7h\u{1B}[0m\u{1B}[?25h\u{1B}[?1049l")
      while process.isRunning { usleep(10_000) }
      var modes = termios()
      tcgetattr(slave, &modes)
      #expect([modes.c_iflag, modes.c_oflag, modes.c_lflag] == [original.c_iflag, original.c_oflag, original.c_lflag])
    }
  }

  @Suite struct TerminalRunTests {
    private let scratch = Scratch()

    private func screen(_ greeting: String) throws -> String {
      try scratch.screen(
        "<state name='name' value=''/><state name='n' value='0'/><section><text-field bind='name'/><stepper bind='n'/><text>\(greeting) {name} {n}.</text><progress value='1'/></section>"
      )
    }

    @Test func keysTheMouseAResizeAndASaveAllReachTheScreen() throws {
      let session = try Session(screen("Hello"))
      try session.expect("Hello  0.")
      session.send("\tquinn")
      try session.expect("Hello quinn 0.")
      session.send("\u{1B}[<0;5;2M\u{1B}[<0;5;2m")
      try session.expect("Hello quinn 1.")
      _ = try screen("Goodbye")
      try session.expect("Goodbye quinn 1.")
      session.resize(columns: 70)
      try session.expect(String(repeating: "━", count: 70))
      session.send("\u{3}")
      try session.expectRestored()
      #expect(session.process.terminationStatus == 0)
    }

    @Test(arguments: [SIGINT, SIGTERM, SIGABRT]) func aSignalLeavesTheTerminalAsItWas(signal: Int32) throws {
      let session = try Session(screen("Hello"))
      try session.expect("Ctrl+C")
      kill(session.process.processIdentifier, signal)
      try session.expectRestored()
    }
  }
#endif
