#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension ScreenError: LocalizedError {
  /// One line a problem.
  public var errorDescription: String? { description }
}

extension SnapshotError: LocalizedError {
  /// The fault in words.
  public var errorDescription: String? { description }
}

extension RegistryError: LocalizedError {
  /// The fault in words.
  public var errorDescription: String? { description }
}
