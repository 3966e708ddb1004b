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
      let number: Int
      let deadline: ContinuousClock.Instant
      var redirects: Int = 0
    }

    /// Bytes in all the headers of a response.
    private static let maxHeaderSize: Int = 256 << 10

    let handle: UnsafeMutableRawPointer?
    let request: WebRequest
    let lookup: ResponseCache.Lookup
    let route: Route
    private let settings: TransferSettings
    private let address: Address
    private var requestHeaders: UnsafeMutablePointer<curl_slist>?
    private var headers: [String: String] = [:]
    private var headerSize: Int = 0
    private var body: [UInt8] = []
    private var isTooLarge: Bool = false

    init(
      _ request: WebRequest, to address: Address, route: Route, lookup: ResponseCache.Lookup,
      settings: TransferSettings
    ) {
      handle = curl_easy_init()
      self.address = address
      self.route = route
      self.request = request
      self.lookup = lookup
      self.settings = settings
      setMethodAndBody()
      setHeaders()
      sectional_curl_set_text(handle, CURLOPT_URL, address.url)
      sectional_curl_set_text(handle, CURLOPT_USERAGENT, "Sectional")
      sectional_curl_set_text(handle, CURLOPT_ACCEPT_ENCODING, "")
      sectional_curl_set_number(handle, CURLOPT_NOSIGNAL, 1)
      if request.method != "HEAD" { sectional_curl_set_number(handle, CURLOPT_MAXFILESIZE_LARGE, settings.limits.size) }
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

    private func setMethodAndBody() {
      if request.method == "HEAD" { sectional_curl_set_number(handle, CURLOPT_NOBODY, 1) }
      guard request.isWrite else { return }
      // When a reused connection dies before any answer, libcurl sends the request again, whatever its method.
      sectional_curl_set_number(handle, CURLOPT_FRESH_CONNECT, 1)
      sectional_curl_set_text(handle, CURLOPT_CUSTOMREQUEST, request.method)
      guard request.body != nil || request.method != "DELETE" else { return }
      // With its size set first, the body is copied whole and may hold zeros. The added one keeps the pointer from being nil.
      var bytes = (request.body?.bytes ?? []) + [0]
      sectional_curl_set_number(handle, CURLOPT_POSTFIELDSIZE_LARGE, bytes.count - 1)
      sectional_curl_set_pointer(handle, CURLOPT_COPYPOSTFIELDS, &bytes)
    }

    private func setHeaders() {
      let given = request.allHeaders.merging(lookup.conditions) { own, _ in own }
      // To libcurl, "name;" is an empty header, and "name:" turns off one of its own. After a 417 to its `Expect`, it
      // would send a write again.
      let lines =
        given.sorted { $0.key < $1.key }.map { $1.trimmed.isEmpty ? "\($0);" : "\($0): \($1)" }
        + ["content-type", "expect"].filter { given[$0] == nil }.map { "\($0):" }
      for line in lines { requestHeaders = curl_slist_append(requestHeaders, line) }
      sectional_curl_set_pointer(handle, CURLOPT_HTTPHEADER, requestHeaders)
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
      } else if parts.count == 2 {
        headers.merge([parts[0].lowercased(): parts[1].printable]) { "\($0), \($1)" }
      }
      headerSize += bytes.count
      return headerSize > Self.maxHeaderSize ? 0 : bytes.count
    }

    func response(after code: CURLcode) -> Result<WebResponse, LoadError> {
      guard code == CURLE_OK else { return .failure(LoadError(reason(for: code))) }
      return .success(
        WebResponse(url: address.url, status: sectional_curl_status(handle), headers: headers, bytes: body))
    }

    private func reason(for code: CURLcode) -> String {
      let (size, seconds) = (settings.limits.size, settings.limits.time / .seconds(1))
      return switch code {
      case _ where isTooLarge, CURLE_FILESIZE_EXCEEDED:
        "the response is larger than the limit of \(size >= 1 << 20 ? "\(size >> 20) MB" : "\(size) bytes")"
      case _ where headerSize > Self.maxHeaderSize:
        "the response's headers are larger than the limit of \(Self.maxHeaderSize >> 10) kB"
      case CURLE_OPERATION_TIMEDOUT: "it takes longer than the limit of \(seconds.shortDescription) seconds"
      case CURLE_PARTIAL_FILE, CURLE_SEND_ERROR, CURLE_RECV_ERROR, CURLE_GOT_NOTHING:
        LoadError.brokenConnection.description
      case CURLE_COULDNT_RESOLVE_HOST: "the host '\(address.host)' cannot be found"
      case CURLE_COULDNT_CONNECT: "the server cannot be reached"
      case CURLE_PEER_FAILED_VERIFICATION: "the server's certificate cannot be verified"
      default: String(cString: curl_easy_strerror(code))
      }
    }
  }
#endif
