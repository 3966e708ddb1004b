#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif
#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// This program, run again with the same arguments and one more environment variable.
final class WorkerProcess {
  private var id: pid_t?
  private let pipeEnd: Int32

  init?(setting variable: String, to value: String) {
    var ends: [Int32] = [0, 0]
    guard let program = CommandLine.arguments.first, pipe(&ends) == 0 else { return nil }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    defer { close(ends[1]) }
    pipeEnd = ends[0]

    #if canImport(Glibc)
      var actions = posix_spawn_file_actions_t()
    #else
      var actions: posix_spawn_file_actions_t?
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO)
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)

    let variables = ProcessInfo.processInfo.environment.merging([variable: value]) { $1 }.map { "\($0)=\($1)" }
    let (arguments, environment) = (CommandLine.arguments.map { strdup($0) }, variables.map { strdup($0) })
    defer { for text in arguments + environment { free(text) } }
    var started = pid_t()
    if posix_spawnp(&started, program, &actions, nil, arguments + [nil], environment + [nil]) == 0 { id = started }
  }

  deinit {
    close(pipeEnd)
    guard let id else { return }
    kill(id, SIGTERM)
    waitpid(id, nil, 0)
  }

  /// Waits for it to end, and returns what it printed if it succeeded.
  func output() -> [UInt8]? {
    guard let running = id else { return nil }
    var (bytes, buffer, status) = ([UInt8](), [UInt8](repeating: 0, count: 1 << 16), Int32(1))
    while case let count = read(pipeEnd, &buffer, buffer.count), count > 0 || (count < 0 && errno == EINTR) {
      bytes += buffer.prefix(max(0, count))
    }
    waitpid(running, &status, 0)
    id = nil
    return status == 0 ? bytes : nil
  }
}
