import SectionalScreen

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The terminal on standard input and output, taken over for a full-screen program and given back as it was found.
@MainActor
final class TerminalDevice {
  /// What woke the program.
  enum WakeReason {
    case input([UInt8])
    case signal(Int32)
    case timeout
    /// Another thread has something to deliver.
    case woken
    /// The terminal is gone.
    case closed
  }

  /// The other screen, no cursor, no wrapping, all mouse events in SGR's form, and marks around what is pasted.
  private static let enterCodes: String = "\u{1B}[?1049h\u{1B}[?25l\u{1B}[?7l\u{1B}[?1003h\u{1B}[?1006h\u{1B}[?2004h"
  private nonisolated static let leaveCodes: StaticString =
    "\u{1B}[?2004l\u{1B}[?1006l\u{1B}[?1003l\u{1B}[?7h\u{1B}[0m\u{1B}[?25h\u{1B}[?1049l"
  private static let waitedSignals: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH]
  private static let fatalSignals: [Int32] = [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE]

  // A signal handler can capture nothing, and there is one terminal to a process.
  // C writes the padding at the end of a `termios` too, which a Swift variable of that type does not have.
  private nonisolated(unsafe) static let original: UnsafeMutablePointer<termios> = .allocate(capacity: 1)
  private nonisolated(unsafe) static var signalPipe: (read: Int32, write: Int32) = (-1, -1)

  private var earlierHandlers: [(signal: Int32, handler: sig_t?)] = []

  /// - Throws: If standard input or output is no terminal.
  init() throws(ScreenError) {
    var ends: [Int32] = [0, 0]
    guard isatty(STDIN_FILENO) != 0, isatty(STDOUT_FILENO) != 0, tcgetattr(STDIN_FILENO, Self.original) == 0,
      pipe(&ends) == 0
    else {
      throw ScreenError("there is no terminal to run in")
    }
    _ = fcntl(ends[1], F_SETFL, O_NONBLOCK)
    Self.signalPipe = (ends[0], ends[1])
    earlierHandlers =
      Self.waitedSignals.map { ($0, signal($0, Self.note)) } + Self.fatalSignals.map { ($0, signal($0, Self.crash)) }
    enter()
  }

  func close() {
    Self.leave()
    for (number, handler) in earlierHandlers { signal(number, handler) }
    for end in [Self.signalPipe.read, Self.signalPipe.write] { _ = closeDescriptor(end) }
  }

  /// The size in characters.
  var size: (columns: Int, rows: Int) {
    var size = winsize()
    guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0, size.ws_row > 0 else { return (80, 24) }
    return (Int(size.ws_col), Int(size.ws_row))
  }

  func enter() {
    var raw = [Self.original.pointee]
    cfmakeraw(&raw)
    tcsetattr(STDIN_FILENO, TCSADRAIN, &raw)
    send(Self.enterCodes)
  }

  /// Gives the terminal back to the shell until the program is continued.
  func suspend() {
    Self.leave()
    raise(SIGSTOP)
  }

  func send(_ text: String) {
    var rest = Array(text.utf8)[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { write(STDOUT_FILENO, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return }
      rest = rest.dropFirst(max(0, count))
    }
  }

  /// - Parameter timeout: Nil to wait for as long as it takes.
  func wait(timeout: Duration?) -> WakeReason {
    var sources = [Self.signalPipe.read, STDIN_FILENO].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    guard poll(&sources, 2, timeout.map { Int32(max(0, $0 / .milliseconds(1))) } ?? -1) > 0 else { return .timeout }
    var bytes = [UInt8](repeating: 0, count: 4096)
    if sources[0].revents != 0, read(Self.signalPipe.read, &bytes, 1) == 1 {
      return bytes[0] == 0 ? .woken : .signal(Int32(bytes[0]))
    }
    let count = read(STDIN_FILENO, &bytes, bytes.count)
    return count > 0 ? .input(Array(bytes[..<count])) : count < 0 && errno == EINTR ? .timeout : .closed
  }

  /// Ends a wait, from any thread.
  @Sendable nonisolated static func wake() { note(0) }

  /// Unread input is dropped, since the shell would take the last movements of the mouse for typing.
  private nonisolated static func leave() {
    write(STDOUT_FILENO, leaveCodes.utf8Start, leaveCodes.utf8CodeUnitCount)
    tcsetattr(STDIN_FILENO, TCSAFLUSH, original)
  }

  private nonisolated static let note: @convention(c) @Sendable (Int32) -> Void = { number in
    var byte = UInt8(truncatingIfNeeded: number)
    write(TerminalDevice.signalPipe.write, &byte, 1)
  }

  private nonisolated static let crash: @convention(c) @Sendable (Int32) -> Void = { number in
    TerminalDevice.leave()
    signal(number, SIG_DFL)
    raise(number)
  }
}

private func closeDescriptor(_ descriptor: Int32) -> Int32 { close(descriptor) }
