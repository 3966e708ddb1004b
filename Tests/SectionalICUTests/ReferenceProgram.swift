#if ICU
  import Foundation
  import Testing

  /// Compiles and runs a C program that asks a library directly, and returns its lines split at tabs.
  ///
  /// It runs in a process of its own, because ICU's caches and the C library's time zone belong to the whole process.
  func outputOfProgram(_ source: String, libraries: String = "") throws -> [[String]] {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try Data(source.utf8).write(to: folder.appendingPathComponent("main.c"))
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/sh")
    process.arguments = ["-c", "cd \"$0\" && clang main.c \(libraries) -o main && ./main > output", folder.path]
    try process.run()
    process.waitUntilExit()
    try #require(process.terminationStatus == 0)
    return try Data(contentsOf: folder.appendingPathComponent("output")).split(separator: UInt8(ascii: "\n")).map {
      line in
      line.split(separator: UInt8(ascii: "\t")).map { String(decoding: $0, as: UTF8.self) }
    }
  }
#endif
