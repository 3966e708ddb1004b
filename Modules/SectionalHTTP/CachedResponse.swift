#if HTTP
  import CCurl

  /// A response, with what RFC 9111 says of using it again.
  struct CachedResponse {
    let body: [UInt8]
    private var headers: [String: String]
    private var arrival: ContinuousClock.Instant = .now

    /// - Parameters:
    ///   - body: The body.
    ///   - headers: By name, in small letters.
    init(body: [UInt8], headers: [String: String]) {
      self.body = body
      self.headers = headers
    }

    var contentType: String? { headers["content-type"] }

    private var directives: [String: String] {
      let pairs = (headers["cache-control"] ?? "").lowercased().split(separator: ",").map {
        $0.filter { $0 != " " && $0 != "\"" }.split(separator: "=")
      }
      return Dictionary(pairs.filter { !$0.isEmpty }.map { (String($0[0]), String($0.dropFirst().first ?? "")) }) {
        first, _ in first
      }
    }

    /// In seconds. With no word on that from the server, it is none.
    private var lifetime: Double {
      guard directives["no-cache"] == nil else { return 0 }
      if let seconds = directives["max-age"] { return Double(seconds) ?? 0 }
      guard let expiry = date("expires") else { return 0 }
      return expiry - (date("date") ?? Double(time(nil)))
    }

    private func date(_ name: String) -> Double? {
      headers[name].map { curl_getdate($0, nil) }.flatMap { $0 < 0 ? nil : Double($0) }
    }

    var isFresh: Bool { (headers["age"].flatMap { Double($0) } ?? 0) + (.now - arrival) / .seconds(1) < lifetime }

    var isWorthKeeping: Bool {
      directives["no-store"] == nil && headers["vary"] != "*" && (isFresh || !conditions.isEmpty)
    }

    /// The headers that ask the server whether it still holds.
    var conditions: [String] {
      [headers["etag"].map { "If-None-Match: \($0)" }, headers["last-modified"].map { "If-Modified-Since: \($0)" }]
        .compactMap(\.self)
    }

    /// Takes the headers of a 304.
    mutating func renew(with newer: [String: String]) {
      headers["age"] = nil
      headers.merge(newer) { $1 }
      arrival = .now
    }
  }
#endif
