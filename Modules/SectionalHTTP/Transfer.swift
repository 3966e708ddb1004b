#if HTTP
  import CCurl
  import SectionalCore
  import SectionalData
  import SectionalPlugins

  struct TransferSettings: Sendable {
    let hosts: HostList
    let limits: HTTPClient.Limits
    let certificateFile: String?
  }

  /// One request and its response. A redirect is followed by another, so that its host can be checked.
  final class Transfer {
    /// What a transfer takes over from the one that was redirected to it.
    struct Route {
      /// The number that the engine knows the request by.
      let request: Int
      let deadline: ContinuousClock.Instant
      let revalidates: Bool
      var redirects: Int = 0
    }

    enum Outcome {
      case response(CachedResponse)
      case redirect(Address)
      case failure(LoadError)
    }

    let handle: UnsafeMutableRawPointer?
    let address: Address
    let route: Route
    private let settings: TransferSettings
    private let stale: CachedResponse?
    private var requestHeaders: UnsafeMutablePointer<curl_slist>?
    private var headers: [String: String] = [:]
    private var body: [UInt8] = []
    private var isTooLarge: Bool = false

    /// - Parameters:
    ///   - address: What to load.
    ///   - route: How it came to that.
    ///   - stale: An earlier response, which the server may confirm.
    ///   - settings: The client's.
    init(_ address: Address, route: Route, stale: CachedResponse?, settings: TransferSettings) {
      handle = curl_easy_init()
      self.address = address
      self.route = route
      self.stale = stale
      self.settings = settings
      for line in stale?.conditions ?? [] { requestHeaders = curl_slist_append(requestHeaders, line) }
      sectional_curl_set_pointer(handle, CURLOPT_HTTPHEADER, requestHeaders)
      sectional_curl_set_text(handle, CURLOPT_URL, address.url)
      sectional_curl_set_text(handle, CURLOPT_USERAGENT, "Sectional")
      sectional_curl_set_text(handle, CURLOPT_ACCEPT_ENCODING, "")
      sectional_curl_set_number(handle, CURLOPT_NOSIGNAL, 1)
      sectional_curl_set_number(handle, CURLOPT_MAXFILESIZE_LARGE, settings.limits.size)
      sectional_curl_set_number(handle, CURLOPT_TIMEOUT_MS, max(1, Int((route.deadline - .now) / .milliseconds(1))))
      if let file = settings.certificateFile { sectional_curl_set_text(handle, CURLOPT_CAINFO, file) }
      // To a proxy, loopback would be its own machine.
      if address.isLoopback { sectional_curl_set_text(handle, CURLOPT_PROXY, "") }
      for option in [CURLOPT_WRITEDATA, CURLOPT_HEADERDATA] {
        sectional_curl_set_pointer(handle, option, Unmanaged.passUnretained(self).toOpaque())
      }
      sectional_curl_set_callback(handle, CURLOPT_WRITEFUNCTION) {
        Transfer.from($3)?.receive(body: UnsafeRawBufferPointer(start: $0, count: $1 * $2)) ?? 0
      }
      sectional_curl_set_callback(handle, CURLOPT_HEADERFUNCTION) {
        Transfer.from($3)?.receive(header: UnsafeRawBufferPointer(start: $0, count: $1 * $2)) ?? 0
      }
    }

    deinit {
      curl_easy_cleanup(handle)
      curl_slist_free_all(requestHeaders)
    }

    private static func from(_ context: UnsafeMutableRawPointer?) -> Transfer? {
      context.map { Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }
    }

    /// Returns how many bytes it took. Fewer than it was given end the transfer.
    private func receive(body bytes: UnsafeRawBufferPointer) -> Int {
      isTooLarge = body.count + bytes.count > settings.limits.size
      if !isTooLarge { body += bytes }
      return isTooLarge ? 0 : bytes.count
    }

    private func receive(header bytes: UnsafeRawBufferPointer) -> Int {
      let parts = String(decoding: bytes, as: UTF8.self).split(separator: ":", maxSplits: 1).map(\.trimmed)
      if bytes.starts(with: "HTTP/".utf8) {
        headers = [:]
      } else if parts.count == 2, headers.count < 200, case let name = parts[0].lowercased() {
        headers[name] =
          name == "cache-control" ? String(((headers[name] ?? "") + "," + parts[1]).suffix(1000)) : parts[1].printable
      }
      return bytes.count
    }

    func outcome(of code: CURLcode) -> Outcome {
      guard code == CURLE_OK else { return .failure(LoadError(reason(for: code))) }
      switch (sectional_curl_status(handle), stale) {
      case (200..<300, _): return .response(CachedResponse(body: body, headers: headers))
      case (304, var confirmed?):
        confirmed.renew(with: headers)
        return .response(confirmed)
      case (let status, _):
        if let target = sectional_curl_redirect(handle) { return redirect(to: String(cString: target)) }
        return .failure(.status(status))
      }
    }

    private func redirect(to url: String) -> Outcome {
      func refuse(_ reason: String, cause: Diagnostic.Cause? = nil) -> Outcome {
        .failure(LoadError("it redirects to '\(url.withoutSecrets.prefix(200))', and \(reason)", cause: cause))
      }
      if let refusal = settings.hosts.refusal(of: url) { return refuse(refusal.description, cause: refusal.cause) }
      guard let target = Address(url), target.scheme == "https" || address.scheme == "http" else {
        return refuse("that is not encrypted")
      }
      guard route.redirects < settings.limits.redirects else {
        return refuse("that is past the limit of \(settings.limits.redirects) redirects")
      }
      return .redirect(target)
    }

    private func reason(for code: CURLcode) -> String {
      let (size, seconds) = (settings.limits.size, settings.limits.time / .seconds(1))
      return switch code {
      case _ where isTooLarge, CURLE_FILESIZE_EXCEEDED:
        "the response is larger than the limit of \(size >= 1 << 20 ? "\(size >> 20) MB" : "\(size) bytes")"
      case CURLE_OPERATION_TIMEDOUT: "it takes longer than the limit of \(seconds.shortDescription) seconds"
      case CURLE_PARTIAL_FILE, CURLE_RECV_ERROR, CURLE_GOT_NOTHING:
        LoadError.brokenConnection.description
      case CURLE_COULDNT_RESOLVE_HOST: "the host '\(address.host)' cannot be found"
      case CURLE_COULDNT_CONNECT: "the server cannot be reached"
      case CURLE_PEER_FAILED_VERIFICATION: "the server's certificate cannot be verified"
      default: String(cString: curl_easy_strerror(code))
      }
    }
  }
#endif
