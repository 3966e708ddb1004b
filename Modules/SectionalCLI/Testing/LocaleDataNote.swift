import Sectional
import SectionalTesting

/// The line of a snapshot that names the library which spelled its numbers and dates, since those change between versions.
struct LocaleDataNote {
  private static let name: String = "locale data"

  /// Nil in a build that has no such library.
  private let version: String?
  private let hasLocale: Bool

  init(registry: Registry, environment: LayoutEnvironment) {
    version = registry.localizer(for: environment).dataVersion
    hasLocale = environment.locale != nil
  }

  var notes: [(name: String, value: String)] { version.map { [(Self.name, $0)] } ?? [] }

  /// Names the library in a mismatch that it may have caused.
  func explain(_ result: inout SnapshotResult, recordedAt path: String) {
    guard !result.passed, let version, let header = SnapshotHeader(path: path) else { return }
    let recorded = header.notes.first { $0.name == Self.name }?.value
    if let recorded, recorded != version {
      result.differences.insert(
        "the locale data changed: it was recorded with \(recorded), and now comes from \(version), "
          + "which may spell or sort text differently",
        at: result.status == .fontsChanged ? 1 : 0)
    } else if recorded == nil, hasLocale {
      result.differences.append("numbers and dates now come from \(version); it may have been recorded with another")
    }
  }
}
