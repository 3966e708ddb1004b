#if HTTP
  import CCurl
  import SectionalData

  /// Runs transfers on one thread, which lives only while there are any.
  final class TransferEngine: @unchecked Sendable {
    typealias Completion = @Sendable (Result<WebResponse, LoadError>) -> Void

    /// What other threads share with it.
    private struct Requests {
      /// By request and then by their own numbers, those who wait for it.
      var waiters: [Int: [Int: Completion]] = [:]
      /// The reads under way that another caller can share.
      var shared: [WebRequest: Int] = [:]
      var keys: [Int: WebRequest] = [:]
      var queue: ArraySlice<(number: Int, request: WebRequest)> = []
      var lastNumber: Int = 0
      var hasThread: Bool = false

      mutating func remove(_ request: Int) -> [Completion] {
        if let key = keys.removeValue(forKey: request), shared[key] == request { shared[key] = nil }
        return waiters.removeValue(forKey: request).map { Array($0.values) } ?? []
      }
    }

    private static let initialization: CURLcode = curl_global_init(Int(CURL_GLOBAL_SSL))

    private let settings: TransferSettings
    private let requests: Locked<Requests> = Locked(Requests())
    /// It keeps connections open between transfers.
    private let multi: UnsafeMutableRawPointer?

    /// The cache counts on from here, so that setting the system's clock back keeps nothing fresh.
    private let creation: (seconds: Double, instant: ContinuousClock.Instant) = (Double(time(nil)), .now)
    // Only its thread uses these.
    private var transfers: [Transfer] = []
    private var cache: ResponseCache = ResponseCache { text in
      let seconds = curl_getdate(text, nil)
      return seconds < 0 ? nil : Double(seconds)
    }

    init(settings: TransferSettings) {
      self.settings = settings
      multi = Self.initialization == CURLE_OK ? curl_multi_init() : nil
    }

    deinit { curl_multi_cleanup(multi) }

    func send(_ request: WebRequest, cancellation: Cancellation, completion: @escaping Completion) {
      guard multi != nil else { return completion(.failure(LoadError("libcurl cannot start"))) }
      guard !cancellation.isCancelled else { return completion(.failure(.cancelled)) }
      var key = request
      key.url = request.url.withoutFragment
      key.revalidates = false
      let (number, waiter, needsThread) = requests.withLock { requests in
        requests.lastNumber += 1
        // A reload never shares an earlier request, whose answer may be from before what the reload is for.
        let number = (request.revalidates ? nil : requests.shared[key]) ?? requests.lastNumber
        if number == requests.lastNumber { requests.queue.append((number, request)) }
        if !request.isWrite {
          requests.shared[key] = number
          requests.keys[number] = key
        }
        requests.waiters[number, default: [:]][requests.lastNumber] = completion
        defer { requests.hasThread = true }
        return (number, requests.lastNumber, !requests.hasThread)
      }
      cancellation.onCancel { [weak self] in self?.withdraw(waiter, from: number) }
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
        let abandoned = requests.withLock { requests in transfers.filter { requests.waiters[$0.route.number] == nil } }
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
        let (number, request) = requests.withLock({ $0.queue.popFirst() })
      {
        guard requests.withLock({ $0.waiters[number] != nil }) else { continue }
        start(request, route: Transfer.Route(number: number, deadline: .now + settings.limits.time))
      }
    }

    private func start(_ request: WebRequest, route: Transfer.Route) {
      guard let address = Address(request.url) else {
        return complete(route, with: .failure(LoadError("it is not a valid URL")))
      }
      if let fault = request.fault { return complete(route, with: .failure(fault)) }
      let lookup = cache.lookUp(request, at: now)
      if let fresh = lookup.fresh { return complete(route, with: .success(fresh)) }
      let transfer = Transfer(request, to: address, route: route, lookup: lookup, settings: settings)
      guard curl_multi_add_handle(multi, transfer.handle) == CURLM_OK else {
        return complete(route, with: .failure(LoadError("libcurl cannot start")))
      }
      transfers.append(transfer)
    }

    private var now: Double { creation.seconds + (.now - creation.instant) / .seconds(1) }

    private func remove(_ transfer: Transfer) {
      curl_multi_remove_handle(multi, transfer.handle)
      transfers.removeAll { $0 === transfer }
    }

    private func finish(_ transfer: Transfer, code: CURLcode) {
      let (request, answer) = (transfer.request, transfer.response(after: code))
      var route = transfer.route
      remove(transfer)
      // Even a write that has failed may have reached the server.
      if request.isWrite {
        cache.noteWrite(to: request.url)
        requests.withLock { $0.shared = [:] }
      }
      do throws(LoadError) {
        let response = cache.receive(try answer.get(), for: request, after: transfer.lookup, at: now)
        guard let next = try request.redirected(by: response, after: route.redirects, limit: settings.limits.redirects)
        else { return complete(route, with: .success(response)) }
        if let refusal = settings.hosts.refusal(of: next.url) { throw .redirect(to: next.url, refusal) }
        route.redirects += 1
        start(next, route: route)
      } catch { complete(route, with: .failure(error)) }
    }

    private func complete(_ route: Transfer.Route, with result: Result<WebResponse, LoadError>) {
      for completion in requests.withLock({ $0.remove(route.number) }) { completion(result) }
    }
  }
#endif
