/// Keeps responses in memory, as RFC 9111 has a private cache do. The real network and the stubs each have one.
///
/// All of a request's headers are in the key. That satisfies any `Vary`, and keeps one token's responses from another.
package struct ResponseCache: Sendable {
  private struct Key: Hashable {
    let url: String
    let headers: [String: String]
  }

  /// What the cache knew when a request began.
  package struct Lookup: Sendable {
    /// A response to use without asking the server.
    package fileprivate(set) var fresh: WebResponse?
    /// The headers that ask the server whether the cached response still holds.
    package fileprivate(set) var conditions: [String: String] = [:]
    fileprivate var stale: WebResponse?
    fileprivate let writeCount: Int
  }

  private struct Entry {
    let response: WebResponse
    let expiry: Double
    let writeCount: Int
  }

  private let parseDate: @Sendable (String) -> Double?
  private var entries: RecentCache<Key, Entry> = RecentCache(budget: 64 << 20)
  /// By host. A response is fresh only if no write has ended there since it was asked for.
  private var writeCounts: [String: Int] = [:]

  /// - Parameter parseDate: Gives an HTTP date in seconds since 1970.
  package init(parseDate: @escaping @Sendable (String) -> Double?) { self.parseDate = parseDate }

  /// - Parameters:
  ///   - request: One hop of a request.
  ///   - now: The time in seconds since 1970.
  package mutating func lookUp(_ request: WebRequest, at now: Double) -> Lookup {
    var lookup = Lookup(writeCount: writeCounts[request.url.urlHostName] ?? 0)
    guard let key = key(for: request), let entry = entries.value(for: key) else { return lookup }
    let wanted = Self.directives(in: key.headers)
    let asksServer = request.revalidates || wanted["no-cache"] != nil || wanted["max-age"] == "0"
    if !asksServer, now < entry.expiry, entry.writeCount == lookup.writeCount { lookup.fresh = entry.response }
    lookup.stale = entry.response
    lookup.conditions["if-none-match"] = entry.response.headers["etag"]
    lookup.conditions["if-modified-since"] = entry.response.headers["last-modified"]
    return lookup
  }

  /// Takes what a server has answered, and returns the response to use: for a 304, the one that it confirms.
  package mutating func receive(_ answer: WebResponse, for request: WebRequest, after lookup: Lookup, at now: Double)
    -> WebResponse
  {
    guard let key = key(for: request) else { return answer }
    var response = answer
    if answer.status == 304, let stale = lookup.stale {
      response = stale
      response.headers["age"] = nil
      response.headers.merge(answer.headers.filter { $0.key != "content-length" }) { $1 }
    }
    // A server that is failing says nothing about the response that it gave before.
    if response.status < 500 { entries.removeValue(for: key) }
    let headers = response.headers
    let expiry =
      now + lifetime(of: headers, at: now) - (headers["age"].flatMap { Double($0.prefix { $0 != "," }) } ?? 0)
    if (200..<300).contains(response.status), Self.directives(in: headers)["no-store"] == nil,
      headers["vary"]?.contains("*") != true, expiry > now || headers["etag"] ?? headers["last-modified"] != nil
    {
      let entry = Entry(response: response, expiry: expiry, writeCount: lookup.writeCount)
      entries.insert(entry, for: key, cost: 1000 + response.bytes.count)
    }
    return response
  }

  /// Has every response from a write's host checked again before it is used.
  package mutating func noteWrite(to url: String) { writeCounts[url.urlHostName, default: 0] += 1 }

  package mutating func removeAll() { entries.removeAll { _ in true } }

  /// Nil for a request that goes past the cache. One with conditions of its own wants to see the server's 304.
  private func key(for request: WebRequest) -> Key? {
    guard request.method == "GET", case let headers = request.allHeaders,
      Self.directives(in: headers)["no-store"] == nil, !headers.keys.contains(where: { $0.hasPrefix("if-") })
    else { return nil }
    return Key(url: request.url.withoutFragment.asSentURL, headers: headers)
  }

  /// In seconds. With no word on that from the server, it is none.
  private func lifetime(of headers: [String: String], at now: Double) -> Double {
    let directives = Self.directives(in: headers)
    guard directives["no-cache"] == nil else { return 0 }
    if let seconds = directives["max-age"] { return Double(seconds) ?? 0 }
    guard let expiry = headers["expires"].flatMap(parseDate) else { return 0 }
    return expiry - (headers["date"].flatMap(parseDate) ?? now)
  }

  private static func directives(in headers: [String: String]) -> [String: String] {
    let pairs = (headers["cache-control"] ?? "").lowercased().split(separator: ",").map {
      $0.filter { $0 != " " && $0 != "\"" }.split(separator: "=")
    }
    return Dictionary(pairs.filter { !$0.isEmpty }.map { (String($0[0]), String($0.dropFirst().first ?? "")) }) {
      first, _ in first
    }
  }
}
