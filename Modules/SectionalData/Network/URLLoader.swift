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
