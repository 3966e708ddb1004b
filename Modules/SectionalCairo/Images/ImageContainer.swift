/// What the structure of an image file tells, and gdk-pixbuf does not.
struct ImageContainer {
  /// Whether the file stops before its image does. gdk-pixbuf fills the rest with grey.
  private(set) var isCutShort: Bool = false
  /// The Exif orientation of a PNG or a WebP, from 1 to 8.
  private(set) var orientation: Int?

  /// A WebP's colour profile.
  private(set) var profile: [UInt8]?

  /// Whether the file is XML. gdk-pixbuf looks for an SVG's root only near the start, where a long comment may stand.
  let isXML: Bool

  init(_ bytes: [UInt8]) {
    isXML = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0).first { $0 > 0x20 } == UInt8(ascii: "<")
    if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) { readChunks(bytes) }
    if bytes.starts(with: [0xFF, 0xD8]) { readSegments(bytes) }
    if bytes.starts(with: "RIFF".utf8) { readWebP(bytes) }
  }

  private mutating func readWebP(_ bytes: [UInt8]) {
    isCutShort = (bytes.number(at: 4, size: 4, isLittleEndian: true) ?? 0) + 8 > bytes.count
    var offset = 12
    while let length = bytes.number(at: offset + 4, size: 4, isLittleEndian: true) {
      let name = bytes[offset..<offset + 4]
      let content = bytes[(offset + 8)...].prefix(length)
      if name.elementsEqual("ICCP".utf8) { profile = Array(content) }
      if name.elementsEqual("EXIF".utf8) { orientation = Self.orientation(inExif: Array(content)) }
      // Chunks are padded to an even length.
      offset += 8 + length + length % 2
    }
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
