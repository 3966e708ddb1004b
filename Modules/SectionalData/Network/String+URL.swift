#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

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

  /// A URL without its fragment, which is never sent.
  package var withoutFragment: String { String(decoding: utf8.prefix { $0 != UInt8(ascii: "#") }, as: UTF8.self) }

  /// For a URL, its host and port.
  package var urlHost: String { String(withoutSecrets.split(separator: "/").dropFirst().first ?? "") }

  /// For a URL, its host in lower case, with no port.
  var urlHostName: String {
    let host = urlHost.lowercased()
    guard let colon = host.lastIndex(of: ":"), !host[colon...].contains("]") else { return host }
    return String(host[..<colon])
  }

  /// For a URL, its scheme, host and port, in one spelling.
  package var urlOrigin: String {
    let (scheme, name) = (prefix { $0 != ":" }.lowercased(), urlHostName)
    let port = Int(urlHost.dropFirst(name.count + 1)) ?? (scheme == "https" ? 443 : 80)
    return "\(scheme)://\(name):\(port)"
  }

  /// For a URL, the segments of its path. Nil if one hides `..` in an encoding, since servers differ on where that leads.
  var urlSegments: [String]? {
    let offsets = urlOffsets
    let path = Self.encodingPath(Array(utf8)[offsets.path..<offsets.query])
    var segments: [String] = []
    for segment in path.split(separator: "/", omittingEmptySubsequences: false).dropFirst() where segment != "." {
      if segment == ".." { _ = segments.popLast() } else { segments.append(String(segment).decodingPercents) }
    }
    let climbs = segments.contains { $0.split { "/\\;".contains($0) }.contains("..") }
    return climbs ? nil : segments.last == "" ? segments.dropLast() : segments
  }

  /// The text with each `%XX` decoded. A byte that is no part of UTF-8 becomes the replacement character.
  package var decodingPercents: String {
    let pieces = utf8.split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
    let decoded = pieces.dropFirst().flatMap { piece -> [UInt8] in
      let digits = String(decoding: piece.prefix(2), as: UTF8.self)
      guard digits.count(where: \.isHexDigit) == 2, let byte = UInt8(digits, radix: 16) else {
        return [UInt8(ascii: "%")] + piece
      }
      return [byte] + piece.dropFirst(2)
    }
    return String(decoding: Array(pieces[0]) + decoded, as: UTF8.self)
  }

  /// A name or a value of a form.
  var encodedForForm: String {
    let encoded = Self.encoding(Array(utf8)[...]) {
      ($0 | 0x20) &- 0x61 < 26 || $0 &- 0x30 < 10 || "*-._ ".utf8.contains($0)
    }
    return String(decoding: encoded.map { $0 == UInt8(ascii: " ") ? UInt8(ascii: "+") : $0 }, as: UTF8.self)
  }

  /// Whether a URL is the same as a pattern, or begins as a pattern does that ends in `*`.
  package func matches(urlPattern pattern: String) -> Bool {
    pattern.hasSuffix("*") ? utf8.starts(with: pattern.utf8.dropLast()) : utf8.elementsEqual(pattern.utf8)
  }

  /// The URL that this reference means in a document which came from another URL, by RFC 3986.
  package func resolved(against base: String) -> String {
    guard !isURL else { return self }
    guard !hasPrefix("//") else { return base.prefix { $0 != "/" } + self }
    let baseBytes = Array(base.withoutFragment.utf8)
    let offsets = base.withoutFragment.urlOffsets
    let path = Array(utf8.prefix { $0 != UInt8(ascii: "?") && $0 != UInt8(ascii: "#") })
    let rest = String(decoding: utf8.dropFirst(path.count), as: UTF8.self)
    guard !path.isEmpty else {
      return String(decoding: rest.hasPrefix("?") ? baseBytes[..<offsets.query] : baseBytes[...], as: UTF8.self) + rest
    }
    // Foundation is given the two paths alone, since it encodes all of a URL again if it dislikes one character.
    let basePath = Self.encodingPath(baseBytes[offsets.path..<offsets.query])
    let host = "http://host"
    let merged = URL(string: Self.encodingPath(path[...]), relativeTo: URL(string: host + basePath))?.absoluteString
    guard let merged, merged.hasPrefix(host) else { return self }
    return String(decoding: baseBytes[..<offsets.path], as: UTF8.self) + merged.dropFirst(host.count) + rest
  }

  /// Percent-encodes each byte that a path cannot hold. What is encoded already stays as it is.
  private static func encodingPath(_ bytes: ArraySlice<UInt8>) -> String {
    let encoded = encoding(bytes) { $0 > 0x20 && $0 < 0x7F && !"\"<>[\\]^`{|}".utf8.contains($0) }
    let pieces = String(decoding: encoded, as: UTF8.self).split(separator: "%", omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(String(pieces[0])) { path, piece in
      path + (piece.prefix(2).count(where: \.isHexDigit) == 2 ? "%" : "%25") + piece
    }
  }

  /// A URL, whole or relative, in which some values stay what they are.
  ///
  /// - Parameter values: Their bytes, in order. One that begins the URL is left alone, one in the path keeps its slashes, and
  ///   one in the query, the user's name or the password is percent-encoded whole.
  package func encodingForURL(_ values: [Range<Int>]) -> String {
    let bytes = Array(utf8)
    var (result, offset) = ([UInt8](), 0)
    for value in values where value.lowerBound > 0 {
      result += bytes[offset..<value.lowerBound]
      let before = String(decoding: result, as: UTF8.self)
      let isQuery = result.contains { $0 == UInt8(ascii: "?") || $0 == UInt8(ascii: "#") }
      let isAuthority = before.isURL && before.urlOffsets.path == result.count
      let isCredential =
        isAuthority && writtenBytes(after: value, among: values).first(where: "@/?#".utf8.contains) == UInt8(ascii: "@")
      result += Self.encoding(bytes[value], keeping: isQuery || isCredential ? "" : isAuthority ? "/:" : "/")
      offset = value.upperBound
    }
    return String(decoding: result + bytes[offset...], as: UTF8.self)
  }

  /// The text as one segment of a path, or as a value in a query.
  package var encodedForURL: String { String(decoding: Self.encoding(Array(utf8)[...], keeping: ""), as: UTF8.self) }

  /// Its UTF-8 in Base64.
  package var base64: String { Data(utf8).base64EncodedString() }

  private func writtenBytes(after value: Range<Int>, among values: [Range<Int>]) -> [UInt8] {
    utf8.enumerated().dropFirst(value.upperBound).filter { byte in !values.contains { $0.contains(byte.offset) } }
      .map(\.element)
  }

  /// Percent-encodes all but RFC 3986's unreserved characters and some marks.
  private static func encoding(_ bytes: ArraySlice<UInt8>, keeping marks: String) -> [UInt8] {
    let kept = Array(("-._~" + marks).utf8)
    return encoding(bytes) { ($0 | 0x20) &- 0x61 < 26 || $0 &- 0x30 < 10 || kept.contains($0) }
  }

  private static func encoding(_ bytes: ArraySlice<UInt8>, except isKept: (UInt8) -> Bool) -> [UInt8] {
    let digits = Array("0123456789ABCDEF".utf8)
    return bytes.flatMap { isKept($0) ? [$0] : [UInt8(ascii: "%"), digits[Int($0 >> 4)], digits[Int($0 & 15)]] }
  }
}
