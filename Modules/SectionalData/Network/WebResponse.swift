#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// An HTTP response.
public struct WebResponse: Hashable, Sendable {
  /// The URL after any redirects, which relative ones in it start from.
  public var url: String
  /// The status code.
  public var status: Int
  /// The headers, by their names in lower case. The values of a repeated one are joined by commas.
  public var headers: [String: String]
  /// The body.
  public var bytes: [UInt8]

  /// Creates a response.
  public init(url: String, status: Int = 200, headers: [String: String] = [:], bytes: [UInt8] = []) {
    self.url = url
    self.status = status
    self.headers = Dictionary(headers.sorted { $0.key < $1.key }.map { ($0.key.lowercased(), $0.value) }) {
      "\($0), \($1)"
    }
    self.bytes = bytes
  }

  /// The targets of the `Link` header as absolute URLs, by relation in lower case, as in `links["next"]`.
  public var links: [String: String] { LinkHeader(headers["link"] ?? "").targets(relativeTo: url) }

  /// Decodes the body as JSON.
  public func decode<Value: Decodable>(_ type: Value.Type = Value.self) throws -> Value {
    try JSONDecoder().decode(type, from: Data(bytes))
  }

  /// Itself if its status is from 200 to 299, and otherwise an error that holds it.
  package var result: Result<WebResponse, LoadError> {
    (200..<300).contains(status) ? .success(self) : .failure(LoadError(response: self))
  }
}

extension Download {
  package init(_ response: WebResponse) {
    self.init(url: response.url, bytes: response.bytes, contentType: response.headers["content-type"])
  }
}
