import Foundation

/// What an input is fed to. The variable `FUZZ_TARGET` names one.
enum Target: String, CaseIterable {
  case values, bindings, expressions, json, feeds, html, markdown, catalogs, markup, screens, api, events

  static let chosen: Target? = ProcessInfo.processInfo.environment["FUZZ_TARGET"].flatMap(Target.init)

  @MainActor func run(_ bytes: [UInt8]) throws {
    switch self {
    case .values: parseValues(String(decoding: bytes, as: UTF8.self))
    case .bindings: try bind(String(decoding: bytes, as: UTF8.self))
    case .expressions: try evaluateGeneratedExpression(Choices(bytes))
    case .json: try showData(bytes)
    case .feeds: try showFeed(bytes)
    case .html, .markdown: try showProse(String(decoding: bytes, as: UTF8.self), format: rawValue)
    case .catalogs: try showCatalog(bytes)
    case .events: try sendEvents(Choices(bytes))
    case .markup: try showMarkup(bytes)
    case .screens: try showGeneratedScreen(Choices(bytes))
    case .api: driveSwiftScreen(Choices(bytes))
    }
  }
}

/// Runs one input. libFuzzer calls it.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  guard let target = Target.chosen else { fatalError("Set FUZZ_TARGET to one of \(Target.allCases.map(\.rawValue)).") }
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  // Refusing an input is right. A fault is a trap, a hang, a bad access or a broken precondition.
  MainActor.assumeIsolated { try? target.run(bytes) }
  return 0
}
