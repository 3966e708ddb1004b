import Foundation
import Sectional
import SectionalCLI

let repository = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
  .deletingLastPathComponent().path

/// One run of the command line.
@MainActor
struct Run {
  private(set) var output = ""
  private(set) var errors = ""
  private(set) var status: Int32 = 0

  init(_ arguments: String..., plugins: [ScreenPlugin] = []) { self.init(arguments, plugins: plugins) }

  init(_ arguments: [String], plugins: [ScreenPlugin] = []) {
    var (output, errors) = ("", "")
    status = SectionalCommand.run(
      arguments, plugins: plugins, console: Console(output: { output += $0 }, errors: { errors += $0 }))
    (self.output, self.errors) = (output, errors)
  }

  /// Each line of the output, as JSON.
  var json: [DataValue] {
    get throws {
      let scratch = Scratch()
      return try output.split(separator: "\n").map {
        try DataValue(contentsOfJSONFile: scratch.file("line.json", String($0)))
      }
    }
  }
}

/// A temporary folder.
final class Scratch {
  let path = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path

  init() { try? FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true) }
  deinit { try? FileManager.default.removeItem(atPath: path) }

  @discardableResult
  func file(_ name: String, _ text: String) throws -> String {
    let file = URL(filePath: "\(path)/\(name)")
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try text.write(to: file, atomically: false, encoding: .utf8)
    return file.path
  }

  @discardableResult
  func screen(_ body: String, named name: String = "screen.xml") throws -> String {
    try file(name, "<screen version='1'>\(body)</screen>")
  }
}

extension DataValue {
  var list: [DataValue] { if case .list(let values) = self { values } else { [] } }
}

/// Runs a program that is on the path, and returns its status.
func status(of command: [String]) throws -> Int32 {
  let process = Process()
  (process.executableURL, process.arguments, process.standardError) = (
    URL(fileURLWithPath: "/usr/bin/env"), command, FileHandle.nullDevice
  )
  try process.run()
  process.waitUntilExit()
  return process.terminationStatus
}
