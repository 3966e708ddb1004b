/// Sends requests in a ``World``, so that its services add their headers and its stubs answer in a test.
///
/// ```swift
/// let request = WebRequest("https://api.test/issues", method: "POST", body: try .json(["title": "Leak"]))
/// let issue: Issue = try await screen.client.send(request).decode()
/// ```
///
/// A status outside 200 to 299 is a ``LoadError``, whose ``LoadError/response`` is the server's.
public struct WebClient: Sendable {
  private let loader: Loader

  package init(_ loader: Loader) { self.loader = loader }

  /// Creates a client for code that has no screen. A screen's own follows the screen's clock, and is seen by its scripts.
  public init(in world: World) { loader = Loader(world) }

  /// Sends a request. Cancelling the task cancels a read, but a write goes on and gives its result.
  public func send(_ request: WebRequest) async throws -> WebResponse {
    let cancellation = Cancellation()
    let waiter = Locked<CheckedContinuation<WebResponse, any Error>?>(nil)
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        waiter.withLock { $0 = continuation }
        let work = send(request) { result in waiter.withLock { $0.take() }?.resume(with: result) }
        guard !request.isWrite else { return }
        cancellation.onCancel {
          work.cancel()
          waiter.withLock { $0.take() }?.resume(throwing: CancellationError())
        }
      }
    } onCancel: {
      cancellation.cancel()
    }
  }

  /// Sends a request, and returns at once. Unlike a task, the completion also runs while a script plays.
  ///
  /// - Returns: What cancels a read, whose completion then does not run. A write is never cancelled.
  @discardableResult
  public func send(_ request: WebRequest, completion: @escaping @MainActor (Result<WebResponse, LoadError>) -> Void)
    -> Cancellation
  {
    let world = loader.world
    var request = request
    request.services = world.services
    // The closure keeps a client that has no screen alive until the answer comes.
    return loader.send(request, over: world.network) { [loader] result in
      withExtendedLifetime(loader) { completion(result) }
    }
  }
}
