/// What the structure of an image file tells, and gdk-pixbuf does not.
struct ImageContainer {
  /// Whether the file stops before its image does. gdk-pixbuf fills the rest with grey.
  private(set) var isCutShort: Bool = false
  /// A PNG's Exif orientation, from 1 to 8.
  private(set) var orientation: Int?

  /// A WebP's colour profile.
  private(set) var profile: [UInt8]?

  init(_ bytes: [UInt8]) {
    if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) { readChunks(bytes) }
    if bytes.starts(with: [0xFF, 0xD8]) { readSegments(bytes) }
    if bytes.starts(with: "RIFF".utf8) { readWebP(bytes) }
  }

  private mutating func readWebP(_ bytes: [UInt8]) {
    isCutShort = (bytes.number(at: 4, size: 4, isLittleEndian: true) ?? 0) + 8 > bytes.count
    // A profile comes straight after the extended header, which has a fixed length.
    guard bytes.dropFirst(30).starts(with: "ICCP".utf8),
      let length = bytes.number(at: 34, size: 4, isLittleEndian: true)
    else { return }
    profile = Array(bytes.dropFirst(38).prefix(length))
  }

  private mutating func readChunks(_ bytes: [UInt8]) {
    var offset = 8
    while let length = bytes.number(at: offset, size: 4), offset + 8 + length <= bytes.count {
      let name = bytes[offset + 4..<offset + 8]
      if name.elementsEqual("IEND".utf8) { return }
      if name.elementsEqual("eXIf".utf8) {
        orientation = Self.orientation(inExif: Array(bytes[(offset + 8)...].prefix(length)))
      }
      offset += length + 12
    }
    isCutShort = true
  }

  /// The segments before the first scan are stepped over, since a thumbnail among them has an end marker of its own.
  private mutating func readSegments(_ bytes: [UInt8]) {
    var offset = 2
    while let marker = bytes.number(at: offset, size: 2), marker != 0xFFDA {
      let isSegment = marker > 0xFF00 && marker < 0xFFFF
      offset += isSegment ? 2 + (bytes.number(at: offset + 2, size: 2) ?? 0) : 1
    }
    isCutShort = !stride(from: bytes.count - 2, to: offset, by: -1).contains {
      bytes[$0] == 0xFF && bytes[$0 + 1] == 0xD9
    }
  }

  private static func orientation(inExif exif: [UInt8]) -> Int? {
    let tiff = exif.starts(with: "Exif".utf8) ? Array(exif.dropFirst(6)) : exif
    func number(at offset: Int, size: Int) -> Int? {
      tiff.number(at: offset, size: size, isLittleEndian: tiff.starts(with: "II".utf8))
    }
    guard let directory = number(at: 4, size: 4), let count = number(at: directory, size: 2) else { return nil }
    let entry = (0..<count).lazy.map { directory + 2 + 12 * $0 }.first { number(at: $0, size: 2) == 0x0112 }
    return entry.flatMap { number(at: $0 + 8, size: 2) }.flatMap { (1...8).contains($0) ? $0 : nil }
  }
}

extension [UInt8] {
  fileprivate func number(at offset: Int, size: Int, isLittleEndian: Bool = false) -> Int? {
    guard offset + size <= count else { return nil }
    return (0..<size).reduce(0) { $0 << 8 | Int(self[offset + (isLittleEndian ? size - 1 - $1 : $1)]) }
  }
}
