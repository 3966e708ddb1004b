import SectionalData

#if HTTP
  import CCurl

  /// The parts of a URL, as the library that will load it reads them.
  struct Address: Sendable {
    /// The whole, with no fragment.
    let url: String
    let scheme: String
    let host: String
    let port: String

    init?(_ text: String) {
      guard !text.utf8.contains(0), let parsed = curl_url() else { return nil }
      defer { curl_url_cleanup(parsed) }
      func part(_ name: CURLUPart, flags: Int32 = 0) -> String? {
        var value: UnsafeMutablePointer<CChar>?
        defer { curl_free(value) }
        return curl_url_get(parsed, name, &value, UInt32(flags)) == CURLUE_OK ? value.map { String(cString: $0) } : nil
      }
      guard curl_url_set(parsed, CURLUPART_URL, text.asSentURL, UInt32(CURLU_NON_SUPPORT_SCHEME)) == CURLUE_OK,
        curl_url_set(parsed, CURLUPART_FRAGMENT, nil, 0) == CURLUE_OK, let url = part(CURLUPART_URL),
        let scheme = part(CURLUPART_SCHEME)
      else { return nil }
      self.url = url
      self.scheme = scheme.lowercased()
      host = part(CURLUPART_HOST)?.lowercased() ?? ""
      port = part(CURLUPART_PORT, flags: CURLU_DEFAULT_PORT) ?? ""
    }

    var isLoopback: Bool {
      host == "localhost" || host == "[::1]" || (host.hasPrefix("127.") && host.allSatisfy { $0 == "." || $0.isNumber })
    }
  }

  /// The hosts that may be reached.
  struct HostList: Sendable {
    private let entries: [(host: String, port: String?)]

    init(_ names: [String]) throws(LoadError) {
      entries = try names.map { (name) throws(LoadError) in
        guard !name.contains(where: { "/@*?#, ".contains($0) }), let address = Address("http://" + name),
          !address.host.isEmpty
        else {
          throw LoadError("'\(name)' is not a host; write one as example.com or localhost:8080")
        }
        return (address.host, name.reversed().prefix { $0 != "]" }.contains(":") ? address.port : nil)
      }
    }

    func refusal(of url: String) -> LoadError? {
      guard let address = Address(url) else { return LoadError("it is not a valid URL") }
      guard address.scheme == "http" || address.scheme == "https" else {
        return LoadError("only http and https are loaded")
      }
      guard !entries.contains(where: { $0.host == address.host && $0.port ?? address.port == address.port }) else {
        return nil
      }
      let name = ["80", "443"].contains(address.port) ? address.host : "\(address.host):\(address.port)"
      return .hostNotAllowed(name)
    }
  }
#else
  struct HostList: Sendable {
    private static let refusal: LoadError = .needsTrait("HTTP", for: "network")

    init(_ names: [String]) throws(LoadError) { throw Self.refusal }

    func refusal(of url: String) -> LoadError? { Self.refusal }
  }
#endif
