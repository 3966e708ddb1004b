// The failures that the real network and a stub have in common.
extension LoadError {
  private static let statusNames: [Int: String] = [
    400: "Bad Request", 401: "Unauthorized", 403: "Forbidden", 404: "Not Found", 405: "Method Not Allowed",
    409: "Conflict", 410: "Gone", 422: "Unprocessable Content", 429: "Too Many Requests",
    500: "Internal Server Error", 502: "Bad Gateway", 503: "Service Unavailable", 504: "Gateway Timeout",
  ]

  package static let brokenConnection: LoadError = LoadError("the connection was cut off before the response was whole")

  static let writeNotSent: LoadError = LoadError(
    "a write goes only to a stubbed response here, and none matches it", cause: .writeNotSent)

  package static func redirect(to url: String, _ refusal: LoadError) -> LoadError {
    LoadError("it redirects to '\(url.withoutSecrets.prefix(200))', and \(refusal)", cause: refusal.cause)
  }

  static func status(_ code: Int) -> LoadError {
    LoadError("the server answered \(code)" + (statusNames[code].map { " \($0)" } ?? ""))
  }

  package static func hostNotAllowed(_ host: String) -> LoadError {
    LoadError("the host \(host.prefix(100)) is not allowed", cause: .hostNotAllowed(String(host.prefix(100))))
  }

  /// Why a URL is not loaded where no host is allowed.
  static func noNetwork(for url: String) -> LoadError {
    url.lowercased().hasPrefix("http") && !url.urlHost.isEmpty
      ? .hostNotAllowed(url.urlHost) : LoadError("only http and https are loaded")
  }
}
