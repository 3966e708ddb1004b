#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Where a command's output goes.
public struct Console {
  /// Receives what is meant for standard output. It throws if that can take no more.
  public var output: (String) throws -> Void
  /// Receives what is meant for standard error.
  public var errors: (String) -> Void
  /// Whether standard output is a terminal that shows colour.
  public var showsColor: Bool
  /// Whether standard error is a terminal, on which a line can be rewritten.
  var showsProgress: Bool = false
  /// Whether the command has its process to itself, so that another of the same program can take part of the work.
  var ownsProcess: Bool = false

  /// Creates a console, as for capturing a command's output.
  public init(output: @escaping (String) throws -> Void, errors: @escaping (String) -> Void, showsColor: Bool = false) {
    self.output = output
    self.errors = errors
    self.showsColor = showsColor
  }

  /// The process's own streams.
  public static var standard: Console {
    func variable(_ name: String) -> String { getenv(name).map { String(cString: $0) } ?? "" }
    var console = Console(
      output: { try send($0, to: STDOUT_FILENO) }, errors: { try? send($0, to: STDERR_FILENO) },
      showsColor: isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").isEmpty && variable("TERM") != "dumb")
    console.showsProgress = isatty(STDERR_FILENO) != 0 && variable("TERM") != "dumb"
    return console
  }

  struct WriteError: Error {
    let code: Int32

    var reason: String { String(cString: strerror(code)) }
  }

  private static func send(_ text: String, to descriptor: Int32) throws {
    var text = text
    try text.withUTF8 { bytes in
      var rest = bytes[...]
      while !rest.isEmpty {
        let count = write(descriptor, UnsafeBufferPointer(rebasing: rest).baseAddress, rest.count)
        // The reader has had enough, as `head` does. The command goes on, since its status may still be a failure.
        if count < 0, errno == EPIPE { return }
        guard count >= 0 || errno == EINTR else { throw WriteError(code: errno) }
        rest = rest.dropFirst(max(0, count))
      }
    }
  }
}
