#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// An answer to some requests, given in place of the network. It needs no allowed host.
public struct StubResponse: Sendable {
  /// The URL that it answers. A final `*` stands for any ending.
  public var url: String
  /// The method that it answers, in capitals.
  public var method: String
  /// The HTTP status. A redirect with a `Location` header is followed, and any other outside 200 to 299 is a failure.
  public var status: Int
  /// The response's headers.
  public var headers: [String: String]
  /// How long the response takes, on the screen's clock.
  public var delay: Duration

  /// Gives the body for a URL that matches.
  private var body: @Sendable (_ url: String) throws(LoadError) -> [UInt8]
  /// For a stub that is read from a file, finds that file. An image or a font is then used where it lies.
  package private(set) var file: (@Sendable (_ url: String) throws(LoadError) -> String)?

  /// Creates a response.
  public init(
    _ url: String, method: String = "GET", status: Int = 200, headers: [String: String] = [:], body: String = "",
    delay: Duration = .zero
  ) {
    self.url = url
    self.method = method.uppercased()
    self.status = status
    self.headers = headers
    self.delay = delay
    self.body = { _ in Array(body.utf8) }
  }

  /// A connection that breaks before any response arrives.
  public static func brokenConnection(_ url: String, method: String = "GET", delay: Duration = .zero) -> StubResponse {
    var response = StubResponse(url, method: method, delay: delay)
    response.body = { (_) throws(LoadError) in throw .brokenConnection }
    return response
  }

  /// The same response, with a body that is read from a file at each request.
  public func withBody(ofFile path: String) -> StubResponse { withBody(inFile: { _ in path }) }

  /// The same response, with a body that depends on the URL.
  package func withBody(making make: @escaping @Sendable (_ url: String) -> String) -> StubResponse {
    var response = self
    response.body = { Array(make($0).utf8) }
    return response
  }

  /// The same response, with the body in whichever file a closure finds for the URL.
  package func withBody(inFile find: @escaping @Sendable (_ url: String) throws(LoadError) -> String) -> StubResponse {
    var response = self
    response.file = find
    response.body = { (url) throws(LoadError) in
      let path = try find(url)
      guard let data = FileManager.default.contents(atPath: path) else { throw LoadError("'\(path)' cannot be read") }
      return Array(data)
    }
    return response
  }

  /// Whether it answers at once and with success, so that its file can stand for the URL.
  package var isPlain: Bool { delay == .zero && (200..<300).contains(status) }

  /// URLs are compared as they are sent, so a stub may spell a space or an accented letter either way.
  func matches(_ requested: String) -> Bool { requested.withoutFragment.asSentURL.matches(urlPattern: url.asSentURL) }

  func response(to request: WebRequest) throws(LoadError) -> WebResponse {
    let bytes = try body(request.url)
    let hasBody = request.method != "HEAD" && status != 204 && status != 304
    return WebResponse(url: request.url, status: status, headers: headers, bytes: hasBody ? bytes : [])
  }
}
