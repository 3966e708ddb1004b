#if XML && os(Linux)
  import Foundation
  import Testing

  /// The real `sectional run`, on a pseudo-terminal.
  private final class Session {
    private static let tool =
      URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent().path + "/sectional"
    /// Long enough for a busy machine. Only a failing test waits it out.
    private static let patience: Duration = .seconds(60)

    let process = Process()
    private var (master, slave): (Int32, Int32) = (0, 0)
    private var output: [UInt8] = []
    private let original: termios

    init(_ path: String, environment: [String] = []) throws {
      var size = winsize(ws_row: 60, ws_col: 60, ws_xpixel: 0, ws_ypixel: 0)
      try #require(openpty(&master, &slave, nil, nil, &size) == 0)
      var modes = termios()
      tcgetattr(slave, &modes)
      original = modes
      _ = fcntl(master, F_SETFL, O_NONBLOCK)
      // A child of a worker thread would otherwise have every signal blocked.
      process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      process.arguments = ["--default-signal"] + environment + [Self.tool, "run", path, "--color", "never"]
      process.standardInput = FileHandle(fileDescriptor: slave)
      process.standardOutput = FileHandle(fileDescriptor: slave)
      try process.run()
    }

    deinit {
      if process.isRunning { kill(process.processIdentifier, SIGKILL) }
      close(master)
      close(slave)
    }

    /// Reads the program's output until a condition holds, and fails if that takes too long.
    private func wait(for what: String, sourceLocation: SourceLocation, until isDone: () -> Bool) throws {
      let deadline = ContinuousClock.now + Self.patience
      var buffer = [UInt8](repeating: 0, count: 4096)
      while !isDone() {
        try #require(
          ContinuousClock.now < deadline, "waited in vain for \(what): \(String(decoding: output, as: UTF8.self))",
          sourceLocation: sourceLocation)
        var source = pollfd(fd: master, events: Int16(POLLIN), revents: 0)
        if poll(&source, 1, 1) > 0 { output += buffer[..<max(0, read(master, &buffer, buffer.count))] }
      }
    }

    func send(_ text: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
      var rest = Array(text.utf8)[...]
      try wait(for: "the input to be read", sourceLocation: sourceLocation) {
        rest = rest.dropFirst(max(0, rest.withUnsafeBytes { write(master, $0.baseAddress, $0.count) }))
        return rest.isEmpty
      }
    }

    func resize(columns: UInt16) {
      var size = winsize(ws_row: 60, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0)
      _ = ioctl(master, UInt(TIOCSWINSZ), &size)
      kill(process.processIdentifier, SIGWINCH)
    }

    /// Reads until some text has come, and forgets all up to it.
    func expect(_ text: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
      try wait(for: "'\(text)'", sourceLocation: sourceLocation) { output.firstRange(of: text.utf8) != nil }
      output.removeFirst(output.firstRange(of: text.utf8)?.upperBound ?? 0)
    }

    func expectRestored(sourceLocation: SourceLocation = #_sourceLocation) throws {
      try expect("\u{1B}[?1003l\u{1B}[?7h\u{1B}[0m\u{1B}[?25h\u{1B}[?1049l")
      try wait(for: "the program to end", sourceLocation: sourceLocation) { !process.isRunning }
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
      try session.send("\tquinn")
      try session.expect("Hello quinn 0.")
      try session.send("\u{1B}[<0;5;2M\u{1B}[<0;5;2m")
      try session.expect("Hello quinn 1.")
      _ = try screen("Goodbye")
      try session.expect("Goodbye quinn 1.")
      session.resize(columns: 70)
      try session.expect(String(repeating: "━", count: 70))
      try session.send("\u{3}")
      try session.expectRestored()
      #expect(session.process.terminationStatus == 0)
    }

    @Test func aPasteThatNoFieldCouldHoldIsRefusedInWords() throws {
      let session = try Session(screen("Hello"))
      try session.expect("Hello  0.")
      try session.send("\t\u{1B}[200~" + String(repeating: "0123456789", count: 100_000) + "\u{1B}[201~")
      try session.expect("Not pasted")
      try session.send("\u{1B}[200~quinn\u{1B}[201~")
      try session.expect("Hello quinn 0.")
    }

    @Test(arguments: [SIGINT, SIGTERM, SIGHUP]) func aSignalLosesNothingThatIsPersisted(signal: Int32) throws {
      let app = try scratch.file(
        "app.xml",
        """
        <screen app="org.example.Notes"><state name="note" persist="true" value=""/>
        <section><text-field bind="note"/><text>Note: {note}.</text></section></screen>
        """)
      let environment = ["XDG_DATA_HOME=\(scratch.path)/data"]
      let session = try Session(app, environment: environment)
      try session.expect("Note: .")
      try session.send("\tmilk")
      try session.expect("Note: milk.")
      kill(session.process.processIdentifier, signal)
      try session.expectRestored()
      try Session(app, environment: environment).expect("Note: milk.")
    }

    @Test(arguments: [SIGINT, SIGTERM, SIGABRT]) func aSignalLeavesTheTerminalAsItWas(signal: Int32) throws {
      let session = try Session(screen("Hello"))
      try session.expect("Ctrl+C")
      kill(session.process.processIdentifier, signal)
      try session.expectRestored()
    }
  }
#endif
