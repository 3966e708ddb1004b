/// Loads URLs on the hosts that it allows.
public protocol URLLoader: AnyObject, Sendable {
  /// Why it would not load a URL. Nil if it would.
  func refusal(of url: String) -> LoadError?

  /// Starts a load, and returns at once.
  ///
  /// - Parameters:
  ///   - url: What to load.
  ///   - revalidating: Whether to ask the server even while a cached response is fresh.
  ///   - cancellation: Stops the load.
  ///   - completion: Runs once, on any thread, also after a cancellation.
  func load(
    _ url: String, revalidating: Bool, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<Download, LoadError>) -> Void)

  /// Starts a request with any method, its ``WebRequest/allHeaders`` and its body, and returns at once.
  ///
  /// By default it passes a GET with no headers to `load`, and fails any other.
  ///
  /// - Parameters:
  ///   - request: What to send. A write must be sent at most once.
  ///   - cancellation: Stops a read.
  ///   - completion: Runs once, on any thread, also after a cancellation. A response with any status is a success.
  func send(
    _ request: WebRequest, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<WebResponse, LoadError>) -> Void)
}

/// What a URL gave.
public struct Download: Sendable {
  /// The URL after any redirects, which relative ones in it start from.
  public var url: String
  /// The body.
  public var bytes: [UInt8]
  /// The `Content-Type` header, whose charset decodes XML data.
  public var contentType: String?

  /// Creates a download.
  public init(url: String, bytes: [UInt8], contentType: String? = nil) {
    self.url = url
    self.bytes = bytes
    self.contentType = contentType
  }
}

extension URLLoader {
  /// Passes a GET with no headers to `load`, and fails any other request.
  public func send(
    _ request: WebRequest, cancellation: Cancellation,
    completion: @escaping @Sendable (Result<WebResponse, LoadError>) -> Void
  ) {
    guard request.method == "GET", request.allHeaders.isEmpty else {
      return completion(.failure(LoadError("the app's URLLoader takes no method or header; implement its `send`")))
    }
    load(request.url, revalidating: request.revalidates, cancellation: cancellation) { result in
      completion(
        result.map {
          WebResponse(url: $0.url, headers: $0.contentType.map { ["content-type": $0] } ?? [:], bytes: $0.bytes)
        })
    }
  }

  /// Loads a URL. Cancelling the task cancels the load.
  public func download(_ url: String) async throws -> Download {
    try await runBlocking { try self.wait(for: url, cancellation: $0) }
  }

  /// Loads a URL, and blocks until it is there.
  package func wait(for url: String, revalidating: Bool = false, cancellation: Cancellation = Cancellation())
    throws(LoadError) -> Download
  {
    let outcome = Locked<Result<Download, LoadError>?>(nil)
    load(url, revalidating: revalidating, cancellation: cancellation) { result in outcome.withLock { $0 = result } }
    return try outcome.wait { $0.take() }.get()
  }
}
