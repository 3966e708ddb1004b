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
  /// The `Content-Type` of a response.
  private(set) var contentType: String?
  private let place: SourcePlace
  private let path: String
  private var descriptor: Int32 = -1
  /// What has come from the source and is not yet handed on.
  private var waiting: ArraySlice<UInt8> = []
  private var bytesRead: Int = 0

  /// - Parameter place: Where the file is named, if that is in another file.
  init(_ path: String, reportingAt place: SourcePlace? = nil) throws(ScreenError) {
    self.path = path
    self.place = place ?? SourcePlace(path: path)
    descriptor = open(path, O_RDONLY)
    var status = stat()
    guard descriptor >= 0, fstat(descriptor, &status) == 0 else { throw error(String(cString: strerror(errno))) }
    expectedSize = Int(status.st_size)
    guard expectedSize <= Limits.fileSize else { throw tooLarge }
  }

  convenience init(text: String) { self.init(bytes: Array(text.utf8)) }

  init(bytes: [UInt8], contentType: String? = nil) {
    self.contentType = contentType
    path = "the text"
    place = SourcePlace(path: "")
    waiting = bytes[...]
    expectedSize = bytes.count
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  /// Returns how many bytes it read: zero at the end, or after a failure.
  func read(into buffer: UnsafeMutableRawBufferPointer) -> Int {
    // libxml2 asks for 4 kB at a time, and so many calls to the system would slow it.
    let isSmall = buffer.count < Self.pieceSize
    if waiting.isEmpty, isSmall { waiting = piece(ofSize: Self.pieceSize, from: readFromSystem)[...] }
    let count = waiting.isEmpty && !isSmall ? readFromSystem(into: buffer) : readBuffered(into: buffer)
    bytesRead += count
    if bytesRead > Limits.fileSize { failure = tooLarge }
    guard failure == nil else { return 0 }
    isBlank = isBlank && buffer[..<count].allSatisfy { $0 <= 0x20 || [0xEF, 0xBB, 0xBF, 0xFE, 0xFF].contains($0) }
    return count
  }

  func readAll() throws(ScreenError) -> [UInt8] {
    var (bytes, size) = ([UInt8](), max(expectedSize, Self.pieceSize))
    while true {
      let piece = piece(ofSize: size, from: read)
      if let failure { throw failure }
      guard !piece.isEmpty else { return bytes }
      if bytes.isEmpty { bytes = piece } else { bytes += piece }
      size = Self.pieceSize
    }
  }

  private static var pieceSize: Int { 1 << 16 }

  private func piece(ofSize size: Int, from fill: (UnsafeMutableRawBufferPointer) -> Int) -> [UInt8] {
    // With room for a parser to end the text with a zero.
    [UInt8](unsafeUninitializedCapacity: size + 1) { buffer, count in
      count = fill(UnsafeMutableRawBufferPointer(start: buffer.baseAddress, count: size))
    }
  }

  private func readBuffered(into buffer: UnsafeMutableRawBufferPointer) -> Int {
    let count = min(waiting.count, buffer.count)
    waiting.prefix(count).withUnsafeBytes(buffer.copyMemory)
    waiting.removeFirst(count)
    return count
  }

  private func readFromSystem(into buffer: UnsafeMutableRawBufferPointer) -> Int {
    guard descriptor >= 0 else { return 0 }
    var count = 0
    repeat { count = systemRead(descriptor, buffer) } while count < 0 && errno == EINTR
    if count < 0 { failure = error(String(cString: strerror(errno))) }
    return max(0, count)
  }

  private var tooLarge: ScreenError { error("it is larger than the limit of \(Limits.fileSize >> 20) MB") }

  private func error(_ reason: String) -> ScreenError { ScreenError("cannot read '\(path)': \(reason)", at: place) }
}

private func systemRead(_ descriptor: Int32, _ buffer: UnsafeMutableRawBufferPointer) -> Int {
  read(descriptor, buffer.baseAddress, buffer.count)
}
