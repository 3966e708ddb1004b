#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Writes a whole file or nothing, making its folder if need be. Through a symbolic link, it replaces the link's target.
package func writeFile(_ bytes: [UInt8], to path: String, overwriting: Bool = true) throws(ScreenError) {
  func failure(_ reason: String) -> ScreenError { ScreenError("cannot write '\(path)': \(reason)") }
  let (file, manager) = (URL(fileURLWithPath: path).resolvingSymlinksInPath(), FileManager.default)
  let old = try? manager.attributesOfItem(atPath: file.path)
  if let type = old?[.type] as? FileAttributeType {
    guard overwriting else { throw failure("it already exists") }
    // Replacing would destroy a device, a pipe or a link that leads nowhere.
    guard type == .typeRegular else {
      throw failure(type == .typeDirectory ? "it is a folder" : "it is not a regular file, or a link to one")
    }
    // Replacing needs only the folder's permission, and would defeat the file's own.
    guard (old?[.posixPermissions] as? UInt ?? 0o200) & 0o222 != 0 else { throw failure("it is read-only") }
  }
  do {
    try manager.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
  } catch {
    throw failure(reason(for: error) ?? "its folder cannot be made")
  }
  do {
    try Data(bytes).write(to: file, options: overwriting ? .atomic : .withoutOverwriting)
  } catch {
    if !overwriting, (error as? CocoaError)?.code != .fileWriteFileExists { try? manager.removeItem(at: file) }
    throw failure(reason(for: error) ?? "its folder cannot be written to")
  }
  // A file system without permissions may refuse this, and the file is whole all the same.
  if let mode = old?[.posixPermissions] {
    try? manager.setAttributes([.posixPermissions: mode], ofItemAtPath: file.path)
  }
}

private func reason(for error: any Error) -> String? {
  switch ((error as? CocoaError)?.underlying as? POSIXError)?.code {
  case .ENOSPC?, .EDQUOT?: "the disk is full"
  case .EFBIG?: "it is larger than the system allows"
  case .EACCES?, .EPERM?: "there is no permission to write there"
  case .EROFS?: "the disk is read-only"
  case .ENAMETOOLONG?: "its name is too long"
  case .ENOTDIR?, .EEXIST?: "a file stands in the way"
  default: nil
  }
}
