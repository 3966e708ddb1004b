import SectionalScripting

/// What an audit found.
public struct AuditReport: Sendable {
  /// One finding for each cause, in the order of their places.
  public package(set) var findings: [AuditFinding]
  /// What a sample left out, or nil if every cell was looked at in every configuration.
  public let omission: String?
  /// How many states of the screen were looked at.
  public let stateCount: Int
  /// For an exploration, what it did not reach, in words.
  public let unreached: [String]

  /// Whether every cell was looked at, and nothing was found.
  public var passed: Bool { findings.isEmpty && omission == nil }
}
