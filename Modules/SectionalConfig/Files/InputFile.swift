import SectionalCore

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// A file, a pipe or some text, read piece by piece up to the limit on size.
final class InputFile {
  /// The size in bytes, or zero where it is not known beforehand.
  private(set) var expectedSize: Int = 0
  /// Why reading stopped early, if it did.
  private(set) var failure: ScreenError?
  /// Whether all that was read is white space or a byte-order mark.
  private(set) var isBlank: Bool = true
  private let place: SourcePlace
  private let path: String
  private var descriptor: Int32 = -1
  private var text: ArraySlice<UInt8> = []
  private var bytesRead: Int = 0

  /// - Parameter place: Where the file is named, if that is in another file.
  init(_ path: String, blaming place: SourcePlace? = nil) throws(ScreenError) {
    self.path = path
    self.place = place ?? SourcePlace(path: path)
    descriptor = open(path, O_RDONLY)
    var status = stat()
    guard descriptor >= 0, fstat(descriptor, &status) == 0 else { throw error(String(cString: strerror(errno))) }
    expectedSize = Int(status.st_size)
    guard expectedSize <= Limits.fileSize else { throw tooLarge }
  }

  init(text: String) {
    (path, place) = ("the text", SourcePlace(path: ""))
    self.text = Array(text.utf8)[...]
    expectedSize = self.text.count
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  /// Returns how many bytes it read: zero at the end, or after a failure.
  func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
    var count = min(text.count, buffer.count)
    if descriptor < 0 {
      buffer.copyBytes(from: text.prefix(count))
      text.removeFirst(count)
    } else {
      repeat { count = systemRead(descriptor, buffer) } while count < 0 && errno == EINTR
      if count < 0 { failure = error(String(cString: strerror(errno))) }
    }
    bytesRead += count
    if bytesRead > Limits.fileSize { failure = tooLarge }
    guard failure == nil else { return 0 }
    isBlank = isBlank && buffer[..<count].allSatisfy { $0 <= 0x20 || [0xEF, 0xBB, 0xBF, 0xFE, 0xFF].contains($0) }
    return count
  }

  func readAll() throws(ScreenError) -> [UInt8] {
    var (bytes, size) = ([UInt8](), max(expectedSize, 1 << 16))
    while true {
      let piece = [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
        count = read(into: UnsafeMutableRawBufferPointer(buffer))
      }
      if let failure { throw failure }
      guard !piece.isEmpty else { return bytes }
      if bytes.isEmpty { bytes = piece } else { bytes += piece }
      size = 1 << 16
    }
  }

  private var tooLarge: ScreenError { error("it is larger than the limit of \(Limits.fileSize >> 20) MB") }

  private func error(_ reason: String) -> ScreenError { ScreenError("cannot read '\(path)': \(reason)", at: place) }
}

private func systemRead(_ descriptor: Int32, _ buffer: UnsafeMutableRawBufferPointer) -> Int {
  read(descriptor, buffer.baseAddress, buffer.count)
}
