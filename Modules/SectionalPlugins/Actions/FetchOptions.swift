import SectionalCore
import SectionalData

/// How ``ActionContext/fetch(_:options:)`` asks for a URL, and reads the answer.
public struct FetchOptions: Sendable {
  /// The HTTP method. Any but GET and HEAD makes the request a write.
  public var method: String = "GET"
  /// Headers to add to those of the page's services. A nil value leaves that header out.
  public var headers: [String: String?] = [:]
  /// What a write carries.
  public var body: WebRequest.Body?
  /// The name of the data's format. By default the ending tells it.
  public var format: String?
  /// Whether the data is wanted. If not, it is null, and a response in any format is a success.
  public var readsData: Bool = true

  /// Creates the options of a plain GET.
  public init() {}
}

extension AttributeType<String> {
  /// An HTTP method, which it gives in capitals.
  public static let httpMethod: Self = {
    let methods = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
    return Self("method", forms: "one of " + methods.joined(separator: ", "), keywords: methods) { text in
      guard methods.contains(text.uppercased()) else { throw ValueError() }
      return text.uppercased()
    }
  }()
}
