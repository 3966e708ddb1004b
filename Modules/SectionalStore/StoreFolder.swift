import SectionalCore

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif
#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A store's folder, which this process alone may write to for as long as the object lives.
final class StoreFolder: Sendable {
  /// The file that becomes the store's once it is whole. Its name is fixed, so that crashes leave one at most.
  private static let draftName: String = StoreFormat.fileName + ".new"
  private static let lockRetryInterval: Duration = .milliseconds(20)

  let path: String
  /// The lock is on the folder itself: that needs no room on the disk, and ends with the process however that ends.
  private let descriptor: Int32

  /// Makes the folder if need be, and locks it.
  ///
  /// - Parameters:
  ///   - path: The folder.
  ///   - patience: How long to wait for another process, which may be about to exit.
  init(locking path: String, patience: Duration) throws(ScreenError) {
    self.path = path
    try Self.makeFolder(path)
    let descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Self.failure("cannot open the store '\(path)'") }
    self.descriptor = descriptor
    let deadline = ContinuousClock.now + patience
    while flock(descriptor, LOCK_EX | LOCK_NB) != 0 {
      guard errno == EWOULDBLOCK else { throw Self.failure("cannot lock the store '\(path)'") }
      guard .now < deadline else {
        throw ScreenError(
          "the app is already running: another copy of it has the store '\(path)' open", at: nil, cause: .storeInUse)
      }
      usleep(useconds_t(Self.lockRetryInterval / .microseconds(1)))
    }
  }

  deinit { close(descriptor) }

  /// The path of the store's file in a folder.
  static func file(in folder: String) -> String { folder + (folder.hasSuffix("/") ? "" : "/") + StoreFormat.fileName }

  /// The bytes of the store's file in a folder. Nil if there is none.
  static func readFile(in folder: String) throws(ScreenError) -> [UInt8]? {
    let (path, complaint) = (file(in: folder), "cannot read the store '\(file(in: folder))'")
    // Opening a pipe would otherwise wait for a writer.
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    if descriptor < 0, errno == ENOENT { return nil }
    guard descriptor >= 0 else { throw failure(complaint) }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw failure(complaint) }
    guard status.st_mode & S_IFMT == S_IFREG else { throw ScreenError("\(complaint): it is not a regular file") }
    guard status.st_size <= DataLimits.size else {
      throw ScreenError("\(complaint): it is larger than the limit of \(DataLimits.size >> 20) MB")
    }
    // One byte more than the file lets the last read see its end, and lets the parser end the text with a zero.
    var (bytes, count) = ([UInt8](repeating: 0, count: Int(status.st_size) + 1), 0)
    while true {
      let more = bytes.withUnsafeMutableBytes {
        read(descriptor, $0.baseAddress?.advanced(by: count), $0.count - count)
      }
      guard more != 0 else { break }
      guard more > 0 || errno == EINTR else { throw failure(complaint) }
      count += max(0, more)
    }
    bytes.removeLast(bytes.count - count)
    return bytes
  }

  /// Lets nobody but the user into the folder.
  func makePrivate() { _ = fchmod(descriptor, 0o700) }

  /// Replaces the store's file. Whenever the process or the machine stops, the old file or the new one is there, whole.
  func replaceFile(with pieces: [[UInt8]]) throws(ScreenError) {
    _ = unlinkat(descriptor, Self.draftName, 0)
    let draft = openat(descriptor, Self.draftName, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard draft >= 0 else { throw ScreenError(Self.lastReason) }
    defer { close(draft) }
    guard pieces.allSatisfy({ Self.write($0, to: draft) }), fsync(draft) == 0,
      renameat(descriptor, Self.draftName, descriptor, StoreFormat.fileName) == 0
    else {
      let reason = Self.lastReason
      _ = unlinkat(descriptor, Self.draftName, 0)
      throw ScreenError(reason)
    }
    // Some file systems cannot sync a folder, and the file is whole all the same.
    _ = fsync(descriptor)
  }

  /// Gives the store's file a name that no other has, and returns its new path.
  func setFileAside() throws(ScreenError) -> String {
    var (number, status) = (1, stat())
    var name: String { "\(StoreFormat.fileName).damaged-\(number)" }
    while fstatat(descriptor, name, &status, AT_SYMLINK_NOFOLLOW) == 0 { number += 1 }
    guard renameat(descriptor, StoreFormat.fileName, descriptor, name) == 0 else {
      throw Self.failure("the store '\(Self.file(in: path))' is damaged, and cannot be set aside")
    }
    return Self.file(in: path).dropLast(StoreFormat.fileName.count) + name
  }

  /// Makes each missing folder of a path with the mode that the XDG Base Directory Specification asks for.
  private static func makeFolder(_ path: String) throws(ScreenError) {
    if mkdir(path, 0o700) == 0 || errno == EEXIST { return }
    if errno == ENOENT, !path.isEmpty, case let parent = URL(fileURLWithPath: path).deletingLastPathComponent().path,
      parent != path
    {
      try makeFolder(parent)
      if mkdir(path, 0o700) == 0 || errno == EEXIST { return }
    }
    throw failure("cannot make the folder '\(path)'")
  }

  private static func write(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { systemWrite(descriptor, $0) }
      guard count >= 0 || errno == EINTR else { return false }
      rest = rest.dropFirst(max(0, count))
    }
    return true
  }

  private static var lastReason: String {
    errno == ENOSPC || errno == EDQUOT ? "the disk is full" : String(cString: strerror(errno))
  }

  private static func failure(_ complaint: @autoclosure () -> String) -> ScreenError {
    let reason = lastReason
    return ScreenError("\(complaint()): \(reason)")
  }
}

private func systemWrite(_ descriptor: Int32, _ bytes: UnsafeRawBufferPointer) -> Int {
  write(descriptor, bytes.baseAddress, bytes.count)
}
