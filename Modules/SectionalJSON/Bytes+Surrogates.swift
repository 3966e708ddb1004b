import SectionalPlugins

extension [UInt8] {
  /// Rewrites each JSON escape that is half of a surrogate pair as `\ufffd`, which has the same length.
  ///
  /// Text that was cut inside an emoji has such escapes. JSON's grammar allows them, but both parsers refuse the file.
  mutating func replaceLoneSurrogates() {
    let backslash: ArraySlice<UInt8> = [UInt8(ascii: "\\")]
    var next = 0
    while next < count, let offset = firstOffset(of: backslash, from: next) {
      next = offset + 2
      guard let unit = escapedSurrogate(at: offset) else { continue }
      if UTF16.isLeadSurrogate(unit), escapedSurrogate(at: offset + 6).map(UTF16.isTrailSurrogate) == true {
        next = offset + 12
      } else {
        replaceSubrange(offset + 2..<offset + 6, with: "fffd".utf8)
      }
    }
  }

  private func escapedSurrogate(at offset: Int) -> UInt16? {
    guard offset + 6 <= count, self[offset] == UInt8(ascii: "\\"), self[offset + 1] == UInt8(ascii: "u"),
      self[offset + 2] | 0x20 == UInt8(ascii: "d"),
      let unit = UInt16(String(decoding: self[offset + 2..<offset + 6], as: UTF8.self), radix: 16)
    else { return nil }
    return UTF16.isSurrogate(unit) ? unit : nil
  }
}
