import SectionalData
import SectionalPlugins

/// Loads `http` and `https` URLs with libcurl, from the hosts that it is given and from no other.
///
/// Equal reads share a transfer, and responses are kept in memory for as long as their headers say. A write is sent once,
/// on a connection of its own. Certificates are verified. It keeps no cookies.
public final class HTTPClient: URLLoader {
  /// What a load may take.
  public struct Limits: Sendable {
    /// Transfers at once. Others wait their turn.
    public var transfers: Int = 8
    /// Bytes in one response, once it is decompressed.
    public var size: Int = 64 << 20
    /// The time from its turn to its last byte, with all its redirects.
    public var time: Duration = .seconds(20)
    /// Redirects in a row.
    public var redirects: Int = 10

    /// Creates the standard limits.
    public init() {}
  }

  private let hosts: HostList
  #if HTTP
    private let engine: TransferEngine
  #endif

  /// Creates a client.
  ///
  /// - Parameters:
  ///   - allowedHosts: Each is `HOST`, for any port, or `HOST:PORT`. That holds after every redirect.
  ///   - limits: What a load may take.
  ///   - certificateFile: A PEM file of the authorities to trust, in place of the system's.
  /// - Throws: If a host is misspelt, or the package lacks the trait `HTTP`.
  public init(allowedHosts: [String], limits: Limits = Limits(), certificateFile: String? = nil) throws(LoadError) {
    hosts = try HostList(allowedHosts)
    #if HTTP
      engine = TransferEngine(
        settings: TransferSettings(hosts: hosts, limits: limits, certificateFile: certificateFile))
    #endif
  }

  /// Why it would not load a URL. Nil if it would.
  public func refusal(of url: String) -> LoadError? { hosts.refusal(of: url) }

  /// Starts a load, and returns at once.
  public func load(
    _ url: String, revalidating: Bool, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<Download, LoadError>) -> Void
  ) {
    var request = WebRequest(url)
    request.revalidates = revalidating
    send(request, cancellation: cancellation) { completion($0.flatMap(\.result).map(Download.init)) }
  }

  /// Starts a request, and returns at once.
  public func send(
    _ request: WebRequest, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<WebResponse, LoadError>) -> Void
  ) {
    if let refusal = refusal(of: request.url) { return completion(.failure(refusal)) }
    #if HTTP
      engine.send(request, cancellation: request.isWrite ? Cancellation() : cancellation, completion: completion)
    #endif
  }
}

extension ScreenPlugin {
  /// Loads URLs on the hosts that a screen is allowed.
  public static let http: ScreenPlugin = {
    var plugin = ScreenPlugin("http")
    plugin.urlLoader = { try HTTPClient(allowedHosts: $0) }
    return plugin
  }()
}
