import SectionalRender

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Takes an image's source as the path of a file.
public struct FileImageProvider: ImageProvider {
  private static var greatestFileSize: UInt { 128 << 20 }

  /// Creates a provider.
  public init() {}

  /// The file's bytes, or nil if it is missing, is no regular file, or is larger than 128 MB.
  public func data(for source: String) -> [UInt8]? {
    guard !source.isEmpty, case let file = URL(fileURLWithPath: source).resolvingSymlinksInPath(),
      let attributes = try? FileManager.default.attributesOfItem(atPath: file.path),
      attributes[.type] as? FileAttributeType == .typeRegular, attributes[.size] as? UInt ?? 0 <= Self.greatestFileSize
    else { return nil }
    return (try? Data(contentsOf: file)).map(Array.init)
  }
}
