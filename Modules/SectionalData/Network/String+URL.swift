extension String {
  /// Whether it begins with a scheme and two slashes.
  package var isURL: Bool {
    let scheme = utf8.prefix { ($0 | 0x20) &- 0x61 < 26 || $0 &- 0x30 < 10 || "+-.".utf8.contains($0) }
    return !scheme.isEmpty && utf8[scheme.endIndex...].starts(with: "://".utf8)
  }

  /// For a URL, the offsets in bytes at which its path and its query begin. Either may be its end.
  private var urlOffsets: (host: Int, path: Int, query: Int) {
    let bytes = Array(utf8)
    let host = Swift.min(bytes.count, (bytes.firstIndex(of: UInt8(ascii: "/")) ?? 0) + 2)
    let query = bytes[host...].firstIndex { $0 == UInt8(ascii: "?") || $0 == UInt8(ascii: "#") } ?? bytes.count
    return (host, bytes[host..<query].firstIndex(of: UInt8(ascii: "/")) ?? query, query)
  }

  /// A URL without its password and its query, which may be secrets.
  package var withoutSecrets: String {
    guard isURL, case (let host, let path, let query) = urlOffsets, case let bytes = Array(utf8) else { return self }
    let name = bytes[host..<path].lastIndex(of: UInt8(ascii: "@")).map { $0 + 1 } ?? host
    return String(decoding: bytes[..<host] + bytes[name..<query], as: UTF8.self)
  }

  /// A URL as it is sent, with spaces and all that is not ASCII percent-encoded after its host.
  package var asSentURL: String {
    guard isURL, case let path = urlOffsets.path, case let bytes = Array(utf8) else { return self }
    return String(decoding: bytes[..<path] + Self.encoding(bytes[path...]) { $0 > 0x20 && $0 < 0x7F }, as: UTF8.self)
  }

  /// A path with each byte percent-encoded that a URL cannot hold. What is encoded already stays as it is.
  package var asURLPath: String {
    String(
      decoding: Self.encoding(Array(utf8)[...]) { $0 > 0x20 && $0 < 0x7F && !"\"<>[\\]^`{|}".utf8.contains($0) },
      as: UTF8.self)
  }

  /// A URL, whole or relative, in which some values stay what they are.
  ///
  /// - Parameter values: Their bytes, in order. One that begins the URL is left alone, one in the path keeps its slashes, and
  ///   one in the query is percent-encoded whole.
  package func encodingForURL(_ values: [Range<Int>]) -> String {
    let bytes = Array(utf8)
    var (result, offset) = ([UInt8](), 0)
    for value in values where value.lowerBound > 0 {
      result += bytes[offset..<value.lowerBound]
      let before = String(decoding: result, as: UTF8.self)
      let isQuery = result.contains { $0 == UInt8(ascii: "?") || $0 == UInt8(ascii: "#") }
      let kept = isQuery ? "-._~" : before.isURL && before.urlOffsets.path == result.count ? "-._~/:" : "-._~/"
      result += Self.encoding(bytes[value]) { ($0 | 0x20) &- 0x61 < 26 || $0 &- 0x30 < 10 || kept.utf8.contains($0) }
      offset = value.upperBound
    }
    return String(decoding: result + bytes[offset...], as: UTF8.self)
  }

  private static func encoding(_ bytes: ArraySlice<UInt8>, except isKept: (UInt8) -> Bool) -> [UInt8] {
    let digits = Array("0123456789ABCDEF".utf8)
    return bytes.flatMap { isKept($0) ? [$0] : [UInt8(ascii: "%"), digits[Int($0 >> 4)], digits[Int($0 & 15)]] }
  }
}
