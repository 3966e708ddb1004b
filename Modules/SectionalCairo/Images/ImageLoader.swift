#if Graphics
  /// Decodes images off the main actor, a few at a time, into the cache of some graphics.
  @MainActor
  package final class ImageLoader {
    private static let concurrency: Int = 3

    /// Runs when an image is in the cache, or has turned out to be faulty.
    package var onLoad: ((ImageRequest) -> Void)?
    private let store: ImageStore
    private var waiting: ArraySlice<ImageRequest> = []
    private var running: [ImageRequest: Task<Void, Never>] = [:]

    package init(_ graphics: CairoGraphics) { store = graphics.images }

    /// Changes whenever images are forgotten, after which nothing that was painted with them holds.
    package var generation: Int { store.generation }

    /// Whether an image's bytes are still on their way.
    package func isLoading(_ source: String) -> Bool { store.bytes.isPending(source) }

    /// Loads these in order, in place of those that have not started: what has scrolled by is never decoded.
    package func load(_ requests: [ImageRequest]) {
      waiting = requests[...]
      startWaiting()
    }

    /// Forgets images whose bytes have changed.
    package func forget(where isStale: (String) -> Bool) {
      store.forget(where: isStale)
      for request in running.keys where isStale(request.source) { running.removeValue(forKey: request)?.cancel() }
    }

    private func startWaiting() {
      while running.count < Self.concurrency, let request = waiting.popFirst() {
        guard running[request] == nil else { continue }
        running[request] = Task { [weak self, bytes = store.bytes] in
          let result = await Task.detached(priority: .userInitiated) { request.decode(from: bytes) }.value
          guard let self, !Task.isCancelled else { return }
          running[request] = nil
          waiting.removeAll { $0 == request }
          store.keep(result, for: request)
          onLoad?(request)
          startWaiting()
        }
      }
    }
  }
#endif
