#if Window
  import Foundation

  struct TestFailure: Error, CustomStringConvertible {
    let description: String
  }

  /// Long enough for a busy machine. Only a failing test waits it out.
  let patience: Duration = .seconds(90)

  /// Asks until there is an answer.
  @discardableResult
  func eventually<Value>(_ what: @autoclosure () -> String, _ answer: () async throws -> Value?) async throws -> Value {
    let deadline = ContinuousClock.now + patience
    while true {
      if let value = try await answer() { return value }
      guard ContinuousClock.now < deadline else { throw TestFailure(description: "never happened: \(what())") }
      try await Task.sleep(for: .milliseconds(20))
    }
  }

  /// An X server of its own on a free display, with a scratch folder.
  final class VirtualDisplay: @unchecked Sendable {
    let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("sectional-\(UUID())")
    /// What a GTK program needs to use this display and nothing else of the desktop.
    private(set) var environment: [String: String] = [
      "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo", "GTK_A11Y": "none", "GTK_THEME": "Default", "GDK_SCALE": "1",
      "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local", "GTK_IM_MODULE": "simple", "G_DEBUG": "fatal-criticals",
      // Otherwise GTK starts a bus, which as a client keeps the server from ever ending.
      "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    ]
    private let scale: Int
    private var processes: [Process] = []

    init(scale: Int = 1) async throws {
      self.scale = scale
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      // With -terminate the server ends with its last client, even if the test cannot clean up.
      // Without key repeat (-r), a slow machine presses each key once.
      try start(
        [
          "Xvfb", "-displayfd", "1", "-screen", "0", "\(1000 * scale)x\(700 * scale)x24", "-fbdir", folder.path,
          "-nocursor", "-r",
          "-nolisten", "tcp", "-terminate",
        ], log: "server")
      let number = try await eventually("Xvfb starts: \(text(of: "server.err"))") {
        text(of: "server.out").hasSuffix("\n") ? text(of: "server.out").dropLast() : nil
      }
      (environment["DISPLAY"], environment["GDK_SCALE"]) = (":\(number)", "\(scale)")
    }

    func close() {
      for process in processes.reversed() where process.isRunning { process.terminate() }
      removeFolder()
    }

    /// A server that is ending deletes its frame buffer's file, which makes a removal under way fail.
    func removeFolder() {
      for _ in 0..<3 where (try? FileManager.default.removeItem(at: folder)) != nil { return }
    }

    /// Starts a program, with its output in the files `log.out` and `log.err`.
    @discardableResult
    func start(_ command: [String], log: String) throws -> Process {
      func file(_ name: String) throws -> FileHandle {
        try Data().write(to: folder.appendingPathComponent(name))
        return try FileHandle(forWritingTo: folder.appendingPathComponent(name))
      }
      let process = Process()
      process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      // A child of a worker thread would otherwise have every signal blocked.
      process.arguments = ["--default-signal"] + command
      process.environment = ProcessInfo.processInfo.environment.merging(environment) { _, own in own }
      (process.standardOutput, process.standardError) = (try file(log + ".out"), try file(log + ".err"))
      try process.run()
      processes.append(process)
      return process
    }

    /// Runs a program to its end, and returns its standard error.
    @discardableResult
    func run(_ command: [String], expecting status: Int32 = 0) async throws -> String {
      let process = try start(command, log: "tool")
      try await eventually("\(command) ends") { process.isRunning ? nil : true }
      guard process.terminationStatus == status else {
        throw TestFailure(description: "\(command): \(text(of: "tool.err"))")
      }
      return text(of: "tool.err")
    }

    func text(of name: String) -> String {
      (try? String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)) ?? ""
    }

    func screenshot() throws -> Pixels { try Pixels(frameBufferIn: folder) }
  }
#endif
