#if HTTP
  import CCurl
  import SectionalData

  /// Runs transfers on one thread, which lives only while there are any.
  final class TransferEngine: @unchecked Sendable {
    typealias Completion = @Sendable (Result<Download, LoadError>) -> Void

    /// What other threads share with it.
    private struct Requests {
      /// By request and then by their own numbers, those who wait for it.
      var waiters: [Int: [Int: Completion]] = [:]
      /// By URL, the request under way that another caller can share.
      var shared: [String: Int] = [:]
      var urls: [Int: String] = [:]
      var queue: ArraySlice<(request: Int, address: Address, revalidates: Bool)> = []
      var lastNumber: Int = 0
      var hasThread: Bool = false

      mutating func remove(_ request: Int) -> [Completion] {
        if let url = urls.removeValue(forKey: request), shared[url] == request { shared[url] = nil }
        return waiters.removeValue(forKey: request).map { Array($0.values) } ?? []
      }
    }

    private static let initialization: CURLcode = curl_global_init(Int(CURL_GLOBAL_SSL))

    private let settings: TransferSettings
    private let requests: Locked<Requests> = Locked(Requests())
    /// It keeps connections open between transfers.
    private let multi: UnsafeMutableRawPointer?

    // Only its thread uses these.
    private var transfers: [Transfer] = []
    private var cache: RecentCache<String, CachedResponse> = RecentCache(budget: 64 << 20)

    init(settings: TransferSettings) {
      self.settings = settings
      multi = Self.initialization == CURLE_OK ? curl_multi_init() : nil
    }

    deinit { curl_multi_cleanup(multi) }

    func load(_ url: String, revalidating: Bool, cancellation: Cancellation, completion: @escaping Completion) {
      guard let address = Address(url), multi != nil else {
        return completion(.failure(LoadError("libcurl cannot start")))
      }
      guard !cancellation.isCancelled else { return completion(.failure(.cancelled)) }
      let (request, waiter, needsThread) = requests.withLock { requests in
        requests.lastNumber += 1
        // A reload never shares an earlier request, whose answer may be from before what the reload is for.
        let request = (revalidating ? nil : requests.shared[address.url]) ?? requests.lastNumber
        if request == requests.lastNumber { requests.queue.append((request, address, revalidating)) }
        requests.shared[address.url] = request
        requests.urls[request] = address.url
        requests.waiters[request, default: [:]][requests.lastNumber] = completion
        defer { requests.hasThread = true }
        return (request, requests.lastNumber, !requests.hasThread)
      }
      cancellation.onCancel { [weak self] in self?.withdraw(waiter, from: request) }
      if needsThread { runBlocking { self.run() } } else { curl_multi_wakeup(multi) }
    }

    private func withdraw(_ waiter: Int, from request: Int) {
      let completion = requests.withLock { requests in
        defer { if requests.waiters[request]?.isEmpty == true { _ = requests.remove(request) } }
        return requests.waiters[request]?.removeValue(forKey: waiter)
      }
      completion?(.failure(.cancelled))
      curl_multi_wakeup(multi)
    }

    // MARK: Its thread

    private func run() {
      // libcurl reads a host name outside ASCII in the thread's locale, which by default is not UTF-8.
      let earlierLocale = sectional_use_utf8_locale()
      defer { sectional_restore_locale(earlierLocale) }
      while true {
        let abandoned = requests.withLock { requests in transfers.filter { requests.waiters[$0.route.request] == nil } }
        for transfer in abandoned { remove(transfer) }
        startWaiting()
        if transfers.isEmpty {
          if retire() { return } else { continue }
        }
        var count: Int32 = 0
        curl_multi_perform(multi, &count)
        var hasFinished = false
        while let message = curl_multi_info_read(multi, &count)?.pointee {
          guard let transfer = transfers.first(where: { $0.handle == message.easy_handle }) else { continue }
          finish(transfer, code: message.data.result)
          hasFinished = true
        }
        if !hasFinished { curl_multi_poll(multi, nil, 0, 1000, nil) }
      }
    }

    /// Returns false if a request has come meanwhile.
    private func retire() -> Bool {
      requests.withLock { requests in
        guard requests.queue.isEmpty else { return false }
        requests.queue = []
        requests.hasThread = false
        return true
      }
    }

    private func startWaiting() {
      while transfers.count < max(1, settings.limits.transfers),
        let (request, address, revalidates) = requests.withLock({ $0.queue.popFirst() })
      {
        guard requests.withLock({ $0.waiters[request] != nil }) else { continue }
        start(
          address,
          route: Transfer.Route(request: request, deadline: .now + settings.limits.time, revalidates: revalidates))
      }
    }

    private func start(_ address: Address, route: Transfer.Route) {
      let cached = cache.value(for: address.url)
      if let cached, cached.isFresh, !route.revalidates {
        return complete(
          route, with: .success(Download(url: address.url, bytes: cached.body, contentType: cached.contentType)))
      }
      let transfer = Transfer(address, route: route, stale: cached, settings: settings)
      guard curl_multi_add_handle(multi, transfer.handle) == CURLM_OK else {
        return complete(route, with: .failure(LoadError("libcurl cannot start")))
      }
      transfers.append(transfer)
    }

    private func remove(_ transfer: Transfer) {
      curl_multi_remove_handle(multi, transfer.handle)
      transfers.removeAll { $0 === transfer }
    }

    private func finish(_ transfer: Transfer, code: CURLcode) {
      let (outcome, url) = (transfer.outcome(of: code), transfer.address.url)
      remove(transfer)
      switch outcome {
      case .failure(let error): complete(transfer.route, with: .failure(error))
      case .redirect(let target):
        var route = transfer.route
        route.redirects += 1
        start(target, route: route)
      case .response(let response):
        cache.removeValue(for: url)
        if response.isWorthKeeping { cache.insert(response, for: url, cost: 1000 + response.body.count) }
        complete(
          transfer.route, with: .success(Download(url: url, bytes: response.body, contentType: response.contentType)))
      }
    }

    private func complete(_ route: Transfer.Route, with result: Result<Download, LoadError>) {
      for completion in requests.withLock({ $0.remove(route.request) }) { completion(result) }
    }
  }
#endif
