import SectionalCore

/// An HTTP request.
public struct WebRequest: Hashable, Sendable, CustomStringConvertible {
  /// The headers that frame a message, which only the transport may set.
  private static let reservedHeaders: Set<String> = ["connection", "content-length", "host", "transfer-encoding"]

  /// Where it goes.
  public var url: String
  /// Its method, in capitals.
  public private(set) var method: String
  /// Its own headers, which add to those of the services that cover its URL. A nil value leaves that header out.
  public var headers: [String: String?]
  /// What it carries.
  public var body: Body?
  /// Whether to ask the server even while a cached response is fresh.
  public var revalidates: Bool = false
  /// The services that may add headers, here or after a redirect. Of two with one URL, the later counts.
  package var services: [WebService] = []
  package var source: RequestSource = RequestSource()

  /// Creates a request.
  public init(_ url: String, method: String = "GET", headers: [String: String?] = [:], body: Body? = nil) {
    self.url = url
    self.method = method.uppercased()
    self.headers = headers
    self.body = body
  }

  package init(_ url: String, services: [WebService], source: RequestSource = RequestSource()) {
    self.init(url)
    self.source = source
    self.services = services
  }

  /// Whether it may change something on the server, as any method but GET and HEAD may.
  public var isWrite: Bool { method != "GET" && method != "HEAD" }

  /// Every header to send, by its name in lower case: the body's type, those of its services, and its own.
  public var allHeaders: [String: String] {
    let covering = services.filter { $0.covers(url) }.sorted { $0.url.count < $1.url.count }
    var all: [String: String] = [:]
    all["content-type"] = body?.contentType
    for layer in covering.map(\.headers) + [headers] {
      for (name, value) in layer.sorted(by: { $0.key < $1.key }) { all[name.lowercased()] = value }
    }
    return all
  }

  /// Its method and URL, without a password or a query. Headers are left out too, since they may be secrets.
  public var description: String { "\(method) \(url.withoutSecrets)" }

  /// Why it cannot be sent, in words that quote no header's value. Nil if it can.
  package var fault: LoadError? {
    guard method.isHTTPToken else { return LoadError("'\(method.printable.prefix(40))' is not a method") }
    guard body == nil || isWrite else { return LoadError("a \(method) request has no body") }
    for (name, value) in allHeaders.sorted(by: { $0.key < $1.key }) {
      guard name.isHTTPToken else {
        return LoadError("a header's name holds only letters, digits and marks such as '-'")
      }
      guard !Self.reservedHeaders.contains(name) else { return LoadError("the header '\(name)' cannot be set") }
      guard !value.utf8.contains(where: { ($0 < 0x20 && $0 != UInt8(ascii: "\t")) || $0 == 0x7F }) else {
        return LoadError("the header '\(name)' holds a line break or another control character")
      }
    }
    return nil
  }

  /// The request that a response redirects to, by RFC 9110, section 15.4. Nil if it is no redirect.
  ///
  /// - Parameters:
  ///   - response: The answer to this request.
  ///   - count: How many redirects have led to this request.
  ///   - limit: How many may follow one another.
  package func redirected(by response: WebResponse, after count: Int, limit: Int) throws(LoadError) -> WebRequest? {
    guard [301, 302, 303, 307, 308].contains(response.status), let location = response.headers["location"] else {
      return nil
    }
    var next = self
    next.url = location.resolved(against: url).withoutFragment
    guard !url.lowercased().hasPrefix("https:") || !next.url.lowercased().hasPrefix("http:") else {
      throw .redirect(to: next.url, LoadError("that is not encrypted"))
    }
    guard count < limit else {
      throw .redirect(to: next.url, LoadError("that is past the limit of \(limit) redirects"))
    }
    if (response.status == 303 && isWrite) || (response.status < 303 && method == "POST") {
      next.method = "GET"
      next.body = nil
      next.headers = headers.filter { !$0.key.lowercased().hasPrefix("content-") }
    }
    guard next.url.urlOrigin != url.urlOrigin else { return next }
    next.headers = next.headers.filter { $0.value == nil || $0.key.lowercased() == "content-type" }
    // One server must not have a write signed with another's token.
    if next.isWrite { next.services = [] }
    return next
  }
}

extension String {
  /// Whether it can be a method or the name of a header.
  fileprivate var isHTTPToken: Bool {
    !isEmpty && allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "!#$%&'*+-.^_`|~".contains($0)) }
  }
}
