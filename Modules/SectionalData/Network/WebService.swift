/// Headers for every request under a URL. They go nowhere else, also after a redirect.
public struct WebService: Hashable, Sendable, CustomStringConvertible {
  /// A scheme, a host, and perhaps a port and a path.
  public var url: String
  /// The headers. A nil value leaves that header out.
  public var headers: [String: String?]

  /// Creates a service.
  public init(_ url: String, headers: [String: String?]) {
    self.url = url
    self.headers = headers
  }

  /// Its URL alone, since its headers may be secrets.
  public var description: String { url.withoutSecrets }

  /// Whether a URL has its scheme, host and port, and lies at or under its path. `/api` covers `/api/x`, but not `/apis`.
  public func covers(_ other: String) -> Bool {
    guard url.isURL, other.isURL, url.urlOrigin == other.urlOrigin, let own = url.urlSegments,
      let theirs = other.urlSegments
    else { return false }
    return theirs.starts(with: own)
  }
}
