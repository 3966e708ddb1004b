import Foundation
import SectionalCore
import SectionalStore

/// A temporary folder for a store, which does not exist until a store makes it.
final class Scratch: Sendable {
  private let parent: String = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
  private let told: Locked<[String]> = Locked([])

  deinit { try? FileManager.default.removeItem(atPath: parent) }

  var path: String { parent + "/data/app" }
  var file: String { path + "/store.json" }
  var text: String? { try? String(contentsOfFile: file, encoding: .utf8) }
  var names: [String] { (try? FileManager.default.contentsOfDirectory(atPath: path).sorted()) ?? [] }

  /// What its stores have reported.
  var problems: [String] { told.withLock { $0 } }

  func open() throws(ScreenError) -> StateStore {
    try StateStore(folder: path) { [told] problem in told.withLock { $0.append(problem.message) } }
  }

  func stored(_ name: String) throws -> DataValue? { try StateStore(reading: path).value(named: name) }

  func write(_ text: String, to name: String = "store.json") throws {
    let file = URL(fileURLWithPath: "\(path)/\(name)")
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: file)
  }
}

/// Whether a condition comes to hold. The limit is long enough for a busy machine, and only a failing test waits it out.
func eventually(_ holds: () throws -> Bool) rethrows -> Bool {
  let deadline = ContinuousClock.now + .seconds(60)
  while try !holds() {
    guard .now < deadline else { return false }
    usleep(5000)
  }
  return true
}
