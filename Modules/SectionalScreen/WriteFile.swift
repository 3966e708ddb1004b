#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Writes a whole file or nothing, making its folder if need be. Through a symbolic link, it replaces the link's target.
package func writeFile(_ bytes: [UInt8], to path: String, overwriting: Bool = true) throws(ScreenError) {
  let file = URL(fileURLWithPath: path).resolvingSymlinksInPath()
  do {
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: file, options: overwriting ? .atomic : .withoutOverwriting)
  } catch {
    let reason =
      switch (error as? CocoaError)?.code {
      case .fileWriteFileExists? where !overwriting: "it already exists"
      case .fileWriteOutOfSpace?: "the disk is full"
      case .fileWriteNoPermission?, .fileWriteVolumeReadOnly?: "there is no permission to write there"
      default: "it is a folder, or its folder cannot be made or written to"
      }
    throw ScreenError("cannot write '\(path)': \(reason)")
  }
}
